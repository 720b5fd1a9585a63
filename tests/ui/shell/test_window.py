"""The loop, the screen and the speakers (player reports 18 to 21, 23 and 24)."""

import os
import subprocess
import sys
from concurrent.futures import Future
from unittest.mock import Mock

import pygame
import pytest
from pygame import K_RETURN

from tests.support.clock import NappingClock
from tests.support.puppet import SIZES
from tests.support.stand_ins import InlineExecutor
from whist.clock import using
from whist.engine import PACK, Card, Suit
from whist.ui.paint import lettering, shapes
from whist.ui.paint.canvas import Pose
from whist.ui.reference import how_to_play
from whist.ui.shell import loop, sdl
from whist.ui.table.layout import Zone
from whist.ui.table.scenes.play import PlayScene


def at_first_turn(launcher, **options):
    puppet = launcher.open(seed="PEMBERLEY", **options)
    puppet.press(K_RETURN)
    puppet.settle()
    return puppet


def resize(puppet, size):
    puppet.screen.window.size = size
    puppet.send(pygame.Event(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1]))
    puppet.draw()


def pixels(puppet):
    return pygame.image.tobytes(puppet.screen.surface, "RGB")


def test_no_frame_is_drawn_while_the_table_waits(launcher):
    puppet = at_first_turn(launcher)
    puppet.draw()
    for _ in range(200):
        puppet.wait(1)
        assert not puppet.draw()
    puppet.tap(pygame.K_RIGHT)
    assert puppet.draw()


def test_painting_only_what_changed_gives_the_same_picture_as_painting_it_all(launcher):
    puppet = launcher.open(seed="PEMBERLEY", size=(640, 400), draws=True)
    for key in [K_RETURN] * 22 + [pygame.K_c, pygame.K_ESCAPE, pygame.K_ESCAPE, pygame.K_RIGHT] + [K_RETURN] * 10:
        puppet.press(key)
        partly = pixels(puppet)
        puppet.canvas.paint(puppet.screen.surface, everything=True)
        assert pixels(puppet) == partly


def test_resizing_in_mid_animation_is_safe(launcher):
    puppet = launcher.open(seed="PEMBERLEY")
    puppet.press(K_RETURN)
    for size in [(320, 320), (900, 330), (400, 1000), SIZES["800x480"]] * 4:
        puppet.wait(23)
        resize(puppet, size)
        assert puppet.canvas.size == size
    puppet.play_a_card()
    assert any(line["seat"] == "S" for line in launcher.trace("played"))


def test_after_twenty_toggles_of_fullscreen_in_mid_trick_a_click_hits_its_card(launcher):
    puppet = at_first_turn(launcher, size=(900, 560))
    for _ in range(20):
        puppet.tap(pygame.K_F11)
        puppet.wait(1)
    assert puppet.screen.surface.size == (900, 560)
    card = puppet.session.hand.legal[1]
    puppet.click(puppet.corner_of(card))
    assert card in puppet.session.hand.plays


@pytest.mark.parametrize("driver", ["cocoa", "wayland", "windows", "x11"])
def test_fullscreen_and_back_keep_to_the_windows_own_monitor(launcher, monkeypatch, driver):
    screen, second = launcher.open(settings={"fullscreen": False}).loop.screen, pygame.Rect(1920, 0, 2560, 1440)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    monkeypatch.setattr(sdl, "monitor_of", lambda window: second)
    monkeypatch.setattr(screen, "window", Mock(size=(1280, 800), position=(2000, 100), id=screen.window.id))
    for fullscreen in (True, False):
        screen.set_fullscreen(fullscreen)
        assert second.contains(screen.window.position, screen.window.size)


def test_the_screensaver_is_held_off_in_fullscreen_alone_and_the_choice_is_kept(launcher):
    puppet = launcher.open()
    assert pygame.display.get_allow_screensaver()
    puppet.tap(K_RETURN, pygame.KMOD_LALT)
    assert puppet.scene.name == "title"
    assert not pygame.display.get_allow_screensaver()
    puppet.press(pygame.K_F11)
    assert "fullscreen = false" in (launcher.folder / "settings.toml").read_text()


