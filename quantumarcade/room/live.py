"""A lesson that the teacher has sent to everybody: as a puzzle, or as a question to vote on."""

from collections import Counter

from msgspec import structs

from quantumarcade.classroom.assignment import Assignment
from quantumarcade.classroom.material import lesson_in
from quantumarcade.classroom.work import Effort
from quantumarcade.errors import BadInput
from quantumarcade.learn import judge
from quantumarcade.learn.lesson import Lesson, Prediction
from quantumarcade.quantum.backends import NO_BACKEND, Backend
from quantumarcade.quantum.measurement import Measure
from quantumarcade.room.drawing import circuit_picture
from quantumarcade.room.facts import Tried
from quantumarcade.room.wire import Poll, Reveal
from quantumarcade.text import bit_string, current_language, tr

_MISTAKES_SHOWN = 3
_WRONG_KEPT = 6


def only_lesson(assignment: Assignment) -> Lesson:
    if len(assignment.lessons) != 1:
        raise BadInput(tr("A room takes one lesson at a time."))
    return lesson_in(assignment, assignment.lessons[0])


def question_of(lesson: Lesson) -> Prediction:
    if lesson.prediction is None or lesson.experiments:
        raise BadInput(tr("This lesson has no prediction to vote on."))
    return lesson.prediction


def measurement_for(lesson: Lesson) -> Measure:
    """Of the circuit that its prediction asks about."""
    asked = question_of(lesson)
    return judge.job(lesson, lesson.cases[asked.case], lesson.solution if asked.comes_last else asked.gates or ())


class _Sent:
    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self._lessons = {current_language(): only_lesson(assignment)}

    @property
    def lesson(self) -> Lesson:
        """In the language of whoever is being answered."""
        language = current_language()
        if language not in self._lessons:
            self._lessons[language] = only_lesson(self.assignment)
        return self._lessons[language]


class LiveLesson(_Sent):
    def __init__(self, assignment: Assignment) -> None:
        super().__init__(assignment)
        self.efforts: dict[int, Effort] = {}
        self.done: set[int] = set()
        self.drafts: dict[int, tuple[str, ...]] = {}  # wrong circuits that are on the wires now

    def take(self, tried: Tried) -> None:
        new = tried.effort
        old = self.efforts.get(tried.member, Effort())
        if tried.member in self.done:
            if tried.is_solved and len(new.answer) < len(old.answer):
                self.efforts[tried.member] = structs.replace(
                    new, attempts=old.attempts, seconds=old.seconds, wrong=old.wrong
                )
        elif tried.is_solved:
            self.done.add(tried.member)
            self.efforts[tried.member] = structs.replace(new, attempts=old.attempts + 1, wrong=old.wrong)
        else:
            wrong = tuple(dict.fromkeys(filter(None, (*old.wrong, new.answer))))[:_WRONG_KEPT]
            self.efforts[tried.member] = Effort((), old.attempts + 1, new.hints, new.seconds, new.prediction, wrong)

    def mistakes(self) -> tuple[tuple[tuple[str, ...], int], ...]:
        """Each with how many have run it, or have it on their wires. They carry no names."""
        built: Counter[tuple[str, ...]] = Counter()
        for member in sorted({*self.efforts, *self.drafts}) if not self.lesson.experiments else ():
            standing = () if member in self.done else self.drafts.get(member, ())
            built.update(list(filter(None, dict.fromkeys((*self.efforts.get(member, Effort()).wrong, standing)))))
        return tuple(built.most_common(_MISTAKES_SHOWN))


class LivePoll(_Sent):
    def __init__(self, assignment: Assignment) -> None:
        super().__init__(assignment)
        question_of(self.lesson)
        self.votes: dict[int, int] = {}
        self.is_closed = False
        self._counts: tuple[tuple[str, int], ...] | None = None
        self._backend = NO_BACKEND

    @property
    def asked(self) -> Prediction:
        return question_of(self.lesson)

    def vote(self, member: int, choice: int) -> None:
        if self.is_closed:
            raise BadInput(tr("The voting is over."))
        if choice >= len(self.asked.choices):
            raise BadInput(tr("There is no such answer."))
        self.votes[member] = choice

    def reveal(self, reveal: Reveal) -> None:
        if not sum(reveal.counts.values()):
            raise BadInput(tr("The measurement has no shots."))
        width = len(self.lesson.read)
        counts = [0] * (1 << width)
        for outcome, count in reveal.counts.items():
            counts[judge.outcome_read(self.lesson, outcome)] += count
        self.is_closed = True
        self._counts = tuple((bit_string(outcome, width), count) for outcome, count in enumerate(counts))
        self._backend = Backend(reveal.backend)

    def view(self) -> Poll:
        """Neither the votes nor the answer leave the host before their time."""
        asked = self.asked
        lesson = self.lesson
        case = lesson.cases[asked.case]
        circuit = circuit_picture(lesson, case, lesson.solution if asked.comes_last else asked.gates or ())
        reads = ", ".join(lesson.wires[wire] for wire in reversed(lesson.read))
        poll = Poll(case.name, asked.question, asked.choices, circuit, len(self.votes), reads)
        if self.is_closed:
            tally = Counter(self.votes.values())
            poll = structs.replace(poll, votes=tuple(tally[choice] for choice in range(len(asked.choices))))
        if self._counts:
            poll = structs.replace(
                poll, counts=self._counts, backend=self._backend.name, answer=asked.answer, replies=asked.replies
            )
        return poll
