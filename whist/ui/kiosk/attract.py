"""The attract loop: the title, the house's panels, a demo hand, the day's best, and round again."""

from collections.abc import Iterator
from itertools import cycle, islice, repeat

from whist import clock
from whist.features.kiosk.board import KioskBoard
from whist.features.kiosk.hours import is_open
from whist.features.kiosk.house import House
from whist.games.variant import Variant
from whist.ui.kiosk.demo import DemoTable
from whist.ui.kiosk.house import PanelPoster
from whist.ui.kiosk.posters import BoardPoster, Dark, TitlePoster
from whist.ui.kiosk.round_demo import RoundDemoTable
from whist.ui.options import Options
from whist.ui.paint.tween import TICKS
from whist.ui.shell.scene import Scene
from whist.ui.table.parts import TableParts
from whist.ui.table.scenes.hand_summary import HandSummary

# Seconds on show.
FIRST_TITLE = 1.5
TITLE = 12
SUMMARY = 9
BOARD = 10
PANELS_A_ROUND = 3


class AttractFlow:
    """The flow that runs while nobody is playing."""

    def __init__(self, parts: TableParts, house: House, board: KioskBoard, options: Options) -> None:
        self._parts = parts
        self._stage = parts.stage
        self._house = house
        self._board = board
        self._options = options
        self._panels = cycle(house.panel)

    def run(self, *, board_first: bool = False) -> Iterator[None]:
        """Each step is one tick. Out of hours the screen is dark and silent."""
        while True:
            self._stage.audio.hushed = not self._options.demo_sound
            show = self._rounds(board_first)
            while is_open(self._house.hours, clock.now()):
                yield next(show)
            self._stage.audio.hushed = True
            board_first = False
            self._stage.audio.stop()
            self._parts.stack.show(Dark(self._stage))
            while not is_open(self._house.hours, clock.now()):
                yield

    def _rounds(self, board_first: bool) -> Iterator[None]:
        """The first title is brief, so that the cards are soon on the move."""
        stage = self._stage
        title = TITLE if self._house.name else FIRST_TITLE
        if board_first:
            yield from self._show_board()
        while True:
            yield from self._show(TitlePoster(stage, self._house), title)
            for panel in islice(self._panels, min(PANELS_A_ROUND, len(self._house.panel))):
                yield from self._show(PanelPoster(stage, panel), 7 + 0.3 * len(panel.text().split()))
            self._parts.talk.start_afresh()
            rules = stage.settings.chosen_rules
            if isinstance(rules, Variant):
                RoundDemoTable(self._parts, rules, self._options.seed).start()
            else:
                DemoTable(self._parts, self._options.seed).start()
            while self._parts.stack.top.name != HandSummary.name:
                yield
            yield from repeat(None, SUMMARY * TICKS)
            if not isinstance(rules, Variant):  # the board ranks only classic hands
                yield from self._show_board()
            title = TITLE

    def _show_board(self) -> Iterator[None]:
        return self._show(BoardPoster(self._stage, self._board.best, self._board.hands_today), BOARD)

    def _show(self, scene: Scene, seconds: float) -> Iterator[None]:
        self._parts.stack.show(scene)
        return repeat(None, round(seconds * TICKS))