def test_a_mac_is_told_of_a_key_for_fullscreen_that_it_does_not_keep_for_itself(launcher, monkeypatch):
    puppet = launcher.open()
    puppet.choose("Learn", "How to play", "Controls")
    puppet.press(pygame.K_DOWN)
    monkeypatch.setattr(how_to_play, "sys", Mock(platform="darwin"))
    puppet.press(pygame.K_UP)
    assert puppet.reads(lettering.key("Option") + lettering.key("Enter")) and not puppet.reads("F11")


def test_with_no_sound_device_a_hand_is_played_and_the_volume_changed(launcher, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "nonexistent")
    puppet = launcher.open(seed="PEMBERLEY")
    assert not puppet.stage.audio.is_open
    puppet.choose("Settings", "Screen and sound", "Volume", "Back", "Play")
    puppet.finish_the_hand()
    assert (puppet.settings.volume, puppet.scene.name) == (9, "hand-summary")


def test_a_hand_is_heard_unless_it_is_muted(launcher):
    puppet = launcher.open(seed="PEMBERLEY")
    puppet.press(pygame.K_m, K_RETURN)
    puppet.play_a_card()
    assert not puppet.stage.audio._takes
    puppet.press(pygame.K_m)
    puppet.finish_the_hand()
    heard = {name for name, takes in puppet.stage.audio._takes.items() if takes}
    assert heard == set(puppet.stage.audio._takes) >= {"card", "sweep", "counter", "tick"}


def test_no_system_font_is_used_and_suits_in_text_are_our_own_pips(launcher, monkeypatch):
    drawn, sprite = set(), shapes.sprite
    monkeypatch.setattr(pygame.font, "SysFont", None)
    monkeypatch.setattr(shapes, "sprite", lambda name, *rest: drawn.add(name) or sprite(name, *rest))
    canvas = launcher.open().canvas
    canvas.text("♠ ♥ ♦ ♣", canvas.box, 20)
    assert drawn >= {f"pips/{suit}" for suit in Suit}


def grey_difference(one, other):
    """The share of pixels that differ plainly once the colour is gone."""
    one, other = (pygame.image.tobytes(pygame.transform.grayscale(each), "RGB")[::3] for each in (one, other))
    return sum(abs(a - b) > 40 for a, b in zip(one, other, strict=True)) / len(one)


def test_suits_can_be_told_apart_without_colour(launcher):
    canvas = launcher.open().canvas

    def corner(card):
        canvas.strokes = {}
        canvas.card(card, Pose(400, 400, 210))
        (picture,) = canvas.strokes.values()
        return picture.subsurface(14, 52, 30, 32)

    pips = [corner(card) for card in PACK[3::13]]
    assert all(grey_difference(one, other) > 0.06 for n, one in enumerate(pips) for other in pips[:n])


@pytest.mark.parametrize("sign", ["legal", "focus", "winning", "trump"])
def test_the_tables_signs_can_be_seen_without_colour(launcher, sign):
    puppet = at_first_turn(launcher)
    table, canvas = puppet.scene.table, puppet.canvas
    card = {"legal": Card.parse("D9"), "focus": table.focus}.get(sign, table.trick.best)
    box = table.pose(card).box
    places = {"winning": (box.right - 18, box.top - 8, 30, 30), "focus": (box.left, box.top, 40, 22)}
    area = table.layout.trumps.scale_by(0.4).move(0, -34) if sign == "trump" else places.get(sign, box.scale_by(0.4))

    def look():
        canvas.strokes = {}
        puppet.scene.draw(canvas)
        canvas.paint(puppet.screen.surface)
        return puppet.screen.surface.subsurface(area).copy()

    before = look()
    table.set_focus(None)
    table.playable = None
    table.trick, table.trump = table.trick._replace(cards=()), Suit.DIAMONDS
    puppet.wait()
    assert grey_difference(before, look()) > 0.12


def test_with_reduced_motion_no_card_is_drawn_in_flight(launcher):
    puppet = launcher.open(seed="PEMBERLEY", size=(480, 320), draws=True, settings={"reduced_motion": True})
    puppet.press(K_RETURN)
    while not puppet.on_turn:
        puppet.wait(1)
        assert all(getattr(stroke.what, "turned", 1) == 1 for stroke in puppet.canvas.strokes)
    assert len(puppet.scene.table.cards_in(Zone.HAND)) == 13


