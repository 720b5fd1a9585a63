"""The expert reads the others' cards, and does not trust them blindly."""

import numpy as np

from tests.ai.layouts import MIND, belief_in_each_layout, layouts_as_cards, read
from tests.ai.positions import hands_in_play, on_turn, south
from whist.ai import Level, choose
from whist.ai.expert.styles import Style
from whist.engine import Card, Hand, Seat, numbered_deal


def cards_placed_with_partner(played, position, tables, chances=None):
    """How many of partner's real cards the layouts give it, on average."""
    partner = played.turn.partner
    placed = [len({*hands[partner]} & {*played.held(partner)}) for hands in layouts_as_cards(position, tables)]
    return np.average(placed, weights=chances)


def test_reading_places_more_of_partners_cards_than_instinct_alone():
    placed = guessed = 0
    for played in hands_in_play(oddness=0)[26::52]:
        position, tables, chances = read(on_turn(played))
        placed += cards_placed_with_partner(played, position, tables, chances)
        guessed += cards_placed_with_partner(played, position, position.imagine(MIND.hunch(position.table), 64)[0])
    assert placed > 1.03 * guessed


def test_partners_lead_of_a_king_promises_the_ace_or_queen_but_is_no_proof():
    promised = {Card.parse("SA"), Card.parse("SQ")}
    position, tables, chances = read(south("842 963 J842 T53", "SK S3"), 512)
    broken = [not promised & {*hands[Seat.NORTH]} for hands in layouts_as_cards(position, tables)]
    assert 0 < chances @ broken < 0.1


def test_a_novice_partner_is_told_from_one_who_plays_by_the_book():
    def thought_conventional(level, number):
        played = Hand.start(numbered_deal("reading", number))
        while len(played.tricks) < 9 or played.turn is not Seat.SOUTH:
            played = played.play(choose(on_turn(played), level if played.turn is Seat.NORTH else Level.BOOK).card)
        _, tables, chances = read(on_turn(played))
        return chances @ (tables.style[2] <= Style.BOOK)

    book, novice = (
        np.mean([thought_conventional(level, number) for number in range(16)]) for level in ("book", "novice")
    )
    assert book > 0.7
    assert novice < 0.5


def test_random_play_does_not_make_it_sure_of_any_one_layout():
    for played in hands_in_play(oddness=1)[24::156]:
        assert belief_in_each_layout(on_turn(played), 128).max() < 0.3
