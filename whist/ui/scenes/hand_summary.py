"""What the hand scored, and the game and the rubber if it ended them."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from whist.engine import Event, GameWon, HandResult, HandScored, Honours, RubberWon, Seat, Side
from whist.engine.scoring import BOOK
from whist.ui.input.intents import Do, Intent
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Cells, Picture, Row, Words
from whist.ui.paint.canvas import CENTRE, LEFT, Canvas, around
from whist.ui.paint.lettering import card_sign
from whist.ui.paint.theme import BAIZE, BRASS, INK, IVORY, NAVY, PALE_GOLD, SEPIA
from whist.ui.scenes.pause import Pause
from whist.ui.scenes.score_sheet import ScoreSheet
from whist.ui.table.counters import draw_counters
from whist.ui.table.painter import draw_cameo, draw_table
from whist.ui.words import count

if TYPE_CHECKING:
    from whist.ui.occasions.occasion import Occasion

SETTLING, TAPPING = 50, 36  # ticks: someone still tapping to hurry the last trick has not read this yet
_COLUMNS = (1.1, 1, 1)


class HandSummary(Page):
    name = "hand-summary"
    width = 840

    def __init__(self, occasion: Occasion) -> None:
        super().__init__(occasion.app)
        self.occasion, self._sides = occasion, occasion.sides
        self.lines: list[Line] = []
        self._opened = self.app.tick

    def consume(self, event: Event) -> None:
        sides = self._sides
        match event:
            case HandScored(result):
                taken = "every trick: a slam" if result.slam else count(max(result.odd_tricks), "odd trick")
                self.heading = f"{sides.subject(result.winner)} take {taken}"
                self.lines = [*self._sums(result), Words(sides.honours(result), 18, SEPIA, CENTRE, italic=True)]
            case GameWon(game):
                self.heading = f"{sides.subject(game.winner)} win the game"
                lurch = f" Lurched! {sides.lurch(game)}" * game.lurched
                self._say(f"Game, {sides.game_value(game)}.{lurch}")
            case RubberWon(rubber):
                self.heading = f"{sides.subject(rubber.winner)} win the rubber"
                self._say(f"The rubber is worth {count(rubber.points, 'point')}:\n{self._rubber_sum(rubber.winner)}.")

    def body(self) -> list[Line]:
        return self.lines

    def foot(self) -> list[Row]:
        return list(self.occasion.next_steps())

    def back(self) -> None:
        self.app.open(Pause(self.occasion))

    def handle(self, intent: Intent) -> None:
        tapping = intent.gap < TAPPING and self.app.tick - self._opened < SETTLING
        if intent.do is Do.SCORES:
            self.app.open(ScoreSheet(self.occasion))
        elif not (intent.do is Do.CONFIRM and (intent.hasty or tapping)):
            super().handle(intent)

    def draw(self, canvas: Canvas) -> None:
        draw_table(canvas, self.occasion.table, self._sides)
        super().draw(canvas)

    def _say(self, words: str) -> None:
        self.lines.append(Words(words, 21, NAVY, CENTRE))

    def _sums(self, result: HandResult) -> list[Line]:
        tricks = [f"{BOOK} + {taken - BOOK} = {taken}" if taken > BOOK else str(taken) for taken in result.tricks]
        rows = {"Tricks: book + odd": tricks, "Points for odd tricks": [_points(each) for each in result.odd_tricks]}
        if self.occasion.sitting.match.rules.honours is not Honours.OFF:
            rows["Honours held"] = [self._honours(side) for side in Side]
            rows["Points for honours"] = [_points(each) for each in result.honours]
        return [
            Picture(104, self._draw_sides),
            *(Cells([label, *cells], _COLUMNS) for label, cells in rows.items()),
            Picture(84, partial(self._draw_score, result)),
        ]

    def _honours(self, side: Side) -> str:
        deal = self.occasion.hand.deal
        trumps = sorted(card for card in deal.hands[side] + deal.hands[side + 2] if card.suit == deal.trump)
        return " ".join(card_sign(card) for card in reversed(trumps) if card.rank > 10) or "none"

    def _rubber_sum(self, winner: Side) -> str:
        games = self.occasion.sitting.match.games
        won = " + ".join(str(game.value) for game in games if game.winner is winner)
        lost = "".join(f", less {game.value} for the game lost" for game in games if game.winner is not winner)
        return f"{won} for the games, and 2 for the rubber{lost}"

    def _draw_sides(self, canvas: Canvas, box: FRect) -> None:
        unit = box.width / sum(_COLUMNS)
        for side in Side:
            x = box.left + unit * (_COLUMNS[0] + side + 0.5)
            for seat, offset in ((Seat(side), -30), (Seat(side).partner, 30)):
                draw_cameo(canvas, self.occasion.sitting.players[seat], around((x + offset, box.top + 37), 56, 70))
            canvas.text(self._sides.subject(side), around((x, box.top + 90), unit, 32), 21, INK, italic=True)

    def _draw_score(self, result: HandResult, canvas: Canvas, box: FRect) -> None:
        unit, box = box.width / sum(_COLUMNS), box.inflate(0, -6)
        canvas.enamel(box, BAIZE, BRASS)
        label = FRect(box.left + 16, box.top + 8, unit * _COLUMNS[0] - 24, 36)
        canvas.text("Score", label, 26, PALE_GOLD, LEFT, italic=True)
        canvas.text(f"{self._sides.target} points win the game", label.move(0, 30), 16, IVORY, LEFT)
        for side in Side:
            x = box.left + unit * (_COLUMNS[0] + side + 0.5)
            canvas.text(str(result.after[side]), around((x + 70, box.centery), 76, 70), 48)
            draw_counters(canvas, (x - 34, box.centery), side, result.after[side])


def _points(points: int) -> str:
    return f"+{points}" if points else "–"
