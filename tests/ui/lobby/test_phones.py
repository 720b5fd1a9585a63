"""Phones at the real window. The server listens on the loopback address, and the phones speak straight to its room."""

import json
import subprocess
import sys
from dataclasses import replace
from urllib.parse import urlsplit

import pygame
import pytest
import segno
from websockets.sync.client import connect

from tests.net.rooms import held, letter, offers, playable, words
from tests.table.test_session import ALL_WINNERS
from tools.tours.phones import Caller
from whist.engine import PRESETS, Seat
from whist.net.network import Address, CannotListen, listen
from whist.table.seating import SECONDS_UNTIL_AWAY
from whist.ui.app import CannotStart
from whist.ui.lobby.flow import MESSAGE_CAME, TICKS_UNTIL_HELP
from whist.ui.lobby.scene import qr_code
from whist.ui.paint.tween import TICKS
from whist.ui.table.layout import Zone
from whist.words.phones import NoServer

LOOPBACK = "127.0.0.1", 0


@pytest.fixture(autouse=True)
def networks(monkeypatch):
    """What the game takes for this computer's addresses."""
    found = [Address("127.0.0.1", "wlan0"), Address("localhost", "tun0")]

    def addresses():
        if not found:
            raise CannotListen(NoServer.NO_NETWORK())
        return list(found)

    monkeypatch.setattr("whist.net.service.addresses", addresses)
    return found


def lobby(launcher, seats="", **options):
    puppet = launcher.open(phones=True, seed="PEMBERLEY", **options)
    return puppet, {seat: Caller(puppet.phones.room).sit(seat, f"Kit {seat}") for seat in seats}


def dealt(launcher, seats, **options):
    puppet, phones = lobby(launcher, seats, **options)
    puppet.press(pygame.K_RETURN)
    return play(puppet, phones, 0), phones


def play(puppet, phones, cards):
    """So many from the phones, and then wait for one's turn or the summary."""
    for left in range(cards, -1, -1):
        puppet.wait_until(lambda: any(playable(each) or words(each).get("summary") for each in phones.values()))
        if left and (phone := next((each for each in phones.values() if playable(each)), None)):
            assert not phone.say("play", n=phone.table["n"], card=playable(phone)[0])
    return puppet


def test_nothing_of_phones_is_loaded_until_they_are_asked_for():
    program = "import sys, whist.ui.app, whist.ui.assembly, whist.ui.feature_list; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "whist.ui.match.flow" in loaded
    assert not {"whist.net", "aiohttp", "segno", "ifaddr", "asyncio"} & set(loaded)


def test_from_the_title_to_a_card_on_a_phone_and_back_with_the_server_off(launcher):
    puppet = launcher.open(seed="PEMBERLEY", listen=None)
    puppet.settle()
    puppet.choose("New game", "With phones")
    (invitation,) = launcher.trace("lobby")
    assert puppet.reads(invitation["url"].removeprefix("http://")) and len(invitation["url"]) <= 28
    phone = Caller(puppet.phones.room).sit("E", "Zoë")
    puppet.wait(1)
    assert puppet.reads("Zoë") and launcher.trace("joined") == [{"event": "joined", "seat": "E", "name": "Zoë"}]
    puppet.press(pygame.K_RETURN)
    play(puppet, {"E": phone}, 1)
    assert puppet.session.people == (Seat.EAST,) and puppet.folder.profiles.has("Zoë")
    assert [(line["event"], line["seat"]) for line in launcher.trace("turn", "played")[:2]] == [
        ("turn", "E"),
        ("played", "E"),
    ]
    puppet.choose("Menu", "Back to the title")
    assert puppet.phones is None
    listen("127.0.0.1", urlsplit(invitation["url"]).port).close()


def test_the_code_on_the_screen_is_the_address_module_for_module(launcher):
    puppet, _ = lobby(launcher)
    url = launcher.trace("lobby")[0]["url"]
    assert launcher.trace("scene")[0]["name"] == "lobby"
    (stroke,) = [each for each in puppet.canvas.strokes if each.what == ("qr", url)]
    rows, (left, top, side, _) = list(segno.make_qr(url, error="m").matrix_iter(border=4)), stroke.pixels
    step, screen = side // len(rows), puppet.screen.surface
    seen = [
        tuple(screen.get_at((left + x, top + y)).g < 128 for x in range(1, side, step)) for y in range(1, side, step)
    ]
    assert seen == [tuple(map(bool, row)) for row in rows] and qr_code(url, (100, 100)).width % len(rows) == 0


