"""The score sheet of a round table."""

from pygame import FRect

from whist.games.public_hand import ScoreLine
from whist.table.game_narrator import fate
from whist.ui.input.intents import Do
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Cells, Picture, aside
from whist.ui.paint.canvas import Canvas, around
from whist.ui.people.faces import draw_member
from whist.ui.round_table.picture import RoundPicture
from whist.ui.shell.stage import Stage
from whist.words.games.narration import OnRoundTable
from whist.words.names import trump_sign
from whist.words.phrase import Wording
from whist.words.table import Sheet

_LEAST_LINES = 7
_MOST_WHOLE_NAMES = 5  # on an upright screen
_SHORT_NAME = 6  # letters


class RoundScoreSheet(Page):
    """A page with a column for each player, and a line for every hand of the match."""

    name = "scores"
    closes_on = Do.SCORES

    def __init__(self, stage: Stage, table: RoundPicture, code_line: Wording) -> None:
        super().__init__(stage, Sheet.HEADING)
        self._table = table
        self._sight = table.sight
        self._code_line = code_line
        self._seats = range(len(table.players))
        self._columns = (0.6, 0.7, *(1 for _ in self._seats))
        self.width = max(760, 280 + 130 * len(self._seats))
        self.first = len(self.body())  # the latest hand is the one of interest

    def head(self) -> list[Line]:
        key = OnRoundTable.SHEET_KEY() if self._sight.public.bids else ""
        remarks = filter(None, (self._table.heading, key, self._code_line()))
        headings = [OnRoundTable.CARDS(), Sheet.TRUMPS(), *map(self._column_name, self._seats)]
        return [
            aside("\n".join(remarks), 17),
            Picture(52, self._draw_faces, said=""),
            Cells(headings, self._columns, heading=True, columns=True),
        ]

    def body(self) -> list[Line]:
        hand = self._sight.public
        lines: list[Line] = [self._written_line(line) for line in self._sight.sheet]
        if hand.turn is not None:
            trumps = trump_sign(self._table.trump) if self._table.trumps_known else ""
            taken = [_tricks(hand.won[seat], hand.bids[seat] if hand.bids else None) for seat in self._seats]
            cells = [each if size else "" for each, size in zip(taken, hand.sizes, strict=True)]
            lines.append(Cells([str(max(hand.sizes)), trumps, *cells], self._columns, band=True, columns=True))
        blank = Cells([""] * len(self._columns), self._columns, columns=True)
        return lines + [blank] * (_LEAST_LINES - len(lines))

    def _column_name(self, seat: int) -> str:
        """Where the columns are narrow, the face above says the rest."""
        name = self._table.name(seat)
        if not self.stage.canvas.upright or len(self._seats) <= _MOST_WHOLE_NAMES or len(name) <= _SHORT_NAME:
            return name
        word = name.split()[0 if self._table.players[seat].name and self._table.players[seat].is_person else -1]
        return word if len(word) <= _SHORT_NAME else f"{word[: _SHORT_NAME - 1]}."

    def _written_line(self, line: ScoreLine) -> Cells:
        cells = [str(max(line.sizes)), trump_sign(line.trump)]
        for seat in self._seats:
            tricks = _tricks(line.tricks[seat], line.bids[seat] if line.bids else None)
            if self._sight.rules.has_points:
                cells.append(f"{tricks}  ·  {line.score[seat]}")
            else:
                cells.append(fate(line, seat) or tricks if line.sizes[seat] else "")
        return Cells(cells, self._columns, columns=True)

    def _draw_faces(self, canvas: Canvas, box: FRect) -> None:
        unit = box.width / sum(self._columns)
        for seat in self._seats:
            x = box.left + unit * (sum(self._columns[: seat + 2]) + 0.5)
            draw_member(canvas, self._table.company, seat, around((x, box.centery), 40, 50))


def _tricks(taken: int, bid: int | None) -> str:
    return str(taken) if bid is None else f"{taken}/{bid}"
