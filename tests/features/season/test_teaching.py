"""An evening's lesson comes up, thoughtless play masters nothing, and a lost evening ends with advice."""

import json
from dataclasses import replace

import pytest

from tests.support.stand_ins import BookThinker
from tools.season import play_on, play_out
from tools.season_deals import FOR_EACH_DEALER, teaches
from whist.engine import Seat
from whist.features.season import chosen_deals
from whist.features.season.advice import advice
from whist.features.season.attempt import Attempt
from whist.features.season.evenings import NEWCOMER, evenings, plain_drive
from whist.features.season.goals import LEAST_CHANCES, Marks
from whist.model.player import Player
from whist.store.result import result_of

PHILIPS, LUCAS_LODGE, *_ = evenings()
CHOSEN = [evening for evening in evenings() if evening.chances]
every_evening = pytest.mark.parametrize("evening", evenings(), ids=lambda evening: evening.key)


def begun(evening, seed="SEED"):
    return Attempt(evening, seed, Player(), BookThinker())


@every_evening
def test_the_lesson_comes_up_and_thoughtless_play_wins_no_seal_for_mastery(evening):
    for player in ("first", "enter"):
        attempt = play_out(begun(evening), player)
        assert sum(hand.chances for hand in attempt.marks) >= LEAST_CHANCES
        assert not any(attempt.met[1:])


@pytest.mark.parametrize("evening", CHOSEN, ids=lambda evening: evening.key)
def test_the_chosen_deals_still_teach(evening):
    for dealer in Seat:
        numbers = chosen_deals.numbers(evening.key, dealer)
        deal = chosen_deals.candidate(evening.key, numbers[0])
        assert len(set(numbers)) == FOR_EACH_DEALER and deal.dealer is dealer and teaches(evening, deal)


def test_chosen_deals_pass_to_the_left_never_repeat_and_do_not_count_for_fairness():
    deals = [chosen_deals.chosen_deal(LUCAS_LODGE.key, "SEED", number) for number in range(16)]
    assert len(set(deals)) == 16 and [deal.dealer for deal in deals] == [deals[0].dealer.after(n) for n in range(16)]
    save = play_out(begun(LUCAS_LODGE), "book").session.save
    assert [hand.deal for hand in save.hands] == deals[: len(save.hands)]
    assert not any(result_of(save, number, NEWCOMER).chance for number in range(len(save.hands)))


def test_an_attempt_begun_before_the_deals_were_chosen_goes_on_with_its_own():
    old = begun(replace(PHILIPS, chances=0))
    old.session.start()
    state = json.loads(json.dumps(old.state))
    del state["chosen"]
    attempt = begun(PHILIPS, "OTHER")
    attempt.take_up(state, old.session.save)
    assert play_out(attempt, "book").session.hand.deal == PHILIPS.deal("SEED", 4)


@pytest.mark.parametrize(("player", "in_reach"), [("book", True), ("enter", False)])
def test_an_evening_can_be_closed_once_its_goal_is_met_but_not_for_mastery(player, in_reach):
    attempt = begun(replace(PHILIPS, goals=(PHILIPS.goals[0]._replace(wanted=1), PHILIPS.goals[1])))
    while not attempt.may_be_closed:
        play_on(attempt, player)
    assert sum(hand.won_hand for hand in attempt.marks) == 1 and not attempt.over
    assert (attempt.met, attempt.outcome, attempt.mastery_is_in_reach) == ((True, False), "won", in_reach)


@pytest.mark.parametrize(
    ("evening", "hands", "expected"),
    [
        (PHILIPS, [Marks(5, slips=((1, "WIN_CHEAPLY"), (2, "LOSE_CHEAPLY"), (3, "LOSE_CHEAPLY")))], "cannot win"),
        (PHILIPS, [Marks(5, par=5), Marks(4, par=6)], "2 tricks more in hand 2"),
        (PHILIPS, [Marks(5, par=4), Marks(4, par=5)], "Harriet Smith would have done no better"),
        (evenings()[8], [Marks(5)], "count the trumps"),
        (plain_drive(), [Marks(5)], "every trick counts"),
    ],
)
def test_the_advice_is_about_what_went_wrong(evening, hands, expected):
    assert expected in advice(evening, hands)
