"""The kiosk: its attract loop, and then a visitor who plays a hand and signs the board."""

from __future__ import annotations

from collections.abc import Iterator

import pygame

from tools.puppet import Puppet
from whist.store.board import Best
from whist.ui.paint.tween import TICKS

EARLIER_VISITORS = {"JAN": 11, "FWD": 10, "EMW": 9, "WMM": 9, "CEA": 8, "GKN": 7, "LYD": 4}


def tour(puppet: Puppet) -> Iterator[str]:
    for initials, tricks in EARLIER_VISITORS.items():
        puppet.folder.board.count_hand()
        puppet.folder.board.enter(Best(initials, tricks))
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
    puppet.wait_until(lambda: sum(table.won) == 2 and puppet.scene.mode.remark)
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
    puppet.wait_until(lambda: puppet.scene.table.trump)
    puppet.wait(TICKS // 2)
    yield "kiosk-how-to"
    puppet.wait_until(lambda: puppet.on_turn)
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
