"""German, knock-out and nomination whist in the window."""

import pygame
import pytest

from tools.tours.games import dogs_code, play_until
from whist.games.moves import Bid, Knock
from whist.model.cast import PERSON
from whist.model.settings import Settings
from whist.ui.round_table.layout import RoundLayout
from whist.ui.table.layout import CardPlace, Zone

GAMES = {
    "german": ("german.target=1",),
    "knock-out": ("knock-out.players=3",),
    "nomination": ("nomination.players=3",),
}
TWO_PEOPLE = (PERSON, PERSON, "emma", "anne", "collins", "harriet", "wentworth")


@pytest.fixture
def dealt(launcher, by_the_book):
    def deal(game, *options, seed="PEMBERLEY", **settings):
        settings = {"game": game, "game_options": options or GAMES[game], **settings}
        puppet = launcher.open(seed=seed, size=(640, 400), settings=settings, thinker=by_the_book)
        puppet.press(pygame.K_RETURN)
        at_turn(puppet)
        return puppet

    return deal


def at_turn(puppet):
    puppet.wait_until(lambda: puppet.on_turn)
    puppet.settle()
    puppet.wait(45)


def cards_on_show(table):
    return {piece.card for piece in table.pieces if piece.card}


def assert_picture_is_the_game(puppet):
    table, game = puppet.scene.table, puppet.session.game
    public = game.public
    assert table.hand == public
    assert [len(table.held_by(seat)) for seat in range(game.seats)] == list(public.held)
    assert table.cards_in(Zone.TRICK) == list(public.trick.cards)
    face_up = public.face_up if public.shown else public.turn_up
    own = () if table.viewer is None else game.held(table.viewer)
    assert cards_on_show(table) == {*own, *public.trick.cards, face_up} - {None}


@pytest.mark.parametrize("game", GAMES)
def test_confirm_alone_plays_a_match_and_the_picture_knows_just_what_the_person_may_see(dealt, launcher, game):
    puppet = dealt(game)
    session = puppet.session
    while not session.game.winners:
        if puppet.on_turn:
            assert_picture_is_the_game(puppet)
        puppet.wait(45)
        puppet.press(pygame.K_RETURN)
        puppet.wait_until(lambda: puppet.on_turn or puppet.scene.name == "hand-summary")
    assert puppet.reads("win")
    assert launcher.trace("match-over") == [{"event": "match-over", "winners": list(session.game.winners)}]
    assert {line["seat"] for line in launcher.trace("turn")} == {0}


@pytest.mark.parametrize("game", GAMES)
def test_a_match_is_taken_up_on_the_very_move_and_undo_goes_back_one(dealt, launcher, by_the_book, game):
    puppet = dealt(game)
    play_until(puppet, lambda: puppet.on_turn and puppet.scene.table.has_tricks and len(puppet.session.game.legal) > 1)
    before = puppet.session.game
    puppet = launcher.open(size=(640, 400), thinker=by_the_book)
    puppet.press(pygame.K_RETURN)
    at_turn(puppet)
    assert puppet.session.game == before
    assert_picture_is_the_game(puppet)
    puppet.press(pygame.K_RETURN)
    at_turn(puppet)
    puppet.press(pygame.K_u)
    at_turn(puppet)
    assert puppet.session.game == before
    assert_picture_is_the_game(puppet)


def test_a_bid_is_made_by_the_arrows_by_a_click_or_by_a_pad(dealt, launcher):
    puppet = dealt("nomination", "nomination.dealer_restricted=false")

    def bid_and_take_back():
        bid = puppet.session.game.public.bids[0]
        puppet.press(pygame.K_u)
        at_turn(puppet)
        return bid

    puppet.press(pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RETURN)
    assert bid_and_take_back() == 2
    puppet.click(puppet.scene.buttons[Bid(5)].center)
    assert bid_and_take_back() == 5
    launcher.pad().press(pygame.CONTROLLER_BUTTON_DPAD_LEFT, pygame.CONTROLLER_BUTTON_A)
    assert bid_and_take_back() == 7


def test_the_dealer_is_told_why_one_bid_is_barred(dealt):
    puppet = dealt("nomination")
    play_until(puppet, lambda: puppet.on_turn and set(puppet.scene.buttons) - set(puppet.scene.view.legal))
    at_turn(puppet)
    (barred,) = set(puppet.scene.buttons) - set(puppet.scene.view.legal)
    before = puppet.session.game
    puppet.click(puppet.scene.buttons[barred].center)
    assert puppet.session.game == before
    assert puppet.reads(f"may not add up to {max(before.public.sizes)}, so not {barred.tricks}")


