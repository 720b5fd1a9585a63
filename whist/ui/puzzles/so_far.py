"""The page of a hand's tricks so far."""

from whist.engine import Seat, Trick
from whist.ui.input.intents import Do
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Cells, Row, aside
from whist.ui.shell.stage import Stage
from whist.words.names import card_sign
from whist.words.narration import Narrator
from whist.words.phrase import Wording
from whist.words.puzzles import BetterCard

_SHARES = 1, 3, 3, 3, 3


class TricksSoFarPage(Page):
    """The page that lists every trick so far, for a hand that is taken up in the middle."""

    name = "so-far"
    closes_on = Do.LAST_TRICK
    width = 900

    def __init__(
        self, stage: Stage, narrator: Narrator, tricks: tuple[Trick, ...], heading: Wording, note: Wording
    ) -> None:
        super().__init__(stage, heading)
        self._name = narrator.name
        self._tricks = tricks
        self._note = note

    def head(self) -> list[Line]:
        return [aside(self._note()), Cells(["", *map(self._name, Seat)], _SHARES, heading=True)]

    def body(self) -> list[Line]:
        return [
            Cells([str(number), *(_entry(trick, seat) for seat in Seat)], _SHARES, band=number % 2 == 0)
            for number, trick in enumerate(self._tricks, 1)
        ]

    def foot(self) -> list[Row]:
        return [Button(BetterCard.TO_TABLE(), self.back)]


def _entry(trick: Trick, seat: Seat) -> str:
    card = card_sign(dict(trick.plays)[seat])
    return BetterCard.LED(card=card) if seat is trick.leader else card
