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
from whist.features.coach.study import HEAD_START
from whist.table.narrator import listener_of
from whist.table.worth import choices
from whist.ui.coach.choices import chips
from whist.ui.coach.review import WATCHING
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
        assert puppet.scene.study.play == play


def test_any_seats_card_has_each_alternative_with_its_worth_and_no_defence_of_a_costly_one(launcher):
    puppet = reviewing(launcher)
    puppet.press(K_RIGHT)
    view = puppet.scene.study.alternatives.view
    assert view.seat is HAND.tricks[0].leader and view.hand == HAND.deal.hands[view.seat]
    best = choose(view, Level.BOOK).card
    for place, equals in enumerate(choices(view)):
        puppet.press(K_DOWN)
        if best not in equals:
            card = puppet.scene.study.alternatives.card_at(place)
            assert card in equals and puppet.reads(f"{card_sign(card)} costs about half a trick")
            assert not puppet.reads(reason_for(view, card).say(listener_of(puppet.scene.study.subject.players)))
    puppet.press(*[K_UP] * (len(choices(view)) + 1))
    assert puppet.scene.chosen is None and puppet.scene.bar.focus is not None


def test_the_card_in_question_is_answered_before_the_rest_of_the_hand(launcher):
    puppet = reviewing(launcher)
    puppet.tap(K_RIGHT)
    puppet.wait_until(lambda: puppet.scene.study.alternatives.done)
    assert not puppet.scene.study.analysis.worths


def test_stepping_without_a_pause_does_not_keep_the_costly_cards_from_being_marked(launcher):
    puppet = reviewing(launcher)
    for tick in range(HEAD_START + 60):
        puppet.tap(K_LEFT if tick > 1 and tick % 2 else K_RIGHT)
    assert puppet.scene.study.analysis.all_judged and puppet.scene.study.analysis.costly
    puppet.wait_until(lambda: puppet.scene.study.alternatives.done)
    assert puppet.scene.study.analysis.par is None


def test_the_line_leads_to_any_trick(launcher):
    puppet = reviewing(launcher)
    puppet.settle()
    line = puppet.scene.board.regions.line
    puppet.click((line.right - 20, line.centery))
    assert puppet.scene.study.trick == 13 and HAND.plays[puppet.scene.study.play] in HAND.deal.hands[Seat.SOUTH]


def test_playing_on_with_another_card_keeps_nothing_and_comes_back_to_the_same_card(launcher):
    puppet = reviewing(launcher)
    review = puppet.scene
    puppet.press(*[pygame.K_PAGEDOWN] * 10)
    while len(review.study.alternatives.choices) < 2:
        puppet.press(K_LEFT)
    play, other = review.study.play, (review.study.alternatives.place_of(review.study.alternatives.played) + 1) % 2
    puppet.click(chips(review.board.regions.panel, len(review.study.alternatives.choices))[other].center)
    card = review.study.alternatives.card_at(other)
    puppet.choose("Play on")
    session = puppet.session
    assert session.hand.plays[: play + 1] == (*HAND.plays[:play], card) and card != HAND.plays[play]
    assert session.people == (Seat.SOUTH,)
    puppet.finish_the_hand()
    puppet.press(K_RETURN)
    assert puppet.scene is review and review.study.play == play
    assert not {"match.pickle", "records.sqlite"} & {file.name for file in launcher.folder.glob("*")}


def test_confirm_alone_shows_both_lines_of_each_costly_card_from_the_worst_and_leaves(launcher):
    puppet = reviewing(launcher)
    puppet.settle()
    review = puppet.scene
    study = review.study
    assert len(study.analysis.worst_first) > 1
    for play in study.analysis.worst_first:
        puppet.settle()
        mistake = study.mistake
        assert study.play == play and puppet.reads(mistake.lesson(study.subject.players))
        assert not puppet.reads(mistake.worth.reason.say(listener_of(study.subject.players)))
        puppet.press(K_RETURN)
        shown = []
        while review.playback:
            shown.append(review.board.in_the_middle)
            puppet.wait(10)
        assert mistake.played.tricks[-1].cards in shown and shown[-1] == mistake.best.tricks[-1].cards
        puppet.press(K_RETURN)
    assert puppet.scene.name == "title"


def test_the_summary_names_the_worst_card_and_the_review_opens_on_it(launcher):
    puppet = launcher.open(seed="PEMBERLEY", thinker=Opinionated)
    puppet.press(K_RETURN)
    puppet.finish_the_hand(Level.NOVICE)
    puppet.settle()
    summary = " ".join(puppet.words)
    puppet.choose("Review")
    puppet.settle()
    study = puppet.scene.study
    assert f"Your costliest card was the {card_sign(study.worth.card)}, at trick {study.trick}." in summary


def test_par_plays_itself_until_it_is_touched(launcher):
    puppet = reviewing(launcher)
    puppet.settle()
    review = puppet.scene
    puppet.choose("More", "Watch par")
    puppet.wait_until(lambda: puppet.scene.study.trick == 3)
    assert puppet.scene.board.in_the_middle == review.study.analysis.par_hand.tricks[2].cards
    puppet.press(K_DOWN)
    puppet.settle()
    assert puppet.scene.study.trick == 3
    puppet.press(K_ESCAPE, K_ESCAPE)
    assert puppet.scene is review


def test_par_waits_for_the_reason_for_each_card(launcher, monkeypatch):
    puppet = reviewing(launcher)
    puppet.settle()
    monkeypatch.setattr(puppet.scene.study.subject.thinker, "decision", lambda *question: None)
    puppet.choose("More", "Watch par")
    puppet.wait(3 * WATCHING)
    assert puppet.scene.study.trick == 1 and puppet.reads("Thinking")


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
