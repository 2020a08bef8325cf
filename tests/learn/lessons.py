"""Lessons for tests, and a player at the desk."""

import json

from PySide6.QtWidgets import QApplication

from quantumarcade.assets import resource
from quantumarcade.learn.lesson_file import read_lesson
from quantumarcade.learn.notation import parse_gate
from quantumarcade.ui.learn.sittings.sitting import Step

WORDS = {"format": 2, "title": "A title", "text": "A task.", "explanation": "Why."}


def document_of(name):
    return json.loads(resource(f"lessons/{name}.qlesson").read_text(encoding="utf-8"))


def lesson_with(**keys):
    return read_lesson(WORDS | keys)


def gates(lesson, text):
    return tuple(parse_gate(word, lesson.box) for word in text.split())


class Learner:
    def __init__(self, arcade):
        self.arcade = arcade
        self.tab = arcade.window.learn()
        self.desk = self.tab.page

    @property
    def sitting(self):
        return self.tab.sitting

    @property
    def stars(self):
        return [badge.is_lit for badge in self.desk.badges.badges]

    def press(self, name):
        QApplication.processEvents()
        rows = (self.desk.buttons, self.desk.extras, *[self.desk.question.answers] * self.desk.question.isVisible())
        self.arcade.click_on(next(found for row in rows if (found := row.find_button(name))))
        self.arcade.wait(lambda: self.sitting is None or self.sitting.step is not Step.RUN)

    def open(self, name, is_right=True):
        """And answers its question."""
        self.tab.open(name)
        if prediction := self.sitting.lesson.prediction:
            self.press(f"choice{(prediction.answer + (not is_right)) % len(prediction.choices)}")
            self.press("build")
        QApplication.processEvents()

    def build(self, text=None):
        lesson = self.sitting.lesson
        self.desk.bench.clear()
        assert self.desk.bench.place(*(lesson.solution if text is None else gates(lesson, text)))

    def solve(self, text=None):
        self.build(text)
        self.press("run")

    def ask_for_a_hint(self):
        self.arcade.click_on(self.desk.hint_button)
        self.arcade.wait(lambda: not self.sitting.hints.is_thinking)

    def await_a_puzzle(self, start):
        old = self.sitting and self.sitting.lesson
        start()
        self.arcade.wait(lambda: self.sitting and self.sitting.lesson is not old and self.sitting.step is Step.BUILD)
