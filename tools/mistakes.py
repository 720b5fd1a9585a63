"""Print the lessons of costly cards on new deals, each with the four hands, for a reader to judge.

python -m tools.mistakes --seed CODE --cards 100
"""

import argparse
import os
from collections.abc import Iterator
from itertools import count, islice

from whist.ai import Level, decide
from whist.ai.expert import ONE_THREAD
from whist.engine import PRESETS, Hand, Seat, SeatView, numbered_deal
from whist.features.coach.analysis import Analysis, Subject
from whist.features.coach.mistakes import Mistake, explaining
from whist.model.cast import CHARACTERS
from whist.model.player import Player
from whist.pbn.hands import holdings
from whist.thinking.direct import DirectThinker
from whist.thinking.jobs import finish
from whist.words.names import card_sign

PLAYERS = CHARACTERS["anne"], CHARACTERS["darcy"], Player(), CHARACTERS["wentworth"]
RULES = PRESETS["short"]
SOUTHS = Level.NOVICE, "emma", "mrs-bennet", Level.BOOK, "collins", "harriet"  # who stands in for the person, in turn


def mistakes(seed: str) -> Iterator[tuple[Hand, Mistake]]:
    """South's costly cards, deal after deal."""
    thinker = DirectThinker(print)
    for number in count():
        hand = Hand.start(numbered_deal(seed, number))
        while not hand.over:
            manner = PLAYERS[hand.turn].manner or SOUTHS[number % len(SOUTHS)]
            hand = hand.play(decide(SeatView.of(hand, hand.turn, (0, 0), RULES), manner).card)
        subject = Subject(hand, PLAYERS, RULES, (0, 0), (Seat.SOUTH,), thinker)
        analysis = Analysis(subject, Seat.SOUTH, finds_par=False)
        analysis.finish()
        for play, worth in analysis.costly.items():
            yield hand, finish(explaining(subject, play, worth))


def account(hand: Hand, mistake: Mistake) -> Iterator[str]:
    """The position, the lesson and its two lines."""
    before = Hand.start(hand.deal, hand.plays[: mistake.play])
    number = len(before.tricks)
    yield f"Trumps {hand.deal.trump}. Trick {number + 1}. Earlier: {_tricks(before, 0, number) or 'none'}"
    for seat in Seat:
        held = zip("♠♥♦♣", holdings(before.held(seat)), strict=True)
        suits = " ".join(f"{sign}{ranks or '-'}" for sign, ranks in held)
        yield f"  {seat.letter} {suits}  {PLAYERS[seat].name}"
    worth = mistake.worth
    yield f"South played {card_sign(worth.card)}; the expert plays {card_sign(worth.best.card)} (by {worth.cost})."
    yield f"  played: {_tricks(mistake.played, number, 13)}"
    yield f"  best:   {_tricks(mistake.best, number, 13)}"
    yield "  North-South end with {} tricks in the record, and {} in the best line.".format(*mistake.totals)
    yield f"LESSON: {mistake.lesson(PLAYERS)}"


def _tricks(hand: Hand, first: int, end: int) -> str:
    """Each with its leader before it and its winner after."""
    return " | ".join(
        f"{trick.leader.letter}: {' '.join(map(card_sign, trick.cards))} >{trick.winner.letter}"
        for trick in hand.tricks[first:end]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="lessons")
    parser.add_argument("--cards", type=int, default=100)
    flags = parser.parse_args()
    os.environ.update(ONE_THREAD)
    for number, found in enumerate(islice(mistakes(flags.seed), flags.cards), 1):
        print(f"#{number}", *account(*found), "", sep="\n", flush=True)


if __name__ == "__main__":
    main()