def test_a_card_that_comes_down_a_real_socket_is_played_in_the_next_tick(launcher):
    puppet, phones = dealt(launcher, "E")
    server, table = puppet.phones.service.server, phones["E"].table
    with connect(f"{server.url.replace('http', 'ws')}/socket", proxy=None) as phone:
        pygame.event.clear()
        hello = {"type": "hello", "version": 1, "token": phones["E"].token}
        for message in (hello, {"type": "play", "n": table["n"], "card": playable(phones["E"])[0]}):
            phone.send(json.dumps(message))
            assert pygame.event.wait(20_000).type == MESSAGE_CAME  # which wakes a loop that is resting
            puppet.wait(1)
        assert len(puppet.session.hand.plays) == 1 and puppet.scene.table.moving
        assert [json.loads(phone.recv(20))["type"] for _ in range(3)] == ["words", "details", "table"]


def test_the_computer_stays_awake_while_phones_are_on(launcher):
    puppet, _ = lobby(launcher)
    puppet.wait(1)
    assert not pygame.display.get_allow_screensaver()
    puppet.choose("Back")
    assert pygame.display.get_allow_screensaver()


def test_confirm_goes_forward_even_from_an_empty_lobby(launcher):
    puppet, _ = lobby(launcher)
    puppet.press(pygame.K_RETURN)
    puppet.play_a_card()
    assert puppet.session.at_screen == (Seat.SOUTH,)


def test_the_rules_can_be_changed_in_the_lobby(launcher):
    puppet, _ = lobby(launcher, settings={"trumps": "rotating"})
    puppet.choose("Change the rules", "Change the rules", "Deal")
    assert puppet.session.save.rules == replace(PRESETS["club"], trumps="rotating")


def test_a_new_match_keeps_the_seats_of_the_phones_that_are_still_here(launcher):
    puppet, phones = dealt(launcher, "NE")
    phones["N"].drop()
    puppet.choose("Menu", "Phones", "New match")
    assert not held(phones["E"]) and [seat["state"] == "free" for seat in phones["E"].table["seats"]] == [
        True,
        False,
        True,
        True,
    ]
    puppet.choose("Deal", "Start afresh")
    assert len(held(phones["E"])) == 13 and puppet.session.people == (Seat.EAST,)


def test_one_person_at_the_screen_plays_beside_phones_behind_a_curtain_and_sees_none_of_their_cards(launcher):
    puppet, phones = lobby(launcher, "ES")
    puppet.press(pygame.K_UP, pygame.K_UP, pygame.K_RETURN, pygame.K_RETURN)  # take West, and deal
    play(puppet, phones, 1)
    phone = phones["S"]
    phone.say("play", n=phone.table["n"], card=playable(phone)[0])
    puppet.play_a_card()
    table, hand = puppet.scene.table, puppet.session.hand
    known = {piece.card for piece in table.pieces if piece.card}
    assert known <= {*hand.plays, hand.deal.turn_up} and not table.cards_in(Zone.HAND)
    assert len(hand.plays) == 3 and launcher.trace("curtain")
    puppet.choose("Menu")
    assert not puppet.reads("PEMBERLEY") and phone.table["play"]["status"] == "The game is paused at the screen"


def test_choosing_again_whoever_has_a_seat_leaves_their_cards_on_their_phone(launcher):
    puppet, phones = dealt(launcher, "N")
    players = puppet.session.players
    puppet.choose("Menu", "Change seats", "Kit N")
    puppet.press(pygame.K_RETURN)
    assert puppet.session.players == players and len(held(phones["N"])) == 13


def test_a_seat_at_the_screen_is_not_given_the_name_of_somebody_on_a_phone(launcher):
    puppet, _ = lobby(launcher, "N", settings={"names": ("", "", "Kit N", "")})
    puppet.settle()
    puppet.choose("South")
    assert "Kit N" not in puppet.controls()
    puppet.choose("Someone new")
    puppet.type("Max")
    puppet.press(pygame.K_RETURN, pygame.K_RETURN)
    assert [player.name for player in puppet.session.players if player.is_person] == ["Kit N", "Max"]


