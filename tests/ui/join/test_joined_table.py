"""The window at a served table, with the room beside it in the same process."""

import json
import stat
import sys

import pygame
import pytest

from tests.support.nearby import KEY, LINK, SERVER
from whist.store.joined_file import MOST_TABLES
from whist.table.actions import Finish
from whist.table.tracing import trace_session
from whist.ui.join.feature import LinkFeature
from whist.ui.paint.tween import TICKS
from whist.ui.table.layout import Zone

ENTER = pygame.K_RETURN
PLAY = ("dealt", "played", "bid", "trumps", "knock", "scored", "match-over")


@pytest.mark.thorough
@pytest.mark.parametrize(
    "choices",
    [
        {},
        {"rules": "club", "trumps": "rotating-with-none"},
        {"game": "german", "target": "5"},
        {"game": "knock-out", "players": "7"},
        {"game": "nomination", "players": "5"},
    ],
    ids=lambda choices: "-".join(choices.values()) or "classic",
)
def test_confirm_alone_plays_a_match_and_another_and_the_trace_is_the_servers(evening, launcher, choices):
    puppet = evening.begin({"speak": True}, **choices)
    served = []

    def note(event, **fields):
        served.append(json.loads(json.dumps({"event": event, **fields})))

    evening.host.subscribe(lambda event: hasattr(event, "came_from") and trace_session(event.session, note))
    evening.deal()
    first = evening.host.session
    evening.play_until(lambda: puppet.scene.name == "evening")
    assert [line for line in served if line["event"] in PLAY] == launcher.trace(*PLAY)
    assert launcher.trace("match-over") and puppet.reads("Papa") and len(launcher.trace("spoken")) > 20
    evening.play_until(lambda: puppet.scene.name == "deal")
    assert evening.host.session is not first and puppet.session.key == (evening.host.session.save.id, 0)


@pytest.mark.thorough
def test_two_people_at_the_screen_have_a_curtain_and_get_their_seats_back_after_a_restart(evening, launcher):
    puppet = evening.begin()
    puppet.press(ENTER)
    puppet.choose("North", "Seat another person here")
    puppet.type("Zoë")
    puppet.press(ENTER)
    assert [player.name for player in evening.host.seating.players[:3]] == ["Zoë", "Papa", "Guest"]
    evening.maker.say("deal")
    evening.play_until(lambda: puppet.on_turn and puppet.scene.table.has_tricks)
    tokens = puppet.feature(LinkFeature).flow.table.tokens
    puppet = evening.restart()
    puppet.wait_until(lambda: puppet.on_turn)
    table, seat = puppet.scene.table, puppet.scene.awaited
    assert puppet.session.at_screen == (0, 2) and puppet.scene.curtain_is_down
    assert not any(card for hand in table.sight.hands for card in hand)
    puppet.wait(TICKS)
    puppet.press(ENTER)
    assert sorted(card for hand in table.sight.hands for card in hand if card) == list(
        evening.host.session.game.held(seat)
    )
    traced = json.dumps(launcher.trace())
    assert len(tokens) == 2 and not any(secret in traced for secret in (*tokens, KEY))
    assert sys.platform == "win32" or stat.S_IMODE((launcher.folder / "joined").stat().st_mode) == 0o700


@pytest.mark.thorough
def test_two_people_keep_their_pads_through_a_change_of_partners(evening, launcher):
    puppet = evening.begin()
    puppet.press(ENTER)
    puppet.choose("North", "Seat another person here", "Done")
    evening.maker.say("deal")
    puppet.wait()
    claims = puppet.scene.flow.claims
    evening.play_until(lambda: puppet.scene.name == "evening")
    claims.devices = {0: 7, 2: 8}
    puppet.wait(TICKS)
    puppet.choose("Change partners")
    names = [player.name for player in evening.host.seating.players]
    assert puppet.scene.name == "deal" and names.index("Guest 2") != 0
    assert puppet.scene.flow.claims.devices == {names.index("Guest 2"): 7, names.index("Guest"): 8}


