"""`quantumarcade report`, on hand-ins as people really send them."""

import csv
import io
import json
import shutil
import zlib
from base64 import b64encode
from pathlib import Path

import pytest

from quantumarcade.classroom.assignment import Assignment, Goal, dump_assignment, pack
from quantumarcade.classroom.material import parse_assignment
from quantumarcade.classroom.report import make_report
from quantumarcade.cli import main
from quantumarcade.engine.events import Resigned
from quantumarcade.engine.record import dump_match
from quantumarcade.errors import BadInput
from quantumarcade.learn.course import course_lesson, lesson_names
from quantumarcade.learn.notation import write_gates
from quantumarcade.schemas import to_document
from quantumarcade.storage.own_lessons import key_of
from tests.driving import scripted

RELEASED = Path(__file__).parents[1] / "released/0459bdd"
OWN = (RELEASED / "files/quarter-turn.qlesson").read_text()
UNCOIN = {"answer": ["h:0"], "attempts": 3, "hints": 1, "seconds": 41}


@pytest.fixture
def hand_in(tmp_path):
    def write(name="Otter", file=None, lessons=None, encoding="utf-8", **more):
        path = tmp_path / "in" / (file or f"{len(list(tmp_path.glob('in/*')))}.qhandin")
        path.parent.mkdir(parents=True, exist_ok=True)
        document = {"format": 1, "name": name, "lessons": {"uncoin": UNCOIN} if lessons is None else lessons, **more}
        path.write_text(json.dumps(document, ensure_ascii=False, indent=1), encoding, newline="\r\n")
        return path

    return write


