from itertools import pairwise

import pytest

from whist.engine import Seat, numbered_deal
from whist.features.season.evenings import evenings, plain_drive
from whist.features.season.goals import MASTERY, Aim, Goal, Marks
from whist.features.season.progress import Reward, all_rewards, by_place, reached, rewards, seal
from whist.model.cast import EVERYBODY
from whist.model.looks import CHOICES, PLACES
from whist.ui.paint.room import ROOMS

BY_KEY = {evening.key: evening for evening in evenings()}


def test_twelve_evenings_in_four_places_end_in_a_drive():
    assert {place: len(there) for place, there in by_place().items()} == dict.fromkeys(PLACES, 3)
    assert [evening.is_drive for evening in evenings()] == [False] * 11 + [True]
    assert plain_drive().is_drive and not plain_drive().is_in_the_story and len(EVERYBODY) == 11


@pytest.mark.parametrize("evening", evenings(), ids=BY_KEY)
def test_an_evening_is_complete(evening):
    assert [goal.aim in MASTERY for goal in evening.goals] == [False, True, True]
    assert evening.closings.keys() == {"lost", "won", "mastered"}
    assert 3 <= len(evening.scene) <= 4  # so that ten Confirms reach the deal
    speakers = [speech.who for speech in (*evening.scene, *evening.closings.values())]
    assert {*speakers, *evening.company, evening.rival, *filter(None, [evening.coach])} <= EVERYBODY.keys()
    assert evening.coach not in evening.company and len(set(evening.company)) in (0, 3)
    assert evening.maxims and evening.room in ROOMS.keys() | {""}
    assert bool(evening.hands) != evening.asks(Aim.MATCH)


def test_a_deal_is_the_seeds_own_but_for_what_the_twist_announces():
    for evening in (*evenings(), plain_drive()):
        deals = [evening.deal("SEED", number) for number in range(evening.hands)]
        assert all(second.dealer is first.dealer.left for first, second in pairwise(deals))
        for number, deal in list(enumerate(deals))[:: 2 if evening.turn_about else 1]:
            assert deal.hands == numbered_deal("SEED", number).hands
    first, second = (BY_KEY["crown"].deal("SEED", number) for number in (2, 3))
    assert (second.hands[Seat.SOUTH], second.turn_up) == (first.hands[Seat.EAST], first.turn_up)
    assert {BY_KEY["upper-rooms"].deal("SEED", number).trump for number in range(5)} == {None}
    assert "".join(plain_drive().deal("SEED", number).trump for number in range(6)) == "HCDSHC"


HANDS = [
    Marks(8, last_trick=True, par=6, chances=5, slips=((3, "THIRD_HIGH"),), place=2),
    Marks(6, par=7, costly=(2, 9), place=5),
    Marks(7, last_trick=True, won_match=True, par=7, place=4),
]


@pytest.mark.parametrize(
    ("aim", "met_at", "missed_at"),
    [
        *[(Aim.MATCH, 1, 2), (Aim.HANDS, 2, 3), (Aim.TRICKS, 21, 22), (Aim.LAST_TRICKS, 2, 3), (Aim.PLACE, 4, 3)],
        *[(Aim.MAXIMS, 1, 0), (Aim.PAR, 1, 2), (Aim.STEADY, 1, 0), (Aim.CAREFUL, 2, 1)],
    ],
)
def test_each_goal_is_met_at_its_count_and_help_forfeits_only_mastery(aim, met_at, missed_at):
    assert Goal(aim, met_at).is_met(HANDS) and not Goal(aim, missed_at).is_met(HANDS)
    assert Goal(aim, met_at).is_met([HANDS[0]._replace(helped=True), *HANDS[1:]]) == (aim not in MASTERY)
    assert not Goal(aim, met_at).is_met([])


def test_passing_opens_the_next_evening_and_mastery_does_not():
    first, second, *_ = evenings()
    assert [reached(seals) for seals in ([], [seal(first, 1)], [seal(first, 0)], [seal(second, 0)])] == [0, 0, 1, 2]
    assert reached([seal(evening, 0) for evening in evenings()]) == 11


def test_every_look_of_the_places_can_be_won_and_no_other_is_locked():
    everything = [seal(evening, goal) for evening in evenings() for goal in range(3)]
    assert set(rewards(everything)) == set(all_rewards()) == {(each, place) for each in CHOICES for place in PLACES}
    assert rewards([]) == rewards(["philips/1", "philips/2", "hartfield/1", "nonsense"]) == []
    assert rewards(["philips/0"]) == [Reward("card_back", "meryton")]
    assert rewards(["crown/0"]) == [Reward("room", "highbury")]
    assert rewards(["philips/1", "philips/2", "netherfield/2"]) == [Reward("table", "meryton")]


def test_mastery_needs_five_chances_at_the_maxims_and_is_lost_with_a_third_slip():
    slip = (1, "THIRD_HIGH")
    assert [Goal(Aim.MAXIMS, 0).is_met([Marks(7, chances=chances)]) for chances in (0, 4, 5)] == [False, False, True]
    assert [Goal(Aim.PAR, 0).is_met([Marks(7, slips=(slip,) * slips)]) for slips in (2, 3)] == [True, False]
