"""The comparison of one of today's deals, card by card."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from whist.engine import Hand
from whist.features.daily.day import SEAT, YOU, Day
from whist.model.cast import CHARACTERS
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Picture, Row, Words, aside
from whist.ui.paint.canvas import Canvas, Pose, around
from whist.ui.paint.theme import BAIZE, BRASS, GOLD, NAVY
from whist.ui.shell.stage import Stage
from whist.words.daily import Daily
from whist.words.names import card_name
from whist.words.narration import trumps_are
from whist.words.speech import Aloud


class Compared(Page):
    """The page that sets the person's cards in one deal above those of the rival who did best with them."""

    name = "daily-deal"
    width = 1100

    def __init__(self, stage: Stage, day: Day, number: int, review: Callable[[str], object]) -> None:
        """`review` is given the key of whose hand to open."""
        super().__init__(stage, lambda: Daily.COMPARED(number=number + 1))
        self._review = review
        self._rival = day.best_rival(number)
        self._mine = day.hand(YOU, number)
        self._theirs = day.hand(self._rival, number)

    def body(self) -> list[Line]:
        name = CHARACTERS[self._rival].shown_name
        return [
            aside(trumps_are(self._mine.deal.trump), 19),
            Words(Daily.YOU_TOOK(self._mine.won[SEAT.side]), 21, NAVY),
            Picture(160, partial(_draw_cards, self._mine), _aloud(self._mine)),
            Words(Daily.RIVAL_TOOK(self._theirs.won[SEAT.side], name=name), 21, NAVY),
            Picture(160, partial(_draw_cards, self._theirs), _aloud(self._theirs)),
            aside(Daily.WON_KEY()),
        ]

    def foot(self) -> list[Row]:
        whose = {Daily.REVIEW_MINE: YOU, Daily.REVIEW_THEIRS: self._rival}
        return [*super().foot(), *(Button(label(), partial(self._review, key)) for label, key in whose.items())]


def _aloud(hand: Hand) -> str:
    cards = ((card_name(dict(trick.plays)[SEAT]), trick.winner.side is SEAT.side) for trick in hand.tricks)
    return "\n".join(Aloud.SEAL_WON(goal=card) if won else card for card, won in cards)


def _draw_cards(hand: Hand, canvas: Canvas, box: FRect) -> None:
    canvas.plate(box, BAIZE, BRASS)
    step = (box.width - 110) / 12
    for number, trick in enumerate(hand.tricks):
        x = box.left + 55 + step * number
        canvas.card(dict(trick.plays)[SEAT], Pose(x, box.top + 68, 116))
        if trick.winner.side is SEAT.side:
            canvas.sprite("star", around((x - 16, box.bottom - 17), 20, 20), GOLD)
