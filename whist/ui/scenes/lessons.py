"""The list of lessons."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from whist.lessons import Lesson, lessons
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Entry
from whist.ui.occasions.lesson import LessonInPlay

if TYPE_CHECKING:
    from whist.ui.app import App


class Lessons(Page):
    name = "lessons"
    heading = "Lessons"
    has_notes = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        done = app.settings.lessons_done
        self.focus = next((number for number, lesson in enumerate(lessons()) if lesson.key not in done), 0), 0

    def body(self) -> list[Line]:
        done = self.app.settings.lessons_done
        return [
            Entry(
                f"{n}. {lesson.title}",
                partial(self._begin, lesson),
                lesson.summary,
                value="Done" * (lesson.key in done),
            )
            for n, lesson in enumerate(lessons(), 1)
        ]

    def _begin(self, lesson: Lesson) -> None:
        LessonInPlay(self.app, lesson, self._come_back).begin()

    def _come_back(self) -> None:
        self.app.home()
        self.app.open(Lessons(self.app))
