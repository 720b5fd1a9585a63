"""The expert: what it reports, how it plays to the score, and what it does without its weights."""

import io
import os
import subprocess
import sys

import numpy as np
import pytest

from tests.ai.layouts import MIND
from tests.ai.positions import hands_in_play, on_turn, south
from tests.support.table_talk import cards
from whist.ai import Level, book, choose, expert_trouble, second_opinion
from whist.ai.expert import ONE_THREAD
from whist.ai.expert.imagine import Position
from whist.ai.expert.mind import SHAPES, WEIGHTS
from whist.ai.expert.player import PULL_OF_PARTNER, _candidates
from whist.ai.leads import trumps_for_partner
from whist.ai.memory import Memory
from whist.ai.stakes import chances
from whist.engine import PRESETS, Card, Honours, Rules, Seat, SeatView, Suit

TRICKS_ONLY = Rules(5, Honours.OFF)


def ending(seat, dealer, turn_up, held, plays):
    """A position under no rules, and the same at four all, where the seventh trick wins the game."""
    turn_up = Card.parse(turn_up)
    position = Seat.parse(seat), Seat.parse(dealer), turn_up.suit, turn_up, cards(held), cards(plays)
    return SeatView(*position), SeatView(*position, (4, 4), TRICKS_ONLY)


def cards_played(views):
    return [str(choose(view, Level.EXPERT).card) for view in views]


def test_advice_values_its_own_card_first_and_each_card_once_within_what_is_possible():
    for view in (on_turn(played) for played in hands_in_play()[::61] if len(played.legal) > 1):
        advice, won = choose(view, Level.EXPERT), view.won[view.seat.side]
        weighed = [value.card for value in advice.values]
        assert weighed[0] == advice.card
        assert len(set(weighed) & set(view.legal)) == len(weighed)
        assert all(won <= tricks <= won + len(view.hand) and 0 < error < 1 for _, tricks, error in advice.values)


def test_a_strong_hand_expects_more_tricks_than_a_weak_one():
    strong, weak = (choose(south(holding), Level.EXPERT) for holding in ("AK4 AKQJ9 AK3 A5", "8642 3 9753 7642"))
    assert strong.values[0].tricks > 10 > 5 > weak.values[0].tricks


def test_with_the_game_at_stake_it_takes_the_sure_trick_over_the_better_average():
    #  South has six tricks, and trumps are gone. Leading the nine may make both, if partner can win it, or neither.
    plays = (
        "S4 S6 SK S2 SJ S3 SA S7 S5 SQ S8 S9 D3 DJ DA D2 D7 D4 DK D5 D8 DQ D6 C3 "
        "C2 C7 C9 CT DT H6 D9 C5 C4 CA CK C6 CQ H4 H2 CJ C8 H5 H8 H3"
    )
    assert cards_played(ending("S", "W", "D6", "H9 HA", plays)) == ["H9", "HA"]


def test_when_the_game_is_safe_it_still_takes_every_trick_it_can():
    #  North has six tricks and the best trump. Drawing the last trump first makes the club good too.
    plays = (
        "S2 S4 SK SA HK H2 H9 HA SJ S3 S7 S5 S9 H3 S8 S6 DK D4 D2 D3 D5 D9 DA H4 "
        "C4 C2 CK C6 CT CJ CA C3 C5 C8 C7 CQ HT H7 HQ H5 DQ DT D8 H8"
    )
    assert cards_played(ending("N", "E", "H3", "C9 HJ", plays)) == ["HJ", "HJ"]


def test_at_four_all_the_odd_trick_is_the_game():
    assert chances(TRICKS_ONLY, (4, 4))[2] == (0,) * 7 + (1,) * 7


@pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
def test_the_two_sides_chances_of_the_game_add_up_to_one(rules):
    ours, theirs = np.array(chances(rules, (3, 1))), np.array(chances(rules, (1, 3)))
    assert ours + theirs[::-1, ::-1] == pytest.approx(1)


def test_it_plays_a_deal_whose_trumps_were_named_without_a_turn_up():
    view = SeatView(Seat.SOUTH, Seat.WEST, Suit.HEARTS, None, south("K72 963 J842 T53").hand, cards("S4 S6"))
    assert cards_played([view]) == ["SK"]


def test_an_equal_card_is_not_thought_worse_and_an_illegal_one_is_refused():
    view = south("KQ3 963 J842 T53", "S4 S6")
    assert not second_opinion(view, Card.parse("SK")).values
    with pytest.raises(ValueError, match="South cannot play H3"):
        second_opinion(view, Card.parse("H3"))


def test_the_weights_load_and_are_under_two_megabytes():
    assert expert_trouble() is None
    assert WEIGHTS.stat().st_size < 2_000_000


def with_output_layer(array):
    with np.load(WEIGHTS) as stored, io.BytesIO() as file:
        np.savez(file, **{**stored, "judgement.output": array})
        return file.getvalue()


DAMAGE = {
    "empty": bytes,
    "cut short": lambda: WEIGHTS.read_bytes()[:100_000],
    "misshapen": lambda: with_output_layer(np.zeros((2, 2))),
    "not finite": lambda: with_output_layer(np.full(SHAPES["judgement"]["output"], np.nan)),
    "pickled": lambda: with_output_layer(np.zeros(SHAPES["judgement"]["output"], object)),
}


@pytest.mark.parametrize("damaged", DAMAGE.values(), ids=DAMAGE)
def test_with_damaged_weights_it_says_why_and_plays_by_the_book(weights, damaged):
    weights.write_bytes(damaged())
    view = south("Q83 962 K9742 85")
    assert expert_trouble()
    assert choose(view, Level.EXPERT) == choose(view, Level.BOOK)


def test_asking_the_expert_leaves_the_callers_environment_alone():
    program = """if True:
        import os
        from whist.ai import Level, choose
        from whist.engine import DealHand, Match, Rules, apply
        match, _ = apply(Match(Rules(), "BATH"), DealHand())
        before = dict(os.environ)
        assert choose(match.view(match.hand.turn), Level.EXPERT).values and os.environ == before
    """
    environment = {name: value for name, value in os.environ.items() if name not in ONE_THREAD}
    subprocess.run([sys.executable, "-c", program], env=environment | {"OMP_NUM_THREADS": "2"}, check=True)


def test_partners_request_for_trumps_pulls_only_on_a_lead():
    memories = (Memory(on_turn(played)) for played in hands_in_play() if played.trick.cards and played.legal[1:])
    alike = [memory for memory in memories if trumps_for_partner(memory) == book.choice(memory)]
    assert alike
    for memory in alike:
        position = Position(memory.view)
        assert all(each.pull < PULL_OF_PARTNER for each in _candidates(memory, position, MIND.hunch(position.table)))
