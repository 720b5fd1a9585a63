"""The director of classic whist."""

from whist.engine import (
    CardPlayed,
    CutForDeal,
    Dealt,
    GameWon,
    HandScored,
    RubberWon,
    TrickWon,
    TrumpTurned,
    TurnUpTaken,
)
from whist.table.events import Happening
from whist.ui.shell.audio import Audio
from whist.ui.table.act_queue import ActQueue
from whist.ui.table.acts import Acts
from whist.ui.table.table import TablePicture


class Director(ActQueue):
    """A queue of animations, which shows the engine's events on a `TablePicture`."""

    def __init__(self, table: TablePicture, audio: Audio) -> None:
        super().__init__(table, audio)
        self.acts = Acts(table, audio)

    def take_back(self) -> None:
        self.acts.table.moods = ()
        super().take_back()

    def perform(self, event: Happening) -> None:
        match event:
            case CutForDeal():
                self._queue(self.acts.cut_for_deal(event))
            case Dealt():
                self._queue(self.acts.shuffle(), self.acts.deal())
            case TrumpTurned():
                self._queue(self.acts.turn_up(event), self.acts.pick_up())
            case CardPlayed():
                self._queue(self.acts.play(event))
            case TurnUpTaken():
                self._queue(self.acts.take_up(event))
            case TrickWon():
                self._queue(self.acts.gather(event.trick))
            case HandScored():
                self._queue(self.acts.score(event))
            case GameWon():
                self._queue(self.acts.game(event))
            case RubberWon():
                self._queue(self.acts.rubber(event))
