"""At a table with phones: what the screen shows of a hand, the host's word, and what outlasts a restart."""

import json
import shutil

import pygame
import pytest

from tests.net.rooms import held, offers
from tests.table.test_session import ALL_WINNERS
from tests.ui.lobby.test_phones import dealt, lobby, play
from tools.tours.phones import Caller
from whist.engine import Seat, Suit
from whist.model.cast import CHARACTERS
from whist.store.phones_file import LOBBY_LASTS, PhonesFile
from whist.table.actions import Play
from whist.ui.paint.tween import TICKS
from whist.ui.table.layout import Zone
from whist.words.speech import holding, signs_aloud

NORTH, EAST, SOUTH, WEST = Seat
ELSEWHERE = "The others are in another room"


def known_to_the_screen(puppet):
    """The cards of anybody's hand that the table has been told of, whether or not it draws them."""
    table, hand = puppet.stack.scenes[0].table, puppet.session.hand
    known = {piece.card for piece in table.pieces} | {card for seat in Seat for card in table.sight.held(seat)}
    return known - {None, *hand.plays, hand.deal.turn_up}


def south_at_the_screen(launcher, **options):
    """East, on a phone, has the lead."""
    puppet, phones = lobby(launcher, "E", **options)
    puppet.choose("South")
    return puppet, phones


def test_a_hand_at_the_screen_is_neither_shown_nor_spoken_until_its_owner_lifts_the_curtain(launcher):
    puppet, phones = south_at_the_screen(launcher, settings={"speak": True, "cards_played": True})
    puppet.press(pygame.K_RETURN)
    table = puppet.scene.table
    puppet.wait_until(
        lambda: table.cards_in(Zone.HAND) or any(map(table.sight.held, Seat)) or puppet.scene.name == "play"
    )
    assert not known_to_the_screen(play(puppet, phones, 0))
    for tool in ("Signals", "Scores", "Menu"):
        puppet.choose(tool)
        assert not known_to_the_screen(puppet) and not puppet.reads("PEMBERLEY")
        puppet.press(pygame.K_ESCAPE)
    phones["E"].say("play", n=phones["E"].table["n"], card=held(phones["E"])[0])
    puppet.wait_until(lambda: puppet.on_turn)
    assert puppet.scene.curtain_is_down and not known_to_the_screen(puppet)
    hand_aloud = signs_aloud(holding(puppet.session.hand.held(SOUTH), tuple(Suit)))
    assert not any(hand_aloud in line["text"] for line in launcher.trace("spoken"))
    puppet.wait(TICKS)
    puppet.press(pygame.K_RETURN)
    assert known_to_the_screen(puppet) == set(puppet.session.hand.held(SOUTH)) - {puppet.session.hand.deal.turn_up}
    puppet.press(pygame.K_a)
    assert any(hand_aloud in line["text"] for line in launcher.trace("spoken"))
    puppet.choose("Menu", "Phones")
    assert not known_to_the_screen(puppet)


def test_the_glossary_gives_away_nothing_of_a_hint_behind_the_curtain(launcher, by_the_book):
    puppet, phones = south_at_the_screen(launcher, thinker=by_the_book)
    puppet.press(pygame.K_RETURN)
    play(puppet, phones, 0)
    phones["E"].say("play", n=phones["E"].table["n"], card=held(phones["E"])[0])
    puppet.wait_until(lambda: puppet.on_turn)
    puppet.wait(TICKS)
    puppet.press(pygame.K_RETURN)
    puppet.choose("Hint")
    reason = launcher.trace("hint")[0]["reason"]
    assert puppet.reads(reason[:12])
    puppet.press(pygame.K_g)
    assert puppet.scene.name == "glossary" and not puppet.scene.in_use and not known_to_the_screen(puppet)


@pytest.mark.parametrize("choice", [ELSEWHERE, "Open hands"])
def test_the_table_may_choose_to_do_without_the_curtain_and_that_is_saved(launcher, choice):
    puppet, phones = south_at_the_screen(launcher)
    puppet.choose("Behind a curtain", choice, "Deal")
    assert known_to_the_screen(play(puppet, phones, 0)) <= set(puppet.session.hand.held(SOUTH))
    puppet, _ = lobby(launcher)
    assert known_to_the_screen(puppet)
    puppet.choose(choice, "Behind a curtain")
    assert puppet.scene.name == "lobby" and not known_to_the_screen(puppet)


def test_the_curtain_comes_back_when_a_second_hand_is_brought_to_the_screen_or_somebody_joins(launcher):
    puppet, phones = south_at_the_screen(launcher)
    puppet.choose("Behind a curtain", ELSEWHERE, "Deal")
    Caller(play(puppet, phones, 0).phones.room).sit("W", "Max")
    puppet.choose("Menu", "Answer Max", "Give the seat")
    assert not known_to_the_screen(puppet)
    puppet.choose("Menu", "Phones", "Behind a curtain", ELSEWHERE, "East", "Play it at the screen")
    assert not known_to_the_screen(puppet)


def test_a_hand_brought_from_a_phone_is_curtained_even_if_open_hands_were_once_chosen_for_another_game(launcher):
    puppet, _ = dealt(launcher, "NE", settings={"open_hands": True})
    puppet.choose("Menu", "Phones", "North", "Play it at the screen", "Back to the table")
    assert puppet.session.at_screen == (NORTH,) and not known_to_the_screen(puppet)


def test_the_curtain_speaks_to_somebody_who_is_left_alone_and_has_no_name(launcher):
    puppet, phones = south_at_the_screen(launcher)
    puppet.press(pygame.K_RETURN)
    play(puppet, phones, 0).choose("Menu", "Change seats", "Kit E", CHARACTERS["harriet"].name)
    while puppet.scene.name != "play":
        puppet.press(pygame.K_ESCAPE)
    puppet.wait_until(lambda: puppet.scene.curtain_is_down)
    puppet.settle()
    assert "Your turn" in puppet.words


