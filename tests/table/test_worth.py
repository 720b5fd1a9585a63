"""What a card is said to be worth beside the expert's."""

import pytest

from tests.ai.positions import south
from tests.support.stand_ins import InlineThinker
from tests.table.tables import Ears, played_out, sit, to_a_person
from whist.ai import second_opinion, survey
from whist.ai.reasons import reason_for
from whist.engine import Card, Deal, Hand, Seat, numbered_deal
from whist.table.actions import Hint
from whist.table.events import Weighed
from whist.table.worth import Worth, weigh
from whist.words.coach.review import CardStanding, tricks_in_words
from whist.words.languages import translations
from whist.words.phrase import speaking
from whist.words.refusals import Refuse

UNDER_THE_ACE = south("K43 Q83 A62 K875", "SA")
KING, FOUR, THREE = map(Card.parse, ("SK", "S4", "S3"))


@pytest.mark.parametrize(
    ("gap", "error", "edge", "standing", "cost"),
    [
        (0.5, 0.1, 0.5, CardStanding.COSTS, 0.5),
        (0.5, 0.1, -0.1, CardStanding.SAFE, 0),
        (0.15, 0.2, 0.15, CardStanding.CLOSE, 0.15),
        (0.04, 0.1, 0.04, CardStanding.AS_GOOD, 0.04),
        (-0.3, 0.1, -0.3, CardStanding.BETTER, 0),
        (-0.3, 0.1, 0.6, CardStanding.RISKY, 0),
        (0.0, 0.1, 0.6, CardStanding.RISKY, 0),
    ],
)
def test_a_card_stands_by_its_tricks_its_margin_and_the_game(gap, error, edge, standing, cost):
    reasons = reason_for(UNDER_THE_ACE, KING), reason_for(UNDER_THE_ACE, THREE)
    worth = Worth(KING, *reasons, tricks=7, gap=gap, error=error, edge=edge)
    assert (worth.standing, worth.cost, worth.is_costly) == (standing, cost, standing is CardStanding.COSTS)


def test_the_cost_is_the_one_that_second_opinion_gives_and_an_equal_card_has_none():
    best, played = second_opinion(UNDER_THE_ACE, KING).values
    assert weigh(InlineThinker(), UNDER_THE_ACE, KING).cost == round(best.tricks - played.tricks, 2) > 0.3
    assert [weigh(InlineThinker(), UNDER_THE_ACE, card).standing for card in (THREE, FOUR)] == [
        CardStanding.BEST,
        CardStanding.EQUAL,
    ]


def test_a_large_cost_is_rounded_to_a_half_and_written_as_the_language_writes_it():
    assert [tricks_in_words(cost) for cost in (1.25, 1.3, 1.9)] == ["a trick", "1.5 tricks", "2 tricks"]
    with speaking(translations("fr")):
        assert tricks_in_words(1.5).startswith("1,5")


def test_a_hint_about_a_card_is_help_is_private_and_needs_a_legal_card():
    session = to_a_person(sit())
    own, other = Ears(session, [Seat.SOUTH]), Ears(session, [Seat.NORTH])
    assert session.submit(Seat.SOUTH, Hint(session.hand.held(Seat.NORTH)[0])).kind is Refuse.NOT_HELD
    assert not session.submit(Seat.SOUTH, Hint(card := session.hand.legal[0]))
    while session.hint_is_wanted:
        session.step()
    assert own.events[-1].worth.card == card and session.save.hands[-1].help == ("hint",)
    assert not any(isinstance(event, Weighed) for event in other.events)


@pytest.mark.parametrize("trumps", [True, False])
def test_the_line_keeps_within_what_is_possible_and_ends_on_the_result(trumps):
    deal = numbered_deal("line", 1)
    hand = played_out(deal if trumps else Deal(deal.hands, deal.dealer, None, None))
    line = survey(hand)
    for tricks, expected in enumerate(line):
        won = Hand.start(hand.deal, hand.plays[: 4 * tricks]).won[0]
        assert won <= expected <= won + 13 - tricks
    assert line[12] == line[13] == hand.won[0] and abs(line[0] - line[13]) < 2.5
