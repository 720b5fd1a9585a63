"""The summary after one of today's deals."""

from collections.abc import Callable, Sequence

from whist.engine import HandResult, Side
from whist.features.daily.day import Day
from whist.features.talk.talk import Said
from whist.model.cast import CHARACTERS
from whist.ui.menu.page import Line
from whist.ui.menu.rows import Button, Cells, aside
from whist.ui.menu.speech import SpeechRow
from whist.ui.shell.scene import Report
from whist.ui.shell.stage import Stage
from whist.ui.table.moods import after_hand
from whist.ui.table.scenes.hand_summary import COLUMNS, HandSummary
from whist.ui.table.table import TablePicture
from whist.words.daily import Daily
from whist.words.season import Story


class DealSummary(HandSummary):
    """A hand's summary that adds the tricks, and the words, of the rival who did best with the same cards."""

    def __init__(
        self,
        stage: Stage,
        table: TablePicture,
        next_steps: Callable[[], list[Button]],
        pause: Report,
        scores: Report,
        *,
        day: Day,
        number: int,
        talk_of: Callable[[str], Sequence[Said]],
    ) -> None:
        """`talk_of` is given a rival's key, and asked once."""
        super().__init__(stage, table, next_steps, pause, scores)
        self._day = day
        self._number = number
        self._talk_of = talk_of
        self._waiting = True  # for the rivals to finish the deal
        self._rivals_talk: Sequence[Said] = ()

    @property
    def animating(self) -> bool:
        return super().animating or (self._waiting and not self._day.is_held_up)

    def update(self) -> None:
        super().update()
        if self._waiting and self._day.is_ranked:
            self._waiting = False
            self._rivals_talk = self._talk_of(self._day.best_rival(self._number))

    @property
    def lines(self) -> list[Line]:
        return super().lines if self._waiting else [*super().lines, *self._best_rival()]

    def body(self) -> list[Line]:
        if not self._waiting:
            return self.lines
        return [*self.lines, aside(Daily.HELD_UP() if self._day.is_held_up else Daily.WORKING())]

    def sums(self, result: HandResult, account: str) -> list[Line]:
        return self.tricks_alone(result)

    def _best_rival(self) -> list[Line]:
        key = self._day.best_rival(self._number)
        rival = CHARACTERS[key]
        hand = self._day.hand(key, self._number)
        moods = dict(after_hand(max(Side, key=lambda side: hand.won[side])))
        return [
            Cells([Story.RIVAL(name=rival.shown_name), *map(str, hand.won)], COLUMNS),
            *(SpeechRow(rival, said.say(), moods[said.seat]) for said in self._rivals_talk),
        ]
