"""One game's tab: connects its view to its match, and adds what all games share."""

from dataclasses import replace
from importlib import import_module
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedLayout, QVBoxLayout

from quantumarcade.engine.game import Game
from quantumarcade.engine.match import Match
from quantumarcade.errors import BadInput
from quantumarcade.jobs.fresh_seeds import FreshSeeds
from quantumarcade.quantum.backends import AER, Backend
from quantumarcade.quantum.measurement import Measure, Shots
from quantumarcade.storage.settings import SettingsStore
from quantumarcade.text import tr
from quantumarcade.ui.play.code_strip import CodeStrip
from quantumarcade.ui.play.curtain import Curtain
from quantumarcade.ui.play.endings import Endings
from quantumarcade.ui.play.hints import Hints
from quantumarcade.ui.play.new_games import match_under
from quantumarcade.ui.play.presenter import Phase, Presenter
from quantumarcade.ui.play.replay_bar import ReplayBar
from quantumarcade.ui.play.resigning import Resigning
from quantumarcade.ui.play.reviewer import Reviewer
from quantumarcade.ui.play.scorekeeper import Scorekeeper
from quantumarcade.ui.play.takeovers import takeover_for
from quantumarcade.ui.play.workshop_host import WorkshopHost
from quantumarcade.ui.running.belongings import Belongings
from quantumarcade.ui.running.dispatcher import Dispatcher
from quantumarcade.ui.running.runner import JobRunner
from quantumarcade.widgets.bench.sheets import from_bench
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.help_page import HelpArea
from quantumarcade.widgets.page import Commands, Page
from quantumarcade.widgets.table.game_view import GameView, Takeover
from quantumarcade.widgets.table.note import Note


