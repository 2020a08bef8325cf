"""Moves one match along: asks people and bots for moves, runs measurements, and saves every step."""

import logging
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from quantumarcade.engine.decisions import bot_move
from quantumarcade.engine.events import Ending
from quantumarcade.engine.match import Match
from quantumarcade.engine.rules import HUMAN, Turn
from quantumarcade.engine.scene import Scene
from quantumarcade.engine.session import Session
from quantumarcade.errors import BadInput, IllegalMove
from quantumarcade.jobs.worker import Call
from quantumarcade.quantum.backends import AER, backend_for, is_remote
from quantumarcade.quantum.measurement import Result
from quantumarcade.text import tr
from quantumarcade.ui.app.services import Services
from quantumarcade.ui.running.remote_measurement import RemoteMeasurement, Stage
from quantumarcade.ui.running.runner import Job
from quantumarcade.ui.running.shot_stream import ShotStream
from quantumarcade.widgets.table.game_view import Cue

log = logging.getLogger(__name__)


class Phase(Enum):
    TURN = auto()  # a person is to move
    CURTAIN = auto()  # a person is to move, once the others have looked away
    AUTOMATIC = auto()  # a bot thinks, or a measurement is about to start
    CUED = auto()  # a measurement or a bot waits for a person's go-ahead
    MEASURING = auto()
    REMOTE = auto()  # `remote` has the measurement
    CANCELLED = auto()
    FAILED = auto()
    OVER = auto()