@pytest.mark.thorough
def test_no_hand_is_dealt_face_up_while_a_second_person_here_has_yet_to_hear_of_their_seat(evening):
    puppet = evening.begin(game="knock-out", players="4")
    evening.deal()
    puppet.wait()
    puppet.feature(LinkFeature).flow.table.sit(3, "Zoë")
    evening.to_summary()
    slow_line, delayed = evening.server.lines[-1], []
    slow_line.deliver = delayed.append
    puppet.press(ENTER)
    puppet.wait(TICKS)
    assert evening.host.seating.players[3].name == "Zoë" and puppet.scene.name == "hand-summary"
    del slow_line.deliver
    for text in delayed:
        slow_line.deliver(text)
    puppet.wait()
    assert puppet.scene.name == "deal" and puppet.session.curtained and not any(puppet.scene.table.sight.views)


def test_a_link_that_is_changed_again_and_again_costs_no_other_table_its_seats(evening):
    puppet = evening.begin()
    puppet.folder.joined.keep(["https://other.example/table#key"], ["token"])
    puppet.press(ENTER)
    for _ in range(MOST_TABLES):
        evening.maker.say("new-link")
        puppet.wait(1)
    file, tokens = puppet.folder.joined, puppet.feature(LinkFeature).flow.table.tokens
    assert file.last_link == f"{SERVER}table#{evening.server.room.state.keys[0]}"
    assert file.tokens_for(LINK) == file.tokens_for(file.last_link) == tokens != []
    assert file.tokens_for("https://other.example/table#key") == ["token"]


def test_a_cut_is_told_of_while_a_hint_is_on_show(evening):
    puppet = evening.begin()
    evening.deal()
    evening.play_until(lambda: puppet.on_turn)
    puppet.press(pygame.K_h)
    evening.server.cut()
    puppet.wait(TICKS)
    assert puppet.scene.message and puppet.reads("The connection is lost")


def test_a_turn_that_comes_under_the_menu_is_told_of(evening):
    puppet = evening.begin()
    evening.deal()
    puppet.wait()
    puppet.press(pygame.K_ESCAPE)
    puppet.wait_until(lambda: evening.maker_moves() or evening.host.awaited == 2)
    puppet.wait()
    assert puppet.scene.name == "pause" and "Your turn" in puppet.stage.notices.waiting


def test_a_card_is_refused_or_hinted_here_and_there_is_no_undo(evening, launcher):
    puppet = evening.begin()
    evening.deal()
    evening.play_until(lambda: puppet.on_turn and len(puppet.scene.table.playable) < len(puppet.session.game.held(2)))
    puppet.settle()
    table = puppet.scene.table
    moves = evening.host.session.game.moves
    puppet.click(puppet.corner_of(next(card for card in table.cards_in(Zone.HAND) if card not in table.playable)))
    assert "must follow" in puppet.scene.message and evening.host.session.game.moves == moves
    puppet.press(pygame.K_h)
    assert launcher.trace("hint")[0]["card"] == str(table.marked) and table.marked in table.playable
    assert "Undo" not in puppet.controls()


def test_a_cut_is_told_of_and_mended_and_no_card_is_played_twice(evening, launcher):
    puppet = evening.begin()
    evening.deal()
    evening.play_until(lambda: puppet.on_turn)
    moves = evening.host.session.game.moves
    evening.server.cut()
    puppet.wait(TICKS)
    puppet.press(ENTER, ENTER)
    assert puppet.reads("The connection is lost") and evening.host.session.game.moves == moves
    puppet.wait(4 * TICKS)
    assert not evening.maker.say("stand-in", n=evening.maker.table["n"], seat=2)
    while len(evening.host.session.game.moves) < len(moves) + 6:
        evening.server.advance()
        evening.maker_moves()
        puppet.wait(1)
    evening.server.is_reachable = True
    puppet.wait_until(lambda: puppet.stage.notices.on_show == "Connected again")
    evening.play_until(lambda: puppet.on_turn and len(puppet.session.game.moves) > len(moves))
    assert [line["card"] for line in launcher.trace("played")] == [
        str(card) for card in evening.host.session.hand.plays
    ]