class GameTab(Page):
    chooses_backend = True
    match_replaced = Signal()
    sheet_made = Signal(object)  # for the Lab

    def __init__(
        self,
        game: Game,
        opening: Match | None,
        player: Belongings,
        settings: SettingsStore,
        dispatcher: Dispatcher,
        bots: JobRunner,
        seeds: FreshSeeds,
    ) -> None:
        """Without an `opening` match, it resumes the saved one."""
        super().__init__()
        self.game = game
        self._player = player
        self._saves = player.saves
        self._settings = settings
        self._dispatcher = dispatcher
        self._bots = bots
        self._seeds = seeds
        self.view: GameView[Any] = import_module(f"{game.package}.view.view").View()
        self.replay_bar = ReplayBar(self.view)
        self.curtain = Curtain(self.view.bench)
        title = tr("How to play {game}", game=tr(game.title))
        self.help = HelpArea(self.view.stage_area, title, game.file("help.md"), self.take_focus)
        self.workshop: WorkshopHost | None = None
        self.hints = Hints(self.view, bots)
        self.reviewer = Reviewer(self.view, bots)
        self._noise = settings.now.noise
        self.code_strip = CodeStrip()
        self._pages = QStackedLayout()
        self._lay_out()

        saves = player.saves
        first = (
            saves.load(game) or opening or Match(game, game.headline.options, game.opening_seats, seeds.for_a_match())
        )
        self.presenter = Presenter(
            first, self.view.cue, lambda: self.view.reveal.keeps_secret, saves, dispatcher, bots, self
        )
        self._resigning = Resigning(self.presenter, self.view.resign_button, self._show_phase)
        scorekeeper = Scorekeeper(player.records, self.presenter, self.view)
        self.endings = Endings(self.view, self.presenter, scorekeeper, self._pages, dispatcher.pace, seeds.for_a_match)
        self.trial = dispatcher.shot_stream(self)
        self.view.noisy = dispatcher.backend.is_noisy
        self._connect()
        self.start(opening or first)

    def _lay_out(self) -> None:
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.code_strip)
        column.addLayout(self._pages, 1)
        self._pages.addWidget(self.view)

    def _connect(self) -> None:
        view = self.view
        presenter = self.presenter
        view.move_chosen.connect(self._play)
        view.settled.connect(self._settled)
        view.trial_wanted.connect(self._start_trial)
        view.reveal.skip_wanted.connect(presenter.measuring.stream.skip)
        view.trial_dropped.connect(self._drop_trial)
        view.bench.move_undo_wanted.connect(self._undo_move)
        view.workshop_wanted.connect(self.open_workshop)
        view.preset_wanted.connect(self._switch_preset)
        view.lab_button.clicked.connect(self.open_in_lab)
        view.resign_button.clicked.connect(self.ask_to_resign)
        presenter.measuring.paid_job_left.connect(self._warn_of_bill)
        view.guide_finished.connect(self._finish_guide)
        presenter.stepped.connect(self._stepped)
        presenter.finished.connect(self._enter_result)
        presenter.phase_changed.connect(self._show_phase)
        presenter.measuring.stream.showed.connect(self._show_shots)
        self.trial.showed.connect(view.show_shots)
        self.trial.ended.connect(self._show_phase)
        self.trial.failed.connect(self._trial_failed)
        self._settings.changed.connect(self._follow_noise)
        self.endings.came.connect(self._show_phase)
        self.endings.dismissed.connect(self._show_game)
        self.endings.match_wanted.connect(self.start)
        self.endings.rematch_wanted.connect(self.rematch)
        self.endings.review_wanted.connect(self.open_review)
        self.endings.replay_wanted.connect(self.enter_replay)
        self.curtain.lift.clicked.connect(presenter.lift_curtain)
        self.replay_bar.leave.clicked.connect(self.leave_replay)
        self.reviewer.done.connect(self.leave_replay)
        self.reviewer.retry_wanted.connect(self._try_again)
        self.hints.seen.connect(presenter.note_hint)

    @property
    def match(self) -> Match:
        return self.presenter.match

    @property
    def is_replaying(self) -> bool:
        return self.replay_bar.is_active or self.reviewer.is_open

    def commands(self) -> Commands:
        return {
            "play": self.play_move,
            "undo": self.undo,
            "redo": lambda: self.view.bench.redo() if self.view.isVisible() else None,
            "replay": self._toggle_replay,
            "hint": lambda: self.hints.climb() if self.view.isVisible() else None,
            "review": self.open_review,
            "open_in_lab": self.open_in_lab,
            "resign": self.ask_to_resign,
            "help": self.toggle_help,
        }

    def open_in_lab(self) -> None:
        workshop = self.workshop.page if self.workshop and self.workshop.page.isVisible() else None
        try:
            if self.game.has_secrets and self.presenter.phase is not Phase.OVER:
                raise BadInput(tr("This circuit holds secrets. It opens in the Lab once the game is over."))
            shown = (workshop.circuit.settled.setup, workshop.circuit.settled.ops) if workshop else None
            self.sheet_made.emit(from_bench(tr(self.game.title), *(shown or self.view.circuit_for_lab())))
        except BadInput as error:
            if workshop:
                workshop.tell(str(error), is_problem=True)
            else:
                self.view.refuse(str(error))

    def start(self, match: Match) -> None:
        if match is not self.match:
            self._saves.keep_earlier(self.match)
        self._resigning.drop_question()
        self.replay_bar.end()
        self._show_game()
        self.code_strip.show_match(match)
        self.presenter.begin(match)
        self.match_replaced.emit()

    def rematch(self) -> None:
        old = self.match
        again = Match(self.game, old.options, old.seats, self._seeds.for_a_match(), old.names)
        again.allows_hints = old.allows_hints  # or a second try at homework would not count
        self.start(again)

    def _switch_preset(self, preset_id: str) -> None:
        options = self._player.records.options_for(self.game, self.game.find_preset(preset_id), self.match.options)
        self.start(match_under(options, self.match, self._seeds.for_a_match()))

    def stop(self) -> None:
        self._settings.changed.disconnect(self._follow_noise)
        self.trial.stop()
        self.presenter.stop()
        self.hints.offer(None)
        self.reviewer.close()
        if self.workshop:
            self.workshop.stop()

    def open_workshop(self) -> None:
        if self.workshop is None:
            self.workshop = WorkshopHost(self.game, self._saves, self._dispatcher, self)
            self.workshop.page.closed.connect(self._show_game)
            self._pages.addWidget(self.workshop.page)
        self._pages.setCurrentWidget(self.workshop.page)
        self.workshop.page.setFocus()

    def open_review(self) -> None:
        if self.presenter.phase is not Phase.OVER:
            self.view.refuse(tr("The review comes once the game is over."))
            return
        self._show_game()
        self.replay_bar.end()
        self.reviewer.open(self.presenter.session)
        self.take_focus()

    def _try_again(self, match: Match, note: Note) -> None:
        self._player.records.rule_out(match)
        self.start(match)
        self.view.tell(note)
        self.take_focus()

    def _show_game(self) -> None:
        if self._pages.currentWidget() is not self.view:
            self._pages.setCurrentWidget(self.view)
            self.take_focus()

    def backend_changed(self) -> None:
        backend = self._dispatcher.backend
        self.view.noisy = backend.is_noisy
        self._forget_trial()
        self.view.refresh()
        self.view.tell(Note(backend.name, backend.description))

    def _follow_noise(self) -> None:
        if self._settings.now.noise == self._noise:
            return
        self._noise = self._settings.now.noise
        if self.view.noisy:
            self._forget_trial()
        if self.workshop:
            self.workshop.page.noise_changed()

    def _forget_trial(self) -> None:
        """A measurement that decided something is history, and stays."""
        if self.view.shots and self.view.shots.trial:
            self.view.switch_chart(None)

    def say_saved(self, name: str) -> None:
        self.view.tell(Note(tr("Saved"), tr("This game is saved as {name}.", name=name)))

    def send_next_to(self, backend: Backend) -> None:
        self._dispatcher.send_next_to(self.game.id, backend)
        text = tr("This game's next measurement goes there, and only that one. {about}", about=backend.description)
        if self.workshop and self.workshop.page.isVisible():
            self.workshop.page.tell(tr("The next run goes to {backend}, and only that one.", backend=backend.name))
        else:
            self.view.tell(Note(backend.name, text))

    def undo(self) -> None:
        if self.workshop and self.workshop.page.isVisible():
            self.workshop.page.undo()
        else:
            self.view.bench.undo()

    def _undo_move(self) -> None:
        if not self.replay_bar.is_active:
            try:
                self.presenter.undo()
            except BadInput as error:
                self.view.refuse(str(error))

    def play_move(self) -> None:
        """For the shortcut, which must not sweep away an ending that the player has yet to see."""
        if self.view.bench.is_held:  # the chart may be showing a gate that the move would not have
            self.view.refuse(tr("Place the gate that you are holding first, or press Esc."))
        elif self.presenter.phase is not Phase.OVER and self.view.isVisible():
            self.view.buttons.press_primary()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.is_replaying:
            self.leave_replay()
        else:
            super().keyPressEvent(event)

    def toggle_help(self) -> None:
        self._show_game()
        self.help.toggle()

    def _play(self, move: str) -> None:
        self.view.stage_area.setCurrentIndex(0)
        self._resigning.drop_question()
        try:
            self.presenter.play(self.view.scene.step, move)
        except BadInput as error:
            self.view.refuse(str(error))

    def _finish_guide(self) -> None:
        history = self._player.history
        history.set_guided((*history.now.guided, self.game.id))

    def _enter_result(self) -> None:
        self._player.enter(self.match)

    def _stepped(self, follows: bool) -> None:
        self._player.history.follow(self.game.id, self.match, is_latest=follows)
        self.reviewer.close()
        if self.is_replaying:
            self.replay_bar.slider.setMaximum(self.presenter.shown_index)
            return
        self.trial.stop()
        self.view.bench.allow_move_undo(self.match.can_undo)
        guided = self.game.id not in self._player.history.now.guided
        self.hints.offer(None)
        self.view.present(replace(self.presenter.scene, just_happened=follows, guided=guided), self._takeover())

    def _settled(self) -> None:
        """A hint, the flag and the curtain would each tell whether the game goes on."""
        if self.is_replaying:
            return
        self.hints.offer(self.presenter.decision if self.match.allows_hints else None)
        self._resigning.show_flag(self.is_replaying)
        self._draw_curtain()

    def _takeover(self) -> Takeover:
        if question := self._resigning.question():
            return question
        if self.trial.active and self.presenter.phase is Phase.TURN:
            return Takeover(chart_actions=(Action("skip", tr("Skip"), self.trial.skip),))
        return takeover_for(self.presenter, self.endings.table_actions())

    def ask_to_resign(self) -> None:
        if self.is_replaying:
            self.leave_replay()
        self._show_game()
        if not self._resigning.ask():
            self.view.refuse(tr("Nobody can resign just now."))

    def _warn_of_bill(self) -> None:
        self._saves.folder.notify(
            tr("IonQ may have billed the job that you left. To check, open Jobs in the top bar's backend menu.")
        )

    def _draw_curtain(self) -> None:
        seat = self.presenter.mover
        if self.presenter.phase is Phase.CURTAIN and not self.is_replaying and seat is not None:
            self.curtain.draw(seat, self.view.scene.sides[seat].name)
            self.take_focus()
        elif not self.curtain.isHidden():
            self.curtain.hide()
            self.take_focus()

    def take_focus(self) -> None:
        if self.isHidden():  # a game in another tab plays on without stealing the keyboard
            return
        if (page := self._pages.currentWidget()) and page is not self.view:
            if not page.isAncestorOf(self.window().focusWidget()):
                page.setFocus()
        elif self.reviewer.is_open:
            self.reviewer.panel.setFocus()
        elif self.curtain.isHidden():
            self.view.take_focus()
        else:
            self.curtain.lift.setFocus()

    def _show_phase(self) -> None:
        if not self.is_replaying:
            if self.presenter.phase in (Phase.CANCELLED, Phase.FAILED):
                self.view.shots = self.view.scene.shots
                self.view.reveal.follow_shots(None)
            self.view.take_over(self._takeover())
            self._resigning.show_flag(self.is_replaying)

    def _show_shots(self, shots: Shots) -> None:
        if not self.is_replaying:
            self.view.show_shots(shots)

    def _start_trial(self, measure: Measure) -> None:
        backend = self._dispatcher.backend
        self.trial.start(measure, self._dispatcher.new_ticket(AER if backend.is_remote else backend), trial=True)
        self._show_phase()

    def _drop_trial(self) -> None:
        if self.trial.active:
            self.trial.stop()
            self._show_phase()

    def _trial_failed(self, message: str) -> None:
        self.view.shots = None
        self._show_phase()
        self.view.refuse(message)

    def _toggle_replay(self) -> None:
        if self.replay_bar.is_active and self.view.isVisible():
            self.leave_replay()
        else:
            self.enter_replay()

    def enter_replay(self, step: int = 1) -> None:
        if not self.presenter.shown_index:
            return
        self._show_game()
        self.reviewer.close()
        if not self.is_replaying:
            self.trial.stop()
            self.hints.offer(None)
            self.view.bench.allow_move_undo(False)
            self.replay_bar.begin(self.presenter.watched, self.presenter.shown_index)
            self._draw_curtain()
            self._resigning.drop_question()
            self._resigning.show_flag(self.is_replaying)
        self.replay_bar.slider.setValue(step)
        self.replay_bar.slider.setFocus()

    def leave_replay(self) -> None:
        draft = self.replay_bar.end()
        self._stepped(follows=False)
        if self.presenter.measuring.stream.shots:
            self.view.show_shots(self.presenter.measuring.stream.shots)
        self.view.restore_draft(draft)
        self.take_focus()
