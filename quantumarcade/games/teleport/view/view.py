"""Teleport Roulette on its table: it fills the parts from a host, and makes the moves."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, QPointF, QRectF, QTimer
from PySide6.QtGui import QKeyEvent

from quantumarcade.engine.rules import Turn
from quantumarcade.engine.scene import Scene
from quantumarcade.games.teleport.bluff.events import RallyEnded, Teleported
from quantumarcade.games.teleport.bluff.rally import BONUS, Answer, Claim, Contest
from quantumarcade.games.teleport.bluff.square import after, ket
from quantumarcade.games.teleport.classic import Read, Send
from quantumarcade.games.teleport.rules import Move, State
from quantumarcade.games.teleport.view import classic_charts, guide
from quantumarcade.games.teleport.view.bluff_host import BluffHost, Choices
from quantumarcade.games.teleport.view.classic_host import ClassicHost
from quantumarcade.games.teleport.view.ending import sentence
from quantumarcade.games.teleport.view.host import Host, letters
from quantumarcade.games.teleport.view.table import TeleportTable
from quantumarcade.quantum.circuit import Op, Ops
from quantumarcade.text import tr, tr_plural
from quantumarcade.widgets.bench.columns import Slot
from quantumarcade.widgets.bench.setup import Setup, Wire
from quantumarcade.widgets.charts.chart import Chart
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.icons import shape
from quantumarcade.widgets.kit.part import put
from quantumarcade.widgets.kit.tour import Pointing
from quantumarcade.widgets.paint import Painter, square
from quantumarcade.widgets.table.game_view import Cue
from quantumarcade.widgets.table.note import Note


def _draw_eye(painter: Painter, centre: QPointF, radius: float) -> None:
    painter.box(square(centre, 1.8 * radius), radius * 0.4, "card_ink")
    painter.glyph(shape("eye"), square(centre, 1.4 * radius), "paper")


class View(TeleportTable):
    host: Host

    def __init__(self) -> None:
        super().__init__()
        self._choices = Choices()
        self._is_guided = False
        self._fidelity_wanted = False
        self._repair_check = QTimer(self, singleShot=True, interval=0)  # a drop must end before the bench is reset
        self._repair_check.timeout.connect(self._finish_repairs)
        self.bench.draft.committed.connect(lambda: self._repair_check.start())
        self.editor.wire_elsewhere = self._wire_at
        self.path.stepped.connect(partial(self._show_fidelity, False))
        self.box.toggled.connect(self.refresh)
        for place, each in enumerate(self.signs):
            each.clicked.connect(partial(self._choose_order, place))

    @property
    def _cards(self) -> str:
        return letters(self.bench.draft.shown)

    @property
    def _shows_path(self) -> bool:
        return isinstance(self.host, ClassicHost) and self.host.duel.is_over

    def _wire_at(self, at: QPoint) -> int | None:
        """A card may be dropped on the qubit itself."""
        holder = self.chamber.pods.holder if self.chamber.pods else None
        return 0 if holder is not None and self.chamber.takes_drop_at(holder, at) else None

    def cue(self, scene: Scene[State]) -> Cue | None:
        if not (isinstance(scene.awaiting, Turn) and isinstance(scene.seen, Contest)):
            return None
        if scene.event(RallyEnded):
            return Cue(tr("Next rally"), (0, 1))
        if scene.event(Teleported) and self._is_guided and guide.pauses_for_the_sender(scene.seen):
            return Cue(tr("Go on"), (0, 1))
        return None

    # Once a step

    def draw_scene(self) -> None:
        scene = self.scene
        self._is_guided = scene.guided and isinstance(scene.seen, Contest) and not self.has_left_guide
        lingers = self.mark is None and (scene.just_happened or not scene.can_move)
        self._choices = Choices(lingers=lingers, must_repair=self._is_guided)
        self._fidelity_wanted = False
        self.odds.plot.forget_pointer()
        self._seat_host(is_revealing=self.reveal.keeps_secret and scene.follows_measurement)
        self.chamber.play(self.host.act() if scene.just_happened else None)
        if self.host.is_revealing:
            self.draw_note(Note(*self.host.status()))

    def draw_settled(self) -> None:
        if self.host.is_revealing:
            self._seat_host(is_revealing=False)
            if self.scene.event(RallyEnded):
                self.chamber.play(self.host.act())
        if self._is_guided and self.scene.ending and self.scene.seen.is_over:
            self.guide_finished.emit()

    def _seat_host(self, is_revealing: bool) -> None:
        scene: Scene[Any] = self.scene
        is_bluff = isinstance(scene.seen, Contest)
        host = BluffHost(scene, is_revealing, self._choices) if is_bluff else ClassicHost(scene, is_revealing)
        self.host = host
        self.editor.show_line(host.line())
        put(self.box, self.editor.box_room)
        self.bench.set_up(host.setup(tr("Wait for the qubit.") if is_revealing else self.why_locked()))
        self.inside.show_gates(host.gates_inside)
        self.track.show_progress(host.progress())
        for stand, seat in zip(self.stands, (host.left, 1 - host.left), strict=True):
            stand.show_player(host.player(seat), scene.just_happened)
        self.bubble.say(scene.sides[1 - host.left], host.remark(1 - host.left).text, scene.just_happened)
        self.deck_key.setVisible(is_bluff)
        if isinstance(host, BluffHost):
            self.deck_key.show_held(host.own_cards)
        elif self._shows_path:
            self.path.show_duel(scene.seen)
        self.path.setVisible(self._shows_path)
        for part in (self.notepad, self.bubble, *self.signs):
            part.setVisible(not self._shows_path)
        self.chamber.show_pods(None if self._shows_path else host.pods(""))

    def _change(self, **changes: Any) -> None:
        """For a choice that changes what the bench holds."""
        self._choices = replace(self._choices, **changes)
        self._seat_host(self.host.is_revealing)
        self.chamber.play(None)
        self.refresh()

    # After every change of the draft

    def draw_draft(self) -> None:
        host = self.host
        cards = self._cards
        if not self._shows_path:
            self.chamber.show_pods(host.pods(cards))
        for each, sign in zip(self.signs, host.signs(cards), strict=True):
            each.show_sign(sign)
        self.notepad.show_page(host.page(cards))
        self.bench.show_states([host.dial(cards)], ())
        if not self.bench.draft.preview:
            self.editor.setAccessibleDescription(self.editor.line.in_words(cards))
        self.show_status(*host.status())
        self._show_guide()

    def _show_guide(self) -> None:
        host = self.host
        is_free = not (self.reveal.keeps_secret or self.takeover.note or self.is_hinting or self.scene.replaying)
        is_due = self.scene.viewer is not None and (self.scene.can_move or self.takeover.actions is not None)
        lesson = None
        if (
            self._is_guided
            and is_free
            and is_due
            and isinstance(host, BluffHost)
            and self.stage.isVisibleTo(self)
            and not self.box.isChecked()
        ):
            lesson = None if self.scene.ending else guide.lesson_for(host, letters(self.bench.draft.ops))
        self.tour.point(self._pointing_for(lesson, host) if lesson and isinstance(host, BluffHost) else None)
        self.tour.skip.setVisible(lesson is not None)

    def _pointing_for(self, lesson: guide.Lesson, host: BluffHost) -> Pointing:
        if lesson.spot is None:
            return Pointing(lesson.text)
        if lesson.spot is guide.Spot.TOP_ORDER:
            place = [state for state, _ in host.rally.orders].index(host.rally.top_order)
            room: QRectF = self.place_of(self.signs[place]).translated(self.place_of(self.stage_area).topLeft())
            foot = QPointF(room.center().x(), room.bottom() - 22)
            return Pointing(lesson.text, foot, foot + QPointF(-40, 74), has_ring=False)
        tiles = [tile.gate for tile in self.bench.gates.tiles]
        useful = host.pending(letters(self.bench.draft.ops)) or [
            each for each in tiles if after(host.rally.start, each) != host.rally.start
        ]
        slot = self.editor.slot_on_screen(Slot(0, len(self.bench.draft.ops)))
        card = self.top_of_card(tiles.index(useful[0]) if useful else 0)
        return Pointing(lesson.text, self.mapFromGlobal(QPointF(slot)) / self.scale, card + QPointF(0, 30))

    def leave_guide(self) -> None:
        self.has_left_guide = True
        self._is_guided = False
        if isinstance(self.host, BluffHost) and self.host.is_repairing:
            self._change(must_repair=False)
        self.refresh()

    def _finish_repairs(self) -> None:
        host = self.host
        if isinstance(host, BluffHost) and host.is_repairing and not host.pending(letters(self.bench.draft.ops)):
            self._change(must_repair=False)

    def note(self) -> Note:
        if self.mark:
            return (
                self.mark.note()
                if self.gates_of(self.mark.played)
                else Note(self.mark.note().title, self.status.prompt)
            )
        if bar := self.odds.plot.pointed:
            return Note("", bar.tip)
        if isinstance(self.host, ClassicHost) and self._shows_path:
            return Note(tr("The state's path"), sentence(self.host.duel, self.path.step))
        return self.host.note(self._cards, self.bench.draft.edit)

    def chart(self) -> Chart:
        host = self.host
        if isinstance(host, ClassicHost) and self._shows_path:
            turn = max(0, self.path.step.turn)
            if turn < len(host.duel.hops) and not self._fidelity_wanted:
                return classic_charts.real_chart(host.duel, turn)
            return host.chart("", None if self._fidelity_wanted else self.scene.shots)
        return host.chart(self._cards, self.shots)

    def chart_actions(self) -> Sequence[Action]:
        if isinstance(self.host, BluffHost):
            return ()
        if not self._shows_path:
            return self.chart_switch(tr("Fidelity"))
        text = tr("Real shots") if self._fidelity_wanted else tr("Fidelity")
        return (Action("fidelity", text, partial(self._show_fidelity, not self._fidelity_wanted)),)

    def _show_fidelity(self, wanted: bool) -> None:
        self._fidelity_wanted = wanted
        self.refresh()

    # Making a move

    def game_actions(self) -> Sequence[Action]:
        host = self.host
        can_move = self.scene.can_move
        if not isinstance(host, BluffHost):
            tip = tr("End the game: you win if most shots read 1, and lose if most read 0.")
            return (
                Action("measure", tr("Measure"), self._measure, False, can_move, tip),
                Action("send", tr("Send"), self._send, True, can_move, tr("Teleport the qubit to your rival.")),
            )
        if host.ended:
            return (Action("next", tr("Next rally"), self._next_rally, True, can_move),)
        if self.scene.viewer != host.rally.receiver or not host.rally.claim:
            return (self._send_action(host),)
        points = host.rally.worth(host.rally.claimed)
        name = self.scene.sides[host.rally.sender].name
        is_ready = can_move and not host.is_repairing
        trusted = tr("{name} +{points}", name=name, points=points)
        tested = tr("you +{points}, or {name} +{more}", points=points, name=name, more=points + BONUS)
        return (
            Action("trust", tr("Trust it"), partial(self._answer, Answer.TRUST), False, is_ready, detail=trusted),
            Action("test", tr("Test it"), partial(self._answer, Answer.TEST), True, is_ready, "", _draw_eye, tested),
        )

    def _send_action(self, host: BluffHost) -> Action:
        claim = host.claim(self._cards) if host.is_sending else ""
        if not claim:
            return Action("send", tr("Send it"), self._claim, True, self.scene.can_move)
        detail = tr_plural(
            "and claim {state} for {count} point",
            "and claim {state} for {count} points",
            host.rally.worth(claim),
            state=ket(claim),
        )
        return Action("send", tr("Send it"), self._claim, True, self.scene.can_move, detail=detail)

    def _next_rally(self) -> None:
        self._change(lingers=False)
        self.take_focus()

    def _choose_order(self, place: int) -> None:
        host = self.host
        if isinstance(host, BluffHost) and host.is_sending and host.is_deciding:
            self._claim_order(host, host.rally.orders[place][0])
            self.passing_note = None
            self.refresh()

    def _claim_order(self, host: BluffHost, state: str) -> None:
        self._choices = replace(self._choices, order=state)
        host.choices = self._choices

    def _claim(self) -> None:
        assert isinstance(self.host, BluffHost)
        cards = letters(self.bench.finished_ops())
        claim = self.host.claim(cards)
        if not cards:
            self.refuse(tr("Drag a card onto the wire first."))
        elif not claim:
            self.refuse(tr("No order asks for that state. Change your cards, or click an order to bluff."))
        else:
            self.move_chosen.emit(str(Claim(claim, cards)))

    def _answer(self, answer: Answer) -> None:
        self.move_chosen.emit(str(answer))

    def _send(self) -> None:
        self.move_chosen.emit(str(Send(letters(self.bench.finished_ops()))))

    def _measure(self) -> None:
        if self.bench.finished_ops() and isinstance(self.host, ClassicHost) and self.host.duel.hops:
            self.refuse(tr("You can't measure after adding gates, or X would always win. Take them off first."))
        else:
            self.move_chosen.emit(str(Read()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in ("1", "2", "3"):
            self._choose_order(int(event.text()) - 1)
        else:
            super().keyPressEvent(event)

    def circuit_for_lab(self) -> tuple[Setup, Ops]:
        return Setup(tuple(Wire(f"q{qubit}") for qubit in range(3))), self.host.whole_circuit()

    def gates_of(self, move: Move) -> Ops:
        cards = move.cards if isinstance(move, Claim) else move.gates if isinstance(move, Send) else ""
        return tuple(Op(card, 0) for card in cards)

    def _make_way_for(self, move: Move, claims: bool) -> None:
        """A hint, or a move that is made for the player, does not wait for a click on Next rally."""
        if isinstance(self.host, BluffHost) and self.host.ended:
            self._change(lingers=False)
        if isinstance(self.host, BluffHost) and isinstance(move, Claim) and claims:
            self._claim_order(self.host, move.state)

    def foreshadow(self, move: Move, as_ghost: bool) -> None:
        self._make_way_for(move, claims=as_ghost)
        super().foreshadow(move, as_ghost)

    def perform(self, move: Move) -> None:
        self.reveal.skip()
        self._make_way_for(move, claims=True)
        if isinstance(move, Answer):
            self._change(must_repair=False)
        self.place_gates(move)
        self.buttons.press(str(move) if isinstance(move, Answer | Read) else "send")
