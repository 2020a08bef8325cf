"""Games between seats: a match, a race or a Swiss tournament. Each table's `Session` is the authority over its game."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from quantumarcade.dice import Dice
from quantumarcade.engine.events import Ending
from quantumarcade.engine.game import Game
from quantumarcade.engine.match import Match
from quantumarcade.engine.rules import HUMAN, Options
from quantumarcade.engine.seeds import Seeds
from quantumarcade.engine.session import Session
from quantumarcade.errors import BadInput
from quantumarcade.games import find_game
from quantumarcade.room.facts import RoundBegun, Seating
from quantumarcade.room.swiss import pair_up
from quantumarcade.room.wire import Plan, Row, Standings
from quantumarcade.text import tr

_LONGEST_GAME = 3000  # log entries; some classic rules never end between players who only pass


@dataclass(eq=False)
class Table:
    number: int
    members: tuple[int, ...]
    session: Session

    @property
    def is_over(self) -> bool:
        match = self.session.match
        return isinstance(match.awaiting, Ending) or len(match.log) >= _LONGEST_GAME

    @property
    def points(self) -> list[float]:
        """By seat. A shared win, like a draw, is half a point."""
        ending = self.session.match.awaiting
        winners = ending.winners if isinstance(ending, Ending) else ()
        share = 1 if len(winners) == 1 else 0.5
        return [share * (seat in winners or not winners) for seat in range(len(self.members))]


def rules_of(plan: Plan) -> tuple[Game, Options]:
    game = find_game(plan.game)
    if (plan.kind == "race") != (game.seat_counts[-1] == 1):
        raise BadInput(tr("A race takes a game for one, and a match or a tournament a game for two or more."))
    return game, game.find_preset(plan.preset).options if plan.preset else {}


def title_of(plan: Plan) -> str:
    game = tr(find_game(plan.game).tab)
    if plan.kind == "swiss":
        return tr("{game} tournament", game=game)
    return tr("{game} race", game=game) if plan.kind == "race" else tr("{game} match", game=game)


class Contest:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.game, self._options = rules_of(plan)
        self.rounds: list[list[Table]] = []
        self.is_stopped = False
        self._byes: list[int] = []

    @property
    def tables(self) -> list[Table]:
        """Of the present round."""
        return self.rounds[-1] if self.rounds else []

    @property
    def finished(self) -> list[Table]:
        return [table for tables in self.rounds for table in tables if table.is_over]

    @property
    def is_between_rounds(self) -> bool:
        return all(table.is_over for table in self.tables)

    @property
    def is_over(self) -> bool:
        return self.is_stopped or (len(self.rounds) >= self.plan.rounds and self.is_between_rounds)

    def table_of(self, member: int) -> Table | None:
        return next((table for table in self.tables if member in table.members), None)

    def check_entrants(self, count: int) -> None:
        seats = self.game.seat_counts
        if count < seats[0]:
            raise BadInput(tr("Too few have joined with the app: it takes {fewest}.", fewest=seats[0]))
        if self.plan.kind == "match" and count > seats[-1]:
            raise BadInput(tr("That game seats at most {most}. Start a tournament instead.", most=seats[-1]))

    def draw_round(self, entrants: Sequence[int], fresh_seeds: Callable[[], Seeds]) -> RoundBegun:
        """A race's tables share the seed that deals; each has its own secret, and its own measurements."""
        shared = fresh_seeds()
        shuffled = Dice(shared.secret or 0, "order").shuffled(entrants)
        bye = None
        groups: Sequence[tuple[int, ...]] = [tuple(shuffled)]
        if self.plan.kind == "race":
            groups = [(each,) for each in entrants]
        elif self.plan.kind == "swiss":
            groups, bye = self._pairs(shuffled)
        seatings = []
        for members in groups:
            seeds = fresh_seeds()
            setup = shared.setup if self.plan.kind == "race" else seeds.setup
            seatings.append(Seating(members, setup, f"{seeds.secret:x}"))
        return RoundBegun(tuple(seatings), bye)

    def _pairs(self, entrants: list[int]) -> tuple[list[tuple[int, ...]], int | None]:
        points = self._points()
        played = [table.members for table in self.finished]
        met = set(map(frozenset, played))
        firsts = Counter(members[0] for members in played)
        ranked = sorted(entrants, key=lambda each: -points.get(each, 0))
        pairs, bye = pair_up(ranked, lambda one, other: frozenset((one, other)) in met, self._byes)
        return [tuple(sorted(pair, key=firsts.__getitem__)) for pair in pairs], bye

    def begin_round(self, fact: RoundBegun, first_number: int, name_of: Callable[[int], str]) -> None:
        tables = []
        for number, seating in enumerate(fact.seatings, start=first_number):
            seeds = Seeds(seating.setup, int(seating.secret, 16))
            names = list(map(name_of, seating.members))
            match = Match(self.game, self._options, [HUMAN] * len(names), seeds, names)
            tables.append(Table(number, seating.members, Session(match)))
        self.rounds.append(tables)
        self._byes += [] if fact.bye is None else [fact.bye]

    def _points(self) -> dict[int, float]:
        """A bye is a win. In a race, the round's best score wins."""
        points = dict.fromkeys((each for tables in self.rounds for table in tables for each in table.members), 0.0)
        for member in self._byes:
            points[member] = points.get(member, 0) + 1
        if self.plan.kind != "race":
            for table in self.finished:
                for member, share in zip(table.members, table.points, strict=True):
                    points[member] += share
            return points
        for tables in (each for each in self.rounds if all(table.is_over for table in each) or self.is_stopped):
            best = max(map(_score_at, tables))
            leaders = [table.members[0] for table in tables if _score_at(table) == best]
            for member in leaders:
                points[member] += 1 if len(leaders) == 1 else 0.5
        return points

    def rows(self, name_of: Callable[[int], str]) -> dict[int, Row]:
        """By member, the leader first."""
        points = self._points()
        tie_breaks = dict.fromkeys(points, 0.0)
        if self.plan.kind == "race":
            for table in (each for tables in self.rounds for each in tables):
                tie_breaks[table.members[0]] += _score_at(table)
        elif self.plan.kind == "swiss":
            for one, other in (table.members for table in self.finished):
                tie_breaks[one] += points[other]
                tie_breaks[other] += points[one]
        rows: dict[int, Row] = {}
        places: dict[tuple[float, float], int] = {}
        for member in sorted(points, key=lambda each: (-points[each], -tie_breaks[each], name_of(each))):
            place = places.setdefault((points[member], tie_breaks[member]), len(rows) + 1)
            rows[member] = Row(name_of(member), points[member], place, tie_breaks[member])
        return rows

    def standings(self, rows: Sequence[Row]) -> Standings:
        playing = 0 if self.is_stopped else sum(not table.is_over for table in self.tables)
        return Standings(self.plan, len(self.rounds), tuple(rows), len(self.finished), playing, self.is_over)


def _score_at(table: Table) -> int:
    return table.session.match.scores[0]
