from dataclasses import replace

from whist.engine import Seat
from whist.model.company_choice import with_characters_of, with_player
from whist.model.settings import Settings

NORTH, EAST, SOUTH, WEST = Seat
BEFORE = replace(
    Settings(), company=("anne", "collins", "person", "emma"), names=("", "", "Zoë", ""), plain_seats=(NORTH, EAST)
)


def test_a_character_who_sits_elsewhere_changes_places_and_a_persons_name_goes_with_them():
    after = with_player(BEFORE, SOUTH, "anne")
    assert after.company == ("person", "collins", "anne", "emma")
    assert (after.names, after.plain_seats) == (("Zoë", "", "", ""), (EAST,))


def test_the_last_person_cannot_be_replaced():
    assert with_player(BEFORE, SOUTH, "darcy") is None
    assert with_player(with_player(BEFORE, WEST, "person"), SOUTH, "darcy").company[SOUTH] == "darcy"


def test_a_level_seats_characters_of_it_who_play_as_themselves():
    after = with_characters_of(BEFORE, "expert", [EAST, SOUTH, WEST])
    assert [player.level for player in after.players] == ["book", "expert", None, "expert"]
    assert after.plain_seats == (NORTH,)
