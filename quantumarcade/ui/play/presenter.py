"""Drives one session for the people at this screen. It paces and curtains the match, and never decides anything."""

import logging
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from quantumarcade.engine.decisions import Decision, bot_move
from quantumarcade.engine.events import Ending
from quantumarcade.engine.match import Match
from quantumarcade.engine.rules import SecretTurn
from quantumarcade.engine.scene import Scene
from quantumarcade.engine.session import MovesDue, Session
from quantumarcade.errors import BadInput, IllegalMove
from quantumarcade.jobs.worker import Call
from quantumarcade.quantum.measurement import Result
from quantumarcade.storage.saves import Saves
from quantumarcade.text import tr
from quantumarcade.ui.play.forecasting import Forecasting
from quantumarcade.ui.play.measuring import Measuring
from quantumarcade.ui.running.dispatcher import Dispatcher
from quantumarcade.ui.running.runner import Job, JobRunner
from quantumarcade.widgets.table.game_view import Cue

log = logging.getLogger(__name__)


class Phase(Enum):
    TURN = auto()  # a person is to move
    CURTAIN = auto()  # a person is to move, once the others have looked away
    AUTOMATIC = auto()  # a bot thinks, or a measurement is about to start
    CUED = auto()  # a measurement or a bot waits for a person's go-ahead
    FORECAST = auto()  # the match waits until a person has seen what paid hardware would cost
    MEASURING = auto()
    REMOTE = auto()  # `measuring.remote` has the measurement
    CANCELLED = auto()
    FAILED = auto()
    OVER = auto()


