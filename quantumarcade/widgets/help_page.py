"""A page's help. In a game it takes the stage's place, so that the reader can try things on the bench below."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent, QTextCursor, QTextFrameFormat, QTextTable
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QTextBrowser, QVBoxLayout

from quantumarcade.text import current_language, tr
from quantumarcade.widgets.controls import Panel, button, label
from quantumarcade.widgets.theme import colour


def _in_readers_language(english: Path) -> Path:
    """Help is translated as a whole file, beside the English one: help.fr.md."""
    translated = english.with_suffix(f".{current_language().code}.md")
    return translated if translated.exists() else english


class HelpPage(Panel):
    closed = Signal()

    def __init__(self, title: str, source: Path) -> None:
        super().__init__()
        self.text = QTextBrowser()
        self.text.setOpenLinks(False)
        self.text.setAccessibleName(title)
        self.text.setMarkdown(_in_readers_language(source).read_text(encoding="utf-8"))
        self.setFocusProxy(self.text)

        heading = QHBoxLayout()
        heading.addWidget(label(title, "title"), 1)
        heading.addWidget(button(tr("Back"), self.closed.emit, "primary"))
        column = QVBoxLayout(self)
        column.setContentsMargins(18, 10, 12, 10)
        column.addLayout(heading)
        column.addWidget(self.text)

    def _style_document(self) -> None:
        document = self.text.document()
        block = document.begin()
        while block.isValid():
            cursor = QTextCursor(block)
            layout = block.blockFormat()
            if layout.headingLevel():
                layout.setTopMargin(14 if block.position() else 0)
                layout.setBottomMargin(2)
                cursor.setBlockFormat(layout)
                cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
                letters = cursor.charFormat()
                letters.setForeground(colour("accent_text"))
                cursor.mergeCharFormat(letters)
            block = block.next()
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                table = frame.format()
                table.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
                table.setBorderCollapse(True)
                table.setBorder(1)
                table.setBorderBrush(colour("line"))
                table.setCellPadding(5)
                frame.setFormat(table)

    def showEvent(self, event: QShowEvent) -> None:
        self._style_document()  # the theme may have changed

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            super().keyPressEvent(event)


class HelpArea:
    """Swaps a help page with the first widget of a stack. The page is built when it is first wanted."""

    def __init__(self, area: QStackedWidget, title: str, source: Path, on_close: Callable[[], None]) -> None:
        self._area = area
        self._title = title
        self._source = source
        self._on_close = on_close
        self.page: HelpPage | None = None

    def toggle(self) -> None:
        if self.page is None:
            self.page = HelpPage(self._title, self._source)
            self.page.closed.connect(self.close)
            self._area.addWidget(self.page)
        if self._area.currentWidget() is self.page:
            self.close()
        else:
            self._area.setCurrentWidget(self.page)
            self.page.setFocus()

    def close(self) -> None:
        if self.page and self._area.currentWidget() is self.page:
            self._area.setCurrentIndex(0)
            self._on_close()