def test_an_unexpected_error_saves_logs_and_says_where(launcher, monkeypatch, capsys):
    puppet = at_first_turn(launcher)
    plays = puppet.session.hand.plays
    with monkeypatch.context() as patch:
        patch.setattr(PlayScene, "update", lambda self: 1 / 0)
        puppet.loop.frame([])
    puppet.wait()

    log = launcher.folder / "errors.log"
    assert "ZeroDivisionError" in log.read_text()
    assert "Traceback" not in capsys.readouterr().err
    assert str(log) in launcher.trace("notice")[-1]["text"]
    assert puppet.reads("Your game is saved")
    puppet.press(K_RETURN)
    assert puppet.session.hand.plays == plays


def test_after_an_hours_suspend_the_game_goes_on_from_where_it_was(launcher):
    puppet = launcher.open(seed="PEMBERLEY")
    puppet.press(K_RETURN)
    naps, before = [], puppet.tick

    def nap(seconds):
        naps.append(3600)
        if puppet.tick > before + 1:
            puppet.stack.quit()

    with using(NappingClock(naps, nap)):
        puppet.loop.run()
    assert (puppet.tick - before, puppet.scene.name) == (1 + loop.MOST_CATCH_UP, "deal")


def test_a_loop_that_nothing_can_wake_looks_for_input_without_running_frames(launcher):
    puppet = launcher.open(seed="PEMBERLEY")
    puppet.press(K_RETURN)
    puppet.wait(2000)
    puppet.draw()
    naps, ticks = [], []

    def nap(seconds):
        naps.append(seconds)
        ticks.append(puppet.tick)
        if len(naps) == 3:
            pygame.event.post(pygame.Event(pygame.QUIT))

    with using(NappingClock(naps, nap)):
        puppet.loop.run()
    assert naps[:3] == [loop.POLL] * 3 and ticks[0] == ticks[2]
    assert puppet.tick - ticks[0] == int(3 * loop.POLL * 60)


def test_a_minimised_window_draws_nothing_and_is_whole_when_restored(launcher):
    puppet = launcher.open(seed="PEMBERLEY")
    puppet.press(K_RETURN)
    puppet.send(pygame.Event(pygame.WINDOWMINIMIZED))
    puppet.wait(5)
    assert not puppet.draw()
    puppet.screen.surface.fill("black")
    puppet.send(pygame.Event(pygame.WINDOWRESTORED))
    assert puppet.draw()
    assert puppet.screen.surface.get_at((400, 600))[:3] != (0, 0, 0)


class SlowDisk(InlineExecutor):
    """Reports nothing while it is stuck."""

    def __init__(self):
        self.stuck, self.held = False, []

    def submit(self, job, *arguments):
        if not self.stuck:
            return super().submit(job, *arguments)
        self.held.append((Future(), job(*arguments)))
        return self.held[-1][0]

    def free(self):
        self.stuck = False
        for future, result in self.held:
            future.set_result(result)


def test_the_table_moves_on_during_a_save_but_the_next_trick_waits_for_it(launcher):
    disk = SlowDisk()
    puppet = at_first_turn(launcher, disk=lambda: disk)
    disk.stuck = True
    puppet.press(K_RETURN)
    puppet.wait(600)
    assert (len(puppet.session.hand.plays), sum(puppet.scene.table.won), puppet.on_turn) == (4, 1, False)
    disk.free()
    puppet.wait_until(lambda: puppet.on_turn)


def test_a_start_with_no_display_moves_no_damaged_save(tmp_path):
    (tmp_path / "match.pickle").write_bytes(b"damaged")
    command = [sys.executable, "-m", "whist", "--data-dir", tmp_path]
    ran = subprocess.run(command, env=os.environ | {"SDL_VIDEODRIVER": "nonexistent"}, capture_output=True, text=True)
    assert (ran.returncode, [file.name for file in tmp_path.iterdir()]) == (2, ["match.pickle"])
    assert "cannot open a window" in ran.stderr
