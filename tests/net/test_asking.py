"""Nobody gets a seat's cards without its token or the host's word, and nobody joins a profile unawares."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.net.rooms import CAST, Party, held, letter, offers
from tests.net.test_honesty import cards_in
from whist.engine import CardPlayed, Seat
from whist.model.profile import MOST_PROFILES
from whist.table.seat_requests import MAX_REQUESTS, NOTICES_AT_ONCE
from whist.table.seating import SECONDS_UNTIL_AWAY
from whist.words.phrase import language_code

NORTH, EAST, SOUTH, WEST = Seat


def with_south_away():
    party = Party("NS").deal()
    party.phones["S"].drop()
    party.wait(SECONDS_UNTIL_AWAY)
    return party


def notices(phone):
    return [message["text"] for message in phone.heard if message["type"] == "notice"]


@pytest.mark.parametrize(("seat", "name"), [("W", "Max"), ("S", "Max"), ("S", "zoe"), ("S", "")])
@pytest.mark.parametrize("freed", [False, True])
def test_no_card_is_sent_until_the_host_agrees_and_then_everybody_is_told(seat, name, freed):
    party = with_south_away()
    if freed:
        party.seats.free(SOUTH)
    before, phone = party.session.save, party.call().sit(seat, name)
    party.wait(600)
    reloaded = party.call(phone.token)
    assert letter(reloaded, "asked") == seat and reloaded.say("hint", n=party.number) == "no_seat"
    assert party.session.save is before and not cards_in([phone.heard, reloaded.heard])
    party.agree()
    assert held(phone) == held(reloaded) == party.holding(seat)
    assert (
        notices(party.phones["N"]) == party.announced[1:] and ("Max" if name == "Max" else "Zoë") in party.announced[1]
    )


def test_at_the_next_deal_a_characters_seat_is_given_but_never_a_persons():
    party = with_south_away()
    first, second, impostor = (party.call().sit(seat, name) for seat, name in (("W", "Max"), ("W", "Eve"), ("S", "")))
    party.host.requests.seat_latecomers()
    party.room.publish()
    assert first.table["you"] == Seat.WEST and party.announced[-1] == "Max has taken over from Emma Woodhouse"
    assert second.table["asked"] is None and "seats_changed" in [each.get("code") for each in second.heard]
    assert impostor.table["asked"] == Seat.SOUTH and not cards_in([second.heard, impostor.heard])


@pytest.mark.parametrize("what", ["declined", "withdrawn", "changed", "owner returns"])
def test_the_hosts_word_is_only_for_the_request_as_it_was_shown(what):
    party = with_south_away()
    phone = party.call().sit("S", "Zoë")
    (request,) = party.host.requests.waiting
    if what == "declined":
        party.host.requests.decline(request)
    elif what == "withdrawn":
        assert not phone.say("leave")
    elif what == "changed":
        phone.sit("W", "Max")
    else:
        party.call(party.phones["S"].token)
    assert not party.host.requests.grant(request)
    party.room.publish()
    assert not cards_in(phone.heard) and party.arrivals == ["N", "S"]


def test_two_phones_cannot_be_given_seats_under_one_name():
    party = Party("S").deal()
    party.call().sit("W", "Max")
    party.call().sit("E", "MAX")
    party.host.requests.seat_latecomers()
    assert party.session.people == (SOUTH, WEST)


@pytest.mark.parametrize("seat", "SW")
def test_a_wrong_seat_goes_back_to_whoever_had_it(seat):
    party = with_south_away()
    players, phone = party.seats.players, party.call().sit(seat, "Max")
    party.agree()
    assert not phone.send(json.dumps(offers(phone)["Not my seat"]))
    assert party.seats.players == players and not held(phone) and "given back" in party.announced[-1]
    assert party.call(phone.token).guessed and held(party.call(party.phones["S"].token)) == party.holding("S")


def test_a_seat_cannot_be_given_back_once_it_has_been_played():
    party = with_south_away()
    party.phones["S"] = party.call().sit("S", "")
    party.agree()
    party.run().play(2)
    assert "Not my seat" not in offers(party.phones["S"]) and party.phones["S"].say("leave") == "seats_fixed"


def test_in_the_lobby_a_seat_whose_phone_is_away_is_asked_for_too():
    party = Party("S")
    old, new = party.phones["S"], party.call()
    assert new.say("sit", seat="S", name="Zoë") == "taken"
    old.drop()
    party.wait(SECONDS_UNTIL_AWAY)
    assert new.table["seats"][SOUTH]["open"] and new.sit("S", "Zoë").table["you"] is None
    party.agree()
    assert new.table["you"] == Seat.SOUTH and party.call(old.token).guessed


def test_a_flood_of_requests_is_bounded_and_play_goes_on():
    party = Party("S").deal()
    phones = [party.call() for _ in range(20)]
    codes = [phone.say("sit", seat="W", name=f"Eve {turn}") for turn in range(3) for phone in phones]
    assert codes.count("") == 3 * MAX_REQUESTS and set(codes) == {"", "too_many"}
    assert len({request.number for request in party.host.requests.waiting}) == MAX_REQUESTS
    assert len(party.announced) == NOTICES_AT_ONCE and len(held(party.play(3).phones["S"])) == 10
    phones[0].drop()
    assert party.call().sit("N", "Max").table["asked"] == Seat.NORTH


moves = st.tuples(
    st.integers(0, 3),
    st.sampled_from(["sit", "sit", "leave", "drop", "return", "free", "wait", "decline"]),
    st.sampled_from("NESW"),
    st.sampled_from(["", "Zoë", "Inès", "Max", "Anne Elliot", "Emma Woodhouse"]),
)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(moves, min_size=8, max_size=20))
def test_without_the_hosts_word_a_phone_sees_no_cards_but_those_that_it_was_dealt(steps):
    party = Party("NS").deal()
    phones = [*party.phones.values(), party.call(), party.call()]
    for who, move, seat, name in steps:
        phone = phones[who]
        if move == "sit":
            phone.say("sit", seat=seat, name=name)
        elif move == "leave":
            phone.say("leave")
        elif move == "drop":
            phone.drop()
            phones[who] = party.call()
        elif move == "return":
            phones[who] = party.call(phone.token)
        elif move == "free" and seat in "NS":
            party.seats.free(Seat.parse(seat))
        elif move == "decline" and party.host.requests.waiting:
            party.host.requests.decline(party.host.requests.waiting[0])
        party.wait(SECONDS_UNTIL_AWAY if move == "wait" else 0)
        for each, allowed in zip(phones, (party.holding("N"), party.holding("S"), [], []), strict=True):
            assert held(each) in ([], allowed)


def test_the_screen_hears_a_phones_card_in_its_own_language():
    party, languages = Party(), []
    party.phones["S"] = party.call(languages="fr").sit("S", "Zoë")
    party.deal().session.watch(
        lambda events, _: languages.extend(language_code() for each in events if isinstance(each, CardPlayed))
    )
    party.play()
    assert set(languages) == {"en"}


PROFILES = "Anne", "Renée", "O'Neil", "Mary Jane"


@pytest.mark.parametrize(
    ("typed", "meant"), [("ANNE", "Anne"), ("Renee", "Renée"), ("O\u2019Neil", "O'Neil"), ("Mary-Jane", "Mary Jane")]
)
def test_another_spelling_of_a_profiles_name_is_asked_about(typed, meant):
    party = Party(profiles=PROFILES)
    phone = party.call()
    assert phone.say("sit", seat="N", name=typed) == "known_name" and not party.arrivals
    assert phone.heard[-1]["suggestion"] == meant and meant in phone.details["profiles"]
    assert phone.sit("N", meant).table["door"].startswith(f"Welcome back, {meant}")
    assert party.seats.players[NORTH].profile == PROFILES.index(meant) + 2


@pytest.mark.parametrize(("typed", "profile"), [("Rene\u0301e", 2), (" Mary  Jane", 3), ("Renee", 4)])
def test_a_name_that_looks_exactly_like_a_profiles_is_that_one_even_beside_an_old_twin(typed, profile):
    party = Party(profiles=["Renée", "Mary Jane", "Renee"])
    assert "Welcome back" in party.call().sit("N", typed).table["door"]
    assert party.seats.players[NORTH].profile == profile


def test_a_new_name_is_told_so_and_the_one_with_no_room_that_it_is_not_counted():
    party = Party(profiles=[f"Guest {number}" for number in range(MOST_PROFILES - 2)])
    last, extra = party.call().sit("N", "Max"), party.call().sit("E", "Eve")
    assert "Max is a new name" in last.table["door"] and "is not counted" in extra.table["door"]
    assert [party.seats.players[seat].guest for seat in (NORTH, EAST)] == [False, True]


def test_a_characters_name_is_refused_in_any_language_and_for_their_own_seat():
    party = Party("S").deal()
    for name in (CAST[WEST].name, "Anne Elliot"):
        assert party.call().say("sit", seat="W", name=name) == "characters_name"
    assert Party().call().say("sit", seat="N", name="Sr. Collins") == "characters_name"
