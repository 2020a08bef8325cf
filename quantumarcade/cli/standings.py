"""A contest's result, as `room` and `join` both print it."""

from quantumarcade.documents import JsonObject
from quantumarcade.room.wire import Standings


def standings_as_printed(standings: Standings) -> JsonObject:
    rows = [{"name": row.name, "points": row.points, "place": row.place} for row in standings.rows]
    return {"standings": rows, "games": standings.games}
