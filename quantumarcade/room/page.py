"""The browser seat's files. The server looks a path up in this table, and never on the disk."""

import json
import re

from quantumarcade.assets import resource
from quantumarcade.room.wire import VERSION
from quantumarcade.text import LANGUAGES, Language, speaking, tr

_KINDS = {
    "html": "text/html; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "svg": "image/svg+xml",
    "otf": "font/otf",
}
_FILES = {
    "/": "room/index.html",
    **{f"/{name}": f"room/{name}" for name in ("seat.css", "seat.js", "line.js", "desk.js", "draw.js")},
    "/logo.svg": "icons/app.svg",
    "/inter.otf": "fonts/Inter-SemiBold.otf",
}


def _words() -> dict[str, str]:
    """The page fills in the fields that are left standing."""
    count = "{count}"
    return {
        "title": tr("Quantum Arcade"),
        "name": tr("Your name"),
        "language": tr("Language"),
        "translated": tr("The translations were made by a language model."),
        "final": tr("Final standings"),
        "round": tr("Round {round} of {rounds}", round="{round}", rounds="{rounds}"),
        "join": tr("Join"),
        "welcome": tr("Join the class"),
        "joining": tr("Joining…"),
        "unreachable": tr("The room does not answer. Check that you are on the teacher's Wi-Fi, and try again."),
        "lost": tr("The line has dropped. Your seat is kept, and this page is trying again."),
        "waiting": tr("You're in! Watch the teacher's screen."),
        "members": tr("In the room: {count}", count=count),
        "solvers": tr("Solved by: {count}", count=count),
        "voters": tr("Votes so far: {count}", count=count),
        "how": tr("Drag a card onto a wire, or tap a card and then a wire. Tap a gate to take it off."),
        "where": tr("Now tap a wire."),
        "whereDot": tr("Tap the wire for the dot."),
        "whereTarget": tr("Tap the wire that it acts on."),
        "placeOn": tr("Place on {wire}", wire="{wire}"),
        "takeOff": tr("Take off {gate} on {wire}", gate="{gate}", wire="{wire}"),
        "angle": tr("Angle"),
        "par": tr("Par: {count}", count=count),
        "reads": tr("Reads: {wires}", wires="{wires}"),
        "model": tr("Do what this does"),
        "run": tr("Run"),
        "shoot": tr("One shot"),
        "accuse": tr("Accuse"),
        "undo": tr("Undo"),
        "solved": tr("Solved!"),
        "pick": tr("Tap your prediction. You can change it until the votes are shown."),
        "closed": tr("The votes are in. Now for the measurement…"),
        "right": tr("You were right!"),
        "wrong": tr("Not quite."),
        "measured": tr("Measured on {backend}", backend="{backend}"),
        "standings": tr("Standings"),
        "needsApp": tr("The games need the desktop app. You can follow the standings here."),
    }


def _words_in(code: str) -> dict[str, str]:
    with speaking(Language(code)):
        return _words()


def page_files() -> dict[str, tuple[str, bytes]]:
    """By path, each with its media type."""
    files = {path: (_KINDS[name.rpartition(".")[2]], resource(name).read_bytes()) for path, name in _FILES.items()}
    colours = json.loads(resource("themes/dark.json").read_text(encoding="utf-8"))
    theme = ":root{" + "".join(f"--{role}:{value};" for role, value in colours.items()) + "}"
    setup = {"version": VERSION, "languages": LANGUAGES, "words": {code: _words_in(code) for code in LANGUAGES}}
    files["/theme.css"] = (_KINDS["css"], theme.encode())
    files["/setup.js"] = (_KINDS["js"], f"export default {json.dumps(setup)};".encode())
    # The tutor's file has a group for each mood, all in one place.
    tutor = resource("faces/miso.svg").read_text(encoding="utf-8")
    happy = re.sub('id="(calm|thinking|worried)"', 'display="none"', tutor)
    files["/miso.svg"] = (_KINDS["svg"], happy.encode())
    return files
