"""Finds puzzles where the book goes wrong in a played deal."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, pairwise, zip_longest

from tools.puzzles.lines import Study, distinct
from tools.puzzles.themes import TESTS, first_shown
from whist.ai import Level, decide
from whist.engine import Deal, Hand, Seat, SeatView, numbered_deal
from whist.features.puzzles.puzzle import Grade, Puzzle, Theme
from whist.features.puzzles.solver import Ending, Solver
from whist.thinking.jobs import finish

SHORTEST, LONGEST = 3, 7  # tricks
OF_A_THEME = 24
MOST_TRIES = 5000
MOST_LINES = 150  # with more solutions than this, an ending is too loose to be a puzzle


def played(seed: str, number: int) -> list[Hand]:
    """A deal before each card of its last tricks. Every fourth has no trumps.

    Novices play the first tricks of every other deal, as they leave more trumps to play with. The book plays the rest.
    """
    deal = numbered_deal(seed, number)
    hands = [Hand.start(replace(deal, trump=deal.trump if number % 4 else None, turn_up=None))]
    while len((hand := hands[-1]).tricks) <= 13 - SHORTEST:
        level = Level.NOVICE if number % 2 and len(hand.tricks) < 13 - LONGEST else Level.BOOK
        hands.append(hand.play(decide(SeatView.of(hand, hand.turn), level).card))
    return hands[4 * (13 - LONGEST) :]


def puzzles_in(hands: Sequence[Hand]) -> Iterator[Puzzle]:
    """From the shortest up. The table is turned, so that whoever went wrong sits South."""
    solver = Solver()
    study = Study()
    for hand, after in reversed(list(pairwise(hands))):
        ending = Ending.of(hand)
        side = hand.turn.side
        obvious = after.plays[-1]
        cards = distinct(ending)
        if len(cards) < 2:
            continue
        goal = finish(solver.tricks(ending, side))
        if goal < max(2, ending.left / 2) or finish(solver.can_take(ending, side, goal, obvious)):
            continue
        start = Hand.start(turned(hand.deal, hand.turn), hand.plays)
        ending = Ending.of(start)
        few_will_do = 2 * len(study.winning(ending, goal).intersection(cards)) <= len(cards)
        if few_will_do and (theme := theme_of(study, ending, goal)):
            yield Puzzle(theme, goal, round(1 / study.chance(start, goal), 1), obvious, start.deal, start.plays)


def theme_of(study: Study, ending: Ending, goal: int) -> Theme | None:
    """The first of the themes that every solution shows."""
    themes = list(TESTS)
    for count, line in enumerate(study.lines(ending, goal)):
        themes = [theme for theme in themes if first_shown(study, line, theme) is not None]
        if count == MOST_LINES or not themes:
            return None
    return themes[0]


def turned(deal: Deal, south: Seat) -> Deal:
    turn = south - Seat.SOUTH
    return replace(deal, hands=tuple(deal.hands[seat.after(turn)] for seat in Seat), dealer=deal.dealer.after(-turn))


def collection(found: Iterable[Puzzle]) -> list[Puzzle]:
    """So many of each theme, as evenly spread over the grades as may be, and no two from one deal."""
    found = [puzzle for puzzle in found if puzzle.tries <= MOST_TRIES]
    chosen = dict[object, Puzzle]()
    for theme in sorted(Theme, key=lambda theme: sum(puzzle.theme is theme for puzzle in found)):  # the rare go first
        free = {_cards(each): each for each in found if each.theme is theme and _cards(each) not in chosen}.values()
        in_order = sorted(free, key=_obscurity)
        by_turns = zip_longest(*([puzzle for puzzle in in_order if puzzle.grade is grade] for grade in Grade))
        chosen |= {_cards(puzzle): puzzle for puzzle in islice(filter(None, chain(*by_turns)), OF_A_THEME)}
    return sorted(chosen.values(), key=lambda puzzle: (puzzle.tries, puzzle.left, puzzle.key))


def _obscurity(puzzle: Puzzle) -> tuple[bool, int, bool]:
    """A theme is plainest where it comes at once, and an ending where it is short if easy, and begins with a lead."""
    study = Study()
    line = next(study.lines(puzzle.ending, puzzle.goal))
    wordy = puzzle.grade is Grade.EASY and puzzle.left > 5
    return wordy, first_shown(study, line, puzzle.theme) or 0, bool(puzzle.ending.trick.cards)


def _cards(puzzle: Puzzle) -> object:
    """The same for every puzzle of a deal, however the table is turned."""
    return frozenset(puzzle.deal.hands)
