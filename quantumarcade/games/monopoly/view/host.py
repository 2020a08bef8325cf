"""What the table shows of one scene. The classic rules and landlords each have a host that works it out."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

from quantumarcade.engine.cast import Mood, Remark
from quantumarcade.engine.scene import Scene
from quantumarcade.games.monopoly.narrator import NARRATOR
from quantumarcade.games.monopoly.view.board import Landing, Standing
from quantumarcade.games.monopoly.view.gateway import Gateway
from quantumarcade.games.monopoly.view.ghosts import Journey
from quantumarcade.games.monopoly.view.readouts import Count
from quantumarcade.games.monopoly.view.seats import Account, Column
from quantumarcade.quantum.circuit import Ops
from quantumarcade.quantum.gates import Vector
from quantumarcade.quantum.measurement import Shots
from quantumarcade.widgets.bench.draft import Edit
from quantumarcade.widgets.bench.setup import Setup
from quantumarcade.widgets.charts.chart import Chart
from quantumarcade.widgets.table.note import Note

Journeys = Mapping[int, Journey]  # by seat
GATE_MS = 800


class Host(ABC):
    """`ops` is always the draft, as it is shown."""

    scene: Scene[Any]
    me: int  # whose card is on the right
    rivals: list[int]  # and whose are on the left
    featured: int  # whose gates are heard as the ghosts fly
    counts: tuple[int, ...]  # of each kind of card in the palette
    has_all_wires: bool
    action: str  # the label of the button that makes the move

    # Once a step

    @abstractmethod
    def standing(self) -> Standing: ...

    @abstractmethod
    def landings(self) -> list[Landing]:
        """Of the measurement that led here, if one did."""

    @abstractmethod
    def account(self, seat: int, may_speak: bool) -> Account: ...

    @abstractmethod
    def count(self) -> Count: ...

    @abstractmethod
    def setup(self, locked: str) -> Setup: ...

    @abstractmethod
    def news(self) -> tuple[Journeys, int] | None:
        """How the ghosts act out the step that led here, and in how many milliseconds."""

    def circuit_for_lab(self, setup: Setup, ops: Ops) -> tuple[Setup, Ops]:
        return setup, ops

    # After every change of the draft

    @abstractmethod
    def journeys(self, ops: Ops) -> Journeys: ...

    @abstractmethod
    def acted_out(self, edit: Edit) -> tuple[Journeys, int] | None:
        """Like `news`, for a card that has just been placed."""

    def what_if(self, ops: Ops, wires: tuple[int, ...]) -> tuple[Journeys, Note] | None:
        """While the pointer is on these wires."""
        return None

    @abstractmethod
    def dials(self, ops: Ops) -> tuple[list[Vector], list[str]]:
        """With a caption for each."""

    def gateway(self, ops: Ops, acting: int | None) -> Gateway | None:
        """`acting` is a step of the featured journey."""
        return None

    def column(self, seat: int, ops: Ops) -> Column:
        return Column()

    def wires_in_words(self, ops: Ops) -> str:
        """For a screen reader, if the bench's own words won't do."""
        return ""

    @abstractmethod
    def status(self, ops: Ops, turn: str) -> tuple[str, str]:
        """The headline and the prompt. `turn` says whose it is."""

    @abstractmethod
    def note(self, ops: Ops, edit: Edit | None, is_flying: bool) -> Note: ...

    @abstractmethod
    def square_note(self, square: int) -> tuple[Note, tuple[int, ...]]:
        """For a square that is pointed at, with the wires to light."""

    @abstractmethod
    def odds_chart(self, ops: Ops, before: Ops | None, caption: str) -> Chart: ...

    @abstractmethod
    def shots_chart(self, shots: Shots) -> Chart: ...

    @abstractmethod
    def fortunes_chart(self) -> Chart: ...

    # Moves

    @abstractmethod
    def move_from(self, ops: Ops) -> str:
        """Raises IllegalMove if the draft is no move yet."""

    @abstractmethod
    def gates_of(self, move: Any) -> Ops: ...

    def habit_and_remark(self, seat: int, may_speak: bool) -> tuple[str, Remark]:
        """A bot opens the game by telling its habit."""
        scene = self.scene
        character = scene.sides[seat].character
        habit = NARRATOR.habit(character, scene.seen) if character else ""
        if not may_speak:
            return habit, Remark("", Mood.THINKING if character else Mood.CALM)
        return habit, NARRATOR.remark(scene, seat) or Remark("" if scene.history else habit, Mood.CALM)
