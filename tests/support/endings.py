"""Endings as a whist book draws them, at random, and as endplay solves them."""

from tests.support.table_talk import cards, hand
from whist.engine import PACK, Card, Seat, Suit, Trick
from whist.features.puzzles.solver import Ending


def ending(north, east, south, west, *, trump=None, leader=Seat.SOUTH, played=""):
    """Each hand is its spades, hearts, diamonds and clubs, with a dash for a void."""
    hands = tuple(tuple(sorted(hand(text))) for text in (north, east, south, west))
    position = Ending(hands, Trick(leader, trump and Suit(trump)))
    for card in cards(played):
        position, _ = position.play(card)
    return position


def random_ending(chance, tricks):
    cards = chance.sample(PACK, 4 * tricks)
    hands = tuple(tuple(sorted(cards[seat::4])) for seat in Seat)
    position = Ending(hands, Trick(chance.choice(list(Seat)), chance.choice([*Suit, None])))
    for _ in range(chance.randrange(4)):
        position, _ = position.play(chance.choice(position.legal))
    return position


def endplay_values(position):
    from endplay.dds import solve_board
    from endplay.types import Deal, Denom, Player

    trick, deal = position.trick, Deal()
    deal.first, deal.trump = Player(int(trick.leader)), Denom.find(trick.trump or "N")
    held = [(seat, card) for seat in Seat for card in position.hands[seat]]
    for seat, card in [*trick.plays, *held]:
        deal[Player(int(seat))].add(str(card))
    for card in trick.cards:
        deal.play(str(card))
    return {Card.parse("SHDC"[card.suit] + card.rank.abbr): tricks for card, tricks in solve_board(deal)}
