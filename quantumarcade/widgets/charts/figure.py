"""A panel with a title, a caption and buttons above a picture."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from quantumarcade.widgets.controls import ActionRow, FitLabel, Panel


class Figure(Panel):
    def __init__(self, picture: QWidget) -> None:
        super().__init__()
        self._picture = picture
        self.title = FitLabel(15, bold=True)
        self.caption = FitLabel(12, "dim")
        self.buttons = ActionRow()

        heading = QHBoxLayout()
        heading.addWidget(self.title, 1)
        heading.addWidget(self.buttons)
        self.buttons.setFixedHeight(34)
        self.caption.setFixedHeight(18)
        column = QVBoxLayout(self)
        column.setContentsMargins(14, 8, 12, 6)
        column.setSpacing(1)
        column.addLayout(heading)
        column.addWidget(self.caption)
        column.addWidget(picture, 1)

    def head(self, title: str, caption: str, contents: str = "") -> None:
        """`contents` is for a screen reader."""
        self.title.setText(title)
        self.caption.setText(caption)
        self._picture.setAccessibleDescription(f"{title}. {caption} {contents}".strip())
