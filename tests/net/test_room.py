"""The protocol, with no socket."""

import json
import re

import pytest

from tests.net.rooms import CAST, Party, held, offers, playable, words
from tests.table.test_session import ALL_WINNERS
from tests.words.pseudo import pseudo_language
from whist.engine import PRESETS, Deal, Seat, numbered_deal
from whist.net.limits import MAX_TABS
from whist.store.save_format import encode
from whist.table.seating import SECONDS_UNTIL_AWAY
from whist.table.session import SessionOptions
from whist.words.phrase import speaking

NORTH, EAST, SOUTH, WEST = Seat


def test_every_seat_starts_free_and_characters_fill_those_that_nobody_takes():
    party = Party()
    phone = party.call()
    assert [(place["key"], place["open"]) for place in phone.table["seats"]] == [(seat, True) for seat in "NESW"]
    phone.sit("E", "  Zoe\u0308   Dashwood ")
    assert [player.name for player in party.seats.players] == [CAST[0].name, "Zoë Dashwood", CAST[2].name, CAST[3].name]
    assert party.arrivals == ["E"] and phone.table["you"] == Seat.EAST


def test_before_the_deal_a_phone_may_move_or_leave_and_a_taken_seat_is_refused():
    party = Party("NS")
    north, token = party.phones["N"], party.phones["N"].token
    assert north.say("sit", seat="S", name="Inès") == "taken" and north.table["you"] == Seat.NORTH
    north.sit("W", "Inès")
    assert north.token == token and party.seats.players[NORTH] == CAST[NORTH]
    assert not north.say("leave") and party.seats.players[WEST] == CAST[WEST] and north.table["you"] is None
    assert party.call(token).guessed


@pytest.mark.parametrize(
    ("name", "code"),
    [
        (" \t\n", "no_name"),
        ("x" * 17, "long_name"),
        ("Kit 😀", "letter"),
        ("\x1b[2J", "letter"),
        ("\u202eKit", "letter"),
        ("\ud800", "garbled"),
        ("ZOË", "same_name"),
        ("Zoe", "same_name"),
        ("Anne Elliot", "characters_name"),
        ("mr  collins", "characters_name"),
    ],
)
def test_a_name_that_will_not_do_is_refused_with_the_reason(name, code):
    party = Party("S")
    phone = party.call()
    assert phone.say("sit", seat="N", name=name) == code
    assert phone.heard[-1]["text"].isprintable() and party.arrivals == ["S"]


@pytest.mark.parametrize("name", ["<b>{name}</b>", "Ζωή", "=1+1", "Mr Darcy"])
def test_a_name_stays_text(name):
    party = Party("S")
    party.call().sit("N", name)
    partner = party.deal().phones["S"].table["seats"][NORTH]
    assert (partner["name"], partner["cameo"]) == (name, "guest")


def test_four_phones_play_a_whole_game_and_any_of_them_goes_on_from_the_summary():
    party = Party("NESW").deal()
    while True:
        assert all(held(phone) == party.holding(seat) for seat, phone in party.phones.items())
        party.play(52)
        ours, theirs = party.session.match.score
        assert party.phones["N"].table["play"]["summary"]["rows"][-1] == ["Score", str(ours), str(theirs)]
        assert party.phones["E"].table["play"]["summary"]["rows"][-1] == ["Score", str(theirs), str(ours)]
        if party.session.match.over:
            break
        onward = json.dumps(offers(party.phones["W"])["Next hand"])
        hands = len(party.session.save.hands)
        assert [party.phones[seat].send(onward) for seat in "WN"] == ["", ""]  # the second is late, and no fault
        assert len(party.session.save.hands) == hands + 1
        party.run()
    headlines = [party.phones[seat].table["play"]["summary"]["headline"] for seat in "NE"]
    assert sorted(headlines) == ["They win the game", "We win the game"]


def test_only_the_phone_on_turn_may_play_and_only_a_legal_card():
    party = Party("NESW").deal().play()
    phone, before = party.on_turn, party.session.save
    assert playable(phone) == sorted(map(str, party.session.hand.legal)) != held(phone)
    wrong = next(card for card in held(phone) if card not in playable(phone))
    assert words(phone)["why_not"] == "You must follow clubs"
    assert phone.say("play", n=party.number, card=wrong) == "revoke"
    for other in set(party.phones.values()) - {phone}:
        assert not playable(other) and other.table["play"]["status"] == "Waiting for Zoë"
        assert other.say("play", n=party.number, card=playable(phone)[0]) == "out_of_turn"
        assert phone.say("play", n=party.number, card=held(other)[0]) == "not_held"
    assert party.call().say("play", n=party.number, card=playable(phone)[0]) == "no_seat"
    assert party.session.save is before


def test_a_stale_or_doubled_move_plays_nothing_even_when_the_same_phone_is_to_play_again():
    party = Party("S").deal(deals=[ALL_WINNERS])
    phone, number = party.on_turn, party.number
    party.play()
    assert party.on_turn is phone
    assert phone.say("play", n=number, card=playable(phone)[0]) == "stale" and len(held(phone)) == 12