def test_confirm_lets_a_character_stand_in_only_for_a_phone_that_is_away(launcher):
    puppet, phones = dealt(launcher, "E")
    puppet.press(pygame.K_RETURN)
    assert puppet.reads("Waiting for Kit E") and not puppet.reads("stand in") and not puppet.loop.animating
    phones["E"].drop()
    puppet.press(pygame.K_RETURN)
    puppet.wait(SECONDS_UNTIL_AWAY * TICKS)
    assert puppet.reads("whose phone is away") and not puppet.session.hand.plays
    puppet.press(pygame.K_RETURN)
    puppet.wait_until(lambda: len(puppet.session.hand.plays) == 9)
    assert puppet.reads("is standing in for Kit E")
    back = Caller(puppet.phones.room, phones["E"].token)
    play(puppet, {"E": back}, 1)
    assert not puppet.reads("standing in")


def test_the_host_frees_a_seat_and_another_phone_takes_it_while_the_code_stays_on_show(launcher):
    puppet, phones = dealt(launcher, "NE")
    cards = held(phones["E"])
    puppet.choose("Menu", "Phones", "East", "Free the seat")
    assert puppet.reads("Free for any phone") and not held(phones["E"])
    newcomer = Caller(puppet.phones.room).sit("E", "Max")
    assert puppet.scene.name == "lobby" and not held(newcomer)
    puppet.choose("Answer Max", "Give the seat")
    assert puppet.scene.name == "lobby"
    puppet.press(pygame.K_RETURN)
    assert held(newcomer) == cards and play(puppet, {"E": newcomer}, 0).reads("Waiting for Max")


@pytest.mark.parametrize("by", ["flag", "continue"])
def test_a_restart_brings_back_the_address_the_seats_and_the_cards(launcher, by):
    puppet, phones = dealt(launcher, "NESW")
    play(puppet, phones, 6)
    if by == "flag":
        puppet, _ = lobby(launcher)
    else:
        (puppet := launcher.open(listen=None)).press(pygame.K_RETURN)
    first, second = launcher.trace("lobby")
    assert first == second and puppet.scene.name == "lobby"
    assert not held(Caller(puppet.phones.room).sit("N", "Kit N"))
    back = {seat: Caller(puppet.phones.room, phone.token) for seat, phone in phones.items()}
    assert [held(phone) for phone in back.values()] == [held(phone) for phone in phones.values()]
    assert len(play(puppet, back, 2).session.hand.plays) == 8


@pytest.mark.parametrize("damage", ["[]", '{"host": "127.0.0.1", "port": "80", "key": "k7qm3"}'])
def test_at_a_new_address_the_host_says_who_is_who(launcher, damage):
    _, phones = dealt(launcher, "NE")
    launcher.close()
    (launcher.folder / "phones.json").write_text(damage)
    for seat in "EN":  # the game is closed again before North has scanned
        puppet, _ = lobby(launcher)
        phone = Caller(puppet.phones.room).sit(seat, "")
        puppet.choose(f"Answer Kit {seat}")
        assert not held(phone) and puppet.reads(f"number {phone.table['door'][-2:]}")
        puppet.choose("Give the seat")
        assert held(phone) == held(phones[seat]) and not puppet.session.save.hands[-1].help
        assert Caller(puppet.phones.room).say("sit", seat=seat, name="Eve") == "taken"


def test_phones_go_on_from_the_summary_through_a_replay_and_change_partners(launcher, by_the_book):
    puppet, phones = dealt(launcher, "SW", deals=(ALL_WINNERS,), thinker=by_the_book)
    south, west = phones.values()
    for replayed in (False, True):
        play(puppet, phones, 2)
        assert not south.send(json.dumps(offers(south)["Claim the rest"]))
        play(puppet, phones, 0).wait(TICKS)
        if not replayed:
            puppet.choose("Review", "Play on")
            assert not offers(west) and west.table["play"]["summary"]["lines"][-1] == "The game is paused at the screen"
            puppet.choose("Menu", "Back to the review", "More", "Replay the deal")
    for label in ("Back to the match", "Play again", "Change partners"):
        sheet = west.table["play"]["summary"]
        assert not west.send(json.dumps(offers(west)[label]))
        puppet.wait(1)
    assert {row[0]: row[1:3] for row in sheet["rows"] if "Kit" in row[0]} == {"Kit S": ["1", "1"], "Kit W": ["1", "0"]}
    assert sheet["lines"] == ["With a change of partners, you will play with Kit S."]
    assert (letter(south), letter(west)) == ("S", "N")
    assert set(held(west)) == set(map(str, puppet.session.hand.deal.hands[Seat.NORTH]))


