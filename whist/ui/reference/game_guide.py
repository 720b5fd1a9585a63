"""How to play German, knock-out and nomination whist: the rules as their options stand, with three pictures."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from whist.engine import Trumps
from whist.games.catalogue import VARIANTS
from whist.games.variant import Variant
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Choice, Picture, TopicRow, cycle
from whist.ui.paint.canvas import Canvas, Pose, around
from whist.ui.paint.theme import GOLD, INK, IVORY, SEPIA
from whist.ui.reference.examples import draw_fan
from whist.ui.shell.stage import Stage
from whist.words.games.guides import GUIDES, EveryGuide, GuideCaption, OptionRule
from whist.words.games.names import variant_title
from whist.words.games.options import ChoosingGame
from whist.words.how_to_play import Aside, RulesTopics, topics
from whist.words.learn import Learning

_CARD = 72  # its height


class GuideFigure(NamedTuple):
    """One small picture: a fan of `cards`, as in "SA HK", or a row of `backs`, and perhaps a number in a badge."""

    caption: str
    cards: str = ""
    backs: int = 0
    badge: str = ""


class GameGuide(Page):
    """The rules of the game at a table. Away from one, it offers each game with the options last chosen for it."""

    name = "game-guide"

    def __init__(self, stage: Stage, rules: Variant | None = None) -> None:
        super().__init__(stage, Learning.HOW_TO_PLAY)
        self._at_table = rules
        self._game = stage.settings.game if stage.settings.game in VARIANTS else next(iter(VARIANTS))

    def head(self) -> list[Line]:
        return [] if self._at_table else [Choice(ChoosingGame.KIND(), variant_title(self._game), self._step)]

    def body(self) -> list[Line]:
        rules = self._at_table or self.stage.settings.variant(self._game)
        rows = [TopicRow(heading, text) for heading, text in paragraphs(rules)]
        return [Picture(108, partial(_draw_figures, _figures(rules))), *rows]

    def _step(self, by: int) -> None:
        self._game = cycle(list(VARIANTS), self._game, by)


def paragraphs(rules: Variant) -> list[tuple[str, str]]:
    """Each heading of a game's guide, with its text."""
    options: dict[str, Any] = {option: _option_rule(rules, option) for option in rules.choices if option != "players"}
    first, *rest = [(heading(), text(**options)) for heading, text in topics(GUIDES[rules.name])]
    return [first, (RulesTopics.TRICK(), EveryGuide.TRICK_TEXT()), *rest]


def _option_rule(rules: Variant, option: str) -> str:
    value = getattr(rules, option)
    if isinstance(value, bool):
        return OptionRule[f"{option}_{'on' if value else 'off'}".upper()]()
    if isinstance(value, Trumps):
        return OptionRule[f"TRUMPS_{value.name}"]()
    return OptionRule.TARGET(value) if value > 1 else OptionRule.ONE_HAND()


def _figures(rules: Variant) -> list[GuideFigure]:
    missed = 3 if getattr(rules, "misses_score", False) else 0
    return {
        "german": [
            GuideFigure(GuideCaption.WINNER_DRAWS(), cards="DQ"),
            GuideFigure(GuideCaption.LOSER_DRAWS(), backs=1),
            GuideFigure(Aside.SEVEN(), backs=7, badge="1"),
        ],
        "knock-out": [
            GuideFigure(GuideCaption.ONE_FEWER(), backs=6, badge="6"),
            GuideFigure(GuideCaption.NAME_LONGEST(), cards="C7 H4 H9 HK"),
            GuideFigure(GuideCaption.ONE_TRICK(), backs=1),
        ],
        "nomination": [
            GuideFigure(GuideCaption.BID_TWO(), cards="S3 HK HA", badge="2"),
            GuideFigure(GuideCaption.TAKE_TWO(), backs=2, badge="12"),
            GuideFigure(GuideCaption.TAKE_THREE(missed), backs=3, badge=str(missed)),
        ],
    }[rules.name]


def _draw_figures(figures: Sequence[GuideFigure], canvas: Canvas, box: FRect) -> None:
    width = box.width / len(figures)
    for number, figure in enumerate(figures):
        middle = box.left + width * (number + 0.5)
        x, y = middle - (24 if figure.badge else 0), box.top + 42
        draw_fan(canvas, around((x, y), width, _CARD / 0.72), figure.cards)
        for place in range(figure.backs):
            canvas.card(None, Pose(x + 16 * (place - (figure.backs - 1) / 2), y, _CARD))
        if figure.badge:
            badge = around((x + 56 + 8 * max(figure.backs, 3), y), 42, 42)
            canvas.enamel(badge, IVORY, GOLD, radius=21, line=3)
            canvas.text(figure.badge, badge, 22, INK)
        canvas.text(figure.caption, around((middle, box.bottom - 12), width, 24), 16, SEPIA, italic=True)
