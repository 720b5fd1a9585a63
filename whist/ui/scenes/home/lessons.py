"""The list of lessons."""

from collections.abc import Callable, Collection
from functools import partial

from whist.lessons import Lesson, lessons
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Entry
from whist.ui.shell.stage import Stage
from whist.words.learn import Learning
from whist.words.pages import LessonList


class Lessons(Page):
    name = "lessons"
    has_notes = True

    def __init__(self, stage: Stage, done: Collection[str], begin: Callable[[Lesson], object]) -> None:
        super().__init__(stage, Learning.LESSONS)
        self._begin, self._done = begin, done
        self.focus = next((number for number, lesson in enumerate(lessons()) if lesson.key not in self._done), 0), 0

    def body(self) -> list[Line]:
        return [
            Entry(
                LessonList.ENTRY(number=number, title=lesson.title),
                partial(self._begin, lesson),
                lesson.summary,
                value=LessonList.DONE() * (lesson.key in self._done),
            )
            for number, lesson in enumerate(lessons(), 1)
        ]