def test_a_hint_moves_the_focus_to_its_bid_and_gives_a_reason(dealt, launcher):
    puppet = dealt("nomination")
    puppet.press(pygame.K_h)
    puppet.wait_until(lambda: puppet.scene.message)
    (hint,) = launcher.trace("hint")
    assert hint["reason"] and hint["reason"] in puppet.scene.message
    assert puppet.scene.message.startswith(str(puppet.scene.chosen.tricks))


def test_a_dog_may_knock_and_whoever_is_out_may_skip_to_the_end(dealt):
    players = Settings(game="knock-out").chosen_players
    puppet = dealt("knock-out", "knock-out.players=4", seed=dogs_code(players, lambda match: 0 in match.sheet[1].out))
    session = puppet.session
    play_until(puppet, lambda: puppet.on_turn and Knock() in puppet.scene.buttons)
    at_turn(puppet)
    puppet.press(pygame.K_RIGHT, pygame.K_RETURN)
    assert (0, Knock()) in session.game.moves and len(session.game.held(0)) == 1
    play_until(puppet, lambda: puppet.scene.name == "hand-summary" and session.people_are_out)
    puppet.wait(60)
    puppet.choose("Skip to the end")
    assert puppet.session is session and puppet.scene.name == "hand-summary"
    assert puppet.reads(f"{session.players[session.game.winners[0]].name} wins!")


@pytest.mark.parametrize("game", GAMES)
def test_behind_a_curtain_no_hand_is_known_or_spoken_until_its_owner_lifts_it(dealt, launcher, game):
    puppet = dealt(game, table_company=TWO_PEOPLE, speak=True)
    for _ in range(6):
        assert puppet.scene.curtain_is_down and puppet.scene.table.viewer is None and not puppet.scene.buttons
        assert_picture_is_the_game(puppet)
        puppet.press(pygame.K_RETURN)
        at_turn(puppet)
        assert puppet.scene.table.viewer == puppet.session.game.turn
        assert_picture_is_the_game(puppet)
        puppet.press(pygame.K_RETURN)
        at_turn(puppet)
    assert not [line for line in launcher.trace("spoken") if "hand of Seat" in line["text"] or "drawn" in line["text"]]


def test_before_a_bid_the_curtain_names_whose_turn_it_is_and_asks_for_no_card(dealt):
    puppet = dealt("nomination", table_company=TWO_PEOPLE)
    assert puppet.reads(f"{puppet.scene.table.name(puppet.session.game.turn)}’s turn")
    assert not puppet.reads("to play")


def test_by_ear_one_hears_the_hand_the_question_and_every_bid(dealt, launcher):
    puppet = dealt("nomination", speak=True)
    puppet.press(pygame.K_RIGHT, pygame.K_RETURN)
    play_until(puppet, lambda: puppet.on_turn)
    heard = " ".join(line["text"] for line in launcher.trace("spoken"))
    bids = puppet.session.game.public.bids
    for words in ("Your hand:", "How many tricks will you take?", f"You bid {bids[0]}", f"Woodhouse bids {bids[2]}"):
        assert words in heard


def test_new_game_deals_the_game_of_the_picture_to_the_number_that_was_chosen(launcher):
    puppet = launcher.open()
    puppet.choose("New game", "Kind of whist", "Knock-out whist", "Number of players", "Dog’s life")
    puppet.choose("Players", "Mr Darcy", "Deal")
    rules = puppet.session.game.rules
    assert (rules.name, rules.players, rules.dogs_life) == ("knock-out", 5, False)
    assert puppet.session.players[1].name == "Mr Darcy"


@pytest.mark.parametrize("size", [(1280, 800), (1422, 800), (1911, 800), (1280, 960), (800, 1422), (1065, 1420)])
@pytest.mark.parametrize("no_hand", [False, True])
@pytest.mark.parametrize("seats", range(2, 8))
def test_no_chair_or_card_of_a_trick_lies_on_another(size, seats, no_hand):
    layout = RoundLayout(size, size[1] > size[0], seats, 0, no_hand, has_stock=seats == 2)
    cards = [layout.pose(CardPlace(Zone.TRICK, seat))._replace(angle=0).box for seat in range(seats)]
    boxes = [*(chair.box for chair in layout.seats), *cards, layout.undealt.box, layout.trumps]
    assert all(layout.screen.contains(box) for box in boxes)
    assert [(one, other) for n, one in enumerate(boxes) for other in boxes[:n] if one.colliderect(other)] == []
    assert layout.trick_height >= 130


def test_enter_on_the_title_deals_classic_whist_whichever_game_was_chosen_last(launcher):
    puppet = launcher.open()
    puppet.folder.settings.change(game="nomination")
    puppet = launcher.open()
    assert puppet.reads("Short whist")
    puppet.press(pygame.K_RETURN)
    assert (puppet.session.game.name, puppet.settings.game) == ("classic", "nomination")
    assert puppet.session.people == (2,)
