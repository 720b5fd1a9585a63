"""German, knock-out and nomination whist at a served table."""

import json

import pytest

from tests.net.rooms import offers
from tests.net.serve.test_served_room import Table
from tests.net.test_honesty import cards_in
from whist.engine import Card
from whist.table.host_events import Phase


def seated(game, **choices):
    """The maker and a guest, in the first two seats."""
    table = Table("")
    for key, value in {"game": game, **choices}.items():
        assert not table.maker.say("choose", key=key, value=value)
    table.people = {0: table.maker, 1: table.call()}
    for seat, person in table.people.items():
        assert not person.say("sit", seat=seat, name=f"Kit {seat}")
    return table


def move(person):
    """Make a move that the page would offer, preferring one that is no card. Returns its type."""
    for message in offers(person).values():
        if message["type"] in ("bid", "trumps", "knock", "next"):
            assert not person.send(json.dumps(message))
            return message["type"]
    if person.table["moves"]["cards"]:
        assert not person.say("play", n=person.table["n"], card=person.table["moves"]["cards"][0])
        return "play"
    return None


def assert_honest(table, client, seat):
    game = table.host.session.game
    others = [other for other in range(game.seats) if other != seat]
    hidden = {str(card) for other in others for card in game.view(other).hand} - set(map(str, game.public.shown))
    assert not hidden & set(cards_in(json.dumps(client.table)))


@pytest.mark.parametrize(
    ("game", "choices", "needed"),
    [
        ("german", {"target": "1"}, {"play"}),
        ("knock-out", {"players": "2"}, {"play", "trumps", "next"}),
        ("nomination", {"players": "7", "dealer_restricted": "true"}, {"play", "bid", "next"}),
    ],
)
def test_a_match_is_played_to_its_end_through_a_restart_and_no_hand_is_shown_to_another(game, choices, needed):
    table = seated(game, **choices)
    table.restart()
    assert not table.maker.say("deal")
    watcher = table.call()
    made = set()
    for turn in range(2000):
        if table.maker.table["sight"]["winners"] and table.host.phase is Phase.SUMMARY:
            break
        for seat, person in table.people.items():
            assert_honest(table, person, seat)
            made.add(move(person))
        assert_honest(table, watcher, None)
        if turn == 9:
            before = table.maker.table["sight"]
            table.restart()
            watcher = table.call()
            assert table.maker.table["sight"] == before
        table.wait(1)
    assert made >= needed
    assert table.maker.table["game"] == game and table.maker.table["play"]["summary"]["rows"]
    assert table.maker.details["served"]["secret"] == table.host.session.save.seed
    assert len(table.maker.details["scores"]["rows"]) == len(table.maker.details["results"]) > 0
    assert move(table.maker) == "next" and table.host.phase is Phase.TALLY
    assert move(table.maker) == "next" and table.host.phase is Phase.PLAYING


def test_the_card_drawn_face_down_is_told_only_to_whoever_drew_it():
    table = seated("german")
    table.maker.say("deal")
    drawn = {}
    while not drawn and table.now < 30:
        table.wait(1)
        for person in table.people.values():
            move(person)
            for seat, each in table.people.items():
                if events := [event for event in each.table["events"] if event["kind"] == "drew"]:
                    drawn[seat] = events
    loser = drawn[0][1]["seat"]
    assert "card" not in drawn[1 - loser][1]
    assert Card.parse(drawn[loser][1]["card"]) in table.host.session.game.view(loser).hand


def test_a_bid_has_a_hint_and_a_bid_that_is_not_offered_is_refused():
    table = seated("nomination", players="3")
    table.maker.say("deal")
    while not table.maker.table["moves"]["bids"] and table.now < 30:
        move(table.people[1])
        table.wait(1)
    assert table.maker.say("bid", n=table.maker.table["n"], bid=9)
    assert not table.maker.say("hint", n=table.maker.table["n"])
    hint = table.wait(2).maker.table["play"]["hint"]
    assert hint["card"] is None and hint["text"]


def test_skipping_to_the_end_gives_up_the_secret():
    table = seated("knock-out", players="7", dogs_life="false")
    table.maker.say("deal")
    while "Skip to the end" not in offers(table.maker) and table.now < 500:
        for person in table.people.values():
            move(person)
        table.wait(1)
    assert not table.maker.send(json.dumps(offers(table.maker)["Skip to the end"]))
    assert table.wait(1).maker.details["served"]["secret"] == table.host.session.save.seed


def test_no_choice_takes_away_a_seat_that_somebody_needs():
    table = Table("NES")
    assert table.maker.say("choose", key="game", value="german")
    assert not table.maker.say("choose", key="game", value="nomination")
    assert not table.maker.say("choose", key="players", value="3")
    assert [seat["name"] for seat in table.maker.table["seats"]] == ["Inès", "Papa", "Zoë"]
    assert [seat["key"] for seat in table.maker.table["seats"]] == ["0", "1", "2"]


def test_a_character_speaks_after_the_hand():
    table = seated("nomination", players="3")
    assert not table.maker.say("deal")
    for _ in range(200):
        if table.host.phase is Phase.SUMMARY:
            break
        for person in table.people.values():
            if table.host.phase is Phase.PLAYING:
                move(person)
        table.wait(1)
    assert [remark["seat"] for remark in table.maker.details["served"]["remarks"]] == [2]
