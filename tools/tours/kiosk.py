"""The kiosk: its attract loop, and then a visitor who plays a hand and signs the board."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import pygame

from tests.support.puppet import Puppet
from whist.assets import SPRITES
from whist.features.kiosk.board import Best, KioskBoard
from whist.ui.paint.tween import TICKS

EARLIER_VISITORS = {"JAN": 11, "FWD": 10, "EMW": 9, "WMM": 9, "CEA": 8, "GKN": 7, "LYD": 4}


def tour(puppet: Puppet) -> Iterator[str]:
    for initials, tricks in EARLIER_VISITORS.items():
        puppet.folder.shared(KioskBoard).count_hand()
        puppet.folder.shared(KioskBoard).enter(Best(initials, tricks))
    yield from _attract(puppet)
    yield from _visit(puppet)


def _attract(puppet: Puppet) -> Iterator[str]:
    puppet.wait(TICKS)
    yield "kiosk-title"
    puppet.wait(4 * TICKS)
    yield "kiosk-demo-deal"
    puppet.wait_until(lambda: puppet.scene.name == "play")
    table = puppet.scene.table
    puppet.wait_until(lambda: len(table.trick.cards) == 4)
    puppet.wait()
    yield "kiosk-demo-trick"
    puppet.wait_until(lambda: sum(table.won) == 2 and puppet.scene.flow.remark)
    puppet.wait(TICKS)
    yield "kiosk-demo"
    puppet.wait_until(lambda: puppet.scene.name == "hand-summary")
    puppet.wait()
    yield "kiosk-demo-summary"
    puppet.wait_until(lambda: puppet.scene.name == "board")
    puppet.wait(2 * TICKS)
    yield "kiosk-board"


def _visit(puppet: Puppet) -> Iterator[str]:
    puppet.press(pygame.K_SPACE)
    puppet.wait()
    yield "kiosk-welcome"
    puppet.press(pygame.K_RETURN)
    puppet.wait_until(lambda: puppet.scene.name == "how-to")
    puppet.wait(TICKS)
    yield "kiosk-how-to"
    puppet.press(pygame.K_RETURN)
    puppet.settle()
    yield "kiosk-first-turn"
    puppet.press(pygame.K_ESCAPE)
    yield "kiosk-pause"
    puppet.press(pygame.K_ESCAPE)
    puppet.wait_until(lambda: puppet.scene.name == "still-there")
    puppet.wait(3 * TICKS)
    yield "kiosk-still-there"
    puppet.press(pygame.K_SPACE)
    puppet.finish_the_hand()
    yield "kiosk-summary"
    puppet.choose("Sign the board", "Z", "O")
    yield "kiosk-initials"
    puppet.choose("E", "Done")
    yield "kiosk-signed"


def house(puppet: Puppet) -> Iterator[str]:
    """A kiosk that a house has made its own, a short visit for two, and then the operator."""
    puppet.wait(TICKS)
    yield "house-title"
    puppet.wait_until(lambda: puppet.scene.name == "panel")
    puppet.wait()
    yield "house-panel"
    puppet.click((640, 400))
    puppet.choose("Two players")
    yield "house-welcome"
    puppet.choose("Easier to see or hear")
    yield "house-comforts"
    puppet.choose("Deal the cards")
    puppet.wait_until(lambda: puppet.scene.name == "how-to")
    puppet.wait(TICKS)
    yield "short-how-to"
    puppet.press(pygame.K_RETURN)
    puppet.play_a_card()
    puppet.wait_until(lambda: puppet.on_turn)
    puppet.settle()
    yield "short-visit"
    puppet.finish_the_hand()
    yield "short-result"
    hold_the_corner(puppet)
    puppet.choose("1", "8", "1")
    yield "pin"
    puppet.choose("3", "Enter")
    yield "operator"


def another_game(puppet: Puppet) -> Iterator[str]:
    """A kiosk of nomination whist for five."""
    puppet.wait_until(lambda: puppet.scene.name == "play" and len(puppet.scene.table.hand.trick.plays) == 2)
    puppet.wait(40)
    yield "round-demo"
    puppet.press(pygame.K_SPACE)
    yield "round-welcome"
    puppet.press(pygame.K_RETURN)
    puppet.wait_until(lambda: puppet.scene.name == "how-to")
    puppet.wait(TICKS)
    yield "round-how-to"


def hold_the_corner(puppet: Puppet) -> None:
    puppet.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(9, 9), button=pygame.BUTTON_LEFT))
    puppet.wait(3 * TICKS)
    puppet.send(pygame.Event(pygame.MOUSEBUTTONUP, pos=(9, 9), button=pygame.BUTTON_LEFT))
    puppet.wait()


def furnish(folder: Path) -> None:
    """Names and numbers alone, as a house's own words are in no catalogue."""
    lines = [f"logo = '{SPRITES / 'icon.png'}'", "name = 'PEMBERLEY'", "visit = 'short'", "pin = 1813", "[[panel]]"]
    lines += ["heading = 'PEMBERLEY'", "text = '1813'", f"picture = '{SPRITES / 'icon.png'}'"]
    (folder / "kiosk.toml").write_text("\n".join(lines), encoding="utf-8")
