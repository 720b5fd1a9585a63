"""Choosing a kind of whist from its picture, and its options. New game and the lobby share these rows."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from whist.engine import Card, Seat
from whist.games.catalogue import VARIANTS
from whist.games.kinds import CLASSIC, GAMES
from whist.games.variant import Variant
from whist.model.settings import Settings
from whist.model.stakes import option_value
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Choice, Row, cycle
from whist.ui.menu.tiles import Tile
from whist.ui.paint.canvas import Canvas, Pose, around
from whist.ui.paint.theme import GOLD, INK, IVORY
from whist.ui.reference.examples import draw_fan
from whist.ui.shell.stage import Stage
from whist.ui.table.cards import draw_token
from whist.words.games.names import variant_title
from whist.words.games.options import ChoosingGame, OptionName, OptionNote, game_note

Change = Callable[..., object]  # it is given the settings that change


def game_tiles(settings: Settings, change: Change, tall: float) -> list[Row]:
    """A picture of each kind of whist, with a star on the one that is chosen."""
    return [
        Tile(
            variant_title(game),
            partial(change, game=game),
            game_note(game),
            20,
            paint=partial(_draw_game, game, game == settings.game),
            value=_how_many(game),
            tall=tall,
        )
        for game in GAMES
    ]


def option_rows(settings: Settings, change: Change) -> list[Line]:
    """A row for each option of the game that is chosen, unless that is classic whist."""
    rules = settings.chosen_rules
    if not isinstance(rules, Variant):
        return []

    def step(option: str, by: int) -> None:
        changed: dict[str, Any] = {option: cycle(rules.choices[option], getattr(rules, option), by)}
        change(**settings.choosing(replace(rules, **changed)))

    return [
        Choice(
            OptionName[option.upper()](),
            option_value(option, getattr(rules, option)),
            partial(step, option),
            OptionNote[option.upper()](),
        )
        for option, choices in rules.choices.items()
        if len(choices) > 1
    ]


class GameChoicePage(Page):
    """A page of the kinds of whist and the options of the one that is chosen. Each change holds at once."""

    name = "kind-of-whist"
    width = 960
    has_notes = True

    def __init__(self, stage: Stage, change: Change) -> None:
        super().__init__(stage, ChoosingGame.KIND)
        self._change = change

    def body(self) -> list[Line]:
        settings = self.stage.settings
        return [game_tiles(settings, self._change, 200), *option_rows(settings, self._change)]


def _how_many(game: str) -> str:
    players = (len(Seat),) if game == CLASSIC else VARIANTS[game].choices["players"]
    if len(players) == 1:
        return ChoosingGame.PLAYERS(players[0])
    return ChoosingGame.PLAYERS_FROM(max(players), fewest=min(players))


def _draw_game(game: str, is_chosen: bool, canvas: Canvas, box: FRect) -> None:
    _PICTURES[game](canvas, box)
    if is_chosen:
        draw_token(canvas, "star", around(box.move(-22, 22).topright, 32, 32), GOLD, INK)


def _draw_classic(canvas: Canvas, box: FRect) -> None:
    """A trick of four."""
    size = box.height * 0.5
    for card, (across, down) in {"SK": (0, -1), "S4": (-1, 0), "S9": (1, 0), "SA": (0, 1)}.items():
        canvas.card(Card.parse(card), Pose(box.centerx + across * size * 0.78, box.centery + down * size * 0.38, size))


def _draw_german(canvas: Canvas, box: FRect) -> None:
    """The stock, with its top card face up."""
    size = box.height * 0.74
    for layer in range(3):
        canvas.card(None, Pose(box.centerx - 0.2 * size - 2 * layer, box.centery + 3 - 3 * layer, size))
    canvas.card(Card.parse("DQ"), Pose(box.centerx + 0.2 * size, box.centery, size, -6))


def _draw_knock_out(canvas: Canvas, box: FRect) -> None:
    """Hands of three, two and one."""
    for across, cards in ((-0.29, "C7 HJ SA"), (0.05, "D9 CK"), (0.33, "HA")):
        draw_fan(
            canvas, around((box.centerx + across * box.width, box.centery), box.width * 0.36, box.height * 0.66), cards
        )


def _draw_nomination(canvas: Canvas, box: FRect) -> None:
    """A hand, and its bid."""
    draw_fan(canvas, box.move(-0.1 * box.width, 0).scale_by(0.86), "S3 HK HA")
    bubble = around((box.centerx + 0.28 * box.width, box.centery + 0.12 * box.height), 52, 52)
    canvas.enamel(bubble, IVORY, GOLD, radius=26, line=3)
    canvas.text("2", bubble, 30, INK)


_PICTURES = {
    CLASSIC: _draw_classic,
    "german": _draw_german,
    "knock-out": _draw_knock_out,
    "nomination": _draw_nomination,
}
