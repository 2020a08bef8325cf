"""When a game's ending takes the stage, what it says, and whom it offers to play next."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, QPointF, QTimer, Signal
from PySide6.QtWidgets import QStackedLayout

from quantumarcade.engine.cast import CAST, Character, character_of
from quantumarcade.engine.events import Ending
from quantumarcade.engine.match import Match
from quantumarcade.engine.seeds import Seeds
from quantumarcade.engine.sides import Side, sides_of
from quantumarcade.sound import Sound, play
from quantumarcade.text import tr
from quantumarcade.ui.play.new_games import match_against, match_under
from quantumarcade.ui.play.partings import AS_THE_HOUSE, AT_THE_TOP, PARTINGS
from quantumarcade.ui.play.presenter import Presenter
from quantumarcade.ui.play.scorekeeper import Scorekeeper
from quantumarcade.ui.running.pace import Pace
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.kit.ending import EndingScreen
from quantumarcade.widgets.kit.faces import draw_character
from quantumarcade.widgets.kit.ladder import Ladder
from quantumarcade.widgets.kit.podium import Outcome
from quantumarcade.widgets.kit.stakes import Stakes, draw_chip
from quantumarcade.widgets.paint import Painter, text_width
from quantumarcade.widgets.speech import announce
from quantumarcade.widgets.table.game_view import GameView

_WIDEST_LABEL = 100  # of three on the view's own buttons


class Standing:
    """Where a finished match leaves its people on the ladder."""

    def __init__(self, match: Match, faces: Sequence[Side] = ()) -> None:
        """`faces` are the sides as the table shows them, where the house may have a character."""
        assert isinstance(match.awaiting, Ending)
        self._match = match
        self.winners = match.awaiting.winners
        bots = filter(None, map(character_of, match.seats))
        self._cast = {seat: side.character for seat, side in enumerate(faces or sides_of(match)) if side.character}
        people = set(match.people)
        self.is_victory = bool(self.winners) and people.issuperset(self.winners)
        self.is_defeat = bool(self.winners and people) and people.isdisjoint(self.winners)
        preset = match.game.preset_of(match.options)
        is_on_the_ladder = bool(people) and not (preset and preset.rising)
        self.rival = max(bots, key=lambda bot: bot.rung, default=None) if is_on_the_ladder else None

    @property
    def next_rival(self) -> Character | None:
        if self.rival and self.is_victory and self.rival != CAST[-1]:
            return CAST[self.rival.rung]
        return None

    @property
    def speaker(self) -> int | None:
        """The bot that won, or else the strongest."""
        return max(self._cast, key=lambda seat: (seat in self.winners, self._cast[seat].rung), default=None)

    @property
    def parting(self) -> str:
        """The same each time that this game is opened."""
        if self.speaker is None:
            return ""
        bot = self._cast[self.speaker]
        is_house = self.speaker >= len(self._match.seats)
        partings = AS_THE_HOUSE[bot] if is_house else PARTINGS[bot]
        if self.is_victory and bot == CAST[-1] and not is_house:
            lines: tuple[str, ...] = AT_THE_TOP
        elif self.winners and self.speaker not in self.winners:
            lines = partings.lost
        else:
            lines = partings.won if len(self.winners) == 1 else partings.drew
        return tr(lines[len(self._match.log) % len(lines)])

    @property
    def sound(self) -> Sound:
        if not self.winners:
            return Sound.DRAW
        return Sound.LOSE if self.is_defeat else Sound.WIN


def _draw_emblem(bot: Character, painter: Painter, centre: QPointF, radius: float) -> None:
    centre -= QPointF(8, 0)  # the disc is larger than its room
    painter.disc(centre, radius * 1.35, "card_ink")
    draw_character(painter, centre + QPointF(0, 2), radius * 1.65, bot)


class Endings(QObject):
    """Its screen is one of the tab's pages, so the table is out of the keyboard's reach meanwhile."""

    came = Signal()
    dismissed = Signal()
    match_wanted = Signal(object)  # a new Match
    rematch_wanted = Signal()
    review_wanted = Signal()
    replay_wanted = Signal()

    def __init__(
        self,
        view: GameView[Any],
        presenter: Presenter,
        scorekeeper: Scorekeeper,
        pages: QStackedLayout,
        pace: Pace,
        fresh_seeds: Callable[[], Seeds],
    ) -> None:
        super().__init__(view)
        self.screen: EndingScreen | None = None  # until it is first needed
        self.pause = QTimer(self, singleShot=True)
        self._view = view
        self._presenter = presenter
        self._scorekeeper = scorekeeper
        self._pages = pages
        self._pace = pace
        self._fresh_seeds = fresh_seeds
        self._shown: object = None
        self._prepared: object = None
        self._rehearsal = QTimer(self, singleShot=True)
        self._rehearsal.timeout.connect(self._rehearse)
        self.pause.timeout.connect(self._show)
        view.settled.connect(self._follow_view)
        view.told.connect(self._make_way)
        view.installEventFilter(self)

    @property
    def is_up(self) -> bool:
        return self.screen is not None and self._pages.currentWidget() is self.screen

    @property
    def is_due(self) -> bool:
        """The stage has shown the result, and the screen has yet to come."""
        scene = self._view.scene
        is_over = scene.ending is not None and isinstance(self._presenter.match.awaiting, Ending)
        return is_over and not (scene.replaying or self._view.reveal.keeps_secret) and self._shown != self._moment

    @property
    def _moment(self) -> object:
        """A step only grows, so an ending that follows an undo is a new one."""
        return self._presenter.session, self._presenter.session.step

    def table_actions(self) -> list[Action]:
        """For the view's own buttons. They wait for the screen, so that a late click can't sweep an ending away."""
        if not isinstance(self._presenter.match.awaiting, Ending):
            return []
        standing = Standing(self._presenter.match)
        first = self._onward(standing) or self._rematch()
        if standing.next_rival and text_width(first.label, 14, bold=True) > _WIDEST_LABEL:
            first = replace(first, label=tr("Next bot"), tip=first.label)
        actions = [
            replace(first, primary=True),
            self._review(),
            Action("replay", tr("Replay"), self.replay_wanted.emit),
        ]
        return [replace(each, enabled=self._shown == self._moment) for each in actions]

    def _onward(self, standing: Standing) -> Action | None:
        """To the next bot, or the next stake."""
        if bot := standing.next_rival:
            return Action("next", tr("Next: {name}", name=tr(bot.name)), partial(self._challenge, bot))
        if standing.is_victory and (stake := self._scorekeeper.next_stake):
            return Action("next", tr(self._scorekeeper.climb.onward, number=stake), partial(self._play_for, stake))
        return None

    def _rematch(self) -> Action:
        label = tr("Rematch") if len(self._presenter.match.seats) > 1 else tr("Play again")
        if self._scorekeeper.stake:
            label = tr(self._scorekeeper.climb.again)
        return Action("rematch", label, self.rematch_wanted.emit)

    def _review(self) -> Action:
        return Action("review", tr("Review"), self.review_wanted.emit, tip=tr("What was skill, and what was luck?"))

    def _screen_actions(self, standing: Standing) -> list[Action]:
        actions = [self._rematch(), self._review(), Action("board", tr("See the board"), self.dismissed.emit)]
        if onward := self._onward(standing):
            actions.insert(0, onward)
        elif standing.rival:
            actions[0] = replace(actions[0], label=tr("Play {name} again", name=tr(standing.rival.name)))
        emblem = None
        if bot := standing.next_rival or standing.rival:
            emblem = partial(_draw_emblem, bot)
        elif stake := self._scorekeeper.stake:
            emblem = partial(draw_chip, stake + 1 if onward else stake)
        actions[0] = replace(actions[0], primary=True, emblem=emblem)
        return actions

    def _habit(self, bot: Character) -> str:
        habit = self._view.narrator.habit(bot, self._view.scene.seen)
        return habit or tr("Rung {rung} of {rungs}", rung=bot.rung, rungs=len(CAST))

    def _next_stakes_rule(self, standing: Standing) -> str:
        preset = self._scorekeeper.preset
        stake = self._scorekeeper.next_stake
        if not (standing.is_victory and preset and stake and stake in preset.stake_rules):
            return ""
        return tr(preset.climb.news, rule=tr(preset.stake_rules[stake]))

    def _challenge(self, bot: Character) -> None:
        self.match_wanted.emit(match_against(bot, self._presenter.match, self._fresh_seeds()))

    def _play_for(self, stake: int) -> None:
        old = self._presenter.match
        preset = self._scorekeeper.preset
        assert preset
        self.match_wanted.emit(match_under({**old.options, preset.rising: stake}, old, self._fresh_seeds()))

    def _follow_view(self) -> None:
        if self.is_up and self._shown != self._moment:  # an undo has taken the ending back
            self.dismissed.emit()
        if self.is_due:
            self.pause.start(self._pace.last_look if self._view.scene.just_happened else 0)
            if self.pause.interval():
                self._rehearsal.start(self.pause.interval() // 3)

    def _make_way(self) -> None:
        """A note on the table, such as why an undo was refused, has to be seen."""
        if self.screen and self.screen.isVisible():
            self.dismissed.emit()

    def _rehearse(self) -> None:
        """Fills the screen, and later paints it, during the pause: all at once they would stall the window."""
        if not (self.is_due and self._view.isVisible()):
            return
        if self.screen and self._prepared == self._moment:
            self.screen.setGeometry(self._view.geometry())
            self.screen.grab()
        else:
            self._prepare()
            self._rehearsal.start()

    def _show(self) -> None:
        if not (self.is_due and self._view.isVisible()):
            return
        if self._prepared != self._moment:
            self._prepare()
        assert self.screen
        self._shown = self._moment
        self._prepared = None
        self._pages.setCurrentWidget(self.screen)
        self.screen.setFocus()
        self.came.emit()
        self._herald(self.screen, Standing(self._presenter.match, self._view.faces()))

    def _prepare(self) -> None:
        scene = self._view.scene
        assert scene.ending
        self._prepared = self._moment
        match = self._presenter.match
        faces = self._view.faces()
        standing = Standing(match, faces)
        narrator = self._view.narrator
        outcome = Outcome(
            narrator.verdict(scene.ending, scene.sides),
            narrator.why(scene.ending, scene.sides),
            faces,
            standing.winners,
            standing.is_defeat,
            standing.speaker,
            standing.parting,
            self._scorekeeper.score(),
        )
        screen = self.screen or self._make_screen()
        habits = {bot: self._habit(bot) for bot in CAST}
        offered = standing.next_rival or standing.rival
        habit = habits[offered] if offered else self._next_stakes_rule(standing)
        screen.show_outcome(outcome, self._screen_actions(standing), habit, self._climb(screen, standing, habits))
        self._take_picture()

    def _climb(self, screen: EndingScreen, standing: Standing, habits: dict[Character, str]) -> Ladder | Stakes | None:
        """Fills the row that this game has to climb, if it has one."""
        match = self._presenter.match
        keeper = self._scorekeeper
        if keeper.stake:
            screen.stakes.show_stakes(keeper.stakes, keeper.stake, keeper.now.cleared, keeper.climb)
            return screen.stakes
        if len(match.seats) == 1:
            return None
        just_beaten = match.seats if standing.is_victory else ()  # also in a game that sets no record
        screen.ladder.show_rungs(standing.rival, {*keeper.now.beaten, *just_beaten}, habits)
        return screen.ladder

    def _herald(self, screen: EndingScreen, standing: Standing) -> None:
        """The view has announced the verdict. A game that is only reopened gets no fanfare."""
        scene = self._view.scene
        outcome = screen.podium.outcome
        news = [outcome.score.spoken] if outcome.score else []
        if outcome.speaker is not None:
            news.append(tr("{name} says: {words}", name=outcome.sides[outcome.speaker].name, words=outcome.parting))
        if news:
            announce(screen, " ".join(news))
        if scene.just_happened:
            play(standing.sound)
            if standing.winners:
                screen.celebrate()
            if self._pace.deaf:
                screen.deaf.start(self._pace.deaf)

    def _make_screen(self) -> EndingScreen:
        screen = EndingScreen()
        self.screen = screen
        screen.dismissed.connect(self.dismissed)
        screen.ladder.chosen.connect(self._challenge)
        screen.stakes.chosen.connect(self._play_for)
        screen.installEventFilter(self)
        self._pages.addWidget(screen)
        return screen

    def _take_picture(self) -> None:
        assert self.screen
        self.screen.podium.show_evidence(self._view.picture())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is self._view and event.type() == QEvent.Type.Show:
            self._follow_view()  # the game may have ended in a tab that was not open
        elif watched is self.screen and event.type() == QEvent.Type.StyleChange and self.is_up:
            QTimer.singleShot(0, self, self._take_picture)  # in the new theme
        return False
