"""The last step before money is spent."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from quantumarcade.text import tr
from quantumarcade.widgets.controls import button, label
from quantumarcade.widgets.speech import announce


class PaymentSheet(QFrame):
    """It takes a typed word, which no double click or held key can supply."""

    def __init__(self, title: str, terms: str, pay: Callable[[], None], window: QWidget | None) -> None:
        super().__init__(window, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # the click that closes it presses nothing else
        self.setProperty("kind", "popup")
        self._pay = pay
        self._word = tr("pay")
        request = tr("To agree, type the word “{word}”.", word=self._word)
        self.typed = QLineEdit(maxLength=30)
        self.typed.setAccessibleName(request)
        self.confirm = button(title, self._confirm, "primary")
        self.confirm.setEnabled(False)
        self.typed.textChanged.connect(self._check_word)
        self.typed.returnPressed.connect(self.confirm.click)

        buttons = QHBoxLayout()
        buttons.addWidget(button(tr("Don't pay"), self.close), 1)
        buttons.addWidget(self.confirm, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(22, 18, 22, 20)
        column.setSpacing(10)
        column.addWidget(label(tr("This costs real money"), "title"))
        column.addWidget(label(terms, wrap=True))
        column.addWidget(label(request, "dim", wrap=True))
        column.addWidget(self.typed)
        column.addLayout(buttons)
        self.setFixedWidth(440)
        self.adjustSize()
        if window:
            self.move(window.mapToGlobal(window.rect().center()) - self.rect().center())
        self.show()
        self.typed.setFocus()
        announce(self, f"{terms} {request}")

    def _check_word(self, text: str) -> None:
        self.confirm.setEnabled(text.strip().casefold() == self._word.casefold())

    def _confirm(self) -> None:
        self.close()
        self._pay()
