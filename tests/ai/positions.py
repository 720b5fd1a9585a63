"""Positions for the players' tests: written down, renamed, dealt at random, and with the hidden cards redealt."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random

from tests.support.table_talk import cards, hand
from whist.ai import Level, choose
from whist.ai.wire import read_view, write_view
from whist.engine import PACK, Card, Deal, Hand, IllegalAction, Seat, SeatView, Suit, numbered_deal


def south(holding, plays="", **stakes):
    """South to play, with hearts as trumps. The dealer follows from the plays, and turned up a small heart."""
    for turn_up in (card for card in PACK if card.suit is Suit.HEARTS):
        for dealer in Seat:
            view = SeatView(Seat.SOUTH, dealer, Suit.HEARTS, turn_up, hand(holding), cards(plays), **stakes)
            with suppress(ValueError):
                return read_view(write_view(view))
    raise AssertionError(f"{holding} after {plays} is impossible")


def south_without_trumps(holding, plays=""):
    for dealer in Seat:
        with suppress(ValueError):
            return read_view(write_view(SeatView(Seat.SOUTH, dealer, None, None, hand(holding), cards(plays))))
    raise AssertionError(f"{holding} after {plays} is impossible")


def renamed(view, order):
    """The same position with spades, hearts, diamonds and clubs called `order`, and the renaming."""
    names = dict(zip(Suit, order, strict=True))

    def rename(card):
        return Card(names[card.suit], card.rank)

    held, plays = tuple(map(rename, view.hand)), tuple(map(rename, view.plays))
    trump, turn_up = names.get(view.trump), view.turn_up and rename(view.turn_up)
    return replace(view, trump=trump, turn_up=turn_up, hand=held, plays=plays), rename


@cache
def hands_in_play(deals=40, oddness=0.25, **changes):
    """Every moment of some hands played by the book, with that share of the cards picked at random."""
    rng, moments = Random(deals), []
    for number in range(deals):
        played = Hand.start(replace(numbered_deal("positions", number), **changes))
        while not played.over:
            moments.append(played)
            odd = rng.random() < oddness
            played = played.play(rng.choice(played.legal) if odd else choose(on_turn(played), Level.BOOK).card)
    return moments


def hands_without_trumps(deals=40):
    return hands_in_play(deals, 0.15, trump=None, turn_up=None)


def on_turn(played, *stakes):
    return SeatView.of(played, played.turn, *stakes)


def redealt(played, rng):
    """The same play so far, from a deal in which cards hidden from the seat on turn have changed hands."""
    others = [seat for seat in Seat if seat != played.turn]
    for _ in range(12):
        first, second = rng.sample(others, 2)
        if played.held(first) and played.held(second):
            one, other = rng.choice(played.held(first)), rng.choice(played.held(second))
            swap, deal = {one: other, other: one}, played.deal
            hands = tuple(tuple(swap.get(card, card) for card in held) for held in deal.hands)
            with suppress(ValueError, IllegalAction):
                played = Hand.start(Deal(hands, deal.dealer, deal.trump, deal.turn_up), played.plays)
    return played
