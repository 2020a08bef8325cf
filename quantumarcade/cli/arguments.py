"""Reads the command line's words. Each subcommand imports only what it needs."""

import argparse
from pathlib import Path
from typing import NoReturn

from quantumarcade import __version__
from quantumarcade.cli.names import SUBCOMMANDS
from quantumarcade.documents import JsonObject
from quantumarcade.errors import BadInput
from quantumarcade.quantum.backends import Backend
from quantumarcade.text import tr


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(tr("{cause} (see {command} --help)", cause=message, command=self.prog))


def window_wanted(words: list[str]) -> tuple[Path | None, bool]:
    """The file to open, and whether the window is a booth."""
    parser = _Parser(prog="quantumarcade")
    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--kiosk", action="store_true")
    parser.add_argument("--version", action="version", version=__version__)
    if words and not words[0].startswith("-") and not Path(words[0]).exists():
        parser.error(
            tr(
                "{word}: no such file, and not one of the commands {commands}",
                word=words[0],
                commands=", ".join(SUBCOMMANDS),
            )
        )
    given = parser.parse_args(words)
    if given.file and given.kiosk:
        parser.error(tr("--kiosk opens no file"))
    return given.file, given.kiosk


def _subcommand_parser() -> _Parser:
    parser = _Parser(
        prog="quantumarcade",
        usage="quantumarcade [FILE] | --kiosk | --version | COMMAND ...",
        description=tr(
            "Without a command, opens the window, and the saved game, circuit, lesson or assignment FILE in it. "
            "--kiosk opens it as a booth for visitors."
        ),
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND", prog="quantumarcade")

    replay = commands.add_parser("replay", help=tr("check a saved game move by move"))
    replay.add_argument("file", type=Path, metavar="FILE")

    match = commands.add_parser("match", help=tr("let bots play on Aer"))
    match.add_argument("game", metavar="GAME")
    match.add_argument("--seats", required=True, help=tr("levels in seat order, such as hard,random"))
    match.add_argument("--games", type=_positive, default=1, metavar="N", help=tr("how many (default 1)"))
    match.add_argument("--seed", type=int, metavar="S", help=tr("makes the games repeatable"))
    match.add_argument("--preset", metavar="ID", help=tr("start from a preset's options, such as clock"))
    match.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help=tr("a game option"))
    match.add_argument("--save", type=Path, metavar="DIR", help=tr("write each game as a .qarcade file"))

    damage = commands.add_parser("damage", help=tr("run one damage event of Quantum Arena"))
    run = commands.add_parser("run", help=tr("run a circuit: OpenQASM, or a Quirk link or its JSON"))
    run.add_argument("--exact", action="store_true", help=tr("print the exact odds, not counts"))
    for each in (damage, run):
        each.add_argument("file", type=Path, metavar="FILE")
        each.add_argument(
            "--shots", type=_positive, default=1024, metavar="N", help=tr("for each circuit (default 1024)")
        )
        each.add_argument("--seed", type=int, metavar="S", help=tr("makes the shots repeatable"))
        each.add_argument(
            "--backend", default="aer", metavar="B", help=tr("aer (default), aer:noisy, ionq:simulator, …")
        )
        each.add_argument("--yes", action="store_true", help=tr("agree to pay for jobs on hardware"))

    lesson = commands.add_parser("lesson", help=tr("check a lesson, and mark an answer to it"))
    lesson.add_argument("file", type=Path, metavar="FILE")
    lesson.add_argument("--answer", metavar="GATES", help=tr('such as "h:0 cx:0,1"'))
    lesson.add_argument("--prove", action="store_true", help=tr("search for a solution below par"))

    report = commands.add_parser("report", help=tr("mark hand-ins, or read a data folder's results"))
    report.add_argument("paths", type=Path, nargs="+", metavar="PATH")
    report.add_argument("--csv", type=Path, metavar="FILE", help=tr("also write a row for each player"))

    room = commands.add_parser("room", help=tr("host a Swiss tournament without a window"))
    room.add_argument("--game", required=True, metavar="GAME")
    room.add_argument("--preset", default="", metavar="ID", help=tr("start from a preset's options, such as clock"))
    room.add_argument("--players", type=_positive, required=True, metavar="N", help=tr("it starts when N have joined"))
    room.add_argument("--rounds", type=_positive, required=True, metavar="R")
    room.add_argument("--clock", type=int, default=60, metavar="S", help=tr("seconds for each move (default 60)"))
    room.add_argument("--bind", metavar="ADDRESS", help=tr("which of this computer's addresses to listen on"))
    room.add_argument("--port", type=int, metavar="P", help=tr("by default the first free one from 47470"))
    room.add_argument("--save", type=Path, metavar="DIR", help=tr("write each game as a .qarcade file"))

    join = commands.add_parser("join", help=tr("take a seat in a room, and play it with a bot"))
    join.add_argument("code", metavar="CODE", help=tr("the join code, or ADDRESS:PORT"))
    join.add_argument("--name", required=True)
    join.add_argument("--bot", required=True, metavar="LEVEL")

    self_test = commands.add_parser("self-test", help=tr("check the whole app through the real window"))
    self_test.add_argument("--screenshots", type=Path, metavar="DIR", help=tr("save DIR/<game>.png"))
    return parser


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(tr("{text} is not a whole number of 1 or more", text=repr(text)))
    return int(text)


def run_subcommand(words: list[str]) -> JsonObject:
    given = _subcommand_parser().parse_args(words)
    if given.command == "replay":
        from quantumarcade.cli.replay import replay

        return replay(given.file)
    if given.command == "damage":
        from quantumarcade.cli.damage import damage

        return damage(given.file, given.shots, given.seed, Backend(given.backend), given.yes)
    if given.command == "run":
        from quantumarcade.cli.run import run_file

        return run_file(given.file, given.exact, Backend(given.backend), given.shots, given.seed, given.yes)
    if given.command == "lesson":
        from quantumarcade.cli.lesson import check_lesson

        return check_lesson(given.file, given.answer, given.prove)
    if given.command == "report":
        from quantumarcade.cli.report import report_on

        return report_on(given.paths, given.csv)
    if given.command == "room":
        from quantumarcade.cli.room import host_room

        return host_room(
            given.game, given.preset, given.players, given.rounds, given.clock, given.bind, given.port, given.save
        )
    if given.command == "join":
        from quantumarcade.cli.join import join_room

        return join_room(given.code, given.name, given.bot)
    if given.command == "match":
        from quantumarcade.cli.match import play_matches

        seats = [seat.strip() for seat in given.seats.split(",")]
        return play_matches(given.game, seats, given.games, given.seed, given.set, given.save, given.preset)

    from quantumarcade.ui.app.system import require_qt

    require_qt(screen_optional=True)
    from quantumarcade.cli.self_test import self_test

    return self_test(given.screenshots)
