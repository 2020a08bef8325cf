"""What the table shows of one scene. The classic rules and bluff each have a host that works it out."""

from abc import ABC, abstractmethod
from typing import Any

from quantumarcade.engine.cast import Mood, Remark
from quantumarcade.engine.scene import Scene
from quantumarcade.games.teleport.classic import Hop
from quantumarcade.games.teleport.narrator import NARRATOR
from quantumarcade.games.teleport.view.chamber import Act, Pods
from quantumarcade.games.teleport.view.line import Line
from quantumarcade.games.teleport.view.notepad import Route
from quantumarcade.games.teleport.view.signs import Progress, Sign
from quantumarcade.games.teleport.view.stands import Player
from quantumarcade.quantum.circuit import Ops
from quantumarcade.quantum.gates import Vector
from quantumarcade.quantum.measurement import Shots
from quantumarcade.widgets.bench.draft import Edit
from quantumarcade.widgets.bench.setup import Setup
from quantumarcade.widgets.charts.chart import Chart
from quantumarcade.widgets.table.note import Note


class Host(ABC):
    """`cards` is always the draft, as it is shown. While `is_revealing`, only the pods may tell a result."""

    gates_inside: int  # of the teleport box

    def __init__(self, scene: Scene[Any], is_revealing: bool) -> None:
        self.scene = scene
        self.is_revealing = is_revealing
        self.is_over = scene.ending is not None and not is_revealing
        self.left = next((seat for seat, side in enumerate(scene.sides) if side.is_you), 0)

    # Once a step

    @abstractmethod
    def act(self) -> Act | None:
        """How the pods act out the step that led here."""

    @abstractmethod
    def progress(self) -> Progress: ...

    @abstractmethod
    def player(self, seat: int) -> Player: ...

    @abstractmethod
    def line(self) -> Line: ...

    @abstractmethod
    def setup(self, locked: str) -> Setup: ...

    @abstractmethod
    def whole_circuit(self) -> Ops:
        """For the Lab, once the game is over. Raises BadInput if a gate is still hidden."""

    def habit(self, seat: int) -> str:
        character = self.scene.sides[seat].character
        return NARRATOR.habit(character, self.scene.seen) if character else ""

    def remark(self, seat: int) -> Remark:
        """A bot with nothing to say of this step tells its habit."""
        if self.is_revealing:
            return Remark("", Mood.THINKING if self.habit(seat) else Mood.CALM)
        return NARRATOR.remark(self.scene, seat) or Remark(self.habit(seat), Mood.CALM)

    # After every change of the draft

    @abstractmethod
    def pods(self, cards: str) -> Pods: ...

    @abstractmethod
    def signs(self, cards: str) -> list[Sign]: ...

    @abstractmethod
    def page(self, cards: str) -> Route | tuple[Hop, ...]: ...

    @abstractmethod
    def dial(self, cards: str) -> Vector | None: ...

    @abstractmethod
    def status(self) -> tuple[str, str]:
        """The headline and the prompt."""

    @abstractmethod
    def note(self, cards: str, edit: Edit | None) -> Note: ...

    @abstractmethod
    def chart(self, cards: str, shots: Shots | None) -> Chart: ...


def letters(ops: Ops) -> str:
    return "".join(op.gate for op in ops)
