"""Every parser gives a value that can be used, or a message. Moves, angles and links are fuzzed elsewhere."""

import copy
import json
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from quantumarcade.classroom.assignment import dump_assignment
from quantumarcade.classroom.hand_in import parse_hand_in
from quantumarcade.classroom.homework import parse_homework
from quantumarcade.classroom.marking import verdict_on
from quantumarcade.classroom.material import parse_assignment
from quantumarcade.engine import class_code
from quantumarcade.engine.record import dump_match, load_match
from quantumarcade.errors import BadInput
from quantumarcade.formats.reading import read_circuit
from quantumarcade.games import GAMES, find_game
from quantumarcade.games.arena.circuit import exact_damage
from quantumarcade.games.arena.damage_event import dump_event, parse_event
from quantumarcade.games.monopoly.boards import read_board, write_board
from quantumarcade.jobs.ledger import Entry, parse_ledger
from quantumarcade.learn import judge
from quantumarcade.learn.course import course_lesson
from quantumarcade.learn.lesson_file import parse_lesson
from quantumarcade.quantum.backends import IONQ_SIMULATOR, Backend
from quantumarcade.quantum.measurement import Ticket
from quantumarcade.quantum.sheet import dump_sheet, parse_sheet
from quantumarcade.schemas import dump_document, to_document
from quantumarcade.storage.lab_work import dump_work, parse_work
from quantumarcade.storage.lock import parse_lock
from quantumarcade.storage.players import parse_players
from quantumarcade.storage.progress import parse_progress
from quantumarcade.storage.records import parse_records
from quantumarcade.storage.settings import Settings, parse_settings
from quantumarcade.textfiles import decode, read_text
from quantumarcade.ui.settings import jobs_page
from tests.strategies import json_values

ROOT = Path(__file__).parents[1]
NAME = "Zoë’s €"  # in cp1252, but not all in Latin-1
TICKET = to_document(Ticket("token", 1, IONQ_SIMULATOR, job_id="job-1"))
JOB = Entry(
    "token", NAME, Backend("ionq:qpu.forte-1"), "today", "completed", "job-1", 1.5, "USD", 2, (1, 0, 0, 3), (0.25,) * 4
)
WIDE_JOB = replace(
    JOB, token="wide", bits=6, counts=(1,) * 32, ideal=(1 / 32,) * 32, ones=(1,) * 6, ideal_ones=(1,) * 6
)


def sample(path, **changes):
    return json.loads(read_text(ROOT / path)) | changes


def use_settings(text):
    read = parse_settings(text)
    assert parse_settings(json.dumps({"format": 1, **to_document(read)})) == read
    return read


def use_jobs(text):
    entries = parse_ledger(text)
    return [(jobs_page._columns(each), jobs_page._chart(each), jobs_page._bits_chart(each)) for each in entries]


def use_work(text):
    work = parse_work(text)
    assert parse_work(dump_work(work)).sheet == work.sheet
    return work.sheet, work.ticket, {backend: shots.counts for backend, shots in work.runs.items()}


def use_lesson(text):
    lesson = parse_lesson(text)
    return vars(lesson), [judge.odds(lesson, case, lesson.solution).tolist() for case in lesson.cases]


def use_event(text):
    event = parse_event(text)
    return dump_event(event), exact_damage(event)


def use_hand_in(text):
    hand_in = parse_hand_in(text)
    return hand_in, [verdict_on(course_lesson("uncoin"), effort) for effort in hand_in.lessons.values()]


GOAL = {"game": "arena", "preset": "skirmish", "bot": "easy"}
ASSIGNMENT = {"title": NAME, "lessons": ["uncoin"], "games": [GOAL], "hints": False, "due": "2027-01-07"}
EFFORT = {"answer": ["h:0"], "attempts": 3, "hints": 1, "seconds": 41, "prediction": 0, "wrong": [["x:0"]]}
CIRCUIT = sample("resources/examples/10-teleportation.qcircuit", title=NAME)
SOURCE = {"name": NAME, "damage": 75, "active": True, "constraints": [{"name": "wet", "keeps": 50}]}
# For each kind of file: a good one, and a function that reads it and then does what the app would do with it.
KINDS = {
    "save": (
        sample("tests/records/monopoly-unfinished.qarcade", names=[NAME]),
        lambda text: dump_match(load_match(text, find_game)),
    ),
    "settings": ({"format": 1, **to_document(Settings(guided=(NAME,), ionq_backends=(IONQ_SIMULATOR,)))}, use_settings),
    "progress": ({"format": 1, "stars": {"flip": 3, NAME: 1}}, lambda text: sorted(parse_progress(text).items())),
    "records": (
        {
            "format": 1,
            "games": {"blackjack": {"run": {"best_score": 9, "cleared": 1, "beaten": [NAME]}}},
            "spent": [NAME],
        },
        lambda text: dump_document(1, parse_records(text)),
    ),
    "jobs": ({"format": 1, "jobs": [to_document(JOB), to_document(WIDE_JOB)]}, use_jobs),
    "autosave": (CIRCUIT | {"runs": {"aer": [[0, 5], [1, 7]]}, "ticket": TICKET}, use_work),
    "circuit": (CIRCUIT, lambda text: dump_sheet(parse_sheet(text))),
    "lesson": (sample("resources/lessons/deutsch.qlesson", title=NAME), use_lesson),
    "event": ({"format": 1, "sources": [SOURCE], "players": [{"name": "A", "hit": True, "exposure": 50}]}, use_event),
    "assignment": ({"format": 1, **ASSIGNMENT}, lambda text: dump_assignment(parse_assignment(text))),
    "hand-in": ({"format": 1, "name": NAME, "lessons": {"uncoin": EFFORT}, "assignment": ASSIGNMENT}, use_hand_in),
    "homework": (
        {"format": 1, "tasks": [{"assignment": ASSIGNMENT, "handed_in": "2027-01-01"}]},
        lambda text: dump_document(1, {"tasks": parse_homework(text)}),
    ),
    "players": (
        {"format": 1, "players": [{"id": "first", "name": NAME, "face": 1}], "erasing": ["0123abcd"]},
        lambda text: [(each.shown_name, each.part) for each in parse_players(text).players],
    ),
    "lock": ({"format": 1, "pin": {"salt": "ab" * 16, "scrypt": "cd" * 32}, "daily_cap": 5}, parse_lock),
    "quirk": (
        {"cols": [["H"], ["•", "~a"]], "gates": [{"id": "~a", "name": NAME, "circuit": {"cols": [["X"]]}}]},
        read_circuit,
    ),
}
EDGES = st.sampled_from(
    [0, -1, 1, 2, 7, 10**6, 2**63, 10**400, 0.5, 1e-320, "", "\ud800", "\0", "{0}", "9" * 5000, [], {}]
)
ANY_VALUE = EDGES | json_values


