import pygame
import pytest

from whist.engine import numbered_deal
from whist.features.kiosk.board import KioskBoard
from whist.ui.paint.tween import TICKS


def manners(puppet):
    return [player.manner for player in puppet.session.players]


def test_any_key_button_or_touch_ends_the_demo_and_plays_no_card(kiosk, launcher):
    puppet = kiosk()
    pad, encoder = launcher.pad(), launcher.pad(mapped=False)
    keys = (pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_m, pygame.K_LSHIFT)
    for touch in (
        *(lambda key=key: puppet.press(key) for key in keys),
        lambda: puppet.click((640, 700)),
        lambda: pad.press(pygame.CONTROLLER_BUTTON_GUIDE),
        lambda: encoder.press(9),
    ):
        puppet.loop.flow.home()
        puppet.wait_until(lambda: puppet.scene.name == "deal")
        touch()
        assert puppet.scene.name == "welcome"
    assert all(line["demo"] for line in launcher.trace("dealt"))
    assert not launcher.trace("played")
    assert not puppet.settings.mute


@pytest.mark.parametrize("gap", [0, 60])
def test_one_more_confirm_starts_the_hand_however_quick(kiosk, launcher, gap):
    puppet = kiosk()
    puppet.tap(pygame.K_RETURN)
    puppet.wait(gap)
    puppet.tap(pygame.K_RETURN)
    assert [line["demo"] for line in launcher.trace("dealt")] == [False]


def test_the_how_to_card_gives_the_ranks_and_lies_until_it_is_touched(kiosk):
    puppet = kiosk()
    puppet.click((5, 5))
    puppet.click((5, 5))
    puppet.wait(40 * TICKS)
    assert puppet.reads("Follow suit") and puppet.reads("aces are high: A K Q J 10 9 8 7 6 5 4 3 2")
    puppet.click((640, 700))
    assert puppet.on_turn and not puppet.reads("Follow suit") and puppet.reads("Tap a card")


def test_a_visitor_sits_alone_with_gentle_opponents_whoever_the_owner_seats(visit, launcher):
    puppet = visit(settings={"company": ("person", "person", "darcy", "person"), "names": ("Jane", "", "Tom", "")})
    assert manners(puppet) == ["elizabeth", "collins", None, "harriet"]
    assert "You" in puppet.words
    puppet.press(pygame.K_h)
    assert launcher.trace("hint")


def test_the_operators_flags_choose_the_rules_and_the_company(visit):
    puppet = visit(opponents="expert", partner="novice", settings={"target": 7})
    assert manners(puppet) == ["novice", "expert", None, "expert"]
    assert puppet.session.match.rules.target == 7


@pytest.mark.parametrize("options", [{"seed": "LYME"}, {"deals": (numbered_deal("LYME", 0),)}])
def test_every_visitor_begins_with_the_first_deal_of_a_seed_or_a_file(kiosk, options):
    puppet = kiosk(**options)
    for _ in range(2):
        puppet.press(pygame.K_SPACE, pygame.K_RETURN)
        assert puppet.session.hand.deal == numbered_deal("LYME", 0)
        puppet.press(pygame.K_ESCAPE)
        puppet.choose("Leave the table")


def test_confirm_alone_plays_on_to_game_signing_the_board_on_the_way(visit, launcher):
    puppet = visit()
    first = puppet.session
    while getattr(puppet.scene, "session", first) is first:
        puppet.tap(pygame.K_RETURN)
        puppet.wait(40)
    assert first.match.over
    board, tricks = puppet.folder.shared(KioskBoard), [line["tricks"][0] for line in launcher.trace("scored")]
    assert board.best == [("AAA", taken) for taken in sorted(tricks, reverse=True)]
    assert board.hands_today == len(tricks)


def test_a_double_press_on_finish_does_not_wake_the_kiosk_again(visit):
    puppet = visit()
    puppet.press(pygame.K_ESCAPE, pygame.K_UP)
    puppet.tap(pygame.K_RETURN)
    puppet.tap(pygame.K_RETURN)
    assert puppet.scene.name == "title"
