"""The lesson to take for each kind of decision."""

from collections.abc import Collection

from whist.ai.situations import Situation
from whist.features.lessons.collection import lessons
from whist.features.lessons.lesson import Lesson

PRACTICE = {
    Situation.LEAD: ("long-suit", "drawing-trumps", "partner"),
    Situation.SECOND_HAND: ("second-and-third",),
    Situation.THIRD_HAND: ("second-and-third",),
    Situation.FOURTH_HAND: ("tricks",),
    Situation.RUFF: ("trumps", "drawing-trumps"),
    Situation.DISCARD: ("counting", "long-suit"),
}


def lesson_for(situation: Situation, lessons_done: Collection[str]) -> Lesson:
    """The first of its lessons that is not yet done, or else the first of all."""
    keys = PRACTICE[situation]
    key = next((key for key in keys if key not in lessons_done), keys[0])
    return next(lesson for lesson in lessons() if lesson.key == key)
