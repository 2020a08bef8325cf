"""Changes to the table of pinned results."""

from collections.abc import Callable, Sequence

from quantumarcade.errors import BadInput
from quantumarcade.quantum.sheet import SUFFIX
from quantumarcade.storage.lab_work import Work, dump_work
from quantumarcade.storage.saves import Saves
from quantumarcade.text import tr
from quantumarcade.ui.lab.page import LabPage
from quantumarcade.ui.lab.results import Results
from quantumarcade.widgets.table.note import Note


class Pinning:
    def __init__(
        self, page: LabPage, results: Results, saves: Saves, work: Callable[[], Work], changed: Callable[[], None]
    ) -> None:
        self._page = page
        self._results = results
        self._saves = saves
        self._work = work
        self._changed = changed
        page.instruments.pin_wanted.connect(self._pin)
        page.instruments.sign_turned.connect(self._turn_sign)
        page.instruments.rows_removed.connect(self._unpin)

    def _pin(self) -> None:
        exact = self._page.instruments.exact
        try:
            self._results.pin(self._work().sheet, None if isinstance(exact, str) else exact)
        except BadInput as error:
            self._page.refuse(str(error))
        self._changed()

    def _turn_sign(self, row: int) -> None:
        self._results.turn_sign(row)
        self._changed()

    def _unpin(self, rows: Sequence[int]) -> None:
        """Undo does not reach the table, so what would be hard to get again is kept."""
        pins = self._results.pins
        if len(rows) > 1 or any(pins[row].reading.backend.is_paid for row in rows):
            is_kept = self._saves.keep(f"lab{SUFFIX}", dump_work(self._work()))
            if not is_kept:
                self._page.refuse(tr("The rows stay, since no copy of them could be saved."))
                return
            self._page.tell(Note(tr("Nothing is lost"), tr("The table as it was is in earlier work.")))
        self._results.pins = tuple(pin for row, pin in enumerate(pins) if row not in rows)
        self._changed()
