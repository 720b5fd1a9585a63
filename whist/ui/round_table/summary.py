"""The page that follows each hand at a round table."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from whist.features.talk.round_talk import RoundRemark
from whist.games.public_hand import ScoreLine
from whist.table.game_narrator import fate
from whist.ui.input.intents import Do, Intent
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Picture, Row, aside
from whist.ui.menu.speech import SpeechRow
from whist.ui.paint.canvas import LEFT, Canvas, around
from whist.ui.paint.theme import GOLD, INK, NAVY, PARCHMENT, SEPIA
from whist.ui.people.faces import draw_member
from whist.ui.round_table.painter import draw_round_table
from whist.ui.round_table.picture import RoundPicture
from whist.ui.shell.scene import Report
from whist.ui.shell.stage import Stage
from whist.ui.table.scenes.hand_summary import is_still_tapping
from whist.words.games.narration import InGame, OnRoundTable
from whist.words.speech import headed

_NAME_WIDTH = 290


class RoundSummary(Page):
    """A page of what each player took and scored in the hand, the leader first, and what the characters say of it."""

    name = "hand-summary"
    width = 840

    def __init__(
        self,
        stage: Stage,
        table: RoundPicture,
        talk: Sequence[RoundRemark],
        next_steps: Callable[[], list[Button]],
        pause: Report,
        scores: Report,
    ) -> None:
        super().__init__(stage, self._headline)
        self._table = table
        self._line: ScoreLine = table.sight.sheet[-1]
        self._talk = talk
        self._next_steps = next_steps
        self._pause = pause
        self._scores = scores
        self._opened = stage.tick

    def body(self) -> list[Line]:
        line = self._line
        headings = [label for label, _ in self._cells(0)]
        lines: list[Line] = [Picture(28, partial(self._draw_cells, headings, 16, SEPIA), said="")]
        seats = [seat for seat, size in enumerate(line.sizes) if size]
        order = line.score if self._table.sight.rules.has_points else line.tricks
        for seat in sorted(seats, key=lambda seat: -order[seat]):
            said = f"{self._table.name(seat)}: {headed(*zip(*self._cells(seat), strict=True))}"
            lines.append(Picture(48 if len(seats) > 4 else 64, partial(self._draw_player, seat), said=said))
        if line.dogs:
            lines.append(aside(InGame.DOGS_RULE(), 19))
        for remark in self._talk:
            lines.append(
                SpeechRow(self._table.players[remark.seat], remark.say(), self._table.moods.get(remark.seat, ""))
            )
        return lines

    def foot(self) -> list[Row]:
        return list(self._next_steps())

    def back(self) -> None:
        self._pause()

    def handle(self, intent: Intent) -> None:
        if intent.do is Do.SAY_SCORE:
            self.stage.speech.say(self._table.narrator.the_score(self._table.sight))
        elif intent.do is Do.SCORES:
            self._scores()
        elif not (
            intent.do is Do.CONFIRM and (intent.hasty or is_still_tapping(intent, self.stage.tick - self._opened))
        ):
            super().handle(intent)

    def draw(self, canvas: Canvas) -> None:
        draw_round_table(canvas, self._table)
        super().draw(canvas)

    def _headline(self) -> str:
        narrator, winners = self._table.narrator, self._table.sight.winners
        return narrator.victory(winners) if winners else narrator.outcome(self._line)

    def _cells(self, seat: int) -> list[tuple[str, str]]:
        """Each column's heading, and that seat's figure in it."""
        line = self._line
        cells = [(OnRoundTable.TRICKS(), str(line.tricks[seat]))]
        if line.bids:
            cells.insert(0, (OnRoundTable.BID(), str(line.bids[seat])))
        if self._table.sight.rules.has_points:
            points = f"+{line.points[seat]}" if line.points[seat] else "–"
            return [*cells, (OnRoundTable.POINTS(), points), (OnRoundTable.SCORE(), str(line.score[seat]))]
        return [*cells, ("", fate(line, seat))]

    def _draw_player(self, seat: int, canvas: Canvas, box: FRect) -> None:
        table = self._table
        is_cheered = seat in table.cheered
        canvas.plate(box, PARCHMENT, GOLD if is_cheered else "", radius=10, line=2)
        face = around((box.left + 36, box.centery), 0.8 * (box.height - 4), box.height - 4)
        draw_member(canvas, table.company, seat, face, table.moods.get(seat, ""))
        canvas.text(table.name(seat), FRect(box.left + 72, box.top, _NAME_WIDTH - 72, box.height), 20, INK, LEFT)
        self._draw_cells([figure for _, figure in self._cells(seat)], 24, NAVY if is_cheered else INK, canvas, box)

    def _draw_cells(self, cells: Sequence[str], size: float, colour: str, canvas: Canvas, box: FRect) -> None:
        width = (box.width - _NAME_WIDTH) / len(cells)
        for number, cell in enumerate(cells):
            canvas.text(cell, FRect(box.left + _NAME_WIDTH + number * width, box.top, width, box.height), size, colour)
