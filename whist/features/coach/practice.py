"""What to practise for each kind of decision: a lesson, and a theme of puzzles."""

from collections.abc import Collection

from whist.ai.situations import Situation
from whist.features.lessons.collection import lessons
from whist.features.lessons.lesson import Lesson

# The lessons for each kind of decision, of which the first that is not yet done is offered, and a theme of puzzles.
PRACTICE = {
    Situation.LEAD: (("long-suit", "drawing-trumps", "partner"), "LONG_SUIT"),
    Situation.SECOND_HAND: (("second-and-third",), "DUCKING"),
    Situation.THIRD_HAND: (("second-and-third",), "FINESSE"),
    Situation.FOURTH_HAND: (("tricks",), None),
    Situation.RUFF: (("trumps", "drawing-trumps"), "RUFFING"),
    Situation.DISCARD: (("counting", "long-suit"), "DISCARDS"),
}


def practice_for(situation: Situation, lessons_done: Collection[str]) -> tuple[Lesson, str | None]:
    """The first of its lessons that is not yet done, or else the first of all, and the name of any theme of puzzles."""
    keys, theme = PRACTICE[situation]
    key = next((key for key in keys if key not in lessons_done), keys[0])
    lesson = next(lesson for lesson in lessons() if lesson.key == key)
    return lesson, theme
