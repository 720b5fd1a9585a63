"""The list of finished hands, a page at a time, and the page of one of them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from whist.features.coach.history import History
from whist.features.coach.past import DateSpan, Listed, Listing, PastHand, SortOrder
from whist.model.hand_order import hand_order
from whist.model.profile import Profile
from whist.table.narrator import narrator_of
from whist.ui.coach.occasions import where_played
from whist.ui.input.intents import SCROLLS, Intent
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Cells, Picture, Row, Words, aside
from whist.ui.paint.canvas import CENTRE, LEFT, Canvas, Pose, around
from whist.ui.paint.lettering import key
from whist.ui.paint.theme import CRIMSON, GOLD, INK, PARCHMENT, SEPIA
from whist.ui.shell.scene import Report
from whist.ui.shell.stage import Stage
from whist.words.coach.past import Newer, NonePast, Older, Past, PastTab, SkillWords
from whist.words.names import seat_name
from whist.words.narration import trumps_are
from whist.words.phrase import numeral
from whist.words.speech import headed
from whist.words.statistics import Results
from whist.words.text import printable

PAGE = 6  # hands
_HEADINGS = Past.DATE, Past.WHERE, Past.PARTNER, Past.TRICKS, Past.COST
_COLUMNS = (1.4, 2.4, 2.0, 0.8, 1.2, 0.3)


@dataclass(kw_only=True)
class HandRow(Button):
    """A row of the list of past hands. Left and right on it turn the page."""

    line: Listed
    turn: Callable[[int], object]

    def nudge(self, step: int) -> bool:
        self.turn(step)
        return True

    def aloud(self, canvas: Canvas) -> str:
        words = headed((each() for each in _HEADINGS), self._cells())
        return f"{words}, {PastTab.MARKED()}" if self.line.marked else words

    def _cells(self) -> list[str]:
        line = self.line
        hand = self.line.hand
        return [
            _date(line),
            where_played(hand) if hand else "",
            _partner(hand) if hand else Past.NO_CARDS(),
            f"{line.tricks}–{13 - line.tricks}",
            "" if line.cost is None else numeral(line.cost, 1),
        ]

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        line = self.line
        hand = self.line.hand
        canvas.plate(box, GOLD if focused else PARCHMENT, INK if focused else "", radius=8, line=2)
        left = box.left
        colour = INK if hand or focused else SEPIA
        for number, (words, share) in enumerate(zip(self._cells(), _COLUMNS, strict=False)):
            cell = FRect(left, box.top, box.width * share / sum(_COLUMNS), box.height)
            canvas.text(words, cell.inflate(-16, -4), 19, colour, CENTRE if number else LEFT, italic=not hand)
            left = cell.right
        if line.marked:
            canvas.sprite("star", around(((left + box.right) / 2, box.centery), 22, 22), CRIMSON)


class PastHands(Page):
    """The page that lists a profile's finished hands, by date, by cost or as marked."""

    name = "past-hands"
    tabs = tuple(PastTab)
    width = 940
    least_height = 740
    has_notes = True

    def __init__(
        self,
        stage: Stage,
        history: History,
        whose: Profile,
        judged: Callable[[], int],
        choose: Callable[[Listed], object],
    ) -> None:
        """`judged` changes when the expert has been through another hand."""
        super().__init__(stage, lambda: Past.WHOSE(name=whose.name) if whose.name else Past.HEADING())
        self._history = history
        self._whose = whose.who
        self._judged = judged
        self._choose = choose
        self.listing: Listing | None = None
        self._start = 0
        self._asked = self._wanted
        self._load(0)
        self.focus = 2, 0

    @property
    def animating(self) -> bool:
        return super().animating or self.listing is None

    @property
    def _order(self) -> SortOrder:
        return SortOrder[self.tab.name] if self.tab else SortOrder.NEWEST

    @property
    def _wanted(self) -> tuple[SortOrder, int]:
        return self._order, self._judged()

    def update(self) -> None:
        super().update()
        if self._asked != self._wanted:
            self._load(self._start if self._asked[0] is self._order else 0)

    def uncovered(self) -> None:
        self._load(self._start)

    def handle(self, intent: Intent) -> None:
        if intent.do in SCROLLS:
            self._turn(SCROLLS[intent.do])
        else:
            super().handle(intent)

    def body(self) -> list[Line]:
        if not self.listing:
            return [aside(Results.ADDING_UP())]
        total, start, lines, waiting = self.listing
        left_out = SkillWords.WAITING(waiting) if waiting else ""
        if not lines:
            return [aside(left_out or NonePast[self._order.name](), 19)]
        headings = [*(each() for each in _HEADINGS), ""]
        rows: list[Line] = [
            HandRow(str(place), partial(self._open, line), _note(line), line=line, turn=self._turn)
            for place, line in enumerate(lines, start + 1)
        ]
        blanks: list[Line] = [Picture(48, lambda canvas, box: None)] * (PAGE - len(lines))  # so that nothing shifts
        table = [Cells(headings, _COLUMNS, heading=True), *rows]
        if total <= PAGE:
            return [*table, aside(left_out)] if left_out else table
        showing = Past.SHOWING(total, first=numeral(start + 1), last=numeral(start + len(lines)))
        return [*table, *blanks, self._pager(), aside(f"{showing} · {left_out}" if left_out else showing)]

    def _pager(self) -> list[Row]:
        """The buttons that turn the page and, in the list by date, jump by a day or a month."""
        buttons: list[Row] = []
        for labels, way, arrow in (Newer, -1, "left"), (Older, 1, "right"):
            for label in labels:
                text = label(key=key(arrow))
                if label.name == "PAGE":
                    buttons.append(Button(text, partial(self._turn, way), size=18))
                elif self._order is SortOrder.NEWEST:
                    buttons.append(Button(text, partial(self._jump, DateSpan[label.name], way), size=18))
        return buttons

    def _open(self, line: Listed) -> None:
        if line.hand:
            self._choose(line)
        else:
            self.stage.audio.play("refusal")

    def _turn(self, way: int) -> None:
        if self.listing and self._start + way * PAGE < self.listing.total:
            self._load(max(0, self._start + way * PAGE))

    def _jump(self, span: DateSpan, way: int) -> None:
        if self.listing and self.listing.lines:
            self._history.next_place(self._whose, self.listing.lines[0].date, span, way, self._load)

    def _load(self, start: int) -> None:
        def show(listing: Listing) -> None:
            self.listing = listing
            if start == self._start:  # no other page has been asked for meanwhile
                self._start = listing.start

        self._start = start
        self._asked = self._wanted
        self._history.listing(self._whose, self._order, start, PAGE, show)


