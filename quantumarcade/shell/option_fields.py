"""A control for each kind of option."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QSpinBox, QWidget

from quantumarcade.core.options import Chance, Choice, Option, Whole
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
        # One step below the range stands for 0.
        spinner = QSpinBox(minimum=option.low - bool(option.zero), maximum=option.high)
        spinner.setSpecialValueText(tr(option.zero))
        spinner.valueChanged.connect(on_edit)
        return OptionField(spinner, lambda: spinner.value() if spinner.value() >= option.low else 0, spinner.setValue)
    if isinstance(option, Chance):
        share = QDoubleSpinBox(decimals=1, minimum=option.low * 100, maximum=option.high * 100, suffix="%")
        share.setSingleStep(option.low * 100)
        share.valueChanged.connect(on_edit)
        return OptionField(share, lambda: round(share.value() / 100, 6), lambda value: share.setValue(value * 100))
    raise TypeError(f"no control for {type(option).__name__}")
