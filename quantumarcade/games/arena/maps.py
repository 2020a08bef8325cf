"""The fields: land (.), water (~) and crates (#). A digit is where that seat starts, on land."""

from dataclasses import dataclass

from quantumarcade.text import phrase

WIDTH = 9
HEIGHT = 7
Cell = tuple[int, int]  # column and row, from 0 at the top left
CELLS = tuple((x, y) for y in range(HEIGHT) for x in range(WIDTH))


@dataclass(frozen=True)
class Map:
    name: str
    about: str
    rows: tuple[str, ...]

    def is_water(self, cell: Cell) -> bool:
        return self.rows[cell[1]][cell[0]] == "~"

    def is_crate(self, cell: Cell) -> bool:
        return is_inside(cell) and self.rows[cell[1]][cell[0]] == "#"

    def is_open(self, cell: Cell) -> bool:
        return is_inside(cell) and not self.is_crate(cell)

    def gives_cover(self, cell: Cell) -> bool:
        return any(map(self.is_crate, beside(cell)))

    def start(self, seat: int) -> Cell:
        return next((x, y) for x, y in CELLS if self.rows[y][x] == str(seat))


def is_inside(cell: Cell) -> bool:
    return 0 <= cell[0] < WIDTH and 0 <= cell[1] < HEIGHT


def beside(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)


def distance(one: Cell, other: Cell) -> int:
    """A diagonal step counts as one."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def cell_name(cell: Cell) -> str:
    return f"{'abcdefghi'[cell[0]]}{cell[1] + 1}"


# Each is the same when turned half round, so that neither duellist has the better ground.
# fmt: off
MAPS = {
    "lakeside": Map(phrase("Lakeside"), phrase("A lake in the middle: slow to wade, but it drowns grenades."), (
        "2...4...1",
        "...~~..#.",
        ".#..~....",
        "....~....",
        "....~..#.",
        ".#..~~...",
        "0...5...3",
    )),
    "depot": Map(phrase("Depot"), phrase("Crates everywhere: plenty of cover, and few clear shots."), (
        "2...4...1",
        "..#...#..",
        "...#..~..",
        ".#.....#.",
        "..~..#...",
        "..#...#..",
        "0...5...3",
    )),
    "crossing": Map(phrase("Crossing"), phrase("Open ground and a river with two bridges."), (
        "2..4~...1",
        "......#..",
        "....~....",
        ".#.~~~.#.",
        "....~....",
        "..#......",
        "0...~5..3",
    )),
}
# fmt: on
