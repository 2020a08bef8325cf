"""Steps that the tests of IonQ in the window share."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit, QWidget

from quantumarcade.jobs.remote_run import Stage
from quantumarcade.quantum.backends import Backend
from quantumarcade.ui.app.top_bar import SETTINGS
from quantumarcade.ui.play.presenter import Phase
from tests.driving import drawn, scripted
from tests.ionq.stand_in import KEY

QPU = Backend("ionq:qpu.forte-1")
HIT = (drawn(0, 1), "hit h:2 h:3 h:4 x:4")


def texts_on_screen(arcade):
    for each in arcade.window.findChildren(QWidget):
        yield from (each.accessibleName(), each.accessibleDescription(), each.toolTip())
        if isinstance(each, QLabel | QAbstractButton | QLineEdit):
            yield each.text()


def choose(arcade, backend):
    arcade.window.show_tab(SETTINGS)
    box = arcade.window.pages[SETTINGS].backend
    box.setCurrentIndex(box.findData(backend))
    box.activated.emit(box.currentIndex())


def stage(arcade):
    return arcade.tab.presenter.measuring.remote.run.stage if arcade.phase is Phase.REMOTE else None


def forecast(arcade):
    """Its text, once it has been worked out."""
    arcade.wait(lambda: arcade.phase is Phase.FORECAST and arcade.tab.presenter.forecasting.text)
    return arcade.note


def go_on(arcade):
    forecast(arcade)
    arcade.press("go_on")


def rest(arcade):
    arcade.wait(
        lambda: (
            arcade.phase not in (Phase.AUTOMATIC, Phase.MEASURING)
            and stage(arcade) not in (Stage.PRICING, Stage.UNDER_WAY)
        )
    )


def agree():
    """In the sheet that Pay opens."""
    sheet = QApplication.activePopupWidget()
    QTest.keyClicks(sheet.typed, "pay")
    QTest.keyClick(sheet.typed, Qt.Key.Key_Return)


def pay(arcade):
    arcade.press("pay")
    agree()


def can_pay(buttons):
    button = buttons.find_button("pay")
    return button and button.isEnabled()


def pay_for_a_hit(arcade):
    choose(arcade, QPU)
    arcade.start(scripted("blackjack", *HIT))
    rest(arcade)
    pay(arcade)


def queued(arcade):
    arcade.wait(lambda: "queue" in arcade.note)


def restart(arcade, monkeypatch, meanwhile=lambda: None):
    """Without a keyring the key is forgotten, so the environment supplies it."""
    monkeypatch.setenv("IONQ_API_KEY", KEY)
    monkeypatch.setenv("IONQ_API_URL", arcade.services.settings.now.ionq_url)
    arcade.restart(meanwhile)
