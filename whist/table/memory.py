"""What a perfect memory would know at the table, and whether that makes the rest of the hand certain."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from whist.engine import PACK, Card, Hand, Seat, SeatView, Suit


class SuitMemory(NamedTuple):
    gone: tuple[Card, ...]
    top: Card | None  # the highest card not yet played, whoever holds it
    out: tuple[Card, ...]  # in the other hands, highest first
    void: tuple[Seat, ...]


def remember(view: SeatView, suit: Suit | None) -> SuitMemory:
    """None, for the trumps of a hand that has none, is a suit with no cards."""
    cards = [card for card in reversed(PACK) if card.suit == suit]
    left = [card for card in cards if card not in view.plays]
    tricks = [trick for trick in (*view.tricks, view.trick) if trick.cards and trick.led == suit]
    return SuitMemory(
        gone=tuple(card for card in cards if card in view.plays),
        top=next(iter(left), None),
        out=tuple(card for card in left if card not in view.hand),
        void=tuple(sorted({seat for trick in tricks for seat, card in trick.plays if card.suit != suit})),
    )


def rest_is_certain(view: SeatView) -> bool:
    """Whether the seat on turn wins every trick that is left for its side, however the unseen cards lie."""
    if not view.hand or view.seat != view.trick.turn:
        return False
    threats = _trumps_against(view)
    trumps = _of(view.trump, view.hand)
    if len(trumps) == len(view.hand):
        # The trick on the table takes our best trump, and may draw none of theirs.
        wins_now = _runs(trumps[:1], _of(view.trump, (*threats, *view.trick.cards)))
        return wins_now and _runs(trumps[1:] if view.trick.cards else trumps, threats)
    plain_suits_run = all(_runs(_of(suit, view.hand), remember(view, suit).out) for suit in Suit if suit != view.trump)
    return not view.trick.cards and len(trumps) >= len(threats) and _runs(trumps, threats) and plain_suits_run


def finishing_card(view: SeatView, claimant: Seat) -> Card:
    """The card for any seat once `claimant` has the rest: they draw trumps and cash from the top; others play low."""
    if view.seat != claimant:
        return min(view.legal, key=lambda card: (card.suit == view.trump, card.rank))
    draw = bool(_trumps_against(view))
    return max(view.legal, key=lambda card: ((card.suit == view.trump) == draw, card))


def last_choice(hand: Hand, seats: Collection[Seat]) -> int | None:
    """How many cards had been played when one of `seats` last had a choice, or failing that last played."""
    plays = [play for trick in (*hand.tricks, hand.trick) for play in trick.plays]
    theirs = [index for index, (seat, _) in enumerate(plays) if seat in seats]
    for index in reversed(theirs):
        seat, led = plays[index][0], plays[index - index % 4][1].suit if index % 4 else None
        held = [card for card in hand.deal.hands[seat] if card not in hand.plays[:index]]
        if sum(card.suit == led for card in held) != 1 and len(held) > 1:
            return index
    return theirs[-1] if theirs else None


def _trumps_against(view: SeatView) -> tuple[Card, ...]:
    trumps = remember(view, view.trump)
    return () if {view.seat.left, view.seat.right} <= set(trumps.void) else trumps.out


def _runs(ours: tuple[Card, ...], theirs: tuple[Card, ...]) -> bool:
    """Whether our cards, led from the top, all win before theirs run out. Both come highest first."""
    return all(card > theirs[0] for card in ours[: len(theirs)])


def _of(suit: Suit | None, cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted((card for card in cards if card.suit == suit), reverse=True))
