"""The attract loop: the title, a demo hand, the day's best, and round again."""

from collections.abc import Iterator
from itertools import repeat

from whist.store.board import Board
from whist.ui.modes.kiosk.demo import DemoMode
from whist.ui.modes.parts import TableParts
from whist.ui.paint.tween import TICKS
from whist.ui.scenes.kiosk.posters import BoardPoster, TitlePoster
from whist.ui.scenes.table.hand_summary import HandSummary

FIRST_TITLE, TITLE, SUMMARY, BOARD = 1.5, 12, 9, 10  # seconds


def attract(parts: TableParts, board: Board, seed: str, *, board_first: bool = False) -> Iterator[None]:
    """Each step is one tick. The first title is brief, so that the cards are soon on the move."""
    title = FIRST_TITLE
    if board_first:
        yield from _show_board(parts, board)
    while True:
        parts.stack.show(TitlePoster(parts.stage))
        yield from repeat(None, round(title * TICKS))
        DemoMode(parts, seed).start()
        while not isinstance(parts.stack.top, HandSummary):
            yield
        yield from repeat(None, SUMMARY * TICKS)
        yield from _show_board(parts, board)
        title = TITLE


def _show_board(parts: TableParts, board: Board) -> Iterator[None]:
    parts.stack.show(BoardPoster(parts.stage, board.best, board.hands_today))
    yield from repeat(None, BOARD * TICKS)
