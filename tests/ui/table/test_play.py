"""Playing a card, and the help that the table gives (player reports 9 and 10)."""

import pygame
import pytest
from pygame import K_RETURN

from tests.support.table_talk import hand
from whist.ai import Level, choose
from whist.engine import Card, Deal, Seat, Suit
from whist.table.events import Hinted
from whist.ui.paint.canvas import TextBlock
from whist.ui.paint.theme import SEPIA
from whist.ui.table.layout import Zone
from whist.words.names import rank_sign
from whist.words.reasons import Reason
from whist.words.why import Why

# South deals, and so plays last to the first trick, holding nothing but winners.
LAST_TO_PLAY = Deal(
    (hand("54 876 9876 QJT9"), hand("32 QJT9 543 8765"), hand("AKQJT98 AK AK AK"), hand("76 5432 QJT2 432")),
    Seat.SOUTH,
    Suit.SPADES,
    Card.parse("SJ"),
)


@pytest.fixture
def puppet(launcher):
    """South's first turn, as fourth hand."""
    puppet = launcher.open(deals=(LAST_TO_PLAY,))
    puppet.press(K_RETURN)
    puppet.settle()
    return puppet


def own_cards(launcher):
    return [line["card"] for line in launcher.trace("played") if line["seat"] == "S"]


def test_the_focus_rests_on_a_legal_card_and_the_others_are_dimmed(puppet):
    table, legal = puppet.scene.table, puppet.session.hand.legal
    assert table.focus in legal
    puppet.draw()
    dimmed = {each.what.face.sprite[-2:] for each in puppet.canvas.strokes if each.dim}
    assert dimmed == {str(card) for card in table.cards_in(Zone.HAND) if card not in legal}


def test_a_revoke_is_refused_with_the_reason_and_confirm_then_plays_a_legal_card(launcher, puppet):
    puppet.click(puppet.corner_of(Card.parse("SA")))
    led = puppet.session.hand.trick.led
    assert f"You must follow {led.plural}" in puppet.words
    assert own_cards(launcher) == []

    puppet.press(K_RETURN)
    assert own_cards(launcher) == [f"{led}K"]


def test_two_presses_30_ms_apart_play_one_card(launcher, puppet):
    puppet.tap(K_RETURN)
    puppet.wait(1)
    puppet.tap(K_RETURN)
    puppet.settle()
    assert (len(own_cards(launcher)), puppet.on_turn) == (1, True)


def test_enter_held_for_three_seconds_plays_one_card(launcher, puppet):
    puppet.send(pygame.Event(pygame.KEYDOWN, key=K_RETURN, mod=0))
    puppet.wait(180)
    assert (len(own_cards(launcher)), puppet.on_turn) == (1, True)


def test_key_and_pad_together_play_one_card(launcher, puppet):
    launcher.pad().pad.press(pygame.CONTROLLER_BUTTON_A)
    puppet.tap(K_RETURN)
    puppet.settle()
    assert len(own_cards(launcher)) == 1


