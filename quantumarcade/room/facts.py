"""What has happened in a room. Its journal holds these, and taking them again in order gives the room back."""

from msgspec import Struct

from quantumarcade.classroom.work import Effort
from quantumarcade.room.wire import Begin, Device, Remove, Rename, Reveal, SendLesson, SetLock, ShowVotes, Stop, Tagged


class Joined(Tagged):
    name: str
    key: str  # a hash of the seat's token
    device: Device
    face: int | None = None


class Seating(Struct, frozen=True):
    members: tuple[int, ...]
    setup: int
    secret: str  # in hexadecimal


class RoundBegun(Tagged):
    seatings: tuple[Seating, ...]
    bye: int | None = None


class Moved(Tagged):
    table: int
    seat: int
    step: int
    move: str


class Measured(Tagged):
    table: int
    counts: dict[int, int]
    draws: tuple[int, ...]
    twin: dict[int, int] | None


class Left(Tagged):
    table: int
    seat: int
    is_timeout: bool = False


class Tried(Tagged):
    member: int
    effort: Effort  # of this one try
    is_solved: bool


class Voted(Tagged):
    member: int
    choice: int


Order = Rename | Remove | SetLock | SendLesson | ShowVotes | Reveal | Begin | Stop  # the teacher's, kept as they came
Fact = Joined | RoundBegun | Moved | Measured | Left | Tried | Voted | Order