class Presenter(QObject):
    stepped = Signal(bool)  # there is a new scene; True if it follows directly from the last
    phase_changed = Signal()
    began = Signal()  # another match has come, and is yet to be shown
    finished = Signal()  # a step taken here has ended the match, and is yet to be saved

    def __init__(
        self,
        match: Match,
        cue_for: Callable[[Scene[Any]], Cue | None],
        is_revealing: Callable[[], bool],
        saves: Saves,
        dispatcher: Dispatcher,
        bots: JobRunner,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self.session = Session(match)
        self.measuring = Measuring(dispatcher, self.save, self)
        self.forecasting = Forecasting(dispatcher, parent)
        self.phase = Phase.AUTOMATIC
        self.cue: Cue | None = None
        self.failure = ""
        self.shown_index = len(match.log)  # trails the log while a logged result's shots stream in
        self._was_over = self._is_over
        self._cue_for = cue_for
        self._is_revealing = is_revealing
        self._was_revealing = False
        self._saves = saves
        self._bots = bots
        self._pace = dispatcher.pace
        self._thinking: dict[int, Job[str]] = {}  # by seat
        self._after_beat: list[Callable[[], None]] = []
        self._beat = QTimer(self, singleShot=True)
        self._beat.timeout.connect(self._end_beat)
        self.measuring.changed.connect(self._follow_measuring)
        self.measuring.failed.connect(self._fail)
        self.measuring.stream.ended.connect(self._advance)
        self.forecasting.changed.connect(self.phase_changed)
        dispatcher.terms_changed.connect(self._terms_changed)

    @property
    def match(self) -> Match:
        return self.session.match

    # What the screen shows

    @property
    def mover(self) -> int | None:
        """The person who has the screen. In a secret turn, people take it one after another."""
        pending = self.session.pending
        if self.phase in (Phase.TURN, Phase.CURTAIN) and isinstance(pending, MovesDue):
            return pending.people[0]
        return None

    @property
    def scene(self) -> Scene[Any]:
        if self.phase is Phase.TURN:
            return self.session.scene_for(self.mover)
        scene = self.watched(self.shown_index)
        if self.match.ticket or self.phase in (Phase.MEASURING, Phase.REMOTE):
            return replace(scene, shots=None)  # those of the measurement before this one are old news
        return scene

    def watched(self, index: int) -> Scene[Any]:
        """With several people at the screen, or none, this is the public view."""
        return replace(self.session.scene_for(self._only_person, index), can_move=False)

    @property
    def decision(self) -> Decision | None:
        """For a hint."""
        if self.phase is Phase.TURN and self.mover is not None:
            return self.session.decision_for(self.mover)
        return None

    @property
    def may_resign(self) -> int | None:
        """The seat that a click on Resign would speak for, if it can resign now."""
        seat = self._only_person if self.mover is None else self.mover
        ticket = self.match.ticket
        if seat is None or self.phase is Phase.MEASURING or (ticket and ticket.backend.is_remote):
            return None
        return seat if self.session.can_resign(seat) else None

    @property
    def is_saved(self) -> bool:
        return self._saves.is_stored(self.match.game)

    @property
    def _is_over(self) -> bool:
        return isinstance(self.match.awaiting, Ending)

    @property
    def _only_person(self) -> int | None:
        people = self.match.people
        return people[0] if len(people) == 1 else None

    # What people do. A refusal raises BadInput, with the reason.

    def begin(self, match: Match) -> None:
        self.stop()
        self.session = Session(match)
        self._was_over = self._is_over
        self.began.emit()
        self.forecasting.forget_answers()
        self.save()
        self._advance(follows=False)

    def stop(self) -> None:
        """Drops all work in progress."""
        self.measuring.stop()
        self.forecasting.stop()
        self._beat.stop()
        self._after_beat.clear()
        for job in self._thinking.values():
            job.cancel()
        self._thinking.clear()

    def save(self) -> bool:
        # The record is written first: a kill in between leaves a game to finish again, and not one without its record.
        if self._is_over and not self._was_over:
            self.finished.emit()
        self._was_over = self._is_over
        return self._saves.store(self.match)

    def play(self, step: int, move: str) -> None:
        """`step` is that of the scene in which the move was chosen."""
        if self.phase is not Phase.TURN or self.mover is None:
            raise IllegalMove(tr("It is not your turn."))
        self.session.submit(self.mover, step, move)
        self.save()
        self._advance(follows=self.session.step != step)

    def note_hint(self) -> None:
        if self.mover is not None:
            self.session.note_hint(self.mover, self.session.step)
            self.save()

    def undo(self) -> None:
        self.session.undo(self.session.step)
        self.stop()
        self.save()
        self._advance(follows=False)

    def resign(self) -> None:
        seat = self.may_resign
        if seat is None:
            raise IllegalMove(tr("Nobody can resign just now."))
        self.session.resign(seat, self.session.step)
        self.stop()
        self.save()
        self._advance()

    def lift_curtain(self) -> None:
        if self.phase is Phase.CURTAIN:
            self.phase = Phase.TURN
            self.stepped.emit(False)

    def accept_forecast(self) -> None:
        if self.phase is Phase.FORECAST and self.forecasting.text:
            self.forecasting.accept()
            self.stop()
            self._advance(follows=False)

    def cancel(self) -> None:
        if self.phase is Phase.MEASURING and self.measuring.can_cancel:
            self.measuring.cancel()
            self._enter(Phase.CANCELLED)

    def proceed(self) -> None:
        """Starts, resumes or retries what the match is waiting for."""
        if self.phase not in (Phase.CUED, Phase.CANCELLED, Phase.FAILED):
            return
        pending = self.session.pending
        if not isinstance(pending, MovesDue):
            self._measure()
        elif pending.people or self.forecasting.is_due(self.match):
            self._advance(follows=False)
        else:
            self._enter(Phase.AUTOMATIC)
            self._wake_bots(pending.bots, beats=1)

    # Moving on

    def _advance(self, follows: bool = True) -> None:
        match = self.match
        pending = self.session.pending
        self.shown_index = len(match.log)
        self.phase = Phase.AUTOMATIC
        self.cue = None
        if isinstance(pending, Ending):
            self.phase = Phase.OVER
            self.measuring.reveal_secrets(match)
        elif self.forecasting.is_due(match):
            self.phase = Phase.FORECAST
            self.forecasting.start(match)
        elif isinstance(pending, MovesDue) and pending.people:
            has_secrets = match.game.has_secrets or isinstance(match.awaiting, SecretTurn)
            self.phase = Phase.CURTAIN if has_secrets and len(match.people) > 1 else Phase.TURN
            self._wake_bots(pending.bots, beats=0)
        else:
            if not (match.ticket or match.sealed):
                self.cue = self._cue_for(self.watched(self.shown_index))
            if self.cue and set(self.cue.seats) & set(match.people):
                self.phase = Phase.CUED
            elif isinstance(pending, MovesDue):
                # A measurement's effect takes longer to take in than a move's.
                after_result = bool(match.log) and isinstance(match.log[-1], Result)
                self._wake_bots(pending.bots, beats=3 if after_result else 1)
            elif self.cue:
                self._after_beat.append(self._measure)
                self._beat.start(2 * self._pace.beat)
            else:
                self._measure(follows)
                return
        self.stepped.emit(follows)

    def _terms_changed(self) -> None:
        """A measurement that has begun is left alone: the forecast follows it."""
        is_between_moves = self.phase in (Phase.TURN, Phase.CURTAIN, Phase.AUTOMATIC, Phase.CUED)
        if self.phase is Phase.FORECAST or (is_between_moves and self.forecasting.is_due(self.match)):
            self.stop()
            self._advance(follows=False)

    def _enter(self, phase: Phase) -> None:
        self.phase = phase
        self.phase_changed.emit()

    def _fail(self, cause: str) -> None:
        self.stop()
        self.failure = cause
        self._enter(Phase.FAILED)

    def _measure(self, follows: bool = False) -> None:
        self.phase = Phase.MEASURING
        self.stepped.emit(follows)
        self.measuring.start(self.session)

    def _follow_measuring(self) -> None:
        self._enter(Phase.REMOTE if self.measuring.remote else Phase.MEASURING)

    # Bots

    def _wake_bots(self, seats: tuple[int, ...], beats: int) -> None:
        for seat in seats:
            if seat not in self._thinking:
                call = Call(bot_move, (self.session.decision_for(seat), self.match.seats[seat]))
                chose = partial(self._bot_chose, seat, self.session.step)
                self._thinking[seat] = self._bots.submit(Job(call, chose, self._fail))
        if beats:
            self._beat.start(beats * self._pace.beat)

    def _bot_chose(self, seat: int, step: int, move: str) -> None:
        self._after_beat.append(partial(self._play_for_bot, seat, step, move))
        if not self._beat.isActive():
            self._end_beat()

    def _end_beat(self) -> None:
        # A bot lets the stage finish, and then leaves a beat to take in the result.
        was_revealing = self._was_revealing
        self._was_revealing = self._is_revealing()
        if self._pace.beat and (was_revealing or self._was_revealing):
            self._beat.start(self._pace.beat)
        while self._after_beat and not self._beat.isActive():
            self._after_beat.pop(0)()

    def _play_for_bot(self, seat: int, step: int, move: str) -> None:
        del self._thinking[seat]
        try:
            self.session.submit(seat, step, move)
        except BadInput as error:
            log.error("A bot's move was refused: %s", error)
            self._fail(str(error))
            return
        self.save()
        # A sealed move changes nothing on the table, where a person may be preparing their own.
        if self.session.step != step:
            self._advance()
