"""Quantum Monopoly on its table: it fills the parts from a host, and makes the moves."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, QPointF

from quantumarcade.engine.scene import Scene
from quantumarcade.errors import IllegalMove
from quantumarcade.games.monopoly.events import GatewaysOpened
from quantumarcade.games.monopoly.landlords.town import Town
from quantumarcade.games.monopoly.market import WIDTH
from quantumarcade.games.monopoly.rules import State
from quantumarcade.games.monopoly.view import guide
from quantumarcade.games.monopoly.view.classic_host import ClassicHost
from quantumarcade.games.monopoly.view.host import GATE_MS, Host, Journeys
from quantumarcade.games.monopoly.view.landlords_host import LandlordsHost
from quantumarcade.games.monopoly.view.lanes import FIRST_RIVAL, is_thrown, lane_of
from quantumarcade.games.monopoly.view.seats import SeatCard
from quantumarcade.games.monopoly.view.table import MonopolyTable
from quantumarcade.quantum.circuit import Ops
from quantumarcade.quantum.measurement import Measure
from quantumarcade.text import tr
from quantumarcade.widgets.bench.columns import Slot
from quantumarcade.widgets.bench.draft import Edit, removal
from quantumarcade.widgets.bench.setup import Setup
from quantumarcade.widgets.charts.chart import Chart
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.kit.tour import Pointing
from quantumarcade.widgets.table.game_view import Cue
from quantumarcade.widgets.table.note import Note


class View(MonopolyTable):
    host: Host

    def __init__(self) -> None:
        super().__init__()
        self._featured: int | None = None  # a merchant whose revealed gateway was asked for
        self._fortunes_wanted = False
        self._resting: Journeys | None = None  # where the ghosts on the board stand, or will once they have flown
        self._what_if: Note | None = None
        self._pointed_square: Note | None = None
        self.board.pointed.connect(self._point_at_square)
        self.board.pressed.connect(self.board.finish_flight)
        self.board.stepped.connect(self._follow_ghosts)
        self.odds.plot.bar_pointed.connect(self._point_at_square)
        self.bench.draft.committed.connect(self._act_out)
        self.editor.aimed.connect(self._show_columns)
        self.editor.wires_pointed.connect(self._point_at_wires)
        for card in (*self.rival_cards, self.own_card):
            card.pointed.connect(partial(self.bench.aim_held, places=False))
            card.pressed.connect(partial(self._press_card, card))

    @property
    def _is_guided(self) -> bool:
        scene = self.scene
        is_alone = scene.viewer is not None and sum(not side.is_elsewhere for side in scene.sides) == 1
        return scene.guided and is_alone and isinstance(scene.seen, Town) and not self.has_left_guide

    def _host_for(self, is_landing: bool) -> Host:
        scene: Scene[Any] = self.scene
        if not isinstance(scene.seen, Town):
            return ClassicHost(scene, is_landing)
        return LandlordsHost(scene, is_landing, self._featured)

    def cue(self, scene: Scene[State]) -> Cue | None:
        seats = tuple(scene.seen.trading)
        if isinstance(scene.awaiting, Measure):
            return Cue(tr("Measure") if isinstance(scene.seen, Town) else tr("Open the gateways"), seats)
        return Cue(tr("Next round"), seats) if scene.event(GatewaysOpened) else None

    # Once a step

    def draw_scene(self) -> None:
        self._featured = None
        self._fortunes_wanted = self.scene.ending is not None and not self.scene.just_happened
        self._what_if = None
        self._pointed_square = None
        self.odds.plot.forget_pointer()
        self.board.mark(None)
        is_landing = self.reveal.keeps_secret and self.scene.follows_measurement
        self._seat_host(is_landing)
        if is_landing:
            self.board.land(self.host.landings(), replace(self._host_for(is_landing=False).standing(), offers=()))
        elif self.scene.just_happened and (news := self.host.news()):
            self._fly(*news, followed=self.host.featured)
        self._show_accounts()

    def draw_settled(self) -> None:
        if self.scene.follows_measurement and self.scene.just_happened:
            self._seat_host(is_landing=False)
            self._show_accounts()
        if self._is_guided and isinstance(self.scene.seen, Town) and guide.has_learnt_all(self.scene.seen):
            self.guide_finished.emit()

    def _seat_host(self, is_landing: bool) -> None:
        host = self._host_for(is_landing)
        self.host = host
        self.shape_for(len(host.rivals), host.has_all_wires)
        self.editor.show_gateway(host.gateway((), None))
        self.bench.set_up(host.setup(tr("Wait for the merchants to land.") if is_landing else self.why_locked()))
        self.stacks.deal(host.counts)
        self.dial.show_count(host.count())
        self.ghost_key.setVisible(any(tile.gate == "h" for tile in self.stacks.tiles) or host.has_all_wires)
        self.board.show_standing(host.standing())
        self._resting = host.journeys(())
        self.board.show_journeys(self._resting)

    def _show_accounts(self) -> None:
        host = self.host
        may_speak = not (self.reveal.keeps_secret or (self.board.is_flying and not host.has_all_wires))
        for card, seat in zip((self.own_card, *self.rival_cards), (host.me, *host.rivals), strict=False):
            card.show_account(host.account(seat, may_speak), self.scene.just_happened)

    # The ghosts

    def _fly(self, journeys: Journeys, milliseconds: int, followed: int | None = None) -> None:
        self.board.show_journeys(journeys, followed, milliseconds)

    def _act_out(self, edit: Edit) -> None:
        if flight := self.host.acted_out(edit):
            self._resting = self.host.journeys(edit.after)
            self._fly(*flight)

    def _follow_ghosts(self) -> None:
        self.editor.show_gateway(self.host.gateway(self.bench.draft.shown, self.board.acting))
        if not self.board.is_flying and self.board.followed is not None:
            self._show_accounts()
            self.refresh_note()

    def _point_at_wires(self, wires: tuple[int, ...]) -> None:
        found = self.host.what_if(self.bench.draft.shown, wires)
        note = found[1] if found else None
        if note != self._what_if:
            self._what_if = note
            self._fly(*((found[0], 2 * GATE_MS) if found else (self._resting or {}, 0)))
            self.refresh_note()

    def _point_at_square(self) -> None:
        bar = self.odds.plot.pointed
        square = bar.outcome if bar else self.board.square
        note, wires = (Note(), ()) if square is None else self.host.square_note(square)
        self._pointed_square = Note("", bar.tip) if bar and not note.text else note if note.text else None
        self.board.mark(square if self._pointed_square else None)
        self.light_wires(wires)
        self.refresh_note()

    # After every change of the draft

    def draw_draft(self) -> None:
        host = self.host
        shown = self.bench.draft.shown
        if (journeys := host.journeys(shown)) != self._resting:
            self._resting = journeys
            self._what_if = None
            self.board.show_journeys(journeys)
        self.editor.show_gateway(host.gateway(shown, self.board.acting))
        self.bench.show_states(*host.dials(shown))
        if not self.bench.draft.preview and (in_words := host.wires_in_words(shown)):
            self.editor.setAccessibleDescription(in_words)
        self._show_columns()
        self.show_status(*host.status(self.bench.draft.ops, self.turn_headline()))
        self._show_guide()

    def _show_columns(self) -> None:
        if not hasattr(self, "host"):
            return
        editor = self.editor
        draft = self.bench.draft
        cursor = editor.cursor_slot if editor.hasFocus() else None
        for place, seat in enumerate(self.host.rivals):
            lane = FIRST_RIVAL + place
            column = self.host.column(seat, draft.shown)
            self.rival_cards[place].show_column(
                replace(
                    column,
                    is_offered=any(lane_of(slot.wire) == lane for slot in editor.open_slots),
                    is_preview=column.thrown != self.host.column(seat, draft.ops).thrown,
                    cursor=cursor.wire % WIDTH if cursor and lane_of(cursor.wire) == lane else None,
                )
            )

    def _show_guide(self) -> None:
        lesson = None
        host = self.host
        is_free = not (self.reveal.keeps_secret or self.takeover.note or self.is_hinting or self.scene.ending)
        is_due = self.scene.can_move or self.takeover.actions is not None
        if self._is_guided and is_free and is_due and isinstance(host, LandlordsHost) and not self.scene.replaying:
            lesson = guide.lesson_for(host.town, host.plan(self.bench.draft.ops))
        is_shown = lesson is not None and self.stage.isVisibleTo(self)
        self.tour.point(self._pointing_for(lesson) if lesson and is_shown else None)
        self.tour.skip.setVisible(is_shown)
        self.odds.setVisible(self.stage.isVisibleTo(self) and not is_shown)  # the sign has its place

    def _pointing_for(self, lesson: guide.Lesson) -> Pointing:
        if lesson.points_at_button:
            return Pointing(lesson.text, self.place_of(self.buttons).topLeft() + QPointF(24, 40))
        if lesson.gate is None:
            return Pointing(lesson.text)
        wire = lesson.gate.target
        slot = self.editor.slot_on_screen(Slot(wire, self.editor.settled.next_free[wire]))
        card = self.top_of_card([tile.gate for tile in self.stacks.tiles].index(lesson.gate.gate))
        return Pointing(lesson.text, self.mapFromGlobal(QPointF(slot)) / self.scale, card)

    def note(self) -> Note:
        if self.mark:
            return self.mark.note()
        draft = self.bench.draft
        pointed = None if draft.preview else self._what_if or self._pointed_square
        return pointed or self.host.note(draft.shown, draft.edit, self.board.is_flying)

    def chart(self) -> Chart:
        preview = self.bench.draft.preview
        if self._fortunes_wanted and not preview:
            return self.host.fortunes_chart()
        if self.shots and self.shots.taken:
            return self.host.shots_chart(replace(self.shots, draws=()) if self.reveal.keeps_secret else self.shots)
        caption = tr("Exact odds without noise.") if self.noisy else tr("Exact odds.")
        return self.host.odds_chart(self.bench.draft.shown, preview.before if preview else None, caption)

    def chart_actions(self) -> Sequence[Action]:
        if not self.scene.history or self.tour.skip.isVisibleTo(self):
            return ()
        label = tr("Show the odds") if self._fortunes_wanted else tr("Show the race")
        return (Action("wallets", label, self._toggle_fortunes, tip=tr("Everybody's money after each round.")),)

    def _toggle_fortunes(self) -> None:
        self._fortunes_wanted = not self._fortunes_wanted
        self.refresh()

    # Making a move

    def _press_card(self, card: SeatCard, at: QPoint) -> None:
        """It takes a clicked card, gives a thrown one back, or brings a revealed gateway to the middle."""
        ops = self.bench.draft.ops
        thrown = next((index for index, op in enumerate(ops) if is_thrown(op)), None)
        if self.bench.is_held:
            self.bench.aim_held(at, places=True)
        elif card.column.is_open and card.column.thrown and thrown is not None:
            self.bench.draft.commit(removal(ops, thrown))
        elif card.account and isinstance(self.scene.seen, Town) and self.scene.seen.plans:
            self._featured = card.account.seat
            self._seat_host(is_landing=False)
            if news := self.host.news():
                self._fly(*news, followed=self.host.featured)
            self._show_accounts()
            self.refresh()

    def game_actions(self) -> Sequence[Action]:
        return (Action("play", self.host.action, self._play, True, self.scene.can_move),)

    def _play(self) -> None:
        try:
            self.move_chosen.emit(self.host.move_from(self.bench.finished_ops()))
        except IllegalMove as error:
            self.refuse(str(error))

    def circuit_for_lab(self) -> tuple[Setup, Ops]:
        return self.host.circuit_for_lab(*super().circuit_for_lab())

    def gates_of(self, move: Any) -> Ops:
        return self.host.gates_of(move)

    def perform(self, move: Any) -> None:
        self.reveal.skip()
        self.place_gates(move)
        self.buttons.press("play")
