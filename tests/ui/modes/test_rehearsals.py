"""Where only the first try counts, no try goes unrecorded."""

import shutil
from contextlib import nullcontext

import pygame
import pytest

from tests.store.samples import opened
from tools.tours.puzzles import await_turn, play_to_win
from tools.tours.season import take_up
from whist.puzzles import Theme, puzzles
from whist.store.records import Records

PUZZLE = puzzles(Theme.FINESSE)[0]
TO_THE_PUZZLE = "Learn", "Puzzles", "The finesse", "1"


def fill_the_disk(monkeypatch):
    def refuse(*arguments):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Records, "keep_sitting", refuse)


def test_todays_deals_do_not_open_in_a_second_copy(evening):
    with opened(evening.folder):
        puppet = evening.open(daily=True)
        puppet.press(pygame.K_RETURN)
        assert puppet.reads("only while the game can save")
        puppet.press(*[pygame.K_RETURN] * 4)
        assert not evening.trace("dealt")


def test_todays_deals_wait_for_a_disk_that_can_be_written(evening, by_the_book, monkeypatch):
    puppet = evening.open(thinker=by_the_book)
    puppet.choose("More to play", "Today's deals")
    with monkeypatch.context() as for_a_while:
        fill_the_disk(for_a_while)
        puppet.choose("Play deal 1")
        assert puppet.reads("only while the game can save") and not evening.trace("dealt")
    puppet.choose("Back", "Play deal 1")
    assert len(evening.trace("dealt")) == 1


@pytest.mark.parametrize("cause", ["second copy", "full disk"])
def test_a_copy_that_cannot_save_deals_an_unfinished_evening_afresh(evening, by_the_book, monkeypatch, cause):
    puppet = evening.open(thinker=by_the_book)
    take_up(puppet, 1, hands=0, on_turn=True)
    deal = puppet.session.hand.deal
    evening.close()
    if cause == "full disk":
        fill_the_disk(monkeypatch)
    with opened(evening.folder) if cause == "second copy" else nullcontext():
        puppet = evening.open(season=True, thinker=by_the_book)
        puppet.press(pygame.K_RETURN, pygame.K_RETURN)
        assert puppet.reads("only while the game can save")
        puppet.choose("Begin afresh", "Deal")
        assert puppet.session.hand.deal != deal


@pytest.mark.parametrize("leaving", ["leave", "kill"])
@pytest.mark.parametrize("stumble", ["hint", "wrong card", "none"])
def test_a_hint_or_a_wrong_card_costs_the_star_for_good(evening, tmp_path, stumble, leaving):
    puppet = evening.open(size=(480, 320))
    puppet.choose(*TO_THE_PUZZLE)
    await_turn(puppet)
    if stumble == "hint":
        puppet.choose("Hint")
    elif stumble == "wrong card":
        puppet.click(puppet.corner_of(PUZZLE.obvious))

    if leaving == "leave":
        puppet.choose("Menu", "Leave the puzzle", "1")
    else:
        evening.folder = shutil.copytree(evening.folder, tmp_path / "as a kill leaves it")
        puppet = evening.open(size=(480, 320))
        puppet.choose(*TO_THE_PUZZLE)
    play_to_win(puppet)
    starred = stumble == "none"
    assert puppet.folder.puzzles.by_key == {PUZZLE.key: starred}
    assert puppet.reads("Solved at the first try") == starred


def test_a_puzzle_solved_again_is_not_a_first_try_and_keeps_its_star(evening):
    puppet = evening.open(size=(480, 320))
    puppet.choose(*TO_THE_PUZZLE)
    play_to_win(puppet)
    puppet.press(pygame.K_ESCAPE)
    puppet.choose("1")
    play_to_win(puppet)
    assert not puppet.reads("first try") and puppet.folder.puzzles.by_key == {PUZZLE.key: True}
