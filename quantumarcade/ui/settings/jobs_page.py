"""Every job, and the chosen one's counts beside the ideal odds."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QTreeWidgetItem, QVBoxLayout, QWidget

from quantumarcade.games import GAMES
from quantumarcade.jobs.ledger import CHARTED_BITS, Entry, State
from quantumarcade.quantum.measurement import Ticket
from quantumarcade.text import bit_string, percent, phrase, tr, tr_plural
from quantumarcade.ui.running.dispatcher import Dispatcher
from quantumarcade.ui.settings.table import table
from quantumarcade.widgets.charts.chart import Bar, Chart, Group
from quantumarcade.widgets.charts.histogram import Histogram
from quantumarcade.widgets.controls import PAGE_MARGINS, Action, Panel, label, splitter

_COLUMNS = (
    phrase("When"),
    phrase("Game"),
    phrase("Backend"),
    phrase("State"),
    phrase("Cost"),
    phrase("Fidelity"),
    phrase("IonQ's id"),
)
_STATES: dict[str, str] = {
    State.SENDING: phrase("Being sent"),
    State.SUBMITTED: phrase("Queued"),
    State.READY: phrase("Queued"),
    State.STARTED: phrase("Running"),
    State.COMPLETED: phrase("Finished"),
    State.FAILED: phrase("Failed"),
    State.CANCELED: phrase("Cancelled"),
    State.UNKNOWN: phrase("May have arrived"),
}


def _fidelity(entry: Entry) -> str:
    if entry.bits <= CHARTED_BITS:
        return entry.fidelity.in_percent()
    return tr_plural(
        "{fidelity} on {some} of {count} bit",
        "{fidelity} on {some} of {count} bits",
        entry.bits,
        fidelity=entry.fidelity.in_percent(),
        some=CHARTED_BITS,
    )


def _cost(entry: Entry) -> str:
    if not entry.backend.is_paid:
        return tr("free")
    if not entry.is_charged:
        return tr("not charged")
    return tr("unknown") if entry.cost is None else str(entry.price)


def _columns(entry: Entry) -> list[str]:
    owners = {"lab": tr("Lab"), "room": tr("Room")} | {name: tr(game.tab) for name, game in GAMES.items()}
    game = owners.get(entry.game, entry.game)
    state = tr(_STATES[entry.state]) if entry.state in _STATES else entry.state
    fidelity = ""
    if entry.counts:
        fidelity = _fidelity(entry)
    elif entry.secret_of:
        fidelity = tr("secret")
    return [entry.when, game, entry.backend.name, state, _cost(entry), fidelity, entry.job_id]


def _shots(entry: Entry) -> str:
    return tr_plural("{count:,} shot.", "{count:,} shots.", round(sum(entry.counts)))


def _chart(entry: Entry | None) -> Chart:
    if entry is None:
        return Chart(tr("No jobs yet"), tr("Every measurement that a game makes is listed here."))
    if not entry.counts:
        return Chart(
            tr("Counts"), tr("Secret until that game ends.") if entry.secret_of else tr("This job has no result.")
        )
    taken = sum(entry.counts)
    width = min(entry.bits, CHARTED_BITS)
    low = min(2, width)  # the last bits label a bar, and the others its group
    bars = [
        Bar(
            count / taken,
            outline=ideal,
            label=bit_string(outcome, width)[-low:],
            tip=tr("Shots: {count:,}. Ideal: {chance}", count=count, chance=percent(ideal)),
        )
        for outcome, (count, ideal) in enumerate(zip(entry.counts, entry.ideal, strict=True))
    ]
    starts = range(0, len(bars), 1 << low)
    groups = [
        Group(tuple(bars[k : k + (1 << low)]), bit_string(k, width)[:-low] + "··" * (width > low)) for k in starts
    ]
    sentences = [_shots(entry), tr("Dashed: ideal odds. 100% would be a perfect match; few shots lower it too.")]
    if entry.bits > width:
        sentences.insert(0, tr("Only bits {last} to 0 are charted.", last=width - 1))
    return Chart(tr("Fidelity {fidelity}", fidelity=_fidelity(entry)), " ".join(sentences), tuple(groups))


def _bits_chart(entry: Entry) -> Chart:
    """A wide result has more outcomes than shots, so only its single bits can be held to their odds."""
    groups = [
        Group(
            (Bar(share, outline=ideal, text=percent(share), tip=tr("Ideal: {chance}", chance=percent(ideal))),),
            str(bit),
        )
        for bit, (share, ideal) in enumerate(zip(entry.ones, entry.ideal_ones, strict=True))
    ]
    title = tr_plural("How often the {count} bit read 1", "How often each of the {count} bits read 1", entry.bits)
    caption = " ".join((_shots(entry), tr("Bit 0 is on the right. Dashed: ideal odds.")))
    return Chart(title, caption, tuple(groups[::-1]), top=1)


class JobsPage(QWidget):
    def __init__(self, dispatcher: Dispatcher) -> None:
        super().__init__()
        self._dispatcher = dispatcher
        self._ledger = dispatcher.ledger
        self._shown: list[Entry] = []
        self._bit_by_bit = True  # for wide results
        self.spending = label()
        self.table = table(tr("Jobs"), map(tr, _COLUMNS), tr("Play a game, and its measurements appear here."))
        self.histogram = Histogram()

        panel = Panel()
        top = QHBoxLayout()
        top.addWidget(label(tr("Jobs"), "title"), 1)
        top.addWidget(self.spending)
        inside = QVBoxLayout(panel)
        inside.setContentsMargins(16, 12, 16, 10)
        inside.addLayout(top)
        inside.addWidget(self.table)
        column = QVBoxLayout(self)
        column.setContentsMargins(PAGE_MARGINS)
        column.addWidget(splitter(Qt.Orientation.Vertical, (panel, self.histogram), (390, 290)))
        self.table.currentItemChanged.connect(self._draw_chart)
        self._ledger.changed.connect(self._refresh_if_seen)

    def _chosen(self) -> Entry | None:
        row = self.table.currentIndex().row()
        return self._shown[row] if 0 <= row < len(self._shown) else None

    def _draw_chart(self) -> None:
        entry = self._chosen()
        if entry and entry.ones:
            self.histogram.show_chart(_bits_chart(entry) if self._bit_by_bit else _chart(entry))
            other = tr("Outcomes of bits {last} to 0", last=CHARTED_BITS - 1) if self._bit_by_bit else tr("Every bit")
            self.histogram.buttons.offer((Action("switch", other, self._switch_chart),))
            return
        self.histogram.show_chart(_chart(entry))
        actions = (
            Action("refresh", tr("Refresh"), lambda: self._check(cancel=False)),
            Action("cancel", tr("Cancel the job"), lambda: self._check(cancel=True)),
        )
        self.histogram.buttons.offer(actions if entry and entry.is_open else ())

    def _switch_chart(self) -> None:
        self._bit_by_bit = not self._bit_by_bit
        self._draw_chart()

    def _check(self, cancel: bool) -> None:
        if entry := self._chosen():
            self.histogram.caption.setText(tr("Asking IonQ…"))
            ticket = Ticket(entry.token, seed=0, backend=entry.backend, job_id=entry.job_id)
            self._dispatcher.look_up(ticket, cancel, self._checked)

    def _checked(self, fault: str) -> None:
        self.histogram.caption.setText(fault or tr("Up to date."))

    def _refresh_if_seen(self) -> None:
        if not self.isVisible():
            return
        chosen = self._chosen()
        self.table.clear()
        self._shown = self._ledger.entries
        items = [QTreeWidgetItem(_columns(entry)) for entry in self._shown]
        self.table.addTopLevelItems(items)
        same = (item for item, entry in zip(items, self._shown, strict=True) if chosen and entry.token == chosen.token)
        if items:
            self.table.setCurrentItem(next(same, items[0]))
        self.spending.setText(self._ledger.spending())
        self._draw_chart()

    def showEvent(self, event: QShowEvent) -> None:
        self._shown = []
        self._refresh_if_seen()
