"""The review, playing on from it, and asking what another card would cost, in the real loop."""

from datetime import date

import pygame
import pytest
from pygame import K_DOWN, K_ESCAPE, K_LEFT, K_RETURN, K_RIGHT, K_UP

from tests.store.past_hands import Opinionated
from tests.support.puppet import SIZES
from tests.table.tables import played_out
from whist import pbn
from whist.ai import Level, choose
from whist.ai.reasons import reason_for
from whist.engine import Seat, numbered_deal
from whist.table.worth import choices
from whist.ui.coach.choices import chips
from whist.ui.coach.review import HEAD_START, WATCHING
from whist.words.names import card_sign

HAND = played_out(numbered_deal("review", 0), south=Level.NOVICE)


def reviewing(launcher, thinker=Opinionated, **options):
    records = pbn.parse(pbn.write([HAND], ["", "", "Zoë", ""], event="", date=date(1813, 1, 28)))
    return launcher.open(records=tuple(records), thinker=thinker, **options)


def index_of(puppet, card):
    box = puppet.scene.board.places()[card].box
    return box.left + box.height * 0.1, box.top + box.height * 0.2


@pytest.mark.parametrize("size", ["1280x800", "portrait", "ultrawide"])
def test_every_card_is_large_shows_its_index_and_answers_a_click(launcher, size):
    puppet = reviewing(launcher, size=SIZES[size])
    board = puppet.scene.board
    for card, pose in board.places().items():
        assert pose.height >= 120
        for across, down in ((0.04, 0.04), (0.2, 0.04), (0.04, 0.45), (0.2, 0.45)):
            assert board.card_at((pose.box.left + pose.height * across, pose.box.top + pose.height * down)) == card
    for play in (51, 0, 22):
        puppet.click(index_of(puppet, HAND.plays[play]))
        assert puppet.scene.play == play


def test_any_seats_card_has_each_alternative_with_its_worth_and_reason(launcher):
    puppet = reviewing(launcher)
    puppet.press(K_RIGHT)
    view = puppet.scene.alternatives.view
    assert view.seat is HAND.tricks[0].leader and view.hand == HAND.deal.hands[view.seat]
    best = choose(view, Level.BOOK).card
    for place, equals in enumerate(choices(view)):
        puppet.press(K_DOWN)
        if best not in equals:
            card = puppet.scene.alternatives.card_at(place)
            assert card in equals and puppet.reads(f"{card_sign(card)} costs about half a trick")
            assert puppet.reads(reason_for(view, card).say())
    puppet.press(*[K_UP] * (len(choices(view)) + 1))
    assert puppet.scene.chosen is None and puppet.scene.bar.focus is not None


def test_the_card_in_question_is_answered_before_the_rest_of_the_hand(launcher):
    puppet = reviewing(launcher)
    puppet.tap(K_RIGHT)
    puppet.wait_until(lambda: puppet.scene.alternatives.done)
    assert not puppet.scene.analysis.worths


def test_stepping_without_a_pause_does_not_keep_the_costly_cards_from_being_marked(launcher):
    puppet = reviewing(launcher)
    for tick in range(HEAD_START + 60):
        puppet.tap(K_LEFT if tick > 1 and tick % 2 else K_RIGHT)
    assert puppet.scene.analysis.all_judged and puppet.scene.analysis.costly
    puppet.wait_until(lambda: puppet.scene.alternatives.done)
    assert puppet.scene.analysis.par is None


def test_the_line_says_where_the_hand_turned_and_leads_to_any_trick(launcher):
    puppet = reviewing(launcher)
    puppet.settle()
    assert puppet.reads("The hand turned at trick 5")
    line = puppet.scene.board.regions.line
    puppet.click((line.right - 20, line.centery))
    assert puppet.scene.trick == 13 and HAND.plays[puppet.scene.play] in HAND.deal.hands[Seat.SOUTH]


def test_playing_on_with_another_card_keeps_nothing_and_comes_back_to_the_same_card(launcher):
    puppet = reviewing(launcher)
    review = puppet.scene
    puppet.press(*[K_RETURN] * 10)
    while len(review.alternatives.choices) < 2:
        puppet.press(K_LEFT)
    play, other = review.play, (review.alternatives.place_of(review.alternatives.played) + 1) % 2
    puppet.click(chips(review.board.regions.panel, len(review.alternatives.choices))[other].center)
    card = review.alternatives.card_at(other)
    puppet.choose("Play on")
    session = puppet.session
    assert session.hand.plays[: play + 1] == (*HAND.plays[:play], card) and card != HAND.plays[play]
    assert session.people == (Seat.SOUTH,)
    puppet.finish_the_hand()
    puppet.press(K_RETURN)
    assert puppet.scene is review and review.play == play
    assert not {"match.pickle", "records.sqlite"} & {file.name for file in launcher.folder.glob("*")}


def test_par_plays_itself_until_it_is_touched(launcher):
    puppet = reviewing(launcher)
    puppet.settle()
    review = puppet.scene
    puppet.choose("Watch par")
    puppet.wait_until(lambda: puppet.scene.trick == 3)
    assert puppet.scene.board.in_the_middle == review.analysis.par_hand.tricks[2].cards
    puppet.press(K_DOWN)
    puppet.settle()
    assert puppet.scene.trick == 3
    puppet.press(K_ESCAPE, K_ESCAPE)
    assert puppet.scene is review


def test_par_waits_for_the_reason_for_each_card(launcher, monkeypatch):
    puppet = reviewing(launcher)
    puppet.settle()
    puppet.choose("Watch par")
    monkeypatch.setattr(puppet.scene.subject.thinker, "decision", lambda *question: None)
    puppet.wait(3 * WATCHING)
    assert puppet.scene.trick == 1 and puppet.reads("Thinking")


def test_with_no_expert_it_claims_nothing(launcher, by_the_book):
    puppet = reviewing(launcher, by_the_book)
    puppet.press(K_RIGHT)
    puppet.settle()
    assert puppet.reads("cannot be valued without the expert") and not puppet.reads("No costly card")


def test_with_a_hint_showing_another_card_says_what_it_would_cost(launcher):
    puppet = launcher.open(seed="PEMBERLEY", thinker=Opinionated)
    puppet.press(K_RETURN)
    puppet.wait_until(lambda: puppet.on_turn)
    while len(choices(puppet.view)) < 2:
        puppet.play_a_card()
        puppet.wait_until(lambda: puppet.on_turn)
    puppet.settle()
    puppet.press(K_RIGHT, K_LEFT)
    assert not puppet.scene.message and not puppet.session.save.hands[-1].help

    puppet.press(pygame.K_h)
    hint, table = puppet.scene.message, puppet.scene.table
    same = next(equals for equals in choices(puppet.view) if table.marked in equals)
    for _ in puppet.view.hand:
        puppet.press(K_RIGHT)
        if table.focus == table.marked or table.focus not in puppet.view.legal:
            assert puppet.scene.message == hint
        else:
            verdict = "does just the same as" if table.focus in same else "costs about half a trick, beside"
            assert puppet.scene.message == f"{card_sign(table.focus)} {verdict} {card_sign(table.marked)}."
