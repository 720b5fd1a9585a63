"""An evening's goals in words, and the wax seals that they earn."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from whist.features.season.attempt import Attempt
from whist.features.season.evenings import Evening
from whist.features.season.goals import LEAST_CHANCES, MASTERY, Aim, Goal
from whist.model.cast import EVERYBODY
from whist.ui.menu.rows import Row
from whist.ui.paint.canvas import LEFT, RIGHT, Canvas, around
from whist.ui.paint.theme import CRIMSON, GOLD, INK, NAVY, PARCHMENT, SEPIA
from whist.words.season import Asked, SoFar
from whist.words.speech import Aloud

_OWN_WORDS = {(Aim.PLACE, 1): Asked.FIRST, (Aim.PAR, 0): Asked.LEVEL, (Aim.PAR, 1): Asked.MORE}


def asked(evening: Evening, goal: Goal) -> str:
    """What a goal asks for, in words."""
    if goal.aim is Aim.MATCH and evening.rules.rubber:
        phrase = Asked.RUBBER
    else:
        phrase = _OWN_WORDS.get(goal, Asked[goal.aim.name])
    count = LEAST_CHANCES if goal.aim is Aim.MAXIMS else goal.wanted
    total = evening.hands * 13 if goal.aim is Aim.TRICKS else evening.hands
    return phrase(count, total=total, name=rival_name(evening))


def so_far(attempt: Attempt, goal: Goal, hands_played: int | None = None) -> str:
    """How a goal stands now, or stood after `hands_played`."""
    hands = attempt.marks[:hands_played]
    name = rival_name(attempt.evening)
    measure = goal.measure(hands)
    if goal.aim in MASTERY and any(hand.helped for hand in hands):
        return SoFar.FORFEIT()
    if goal.is_forfeit(hands) and goal.aim is not Aim.MAXIMS:
        return SoFar.TOO_MANY_SLIPS()
    if goal.aim is Aim.PAR:
        return _against_the_rival(measure)(abs(measure), name=name)
    if goal.aim is Aim.PLACE and not hands:
        return ""
    chances = sum(hand.chances for hand in hands)
    ours, theirs = attempt.session.match.score
    facts = {"measure": measure, "kept": chances - measure, "chances": chances, "ours": ours, "theirs": theirs}
    return SoFar[goal.aim.name](goal.wanted, name=name, **facts)


def _against_the_rival(lead: int) -> SoFar:
    if lead == 0:
        return SoFar.LEVEL
    return SoFar.AHEAD if lead > 0 else SoFar.BEHIND


def rival_name(evening: Evening) -> str:
    return EVERYBODY[evening.rival].shown_name if evening.rival else ""


def draw_seal(canvas: Canvas, box: FRect, goal: Goal, won: bool) -> None:
    """Draw a seal: red for the goal to go on, gold for mastery, and an outline until it is won."""
    colour = GOLD if goal.aim in MASTERY else CRIMSON
    canvas.sprite("season/seal" if won else "season/no-seal", box, colour if won else SEPIA)


@dataclass
class GoalLine(Row):
    """A row that shows one goal, its seal and how it stands."""

    goal: Goal
    label: str
    value: str
    won: bool

    def height(self, canvas: Canvas, width: float) -> float:
        return max(44, canvas.measure(self.label, 19, width * 0.66 - 58)[1] + 6)

    def aloud(self, canvas: Canvas) -> str:
        return f"{Aloud.SEAL_WON(goal=self.label) if self.won else self.label}\n{self.value}"

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        canvas.plate(box, PARCHMENT, radius=8)
        draw_seal(canvas, around((box.left + 28, box.centery), 38, 38), self.goal, self.won)
        words = FRect(box.left + 58, box.top, box.width * 0.66 - 58, box.height)
        canvas.text(self.label, words, 19, INK, LEFT)
        value = FRect(words.right + 8, box.top, box.right - words.right - 22, box.height)
        canvas.text(self.value, value, 16, NAVY, RIGHT, italic=True)


def goal_lines(attempt: Attempt, values: Sequence[str], won: Sequence[bool]) -> list[GoalLine]:
    evening = attempt.evening
    return [
        GoalLine(goal, asked(evening, goal), value, sealed)
        for goal, value, sealed in zip(evening.goals, values, won, strict=True)
    ]
