"""Layouts, the focus and the pointer in a real window, with the keys and clicks sent through an X server."""
# ruff: noqa: RUF001

import os
import shutil
import subprocess
import sys
from unittest.mock import patch

import pygame
import pytest
from pygame import CONTROLLER_BUTTON_A as A

from tools.desktop import NEEDS, desktop, focus, running, xdotool
from whist.engine import Card
from whist.features.kiosk.board import KioskBoard
from whist.ui.input.intents import Do
from whist.ui.kiosk.chords import HOLD
from whist.ui.paint.lettering import key

MISSING = [tool for tool in (*NEEDS, "setxkbmap") if not shutil.which(tool)]
pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or (bool(MISSING) and "CI" not in os.environ), reason=f"needs X11 {', '.join(MISSING)}"
)

# X's number for each key, by what a US keyboard prints on it.
ROWS = {10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'", 52: "zxcvbnm,./"}
CODES = {letter: str(first + place) for first, row in ROWS.items() for place, letter in enumerate(row)}
CODES |= {"ctrl": "37", "shift": "50", "alt": "64", "tab": "23", "numlock": "77", "keypad6": "85"}

JOBS = Do.HINT, Do.SCORES, Do.LAST_TRICK, Do.UNDO, Do.CARDS_PLAYED, Do.FINISH, Do.MUTE, Do.FASTER, Do.SLOWER
# For each layout: where the keys for JOBS are, what is printed on them, and where the operator's Q and B are.
LAYOUTS = {
    "us": ("hslucfm=-", "HSLUCFM+-", "qb"),
    "ru": ("hslucfm=-", "РЫДГСАЬ+-", "qb"),
    "gr": ("hslucfm=-", "ΗΣΛΘΨΦΜ+-", "qb"),
    "il": ("hslucfm=-", "HSLUCFM+-", "qb"),  # Hebrew keys bear Latin letters too
    "fr": ("hslucf;=6", "HSLUCFM+-", "ab"),
    "fr(bepo)": (".kosh/'-8", "HSLUCFM=-", "mq"),
    "de": ("hslucfm]/", "HSLUCFM+-", "qb"),
    "ch": ("hslucfm-/", "HSLUCFM'-", "qb"),  # + needs Shift, and its US position is a dead key
    "tr": ("hslucfm-=", "HSLUCFM*-", "qb"),  # its US position holds -
    "us(dvorak)": ("j;pfiym]'", "HSLUCFM=-", "xn"),
}
OTHER_PROGRAM = """
import pygame
pygame.display.init()
window = pygame.Window("Other", (100, 100), (0, 0))
window.get_surface()
window.flip()
while pygame.event.wait(): pass
"""


class Desktop:
    """The game runs in this process, so the test steps its clock."""

    def __init__(self, launcher, env):
        self._evening, self.env = launcher, env

    def set_layout(self, layout):
        subprocess.run(["setxkbmap", layout], env=self.env, check=True)

    def do(self, *words):
        """xdotool's commands, and then some ticks."""
        xdotool(self.env, *(CODES.get(word, word) if isinstance(word, str) else str(word) for word in words))
        self._evening.puppet.wait()

    def tap(self, *keys):
        self.do("key", "--delay", 0, *keys)

    def until(self, kind):
        """Block until the window manager has caused such an event."""
        events = []
        while kind not in [event.type for event in events]:
            events.append(pygame.event.wait(60_000))
            assert events[-1], f"no {pygame.event.event_name(kind)}"
        self._evening.puppet.send(*events)
        self._evening.puppet.wait()

    def point_at(self, card):
        """The words that move the pointer there."""
        puppet = self._evening.puppet
        x, y = pygame.Vector2(puppet.corner_of(Card.parse(card))) * puppet.canvas.unit
        return "mousemove", "--window", int(self.window), round(x), round(y)

    @property
    def window(self):
        return xdotool(self.env, "search", "--class", "regency-whist").split()[-1]

    def come_forward(self):
        focus(self.env, "regency-whist")
        self.tap("F5")  # X tells a program of a new layout with the next key


@pytest.fixture(scope="module")
def server():
    other = {"SDL_VIDEO_X11_WMCLASS": "other", "SDL_FRAMEBUFFER_ACCELERATION": "0", "SDL_NO_SIGNAL_HANDLERS": "1"}
    with desktop(800, 600) as env, running([sys.executable, "-c", OTHER_PROGRAM], env | other):
        focus(env, "other")
        yield env


@pytest.fixture
def screen(launcher, server):
    with patch.dict(os.environ):
        for hint in [name for name in os.environ if name.startswith("SDL_")]:  # left by an earlier game
            del os.environ[hint]
        os.environ.update({name: server[name] for name in ("DISPLAY", "SDL_VIDEODRIVER", "SDL_AUDIODRIVER")})
        screen = Desktop(launcher, server)
        screen.set_layout("us")
        yield screen
        launcher.close()


def test_every_shortcut_works_and_is_prompted_as_each_layout_prints_it(screen, lead, monkeypatch):
    puppet, heard = lead(), []
    screen.come_forward()
    monkeypatch.setattr(puppet.loop.flow, "intercepts", lambda intent: not heard.append(intent.do))
    for layout, (places, prints, _) in LAYOUTS.items():
        screen.set_layout(layout)  # while the game runs
        heard.clear()
        screen.tap("F5", *places)
        assert (layout, heard) == (layout, [Do.OTHER, *JOBS])
        assert (layout, "".join(map(puppet.stage.input.keys.label, JOBS))) == (layout, prints)


def test_a_game_started_in_russian_gives_a_hint_and_the_scores_and_follows_a_switch_to_english(screen, lead, launcher):
    screen.set_layout("ru")
    puppet = lead()
    screen.come_forward()
    screen.tap("Up")  # the drawer
    assert puppet.reads(f"{key('Р')} Hint")
    screen.tap("h")
    assert launcher.trace("hint")
    screen.set_layout("us")
    screen.tap("F5", "Up")
    assert puppet.reads(f"{key('H')} Hint")
    screen.set_layout("ru")
    screen.tap("s")
    assert puppet.scene.name == "scores"


def test_a_key_that_holds_another_letter_is_not_the_shortcut_of_its_us_position(screen, lead, launcher):
    screen.set_layout("us(dvorak)")
    puppet = lead()
    screen.come_forward()
    screen.tap("h", "s")
    assert (launcher.trace("hint"), puppet.scene.name) == ([], "play")


def test_the_keypad_moves_the_cursor_with_num_lock_off_and_on(screen, lead):
    puppet = lead()
    screen.come_forward()
    cards = [puppet.scene.table.focus]
    for _ in range(2):
        screen.tap("keypad6", "numlock")
        cards.append(puppet.scene.table.focus)
    puppet.press(pygame.K_LEFT, pygame.K_LEFT)
    assert len(set(cards)) == 3
    assert puppet.scene.table.focus == cards[0]


@pytest.mark.parametrize(("layout", "places", "name"), [("ru", "fyyf", "анна"), ("gr", "zvh", "ζωη")])
def test_a_name_is_typed_in_the_layouts_own_letters(screen, launcher, layout, places, name):
    screen.set_layout(layout)
    puppet = launcher.open(size=(640, 400))
    screen.come_forward()
    puppet.choose("New game", "Players", "Name South")
    for place in places:
        screen.tap(place)
    assert puppet.scene.text == name


def test_the_operators_chords_work_on_every_layout(screen, launcher, by_the_book, monkeypatch):
    puppet, orders = launcher.open(kiosk=True, thinker=by_the_book, size=(320, 320)), []
    screen.come_forward()
    monkeypatch.setattr("whist.ui.kiosk.chords.HOLD", 10)
    monkeypatch.setattr(puppet.stack, "quit", lambda: orders.append("leave"))
    monkeypatch.setattr(puppet.folder.shared(KioskBoard), "clear", lambda: orders.append("clear"))
    for layout, (_, _, letters) in LAYOUTS.items():
        screen.set_layout(layout)
        for letter in letters:
            screen.do("keydown", "--delay", 0, "ctrl", "shift", letter)
            screen.do("keyup", "--delay", 0, "ctrl", "shift", letter)
        assert (layout, orders) == (layout, ["leave", "clear"])
        orders.clear()


def test_the_operator_leaves_a_kiosk_that_was_started_in_russian(screen, launcher, by_the_book):
    screen.set_layout("ru")
    puppet = launcher.open(kiosk=True, thinker=by_the_book, size=(320, 320))
    screen.come_forward()
    screen.do("keydown", "ctrl", "shift", "q")
    puppet.wait(HOLD)
    screen.do("keyup", "ctrl", "shift", "q")
    assert not puppet.stack.running


def test_alt_tab_does_not_put_the_kiosk_away(screen, launcher, by_the_book, monkeypatch):
    puppet, kinds = launcher.open(kiosk=True, thinker=by_the_book, settings={"fullscreen": True}), []
    screen.come_forward()
    step = puppet.loop.step
    monkeypatch.setattr(puppet.loop, "step", lambda events: (kinds.extend(each.type for each in events), step(events)))
    screen.do("keydown", "alt")
    for _ in range(4):
        screen.tap("tab")
    screen.do("keyup", "alt")
    assert (kinds.count(pygame.KEYDOWN), kinds.count(pygame.WINDOWMINIMIZED)) == (5, 0)
    assert xdotool(screen.env, "getwindowfocus").strip() == screen.window


def test_without_the_focus_a_pad_plays_no_card_and_nor_does_the_click_that_comes_back(screen, lead, launcher, played):
    lead()
    hands = launcher.pad()
    screen.come_forward()
    focus(screen.env, "other")
    screen.until(pygame.WINDOWFOCUSLOST)
    hands.press(A)
    xdotool(screen.env, *map(str, screen.point_at("HK")), "mousedown", "1")
    screen.until(pygame.WINDOWFOCUSGAINED)
    screen.do("mouseup", 1)
    assert played() == []

    hands.press(A)
    assert len(played()) == 1


def test_a_minimised_game_hears_no_pad(screen, lead, launcher, played):
    lead()
    hands = launcher.pad()
    screen.come_forward()
    xdotool(screen.env, "windowminimize", screen.window)
    screen.until(pygame.WINDOWMINIMIZED)
    hands.press(A)
    assert played() == []

    xdotool(screen.env, "windowactivate", screen.window)
    screen.until(pygame.WINDOWFOCUSGAINED)
    hands.press(A)
    assert len(played()) == 1


def test_a_kiosk_hears_its_pad_without_the_focus(screen, lead, launcher, played):
    lead(kiosk=True)
    hands = launcher.pad()
    screen.come_forward()
    focus(screen.env, "other")
    screen.until(pygame.WINDOWFOCUSLOST)
    hands.press(A)
    assert len(played()) == 1


def test_a_card_is_played_on_release_and_not_if_the_pointer_slides_out_of_the_window(screen, lead, played):
    lead()
    screen.come_forward()
    for card, slide in (("HK", 150), ("DQ", 0)):
        xdotool(screen.env, *map(str, screen.point_at(card)), "mousedown", "1")
        screen.until(pygame.MOUSEBUTTONDOWN)
        assert played() == []
        xdotool(screen.env, "mousemove_relative", "0", str(slide), "mouseup", "1")
        screen.until(pygame.MOUSEBUTTONUP)
    assert played() == ["DQ"]


def test_a_pad_is_still_heard_after_going_fullscreen_and_back(screen, lead, launcher, played):
    lead()
    hands = launcher.pad()
    screen.come_forward()
    for _ in range(2):
        screen.tap("F11")
    screen.come_forward()
    hands.press(A)
    assert len(played()) == 1
