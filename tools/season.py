"""Play the Season's evenings through the session, and print how often each goal is met.

    python -m tools.season passing book       how often a player goes on from each evening
    python -m tools.season mastering first    how often one wins a seal for mastery. `first` plays the first legal card
    python -m tools.season seeds expert       the first try in which each goal is met

Try n has the seed of the evening's key and n, such as `philips0`. The networks may round differently on another
machine, which can change a try with an expert in it.
"""

import argparse
import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from statistics import median

from tests.support.stand_ins import InlineThinker
from whist.ai import Level, decide
from whist.ai.expert import ONE_THREAD
from whist.engine import Card, SeatView
from whist.features.season.attempt import Attempt
from whist.features.season.evenings import NEWCOMER, Evening, evenings
from whist.features.season.goals import LEAST_CHANCES, Goal, Marks
from whist.model.cast import EVERYBODY
from whist.model.player import Player
from whist.table.actions import Play

ELIZABETH_SHARE = 3  # an evening at which she plays costs ten times as much, and gets this fraction of the tries


def _decided(manner: str, view: SeatView) -> Card:
    return decide(view, manner).card


def _first(view: SeatView) -> Card:
    return view.legal[0]


def _under_the_cursor(view: SeatView) -> Card:
    """What Enter alone plays."""
    return min(view.legal, key=lambda card: (card.suit == view.trump, card.rank))


PLAYERS: dict[str, Callable[[SeatView], Card]] = {
    "first": _first,
    "enter": _under_the_cursor,
    **{manner: partial(_decided, manner) for manner in (*map(str, Level), *EVERYBODY)},
}


def play_on(attempt: Attempt, level: str) -> None:
    """Do the next thing, with that one of `PLAYERS` in the newcomer's chair."""
    session = attempt.session
    if not session.match.hand:
        session.start()
    elif session.finished:
        if attempt.marked:
            attempt.go_on()
        else:
            attempt.work()
    elif session.hand.turn is NEWCOMER:
        session.submit(NEWCOMER, Play(PLAYERS[level](session.match.view(NEWCOMER))))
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
    played = tries_of(replace(evening, goals=(goal,)), level, tries)
    passes = sum(map(goal.is_met, played))
    hands = sum(map(len, played)) / len(played)
    chances = [sum(hand.chances for hand in marks) for marks in played]
    enough = sum(each >= LEAST_CHANCES for each in chances)
    tries_to_pass = f"{len(played) / passes:.1f}" if passes else "never"
    return [f"{hands:.1f}", f"{passes} of {len(played)}", tries_to_pass, f"{median(chances):g}", str(enough)]


def mastering(evening: Evening, level: str, tries: int) -> list[str]:
    """Each try is first played without the rival and the expert, who take most of the time. Few need them."""
    met = []
    for number in range(tries):
        attempt = tried(replace(evening, goals=evening.goals[:1]), level, number)
        if not evening.goals[1].is_forfeit(attempt.marks):
            attempt = tried(evening, level, number)
        met.append([goal.is_met(attempt.marks) for goal in evening.goals[1:]])
    counts = [sum(second for second, _ in met), sum(third for _, third in met), sum(map(any, met))]
    return [f"{count} of {tries}" for count in counts]


def first_successes(evening: Evening, level: str, most: int) -> list[str]:
    """The seed of the first try in which each goal is met."""
    found: dict[Goal, str] = {}
    for number in range(most):
        if left := tuple(goal for goal in evening.goals if goal not in found):
            marks = tried(replace(evening, goals=left), level, number).marks
            found |= {goal: f"`{evening.key}{number}`" for goal in left if goal.is_met(marks)}
    return [found.get(goal, "never") for goal in evening.goals]


TABLES = {
    "passing": (passing, ["Hands", "Passed", "Tries to pass", "Chances, median", "Tries with five"]),
    "mastering": (mastering, ["Second goal", "Third goal", "Either"]),
    "seeds": (first_successes, ["To go on", "Second goal", "Third goal"]),
}


def _print_row(cells: Sequence[str]) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=TABLES)
    parser.add_argument("level", choices=PLAYERS, help="who sits in the newcomer's chair")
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
