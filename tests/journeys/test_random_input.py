"""A child at the controls: 25,000 inputs at each kind of table, from every device at once."""

import random
from collections import Counter
from contextlib import ExitStack
from datetime import datetime

import pygame
import pytest

from tests.support.clock import FixedDate
from tests.support.nearby import nearby
from whist.clock import using
from whist.model.cast import PERSON
from whist.ui.input.keys import JOBS, LETTER_JOBS

KEYS = [*JOBS, *LETTER_JOBS, *[pygame.K_RETURN] * 12, pygame.K_q]
OTHERS = "anne", "collins", "harriet", "darcy"
TABLES = {
    "alone": {},
    "partners": {"settings": {"company": ("person", "emma", "person", "anne"), "reduced_motion": True}},
    "four people": {"settings": {"company": ("person",) * 4, "larger_text": True}},
    "German": {"settings": {"game": "german"}},
    "knock-out": {"settings": {"game": "knock-out", "table_company": (PERSON, "emma", PERSON, *OTHERS)}},
    "nomination": {"settings": {"game": "nomination"}, "game_options": {"players": 7}},
    "kiosk": {"kiosk": True, "idle": 2},
    "short visits": {"kiosk": True, "idle": 20, "visit": "short"},
    "the Season": {"season": True, "settings": {"language": "fr"}},
    "today's deals": {"daily": True, "settings": {"language": "de", "speak": True}},
}
RUNS = [("alone", 5000), *(pytest.param(table, 25_000, marks=pytest.mark.thorough) for table in TABLES)]


def meddle(chance, pads, size):
    """One input. A pad's goes through SDL, and any other is returned."""
    pad = chance.choice(pads).pad
    spot = chance.randrange(size[0]), chance.randrange(size[1])
    match chance.choices(["key", "click", "move", "wheel", "text", "button", "stick", "hat"], [9, 3, 1, 1, 1, 4, 1, 1])[
        0
    ]:
        case "key":
            key = chance.choice(KEYS)
            return [pygame.Event(kind, key=key, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)]
        case "click":
            button, kinds = chance.choice((1, 1, 1, 2, 3)), (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
            return [pygame.Event(kind, pos=spot, button=button) for kind in kinds if chance.random() < 0.9]
        case "move":
            return [pygame.Event(pygame.MOUSEMOTION, pos=spot, rel=(1, 0))]
        case "wheel":
            return [pygame.Event(pygame.MOUSEWHEEL, y=chance.choice((-1, 1)))]
        case "text":
            return [
                pygame.Event(
                    pygame.TEXTINPUT,
                    text=chance.choice(["a", "É", " ", "漢", "ж", "\u0301", "🂡", "\ue000", "♠", '"\\']),
                )
            ]
        case "button":
            button = chance.choice([0, 0, 0, *range(15)])
            pad.press(button)
            pad.release(button)
        case "stick":
            pad.tilt(chance.randrange(2), chance.choice((-1, -0.3, 0, 0, 0, 1)))
        case "hat":
            pad.hat(*chance.choice([(0, 0), (0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)]))
    return []


def find_the_way_to_a_card(puppet, launcher):
    """There is no dead end if Back and Confirm lead, from here, to a card being played."""
    played = len(launcher.trace("played"))
    puppet.stage.input.held.clear()
    for attempt in range(300):
        scene = puppet.scene
        if scene.name == "play":
            scene.flow.claims.devices.clear()
        covered = len(puppet.stack.scenes) > 1 and scene.name not in ("question", "kiosk-initials")
        if scene.name == "title" and not puppet.loop.flow.unattended:
            puppet.choose(next(iter(puppet.controls())))
            if puppet.scene.name == "daily":  # Continue leads there between two of the day's deals
                puppet.settle()
                puppet.press(pygame.K_RETURN)
        elif scene.name == "hand-summary" and "Standings" in puppet.controls():  # of one of the day's deals
            puppet.choose("Leave")
        elif scene.name == "link-lobby":
            puppet.press(pygame.K_ESCAPE)
        elif puppet.on_turn and not scene.curtain_is_down and scene.session.is_classic:
            puppet.settle()
            cards = scene.session.hand.legal
            puppet.click(puppet.corner_of(cards[attempt % len(cards)]))  # a lesson takes only the right one
        else:
            puppet.press(pygame.K_ESCAPE if covered else pygame.K_DOWN, *[pygame.K_RETURN] * (not covered))
        if len(launcher.trace("played")) > played:
            return
    pytest.fail(f"no way forward from {[scene.name for scene in puppet.stack.scenes]}")


@pytest.fixture(autouse=True)
def the_same_deals_every_time(monkeypatch):
    """The child begins new games, and finds today's deals."""
    monkeypatch.setattr("os.urandom", random.Random(0).randbytes)
    with using(FixedDate(datetime(2027, 1, 28, 12))):
        yield


@pytest.fixture
def stay_offline():
    """The child may spell any server's name, and must reach none."""
    with ExitStack() as closing:
        yield lambda puppet: closing.enter_context(nearby(puppet)).cut()


@pytest.mark.parametrize(("table", "inputs"), RUNS)
def test_random_input_raises_no_error_and_reaches_no_dead_end(launcher, by_the_book, stay_offline, table, inputs):
    chance, size = random.Random(table), (480, 320)
    puppet = launcher.open(seed="MERYTON", size=size, thinker=by_the_book, **TABLES[table])
    stay_offline(puppet)
    game = TABLES[table].get("settings", {}).get("game")
    if game:
        puppet.press(pygame.K_RETURN)  # or the child might never find it
    pads = [launcher.pad(), launcher.pad(), launcher.pad(mapped=False)]
    seen = Counter()
    for number in range(1, inputs + 1):
        puppet.send(*meddle(chance, pads, size))
        if chance.random() < 0.03:
            puppet.wait(16)
        if chance.random() < 0.001:
            hands = chance.choice(pads)
            hands.unplug()
            hands.plug()
        seen[page := (puppet.scene.name, getattr(puppet.scene, "tab", ""))] += 1
        if seen[page] in (1, 4, 30, 200) or number % 1000 == 0:  # drawing is dear, so rare scenes get most of it
            puppet.draw()
        if number % 5000 == 0:
            for hands in pads:
                hands.unplug()
            find_the_way_to_a_card(puppet, launcher)
            for hands in pads:
                hands.plug()

    assert len(seen) >= 8
    assert game in {line.get("game") for line in launcher.trace("dealt", "resumed")}
