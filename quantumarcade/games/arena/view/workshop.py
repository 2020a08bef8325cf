"""The Workshop: build a damage event, see its circuit, and run it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QVBoxLayout

from quantumarcade.documents import worded
from quantumarcade.errors import BadInput
from quantumarcade.games.arena.cards import arrow_after
from quantumarcade.games.arena.circuit import Layout, exact_damage, factors
from quantumarcade.games.arena.damage_event import Constraint, DamageEvent, Player, Source, dump_event, parse_event
from quantumarcade.games.arena.parts import pared, parts_for
from quantumarcade.games.arena.view import charts, wiring
from quantumarcade.games.arena.view.event_form import EventForm
from quantumarcade.games.arena.view.running_total import RunningTotal
from quantumarcade.quantum.backends import NOISY_AER, Backend
from quantumarcade.quantum.measurement import DEFAULT_SHOTS, AerNoise, Measure, Shots
from quantumarcade.text import Message, isolated, one_line, tr, tr_plural
from quantumarcade.textfiles import read_text
from quantumarcade.widgets.bench.draft import Draft
from quantumarcade.widgets.bench.editor import CircuitEditor
from quantumarcade.widgets.bench.setup import Setup
from quantumarcade.widgets.charts.histogram import Histogram
from quantumarcade.widgets.controls import PAGE_MARGINS, Action, FitLabel, Panel, button, label, splitter
from quantumarcade.widgets.file_dialogs import ask_to_open, ask_to_save
from quantumarcade.widgets.paint import TOP_LEFT, WRAP
from quantumarcade.widgets.table.workshop import WorkshopPage
from quantumarcade.widgets.theme import seat_colour

_MOST_DRAWN_CONSTRAINTS = 12


class Workshop(WorkshopPage):
    def __init__(self) -> None:
        super().__init__()
        grenade = Source(tr("grenade"), 75, True, (Constraint(tr("in water"), 50),))
        self.form = EventForm(DamageEvent((grenade,), (Player("A"), Player("B", exposure=50), Player("C", hit=False))))
        self.message = FitLabel(13, "dim", align=TOP_LEFT | WRAP)
        self.heading = FitLabel(15, bold=True)
        self.source = QComboBox()
        self.source.setAccessibleName(tr("Whose circuit to show"))
        self._draft = Draft(self)
        self.circuit = CircuitEditor(self._draft)
        self.histogram = Histogram()
        self._run = RunningTotal((), 0)
        self._exact: list[float] = []

        right = splitter(Qt.Orientation.Vertical, (self._circuit_panel(), self.histogram), (420, 260))
        row = QHBoxLayout(self)
        row.setContentsMargins(PAGE_MARGINS)
        row.addWidget(splitter(Qt.Orientation.Horizontal, (self._form_panel(), right), (420, 902)))
        self.form.changed.connect(self._event_changed)
        self.form.turned.connect(self._list_sources)
        self.source.activated.connect(self._draw)
        self._event_changed()

    def _form_panel(self) -> Panel:
        panel = Panel()
        self.back = button(tr("Back to the game"), self.closed.emit)
        top = QHBoxLayout()
        files = QHBoxLayout()
        top.addWidget(label(tr("Workshop"), "title"), 1)
        top.addWidget(self.back)
        kind = tr("Damage events (*.json)")
        self._open = button(tr("Open event…"), lambda: ask_to_open(self, tr("Open an event"), kind, self.open_file))
        files.addWidget(self._open)
        files.addWidget(
            button(
                tr("Save event…"),
                lambda: ask_to_save(self, tr("Save this event"), kind, self.save_wanted.emit, "event.json"),
            )
        )
        self.message.setFixedHeight(58)
        column = QVBoxLayout(panel)
        column.setContentsMargins(14, 10, 10, 12)
        column.addLayout(top)
        column.addWidget(self.form, 1)
        column.addWidget(self.message)
        column.addLayout(files)
        panel.setMinimumWidth(380)
        return panel

    def _circuit_panel(self) -> Panel:
        panel = Panel()
        top = QHBoxLayout()
        self.heading.setFixedHeight(32)
        top.addWidget(self.heading, 1)
        top.addWidget(self.source)
        column = QVBoxLayout(panel)
        column.setContentsMargins(14, 8, 12, 6)
        column.addLayout(top)
        column.addWidget(self.circuit, 1)
        return panel

    def document(self) -> str:
        return dump_event(self.form.value)

    def load(self, text: str) -> None:
        self.form.show_event(parse_event(text))
        self._event_changed()

    def open_file(self, path: Path) -> None:
        warnings: list[Message] = []
        try:
            self.form.replace_event(parse_event(read_text(path), warnings.append))
        except BadInput as error:
            self.tell(f"{path.name}: {error}", is_problem=True)
            return
        if warnings:
            self.tell(f"{path.name}: {' '.join(worded(warnings, most=2))}", is_problem=True)
        self.opened.emit(path)

    def undo(self) -> None:
        if self.form.isEnabled():
            self.form.undo()

    def lock(self, locked: bool) -> None:
        self.form.setEnabled(not locked)
        self._open.setEnabled(not locked)

    def tell(self, message: str, is_problem: bool = False) -> None:
        self.message.set_role("bad" if is_problem else "dim")
        self.message.setText(message)

    def offer(self, actions: Sequence[Action]) -> None:
        self.histogram.buttons.offer(actions)

    def jobs(self, backend: Backend) -> Sequence[Measure]:
        event = self.form.value
        # The usual noise, whatever Settings says: stored results must find the same circuits again.
        noise = AerNoise() if backend == NOISY_AER else None
        parts = list(parts_for(event, DEFAULT_SHOTS, backend, noise, is_watched=True))
        self._run = RunningTotal(parts, len(event.players))
        if not parts:
            self.tell(
                tr("There is nothing to run: that takes an active source, and a player who is hit."), is_problem=True
            )
        return [part.measure for part in parts]

    def show_shots(self, job: int, shots: Shots) -> None:
        self._run.note(job, shots)
        self._draw_chart()

    def noise_changed(self) -> None:
        if self._run.latest and self._run.latest.backend == NOISY_AER:
            self._event_changed()

    def _event_changed(self) -> None:
        self._run = RunningTotal((), 0)
        self._exact = exact_damage(self.form.value)
        self.tell(tr("Damage = source × constraints × exposure. Active sources add up. Ctrl+Z undoes a removal."))
        self._list_sources()
        self.edited.emit()

    def _list_sources(self) -> None:
        """The active ones that the form shows, or else the first active one."""
        sources = self.form.value.sources
        active = [index for index, source in enumerate(sources) if source.active]
        shown = {index for index, _ in self.form.factor_page if sources[index].active}
        chosen = self.source.currentData()
        self.source.clear()
        for index in sorted(shown) or active[:1]:
            self.source.addItem(one_line(sources[index].name, 24) or tr("source {number}", number=index + 1), index)
        self.source.setCurrentIndex(max(0, self.source.findData(chosen)))
        self.source.setVisible(len(active) > 1)
        self._draw()

    def _names(self) -> list[str]:
        return [
            isolated(one_line(self.form.value.players[index].name, 24)) or str(index + 1) for index in self.form.page
        ]

    def _draw(self) -> None:
        whole = self.form.value
        page = self.form.page
        source = self.source.currentData()
        event = replace(whole, players=tuple(whole.players[index] for index in page))
        if source is None:
            self.heading.setText(tr("No source is active, so there is no circuit and no damage"))
            self._draft.reset(Setup())
            self.circuit.show_dials(())
        else:
            if self.form.has_factor_pages:  # a wire for each could be thousands
                alone = pared(whole.sources[source], _MOST_DRAWN_CONSTRAINTS, tr("the other constraints"))
                event = replace(event, sources=(alone,))
                source = 0
            heading = self._circuit_heading(Layout(event).qubits)
            self.heading.setText(heading)
            wires = wiring.wires_of(event, self._names(), [None] * len(page))
            sections = (wiring.preparing(event, source), wiring.multiplying(event))
            self._draft.reset(Setup(wires, sections, locked=heading, dials_heading=wiring.dials_heading()))
            exposures = [arrow_after(player.exposure) for player in event.players]
            self.circuit.show_dials(wiring.dials(event, exposures, [*map(arrow_after, factors(event, source))]))
        self.circuit.lay_out()
        self._draw_chart()

    def _circuit_heading(self, qubits: int) -> str:
        page = self.form.page
        has_other_sources = not self.source.isHidden()
        if len(page) == len(self.form.value.players):
            if has_other_sources:
                return tr_plural(
                    "The circuit: {count} qubit. Other sources are idle here; the chart adds them",
                    "The circuit: {count} qubits. Other sources are idle here; the chart adds them",
                    qubits,
                )
            return tr_plural("The circuit: {count} qubit", "The circuit: {count} qubits", qubits)
        first = page[0] + 1
        last = page[-1] + 1
        if has_other_sources:
            return tr_plural(
                "The circuit: {count} qubit. Other sources are idle here; the chart adds them, "
                "for players {first} to {last}",
                "The circuit: {count} qubits. Other sources are idle here; the chart adds them, "
                "for players {first} to {last}",
                qubits,
                first=first,
                last=last,
            )
        return tr_plural(
            "The circuit: {count} qubit, for players {first} to {last}",
            "The circuit: {count} qubits, for players {first} to {last}",
            qubits,
            first=first,
            last=last,
        )

    def _draw_chart(self) -> None:
        exact = self._exact
        latest = self._run.latest
        measured = self._run.damage
        bars = []
        for name, index in zip(self._names(), self.form.page, strict=True):
            colour = seat_colour(index % 6)
            if latest:
                bar = charts.Damage(name, colour, measured[index], exact[index], charts.exact_label(exact[index]))
            else:
                bar = charts.Damage(name, colour, exact[index])
            bars.append(bar)
        title = tr("Measured damage") if latest else tr("Damage")
        caption = self._chart_caption()
        if latest and latest.noise:
            caption = f"{caption} {latest.noise.caption()}"
        top = 25 * max(1, math.ceil(max(exact, default=0) / 25))
        self.histogram.show_chart(charts.damage_chart(title, caption, bars, top))

    def _chart_caption(self) -> str:
        if not self._run.latest:
            return tr("Exact values. Press Run to measure them.")
        taken = self._run.taken
        backend = self._run.latest.backend.name
        if self._run.circuits > 1:
            return tr_plural(
                "{shots} in {count} circuit · {backend}. Dashed: exact.",
                "{shots} in {count} circuits · {backend}. Dashed: exact.",
                self._run.circuits,
                shots=tr_plural("{count:,} shot", "{count:,} shots", taken),
                backend=backend,
            )
        return tr_plural(
            "{count:,} shot · {backend}. Dashed: exact.",
            "{count:,} shots · {backend}. Dashed: exact.",
            taken,
            backend=backend,
        )
