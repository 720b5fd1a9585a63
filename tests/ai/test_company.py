from itertools import product

from whist.ai.company import CHARACTERS, LEVELS, PERSON, Player, host_seat, seat_players, with_level
from whist.engine import Seat

COMPANY = ("elizabeth", "wentworth", PERSON, "emma")


def names(company, given=("", "", "", "")):
    return [player.name for player in seat_players(company, given)]


def test_a_lone_person_with_no_name_is_you():
    assert names(COMPANY, ("Kit", "", " ", "")) == ["Elizabeth Bennet", "Captain Wentworth", "You", "Emma Woodhouse"]


def test_among_several_people_one_with_no_name_goes_by_their_seat():
    assert names((PERSON, "anne", PERSON, "emma"), ("", "", "Zoë", ""))[::2] == ["North", "Zoë"]


def test_a_character_has_a_cameo_and_a_person_who_takes_the_name_does_not():
    assert (CHARACTERS["darcy"].cameo, Player("Mr Darcy").cameo) == ("darcy", "guest")


def test_the_host_is_south_or_else_the_first_person():
    assert host_seat((PERSON, "anne", PERSON, "emma")) == Seat.SOUTH
    assert host_seat(("anne", PERSON, "emma", PERSON)) == Seat.EAST


def test_any_levels_can_be_seated_with_nobody_in_two_seats():
    for partner, opponents in product(LEVELS, repeat=2):
        company = with_level(with_level(COMPANY, partner, Seat.NORTH), opponents, Seat.EAST, Seat.WEST)
        assert len(set(company)) == 4
        assert [player.level for player in seat_players(company, [""] * 4)] == [partner, opponents, None, opponents]


def test_a_change_of_level_keeps_people_and_those_already_at_that_level():
    assert with_level(COMPANY, "book", *Seat) == ("anne", *COMPANY[1:])
