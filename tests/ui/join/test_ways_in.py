"""The ways to a served table from the menus: a link that is typed or pasted, or a new table."""

import json

import pygame

from tests.support.nearby import KEY, LINK, SERVER, nearby
from tests.support.stand_ins import BookThinker
from tools.tours.phones import Caller
from whist.ui.join.feature import LinkFeature
from whist.ui.shell import clipboard
from whist.words.spelling import spelt

ENTER = pygame.K_RETURN


def test_a_pasted_link_replaces_the_text_and_its_key_is_neither_spoken_nor_traced(launcher, monkeypatch):
    puppet = launcher.open(size=(640, 400), settings={"server": SERVER, "speak": True})
    with nearby(puppet):
        puppet.choose("New game", "By a link", "Join a table")
        monkeypatch.setattr(clipboard, "paste", lambda: LINK.removeprefix("https://"))
        puppet.choose("Paste", "Done")
        puppet.wait()
        puppet.choose("Take a seat", "More")
        puppet.press(pygame.K_ESCAPE)
        assert puppet.reads(KEY)
        (token,) = puppet.feature(LinkFeature).flow.table.tokens
    traced = json.dumps(launcher.trace())
    assert "a key of 22 letters" in traced
    assert not any(secret in traced for secret in (token, KEY[:6], spelt(KEY[:6])))


def test_the_phones_lobby_makes_a_table_on_the_named_server_where_the_window_is_the_host(launcher):
    settings = {"server": SERVER, "game": "nomination", "game_options": ("nomination.players=5",)}
    puppet = launcher.open(thinker=BookThinker, phones=True, settings=settings)
    with nearby(puppet) as server:
        puppet.choose("By a link")
        puppet.wait_until(lambda: puppet.scene.name == "link-lobby")
        puppet.wait()
        assert puppet.reads(KEY) and server.room.host.rules == puppet.settings.chosen_rules and not puppet.phones
        puppet.press(ENTER)
        puppet.choose("More", "Change the link", "Yes", "Back")
        assert puppet.reads(server.room.state.keys[0]) and not puppet.reads(KEY)
        puppet.press(ENTER)
        assert puppet.scene.name == "deal"
        guest = Caller(server.room, key=server.room.state.keys[0]).sit(3, "Kit")
        puppet.wait()
        puppet.choose("Menu", "Answer a request", "Give the seat")
        assert guest.table["you"] == 3


def test_a_link_is_entered_by_pad_alone_and_a_wrong_one_keeps_its_page_open(launcher):
    puppet = launcher.open(settings={"server": SERVER})
    hands = launcher.pad()
    with nearby(puppet):
        puppet.choose("New game", "By a link")
        hands.press(pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_START)
        assert puppet.scene.name == "spelling" and "not a table’s link" in puppet.stage.notices.on_show
        down, confirm = pygame.CONTROLLER_BUTTON_DPAD_DOWN, pygame.CONTROLLER_BUTTON_A
        hands.press(confirm, down, confirm, down, down, down, confirm)
        assert puppet.scene.text == f"{SERVER}table#1A"
        hands.press(pygame.CONTROLLER_BUTTON_START)
        assert puppet.scene.name == "link-lobby" and puppet.reads("There is no table at this link")


def test_a_link_is_taken_out_of_a_pasted_message_and_a_wrong_one_can_be_corrected(launcher):
    puppet = launcher.open()
    with nearby(puppet):
        puppet.choose("New game", "By a link", "Join a table")
        puppet.type(f"Do come! \N{PLAYING CARD ACE OF SPADES} {LINK}x. {'And bring cake. ' * 30}")
        assert puppet.scene.text == f"{LINK}x" and not puppet.stage.notices.waiting
        puppet.press(ENTER)
        assert puppet.reads("There is no table at this link")
        puppet.choose("Correct the link", "Erase", "Done")
        assert puppet.reads("Take your seats") and len(puppet.stack.scenes) == 1
