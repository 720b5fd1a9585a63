from itertools import product

from whist.engine import Seat
from whist.model.cast import CHARACTERS, PERSON, character_of, seat_key, seat_players, with_level
from whist.model.player import LEVELS, Player, main_seat_of
from whist.table.narrator import narrator_of

COMPANY = ("elizabeth", "wentworth", PERSON, "emma")


def names(company, given=("", "", "", "")):
    return list(map(narrator_of(seat_players(company, given)).name, Seat))


def test_a_lone_person_with_no_name_is_you():
    assert names(COMPANY, ("Kit", "", " ", "")) == ["Elizabeth Bennet", "Captain Wentworth", "You", "Emma Woodhouse"]


def test_among_several_people_one_with_no_name_goes_by_their_seat():
    assert names((PERSON, "anne", PERSON, "emma"), ("", "", "Zoë", ""))[::2] == ["North", "Zoë"]


def test_a_character_has_a_cameo_and_a_person_who_takes_the_name_does_not():
    assert (character_of(CHARACTERS["darcy"]), character_of(Player("Mr Darcy"))) == ("darcy", None)


def test_the_host_is_south_or_else_the_first_person():
    assert main_seat_of(seat_players((PERSON, "anne", PERSON, "emma"))) == Seat.SOUTH
    assert main_seat_of(seat_players(("anne", PERSON, "emma", PERSON))) == Seat.EAST


def test_any_levels_can_be_seated_with_nobody_in_two_seats():
    for partner, opponents in product(LEVELS, repeat=2):
        company = with_level(with_level(COMPANY, partner, Seat.NORTH), opponents, Seat.EAST, Seat.WEST)
        assert len(set(company)) == 4
        assert [player.level for player in seat_players(company, [""] * 4)] == [partner, opponents, None, opponents]


def test_a_change_of_level_keeps_people_and_those_already_at_that_level():
    assert with_level(COMPANY, "book", *Seat) == ("anne", *COMPANY[1:])


def test_a_character_is_known_by_key_or_by_name():
    for key, character in CHARACTERS.items():
        assert seat_key(character.name) == seat_key(f" {key.title()}") == key
