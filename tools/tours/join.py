"""A table by a link: making it, its lobby, and its play."""

from collections.abc import Iterator
from concurrent.futures import Future

import pygame

from tests.support.nearby import KEY, SERVER, nearby
from tests.support.puppet import Puppet
from tools.tours.games import play_until
from tools.tours.phones import Caller
from whist.ui.join.ways_in import MakingTable
from whist.ui.paint.tween import TICKS


def tour(puppet: Puppet) -> Iterator[str]:
    with nearby(puppet) as server:
        puppet.settle()
        puppet.choose("New game", "By a link")
        yield "by-a-link"
        puppet.choose("Make a table")
        puppet.type(SERVER)
        puppet.wait()
        yield "server-address"
        puppet.press(pygame.K_RETURN)
        puppet.wait_until(lambda: puppet.scene.name == "link-lobby")
        puppet.wait()
        puppet.stack.open(MakingTable(puppet.stage, "whist.example", Future(), print))  # the real one is soon gone
        puppet.wait()
        yield "making-table"
        puppet.press(pygame.K_ESCAPE)
        puppet.choose("West")  # so that the table is turned
        guest = Caller(server.room, key=KEY).sit("E", "Wilhelmina Mühle")
        puppet.wait()
        yield "link-lobby"
        puppet.choose("More")
        yield "table-choices"
        puppet.press(pygame.K_ESCAPE)
        puppet.choose("East")
        yield "link-seat"
        puppet.press(pygame.K_ESCAPE, pygame.K_RETURN)
        play_until(puppet, lambda: getattr(puppet.scene, "awaited_phone", None) is not None)
        puppet.settle()
        yield "link-waiting"
        puppet.choose("Menu")
        yield "link-pause"
        puppet.press(pygame.K_ESCAPE)
        guest.say("leave")
        puppet.wait_until(lambda: puppet.on_turn)
        server.cut()
        puppet.wait()
        puppet.wait_until(lambda: not puppet.stage.notices.waiting)
        yield "link-lost"
        puppet.choose("Menu", "Link and seats")
        yield "link-unreachable"
        puppet.press(pygame.K_ESCAPE)
        server.is_reachable = True
        puppet.wait(4 * TICKS)
        play_until(puppet, lambda: puppet.scene.name == "hand-summary")
        puppet.settle()
        yield "link-summary"