@contextmanager
def value_or_message():
    try:
        yield
    except BadInput as error:
        message = str(error)
        assert 10 < len(message.encode()) < 600 and message.endswith(".") and "\n" not in message, message


def places(value, path=()):
    inner = value.items() if isinstance(value, dict) else enumerate(value[:4]) if isinstance(value, list) else ()
    return [*[path] * bool(path), *(place for key, each in inner for place in places(each, (*path, key)))]


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=60)
@given(data=st.data())
def test_a_file_with_any_part_changed_or_missing(kind, data):
    good, use = KINDS[kind]
    holder = document = json.loads(json.dumps(good))
    *path, last = data.draw(st.sampled_from(places(document)))
    for key in path:
        holder = holder[key]
    if data.draw(st.integers(0, 5)):
        holder[last] = copy.copy(data.draw(ANY_VALUE))
    else:
        del holder[last]
    with value_or_message():
        use(json.dumps(document))


@settings(max_examples=100)
@given(st.sampled_from(list(KINDS)), st.sampled_from(["utf-8", "utf-16"]), st.data())
def test_a_file_with_damaged_bytes(kind, encoding, data):
    good, use = KINDS[kind]
    whole = json.dumps(good).encode(encoding)
    start = data.draw(st.integers(0, len(whole)))
    rest = whole[start + data.draw(st.sampled_from([0, 1, 2, len(whole)])) :]
    with value_or_message():
        use(decode(whole[:start] + data.draw(st.binary(max_size=3)) + rest))


@settings(max_examples=120)
@given(st.sampled_from(list(GAMES.values())), st.data())
def test_a_class_code_with_any_extras(game, data):
    """The check letter is right, or nothing would get past it."""
    keys = st.sampled_from(["seats", "other", *(option.key for option in game.options)])
    values = (EDGES | json_values).map(lambda value: json.dumps(value, separators=(",", ":"))) | st.text("xyh1[],-")
    extras = "".join(f"+{key}={value}" for key, value in data.draw(st.dictionaries(keys, values, max_size=2)).items())
    head = f"{game.id}-{data.draw(st.sampled_from(game.presets)).id}-{data.draw(st.integers(0, 10**16))}"
    code = head + class_code._check(head, extras.lower()) + extras
    for typed in (code, code[: data.draw(st.integers(0, len(code)))] + data.draw(st.text(max_size=2))):
        with value_or_message():
            match = class_code.read_code(typed, find_game, None)
            assert class_code.read_code(class_code.write_code(match), find_game, None).state == match.state


@settings(max_examples=100)
@given(
    st.lists(st.integers(-(10**5), 10**5).map(str), min_size=6, max_size=8),
    st.lists(st.text("0123456789-−+,.;$_٣²e[ ", max_size=5) | st.text(max_size=3) | st.just("9" * 5000), max_size=2),
    st.sampled_from([" ", ",", ", ", ";", "\t", "\r\n"]),
)
def test_any_typed_board(numbers, scraps, gap):
    with value_or_message():
        board = GAMES["monopoly"].complete_options({"board": read_board(gap.join(numbers + scraps))})["board"]
        assert len(board) == 8 and read_board(write_board(board)) == board


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_every_kind_of_file_opens_as_windows_editors_save_it(tmp_path, encoding):
    files = [(json.dumps(good, indent=1, ensure_ascii=False), use) for good, use in KINDS.values()]
    for name in ("teleport-if.qasm", "version-3.qasm"):
        files.append((f"// {NAME}\n{read_text(ROOT / 'tests/circuits' / name)}", read_circuit))
    files.append((read_text(ROOT / "tests/circuits/quirk-link.txt") + "\n", read_circuit))
    for text, use in files:
        (path := tmp_path / "file").write_bytes(text.replace("\n", "\r\n").encode(encoding, errors="replace"))
        assert use(read_text(path)) == use(text.encode(encoding, errors="replace").decode(encoding))
