"""The shortest page of rules."""

from functools import partial

from pygame import FRect

from whist.engine import Card, Suit
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Picture, Row, Words
from whist.ui.paint.canvas import CENTRE, Canvas, around
from whist.ui.paint.theme import CRIMSON, NAVY
from whist.ui.reference.examples import examples, illustrate
from whist.ui.shell.speech import Reading
from whist.ui.shell.stage import Stage
from whist.words.kiosk.visitor import Primer
from whist.words.names import rank_name, rank_sign
from whist.words.season import Story

_HEADINGS = Primer.FOLLOW, Primer.TRUMPS, Primer.SEVEN
_TEXTS = Primer.FOLLOW_TEXT, Primer.TRUMPS_TEXT, Primer.SEVEN_TEXT


class FirstRules(Page):
    """A page of the three rules that somebody who has never played needs, each with its picture."""

    name = "how-to"
    width = 1040

    def __init__(self, stage: Stage, trump: Suit, remark: str, *, pairs: bool = True) -> None:
        """Without `pairs` there is no partner, and so no third rule."""
        super().__init__(stage, Primer.HEADING)
        self._trump = trump
        self._rules = 3 if pairs else 2
        self._remark = remark
        self._ranks = [Card(trump, rank) for rank in range(14, 1, -1)]

    def body(self) -> list[Line]:
        ranks = " ".join(map(rank_sign, self._ranks))
        return [
            [Picture(96, partial(_illustrate, self._trump, number)) for number in range(self._rules)],
            [Words(each(), 23, CRIMSON, CENTRE, italic=True) for each in _HEADINGS[: self._rules]],
            [Words(each(), 19, align=CENTRE) for each in _TEXTS[: self._rules]],
            Words(f"{Primer.RANKS(ranks=ranks)}\n{self._remark}".strip(), 21, NAVY, CENTRE),
        ]

    def reading(self) -> Reading:
        """Each rule after its heading, and without the cards that illustrate it."""
        rules = [phrase() for pair in list(zip(_HEADINGS, _TEXTS, strict=True))[: self._rules] for phrase in pair]
        ranks = Primer.RANKS(ranks=", ".join(map(rank_name, self._ranks)))
        return Reading([self.heading(), *rules, ranks, self._remark], self.focus_aloud())

    def foot(self) -> list[Row]:
        return [Button(Story.GO_ON(), self.back)]


def _illustrate(trump: Suit, number: int, canvas: Canvas, box: FRect) -> None:
    illustrate(canvas, around(box.center, box.width, min(82, box.width * 0.3)), examples(trump)[number])
