"""German, knock-out and nomination whist with phones at home."""

import json

import pygame
import pytest

from tools.tours.games import play_until
from tools.tours.phones import Caller
from whist.games.moves import Bid

SEATS = {"german": 2, "knock-out": 5, "nomination": 7}


def settings_for(game):
    return {"game": game, "game_options": (f"{game}.players={SEATS[game]}", "german.target=10")}


@pytest.mark.parametrize("game", SEATS)
def test_a_lobby_of_any_size_comes_back_after_the_game_is_closed(launcher, game):
    puppet = launcher.open(phones=True, size=(512, 320), settings=settings_for(game))
    phone = Caller(puppet.phones.room).sit(SEATS[game] - 1, "Kit")
    puppet.wait()
    puppet = launcher.open(phones=True, size=(512, 320), settings=settings_for(game))
    players = puppet.phones.host.seating.players
    assert len(players) == SEATS[game] and players[-1].name == "Kit"
    assert Caller(puppet.phones.room, phone.token).seated


@pytest.mark.parametrize("game", SEATS)
def test_a_phone_and_the_screen_play_a_hand_and_neither_is_shown_the_others_cards(launcher, by_the_book, game):
    options = {"seed": "PEMBERLEY", "size": (512, 320), "thinker": by_the_book, "settings": settings_for(game)}
    puppet = launcher.open(phones=True, **options)
    phone = Caller(puppet.phones.room).sit(1, "Kit")
    puppet.choose("Seat 1", "Deal")
    session = puppet.session

    def phone_plays():
        if puppet.phones.host.awaited == 1 and puppet.scene.name == "play":
            puppet.phones.room.publish()
            hand = session.game
            on_screen = {piece.card for piece in puppet.scene.table.pieces}
            assert not on_screen & set(hand.held(1))
            secrets = set(hand.held(0)) - set(hand.public.shown)
            assert not [card for card in secrets if f'"{card}"' in json.dumps(phone.table)]
            move = hand.legal[0]
            fields = {"bid": move.tricks} if isinstance(move, Bid) else {"card": str(move)}
            assert not phone.say("bid" if isinstance(move, Bid) else "play", n=phone.table["n"], **fields)
        return puppet.scene.name == "hand-summary"

    play_until(puppet, phone_plays)
    assert len(session.game.sheet) == 1 and launcher.trace("curtain") and not launcher.trace("error")
    puppet.wait(60)
    puppet.press(pygame.K_RETURN)
    assert puppet.scene.name == "deal"
