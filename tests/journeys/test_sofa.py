"""Several people at one screen."""

import pygame
import pytest
from pygame import CONTROLLER_BUTTON_A as A
from pygame import CONTROLLER_BUTTON_B as B
from pygame import CONTROLLER_BUTTON_DPAD_DOWN as DOWN
from pygame import CONTROLLER_BUTTON_DPAD_RIGHT as RIGHT
from pygame import CONTROLLER_BUTTON_START as START

from whist.engine import Card, Seat
from whist.ui.paint.deck import CardPose

OPPOSED = {"company": ("anne", "emma", "person", "person"), "names": ("", "", "Zoë", "Inès")}
PARTNERS = {"company": ("person", "emma", "person", "anne")}
FOUR = {"company": ("person",) * 4}


def faces(puppet):
    """The cards whose faces are on the screen, however small or turned."""
    puppet.draw()
    sprites = {each.what.face.sprite for each in puppet.canvas.strokes if isinstance(each.what, CardPose)}
    return {Card.parse(sprite[-2:]) for sprite in sprites if sprite.startswith("cards/")}


def lift_the_curtain(puppet):
    puppet.wait_until(lambda: puppet.on_turn)
    puppet.settle()
    puppet.wait(60)
    puppet.press(pygame.K_RETURN)
    puppet.settle()


def watch_for_leaks(puppet):
    """From now on, check every frame: only the person who has lifted the curtain may have cards on show,
    or even known to the table."""
    send = puppet.send

    def checked(*events):
        send(*events)
        session = puppet.session
        if session and puppet.stack.scenes[0].name == "play":
            hand, scene = session.hand, puppet.stack.scenes[0]
            public = {*hand.plays, hand.deal.turn_up, *(hand.held(hand.turn) if scene.can_play else ())}
            assert faces(puppet) <= public
            assert {piece.card for piece in scene.table.pieces} | {*sum(scene.table.sight.hands, ())} <= public | {None}

    puppet.send = checked


def test_two_pads_play_a_whole_game_with_one_unplugged_and_replugged(launcher):
    puppet = launcher.open(seed="BATH", settings=OPPOSED)
    pads = {Seat.SOUTH: launcher.pad(), Seat.WEST: launcher.pad()}
    pads[Seat.WEST].press(A)
    assert puppet.reads("Zoë, press")
    pads[Seat.SOUTH].press(A)
    pads[Seat.WEST].press(A)
    session = puppet.session

    turns = 0
    while not session.match.over:
        puppet.wait_until(lambda: puppet.on_turn or puppet.scene.name == "hand-summary")
        puppet.wait(60)
        if not puppet.on_turn:
            pads[Seat.WEST].press(*[A] * (not session.match.over))
            continue
        turns += 1
        seat, played = session.hand.turn, len(session.hand.plays)
        own, other = pads[seat], pads[Seat.SOUTH if seat is Seat.WEST else Seat.WEST]
        if turns == 5:
            own.unplug()
            assert puppet.scene.name == "pause" and puppet.reads(
                f"The pad of {session.players[seat].name} is unplugged"
            )
            other.press(A, A)
            assert puppet.reads("Plug it in, use the keyboard")
            own.plug()
            own.press(A)
        other.press(A)
        puppet.wait(60)
        assert puppet.scene.curtain_is_down
        own.press(A)
        puppet.wait(60)
        other.press(A)
        puppet.press(pygame.K_RETURN)
        assert len(session.hand.plays) == played
        own.press(A)
        assert len(session.hand.plays) > played

    assert turns == 24 * len(session.match.sheet)  # the last trick plays itself


def test_tapping_to_hurry_the_table_does_not_lift_the_next_persons_curtain(launcher):
    puppet = launcher.open(seed="BATH", settings=FOUR)
    puppet.press(pygame.K_RETURN)
    puppet.play_a_card()
    for _ in range(6):
        puppet.tap(pygame.K_RETURN)
        puppet.wait(20)
    assert puppet.scene.curtain_is_down
    assert len(puppet.session.hand.plays) == 1


@pytest.mark.parametrize("page", ["Menu", "Scores", "Last trick"])
def test_any_page_over_the_table_draws_the_curtain_and_keeps_the_code_back(launcher, page):
    puppet = launcher.open(seed="BATH", settings=FOUR)
    puppet.press(pygame.K_RETURN)
    for _ in range(4):
        puppet.play_a_card()
    lift_the_curtain(puppet)
    assert len(faces(puppet)) > 11
    puppet.choose(page)
    assert faces(puppet) <= {*puppet.session.hand.plays, puppet.session.hand.deal.turn_up}
    assert not puppet.reads("BATH")
    puppet.press(pygame.K_ESCAPE)
    assert puppet.scene.curtain_is_down


def test_an_only_card_is_played_by_the_press_that_lifts_the_curtain_if_the_setting_says_so(launcher):
    puppet = launcher.open(seed="DEAL", settings=FOUR | {"play_only_card": True})
    puppet.press(pygame.K_RETURN)
    while len(puppet.session.hand.legal) > 1:
        puppet.play_a_card()
    [card] = puppet.session.hand.legal
    puppet.wait(300)
    puppet.press(pygame.K_RETURN)
    puppet.wait_until(lambda: card in puppet.session.hand.plays and puppet.on_turn)
    puppet.press(pygame.K_RETURN)  # meant for that card, and a moment too late
    assert puppet.scene.curtain_is_down and len(launcher.trace("curtain")) > len(puppet.session.hand.plays)