@pytest.fixture
def report(capsys, tmp_path):
    def run(*words):
        assert main(["report", *map(str, words or [tmp_path / "in"])]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def marks(printed):
    return {each["name"]: {key: mark["stars"] for key, mark in each["lessons"].items()} for each in printed["players"]}


def test_the_least_that_a_hand_in_holds_is_enough(hand_in, report):
    mark = {"solved": True, "stars": 2, "hints": 1, "attempts": 3, "seconds": 41}
    assert report(hand_in()) == {"players": [{"name": "Otter", "lessons": {"uncoin": mark}}], "skipped": []}


@pytest.mark.parametrize(
    ("effort", "stars"),
    [
        ({"answer": ["h:0"]}, 3),
        ({"answer": [" H : 0 "]}, 3),
        ({"answer": ["h:0"], "prediction": 0}, 2),
        ({"answer": ["x:0", "h:0"]}, 2),
        ({"answer": ["x:0"], "stars": 3, "solved": True, "unaided": True}, 0),
        ({"answer": ["ry(-pi/2):0"]}, 0),  # it would work, but is not in the palette
        ({"answer": ["h:7"]}, 0),
        ({"answer": None}, 0),
    ],
)
def test_stars_come_from_the_answer(hand_in, report, effort, stars):
    assert marks(report(hand_in(lessons={"uncoin": effort}))) == {"Otter": {"uncoin": stars}}


def test_every_lesson_of_the_course_can_be_handed_in(hand_in, report):
    def answer(lesson):
        return [gate for ops in lesson.plan or [lesson.solution] for gate in (*write_gates(ops), ";")][:-1]

    lessons = {name: {"answer": answer(course_lesson(name))} for name in lesson_names()}
    assert marks(report(hand_in(lessons=lessons))) == {"Otter": dict.fromkeys(lesson_names(), 3)}


def test_one_name_is_one_student_with_each_lessons_best(hand_in, report):
    hand_in("Zoë", lessons={"uncoin": UNCOIN, "flip": {"answer": ["x:0"]}})
    hand_in(" ZOE\u0308 ", lessons={"uncoin": {"answer": ["h:0"]}, "flip": {"answer": []}})
    hand_in("Zoe")
    assert marks(report()) == {"Zoe": {"uncoin": 2}, "Zoë": {"uncoin": 3, "flip": 3}}


def test_files_are_found_however_a_platform_saved_them(hand_in, report, tmp_path):
    hand_in("Åsa", "Åsa_123_assignsubmission/WEEK1.QHANDIN", encoding="utf-16")
    hand_in("René", "week1.qhandin.txt", encoding="cp1252")
    hand_in("李", "week1 (1).qhandin", encoding="utf-8-sig")
    for litter in ("._week1.qhandin", "Thumbs.db", "results.csv"):
        (tmp_path / "in" / litter).write_bytes(b"\0\5\26")
    printed = report()
    assert (set(marks(printed)), printed["skipped"]) == ({"Åsa", "René", "李"}, [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ('{"format": 1, "name": "A", "less', "not valid JSON"),
        ('{"format": 2, "name": "A", "lessons": {}}', "newer"),
        ('{"format": 1, "name": " ", "lessons": {}}', "no name"),
        ('{"format": 1, "name": "A"}', "'lessons' is missing"),
        ('{"format": 1, "name": "A", "lessons": []}', "'lessons' must be an object"),
        ('{"format": 1, "name": "A", "lessons": {"flip": {"hints": -1}}}', "'flip': 'hints'"),
    ],
)
def test_a_damaged_file_is_named_and_the_others_count(hand_in, report, text, cause):
    hand_in()
    hand_in(file="bad.qhandin").write_text(text)
    printed = report()
    (skipped,) = printed["skipped"]
    assert (list(marks(printed)), Path(skipped["file"]).name) == (["Otter"], "bad.qhandin")
    assert cause in skipped["cause"]


def test_a_path_that_is_not_there_is_an_error(tmp_path, capsys):
    assert main(["report", str(tmp_path / "nowhere")]) == 2
    assert "nowhere" in capsys.readouterr().err


def test_no_name_becomes_a_formula_and_accents_survive(hand_in, report, tmp_path):
    names = ["=1+1", "+SUM(A1)", "-2", "@cmd", "\t=A1", "＝2", 'Zoë "Z", Müller;=3']
    for name in names:
        hand_in(name)
    report(tmp_path / "in", "--csv", tmp_path / "out.csv")
    data = (tmp_path / "out.csv").read_bytes()
    heading, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    assert data.startswith(b"\xef\xbb\xbf")
    assert {row[0] for row in rows} == {"'=1+1", "'+SUM(A1)", "'-2", "'@cmd", "'=A1", "'＝2", names[-1]}
    assert (heading[3], rows[0][1:]) == ("Un-toss the coin: stars", ["1", "2", "2", "3", "1", "41", ""])


def test_a_released_data_folder_is_read_and_left_as_it_was(report, tmp_path):
    folder = shutil.copytree(RELEASED / "data-folder", tmp_path / "laptop 4")
    before = {path: path.stat().st_mtime_ns for path in (folder, *folder.rglob("*"))}
    assert marks(report(folder)) == {"laptop 4": {"flip": 3, "flip-back": 2}}
    assert {path: path.stat().st_mtime_ns for path in (folder, *folder.rglob("*"))} == before


def test_a_teachers_lesson_is_not_in_plain_text_and_cannot_be_swapped(hand_in, report):
    key = key_of(OWN)
    honest = Assignment("Week 1", (key,), {key: pack(OWN)})
    solution = json.loads(OWN)["solution"]
    assert parse_assignment(dump_assignment(honest)) == honest
    assert not any(word in dump_assignment(honest) for word in ("solution", *solution))
    hand_in("Otter", lessons={key: {"answer": solution}}, assignment=to_document(honest))
    hand_in("Fox", lessons={key: {"answer": solution}})
    easier = Assignment("Week 1", (key,), {key: pack((RELEASED / "files/flip-back.qlesson").read_text())})
    hand_in("Owl", lessons={key: {"answer": ["x:0"]}}, assignment=to_document(easier))
    printed = report()
    assert marks(printed) == {"Fox": {key: 3}, "Otter": {key: 3}}
    assert "has been changed" in printed["skipped"][0]["cause"]


def test_a_packed_lesson_that_would_fill_the_memory_is_refused():
    bomb = b64encode(zlib.compress(b" " * 50_000_000)).decode()
    with pytest.raises(BadInput, match="larger than 200 kB"):
        parse_assignment(dump_assignment(Assignment("Week 1", ("0" * 16,), {"0" * 16: bomb})))


@pytest.mark.parametrize(
    ("loser", "bot", "is_hinted", "is_won"),
    [
        (1, "easy", False, True),
        (1, "hard", False, True),
        (0, "easy", False, False),
        (1, "random", False, False),
        (1, "easy", True, False),
    ],
)
def test_a_game_counts_once_it_has_been_played_again(hand_in, report, loser, bot, is_hinted, is_won):
    match = scripted("connect_four", seats=("human", bot))
    if is_hinted:
        match.note_hint(0)
    match.take("drop 1")
    match.take(Resigned(loser))
    assignment = Assignment("Week 1", games=(Goal("connect_four", "classic", "easy"),), hints=False)
    (player,) = report(hand_in(assignment=to_document(assignment), games={"0": dump_match(match)}))["players"]
    assert player["games"] == [{"game": "connect_four", "preset": "classic", "bot": "easy", "won": is_won}]


def test_the_commonest_wrong_circuits_count_each_student_once_and_are_really_wrong(hand_in, tmp_path):
    for name, wrong in (("A", [["x:0"], ["x:0"], ["h:0"]]), ("B", [["X:0"], ["h:0", "h:0"]]), ("C", [["nonsense"]])):
        hand_in(name, lessons={"uncoin": UNCOIN | {"wrong": wrong}})
    mistakes = make_report([tmp_path / "in"]).mistakes("uncoin")
    assert [(write_gates(ops), count) for ops, count in mistakes] == [(["x:0"], 2), (["h:0", "h:0"], 1)]
