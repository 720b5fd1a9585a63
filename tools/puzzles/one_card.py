"""Makes the one-card puzzles: python -m tools.puzzles.one_card

It takes about six minutes. The book plays 500 deals, and 675 more for discards and for leads that turn on partner's
cards. Where the expert's instinct and then a short search favour one play in the first nine tricks, the expert values
every distinct card in 384 layouts that fit what the seat knows. A position is kept only if:

- every card is right or clearly wrong. A right one is of the expert's suit and within 0.1 of a trick of its card. A
  wrong one loses at least 0.2, and at least 0.1 beyond the 95% margin;
- at most half of the legal cards are right;
- the reason for the expert's card gives a real purpose.

Each must then pass again in 1,536 layouts, since a position that was picked for its margin is apt to have had luck. The
game's own puzzles are weighed again in that way before any new one, and keep their places and their stars if they pass.

At most one comes from a deal, six have one reason, and 36 ask one question. A puzzle's difficulty is the tries that a
fallible player needs, who follows the book, the novice or chance, each a third of the time.
"""

import argparse
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import whist.features.puzzles.collection
from tools.puzzles.weighing import Weighed, every_value, weighed_positions
from whist.ai import Level, decide
from whist.ai.expert.mind import WEIGHTS, Mind
from whist.ai.expert.player import Expert
from whist.ai.memory import Memory
from whist.engine import Card, Hand, Seat, SeatView
from whist.features.puzzles.collection import one_card_puzzles
from whist.features.puzzles.one_card import OneCardPuzzle
from whist.table.worth import WORTH_MENTIONING, choices
from whist.words.why import Why

FILE = Path(whist.features.puzzles.collection.__file__).with_name("one_card.jsonl")
DEALS = 500
RARE_DEALS = 675
LAYOUTS_TO_CONFIRM = 1536
CLEARLY_WRONG = 0.2  # tricks
OF_A_REASON = 6
OF_A_TOPIC = 36
# These do not say why the card is better than the others, or say it with too much doubt to be an answer.
NO_EXPLANATION = {
    *(Why.SAME_AS, Why.WASTED, Why.NEEDLESSLY_HIGH, Why.ALL_ALIKE, Why.NO_DIFFERENCE, Why.NOTHING_TO_LOSE),
    *(Why.DRAW_TRUMPS, Why.EXIT_KEEPING, Why.THROW_WINNER, Why.THROW_FROM_LENGTH, Why.UNGUARD, Why.PASS_UP),
    *(Why.BEGIN_CALL, Why.COMPLETE_CALL, Why.DOUBLETON, Why.UNDER_MASTER_AT_RISK, Why.RUFFABLE_EXIT),
    Why.LOWER_OF_MASTERS,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="whist", help="the code of the deals")
    parser.add_argument("--deals", type=int, default=DEALS, help="how many to search fully (default: %(default)s)")
    parser.add_argument("--rare", type=int, default=RARE_DEALS, help="how many more, for rare positions alone")
    parser.add_argument("--out", type=Path, default=FILE, help="where to write them (default: into the game)")
    flags = parser.parse_args()
    common = weighed_positions(flags.seed, range(flags.deals))
    rare = weighed_positions(flags.seed, range(flags.deals, flags.deals + flags.rare), rare_only=True)
    found = filter(None, map(puzzle_from, [*common, *rare]))
    save(collection(one_card_puzzles(), found), flags.out)


def save(chosen: list[OneCardPuzzle], path: Path) -> None:
    path.write_text("".join(f"{puzzle.write()}\n" for puzzle in chosen), encoding="utf-8", newline="\n")
    print(f"{len(chosen)} puzzles in {path}")
    for topic, count in Counter(puzzle.topic for puzzle in chosen).most_common():
        print(f"{count:4} {topic}")


def collection(earlier: Iterable[OneCardPuzzle], found: Iterable[OneCardPuzzle]) -> list[OneCardPuzzle]:
    """A few for each reason, from the easiest up. The earlier come first, then those with the fewest tricks to read."""
    expert = Expert(Mind.load(WEIGHTS))
    counts = Counter[object]()
    chosen = []
    for candidate in (*earlier, *sorted(found, key=lambda puzzle: len(puzzle.opening))):
        deal = frozenset(map(frozenset, candidate.deal.hands))  # whichever seat was turned to the south
        if counts[deal] or not _has_room(counts, candidate):
            continue
        puzzle = weighed_again(expert, candidate)
        if puzzle and _has_room(counts, puzzle):
            counts.update([deal, puzzle.reason.kind, puzzle.topic])
            chosen.append(puzzle)
    return sorted(chosen, key=lambda puzzle: (puzzle.tries, puzzle.key))


def _has_room(counts: Counter[object], puzzle: OneCardPuzzle) -> bool:
    return counts[puzzle.reason.kind] < OF_A_REASON and counts[puzzle.topic] < OF_A_TOPIC


def weighed_again(expert: Expert, puzzle: OneCardPuzzle) -> OneCardPuzzle | None:
    """The puzzle with the margins of a longer search, or None if its answer is no longer clear."""
    values = every_value(expert, puzzle.view, LAYOUTS_TO_CONFIRM)
    return puzzle_from(Weighed(Hand.start(puzzle.deal, puzzle.opening), values))


def puzzle_from(position: Weighed) -> OneCardPuzzle | None:
    """The puzzle, if every card is clearly right or clearly wrong, few are right, and their reason is a real one."""
    view = SeatView.of(position.hand, Seat.SOUTH)
    memory = Memory(view)
    best = position.values[0]
    costs: dict[Card, float] = {}
    for value in position.values:
        gap = round(best.tricks - value.tricks, 2)
        is_right = abs(gap) <= WORTH_MENTIONING and value.card.suit is best.card.suit
        is_wrong = gap >= CLEARLY_WRONG and gap - value.error >= WORTH_MENTIONING
        if not is_right and not is_wrong:
            return None
        costs |= dict.fromkeys(memory.equals(value.card), max(0.0, gap))
    right = [card for card in view.legal if costs[card] <= WORTH_MENTIONING]
    if 2 * len(right) > len(view.legal):
        return None
    groups = choices(view)
    by_lot = sum(equals[0] in right for equals in groups) / len(groups)
    by_book = decide(view, Level.BOOK).card in right
    by_novice = decide(view, Level.NOVICE).card in right
    tries = round(3 / (by_lot + by_book + by_novice), 1)
    puzzle = OneCardPuzzle(best.card, tuple(sorted(costs.items())), tries, position.hand.deal, position.hand.plays)
    if any(sentence.kind in NO_EXPLANATION for sentence in puzzle.reason.sentences):
        return None
    return puzzle


if __name__ == "__main__":
    main()