def test_backing_out_of_seats_and_pads_changes_no_claim(launcher):
    puppet = launcher.open(seed="BATH", settings=OPPOSED)
    south, west = launcher.pad(), launcher.pad()
    for pad in (south, south, west):
        pad.press(A)
    claims = puppet.scene.flow.claims
    before = dict(claims.devices)
    puppet.choose("Menu", "Seats and pads")
    west.press(A)
    west.press(B, B)
    assert claims.devices == before and len(set(before.values())) == 2


def test_nobody_elses_button_throws_away_a_name_or_a_new_game(launcher):
    puppet = launcher.open()
    mine, theirs = launcher.pad(), launcher.pad()
    puppet.choose("New game", "Points to win", "Players", "Name South")
    puppet.type("Kit")
    theirs.press(B)
    mine.press(START)
    puppet.choose("North")
    theirs.press(START, B)
    puppet.choose("Deal")
    assert (puppet.session.players[Seat.SOUTH].name, puppet.session.match.rules.target) == ("Kit", 7)


def test_one_pad_can_be_shared(launcher):
    puppet = launcher.open(seed="BATH", settings=OPPOSED)
    pad = launcher.pad()
    while not puppet.session or len(puppet.session.hand.plays) < 8:
        pad.press(A)
    assert {line["seat"] for line in launcher.trace("turn")} == {"S", "W"}


@pytest.mark.parametrize("company", [PARTNERS, FOUR])
def test_no_frame_shows_a_hand_but_on_its_owners_turn(launcher, company):
    options = {"size": (480, 320), "settings": company | {"cards_played": True}}
    puppet = launcher.open(seed="LYME", **options)
    watch_for_leaks(puppet)
    puppet.press(pygame.K_RETURN)
    for _ in range(3):
        puppet.play_a_card()
    puppet.wait_until(lambda: puppet.on_turn)
    puppet.press(pygame.K_h, pygame.K_l, pygame.K_l, pygame.K_s, pygame.K_s)
    assert not launcher.trace("hint")
    puppet.wait(60)
    puppet.press(pygame.K_RETURN, pygame.K_h)
    hand = puppet.session.hand
    assert Card.parse(launcher.trace("hint")[0]["card"]) in hand.held(hand.turn)
    assert faces(puppet) >= set(hand.held(hand.turn))

    puppet = launcher.open(**options)
    watch_for_leaks(puppet)
    puppet.press(pygame.K_RETURN)
    puppet.settle()
    assert puppet.scene.curtain_is_down
    puppet.play_a_card()


def test_an_undo_between_partners_draws_the_curtain(launcher):
    puppet = launcher.open(seed="LYME", settings=PARTNERS)
    puppet.press(pygame.K_RETURN)
    puppet.play_a_card()
    first = launcher.trace("turn")[0]["seat"]
    puppet.wait_until(lambda: puppet.on_turn)
    puppet.wait()
    puppet.press(pygame.K_RETURN, pygame.K_u)
    puppet.settle()

    assert puppet.scene.curtain_is_down
    assert puppet.scene.awaited.letter == first
    assert faces(puppet) <= {*puppet.session.hand.plays, puppet.session.hand.deal.turn_up}


def test_opponents_have_no_undo(launcher):
    puppet = launcher.open(seed="BATH", settings=OPPOSED)
    puppet.press(pygame.K_RETURN)
    puppet.play_a_card()
    puppet.press(pygame.K_u)
    assert "Undo" not in puppet.controls()
    assert not launcher.trace("undone")


def test_open_hands_do_without_the_curtain(launcher):
    puppet = launcher.open(seed="LYME", settings=PARTNERS | {"open_hands": True})
    puppet.press(pygame.K_RETURN)
    puppet.play_a_card()
    puppet.settle()
    hand = puppet.session.hand

    assert not launcher.trace("curtain")
    assert faces(puppet) - {*hand.plays, hand.deal.turn_up} == {*hand.held(Seat.NORTH), *hand.held(Seat.SOUTH)} - {
        hand.deal.turn_up
    }


def test_a_name_with_an_accent_can_be_entered_by_pad_and_is_saved_with_the_match(launcher):
    puppet = launcher.open()
    pad = launcher.pad()

    def pick(label):
        for _ in range(12):
            line = next(
                line
                for line in puppet.scene.arrange()
                if puppet.focused in [each.row.label for each in line if each.row.takes_focus]
            )
            if label in [each.row.label for each in line]:
                break
            pad.press(DOWN)
        while puppet.focused != label:
            pad.press(RIGHT)
        pad.press(A)

    pick("New game")
    pad.press(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
    for label in ("Name South", "Z", "O", "E", *["Accent"] * 4, "Done", "Deal"):
        pick(label)

    puppet = launcher.open()
    puppet.press(pygame.K_RETURN)
    assert "Zoë" in puppet.words