@pytest.mark.parametrize("gap", [2, 6, 13])
def test_tapping_to_hurry_plays_no_card(launcher, gap):
    puppet = launcher.open(deals=(LAST_TO_PLAY,))
    for _ in range(600 // gap):
        puppet.tap(K_RETURN)
        puppet.wait(gap - 1)
    assert puppet.on_turn
    assert own_cards(launcher) == []


def test_confirm_hurries_the_deal(launcher):
    def ticks_to_first_turn(hurried):
        puppet = launcher.open(seed="HARTFIELD", afresh=True)
        puppet.folder.match.discard()
        puppet.choose("Play")
        puppet.press(*[K_RETURN] * hurried)
        puppet.wait_until(lambda: puppet.scene.name == "play")
        return puppet.tick

    assert ticks_to_first_turn(hurried=True) < ticks_to_first_turn(hurried=False) * 0.6


@pytest.mark.parametrize("gap", [3, 13, 20])
def test_tapping_does_not_skip_the_summary(puppet, gap):
    puppet.press(K_RETURN)
    puppet.settle()
    puppet.press(pygame.K_f)
    while puppet.scene.name == "play":
        assert not puppet.on_turn
        puppet.tap(K_RETURN)
        puppet.wait(gap - 1)
    puppet.tap(K_RETURN)
    assert puppet.scene.name == "hand-summary"


def test_every_trick_stays_for_four_tenths_of_a_second_however_it_is_hurried(launcher):
    puppet = launcher.open(seed="DONWELL")
    puppet.press(K_RETURN)
    table, seen = puppet.scene.table, {}
    while puppet.scene.name != "hand-summary":
        if puppet.on_turn:
            puppet.wait()
        puppet.tap(K_RETURN)
        cards = tuple(table.cards_in(Zone.TRICK))
        if len(cards) == 4 and table.trick.cards == cards and all(table.piece(card).flight.done for card in cards):
            seen[cards] = seen.get(cards, 0) + 1
    assert len(seen) == 13
    assert min(seen.values()) >= 24


def test_a_hint_is_the_experts_card_with_its_reason_and_counts_as_help(puppet):
    advice = choose(puppet.view, Level.EXPERT)
    puppet.press(pygame.K_h)
    assert puppet.scene.table.focus == advice.card
    assert puppet.reads(advice.reason)
    assert puppet.folder.match.save.hands[-1].help == ("hint",)


@pytest.mark.parametrize(("lessons", "term"), [([], ""), (["drawing-trumps"], "Draw trumps. ")])
def test_a_hint_names_the_player_and_has_a_term_once_its_lesson_is_done(launcher, lessons, term):
    puppet = launcher.open(deals=(LAST_TO_PLAY,), settings={"lessons_done": lessons})
    puppet.press(K_RETURN)
    puppet.settle()
    reason = Reason(Why.STOP_RUFFS, Card.parse("SA"), (Card.parse("HA"),), Seat.WEST)
    puppet.scene.consume([Hinted(Seat.SOUTH, reason)])
    west = puppet.session.players[Seat.WEST].shown_name
    assert puppet.scene.message == f"A♠  {term}{west} has no hearts, so lead trumps before that suit is trumped."


def test_undo_goes_back_a_decision_at_a_time_even_in_mid_animation(launcher, puppet):
    before = puppet.session.hand
    puppet.press(K_RETURN)
    puppet.settle()
    puppet.press(K_RETURN, pygame.K_u, pygame.K_u)
    puppet.settle()

    assert puppet.session.hand == before
    assert set(puppet.scene.table.cards_in(Zone.HAND)) == set(before.held(Seat.SOUTH))
    assert tuple(puppet.scene.table.cards_in(Zone.TRICK)) == before.trick.cards
    assert not any(piece.covered for piece in puppet.scene.table.pieces)


def test_finishing_the_hand_is_offered_only_once_it_is_certain(launcher, puppet):
    assert not puppet.reads("finish the hand")
    puppet.press(pygame.K_f, K_RETURN)
    puppet.settle()
    assert puppet.reads("finish the hand")

    pad = launcher.pad()
    pad.press(pygame.CONTROLLER_BUTTON_DPAD_UP, pygame.CONTROLLER_BUTTON_A)
    puppet.wait_until(lambda: puppet.scene.name == "hand-summary")
    assert launcher.trace("scored")[0]["tricks"] == [13, 0]
    assert len(launcher.trace("turn")) == 2


@pytest.mark.parametrize("automatic", [False, True])
def test_an_only_card_plays_itself_if_the_setting_says_so(launcher, automatic):
    puppet = launcher.open(seed="DONWELL", settings={"play_only_card": True} if automatic else {})
    puppet.press(K_RETURN)
    choices = []
    while puppet.scene.name != "hand-summary":
        if puppet.on_turn:
            choices.append(len(puppet.session.hand.legal))
        puppet.press(*[K_RETURN] * puppet.on_turn)
        puppet.settle()
    assert (1 not in choices) == automatic


def test_the_turn_is_traced_again_after_an_overlay(launcher, puppet):
    puppet.press(pygame.K_s, pygame.K_ESCAPE)
    assert [line["seat"] for line in launcher.trace("turn")] == ["S", "S"]


def test_the_cards_played_panel_tells_what_has_gone_and_who_holds_the_turn_up(puppet):
    puppet.press(pygame.K_c)
    assert puppet.reads("6 trumps out")
    assert puppet.reads("South has the J♠")
    texts = [each.what for each in puppet.canvas.strokes if isinstance(each.what, TextBlock)]
    struck_out = [text.lines[0] for text in texts if text.colour == SEPIA and len(text.lines[0]) <= 2]
    assert sorted(struck_out) == sorted(map(rank_sign, puppet.session.hand.plays))


@pytest.mark.parametrize(
    ("settings", "order"),
    [
        ({}, "SA SK SQ SJ ST S9 S8 HA HK CA CK DA DK"),
        ({"ascending": True}, "S8 S9 ST SJ SQ SK SA HK HA CK CA DK DA"),
    ],
)
def test_the_hand_is_sorted_in_alternating_colours(puppet, settings, order):
    puppet.folder.settings.override(**settings)
    puppet.press(pygame.K_ESCAPE, pygame.K_ESCAPE)
    assert " ".join(map(str, puppet.scene.table.cards_in(Zone.HAND))) == order


def test_trumps_can_go_first(launcher):
    deal = Deal(LAST_TO_PLAY.hands, Seat.SOUTH, Suit.DIAMONDS, Card.parse("DK"))
    puppet = launcher.open(deals=(deal,), settings={"trumps_first": True})
    puppet.press(K_RETURN)
    puppet.settle()
    assert "".join(dict.fromkeys(card.suit for card in puppet.scene.table.cards_in(Zone.HAND))) == "DSHC"


def test_the_picture_is_the_same_in_every_frame_however_the_hidden_cards_lie(launcher):
    def frames(deal):
        puppet, drawn = launcher.open(deals=(deal,), afresh=True, size=(480, 320), settings={"cards_played": True}), []
        puppet.folder.match.discard()
        puppet.choose("Play")
        while not puppet.session.hand.plays:
            puppet.wait(3)
            puppet.draw()
            drawn.append(list(puppet.canvas.strokes))
        assert {piece.card for piece in puppet.scene.table.pieces} <= {
            None,
            *deal.hands[Seat.SOUTH],
            *puppet.session.hand.plays,
        }
        return drawn

    north, east, south, west = LAST_TO_PLAY.hands
    assert frames(LAST_TO_PLAY) == frames(Deal((east, north, south, west), Seat.SOUTH, Suit.SPADES, Card.parse("SJ")))
