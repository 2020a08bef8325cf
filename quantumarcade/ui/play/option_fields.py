"""A control for each kind of option."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtWidgets import QComboBox, QLineEdit, QSpinBox, QWidget

from quantumarcade.engine.options import Chance, Choice, Flag, Option, Typed, Whole
from quantumarcade.text import phrase, tr
from quantumarcade.widgets.decimal_box import DecimalBox

_SWITCH = {False: phrase("Off"), True: phrase("On")}


@dataclass(frozen=True)
class OptionField:
    """An option's control, with the ways to read and to set it."""

    widget: QWidget
    read: Callable[[], Any]
    show: Callable[[Any], None]


def option_field(option: Option, on_edit: Callable[[], None]) -> OptionField:
    if isinstance(option, Choice | Flag):
        box = QComboBox()
        labels: dict[Any, str] = option.labels if isinstance(option, Choice) else _SWITCH
        for value, text in labels.items():
            box.addItem(tr(text), value)
        box.currentIndexChanged.connect(on_edit)
        return OptionField(box, box.currentData, lambda value: box.setCurrentIndex(box.findData(value)))
    if isinstance(option, Whole):
        spinner = QSpinBox(minimum=0 if option.zero else option.low, maximum=option.high)
        spinner.setSpecialValueText(tr(option.zero))
        spinner.setSingleStep(option.low if option.zero else 1)  # so that stepping skips the gap above 0
        spinner.valueChanged.connect(on_edit)
        return OptionField(spinner, spinner.value, spinner.setValue)
    if isinstance(option, Chance):
        share = DecimalBox(decimals=1, minimum=option.low * 100, maximum=option.high * 100, suffix="%")
        share.setSingleStep(option.low * 100)
        share.valueChanged.connect(on_edit)
        return OptionField(share, lambda: round(share.value() / 100, 6), lambda value: share.setValue(value * 100))
    if isinstance(option, Typed):
        line = QLineEdit(placeholderText=tr(option.placeholder))
        line.textChanged.connect(on_edit)
        return OptionField(line, lambda: option.read(line.text()), lambda value: line.setText(option.write(value)))
    raise TypeError(f"no control for {type(option).__name__}")