class PastHandPage(Page):
    """The page of one past hand, with buttons to review, replay, export and mark it."""

    name = "past-hand"
    width = 860

    def __init__(
        self, stage: Stage, line: Listed, hand: PastHand, actions: Mapping[Past, Report], mark: Callable[[bool], object]
    ) -> None:
        super().__init__(stage, lambda: Past.ONE(date=_date(line)))
        self._line = line
        self._hand = hand
        self._actions = actions
        self._mark = mark
        self._marked = line.marked

    def body(self) -> list[Line]:
        line = self._line
        hand = self._hand
        took = Past.TOOK(line.tricks, seat=seat_name(hand.seat), partner=_partner(hand))
        cost = Past.NOT_JUDGED() if line.cost is None else Past.GAVE_AWAY(tricks=numeral(line.cost, 1))
        actions: list[Row] = [Button(label(), action) for label, action in self._actions.items()]
        return [
            Picture(140, self._draw_cards),
            aside(f"{where_played(hand)} · {trumps_are(hand.saved.deal.trump)}", 19),
            Words(f"{took} {cost}", align=CENTRE),
            Picture(2, lambda canvas, box: None),
            [*actions, Button(Past.UNMARK() if self._marked else Past.MARK(), self._toggle)],
        ]

    def _toggle(self) -> None:
        self._marked = not self._marked
        self._mark(self._marked)

    def _draw_cards(self, canvas: Canvas, box: FRect) -> None:
        deal = self._hand.saved.deal
        for place, card in enumerate(hand_order(deal.hands[self._hand.seat], deal.trump, self.stage.settings)):
            canvas.card(card, Pose(box.centerx + (place - 6) * 40, box.centery, 130), large_indices=True)


def _date(line: Listed) -> str:
    return printable(line.date[:10])


def _partner(hand: PastHand) -> str:
    return narrator_of(hand.players).name(hand.seat.partner)


def _note(line: Listed) -> str:
    if not line.hand:
        return Past.WHY_NO_CARDS()
    return Past.HELPED() if line.helped else ""
