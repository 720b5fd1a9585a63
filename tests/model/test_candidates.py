"""Who is offered a seat."""

import pytest

from whist.engine import Seat
from whist.model.candidates import candidates
from whist.model.cast import CHARACTERS
from whist.model.player import GUEST
from whist.model.profile import Profile

FIRST, RENEE, OTHER_RENEE = Profile(id=1), Profile("Renée", id=2), Profile("Renee", id=3)
PROFILES = FIRST, RENEE, OTHER_RENEE
ANNE, EMMA, DARCY = (CHARACTERS[key] for key in ("anne", "emma", "darcy"))


def test_the_nameless_first_profile_is_offered_only_the_main_seat_and_a_guest_any_other():
    table = ANNE, EMMA, RENEE.player, DARCY
    assert candidates(Seat.SOUTH, table, PROFILES, characters=False) == [each.player for each in PROFILES]
    assert candidates(Seat.EAST, table, PROFILES, characters=False) == [OTHER_RENEE.player, GUEST]


def test_the_first_profile_cannot_have_two_seats():
    table = FIRST.player, EMMA, ANNE, DARCY
    assert candidates(Seat.SOUTH, table, [FIRST], characters=False) == [GUEST]


def test_no_character_is_offered_who_sits_elsewhere_or_has_the_name_of_a_person_who_does():
    table = ANNE.plainly(), EMMA, Profile("mr collins", id=4).player, DARCY
    missing = set(CHARACTERS.values()) - set(candidates(Seat.EAST, table, [], characters=True))
    assert missing == {ANNE, DARCY, CHARACTERS["collins"]}


def test_a_seat_may_be_given_by_its_number():
    table = ANNE, EMMA, RENEE.player, DARCY
    assert candidates(2, table, [FIRST], characters=False) == [FIRST.player]


@pytest.mark.parametrize("seats", range(2, 8))
def test_in_the_other_games_the_first_profile_is_offered_any_seat_that_would_be_the_first_persons(seats):
    table = list(CHARACTERS.values())[:seats]
    for seat in range(seats):
        assert candidates(seat, table, [FIRST], characters=False, is_classic=False) == [FIRST.player]
    table[0] = RENEE.player
    assert candidates(seats - 1, table, [FIRST], characters=False, is_classic=False) == [GUEST]
