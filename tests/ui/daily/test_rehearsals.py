"""Where only the first try counts, no try goes unrecorded."""

import shutil
from contextlib import nullcontext

import pygame
import pytest

from tests.store.samples import opened
from tools.tours.puzzles import await_turn, play_to_win
from tools.tours.season import take_up
from whist.features.puzzles.collection import puzzles
from whist.features.puzzles.puzzle import Theme
from whist.features.puzzles.solved import SolvedPuzzles
from whist.store.database import Database

PUZZLE = puzzles(Theme.FINESSE)[0]
TO_THE_PUZZLE = "Learn", "Puzzles", "Open hands", "The finesse", "1"


def fill_the_disk(monkeypatch):
    def refuse(*arguments):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Database, "write", refuse)


def test_todays_deals_do_not_open_in_a_second_copy(launcher):
    with opened(launcher.folder):
        puppet = launcher.open(daily=True)
        puppet.press(pygame.K_RETURN)
        assert puppet.reads("only while the game can save")
        puppet.press(*[pygame.K_RETURN] * 4)
        assert not launcher.trace("dealt")


def test_todays_deals_wait_for_a_disk_that_can_be_written(launcher, by_the_book, monkeypatch):
    puppet = launcher.open(thinker=by_the_book)
    puppet.choose("Today's deals")
    with monkeypatch.context() as for_a_while:
        fill_the_disk(for_a_while)
        puppet.choose("Play deal 1")
        assert puppet.reads("only while the game can save") and not launcher.trace("dealt")
    puppet.choose("Back", "Play deal 1")
    assert len(launcher.trace("dealt")) == 1


@pytest.mark.parametrize("cause", ["second copy", "full disk"])
def test_a_copy_that_cannot_save_deals_an_unfinished_evening_afresh(launcher, by_the_book, monkeypatch, cause):
    puppet = launcher.open(thinker=by_the_book)
    take_up(puppet, 1, hands=0, on_turn=True)
    deal = puppet.session.hand.deal
    launcher.close()
    if cause == "full disk":
        fill_the_disk(monkeypatch)
    with opened(launcher.folder) if cause == "second copy" else nullcontext():
        puppet = launcher.open(season=True, thinker=by_the_book)
        puppet.press(pygame.K_RETURN, pygame.K_RETURN)
        assert puppet.reads("only while the game can save")
        puppet.choose("Begin afresh", "Deal")
        assert puppet.session.hand.deal != deal


@pytest.mark.parametrize("leaving", ["leave", "kill"])
@pytest.mark.parametrize("stumble", ["hint", "wrong card", "none"])
def test_a_hint_or_a_wrong_card_costs_the_star_for_good(launcher, tmp_path, stumble, leaving):
    puppet = launcher.open(size=(480, 320))
    puppet.choose(*TO_THE_PUZZLE)
    await_turn(puppet)
    if stumble == "hint":
        puppet.choose("Hint")
    elif stumble == "wrong card":
        puppet.click(puppet.corner_of(PUZZLE.obvious))

    if leaving == "leave":
        puppet.choose("Menu", "Leave the puzzle", "1")
    else:
        launcher.folder = shutil.copytree(launcher.folder, tmp_path / "as a kill leaves it")
        puppet = launcher.open(size=(480, 320))
        puppet.choose(*TO_THE_PUZZLE)
    play_to_win(puppet)
    starred = stumble == "none"
    assert puppet.folder.shared(SolvedPuzzles).by_key == {PUZZLE.key: starred}
    assert puppet.reads("Solved at the first try") == starred


def test_a_puzzle_solved_again_is_not_a_first_try_and_keeps_its_star(launcher):
    puppet = launcher.open(size=(480, 320))
    puppet.choose(*TO_THE_PUZZLE)
    play_to_win(puppet)
    puppet.press(pygame.K_ESCAPE)
    puppet.choose("1")
    play_to_win(puppet)
    assert not puppet.reads("first try") and puppet.folder.shared(SolvedPuzzles).by_key == {PUZZLE.key: True}
