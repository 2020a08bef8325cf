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

        self.heading = QHBoxLayout()
        self.heading.addWidget(self.title, 1)
        self.heading.addWidget(self.buttons)
        self.buttons.setFixedHeight(34)
        self.caption.setFixedHeight(23)  # two lines of the smallest type
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(14, 6, 12, 6)
        self.column.setSpacing(0)
        self.column.addLayout(self.heading)
        self.column.addWidget(self.caption)
        self.column.addWidget(picture, 1)

    @property
    def spoken(self) -> str:
        return self._picture.accessibleDescription()

    def head(self, title: str, caption: str, contents: str = "") -> None:
        """`contents` is for a screen reader."""
        self.title.setText(title)
        self.caption.setText(caption)
        self._picture.setAccessibleDescription(f"{title}. {caption} {contents}".strip())
