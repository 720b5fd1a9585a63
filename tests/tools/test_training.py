"""Training's practice, which needs no PyTorch: its tables play by the rules, and its samples tell the truth."""

import numpy as np
import pytest

from tests.ai.layouts import MIND
from tests.tools.training_samples import gaps
from tools.train.practice import deal, practise, seat_players
from tools.train.tutor import Follower, tutor
from whist.ai.expert.mind import Hunch
from whist.ai.expert.network import sum_suits
from whist.ai.expert.options import options
from whist.ai.expert.styles import NEVER, OPPONENTS, Style
from whist.ai.expert.tables import COUNT, FULL_SUIT, TURN_UP

with_and_without_trumps = pytest.mark.parametrize("has_trumps", [True, False], ids=["trumps", "no trumps"])


def seated(seed, count, has_trumps):
    dice = np.random.default_rng(seed)
    tables = deal(dice, count, has_trumps)
    seat_players(tables, dice)
    return tables, dice


def test_a_deal_shares_out_the_whole_pack_and_any_turn_up_is_the_dealers():
    tables, _ = seated(0, 200, has_trumps=True)
    turn_up = tables.suits[TURN_UP, 0]
    assert (tables.held.sum(0) == FULL_SUIT).all()
    assert (COUNT[tables.held].sum(1) == 13).all()
    assert (tables.held[3, 0] & turn_up == turn_up).all()
    assert 0 < (turn_up == 0).mean() < 0.3


def test_every_table_has_an_expert_and_opponents_of_one_style():
    tables, _ = seated(0, 4000, has_trumps=True)
    style = tables.style
    has_expert = [(style[seat] == Style.EXPERT) & (style[seat - 1] == style[seat - 3]) for seat in range(4)]
    assert np.any(has_expert, axis=0).all()
    two_casual = (style == Style.CASUAL).sum(0) >= 2
    assert two_casual.mean() == pytest.approx(OPPONENTS[Style.CASUAL], abs=0.03)


@with_and_without_trumps
def test_the_tables_and_the_engine_agree_on_every_card_and_trick(has_trumps):
    tables, dice = seated(1, 20, has_trumps)
    followers = [Follower(tables.held[..., n], int(tables.suits[TURN_UP, 0, n]), has_trumps) for n in range(20)]
    while tables.tricks_left:
        cards = options(tables)
        option = np.where(cards != 0, dice.random(cards.shape), -1).argmax(0)
        suits, played = option % 4, cards[option, np.arange(len(tables))]
        for follower, suit, card in zip(followers, suits.tolist(), played.tolist(), strict=True):
            follower.play(suit, card)
        tables.play(suits, played)
    assert tables.won.tolist() == [each.hand.won[each.hand.deal.dealer.left.side] for each in followers]


@with_and_without_trumps
def test_every_style_plays_legally_and_the_samples_are_what_the_shipped_networks_learnt(has_trumps):
    tables, dice = seated(4, 48, has_trumps)
    held, turn_up = tables.held.copy(), tables.suits[TURN_UP, 0].copy()
    decisions, positions, moves = practise(MIND, tables, dice)
    lessons = tutor(held, turn_up, has_trumps, moves)  # the engine refuses an illegal card
    assert set(decisions.style.ravel()) == set(Style)

    book_odds = Hunch(MIND.instinct(has_trumps)(lessons.words)).book
    assert (np.where(lessons.present, book_odds, NEVER).argmax(0) == lessons.book).mean() > 0.85
    edge = sum_suits(MIND.judgement(has_trumps)(positions.words))[0]
    assert np.corrcoef(edge, positions.edge)[0, 1] > 0.9
    guesses = Hunch(MIND.instinct(has_trumps)(decisions.words)).gains
    assert np.corrcoef(gaps(guesses, decisions.weighed), gaps(decisions.gains, decisions.weighed))[0, 1] > 0.4


def test_looking_ahead_values_the_last_choices_in_whole_tricks():
    tables, dice = seated(5, 4, has_trumps=True)
    decisions = practise(MIND, tables, dice, look_ahead=True).decisions
    assert (decisions.gains[:, -4:] % 1 == 0).all()
    assert (decisions.gains[:, :4] % 1 != 0).any()
