"""Who plays as themselves, and who plays a plain level, from the menus and flags through to the cards and the save."""

import pickle
from pathlib import Path

import pytest

from tests.table.tables import finish, resume, sit
from whist.ai import decide
from whist.engine import Hand, Rules, Seat, SeatView, numbered_deal
from whist.model.cast import CHARACTERS, PERSON, character_of, seat_players
from whist.store import save_format
from whist.store.limits import Unusable
from whist.table.deals import new_match
from whist.words.characters import Manner

COMPANY = ("collins", "wentworth", PERSON, "harriet")


def manners(players):
    return [player.manner for player in players]


@pytest.mark.parametrize("plain", [(), tuple(Seat)], ids=["themselves", "plain"])
def test_the_session_plays_each_seat_in_its_manner_with_trumps_and_without(plain):
    players = seat_players(COMPANY, plain=plain)
    assert manners(players) == (["novice", "book", None, "novice"] if plain else [*COMPANY[:2], None, COMPANY[3]])
    session = finish(resume(new_match(Rules(10, "off", True, "rotating-with-none"), players, "BATH")))
    for saved in session.save.hands[3:5]:
        hand = Hand.start(saved.deal)
        for card in saved.plays:
            if manner := players[hand.turn].manner:
                assert card == decide(SeatView.of(hand, hand.turn), manner).card
            hand = hand.play(card)
    assert saved.deal.trump is None


def test_a_new_save_keeps_each_characters_key_and_one_of_version_one_has_plain_levels():
    data = save_format.encode(sit(players=seat_players(COMPANY, plain=[Seat.EAST])).save)
    assert [seat["plays_as"] for seat in pickle.loads(data)["seats"]] == ["collins", "", "", "harriet"]
    assert manners(save_format.decode(data).players) == ["collins", "book", None, "harriet"]

    old = save_format.decode((Path(__file__).parents[1] / "saves/1/match.pickle").read_bytes()).players
    assert [(character_of(player), player.manner) for player in old[1::2]] == [
        ("darcy", "expert"),
        ("collins", "novice"),
    ]


@pytest.mark.parametrize(("seat", "key"), [(0, "wickham"), (0, "darcy"), (2, "anne"), (0, ["collins"])])
def test_a_save_is_refused_whose_key_is_nobodys_or_not_of_its_level(seat, key):
    plain = pickle.loads(save_format.encode(sit(players=seat_players(COMPANY), deals=[numbered_deal("BATH", 0)]).save))
    plain["seats"][seat]["plays_as"] = key
    with pytest.raises(Unusable):
        save_format.decode(pickle.dumps(plain))


def test_those_chosen_in_new_game_play_as_themselves_and_it_tells_how(launcher):
    puppet = launcher.open()
    puppet.choose("New game", "Players")
    for name, manner in (("Mr Collins", Manner.COLLINS), ("Elizabeth Bennet", Manner.ELIZABETH)):
        puppet.choose(name)
        assert puppet.reads(manner()[:30])
    puppet.choose("Deal")
    assert manners(puppet.session.players) == ["elizabeth", "wentworth", None, "emma"]


def test_a_flag_seats_the_plain_level_until_somebody_is_chosen_there(launcher):
    puppet = launcher.open(opponents="book")
    puppet.choose("Play")
    assert manners(puppet.session.players) == ["anne", "book", None, "book"]
    assert puppet.session.players[Seat.EAST].name == CHARACTERS["wentworth"].name

    puppet = launcher.open(partner="expert", opponents="book")
    puppet.choose("New game", "Players", "North", "Mr Darcy", "Deal", "Start afresh")
    assert manners(puppet.session.players) == ["darcy", "book", None, "book"]
    assert manners(launcher.open().settings.players) == ["anne", "wentworth", None, "emma"]
