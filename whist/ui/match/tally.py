"""Between games: each player's tally for the evening, and the offer to change partners."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from whist.engine import Seat, Side
from whist.model.player import Player
from whist.table.narrator import narrator_of
from whist.table.tally import came_from, told_apart
from whist.table.way_on import WayOn
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Cells, Picture, Row, aside
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.theme import INK, SEPIA
from whist.ui.shell.stage import Stage
from whist.ui.table.painter import draw_cameo
from whist.words.names import seat_name
from whist.words.people import TallyWords

_COLUMNS = (2, 1, 1, 1)


class TallyPage(Page):
    """A page with each player's games so far, and the choice of keeping or changing partners."""

    name = "evening"
    width = 840

    def __init__(
        self,
        stage: Stage,
        players: Sequence[Player],
        rows: Sequence[Sequence[object]],
        ways: Sequence[WayOn],
        go_on: Callable[[WayOn], object],
        on_back: Callable[[], object],
    ) -> None:
        super().__init__(stage, TallyWords.HEADING)
        self._players = told_apart(players)
        self._tally = rows
        self._ways = ways
        self._go_on = go_on
        self._on_back = on_back

    def back(self) -> None:
        super().back()
        self._on_back()

    def body(self) -> list[Line]:
        columns = TallyWords.PLAYER, TallyWords.GAMES, TallyWords.WON, TallyWords.POINTS
        lines: list[Line] = [
            Cells([each() for each in columns], _COLUMNS, heading=True),
            *(Cells(list(map(str, line)), _COLUMNS) for line in self._tally),
        ]
        if WayOn.CHANGE_PARTNERS in self._ways:
            lines += [aside(TallyWords.NEXT(), 19), Picture(150, self._draw_next_table)]
        return lines

    def foot(self) -> list[Row]:
        return [*(Button(way.label, partial(self._go_on, way)) for way in self._ways), *super().foot()]

    def _draw_next_table(self, canvas: Canvas, box: FRect) -> None:
        now_at = came_from(self._players)
        step = box.width / 4.6
        canvas.text(TallyWords.AGAINST(), around((box.centerx, box.top + 50), step * 0.7, 30), 19, SEPIA, italic=True)
        seats = [seat for side in Side for seat in Seat if seat.side is side]
        for place, seat in zip((-1.8, -0.8, 0.8, 1.8), seats, strict=True):
            x = box.centerx + place * step
            draw_cameo(canvas, self._players, now_at[seat], around((x, box.top + 50), 76, 95))
            canvas.text(
                narrator_of(self._players).name(now_at[seat]), around((x, box.top + 113), step - 6, 24), 17, INK
            )
            canvas.text(
                TallyWords.SITS(seat=seat_name(seat)), around((x, box.top + 136), step, 22), 15, SEPIA, italic=True
            )