class MatchController(QObject):
    stepped = Signal(bool)  # there is a new scene; True if it follows directly from the last
    phase_changed = Signal()

    def __init__(
        self, match: Match, services: Services, cue_for: Callable[[Scene[Any]], Cue | None], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._services = services
        self.match = match
        self.session = Session(match)
        self._cue_for = cue_for
        self.cue: Cue | None = None
        self.phase = Phase.AUTOMATIC
        self.failure = ""
        self.shown_step = len(match.log)  # trails the log while a logged result's shots stream in
        self.stream = ShotStream(services, self)
        self.stream.measured.connect(self._log_result)
        self.stream.ended.connect(self._advance)
        self.stream.failed.connect(self._fail)
        self.remote = RemoteMeasurement(services, self)
        self.remote.changed.connect(self.phase_changed)
        self.remote.job.finished.connect(self._stream)
        self.next_backend = ""  # for one measurement only
        self._thinking: Job | None = None
        self._after_beat: Callable[[], None] | None = None
        self._beat = QTimer(self, singleShot=True)
        self._beat.timeout.connect(self._end_beat)

    @property
    def scene(self) -> Scene[Any]:
        if self.phase is Phase.CURTAIN:
            return self.watched(self.shown_step)
        people = [seat for seat in self.match.movers if seat in self.match.people]
        is_live = people and self.shown_step == len(self.match.log)
        scene = self.session.scene_for(people[0]) if is_live else self.watched(self.shown_step)
        # Once a measurement has begun, the shots of the one before it are old news.
        return (
            replace(scene, shots=None)
            if self.match.ticket or self.stream.active or self.phase is Phase.REMOTE
            else scene
        )

    def watched(self, index: int) -> Scene[Any]:
        people = self.match.people
        return replace(self.session.scene_for(people[0] if len(people) == 1 else None, index), can_move=False)

    def begin(self, match: Match) -> None:
        self.stop()
        self.match, self.session = match, Session(match)
        self.save()
        self._advance(follows=False)

    def stop(self) -> None:
        """Drops all work in progress, so that no late result reaches a match that has moved on."""
        self.stream.stop()
        self.remote.job.stop()
        self._beat.stop()
        self._after_beat = None
        if self._thinking:
            self._thinking.cancel()

    def save(self) -> bool:
        return self._services.saves.store(self.match)

    def play(self, move: str) -> None:
        """A person's move. Raises BadInput with the reason if it is refused."""
        if self.phase is not Phase.TURN:
            raise IllegalMove(tr("It is not your turn."))
        self._log_move(move)

    def undo(self) -> None:
        self.session.undo(self.session.step)
        self.stop()
        self.save()
        self._advance(follows=False)

    @property
    def can_cancel(self) -> bool:
        return self.stream.job_is_running and not (self.match.ticket and is_remote(self.match.ticket.backend))

    def cancel(self) -> None:
        """The ticket stays, so that running the job again gives the same shots."""
        if self.can_cancel and self.match.ticket:
            self._services.ledger.update(self.match.ticket.token, "canceled")
            self.stop()
            self._enter(Phase.CANCELLED)

    def proceed(self) -> None:
        """Starts, resumes or retries what the match is waiting for."""
        if self.phase in (Phase.CUED, Phase.CANCELLED, Phase.FAILED):
            if isinstance(turn := self.match.awaiting, Turn):
                self._enter(Phase.AUTOMATIC)
                self._think(turn.seat, rested=True)
            else:
                self._measure()

    def lift_curtain(self) -> None:
        if self.phase is Phase.CURTAIN:
            self.phase = Phase.TURN
            self.stepped.emit(False)

    def backend_changed(self) -> None:
        """A measurement that has not been sent anywhere yet follows the new choice."""
        if self.phase is Phase.REMOTE and self.remote.stage in (Stage.PRICING, Stage.ASKING):
            self.stop()
            self._measure()

    def run_on_aer(self) -> None:
        self.stop()
        ticket, fresh = self.match.ticket, self._services.new_ticket(AER)
        if ticket and is_remote(ticket.backend):
            self.remote.job.abandon(ticket)
        self.match.ticket = replace(fresh, seed=ticket.seed) if ticket else fresh
        self._measure()

    def _advance(self, follows: bool = True) -> None:
        match, awaiting = self.match, self.match.awaiting
        self.shown_step = len(match.log)
        self.phase = Phase.AUTOMATIC
        self.cue = None if isinstance(awaiting, Ending) else self._cue_for(self.watched(self.shown_step))
        if isinstance(awaiting, Ending):
            self.phase = Phase.OVER
            self._services.ledger.reveal(self._match_name)
        elif isinstance(awaiting, Turn) and match.seats[awaiting.seat] == HUMAN:
            shared_screen = match.game.has_secrets and match.seats.count(HUMAN) > 1
            self.phase = Phase.CURTAIN if shared_screen else Phase.TURN
        elif self.cue and not match.ticket and any(match.seats[seat] == HUMAN for seat in self.cue.seats):
            self.phase = Phase.CUED
        elif isinstance(awaiting, Turn):
            self._think(awaiting.seat)
        elif self.cue and not match.ticket:
            self._after_beat = self._measure
            self._beat.start(2 * self._services.pace.beat)
        else:
            self._measure(follows)
            return
        self.stepped.emit(follows)

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        self.phase_changed.emit()

    def _log_move(self, move: str) -> None:
        self.session.submit(self.match.movers[0], self.session.step, move)
        self.save()
        self._advance()

    def _think(self, seat: int, rested: bool = False) -> None:
        match = self.match
        call = Call(bot_move, (self.session.decision_for(seat), match.seats[seat]))
        self._thinking = self._services.workers.bots.submit(Job(call, self._bot_chose, self._fail))
        # A measurement's effect takes longer to take in than a move's.
        after_result = bool(match.log) and isinstance(match.log[-1], Result)
        self._beat.start(self._services.pace.beat * (3 if after_result and not rested else 1))

    def _bot_chose(self, move: str) -> None:
        def play() -> None:
            try:
                self._log_move(move)
            except BadInput as error:
                log.error("A bot's move was refused: %s", error)
                self._fail(str(error))

        self._after_beat = play
        if not self._beat.isActive():
            self._end_beat()

    def _end_beat(self) -> None:
        step, self._after_beat = self._after_beat, None
        if step:
            step()

    @property
    def _match_name(self) -> str:
        return f"{self.match.game.id} {self.match.seeds.setup}"

    def _measure(self, follows: bool = False) -> None:
        match, services = self.match, self._services
        if match.ticket:
            backend = match.ticket.backend
        else:
            backend = backend_for(match.measuring(), self.next_backend or services.settings.now.backend)
            self.next_backend = ""
        if is_remote(backend):
            self.phase = Phase.REMOTE
            self.stepped.emit(follows)
            self.remote.begin(match, backend)
            return
        match.ticket = match.ticket or services.new_ticket(backend)
        self.save()
        services.ledger.open(match.ticket, match.game.id)
        self.phase = Phase.MEASURING
        self.stepped.emit(follows)
        self._stream(None)

    def _stream(self, delivered: Result | None) -> None:
        ticket = self.match.ticket
        assert ticket
        self.stream.start(ticket.applied_to(self.match.measuring()), ticket, delivered=delivered)
        self._enter(Phase.MEASURING)

    def _log_result(self, result: Result) -> None:
        ticket, measure = self.match.ticket, self.match.measuring()
        assert ticket
        self.session.resolve(self.session.step, result)
        self.save()
        self._services.ledger.complete(ticket.token, measure, result, self._match_name)
        self.phase_changed.emit()

    def _fail(self, message: str) -> None:
        self.stop()
        if (ticket := self.match.ticket) and not is_remote(ticket.backend):
            self._services.ledger.update(ticket.token, "failed")
        self.failure = message
        self._enter(Phase.FAILED)
