from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QPointF, QSizeF, Qt
from PySide6.QtGui import QEnterEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QPushButton

from quantumarcade.engine.review import Grade
from quantumarcade.games.blackjack.run.charms import CHARMS, ECHO, GLOW
from quantumarcade.games.blackjack.run.gate_cards import CX, FIRST_DECK, GATE_CARDS, H, Z
from quantumarcade.games.blackjack.run.moves import Remove, Take
from quantumarcade.games.blackjack.run.state import DECK_RAISE, Phase, Run, target_of
from quantumarcade.games.blackjack.view.shop import Shop
from quantumarcade.sound import Sound
from quantumarcade.widgets.kit.part import Scaled
from quantumarcade.widgets.motion import Tween, reduced_motion, set_reduced_motion
from quantumarcade.widgets.paint import WRAP, Painter, text_width, wrapped_size

RUN = Run(2, FIRST_DECK, Phase.SHOPPING, table=1, offers=(ECHO, GLOW, CX))
LEFT_BUTTON = Qt.MouseButton.LeftButton


@pytest.fixture
def shop(qtbot):
    """In its smallest room, just after it has opened."""
    was_reduced = reduced_motion()
    set_reduced_motion(True)
    surface = Scaled()
    surface.canvas = QSizeF(1200, 500)
    surface.resize(960, 400)
    qtbot.addWidget(surface)
    made = Shop(surface)
    made.setGeometry(surface.rect())
    made.deaf.setInterval(3_600_000)  # a test ends it
    made.chosen = []
    made.move_chosen.connect(made.chosen.append)
    made.show_run(RUN, is_open=True)
    with qtbot.waitActive(surface):
        surface.show()
    made.setFocus()
    yield made
    set_reduced_motion(was_reduced)


def shown(shop):
    return [each for each in shop.findChildren(QPushButton) if each.isVisible()]


def press(qtbot, *keys):
    for key in keys:
        qtbot.keyClick(QApplication.focusWidget(), key)


def test_one_click_chooses_once_but_not_an_early_or_a_double_one(qtbot, shop, heard):
    echo = shop.offers[Take(ECHO)]
    qtbot.mouseClick(echo, LEFT_BUTTON)
    shop.deaf.stop()
    qtbot.mouseDClick(echo, LEFT_BUTTON)
    qtbot.mouseRelease(echo, LEFT_BUTTON)
    assert shop.chosen == []
    qtbot.mouseClick(echo, LEFT_BUTTON)
    qtbot.mouseClick(shop.offers[Take(CX)], LEFT_BUTTON)
    assert shop.chosen == ["take echo"]
    assert heard == [Sound.PRESS]


def test_thinning_has_a_way_back_and_ignores_a_hasty_click(qtbot, shop):
    shop.deaf.stop()
    qtbot.mouseClick(shop.thin, LEFT_BUTTON)
    shop.show_run(RUN, is_open=True)
    assert set(shown(shop)) == {shop.back, *shop.piles.values()}
    assert set(shop.piles) == set(map(Remove, FIRST_DECK))
    assert f"{FIRST_DECK.count(H)} such cards" in shop.piles[Remove(H)].accessibleDescription()
    qtbot.mouseClick(shop.piles[Remove(H)], LEFT_BUTTON)
    shop.deaf.stop()
    qtbot.mouseClick(shop.back, LEFT_BUTTON)
    assert set(shown(shop)) == {shop.thin, *shop.offers.values()}
    assert shop.chosen == []


def test_keys_alone_work_and_a_stray_enter_chooses_nothing(qtbot, shop):
    shop.deaf.stop()
    press(qtbot, Qt.Key.Key_Return, Qt.Key.Key_Tab, Qt.Key.Key_Tab)
    assert shop.offers[Take(GLOW)].hasFocus()
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, autorep=True)
    QApplication.sendEvent(QApplication.focusWidget(), held)
    press(qtbot, Qt.Key.Key_Left, Qt.Key.Key_Left, Qt.Key.Key_Return)
    assert shop.back.isVisible()
    press(qtbot, Qt.Key.Key_Escape, Qt.Key.Key_Left, Qt.Key.Key_Return)
    assert shop.thin.hasFocus()
    shop.deaf.stop()
    press(qtbot, Qt.Key.Key_Return)
    shop.deaf.stop()
    press(qtbot, Qt.Key.Key_Return)
    assert shop.chosen == []
    press(qtbot, Qt.Key.Key_Right, Qt.Key.Key_Return)
    assert shop.chosen == ["remove h"]


