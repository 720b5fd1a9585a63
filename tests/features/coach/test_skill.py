"""The arithmetic of the measure of skill."""

from random import Random

import pytest

from whist.ai.situations import AVERAGE_STRENGTH, Situation, strength
from whist.engine import Deal, Seat, numbered_deal
from whist.features.coach.past import JudgedHand
from whist.features.coach.skill import (
    Estimate,
    Measure,
    counted,
    ladder,
    peer,
    periods,
    rung,
    trend,
    weakest,
    yardsticks,
)
from whist.model.cast import CHARACTERS


def hands(costs, situation=Situation.LEAD):
    return [JudgedHand(f"day {number}", {situation: cost}) for number, cost in enumerate(costs)]


@pytest.mark.parametrize(("count", "student"), [(5, 2.776), (10, 2.262), (20, 2.093), (100, 1.984)])
def test_the_margin_is_students(count, student):
    costs = [1.0] + [0.0] * (count - 1)  # whose standard error is 1 / count
    assert Estimate.of(costs) == pytest.approx((1 / count, student / count), rel=0.01)


def test_a_loss_counts_for_less_with_strong_cards_and_a_blunder_for_a_trick_at_most():
    weak, average, strong = (
        counted(JudgedHand("", {Situation.LEAD: 0.4, Situation.RUFF: 3}, n)) for n in (8, 16.5, 25)
    )
    assert weak[Situation.LEAD] > average[Situation.LEAD] == 0.4 > strong[Situation.LEAD]
    assert weak[Situation.RUFF] == strong[Situation.RUFF] == 1


def test_the_four_hands_are_of_average_strength_with_trumps_or_without():
    deal = numbered_deal("strength", 0)
    for each in (deal, Deal(deal.hands, deal.dealer, None, None)):
        assert sum(strength(each, seat) for seat in Seat) == 4 * AVERAGE_STRENGTH


def test_the_kinds_of_decision_add_up_to_the_whole():
    measure = Measure.of(hands([0.1, 0.2, 0.3]) + hands([0.5, 0.5], Situation.RUFF))
    assert sum(each.mean for each in measure.situations.values()) == pytest.approx(measure.overall.mean) == 0.32


@pytest.mark.parametrize(("count", "lengths"), [(4, []), (24, [10, 10]), (25, [5, 10, 10]), (1000, [100] * 10)])
def test_periods_are_counted_back_from_the_latest_hand(count, lengths):
    found = periods(hands([1.0] * count))
    assert [period.hands for period in found] == lengths
    assert not found or found[-1].until == f"day {count - 1}"


def test_a_real_change_is_told_and_chance_seldom_is():
    random = Random(1)

    def run(mean):
        return [random.expovariate(1 / mean) for _ in range(10)]

    assert sum(bool(trend(periods(hands(run(0.4) + run(0.4))))) for _ in range(400)) < 0.07 * 400
    assert trend(periods(hands([0.7, 1] * 5 + [0, 0.3] * 5))) == -1
    assert trend(periods(hands([0, 0.3] * 5 + [0.7, 1] * 5))) == 1


def test_the_weakest_decision_is_the_one_furthest_behind_the_book():
    book = {each: cost.mean for each, cost in yardsticks()["book"].situations.items()}
    behind = JudgedHand("", book | {Situation.DISCARD: book[Situation.DISCARD] + 0.05})
    assert behind.costs[Situation.LEAD] > behind.costs[Situation.DISCARD]
    assert weakest(Measure.of([behind] * 5)) is Situation.DISCARD


def test_every_character_has_been_measured():
    assert yardsticks().keys() == {"novice", "book", *CHARACTERS}


def test_each_character_is_ranked_as_itself_from_the_bottom_of_the_ladder():
    for place, key in enumerate(ladder()):
        assert (peer(yardsticks()[key]), rung(yardsticks()[key])) == (key, place)
    assert ladder()[-1] == "elizabeth"
