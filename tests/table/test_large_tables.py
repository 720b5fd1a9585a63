"""Tables for more than four, where they meet a file's deals and people who have the characters' names."""

from tests.table.test_host import Table
from tests.table.test_session import ALL_WINNERS
from whist.games.catalogue import VARIANTS
from whist.model.cast import CHARACTERS

SEVEN = VARIANTS["nomination"](players=7)


def test_a_files_deals_are_played_by_four_after_a_match_of_another_game_than_the_settings_was_resumed():
    earlier = Table()
    earlier.host.set_rules(SEVEN)
    earlier.host.deal()
    host = Table().host
    host.resume(earlier.host.session.save)
    host.deal(deals=(ALL_WINNERS,))
    assert host.session.is_classic
    assert len(host.seating.players) == 4


def test_a_new_match_after_a_resumed_one_has_a_seat_for_everybody():
    earlier = Table()
    earlier.host.set_rules(SEVEN)
    earlier.host.deal()
    host = Table().host
    host.resume(earlier.host.session.save)
    host.back_to_lobby()
    assert len(host.seating.players) == 7


def test_seven_may_play_and_be_stood_in_for_though_four_have_the_names_of_characters():
    host = Table(names=("", "", "", "")).host
    spare = [each.name for each in CHARACTERS.values() if each not in host.seating.cast]
    for seat, name in enumerate(spare[:4]):
        host.requests.sit_or_ask(name, seat, name)
    host.set_rules(SEVEN)
    for seat in (4, 5):
        host.requests.sit_or_ask(f"Kit {seat}", seat, f"Kit {seat}")
    host.deal()
    names = [player.name for player in host.seating.players]
    assert len(set(names)) == 7
    for seat in range(6):
        assert host.seating.understudy(seat).name not in names
