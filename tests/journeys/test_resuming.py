"""Quitting at any moment and carrying on later (player reports 14 to 17)."""

import pickle

import pygame
import pytest


def one_more_card(puppet):
    """Let exactly one card be played, by the computer or with Confirm."""
    session = puppet.session
    before = len(session.hand.plays)
    puppet.wait_until(lambda: puppet.on_turn or len(session.hand.plays) > before)
    if len(session.hand.plays) == before:
        puppet.wait()
        puppet.tap(pygame.K_RETURN)
    assert len(session.hand.plays) == before + 1


@pytest.mark.thorough
def test_closing_after_every_card_gives_the_same_hand_as_never_stopping(launcher):
    puppet = launcher.open(seed="ROSINGS", size=(480, 320))
    puppet.press(pygame.K_RETURN)
    for _ in range(52):
        one_more_card(puppet)
    straight = puppet.session.match

    puppet = launcher.open(seed="ROSINGS", afresh=True, size=(480, 320))
    puppet.press(pygame.K_RETURN)  # closed in the middle of the deal
    if puppet.scene.name == "question":
        puppet.choose("Start afresh")
    for played in range(52):
        puppet.send(pygame.Event(pygame.QUIT))
        assert not puppet.stack.running
        puppet = launcher.open(size=(480, 320))
        puppet.tap(pygame.K_RETURN)
        assert launcher.trace("resumed")[-1]["plays"] == list(map(str, straight.hand.plays[:played]))
        puppet.tap(pygame.K_l)
        assert puppet.scene.tricks == straight.hand.tricks[: played // 4]
        puppet.tap(pygame.K_l)
        one_more_card(puppet)

    puppet = launcher.open()
    puppet.press(pygame.K_RETURN)
    assert puppet.scene.name == "hand-summary"
    assert puppet.session.match == straight
    puppet.wait(60)
    puppet.press(pygame.K_RETURN)
    assert puppet.scene.name == "deal"


def test_starting_afresh_over_an_unfinished_match_asks_first(launcher):
    puppet = launcher.open(seed="FIRST")
    puppet.press(pygame.K_RETURN)
    puppet.play_a_card()
    puppet = launcher.open(seed="SECOND", afresh=True)
    assert puppet.focused == "Play"

    puppet.press(pygame.K_RETURN, pygame.K_RETURN)
    assert (puppet.scene.name, puppet.folder.match.save.seed) == ("title", "FIRST")

    puppet.press(pygame.K_RETURN, pygame.K_RIGHT, pygame.K_RETURN)
    assert (puppet.scene.name, puppet.folder.match.save.seed) == ("deal", "SECOND")


@pytest.mark.parametrize("data", [b"", b"\x80\x04\x95junk", pickle.dumps([1]), pickle.dumps({"version": 99})])
def test_a_save_that_cannot_be_read_leaves_the_title_open_with_a_message(launcher, data):
    launcher.folder.mkdir()
    (launcher.folder / "match.pickle").write_bytes(data)
    puppet = launcher.open()
    puppet.wait()

    assert puppet.focused == "Play"
    assert puppet.reads("saved game")
    assert data in [file.read_bytes() for file in launcher.folder.glob("match*") if file.name != "match.pickle"]


def test_a_folder_that_cannot_be_written_gives_a_notice_and_play_goes_on(launcher):
    launcher.folder.write_text("a file, where the folder should be")
    puppet = launcher.open(seed="HUNSFORD")
    puppet.press(pygame.K_RETURN)
    assert puppet.reads("cannot be saved")

    puppet.finish_the_hand()
    assert puppet.scene.name == "hand-summary"
    assert not launcher.trace("saved")