def test_the_curtain_stays_to_the_end_of_the_hand_when_the_other_person_gets_up(launcher):
    puppet, phones = south_at_the_screen(launcher)
    puppet.press(pygame.K_RETURN)
    session = play(puppet, phones, 0).session
    puppet.choose("Menu", "Change seats", "Kit E", CHARACTERS["harriet"].name)
    assert session.people == (SOUTH,) and not known_to_the_screen(puppet)
    while not session.finished:
        session.submit(SOUTH, Play(session.hand.legal[0])) if session.hand.turn is SOUTH else session.step()
        puppet.folder.disk.report()
    puppet.wait_until(lambda: puppet.scene.name != "play")
    puppet.wait(TICKS)
    puppet.press(pygame.K_RETURN)
    puppet.wait_until(lambda: puppet.on_turn)
    assert not puppet.scene.curtain_is_down and known_to_the_screen(puppet)


def test_confirm_never_gives_a_seat_away_and_a_request_holds_up_no_card(launcher):
    puppet, _ = lobby(launcher)
    puppet.press(pygame.K_RETURN)
    puppet.wait_until(lambda: puppet.on_turn)
    phone = Caller(puppet.phones.room).sit("W", "Max")
    assert launcher.trace("notice")[-1]["text"] == "Max asks for West. Answer from the menu"
    puppet.settle()
    puppet.press(pygame.K_RETURN)
    assert len(puppet.session.hand.held(SOUTH)) == 12
    puppet.choose("Menu", "Answer Max")
    puppet.press(*[pygame.K_RETURN] * 6)
    assert puppet.session.people == (SOUTH,) and not held(phone)


def finish_a_hand(puppet, phones):
    play(puppet, phones, 2)
    assert not phones["S"].send(json.dumps(offers(phones["S"])["Claim the rest"]))
    play(puppet, phones, 0).wait(TICKS)


@pytest.mark.parametrize(("target", "ways"), [(10, ["Next hand"]), (5, ["Play again", "Same partners"])])
def test_a_latecomer_who_is_not_answered_joins_at_the_next_deal(launcher, target, ways):
    puppet, phones = dealt(launcher, "SW", deals=(ALL_WINNERS,), settings={"target": target, "honours": "off"})
    late = Caller(puppet.phones.room).sit("N", "Max")
    finish_a_hand(puppet, phones)
    for way in ways:
        assert not held(late) and not phones["S"].send(json.dumps(offers(phones["S"])[way]))
        puppet.wait(1)
    assert len(held(late)) == 13 and puppet.scene.name == "deal" and not puppet.session.save.hands[-1].help
    assert "Max has taken over from Anne Elliot" in [line["text"] for line in launcher.trace("notice")]
    assert puppet.session.players[NORTH].profile == puppet.folder.profiles.find("Max").id


def kill(launcher):
    """Close the game, and undo whatever it wrote on the way out."""
    kept = launcher.folder.with_name("at-the-kill")
    shutil.copytree(launcher.folder, kept)
    launcher.close()
    shutil.rmtree(launcher.folder)
    kept.rename(launcher.folder)


def reopen(launcher, by):
    kill(launcher)
    if by == "flag":
        return lobby(launcher)[0]
    puppet = launcher.open()
    puppet.settle()
    puppet.choose(*by)
    return puppet


@pytest.mark.parametrize("by", ["flag", ["Continue"], ["New game", "With phones"]])
def test_the_address_the_seats_and_the_tally_outlast_a_kill_between_games(launcher, by):
    puppet, phones = dealt(launcher, "SW", deals=(ALL_WINNERS,), settings={"target": 5})
    finish_a_hand(puppet, phones)
    puppet.choose("Play again")
    tally = phones["W"].table["play"]["summary"]
    puppet = reopen(launcher, by)
    _, west = (Caller(puppet.phones.room, phone.token) for phone in phones.values())
    puppet.wait()
    first, second = launcher.trace("lobby")
    assert first == second and puppet.scene.name == "evening" and west.table["play"]["summary"] == tally
    assert not west.send(json.dumps(offers(west)["Same partners"]))
    assert len(held(west)) == 13 and {line.games for line in puppet.session.save.tally} == {1}


@pytest.mark.parametrize("by", ["flag", ["New game", "With phones"]])
def test_the_address_and_the_seats_outlast_a_kill_in_the_lobby(launcher, by):
    puppet, phones = south_at_the_screen(launcher)
    players = puppet.phones.host.seating.players
    puppet = reopen(launcher, by)
    first, second = launcher.trace("lobby")
    assert first == second and puppet.phones.host.seating.players == players
    back = Caller(puppet.phones.room, phones["E"].token)
    puppet.choose("Deal")
    assert len(held(back)) == 13


def test_a_lobby_that_is_left_is_forgotten_and_the_saved_match_keeps_its_address(launcher, clock):
    puppet, phones = dealt(launcher, "E")
    puppet.choose("Menu", "Back to the title")
    puppet.settle()
    puppet.choose("New game", "With phones")
    Caller(puppet.phones.room).sit("N", "Max")
    puppet.wait()
    path = launcher.folder / "phones.json"
    clock.advance(LOBBY_LASTS - 1)
    assert PhonesFile(path, None).lobby
    clock.advance(1)
    assert not PhonesFile(path, None).lobby
    puppet.choose("Back")
    puppet, _ = lobby(launcher)
    match, other, again = launcher.trace("lobby")
    assert match == again != other and held(Caller(puppet.phones.room, phones["E"].token)) == held(phones["E"])
