"""The attract loop: the title, a demo hand, the day's best, and round again."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import repeat
from typing import TYPE_CHECKING

from whist.ui.kiosk.demo import Demo
from whist.ui.kiosk.ledger import Ledger
from whist.ui.kiosk.posters import BoardPoster, TitlePoster
from whist.ui.paint.tween import TICKS
from whist.ui.scenes.hand_summary import HandSummary

if TYPE_CHECKING:
    from whist.ui.app import App

FIRST_TITLE, TITLE, SUMMARY, BOARD = 1.5, 12, 9, 10  # seconds


def attract(app: App, ledger: Ledger, *, board_first: bool = False) -> Iterator[None]:
    """Each step is one tick. The first title is brief, so that the cards are soon on the move."""
    title = FIRST_TITLE
    if board_first:
        yield from _show_board(app, ledger)
    while True:
        app.show(TitlePoster(app))
        yield from repeat(None, round(title * TICKS))
        Demo(app).deal()
        while not isinstance(app.scene, HandSummary):
            yield
        yield from repeat(None, SUMMARY * TICKS)
        yield from _show_board(app, ledger)
        title = TITLE


def _show_board(app: App, ledger: Ledger) -> Iterator[None]:
    app.show(BoardPoster(app, ledger))
    yield from repeat(None, BOARD * TICKS)
