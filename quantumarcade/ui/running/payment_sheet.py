"""The last step before money is spent."""

from collections.abc import Callable

from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QWidget

from quantumarcade.text import tr
from quantumarcade.widgets.controls import button, label
from quantumarcade.widgets.popup import Popup
from quantumarcade.widgets.speech import announce


class PaymentSheet(Popup):
    """It takes a typed word, which no double click or held key can supply."""

    def __init__(self, title: str, terms: str, pay: Callable[[], None], window: QWidget | None) -> None:
        super().__init__(tr("This costs real money"), window)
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
        column = self.column
        column.addWidget(label(terms, wrap=True))
        column.addWidget(label(request, "dim", wrap=True))
        column.addWidget(self.typed)
        column.addLayout(buttons)
        self.pop_up(440, self.typed)
        announce(self, f"{terms} {request}")

    def _check_word(self, text: str) -> None:
        self.confirm.setEnabled(text.strip().casefold() == self._word.casefold())

    def _confirm(self) -> None:
        self.close()
        self._pay()
