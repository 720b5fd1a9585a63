"""Play the Season's evenings through the session, and print how often each goal is met.

The tables in docs/season.md are its output, as from: python -m tools.season passing book
"""

import argparse
import os
from collections.abc import Sequence
from dataclasses import replace

from tests.support.stand_ins import InlineThinker
from whist.ai import Level, decide
from whist.ai.expert import ONE_THREAD
from whist.features.season.attempt import Attempt
from whist.features.season.evenings import NEWCOMER, Evening, evenings
from whist.features.season.goals import Aim, Goal, Marks
from whist.model.player import Player
from whist.table.actions import Play

ELIZABETH_SHARE = 3  # an evening at which she plays costs ten times as much, and gets this fraction of the tries


def play_on(attempt: Attempt, level: str) -> None:
    """Do the next thing, with `level` in the newcomer's chair."""
    session = attempt.session
    if not session.match.hand:
        session.start()
    elif session.finished:
        if attempt.marked:
            attempt.go_on()
        else:
            attempt.work()
    elif session.hand.turn is NEWCOMER:
        session.submit(NEWCOMER, Play(decide(session.match.view(NEWCOMER), level).card))
    else:
        session.step()


def play_out(attempt: Attempt, level: str) -> Attempt:
    while not attempt.over:
        play_on(attempt, level)
    return attempt


def tried(evening: Evening, level: str, number: int) -> Attempt:
    """Every level meets the same deals in its try of that number."""
    return play_out(Attempt(evening, f"{evening.key}{number}", Player(), InlineThinker()), level)


def tries_of(evening: Evening, level: str, tries: int) -> list[tuple[Marks, ...]]:
    dear = evening.is_drive or "elizabeth" in evening.company
    return [tried(evening, level, number).marks for number in range(-(-tries // ELIZABETH_SHARE) if dear else tries)]


def passing(evening: Evening, level: str, tries: int) -> list[str]:
    goal = evening.goals[0]
    played = tries_of(replace(evening, goals=(goal,), maxims=()), level, tries)
    passes = sum(map(goal.is_met, played))
    hands = sum(map(len, played)) / len(played)
    return [f"{hands:.1f}", f"{passes} of {len(played)}", f"{len(played) / passes:.1f}" if passes else "never"]


def mastering(evening: Evening, level: str, tries: int) -> list[str]:
    """A goal that only the expert can judge is left out, as it would take most of the time."""

    def is_quick(goal: Goal) -> bool:
        return goal.aim is Aim.MAXIMS or (goal.aim is not Aim.CAREFUL and evening.rival != "elizabeth")

    quick = tuple(filter(is_quick, evening.goals[1:]))
    played = tries_of(replace(evening, goals=quick), level, tries)
    return [f"{sum(map(goal.is_met, played))} of {len(played)}" if goal in quick else "–" for goal in evening.goals[1:]]


def first_successes(evening: Evening, level: str, most: int) -> list[str]:
    """The seed of the first try in which each goal is met."""
    found: dict[Goal, str] = {}
    for number in range(most):
        if left := tuple(goal for goal in evening.goals if goal not in found):
            marks = tried(replace(evening, goals=left), level, number).marks
            found |= {goal: f"`{evening.key}{number}`" for goal in left if goal.is_met(marks)}
    return [found.get(goal, "never") for goal in evening.goals]


TABLES = {
    "passing": (passing, ["Hands", "Passed", "Tries to pass"]),
    "mastering": (mastering, ["Second goal", "Third goal"]),
    "seeds": (first_successes, ["To go on", "Second goal", "Third goal"]),
}


def _print_row(cells: Sequence[str]) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=TABLES)
    parser.add_argument("level", choices=list(map(str, Level)), help="who sits in the newcomer's chair")
    parser.add_argument("--evenings", nargs="+", type=int, choices=range(1, len(evenings()) + 1), metavar="NUMBER")
    parser.add_argument("--tries", type=int, default=120)
    flags = parser.parse_args()
    os.environ.update(ONE_THREAD)
    measure, columns = TABLES[flags.table]
    _print_row(["Evening", *columns])
    _print_row(["---"] * (1 + len(columns)))
    for evening in evenings():
        if not flags.evenings or evening.number in flags.evenings:
            _print_row([f"{evening.number}. {evening.title}", *measure(evening, flags.level, flags.tries)])


if __name__ == "__main__":
    main()