def test_help_appears_when_nobody_joins_and_another_address_can_be_chosen(launcher):
    puppet = launcher.open(phones=True, listen=None)
    assert not puppet.reads("Nobody yet?")
    puppet.wait(TICKS_UNTIL_HELP)
    assert puppet.reads("Nobody yet?")
    puppet.choose("Other address")
    assert [urlsplit(line["url"]).hostname for line in launcher.trace("lobby")] == ["127.0.0.1", "localhost"]
    assert puppet.reads("localhost:") and puppet.reads("This one is on tun0") and not puppet.reads("Nobody yet?")


def test_with_no_network_the_lobby_says_what_to_do_and_tries_again(launcher, networks):
    home = networks[0]
    networks.clear()
    puppet = launcher.open(phones=True, listen=None)
    assert puppet.reads("Connect it to the Wi-Fi") and not launcher.trace("lobby")
    networks.append(home)
    puppet.choose("Try again")
    assert puppet.reads("127.0.0.1:")


def test_a_port_that_was_asked_for_and_is_in_use_stops_the_start(launcher):
    with listen(*LOOPBACK) as other, pytest.raises(CannotStart, match="is in use"):
        launcher.open(phones=True, listen=other.getsockname())


def test_phones_bid_and_play_a_hand_of_nomination_whist_at_the_screen(launcher):
    puppet, _ = lobby(launcher)
    puppet.choose("Kind of whist", "Nomination whist", "Back")
    phones = [Caller(puppet.phones.room).sit(seat, f"Kit {seat}") for seat in (1, 3)]
    puppet.choose("Deal")
    for _ in range(2 * 8):
        puppet.wait_until(lambda: any(playable(each) or each.table["moves"]["bids"] for each in phones))
        phone = phones[0] if phones[0].table["awaited"] == 1 else phones[1]
        if bids := phone.table["moves"]["bids"]:
            assert not phone.say("bid", n=phone.table["n"], bid=bids[0])
        else:
            assert not phone.say("play", n=phone.table["n"], card=playable(phone)[0])
    puppet.wait_until(lambda: words(phones[0])["summary"])
    assert not phones[0].send(json.dumps(offers(phones[0])["Next hand"]))
    puppet.wait_until(lambda: len(held(phones[1])) == 6)


def test_the_game_that_is_chosen_in_the_lobby_is_dealt_though_a_file_of_deals_was_given(launcher):
    puppet, _ = lobby(launcher, deals=(ALL_WINNERS,))
    puppet.choose("Kind of whist", "Nomination whist", "Back")
    phone = Caller(puppet.phones.room).sit(1, "Kit")
    puppet.choose("Deal")
    puppet.wait_until(lambda: held(phone))
    assert phone.table["game"] == "nomination"


def test_a_phone_for_which_a_smaller_game_has_no_seat_is_told_so_and_the_screen_too(launcher):
    puppet, phones = lobby(launcher, "NES")
    puppet.choose("Kind of whist", "German whist")
    puppet.wait(1)
    assert phones["S"].table["you"] is None
    assert "seat_gone" in [message.get("code") for message in phones["S"].heard]
    assert "This game has no seat for Kit S" in [message.get("text") for message in phones["N"].heard]
    assert "This game has no seat for Kit S" in [line["text"] for line in launcher.trace("notice")]


def test_a_lobby_of_seven_comes_back_with_its_seats(launcher):
    puppet, _ = lobby(launcher)
    puppet.choose("Kind of whist", "Nomination whist", *["Number of players"] * 3, "Back")
    token = Caller(puppet.phones.room).sit(6, "Kit").token
    puppet.wait(1)
    puppet, _ = lobby(launcher)
    back = Caller(puppet.phones.room, token)
    assert back.table["you"] == 6 and len(back.table["seats"]) == 7
