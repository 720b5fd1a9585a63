"""The score sheet."""

from collections.abc import Callable, Sequence
from functools import partial

from whist.engine import GameWon, HandResult, RubberWon, Side
from whist.engine.scoring import score_game
from whist.engine.seats import Pair
from whist.model.stakes import stakes_in_full
from whist.table.watched import FinishedDeal
from whist.ui.input.intents import Do
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Cells, Row, Words, aside
from whist.ui.paint.canvas import CENTRE
from whist.ui.paint.theme import NAVY
from whist.ui.shell.stage import Stage
from whist.ui.table.table import TablePicture
from whist.words.names import seat_name, trump_sign
from whist.words.phrase import Wording
from whist.words.table import Sheet

Export = Callable[[bool], object]  # whether the whole match is wanted
_COLUMNS = (0.75, 1, 1, 1, 1.1, 1.35, 1.35)
_LEAST_LINES = 7


class ScoreSheet(Page):
    """A page with a line for every hand of the match, its code, and the buttons that export its hands."""

    name = "scores"
    width = 900
    closes_on = Do.SCORES

    def __init__(
        self,
        stage: Stage,
        table: TablePicture,
        deals: Sequence[FinishedDeal],
        code_line: Wording,
        export: Export | None,
    ) -> None:
        """`deals` are those of the finished hands."""
        super().__init__(stage, Sheet.HEADING)
        self._table = table
        self._sight = table.sight
        self._narrator = table.narrator
        self._deals = deals
        self._code_line = code_line
        self._export = export if deals else None
        self.first = len(self.body())  # the latest hand is the one of interest

    def head(self) -> list[Line]:
        columns = [each() for each in (Sheet.HAND, Sheet.DEALER, Sheet.TRUMPS, Sheet.TRICKS, Sheet.HONOURS)]
        return [
            aside(f"{stakes_in_full(self._sight.stakes)}\n{self._code_line()}".strip(), 18),
            Cells([*columns, *map(self._narrator.side, self._table.sides)], _COLUMNS, heading=True, columns=True),
        ]

    def body(self) -> list[Line]:
        lines = self._written_lines(self._deals)
        blank = Cells([""] * len(_COLUMNS), _COLUMNS, columns=True)
        return lines + [blank] * (_LEAST_LINES - len(lines))

    def foot(self) -> list[Row]:
        if not self._export:
            return super().foot()
        exports = {Sheet.EXPORT_HAND: False, Sheet.EXPORT_MATCH: True}
        return [*super().foot(), *(Button(label(), partial(self._export, whole)) for label, whole in exports.items())]

    def _written_lines(self, deals: Sequence[FinishedDeal]) -> list[Line]:
        lines: list[Line] = []
        match = self._sight.match
        entry = partial(self._narrator.entry, rules=match.rules)
        for number, (deal, result) in enumerate(zip(deals, match.sheet, strict=True), 1):
            lines.append(_line(number, deal, result, self._table.sides))
            if game := score_game(match.rules, result.after):
                lines.append(Words(entry(GameWon(game)), 19, NAVY, CENTRE, italic=True))
        if match.rubber:
            lines.append(Words(entry(RubberWon(match.rubber)), 21, NAVY, CENTRE))
        elif not self._sight.over:
            trumps = trump_sign(self._table.trump) if self._table.trumps_known else ""
            cells = [str(len(deals) + 1), seat_name(self._sight.dealer), trumps, Sheet.IN_PLAY(), "", "", ""]
            lines.append(Cells(cells, _COLUMNS, band=True, columns=True))
        return lines


def _line(number: int, deal: FinishedDeal, result: HandResult, sides: Sequence[Side]) -> Cells:
    def figures(pair: Pair) -> list[str]:
        return [str(pair[side]) for side in sides]

    tricks, honours = ("–".join(figures(pair)) if any(pair) else "–" for pair in (result.tricks, result.honours))
    cells = [str(number), seat_name(deal.dealer), trump_sign(deal.trump), tricks, honours, *figures(result.after)]
    return Cells(cells, _COLUMNS, columns=True)