@pytest.mark.parametrize("move", [Take(GLOW), Take(CX), Remove(Z)], ids=str)
def test_a_move_is_performed_from_either_page_but_only_in_an_open_shop(shop, move):
    for is_open in (False, True):
        shop.show_run(RUN, is_open)
        shop.perform(move)
    shop.show_run(replace(RUN, table=2), is_open=True)
    shop.thin.click()
    shop.perform(move)
    assert shop.chosen == [str(move)] * 2


def test_marks_stand_together_until_they_are_cleared(shop):
    shop.show_run(RUN, is_open=False)
    plain = shop.grab().toImage()
    shop.highlight(Take(ECHO), Grade.MISTAKE)
    shop.highlight(Remove(Z), Grade.BEST)
    assert list(shop.offers[Take(ECHO)].marks) == ["Mistake"]
    assert list(shop.thin.marks) == ["Best move: remove Z"]
    assert shop.grab().toImage() != plain
    shop.highlight(None)
    assert shop.grab().toImage() == plain


def test_a_hint_for_an_offer_turns_back_to_the_offers(shop):
    shop.thin.click()
    shop.highlight(Take(CX))
    assert shop.offers[Take(CX)].isVisible()
    assert list(shop.offers[Take(CX)].marks) == ["Hint"]


def test_it_says_what_is_at_stake_to_a_screen_reader(shop):
    assert f"{target_of(2, 2)} chips" in shop.accessibleDescription()
    assert all(each.accessibleName() and each.accessibleDescription() for each in shop.findChildren(QPushButton))
    assert ECHO.sentence in shop.offers[Take(ECHO)].accessibleDescription()
    assert f"+{DECK_RAISE} base pay" in shop.offers[Take(CX)].accessibleDescription()


def test_offers_are_dealt_in_unless_motion_is_reduced(shop, heard):
    resting = shop.thin.pos()
    assert shop.thin.dealt == 1
    set_reduced_motion(False)
    shop.show_run(replace(RUN, table=2), is_open=True)
    assert shop.thin.y() > resting.y()
    QApplication.sendEvent(shop.thin, QEnterEvent(QPointF(), QPointF(), QPointF()))
    for tween in shop.findChildren(Tween):
        tween.finish()
    assert (shop.thin.pos(), shop.thin.dealt) == (resting, 1)
    assert (heard[0], heard[-1]) == (Sound.SPLIT, Sound.LIFT)


def test_every_offer_fits_the_smallest_room_in_readable_letters(shop, monkeypatch):
    written = {}
    write = Painter.text

    def noting(painter, rect, text, size, *looks, **named):
        write(painter, rect, text, size, *looks, **named)
        written[text] = (rect, painter.font().pixelSize(), named.get("align", 0) & WRAP)

    monkeypatch.setattr(Painter, "text", noting)
    for offer in (*CHARMS.values(), *GATE_CARDS):
        others = [each for each in RUN.offers if each != offer]
        shop.show_run(replace(RUN, deck=GATE_CARDS, offers=(offer, *others[:2])), is_open=True)
        card = shop.offers[Take(offer)]
        card.grab()
        for text in (card.accessibleName(), *card.accessibleDescription().splitlines()):
            rect, size, wraps = written[text]
            assert size >= 15, text
            if wraps:
                assert wrapped_size(text, round(rect.width()), size, bold=True).height() <= rect.height(), text
            else:
                assert text_width(text, size, heavy=True) <= rect.width() + 1, text
    shop.thin.click()
    assert all(shop.rect().contains(each.geometry()) for each in shown(shop))
