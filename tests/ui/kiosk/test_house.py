"""The kinds of visit, a visitor's choices, and what the operator has."""

from datetime import datetime

import pygame
import pytest

from tools.tours.kiosk import hold_the_corner
from whist.engine import PRESETS, DealHand, Match, Seat, apply
from whist.features.kiosk.board import Best, KioskBoard, today
from whist.ui.paint.tween import TICKS
from whist.ui.table.layout import Zone


@pytest.fixture
def house(kiosk, launcher):
    def open_house(text, **options):
        launcher.folder.mkdir(exist_ok=True)
        (launcher.folder / "kiosk.toml").write_text(text)
        return kiosk(**options)

    return open_house


def test_a_short_visit_teaches_three_things_and_is_over_in_ninety_seconds(kiosk, launcher):
    puppet, read = kiosk(visit="short", settings={"speed": "normal"}), []
    puppet.press(pygame.K_SPACE)
    while puppet.scene.name != "hand-summary":
        puppet.wait_until(lambda: puppet.on_turn or puppet.scene.name != "play")
        puppet.wait(3 * TICKS)
        read += puppet.words
        puppet.play_a_card() if puppet.on_turn else puppet.press(
            *[pygame.K_RETURN] * (puppet.scene.name != "hand-summary")
        )
    assert puppet.tick < 60 * TICKS and launcher.trace("scored")[0]["tricks"] == [7, 6]
    assert all(
        any(lesson in each for each in read) for lesson in ("you must play spades", "They are trumps", "more trick")
    )
    assert puppet.reads("You won")
    puppet.choose("Play a whole hand")
    assert len(puppet.session.hand.held(Seat.SOUTH)) == 13
    puppet.loop.flow.home()
    visits, finished, seconds = puppet.folder.shared(KioskBoard).use[today()]
    assert (visits, finished, puppet.folder.shared(KioskBoard).hands_today) == (1, 1, 1) and 20 < seconds < 60


def test_a_visit_of_one_hand_leads_only_out_and_initials_left_on_the_screen_are_kept(visit):
    puppet = visit(visit="hand", idle=20)
    puppet.finish_the_hand()
    assert list(puppet.controls()) == ["Sign the board", "Leave the table"]
    puppet.choose("Sign the board", "Z", "O", "E")
    puppet.wait_until(lambda: puppet.scene.name == "title")
    assert [best.initials for best in puppet.folder.shared(KioskBoard).best] == ["ZOE"]


def test_the_first_screens_choices_last_for_that_visit(kiosk):
    puppet = kiosk()
    owners = puppet.settings
    puppet.click((5, 300))
    puppet.choose("Easier to see or hear", "Larger text", "Four colours", "Slower", "Speech", "Two players")
    puppet.press(
        pygame.K_LEFT, pygame.K_RETURN, pygame.K_UP, pygame.K_UP, pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_RETURN
    )
    now = puppet.settings
    assert (now.larger_text, now.four_colours, now.speed, now.speak, now.language) == (True, True, "slow", True, "fr")
    assert puppet.session.people == (Seat.NORTH, Seat.SOUTH) and not puppet.session.curtained
    assert now.lowered
    puppet.loop.flow.home()
    puppet.wait(1)
    assert (puppet.settings, puppet.stage.speech.voice) == (owners, None)


def test_with_no_pad_and_no_keys_the_invitation_is_to_touch(kiosk):
    puppet = kiosk()
    assert puppet.reads("Touch to play")
    puppet.press(pygame.K_SPACE)
    puppet.loop.flow.home()
    assert puppet.reads("Press any button")


def test_a_visitor_who_sees_an_ace_cut_is_told_that_it_is_high_in_play(kiosk):
    cuts = {str(n): apply(Match(PRESETS["short"], str(n)), DealHand())[1][0].cuts for n in range(20)}
    puppet = kiosk(seed=next(seed for seed, each in cuts.items() if any(card.rank == 14 for _, card in each[0])))
    puppet.press(pygame.K_SPACE, pygame.K_RETURN)
    table = puppet.scene.table
    puppet.wait_until(lambda: table.banner and "ace" in table.banner.title())
    puppet.wait(20)
    assert puppet.reads("In play it is the highest") and table.cards_in(Zone.CUT)


def test_a_mistake_in_the_file_goes_to_the_operator_alone(house, launcher, capsys):
    puppet = house("name = 'Chawton'\nlogo = 'gone.png'\nloudest = 3")
    puppet.wait(40)
    assert puppet.reads("Chawton") and not launcher.trace("notice") and puppet.settings.volume == 3
    assert "gone.png" in capsys.readouterr().err and "gone.png" in puppet.folder.log.path.read_text()


def test_out_of_hours_it_is_dark_silent_and_at_rest_until_it_opens(house, clock):
    clock.moment = datetime(2027, 2, 1, 9)
    puppet = house("hours = '10-17'", demo_sound=True)
    for hour, scene in ((9, "closed"), (10, "title"), (17, "closed")):
        clock.moment = datetime(2027, 2, 1, hour)
        puppet.wait(2)
        assert puppet.scene.name == scene
    puppet.press(pygame.K_SPACE)
    puppet.draw()
    assert puppet.scene.name == "closed" and not puppet.loop.animating and not pygame.mixer.music.get_busy()
    assert not any(pygame.transform.average_color(puppet.screen.surface)[:3]) and not puppet.draw()


def test_there_is_no_panel_without_a_pin(kiosk):
    puppet = kiosk()
    hold_the_corner(puppet)
    assert puppet.scene.name != "pin"


def test_wrong_pins_are_slowed_and_the_panel_works_by_touch(house):
    puppet = house("pin = 1813\nloudest = 9")
    puppet.folder.shared(KioskBoard).enter(Best("LYD", 9))
    for wait in (2, 4):
        hold_the_corner(puppet)
        puppet.choose("7", "Enter")
        assert puppet.reads(f"Wait {wait} seconds")
        puppet.choose(*"1813", "Enter")
        assert puppet.scene.name == "pin"
        puppet.choose("Back")
    hold_the_corner(puppet)
    puppet.choose(*"1813", "Enter", "Volume", "Volume", "A visit", "Clear the board", "Clear the board", "Done")
    assert (puppet.scene.name, puppet.settings.volume, puppet.folder.shared(KioskBoard).best) == ("title", 9, [])

    puppet = house("pin = 1813")
    puppet.press(pygame.K_SPACE, pygame.K_RETURN)
    assert puppet.settings.volume == 9 and len(puppet.session.hand.tricks) == 9
    table = puppet.stack.scenes[0]
    for _ in range(2):  # as a child would
        hold_the_corner(puppet)
    puppet.choose("7", "Enter", "Back")
    assert (
        puppet.stack.scenes[0] is table and puppet.scene.name == "how-to" and not puppet.folder.shared(KioskBoard).use
    )
    hold_the_corner(puppet)
    puppet.choose(*"1813", "Enter", "Leave the kiosk", "Leave the kiosk")
    assert not puppet.stack.running and puppet.folder.shared(KioskBoard).use[today()].visits == 1
