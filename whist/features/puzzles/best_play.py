"""The card that a perfect player chooses: one that gives nothing away, and of those the most natural."""

from whist.engine import Card
from whist.features.puzzles.solver import Ending, Solver
from whist.thinking.jobs import Work


def best_card(solver: Solver, ending: Ending) -> Work[Card]:
    """The themes are proved against this defence, so make the puzzles again if it changes."""
    side, (*cards, last) = ending.trick.turn.side, by_instinct(ending)
    most = (yield from solver.tricks(ending, side)) if cards else 0
    for card in cards:
        if (yield from solver.can_take(ending, side, most, card)):
            return card
    return last


def by_instinct(ending: Ending) -> list[Card]:
    """The legal cards: first the cheapest that takes a trick which partner is not taking, and then from the lowest."""
    trick, seat = ending.trick, ending.trick.turn
    partners = bool(trick.cards) and trick.winner is seat.partner and _stands(ending, trick.best)

    def instinct(card: Card) -> tuple[object, ...]:
        wins = not partners and trick.plus(card).best == card
        takes, forces = wins and _stands(ending, card), wins and len(trick.cards) == 2
        return not takes, not forces, card.suit == trick.trump, card.rank

    return sorted(ending.legal, key=instinct)


def _stands(ending: Ending, card: Card) -> bool:
    """Whether no opponent who has still to play can beat `card`."""
    trick = ending.trick
    led, later = trick.led or card.suit, [trick.turn.after(n) for n in (1, 3) if n + len(trick.cards) < 4]
    for held in (ending.hands[seat] for seat in later):
        for other in [each for each in held if each.suit == led] or held:
            if other > card if other.suit == card.suit else other.suit == trick.trump:
                return False
    return True
