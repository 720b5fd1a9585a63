"""Claiming the rest of a hand: when it is certain, and the cards that then play it out."""

from collections.abc import Iterable

from whist.engine import Card, Seat, SeatView, Suit
from whist.table.memory import remember


def rest_is_certain(view: SeatView) -> bool:
    """Whether the seat on turn wins every trick that is left for its side, however the unseen cards lie."""
    if not view.hand or view.seat != view.trick.turn:
        return False
    threats = _trumps_against(view)
    trumps = _in_suit(view.trump, view.hand)
    if len(trumps) == len(view.hand):
        # The trick on the table takes our best trump, and may draw none of theirs.
        wins_now = _runs(trumps[:1], _in_suit(view.trump, (*threats, *view.trick.cards)))
        return wins_now and _runs(trumps[1:] if view.trick.cards else trumps, threats)
    plain_suits_run = all(
        _runs(_in_suit(suit, view.hand), remember(view, suit).out) for suit in Suit if suit != view.trump
    )
    return not view.trick.cards and len(trumps) >= len(threats) and _runs(trumps, threats) and plain_suits_run


def finishing_card(view: SeatView, claimant: Seat) -> Card:
    """The card for any seat once `claimant` has the rest: they draw trumps and cash from the top; others play low."""
    if view.seat != claimant:
        return min(view.legal, key=lambda card: (card.suit == view.trump, card.rank))
    draw = bool(_trumps_against(view))
    return max(view.legal, key=lambda card: ((card.suit == view.trump) == draw, card))


def _trumps_against(view: SeatView) -> tuple[Card, ...]:
    """The trumps that an opponent may hold, highest first."""
    trumps = remember(view, view.trump)
    return () if {view.seat.left, view.seat.right} <= set(trumps.void) else trumps.out


def _runs(ours: tuple[Card, ...], theirs: tuple[Card, ...]) -> bool:
    """Whether our cards, led from the top, all win before theirs run out. Both come highest first."""
    return all(card > theirs[0] for card in ours[: len(theirs)])


def _in_suit(suit: Suit | None, cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted((card for card in cards if card.suit == suit), reverse=True))
