"""The card that a perfect player chooses: one that gives nothing away, and of those the most natural."""

from whist.engine import Card
from whist.features.puzzles.solver import Ending, Solver
from whist.thinking.jobs import Work


def best_card(solver: Solver, ending: Ending) -> Work[Card]:
    """The card to play. The themes are proved against this defence, so make the puzzles again if it changes."""
    side = ending.trick.turn.side
    *cards, last = by_instinct(ending)
    if not cards:
        return last
    most = yield from solver.tricks(ending, side)
    for card in cards:
        if (yield from solver.can_take(ending, side, most, card)):
            return card
    return last


def by_instinct(ending: Ending) -> list[Card]:
    """The legal cards: first the cheapest that takes a trick which partner is not taking, and then from the lowest."""
    trick = ending.trick
    seat = ending.trick.turn
    partners = bool(trick.cards) and trick.winner is seat.partner and _stands(ending, trick.best)

    def instinct(card: Card) -> tuple[object, ...]:
        wins = not partners and trick.plus(card).best == card
        takes = wins and _stands(ending, card)
        forces = wins and len(trick.cards) == 2
        return not takes, not forces, card.suit == trick.trump, card.rank

    return sorted(ending.legal, key=instinct)


def _stands(ending: Ending, card: Card) -> bool:
    """Whether no opponent who has still to play can beat `card`."""
    trick = ending.trick
    led = trick.led or card.suit
    later = [trick.turn.after(n) for n in (1, 3) if n + len(trick.cards) < 4]
    for held in (ending.hands[seat] for seat in later):
        for other in [each for each in held if each.suit == led] or held:
            beats = other > card if other.suit == card.suit else other.suit == trick.trump
            if beats:
                return False
    return True
