"""Home. It is painted from a few small files of the player's, and opens no game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, QSizeF, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMenu

from quantumarcade.engine.cast import CAST, character_of
from quantumarcade.engine.game import Game
from quantumarcade.storage.history import Finished
from quantumarcade.storage.players import Player
from quantumarcade.text import phrase, tr
from quantumarcade.ui.home.cabinet import Cabinet
from quantumarcade.ui.home.card import MARGIN
from quantumarcade.ui.home.code_box import CodeBox
from quantumarcade.ui.home.hero import Hero, Invitation, draw_play_mark
from quantumarcade.ui.home.notices import DailyTicket, LearnCard, Pinned, PinnedNote
from quantumarcade.ui.running.belongings import Belongings
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.kit.art import draw_glow
from quantumarcade.widgets.kit.part import Layer, Scaled, area_of, put
from quantumarcade.widgets.paint import Painter, grown
from quantumarcade.widgets.wording import when_due

_VERDICTS = {"won": phrase("Won"), "lost": phrase("Lost"), "drawn": phrase("Drawn"), "played": phrase("Played")}
_AGAINST = {
    "won": phrase("Beat {bot}"),
    "lost": phrase("Lost to {bot}"),
    "drawn": phrase("Drew with {bot}"),
    "played": phrase("Played {bot}"),
}
# By the bot's rung.
_WAITING = (
    phrase("There you are! Is it my go?"),
    phrase("Back for more? Your move!"),
    phrase("One does not keep a duchess waiting."),
    phrase("I have not blinked."),
)
_CHALLENGES = (
    phrase("Play with me! I know some rules."),
    phrase("Pip was the easy one. Try me!"),
    phrase("You may now challenge me."),
    phrase("I have been watching you."),
)


def _outcome(entry: Finished) -> str:
    bot = character_of(entry.rival)
    return tr(_AGAINST[entry.verdict], bot=tr(bot.name)) if bot else tr(_VERDICTS[entry.verdict])


@dataclass(frozen=True)
class Visit:
    """What a booth puts on Home."""

    begin_route: Callable[[], object]
    score: Pinned
    show_board: Callable[[], object]


class Home(Scaled):
    canvas = QSizeF(1366, 720)
    game_chosen = Signal(str)
    review_wanted = Signal(object)  # a Finished
    learn_wanted = Signal()
    class_wanted = Signal()

    def __init__(self, games: Mapping[str, Game]) -> None:
        super().__init__()
        self._games = games
        self._recent: list[Finished] = []
        self._follow_note: Callable[[], object] = self.learn_wanted.emit
        self._backdrop = Layer(self, self._paint_backdrop, "background")
        self.hero = Hero(self)
        self.daily = DailyTicket(self)
        self.learn = LearnCard(self)
        self.note = PinnedNote(self)
        self.code_box = CodeBox(self)
        self.cards = {name: Cabinet(game, place, self) for place, (name, game) in enumerate(games.items())}
        for name, card in self.cards.items():
            card.clicked.connect(partial(self._choose, name))
        self.learn.clicked.connect(self.learn_wanted)
        self.note.clicked.connect(lambda: self._follow_note())
        self.hero.recent.clicked.connect(self._offer_recent)

    def show_player(self, who: Player, player: Belongings, visit: Visit | None) -> None:
        history = player.history.now
        self._recent = [each for each in history.recent if each.game in self._games]
        self.hero.recent.setVisible(bool(self._recent))
        for name, card in self.cards.items():
            card.show_standing(player.records.of(card.game, card.game.headline), name in history.unfinished)
        self.daily.show_days(player.puzzles, date.today())
        self.learn.show_progress(player.progress)
        self._invite(who, player, visit)
        self._pin_note(player, visit)

    def _choose(self, name: str) -> None:
        self.game_chosen.emit(name)

    def _invite(self, who: Player, player: Belongings, visit: Visit | None) -> None:
        unfinished = [each for each in player.history.now.unfinished.items() if each[0] in self._games]
        is_new = not (unfinished or self._recent or self.learn.solved)
        if who.name:
            greeting = (tr("Welcome,") if is_new else tr("Welcome back,"), who.shown_name, who.face)
        else:
            greeting = (
                tr("Play with qubits. Bend the odds."),
                tr("Welcome!") if is_new else tr("Hello again!"),
                who.face,
            )
        games = list(self._games.values())
        if is_new or (visit and not (unfinished or player.history.now.won)):
            title = tr("Win in three minutes") if visit else tr("New to qubits?")
            said = Invitation(
                *greeting, title, tr("The first lesson takes ten seconds."), games[0], None, tr("No physics needed!")
            )
            go = visit.begin_route if visit else self.learn_wanted.emit
            self.hero.invite(said, Action("go", tr("Start here"), go, primary=True, emblem=draw_play_mark))
            return
        if unfinished:
            name, level = unfinished[-1]
            bot = character_of(level)
            words = tr(_WAITING[bot.rung - 1]) if bot else tr("Your game is just as you left it.")
        else:
            name = self._recent[0].game if self._recent else games[0].id
            bot = None if self._games[name].headline.rising else self.cards[name].record.next_rival
            words = tr(_CHALLENGES[bot.rung - 1]) if bot else tr("Try your gates at the table!")
        game = self._games[name]
        detail = tr(game.idea)
        if bot:
            detail = tr("Against {bot} · rung {rung} of {rungs}", bot=tr(bot.name), rung=bot.rung, rungs=len(CAST))
        label = tr("Continue") if unfinished else tr("Play")
        action = Action("go", label, partial(self._choose, name), primary=True, emblem=draw_play_mark)
        self.hero.invite(Invitation(*greeting, tr(game.tab), detail, game, bot, words), action)

    def _pin_note(self, player: Belongings, visit: Visit | None) -> None:
        if visit:
            self.note.pin(visit.score)
            self._follow_note = visit.show_board
        elif task := player.homework.most_urgent:
            due = task.assignment.due
            is_complete = task.is_complete(player.work)
            tag = tr("Ready to hand in") if is_complete else when_due(due)
            is_urgent = due is not None and (due - date.today()).days <= 1
            self.note.pin(Pinned(tr("From your teacher"), task.assignment.shown_title, tag, is_urgent))
            self._follow_note = self.class_wanted.emit
        elif self._recent:
            last = self._recent[0]
            sender = tr("Last game: {game}", game=tr(self._games[last.game].tab))
            self.note.pin(Pinned(sender, _outcome(last), tr("Skill or luck?"), rival=character_of(last.rival)))
            self._follow_note = partial(self.review_wanted.emit, last)
        else:
            self.note.pin(Pinned(tr("How it all works"), tr("Drag a gate. Measure!"), tr("Try it")))
            self._follow_note = self.learn_wanted.emit

    def _offer_recent(self) -> None:
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        for entry in self._recent:
            line = f"{tr(self._games[entry.game].tab)} · {_outcome(entry)}\t{entry.day.isoformat()}"
            menu.addAction(line, partial(self.review_wanted.emit, entry))
        menu.popup(self.hero.recent.mapToGlobal(QPoint(0, self.hero.recent.height())))

    def minimumSizeHint(self) -> QSize:
        return QSize(640, 360)

    def resizeEvent(self, event: QResizeEvent) -> None:
        corner = area_of(self).center() - QPointF(self.canvas.width(), self.canvas.height()) / 2
        places = {
            self.hero: QRectF(24, 18, 784, 308),
            self.daily: QRectF(826, 18, 516, 118),
            self.learn: QRectF(826, 150, 250, 114),
            self.note: QRectF(1094, 150, 248, 114),
            self.code_box: QRectF(826, 278, 516, 48),
        }
        pitch = 1338 / len(self.cards)
        for place, card in enumerate(self.cards.values()):
            places[card] = QRectF(22 + pitch * place, 348, pitch - 16, 354)
        for widget, rect in places.items():
            put(widget, grown(rect, MARGIN).translated(corner))

    def _paint_backdrop(self, painter: Painter) -> None:
        area = area_of(self)
        horizon = area.center().y() + 292
        painter.box(area, 0, "table_edge>table")
        draw_glow(painter, area.center(), 420, "accent", 30)
        for number in range(70):
            star = QPointF(area.width() * (number * 0.618 % 1), horizon * (number * number * 0.377 % 1))
            painter.disc(star, 0.8 + number % 3 * 0.3, "text/45")
        painter.box(QRectF(0, horizon, area.width(), area.bottom() - horizon), 0, "floor")
        for number in range(-16, 17):
            far = QPointF(area.center().x() + 60 * number, horizon)
            painter.line(far, QPointF(area.center().x() + 100 * number, area.bottom()), "accent/30")
        for depth in (0, 0.14, 0.36, 0.68):
            y = horizon + depth * (area.bottom() - horizon)
            painter.line(QPointF(0, y), QPointF(area.right(), y), "accent/45")

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painter(self) as painter:
            self._backdrop.draw(painter)
