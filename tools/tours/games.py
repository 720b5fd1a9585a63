"""German, knock-out and nomination whist, from New game to the end of a match."""

from collections.abc import Callable, Iterator

import pygame

from tests.support.puppet import Puppet
from whist.games.moves import Knock
from whist.model.cast import PERSON
from whist.ui.table.layout import Zone
from whist.ui.table.press_guard import CURTAIN


def nomination(puppet: Puppet) -> Iterator[str]:
    puppet.choose("New game", "Kind of whist")
    yield "kinds-of-whist"
    puppet.choose("Nomination whist", "Number of players", "Number of players", "Number of players")
    yield "nomination-rules"
    puppet.choose("Players")
    yield "seven-players"
    puppet.choose("Deal")
    table = puppet.scene.table
    puppet.wait_until(lambda: table.banner is not None and table.banner_time.gone > 20)
    yield "nomination-cut"
    _await_turn(puppet)
    puppet.press(pygame.K_h)
    puppet.wait_until(lambda: bool(puppet.scene.message))
    yield "bidding"
    puppet.tap(pygame.K_RETURN)
    puppet.wait(12)
    yield "a-bid"
    play_until(puppet, lambda: table.gleam.share > 0.4 and not table.gleam.done)
    yield "trick-of-seven"
    play_until(puppet, lambda: puppet.on_turn)
    puppet.press(pygame.K_l)
    yield "last-trick-of-seven"
    puppet.press(pygame.K_ESCAPE)
    play_until(puppet, lambda: puppet.scene.name == "hand-summary")
    puppet.wait(60)
    yield "nomination-summary"
    puppet.choose("Scores")
    yield "nomination-scores"


def german(puppet: Puppet) -> Iterator[str]:
    _deal(puppet, game="german")
    table = puppet.scene.table
    play_until(puppet, lambda: puppet.on_turn and table.has_tricks)
    puppet.settle()
    yield "german"
    play_until(puppet, lambda: len(table.pieces_in(Zone.SWEPT)) == 1)
    puppet.wait(6)
    yield "german-draw"


def knock_out(puppet: Puppet) -> Iterator[str]:
    """Two people share the screen, and play until one of them has a dog's life."""
    company = (PERSON, "emma", PERSON, "anne", "collins", "harriet", "darcy")
    names = ("Zoë", "", "Wilhelmina Mühle", "", "", "", "")
    _deal(
        puppet,
        KNOCK_OUT_CODE,
        game="knock-out",
        game_options=("knock-out.players=5",),
        table_company=company,
        table_names=names,
    )
    _await_turn(puppet)
    yield "knock-out-curtain"
    play_until(puppet, lambda: puppet.scene.name == "hand-summary")
    puppet.wait(60)
    yield "knock-out-summary"
    play_until(puppet, lambda: _buttons(puppet) == 4)
    puppet.settle()
    yield "naming-trumps"
    play_until(puppet, lambda: puppet.on_turn and Knock() in puppet.scene.buttons)
    puppet.settle()
    yield "dogs-life"
    table = puppet.scene.table
    play_until(puppet, lambda: bool(table.leaving) and table.banner_time.gone > 80)
    yield "knocked-out"


KNOCK_OUT_CODE = "PEMBERLEY"


def play_until(puppet: Puppet, done: Callable[[], bool]) -> None:
    """Press Confirm whenever the game waits for it, which always goes forward."""
    while True:
        puppet.wait_until(lambda: done() or puppet.on_turn or puppet.scene.name not in ("deal", "play"))
        if done():
            return
        puppet.wait(CURTAIN.gap)
        puppet.tap(pygame.K_RETURN)


def _deal(puppet: Puppet, seed: str = "PEMBERLEY", **settings: object) -> None:
    puppet.folder.settings.change(**settings)
    puppet.offer_match(seed)


def _await_turn(puppet: Puppet) -> None:
    puppet.wait_until(lambda: puppet.on_turn)
    puppet.settle()


def _buttons(puppet: Puppet) -> int:
    return len(puppet.scene.buttons) if puppet.on_turn else 0
