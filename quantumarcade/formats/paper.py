"""Sets text, tables and pictures down A4 pages, and makes them one PDF."""

import io
import textwrap
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from quantumarcade.formats.circuit_figure import INK, TEXT
from quantumarcade.formats.figures import missing_letters_allowed

# In inches.
_PAGE = (8.27, 11.69)
_MARGIN = 0.7
WIDTH = _PAGE[0] - 2 * _MARGIN
HEIGHT = _PAGE[1] - 2 * _MARGIN
_LINE = 1.45 / 72  # of a text, for each point of its size
_LETTER = 0.62 / 72  # rather wider than most
_TABLE_SIZE = 7.5


class Paper:
    def __init__(self) -> None:
        self._pages: list[Figure] = []
        self._used = HEIGHT  # of the current page

    def _take(self, height: float, room: float = 0) -> float:
        """The top of that much space, on a new page unless `room` more would fit below it."""
        if self._used + height + room > HEIGHT:
            self._pages.append(Figure(figsize=_PAGE))
            self._used = 0
        self._used += height
        return _PAGE[1] - _MARGIN - self._used + height

    def _write(self, left: float, top: float, text: str, size: float, is_bold: bool) -> None:
        page = self._pages[-1]
        looks: dict[str, Any] = {"fontsize": size, "fontweight": "bold" if is_bold else "normal", "va": "top"}
        page.text(_MARGIN + left, top, text, transform=page.dpi_scale_trans, **looks, **TEXT)

    def text(self, text: str, size: float = 10, is_bold: bool = False) -> None:
        for line in _wrapped(text, WIDTH, size * (1.1 if is_bold else 0.9)):
            self._write(0, self._take(size * _LINE), line, size, is_bold)

    def heading(self, text: str, room: float = 0.8) -> None:
        """`room` is for what must follow it on the same page."""
        self._write(0, self._take(0.5, min(room, HEIGHT - 0.5)) - 0.22, text, 13, True)

    def table(self, widths: Sequence[float], rows: Sequence[Sequence[str]]) -> None:
        """`widths` are shares of the page's. The first row names the columns."""
        inches = [WIDTH * width / sum(widths) for width in widths]
        for number, row in enumerate(rows):
            cells = [_wrapped(cell, width - 0.08, _TABLE_SIZE) for cell, width in zip(row, inches, strict=True)]
            height = max(1, *map(len, cells)) * _TABLE_SIZE * _LINE + 0.05
            top = self._take(height)
            for left, lines in zip(accumulate(inches, initial=0), cells, strict=False):
                self._write(left, top - 0.04, "\n".join(lines), _TABLE_SIZE, number == 0)
            page = self._pages[-1]
            ends = ([_MARGIN, _MARGIN + WIDTH], [top - height] * 2)
            page.add_artist(Line2D(*ends, color=INK, linewidth=0.2 if number else 0.7, transform=page.dpi_scale_trans))
        self._used += 0.1

    def picture(self, left: float, width: float, height: float, below: float = 0.1) -> Any:
        """Axes of that size, with room for their labels `below`."""
        bottom = self._take(height + below) - height
        across, down = _PAGE
        return self._pages[-1].add_axes(((_MARGIN + left) / across, bottom / down, width / across, height / down))

    def pdf(self, title: str, author: str) -> bytes:
        data = io.BytesIO()
        with missing_letters_allowed(), PdfPages(data, metadata={"Title": title, "Author": author}) as document:
            for number, page in enumerate(self._pages, start=1):
                page.text(0.5, 0.03, f"{number} / {len(self._pages)}", ha="center", fontsize=8, **TEXT)
                document.savefig(page)
        return data.getvalue()


def _wrapped(text: str, inches: float, size: float) -> list[str]:
    return textwrap.wrap(text, max(1, int(inches / (size * _LETTER))))
