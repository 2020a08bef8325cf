"""`quantumarcade replay`: checks a saved game move by move."""

from pathlib import Path

from quantumarcade.cli.reporting import report
from quantumarcade.documents import JsonObject, worded
from quantumarcade.engine.events import Ending
from quantumarcade.engine.match import Match
from quantumarcade.engine.rules import SecretTurn, Turn
from quantumarcade.formats.qasm_out import to_qasm2
from quantumarcade.games import find_game
from quantumarcade.quantum.measurement import Measure
from quantumarcade.storage.saves import read_match
from quantumarcade.text import Message


def replay(path: Path) -> JsonObject:
    warnings: list[Message] = []
    try:
        match = read_match(path, find_game, warnings.append)
    finally:
        reported = report(path, worded(warnings))  # a misspelt key may be why the log does not fit
    return _status(match) | reported


def _status(match: Match) -> JsonObject:
    scores = list(match.scores)
    match match.awaiting:
        case Turn(seat=seat):
            return {"status": "turn", "seat": seat, "scores": scores}
        case SecretTurn():
            return {"status": "turn", "seat": match.movers[0], "seats": list(match.movers), "scores": scores}
        case Measure() as measure:
            return {"status": "measure", "qasm": to_qasm2(measure.program), "scores": scores}
        case Ending(winners):
            return {"status": "over", "winners": list(winners), "scores": scores}
