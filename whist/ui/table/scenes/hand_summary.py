"""The page that follows each hand."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from whist.engine import Event, HandResult, HandScored, Seat, Side
from whist.engine.cards import KNAVE
from whist.features.coach.analysis import Analysis
from whist.features.talk.talk import Said
from whist.ui.input.intents import Do, Intent
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Cells, Picture, Row, Words, aside
from whist.ui.menu.speech import SpeechRow
from whist.ui.paint.canvas import CENTRE, LEFT, Canvas, around
from whist.ui.paint.counters import draw_counters
from whist.ui.paint.theme import BAIZE, BRASS, INK, IVORY, NAVY, PALE_GOLD
from whist.ui.shell.scene import Report
from whist.ui.shell.speech import Reading
from whist.ui.shell.stage import Stage
from whist.ui.table.aloud import asked_of, score_of
from whist.ui.table.moods import after_hand
from whist.ui.table.painter import draw_cameo, draw_table
from whist.ui.table.table import TablePicture
from whist.words.coach.review import Reviewing
from whist.words.names import card_sign
from whist.words.narration import had_honours
from whist.words.season import Story
from whist.words.table import Summary

# Somebody who is still tapping to hurry the last trick has not read the page yet, so their Confirm is ignored.
SETTLING = 50  # ticks since the page opened
TAPPING = 36  # ticks since their last press
COLUMNS = (1.1, 1, 1)


def is_still_tapping(intent: Intent, ticks_open: int) -> bool:
    return intent.gap < TAPPING and ticks_open < SETTLING


class HandSummary(Page):
    """A page of what the hand scored, any game or rubber that it ended, and what the characters say of it."""

    name = "hand-summary"
    width = 840
    follows_play = True  # and not a return to a hand that was over, when nobody is hurrying a trick

    def __init__(
        self, stage: Stage, table: TablePicture, next_steps: Callable[[], list[Button]], pause: Report, scores: Report
    ) -> None:
        super().__init__(stage, self._headline)
        self._table = table
        self._narrator = table.narrator
        self._match = table.sight.match
        self._next_steps = next_steps
        self._pause = pause
        self._scores = scores
        self._events: Sequence[Event] = ()
        self._talk: Sequence[Said] = ()
        self._opened = stage.tick
        self.analysis: Analysis | None = None  # of the player's cards, where a review is offered

    @property
    def animating(self) -> bool:
        analysis = self.analysis
        return super().animating or bool(analysis and not analysis.done and not analysis.is_held_up)

    def consume(self, events: Sequence[Event]) -> None:
        self._events = events

    def hear(self, talk: Sequence[Said]) -> None:
        self._talk = talk

    @property
    def lines(self) -> list[Line]:
        """The sums, what they won, and then the talk."""
        lines: list[Line] = []
        for event in self._events:
            account = self._narrator.account(event, self._match)
            if isinstance(event, HandScored):
                lines = self.sums(event.result, account)
            elif account:
                lines.append(Words(account, 21, NAVY, CENTRE))
        if self.analysis:
            lines.append(Words(_worst_card(self.analysis), 17, NAVY, CENTRE, italic=True))
        for said in self._talk:
            moods = dict(after_hand(self._match.sheet[-1].winner))
            lines.append(SpeechRow(self._table.players[said.seat], said.say(), moods[said.seat]))
        return lines

    def body(self) -> list[Line]:
        return self.lines

    def reading(self) -> Reading:
        """In sentences, as the sums are laid out for the eye."""
        said = [row.aloud(self.stage.canvas) for row in self.lines if isinstance(row, Words | SpeechRow)]
        score = score_of(self._table)[1:]
        headlines = [self._narrator.tell(event).headline for event in self._match.outcome]
        return Reading([*headlines, *score, *said], self.focus_aloud())

    def foot(self) -> list[Row]:
        return list(self._next_steps())

    def back(self) -> None:
        self._pause()

    def handle(self, intent: Intent) -> None:
        tapping = self.follows_play and is_still_tapping(intent, self.stage.tick - self._opened)
        self.stage.speech.say(asked_of(self._table, intent.do))
        if intent.do is Do.SCORES:
            self._scores()
        elif not (intent.do is Do.CONFIRM and (intent.hasty or tapping)):
            super().handle(intent)

    def draw(self, canvas: Canvas) -> None:
        draw_table(canvas, self._table)
        super().draw(canvas)

    def sums(self, result: HandResult, account: str) -> list[Line]:
        """The rows that show how the points were made."""
        sides = self._table.sides
        tricks = [str(result.tricks[side]) for side in sides]
        rows = {Summary.TRICKS: tricks, Summary.TRICK_POINTS: [_points(result.odd_tricks[side]) for side in sides]}
        if had_honours(result):
            rows[Summary.HONOURS] = [self._honours(side) for side in sides]
            rows[Summary.HONOUR_POINTS] = [_points(result.honours[side]) for side in sides]
        return [
            Picture(104, self._draw_sides),
            *(Cells([label(), *cells], COLUMNS) for label, cells in rows.items()),
            Picture(84, partial(self._draw_score, result)),
            *([aside(account, 18)] if account else []),
        ]

    def tricks_alone(self, result: HandResult) -> list[Line]:
        """The sums, where no points are scored."""
        tricks = [str(result.tricks[side]) for side in self._table.sides]
        return [Picture(104, self._draw_sides), Cells([Story.TRICKS(), *tricks], COLUMNS)]

    def _headline(self) -> str:
        return self._narrator.tell(self._events[-1]).headline if self._events else ""

    def _honours(self, side: Side) -> str:
        sight = self._table.sight
        cards = sorted(card for trick in sight.tricks for seat, card in trick.plays if seat.side is side)
        held = [card_sign(card) for card in reversed(cards) if card.suit == sight.trump and card.rank >= KNAVE]
        return " ".join(held) or Summary.NO_HONOURS()

    def _draw_sides(self, canvas: Canvas, box: FRect) -> None:
        unit = box.width / sum(COLUMNS)
        for column, side in enumerate(self._table.sides):
            x = box.left + unit * (COLUMNS[0] + column + 0.5)
            for seat, offset in ((Seat(side), -30), (Seat(side).partner, 30)):
                draw_cameo(canvas, self._table.players, seat, around((x + offset, box.top + 37), 56, 70))
            canvas.text(self._narrator.side(side), around((x, box.top + 90), unit, 32), 21, INK, italic=True)

    def _draw_score(self, result: HandResult, canvas: Canvas, box: FRect) -> None:
        unit = box.width / sum(COLUMNS)
        box = box.inflate(0, -6)
        canvas.enamel(box, BAIZE, BRASS)
        label = FRect(box.left + 16, box.top + 8, unit * COLUMNS[0] - 24, 36)
        canvas.text(Summary.SCORE(), label, 26, PALE_GOLD, LEFT, italic=True)
        canvas.text(Summary.TARGET(self._match.rules.target), label.move(0, 30), 16, IVORY, LEFT)
        for column, side in enumerate(self._table.sides):
            x = box.left + unit * (COLUMNS[0] + column + 0.5)
            canvas.text(str(result.after[side]), around((x + 70, box.centery), 76, 70), 48)
            draw_counters(canvas, (x - 34, box.centery), side, result.after[side])


def _points(points: int) -> str:
    return f"+{points}" if points else "–"


def _worst_card(analysis: Analysis) -> str:
    """Until every card is judged it is blank, but keeps its room, so that the buttons do not move."""
    if not analysis.all_judged:
        return " "
    if not analysis.worst_first:
        return Reviewing.NONE_COSTLY()
    play = analysis.worst_first[0]
    return Reviewing.WORST(card=card_sign(analysis.worths[play].card), number=play // 4 + 1)
