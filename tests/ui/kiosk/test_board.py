import json

import pygame
import pytest

from whist.engine import numbered_deal
from whist.features.kiosk import board
from whist.features.kiosk.board import Best, KioskBoard
from whist.ui.kiosk.initials import Initials
from whist.ui.paint.tween import TICKS


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    days = ["1813-01-28"]
    monkeypatch.setattr(board, "today", lambda: days[-1])
    return days


@pytest.fixture
def signing(kiosk):
    """A visitor at the page for initials, and the list that what they sign goes into."""
    puppet, signed = kiosk(idle=5), []
    puppet.press(pygame.K_SPACE)
    puppet.press(pygame.K_RETURN)
    puppet.stack.open(Initials(puppet.stage, 9, "", signed.append))
    puppet.wait()
    return puppet, signed


def test_a_signed_hand_is_on_the_board_once_and_outlasts_a_restart(visit, kiosk, launcher):
    puppet = visit()
    puppet.finish_the_hand()
    puppet.choose("Sign the board", "J", "E", "A", "Done")
    assert puppet.reads("J E A")
    puppet.press(pygame.K_ESCAPE)
    assert "Sign the board" not in puppet.controls()
    tricks = launcher.trace("scored")[0]["tricks"][0]
    assert kiosk().folder.shared(KioskBoard).best == [("JEA", tricks)]
    assert json.loads((launcher.folder / "kiosk.json").read_text())["hands_played"] == {"1813-01-28": 1}


def test_a_hand_below_the_days_ten_best_is_not_asked_to_sign(visit):
    puppet = visit()
    for _ in range(10):
        puppet.folder.shared(KioskBoard).enter(Best("FWD", 13))
    puppet.finish_the_hand()
    assert puppet.scene.name == "hand-summary"
    assert "Sign the board" not in puppet.controls()


@pytest.mark.parametrize("seed", ["BATH", ""])
@pytest.mark.parametrize("way", ["play again", "undo"])
def test_with_set_deals_no_other_deal_and_no_rehearsed_one_is_signed(visit, monkeypatch, seed, way):
    monkeypatch.setattr("whist.table.deals.fresh_code", lambda: "BATH")
    puppet = visit(seed=seed)
    if way == "play again":
        puppet.loop.flow._visit.play(again=True)
    else:
        puppet.play_a_card()
        puppet.settle()
        puppet.press(pygame.K_u)
    puppet.finish_the_hand()
    assert ("Sign the board" in puppet.controls()) == (not seed)
    assert puppet.reads("set deals") == bool(seed)


def test_the_deals_that_follow_the_last_of_a_file_are_not_signed(visit):
    puppet = visit(seed="", deals=(numbered_deal("BATH", 0),), settings={"target": 10, "honours": "off"})
    puppet.finish_the_hand()
    assert "Sign the board" in puppet.controls()
    puppet.choose("Next hand")
    puppet.finish_the_hand()
    assert "Sign the board" not in puppet.controls()


def test_initials_in_another_alphabet_are_refused_in_words(signing):
    puppet, _ = signing
    puppet.type("ж")
    assert (puppet.scene.text, puppet.reads("The board takes only the letters below.")) == ("", True)


def test_initials_are_typed_in_any_case_and_without_their_accents(signing):
    puppet, signed = signing
    for text in "é7x":
        puppet.type(text)
    puppet.press(pygame.K_BACKSPACE)
    puppet.type("dwin")
    puppet.press(pygame.K_RETURN)
    assert signed == ["EDW"]


@pytest.mark.parametrize("mapped", [True, False])
def test_initials_are_picked_with_a_pad_or_an_encoder(signing, launcher, mapped):
    (_, signed), hands = signing, launcher.pad(mapped=mapped)
    confirm, back, down, right = 0, 1, 12, 14
    hands.press(right, confirm, confirm, back, down, confirm, right, confirm, confirm)
    assert signed == ["BKL"]


@pytest.mark.parametrize("initials", ["ass", "FÜK", "JA"])
def test_rude_or_missing_initials_are_refused_and_others_may_be_tried(signing, initials):
    puppet, signed = signing
    puppet.type(initials)
    puppet.choose("Done")
    assert not signed
    assert puppet.reads("polite company" if len(initials) == 3 else "three letters")
    puppet.type("BEN")
    puppet.press(pygame.K_RETURN)
    assert len(signed) == 1


def test_a_jammed_letter_key_does_not_keep_the_page_open(signing):
    puppet, _ = signing
    for _ in range(15 * TICKS):
        puppet.type("a")
    assert puppet.scene.name == "title"


def test_the_flag_clears_the_board_for_good_and_keeps_the_count_of_hands(kiosk):
    book = kiosk().folder.shared(KioskBoard)
    book.count_hand()
    book.enter(Best("EMW", 9))
    kiosk(clear_board=True)
    book = kiosk().folder.shared(KioskBoard)
    assert (book.best, book.hands_today) == ([], 1)


def test_the_board_works_from_memory_on_a_disk_that_cannot_be_written(visit, launcher):
    launcher.folder.write_text("a file where the folder should be")
    puppet = visit()
    puppet.finish_the_hand()
    puppet.choose("Sign the board", "J", "E", "A", "Done")
    assert puppet.reads("J E A")
    assert not launcher.trace("notice")
