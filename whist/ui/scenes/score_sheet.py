"""The sheet of every hand in the match, its code, and the export of its hands."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING

from whist.engine import HandResult, Side
from whist.engine.scoring import score_game
from whist.store.saves import SavedHand
from whist.ui.input.intents import Do
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Cells, Row, Words
from whist.ui.paint.canvas import CENTRE
from whist.ui.paint.lettering import SIGNS
from whist.ui.paint.theme import NAVY, SEPIA
from whist.ui.words import count

if TYPE_CHECKING:
    from whist.ui.occasions.occasion import Occasion

_COLUMNS = (0.75, 1, 1, 1, 1.1, 1.35, 1.35)
_LEAST_LINES = 7


class ScoreSheet(Page):
    name = "scores"
    heading = "Score sheet"
    width = 900
    closes_on = Do.SCORES

    def __init__(self, occasion: Occasion) -> None:
        super().__init__(occasion.app)
        self._sitting, self._sides, self._code_line = occasion.sitting, occasion.sides, occasion.code_line
        self._finished = [hand for hand in self._sitting.save.hands if hand.result]
        self._lines = self._rule_sheet()
        self.first = len(self._lines)  # the latest hand is the one of interest

    def head(self) -> list[Line]:
        rules = self._sitting.match.rules
        about = rules.summary if rules.title == rules.summary else f"{rules.title}: {rules.summary.lower()}"
        columns = ["Hand", "Dealer", "Trumps", "Tricks", "Honours", *map(self._sides.subject, Side)]
        return [
            Words(f"{about}\n{self._code_line}".strip(), 18, SEPIA, CENTRE, italic=True),
            Cells(columns, _COLUMNS, heading=True, columns=True),
        ]

    def body(self) -> list[Line]:
        return self._lines

    def foot(self) -> list[Row]:
        # The hand in play is never exported, as the file would show everybody's cards.
        if self.app.options.kiosk or not self._finished:
            return super().foot()
        return [
            *super().foot(),
            Button("Export last hand", lambda: self._export(self._finished[-1:], f"hand-{len(self._finished)}")),
            Button("Export match", lambda: self._export(self._finished, "match")),
        ]

    def _rule_sheet(self) -> list[Line]:
        lines: list[Line] = []
        match, sides = self._sitting.match, self._sides
        for number, (hand, result) in enumerate(zip(self._finished, match.sheet, strict=True), 1):
            lines.append(_line(number, hand, result))
            if game := score_game(match.rules, result.after):
                lurch = ", and a lurch" * game.lurched
                words = f"{sides.subject(game.winner)} win the game, {sides.game_value(game)}{lurch}"
                lines.append(Words(words, 19, NAVY, CENTRE, italic=True))
        if rubber := match.rubber:
            words = f"{sides.subject(rubber.winner)} win a rubber of {count(rubber.points, 'point')}"
            lines.append(Words(words, 21, NAVY, CENTRE))
        elif match.in_play:
            cells = [str(len(self._finished) + 1), self._sitting.hand.deal.dealer.label, "", "in play", "", "", ""]
            lines.append(Cells(cells, _COLUMNS, band=True, columns=True))
        return lines + [Cells([""] * len(_COLUMNS), _COLUMNS, columns=True)] * (_LEAST_LINES - len(lines))

    def _export(self, hands: list[SavedHand], what: str) -> None:
        from whist import pbn

        names = [player.name for player in self._sitting.players]
        data = pbn.write([hand.replayed() for hand in hands], names, event=self._sides.title, date=date.today())
        self.app.bureau.export(f"whist-{date.today()}-{what}", data)


def _line(number: int, hand: SavedHand, result: HandResult) -> Cells:
    tricks, honours = ("–".join(map(str, pair)) if any(pair) else "–" for pair in (result.tricks, result.honours))
    cells = [str(number), hand.deal.dealer.label, SIGNS[hand.deal.trump], tricks, honours, *map(str, result.after)]
    return Cells(cells, _COLUMNS, columns=True)
