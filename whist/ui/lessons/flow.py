"""The flow of the lessons: their tile, their list, and the way from each to the next."""

from collections.abc import Callable

from pygame import FRect

from whist.features.lessons.collection import lessons
from whist.features.lessons.lesson import Lesson
from whist.store.profiles import Profiles
from whist.ui.lessons.page import Lessons
from whist.ui.lessons.table import LessonTable
from whist.ui.match.flow import MatchFlow
from whist.ui.menu.feature import Feature
from whist.ui.paint.canvas import Canvas
from whist.ui.reference.examples import draw_fan
from whist.words.lessons import LessonsTile, Progress
from whist.words.title import TitleEntry


class LessonsFlow(Feature):
    """The feature that teaches the game in short lessons at the table."""

    menu = TitleEntry.LEARN
    label = LessonsTile.LABEL
    note = LessonsTile.NOTE

    def __init__(self, matches: MatchFlow, profiles: Profiles, return_to: Callable[[Feature], object]) -> None:
        self._matches = matches
        self._parts = matches.parts
        self._profiles = profiles
        self._return_to = return_to

    def draw_picture(self, canvas: Canvas, box: FRect) -> None:
        draw_fan(canvas, box, "SA HK CQ DJ")

    def progress(self) -> str:
        done = sum(lesson.key in self._profiles.lessons_done for lesson in lessons())
        return Progress.DONE(done, total=len(lessons())) if done else Progress.START_HERE()

    def open(self) -> None:
        self._parts.stack.open(Lessons(self._parts.stage, self._profiles.lessons_done, self.begin))

    def begin(self, lesson: Lesson) -> None:
        LessonTable(self._parts, lesson, self._profiles.finish_lesson, self._back_to_the_list, self._play).start()

    def _back_to_the_list(self) -> None:
        self._return_to(self)
        self.open()

    def _play(self) -> None:
        self._matches.home()
        self._matches.offer()