def test_a_card_waits_for_the_screen():
    party = Party("NESW").deal(run=False)
    leader = party.phones[party.session.hand.turn.letter]
    assert len(held(leader)) == 13 and not playable(leader)
    assert leader.say("play", n=party.number, card=held(leader)[0]) == "not_yet"
    party.run().host.paused = True
    assert leader.say("play", n=party.number, card=held(leader)[0]) == "paused" and not playable(leader)
    assert not party.session.hand.plays


def test_a_finished_trick_comes_as_events_and_in_the_sight_with_its_winner():
    party = Party("NESW").deal().play(3)
    fourth = party.on_turn
    fourth.say("play", n=party.number, card=playable(fourth)[0])
    trick = party.session.hand.tricks[0]
    plays = [{"seat": seat, "card": str(card)} for seat, card in trick.plays]
    for phone in party.phones.values():
        assert phone.table["events"] == [{"kind": "played", **plays[-1]}, {"kind": "trick-won", "seat": trick.winner}]
        assert phone.table["sight"]["tricks"] == [{"plays": plays, "winner": trick.winner}]
        assert phone.table["sight"]["counts"] == [12] * 4 and phone.table["awaited"] is None
    assert words(party.phones[trick.winner.letter])["status"] == "You win the trick"
    assert party.run().on_turn.table["events"] == [{"kind": "turn", "seat": trick.winner}]


@pytest.mark.parametrize(("fields", "code"), [({}, "old_client"), ({"version": 99, "new": 1}, "old_server")])
def test_versions_that_cannot_talk_say_which_to_upgrade(fields, code):
    party = Party()
    phone = party.call()
    phone.drop()
    assert phone.say("hello", **fields) == code and phone.hung_up and phone.heard[-1]["final"]


def test_the_page_is_told_its_partner_the_aim_the_rubber_the_honours_and_the_score_brought_forward():
    party = Party("NESW")
    party.host.rules = PRESETS["regency"]
    south = party.deal().play(52).phones["S"]
    guide = " ".join(topic["text"] for topic in south.details["guide"])
    assert "You sit South, and Inès is your partner" in guide and "first pair to 10 points" in guide
    first = party.session.match.score
    south.send(json.dumps(offers(south)["Next hand"]))
    summary = words(party.run().play(52).phones["S"])["summary"]
    rows = {label: cells for label, *cells in summary["rows"]}
    assert (
        rows["Brought forward"] == list(map(str, first))
        and len(re.findall("[AKQJ]", "".join(rows["Honours held"]))) == 4
    )
    assert summary["lines"][-1].startswith("Games in this rubber: We ")


def test_a_hint_reaches_only_the_phone_that_asked_and_only_where_help_is_given():
    party = Party("NESW").deal()
    phone = party.on_turn
    assert not phone.send(json.dumps(offers(phone)["Hint"]))
    party.session.step()
    party.room.publish()
    assert [each for each in party.phones.values() if each.table["play"]["hint"]] == [phone]
    assert phone.table["play"]["hint"]["card"] in playable(phone)
    assert not phone.say("weigh", n=party.number, card=playable(phone)[0])
    party.session.step()
    party.room.publish()
    assert [each for each in party.phones.values() if each.table["play"]["weighed"]] == [phone]
    assert phone.table["play"]["weighed"]["card"] == playable(phone)[0]
    party.session.options = SessionOptions(gives_help=False)
    assert (
        not party.play().on_turn.table["play"]["offers"]
        and not phone.table["play"]["hint"]
        and not phone.table["play"]["weighed"]
    )
    assert party.on_turn.say("hint", n=party.number) == "no_help"


def test_the_rest_can_be_claimed_when_it_is_certain():
    party = Party("S").deal(deals=[ALL_WINNERS]).play()
    assert not party.on_turn.send(json.dumps(offers(party.on_turn)["Claim the rest"]))
    assert party.run().session.hand.won == (13, 0)


@pytest.mark.parametrize("trump", [None, numbered_deal("x", 0).trump])
def test_trumps_that_are_not_turned_are_shown_without_a_card(trump):
    deal = numbered_deal("x", 0)
    table = Party("S").deal(deals=[Deal(deal.hands, deal.dealer, trump, None)]).phones["S"].table
    assert (table["sight"]["trump"], table["sight"]["face_up"]) == (trump, None) and "trumps" in table["play"]["trumps"]


@pytest.mark.parametrize("seconds", [0, 600])
@pytest.mark.parametrize("noticed", [True, False])
def test_a_phone_comes_back_to_the_same_seat_and_cards(seconds, noticed):
    party = Party("NESW").deal().play(6)
    before = party.on_turn
    if noticed:
        before.drop()
    party.wait(seconds)
    assert party.call(before.token).table == before.table | {"events": []}


