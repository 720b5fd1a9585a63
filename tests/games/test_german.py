"""The rules of German whist."""

import random

import pytest

from tests.games.matches import after, at_random, dealt
from whist.engine import Card, Suit
from whist.games.events import CardsDrawn, TrickTaken
from whist.games.german.rules import GermanRules
from whist.games.match import VariantMatch

SPADES = " ".join(f"S{rank}" for rank in "23456789TJQKA")
CLUBS = SPADES.replace("S", "C")


def test_the_winner_takes_the_face_up_card_and_the_loser_the_next_unseen():
    match = dealt(VariantMatch(GermanRules()), 0, [SPADES, CLUBS], top="H7 DA D9")
    seven, ace, nine = map(Card.parse, ["H7", "DA", "D9"])
    assert (match.turn, match.public.trump, match.public.face_up, match.public.stock) == (1, Suit.HEARTS, seven, 26)
    match, (_, taken, drawn) = after(match, "C2").apply(Card.parse("SA"))
    assert (taken.counts, drawn) == (False, CardsDrawn(1, seven, nine))
    assert seven in match.held(1) and ace in match.held(0)
    assert (match.view(0).drawn, match.view(1).drawn) == ((ace,), ())
    assert (match.turn, match.public.trump, match.public.won, match.public.stock) == (1, Suit.HEARTS, (0, 0), 24)


@pytest.mark.parametrize("target", [1, 5, 10])
@pytest.mark.parametrize("seed", range(3))
def test_only_the_last_thirteen_tricks_count_and_each_above_six_scores(target, seed):
    steps = list(at_random(VariantMatch(GermanRules(target=target), str(seed)), random.Random(seed)))
    _, match, _ = steps[-1]
    tricks = [event for *_, events in steps for event in events if isinstance(event, TrickTaken)]
    assert [trick.counts for trick in tricks] == ([False] * 13 + [True] * 13) * len(match.sheet)
    for number, line in enumerate(match.sheet):
        winners = [each.trick.winner for each in tricks[26 * number + 13 : 26 * number + 26]]
        assert line.points == tuple(max(0, winners.count(seat) - 6) for seat in (0, 1))
        assert line.dealer == (match.sheet[0].dealer + number) % 2
        assert (max(line.score) >= target) == (line is match.sheet[-1])
    assert match.score[match.winners[0]] >= target and len(match.public.shown) == 13