def test_after_leaving_a_character_plays_on_and_the_last_table_gives_the_cards_back(evening):
    puppet = evening.begin()
    evening.deal()
    evening.play_until(lambda: puppet.on_turn)
    puppet.choose("Menu", "Leave the table")
    evening.server.advance()
    assert puppet.scene.name == "title" and evening.maker.table["seats"][2]["state"] == "left"
    puppet.settle()
    puppet.choose("New game", "By a link", "Back to the last table")
    evening.play_until(lambda: puppet.on_turn)
    assert not evening.host.seating.stand_in(2)


@pytest.mark.thorough
def test_the_clock_warns_and_then_confirm_takes_the_cards_back(evening, launcher):
    puppet = evening.begin(clock="30")
    evening.deal()
    evening.play_until(lambda: puppet.on_turn)
    puppet.wait_until(lambda: not puppet.on_turn)
    assert {"event": "notice", "text": "Your time is nearly up"} in launcher.trace("notice")
    puppet.wait(TICKS)
    assert puppet.reads("Take my cards back")
    puppet.press(ENTER)
    assert not evening.host.seating.stand_in(2)


@pytest.mark.thorough
def test_a_summary_can_be_read_though_somebody_else_goes_on_and_set_phrases_are_heard(evening):
    puppet = evening.begin(game="nomination")
    evening.deal()
    evening.to_summary()
    evening.maker.say("say", phrase="well_played")
    puppet.choose("Say…", "Thank you")
    assert "Papa: Well played" in puppet.stage.notices.waiting
    assert {"seat": 0, "text": "Thank you"} in evening.maker.details["served"]["remarks"]
    evening.maker.say("next", n=evening.maker.table["n"], way="next_hand")
    puppet.wait(TICKS)
    assert puppet.scene.name == "hand-summary"
    puppet.wait(3 * TICKS)
    assert puppet.scene.name in ("deal", "play")


def test_a_latecomer_asks_for_a_seat_watches_and_is_given_it(evening):
    puppet = evening.begin()
    evening.maker.say("deal")
    puppet.wait()
    puppet.press(ENTER)
    assert puppet.reads("Your number is")
    puppet.press(ENTER)
    puppet.wait_until(lambda: puppet.scene.name == "play")
    assert not any(card for hand in puppet.scene.table.sight.hands for card in hand)
    assert not evening.maker.say("answer", number=evening.host.requests.waiting[0].number, agree=True)
    evening.play_until(lambda: puppet.on_turn)
    assert puppet.session.game.held(2) == evening.host.session.game.held(2)


def test_somebody_who_is_removed_is_told_and_a_match_that_is_given_up_leads_to_the_lobby(evening):
    puppet = evening.begin()
    evening.deal()
    evening.play_until(lambda: puppet.on_turn)
    evening.maker.say("new-match")
    puppet.wait()
    assert puppet.scene.name == "link-lobby" and puppet.reads("At the screen")
    evening.maker.say("remove", seat=2)
    puppet.wait()
    assert puppet.reads("The host has removed you") and not puppet.reads("cannot be reached")
    assert not any("changed the link" in line["text"] for line in evening.launcher.trace("notice"))
    assert puppet.focused == "Back" and "Try again" not in puppet.controls()


@pytest.mark.thorough
@pytest.mark.thorough
def test_the_lobby_names_the_game_and_a_guest_gives_a_name_once(evening):
    puppet = evening.begin(rules="club")
    assert puppet.reads("Club whist") and puppet.reads("The host deals")
    puppet.press(ENTER)
    puppet.choose("Your name")
    puppet.type("Zoë")
    puppet.press(ENTER)
    assert evening.host.seating.players[2].name == "Zoë" and "Your name" not in puppet.controls()
    puppet.choose("Back")
    puppet = evening.restart()
    puppet.wait_until(lambda: puppet.reads("Take your seats"))
    puppet.choose("North")
    assert evening.host.seating.players[0].name == "Zoë"


@pytest.mark.thorough
def test_the_rest_of_a_hand_can_be_claimed(evening):
    puppet = evening.begin(rules="regency")
    evening.deal()
    evening.play_until(lambda: puppet.on_turn and not evening.host.session.refusal(2, Finish()))
    puppet.settle()
    assert puppet.reads("The rest are yours")
    puppet.press(pygame.K_f)
    puppet.wait_until(lambda: puppet.scene.name == "hand-summary")
    assert puppet.reads("odd trick") and evening.host.session.finished