def test_a_seat_belongs_to_its_token_until_the_host_frees_it():
    party = Party("NS").deal()
    old, cards = party.phones["S"], party.holding("S")
    old.drop()
    party.wait(600)
    stranger = party.call()
    assert not held(stranger.sit("S", "Zoë"))
    guesser = party.call(party.seats.players[SOUTH].phone)  # what the save holds is no token
    assert guesser.guessed and not guesser.table and not guesser.say("sit", seat="E", name="Eve") and not guesser.table
    assert old.token.encode() not in encode(party.session.save)
    party.seats.free(SOUTH)
    assert party.call(old.token).guessed and party.session.at_screen == ()
    assert not held(stranger.sit("S", "Max"))
    party.agree()
    assert held(stranger) == cards


def test_a_phone_whose_seat_is_freed_is_shown_no_more_cards():
    party = Party("NS").deal()
    party.seats.free(NORTH)
    party.run()
    assert party.phones["N"].table["you"] is None and not held(party.phones["N"])


def test_in_a_match_nobody_may_move_to_see_more_cards():
    party = Party("S").deal()
    assert party.phones["S"].say("sit", seat="N", name="Zoë") == party.phones["S"].say("leave") == "seats_fixed"


def test_a_phone_follows_its_person_to_another_seat():
    party = Party("NE").deal()
    north, east, *others = party.seats.players
    party.session.reseat([east, north, *others])
    party.run()
    assert party.phones["N"].table["you"] == Seat.EAST and held(party.phones["N"]) == party.holding("E")


def test_a_new_tab_has_the_seat_at_once_in_a_match_but_before_the_deal_may_be_somebody_else():
    party = Party("S")
    token = party.phones["S"].token
    again, another = party.call(token, borrowed=True), party.call(token, borrowed=True)
    assert again.table["you"] is None
    assert again.sit("S", "").table["you"] == Seat.SOUTH and another.sit("N", "Kit").token != token
    assert party.phones["S"].table["you"] == Seat.SOUTH
    assert held(party.deal().call(token, borrowed=True)) == party.holding("S")


def test_the_oldest_of_too_many_tabs_is_dropped():
    party = Party("S")
    tabs = [party.phones["S"], *(party.call(party.phones["S"].token) for _ in range(MAX_TABS))]
    assert [tab.hung_up for tab in tabs] == [True] + [False] * MAX_TABS and not tabs[0].guessed
    assert tabs[0].heard[-1]["final"]  # or it would come back, and push out the next


def test_so_is_the_oldest_of_too_many_that_have_borrowed_one_token():
    party = Party("S")
    tabs = [party.call(party.phones["S"].token, borrowed=True) for _ in range(MAX_TABS + 2)]
    assert [tab.hung_up for tab in tabs] == [True] * 2 + [False] * MAX_TABS and not party.phones["S"].hung_up


@pytest.mark.parametrize("first_tab_closes", [True, False])
def test_a_second_scan_in_the_lobby_has_the_seat_once_the_first_tab_closes_or_the_cards_are_dealt(first_tab_closes):
    party = Party("S")
    second = party.call(party.phones["S"].token, borrowed=True)
    if first_tab_closes:
        party.phones["S"].drop()
        party.wait(0)
        assert second.table["you"] == SOUTH
    assert party.deal().holding("S") == held(second)


def test_the_table_says_whom_it_waits_for_and_a_character_stands_in_until_they_return():
    party = Party("NESW").deal()
    gone, other = party.on_turn, party.phones["N"]
    assert other.say("stand-in", n=party.number, seat="E") == "not_away"
    gone.drop()
    party.wait(SECONDS_UNTIL_AWAY - 1)
    assert other.table["play"]["status"] == "Waiting for Papa"
    party.wait(1)
    assert other.table["play"]["status"] == "Waiting for Papa, whose connection is lost"
    assert not other.send(json.dumps(offers(other)["Let Captain Wentworth stand in"]))
    party.run().play(7)
    assert len(party.holding("E")) <= 11
    party.phones["E"] = party.call(gone.token)
    while party.host.awaited is not EAST:
        party.play()
    assert held(party.on_turn) == party.holding("E") and playable(party.on_turn)


def test_a_phone_that_never_left_takes_its_cards_back_with_a_tap():
    party = Party("NESW").deal()
    phone = party.on_turn
    party.seats.start_stand_in(EAST)
    party.room.publish()
    assert not playable(phone) and phone.say("play", n=party.number, card=held(phone)[0]) == "stood_in"
    assert not phone.send(json.dumps(offers(phone)["Take my cards back"]))
    party.session.step()
    party.room.publish()
    assert party.play().session.hand.plays and len(held(phone)) == 12


def test_each_phone_is_spoken_to_in_its_own_language():
    party = Party("N")
    with speaking(pseudo_language()):
        party.phones["S"] = party.call().sit("S", "Ζωή")
    party.deal().play(26).phones["S"].say("leave")
    spoken = "status|news|label|why_not|text|heading|title|note|headline|tricks|target|hand|turn|door"
    for seat, in_english in (("N", True), ("S", False)):
        said = re.findall(rf'"(?:{spoken})": "(.*?)"', json.dumps(party.phones[seat].heard, ensure_ascii=False))
        assert len(said) > 100 and any(re.search("[a-z]", re.sub(r"Inès|\\n", "", each)) for each in said) is in_english
