"""The Steam Deck's checklist, for any screen: all by pad, Xbox signs, text with no keyboard, letters of 9 pixels."""

from contextlib import contextmanager
from unittest.mock import patch

import pygame

from tests.support.virtual_pad import STEAM_DECK, VirtualPad
from whist.ui.input.intents import Do, Intent
from whist.ui.input.pads import Pad
from whist.ui.menu.menu import Menu
from whist.ui.menu.rows import Row
from whist.ui.paint import lettering
from whist.ui.paint.canvas import TextBlock

SCREEN = 1280, 800
LEAST_HEIGHT = 9  # pixels, of a capital
SIGNS = {"left", "right", "up", "down", "d-pad", *(f"xbox-{name}" for name in ("A", "B", "X", "Y", "View", "Menu"))}


@contextmanager
def in_hand(puppet):
    """Within the block the Deck's pad is the device last used. No scene is told that it has come or gone."""
    mapper, deck = puppet.stage.input, VirtualPad(model=STEAM_DECK)
    queued = pygame.event.get()
    deck.plug()
    plugged = {deck.id: Pad(pygame.joystick.get_count() - 1, puppet.tick)}
    with patch.dict(mapper.pads.plugged, plugged), patch.object(mapper, "device", deck.id):
        puppet.stack.changed = True
        yield
    deck.unplug()
    pygame.event.clear()
    for event in queued:
        pygame.event.post(event)
    puppet.stack.changed = True


def faults(puppet):
    puppet.draw()
    texts = [stroke.what for stroke in puppet.canvas.strokes if isinstance(stroke.what, TextBlock)]
    for text in texts:
        yield from faults_in_letters(text)
        if puppet.scene.name != "seats":  # which offers the keyboard to another player
            yield from (f"{text.lines} prompts with {cap}" for cap in caps_in(text) if cap not in SIGNS)
    if isinstance(puppet.scene, Menu):
        yield from faults_in_menu(puppet)
    elif hasattr(puppet.scene, "bar"):
        yield from faults_in_bar(puppet)
    if puppet.scene.takes_text:
        yield from faults_in_typing(puppet)


def caps_in(text):
    found = []
    lettering.without_caps(" ".join(text.lines), lambda label: found.append(label) or "")
    return found


def faults_in_letters(text):
    capital = lettering.render(("H",), text.style, text.colour, 0, False)
    height = capital.get_bounding_rect(128).height
    if height < LEAST_HEIGHT:
        yield f"{text.lines} has capitals of {height} pixels"


def press(puppet, do):
    puppet.scene.handle(Intent(do, puppet.stage.input.device))


def faults_in_menu(puppet):
    """Walk wherever the direction pad leads without changing a value, and see which controls are never met."""
    scene = puppet.scene
    missed = {placed.row.label for line in scene.arrange() for placed in line if placed.row.takes_focus}
    start = scene.focus, getattr(scene, "first", 0)  # the focus, and how far the page is scrolled
    seen, waiting = {start}, [start]
    while waiting and missed:
        scene.focus, scene.first = place = waiting.pop()
        lines = scene.arrange()
        focused = scene.focused(lines)
        missed.discard(focused.row.label)
        has_neighbours = any(len(line) > 1 and focused in line for line in lines)
        moves_sideways = has_neighbours and type(focused.row).nudge is Row.nudge
        for do in (Do.UP, Do.DOWN, Do.LEFT, Do.RIGHT) if moves_sideways else (Do.UP, Do.DOWN):
            scene.focus, scene.first = place
            press(puppet, do)
            if (scene.focus, scene.first) not in seen:
                seen.add((scene.focus, scene.first))
                waiting.append((scene.focus, scene.first))
    scene.focus, scene.first = start
    yield from (f"the pad cannot reach {label!r}" for label in sorted(missed))


def faults_in_bar(puppet):
    """Up, and then Right, meets every tool."""
    bar, device = puppet.scene.bar, puppet.stage.input.device
    missed = dict(enumerate(puppet.controls()))
    with patch.dict(vars(bar), focus=None):
        for do in (Do.UP, *[Do.RIGHT] * len(missed)) if missed else ():
            bar.handle(Intent(do, device))
            missed.pop(bar.focus, None)
    yield from (f"the pad cannot reach {label!r}" for label in missed.values())


def faults_in_typing(puppet):
    """There are letters or digits on the screen, and Confirm on one of them changes what is shown."""
    scene = puppet.scene
    rows = {(y, x): placed.row for y, line in enumerate(scene.arrange()) for x, placed in enumerate(line)}
    keys = [spot for spot, row in rows.items() if row.takes_focus and len(row.label) == 1]
    if len(keys) < 10:
        yield "there are no keys on the screen"
        return
    entry = "text" if hasattr(scene, "text") else "_digits"
    with patch.dict(vars(scene), {"focus": keys[0], entry: ""}):
        press(puppet, Do.CONFIRM)
        if not getattr(scene, entry):
            yield "a key on the screen types nothing"
