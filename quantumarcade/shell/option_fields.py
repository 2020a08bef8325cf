"""A control for each kind of option."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtWidgets import QComboBox, QSpinBox, QWidget

from quantumarcade.core.options import Choice, Option, Whole
from quantumarcade.core.text import tr


@dataclass(frozen=True)
class OptionField:
    widget: QWidget
    read: Callable[[], Any]
    show: Callable[[Any], None]


def option_field(option: Option, on_edit: Callable[[], None]) -> OptionField:
    if isinstance(option, Choice):
        box = QComboBox()
        for value, text in option.labels.items():
            box.addItem(tr(text), value)
        box.currentIndexChanged.connect(on_edit)
        return OptionField(box, box.currentData, lambda value: box.setCurrentIndex(box.findData(value)))
    if isinstance(option, Whole):
        spinner = QSpinBox(minimum=option.low, maximum=option.high)
        spinner.valueChanged.connect(on_edit)
        return OptionField(spinner, spinner.value, spinner.setValue)
    raise TypeError(f"no control for {type(option).__name__}")
