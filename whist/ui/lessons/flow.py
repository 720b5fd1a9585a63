"""The flow of the lessons: their tile, their list, and the way from each to the next."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from whist.features.lessons.collection import FIRST_LESSONS, lesson_after, lessons, number_of, scripts
from whist.features.lessons.game_lesson import GameLesson
from whist.features.lessons.lesson import Lesson
from whist.store.profiles import Profiles
from whist.ui.lessons.page import Lessons
from whist.ui.lessons.table import LessonTable
from whist.ui.match.flow import MatchFlow
from whist.ui.menu.feature import Feature
from whist.ui.menu.page import Answer
from whist.ui.paint.canvas import Canvas
from whist.ui.reference.examples import draw_fan
from whist.ui.shell.scene import Report
from whist.words.lessons import InLesson, LessonsTile, Progress
from whist.words.title import TitleEntry, TitleNote


class LessonsFlow(Feature):
    """The feature that teaches the game in short lessons at the table."""

    menu = TitleEntry.LEARN
    key = "lessons"
    label = LessonsTile.LABEL
    note = LessonsTile.NOTE

    def __init__(
        self, matches: MatchFlow, profiles: Profiles, return_to: Callable[[Feature], object], begin_season: Report
    ) -> None:
        self._matches = matches
        self._parts = matches.parts
        self._profiles = profiles
        self._return_to = return_to
        self._begin_season = begin_season

    def draw_picture(self, canvas: Canvas, box: FRect) -> None:
        draw_fan(canvas, box, "SA HK CQ DJ")

    def progress(self) -> str:
        done = sum(key in self._profiles.lessons_done for key in scripts())
        return Progress.DONE(done, total=len(scripts())) if done else Progress.START_HERE()

    def open(self) -> None:
        self._parts.stack.open(Lessons(self._parts.stage, self._profiles.lessons_done, self._begin_any))

    def take_up(self) -> None:
        bookmark = self._matches.last_played.bookmark
        number = bookmark.number if bookmark else 0
        self.begin(lessons()[number - 1] if 1 <= number <= len(lessons()) else lessons()[0])

    def begin(self, lesson: Lesson) -> None:
        self._matches.has_played = True
        self._matches.last_played.note(self.key, number_of(lesson))
        finish = partial(self._finish, lesson)
        LessonTable(self._parts, lesson, finish, partial(self._ways_on, lesson), self._back_to_the_list).start()

    def _begin_any(self, lesson: Lesson | GameLesson) -> None:
        if isinstance(lesson, Lesson):
            self.begin(lesson)
            return
        from whist.ui.lessons.game_table import GameLessonTable  # classic whist has no need of the round table

        def play() -> None:
            self._matches.home()
            self._matches.offer(game=lesson.key)

        def ways_on() -> dict[str, Answer]:
            return {InLesson.PLAY_IT(): play, InLesson.ALL(): self._back_to_the_list}

        self._matches.has_played = True
        finish = partial(self._profiles.finish_lesson, lesson.key)
        GameLessonTable(self._parts, lesson, finish, ways_on, self._back_to_the_list).start()

    def _finish(self, lesson: Lesson) -> None:
        self._profiles.finish_lesson(lesson.key)
        following = lesson_after(lesson)
        if following:
            self._matches.last_played.note(self.key, number_of(following))
        else:
            self._matches.last_played.clear()

    def _ways_on(self, lesson: Lesson) -> dict[str, Answer]:
        following = lesson_after(lesson)
        to_the_season: dict[str, Answer] = {InLesson.TO_THE_SEASON(): self._begin_season}
        if not following:
            return to_the_season | {InLesson.ALL(): self._back_to_the_list}
        to_the_next: dict[str, Answer] = {InLesson.NEXT(): partial(self.begin, following)}
        if number_of(lesson) == FIRST_LESSONS:
            return to_the_season | to_the_next
        return to_the_next | {InLesson.ALL(): self._back_to_the_list}

    def _back_to_the_list(self) -> None:
        self._return_to(self)
        self.open()


class NewcomerFeature(Feature):
    """The title's line for somebody who has never held cards. It begins the first lesson."""

    label = TitleEntry.NEWCOMER
    note = TitleNote.NEWCOMER

    def __init__(self, lessons_flow: LessonsFlow) -> None:
        self._lessons = lessons_flow

    def open(self) -> None:
        self._lessons.begin(lessons()[0])
