"""Reasons set out with the four hands, for a reader to judge whether each is to the point."""

import random
from collections.abc import Iterator, Sequence

from whist.ai.advice import Decision
from whist.engine import Card, Hand, Seat, Suit
from whist.words.names import SIGNS, card_sign, rank_sign, seat_name, trump_sign

Choice = tuple[Hand, Decision]


def sample(choices: Sequence[Choice], size: int) -> list[Choice]:
    """So many of `choices`, picked at random but always the same. A third are leads."""
    chance = random.Random(1813)
    leads = [choice for choice in choices if not choice[0].trick.cards]
    others = [choice for choice in choices if choice[0].trick.cards]
    return chance.sample(leads, size // 3) + chance.sample(others, size - size // 3)


def set_out(hand: Hand, decision: Decision) -> Iterator[str]:
    """The lines of one position, with the card and its reason."""
    turn_up = hand.deal.turn_up
    dealt = f"{seat_name(hand.deal.dealer)} dealt" + (f" and turned {card_sign(turn_up)}" if turn_up else "")
    yield f"Trumps {trump_sign(hand.deal.trump)}. {dealt}. Trick {len(hand.tricks) + 1}."
    tricks = (f"{trick.leader.letter}: {_cards(trick.cards)}" for trick in hand.tricks)
    yield "  Played: " + (" | ".join(tricks) or "nothing")
    for seat in Seat:
        yield f"  {seat.letter} {_holding(hand.held(seat))}"
    so_far = f"after {hand.trick.leader.letter}: {_cards(hand.trick.cards)}" if hand.trick.cards else "on lead"
    yield f"  {seat_name(hand.turn)}, {so_far}, plays {card_sign(decision.card)}: {decision.reason.say()}"


def _cards(cards: Sequence[Card]) -> str:
    return " ".join(map(card_sign, cards))


def _holding(cards: Sequence[Card]) -> str:
    suits = []
    for suit in Suit:
        ranks = [rank_sign(card) for card in sorted(cards, reverse=True) if card.suit is suit]
        suits.append(SIGNS[suit] + (" ".join(ranks) or "-"))
    return "  ".join(suits)
