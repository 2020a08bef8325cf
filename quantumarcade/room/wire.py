"""Every message between a host and its seats. Each is one JSON object, whose `type` names it."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from quantumarcade import __version__
from quantumarcade.classroom.assignment import Assignment
from quantumarcade.classroom.work import Effort

# Scenes hold the games' own values, so two releases can't be trusted to understand each other.
VERSION = f"1/{__version__}"
LARGEST_FROM_A_SEAT = 8_000  # bytes
LARGEST_FROM_THE_TEACHER = 400_000
LARGEST_FROM_THE_HOST = 16_000_000
MOST_ROUNDS = 20
LONGEST_CLOCK = 3600

Device = Literal["app", "browser", "teacher"]
Number = Annotated[int, Meta(ge=0, le=10**9)]
Gates = Annotated[tuple[Annotated[str, Meta(max_length=60)], ...], Meta(max_length=60)]


class Tagged(Struct, tag=str.lower):
    pass


# From a seat


class Join(Tagged):
    version: str
    name: str
    token: Annotated[str, Meta(pattern=r"\A[0-9a-f]{32,64}\Z")]
    device: Device = "app"
    language: Annotated[str, Meta(max_length=35)] = "en"
    face: Number | None = None


class Move(Tagged):
    table: Number
    step: Number
    move: Annotated[str, Meta(max_length=2000)]


class Resign(Tagged):
    table: Number


class Draft(Tagged):
    """What is on a seat's wires. A browser gets a `Desk` in reply."""

    task: Number
    gates: Gates
    case: Number = 0  # that the wires follow
    action: Literal["", "run", "accuse"] = ""  # a browser's; the accused is `case`


class Attempt(Tagged):
    """An app runs a lesson itself. The host judges its answer again."""

    task: Number
    effort: Effort


class Vote(Tagged):
    task: Number
    choice: Number


# From the teacher


class Plan(Struct, frozen=True):
    kind: Literal["match", "race", "swiss"]
    game: str
    preset: str = ""  # none is the game's defaults
    rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] = 1
    clock: Annotated[int, Meta(ge=0, le=LONGEST_CLOCK)] = 0  # seconds for each move; 0 is no clock
    pause: Annotated[int, Meta(ge=0, le=600)] = 0  # seconds between rounds


class Rename(Tagged):
    member: Number
    name: str


class Remove(Tagged):
    member: Number


class SetLock(Tagged):
    is_locked: bool


class SendLesson(Tagged):
    assignment: Assignment  # of one lesson
    is_poll: bool = False  # everybody votes on its prediction


class ShowVotes(Tagged):
    task: Number


class Reveal(Tagged):
    """The teacher's window has run the measurement, since only it may pay for one."""

    task: Number
    counts: dict[int, Number]
    backend: str


class Begin(Tagged):
    plan: Plan


class Stop(Tagged):
    pass


class Watch(Tagged):
    table: Number | None


FromSeat = Move | Resign | Draft | Attempt | Vote
FromTeacher = Rename | Remove | SetLock | SendLesson | ShowVotes | Reveal | Begin | Stop | Watch
ToHost = Join | FromSeat | FromTeacher


# From the host


class Hello(Tagged):
    version: str
    room: str


class Refused(Tagged):
    reason: str
    is_final: bool = False  # the line is closed, and trying again won't help
    table: int | None = None  # of a refused move


class Accepted(Tagged):
    """The move is in the host's journal."""

    table: int
    step: int


class Step(Tagged):
    """A scene, as this seat or the public may know it. Its history comes apart: only the events from `first` on."""

    table: int
    game: str
    first: int
    events: Any
    scene: Any
    seconds: float | None = None  # left on the clock


class Record(Tagged):
    """A seat's own game, once its round is over."""

    table: int
    text: str


class Desk(Tagged):
    """All that a browser draws of a lesson."""

    task: int
    picture: dict[str, Any]


class Row(Struct, frozen=True):
    name: str
    points: float
    place: int
    tie_break: float = 0  # the rivals' points, or a race's score
    face: int = 0


class Standings(Struct, frozen=True):
    plan: Plan
    round: int
    rows: tuple[Row, ...]
    games: int  # that have ended
    playing: int  # tables
    is_over: bool


class Poll(Struct, frozen=True):
    case: str  # the name of the one that is measured, if the lesson has several
    question: str
    choices: tuple[str, ...]
    circuit: dict[str, Any]
    voted: int
    reads: str = ""  # the wires' names, in the order of the bits
    votes: tuple[int, ...] | None = None  # once they are shown
    counts: tuple[tuple[str, int], ...] | None = None  # once measured; then also the rest
    backend: str = ""
    answer: int | None = None
    replies: tuple[str, ...] = ()


class View(Tagged):
    """How the room stands, for one seat."""

    name: str
    members: int
    task: int
    lesson: Assignment | None = None  # for an app
    has_lesson: bool = False
    solved: int = 0
    poll: Poll | None = None
    vote: int | None = None
    standings: Standings | None = None
    own_row: Row | None = None
    table: int | None = None  # that the seat has in this round


class Presence(Struct, frozen=True):
    member: int
    name: str
    device: Device
    is_online: bool
    is_done: bool  # has solved it, or voted


class Console(Tagged):
    """How the room stands, for the teacher."""

    members: tuple[Presence, ...]
    is_locked: bool
    task: int
    lesson: Assignment | None = None
    mistakes: tuple[tuple[tuple[str, ...], int], ...] = ()
    poll: Poll | None = None
    standings: Standings | None = None
    tables: tuple[tuple[int, tuple[str, ...]], ...] = ()  # still in play, with their names


FromHost = Hello | Refused | Accepted | Step | Record | Desk | View | Console

to_host = msgspec.json.Decoder(ToHost)
from_host = msgspec.json.Decoder(FromHost)


def as_text(message: Tagged) -> str:
    return msgspec.json.encode(message).decode()
