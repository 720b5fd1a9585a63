"""The how-to card. It lies over a newcomer's first turn until they have done with it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from whist.engine import Card, Suit
from whist.ui.input.intents import Do, Intent
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Picture, Row, Words
from whist.ui.paint.canvas import CENTRE, Canvas, around
from whist.ui.paint.theme import CRIMSON, NAVY
from whist.ui.shell.speech import Reading
from whist.ui.shell.stage import Stage
from whist.ui.table.examples import examples, illustrate
from whist.words.kiosk import Primer
from whist.words.names import rank_name, rank_sign


class PrimerPage(Page):
    name = "how-to"
    width = 1040

    def __init__(self, stage: Stage, trump: Suit, aim: str, then: Callable[[Intent], object]) -> None:
        """Its pictures are true of this hand. Any key closes it, and unless Confirm or Back goes on to `then`."""
        super().__init__(stage, Primer.HEADING)
        self._trump, self._aim, self._then = trump, aim, then
        self._ranks = [Card(trump, rank) for rank in range(14, 1, -1)]
        self._opened = stage.tick

    def handle(self, intent: Intent) -> None:
        tapping = intent.gap < 30 and self.stage.tick - self._opened < 60  # to hurry the deal
        if intent.is_a_person and intent.do is not Do.HOVER and not tapping:
            self.close()
            if intent.do not in (Do.CONFIRM, Do.BACK):
                self._then(intent)

    def body(self) -> list[Line]:
        return [
            [Picture(96, partial(_illustrate, self._trump, number)) for number in range(3)],
            [Words(each(), 23, CRIMSON, CENTRE, italic=True) for each in (Primer.FOLLOW, Primer.TRUMPS, Primer.SEVEN)],
            [Words(each(), 19, align=CENTRE) for each in (Primer.FOLLOW_TEXT, Primer.TRUMPS_TEXT, Primer.SEVEN_TEXT)],
            Words(
                f"{Primer.RANKS(ranks=' '.join(map(rank_sign, self._ranks)))}\n{self._aim}".strip(), 21, NAVY, CENTRE
            ),
        ]

    def reading(self) -> Reading:
        """Each rule after its heading, and without the cards that illustrate it."""
        rules = (Primer[name + part]() for name in ("FOLLOW", "TRUMPS", "SEVEN") for part in ("", "_TEXT"))
        ranks = Primer.RANKS(ranks=", ".join(map(rank_name, self._ranks)))
        return Reading([self.heading(), *rules, ranks, self._aim], self.focus_aloud())

    def foot(self) -> list[Row]:
        return [Button(Primer.PLAY(), self.back)]


def _illustrate(trump: Suit, number: int, canvas: Canvas, box: FRect) -> None:
    illustrate(canvas, around(box.center, box.width, min(82, box.width * 0.3)), examples(trump)[number])
