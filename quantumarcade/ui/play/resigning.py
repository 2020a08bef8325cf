"""The flag in a game's side panel, and the question that it asks."""

from collections.abc import Callable

from PySide6.QtWidgets import QPushButton

from quantumarcade.text import tr
from quantumarcade.ui.play.presenter import Phase, Presenter
from quantumarcade.widgets.controls import Action
from quantumarcade.widgets.table.game_view import Takeover
from quantumarcade.widgets.table.note import Note


class Resigning:
    def __init__(self, presenter: Presenter, flag: QPushButton, redraw: Callable[[], None]) -> None:
        self._presenter = presenter
        self._flag = flag
        self._redraw = redraw
        self._asked: int | None = None  # the seat that is being asked whether it means it

    def ask(self) -> bool:
        """False if nobody can resign now."""
        self._asked = self._presenter.may_resign
        self._redraw()
        return self._asked is not None

    def drop_question(self) -> None:
        self._asked = None

    def question(self) -> Takeover | None:
        """It stands while bots move, but never passes to another seat."""
        if self._asked != self._presenter.may_resign:
            self._asked = None
        if self._asked is None:
            return None
        side = self._presenter.session.sides[self._asked]
        if side.is_you:
            text = tr("You would lose this game, and that can't be undone.")
        else:
            text = tr("{name} would lose this game, and that can't be undone.", name=side.name)
        resign = Action("resign", tr("Resign"), self._resign)
        play_on = Action("play_on", tr("Play on"), self._play_on, primary=True)
        return Takeover((resign, play_on), (), Note(tr("Resign?"), text, is_problem=True))

    def show_flag(self, is_replaying: bool) -> None:
        is_playing = bool(self._presenter.match.people) and self._presenter.phase is not Phase.OVER
        self._flag.setVisible(is_playing and not is_replaying)
        self._flag.setEnabled(self._presenter.may_resign is not None)

    def _resign(self) -> None:
        self._asked = None
        self._presenter.resign()

    def _play_on(self) -> None:
        self._asked = None
        self._redraw()
