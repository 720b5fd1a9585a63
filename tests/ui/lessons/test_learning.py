"""Lessons, the review, replays and files of deals, at the real table."""

from datetime import date

import pygame
import pytest
from pygame import K_RETURN

from whist import pbn
from whist.ai import Level
from whist.engine import Hand, Seat, numbered_deal
from whist.features.lessons.collection import lessons


def test_every_lesson_can_be_played_and_a_wrong_card_gets_its_reason_and_another_try(launcher):
    puppet = launcher.open(seed="KEPT")
    puppet.press(K_RETURN, pygame.K_ESCAPE)
    puppet.choose("Back to the title", "Learn", "Lessons")
    puppet.press(K_RETURN)
    for lesson in lessons():
        assert puppet.reads(lesson.title)
        puppet.press(*[K_RETURN] * (len(lesson.illustrations) + 1))
        mode = puppet.scene.flow
        for step in lesson.steps:
            puppet.settle()
            assert puppet.reads(step.prompt)
            for wrong in [card for card in mode.session.hand.legal if card not in step.right][:1]:
                puppet.click(puppet.corner_of(wrong))
                assert puppet.reads(step.objection(wrong))
                puppet.settle()
            puppet.click(puppet.corner_of(next(card for card in step.right if card in mode.session.hand.legal)))
            assert puppet.reads(step.praise)
        puppet.settle()
        puppet.press(*[K_RETURN] * (puppet.scene.name == "hand-summary"))
        assert puppet.reads(lesson.moral[:40])
        puppet.choose("All lessons" if lesson is lessons()[-1] else "Next lesson")

    assert puppet.scene.name == "lessons"
    puppet = launcher.open()
    assert puppet.settings.lessons_done == tuple(lesson.key for lesson in lessons())
    assert puppet.folder.match.save.seed == "KEPT"


def test_after_two_wrong_cards_a_lesson_points_to_the_right_one(launcher):
    puppet = launcher.open()
    puppet.choose("Learn", "Lessons", "1. Tricks", *["Go on"] * 3, "Begin")
    puppet.settle()
    puppet.press(K_RETURN, K_RETURN)
    assert puppet.scene.table.marked == lessons()[0].steps[0].right[0]
    puppet.press(K_RETURN)
    assert puppet.reads(lessons()[0].steps[0].praise)


@pytest.fixture
def summary(launcher):
    puppet = launcher.open(seed="PEMBERLEY", settings={"target": 10})
    puppet.press(K_RETURN)
    puppet.finish_the_hand(Level.NOVICE)
    return puppet


def test_the_review_shows_every_hand_its_progress_par_and_the_costly_cards(summary):
    puppet, hand = summary, summary.session.hand
    puppet.choose("Review")
    review = puppet.scene
    assert puppet.reads("The expert is looking")
    assert {*review.board.places()} == {*hand.plays}

    puppet.settle()
    study = review.study
    assert puppet.reads(f"Par: {study.analysis.par}. Tricks taken: {hand.won[0]}")
    costly = study.analysis.costly[study.play]
    assert costly.cost == max(worth.cost for worth in study.analysis.costly.values())
    assert costly.card in hand.deal.hands[Seat.SOUTH] and costly.card in review.board.in_the_middle
    assert puppet.reads(study.mistake.lesson(puppet.session.players))
    assert review.board.starred == costly.best.card

    for _ in range(2 * len(study.analysis.costly)):  # its two lines, and on to the next
        assert puppet.scene is review
        puppet.settle()
        puppet.press(K_RETURN)
    assert puppet.scene.name == "hand-summary"


def test_a_replay_is_counted_apart_and_leaves_the_match_as_it_was(launcher, summary):
    puppet, save = summary, summary.folder.match.save
    puppet.choose("Review", "More", "Replay the deal")
    assert puppet.session.hand.deal == save.hands[-1].deal
    puppet.finish_the_hand()
    puppet.choose("Back to the match")
    assert puppet.focused == "Next hand"

    puppet = launcher.open()
    assert puppet.folder.match.save == save
    puppet.choose("Statistics")
    assert (puppet.scene.tally.of().hands, puppet.scene.tally.of(helped=True).hands) == (1, 1)


def write_deals(path, *hands):
    path.write_bytes(pbn.write(hands, ["N", "E", "Zoë", "W"], event="", date=date(1813, 1, 28)))
    return path


def drop(puppet, path):
    puppet.send(pygame.Event(pygame.DROPFILE, file=str(path)))
    if puppet.scene.name == "reading":
        puppet.scene.found.exception()  # returns once the file has been read
    puppet.wait()


def test_a_dropped_file_is_dealt_with_its_own_dealer_and_the_game_says_when_it_runs_out(launcher, tmp_path):
    deal = numbered_deal("a friend's", 2)
    puppet = launcher.open(settings={"target": 10, "honours": "off"})
    drop(puppet, write_deals(tmp_path / "one.pbn", Hand.start(deal)))
    assert puppet.session.hand.deal == deal

    puppet.finish_the_hand()
    puppet.press(K_RETURN)
    assert puppet.reads("run out")
    assert puppet.session.hand.deal.dealer is deal.dealer.left


def test_a_dropped_file_that_is_no_use_is_named_and_the_match_goes_on(launcher, tmp_path):
    (tmp_path / "cat.png").write_bytes(b"\x89PNG\x00\x00")
    puppet = launcher.open()
    puppet.press(K_RETURN)
    drop(puppet, tmp_path / "cat.png")
    assert puppet.scene.name == "deal"
    assert "cat.png" in launcher.trace("notice")[-1]["text"]


def test_records_are_watched_one_after_another(launcher, tmp_path, by_the_book):
    begun = Hand.start(numbered_deal("watch", 0))
    for _ in range(6):
        begun = begun.play(begun.legal[0])
    records = pbn.load(write_deals(tmp_path / "two.pbn", begun, Hand.start(numbered_deal("watch", 1))))
    puppet = launcher.open(records=tuple(records), thinker=by_the_book)
    assert puppet.reads("Zoë")

    puppet.press(K_RETURN, K_RETURN)
    assert puppet.reads("where the record ends")
    puppet.press(K_RETURN)
    assert puppet.reads("Hand 2 of 2")
    puppet.press(K_RETURN)
    assert puppet.scene.name == "title"


def test_somebody_with_a_mouse_is_told_to_click_a_card(launcher):
    puppet = launcher.open()
    puppet.choose("I have never played", "Go on", "Go on", "Go on")
    assert puppet.reads("Click or tap a card to play it.")
