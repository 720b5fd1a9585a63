"""The list of the lessons."""

from collections.abc import Callable, Collection
from functools import partial

from pygame import FRect

from whist.features.lessons.collection import lessons
from whist.features.lessons.game_lesson import GameLesson, game_lessons
from whist.features.lessons.lesson import Lesson
from whist.ui.menu.page import Line, Page
from whist.ui.menu.tiles import Tile, in_lines
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.theme import CRIMSON, GOLD, PALE_GOLD
from whist.ui.reference.examples import draw_fan
from whist.ui.shell.stage import Stage
from whist.words.lessons import LessonList, LessonsTile


class Lessons(Page):
    """The page with a tile for each lesson, the other games' last. The focus begins on the first not done."""

    name = "lessons"
    width = 1120
    has_notes = on_cloth = True

    def __init__(self, stage: Stage, done: Collection[str], begin: Callable[[Lesson | GameLesson], object]) -> None:
        super().__init__(stage, LessonsTile.LABEL)
        self._begin = begin
        self._done = done
        following = next((number for number, lesson in enumerate(lessons()) if lesson.key not in self._done), 0)
        self.focus = divmod(following, self._across)

    @property
    def _across(self) -> int:
        return 2 if self.stage.canvas.upright else 4

    def body(self) -> list[Line]:
        classic = [
            self._tile(LessonList.ENTRY(number=number, title=each.title), each)
            for number, each in enumerate(lessons(), 1)
        ]
        others = [self._tile(each.title, each) for each in game_lessons()]
        return in_lines([*classic, *others], self._across)

    def _tile(self, label: str, lesson: Lesson | GameLesson) -> Tile:
        said = f"{label}, {LessonList.DONE()}" if lesson.key in self._done else ""
        paint = partial(self._draw_lesson, lesson)
        return Tile(
            label,
            partial(self._begin, lesson),
            lesson.summary,
            19,
            paint=paint,
            tall=160,
            said=said,
        )

    def _draw_lesson(self, lesson: Lesson | GameLesson, canvas: Canvas, box: FRect) -> None:
        draw_fan(canvas, box.scale_by(0.94), lesson.picture)
        if lesson.key in self._done:
            seal = FRect(0, 0, 92, 28).move_to(bottomright=(box.right - 6, box.bottom - 6))
            canvas.enamel(seal, CRIMSON, GOLD, radius=14)
            canvas.sprite("tick", around((seal.left + 18, seal.centery), 15, 15), PALE_GOLD)
            canvas.text(LessonList.DONE(), FRect(seal.left + 28, seal.top, 56, seal.height), 15)
