"""The director of a round table."""

from whist.games import events
from whist.table.events import Happening
from whist.ui.round_table.acts import RoundActs
from whist.ui.round_table.picture import RoundPicture
from whist.ui.shell.audio import Audio
from whist.ui.table.act_queue import ActQueue


class RoundDirector(ActQueue):
    """A queue of animations, which shows the events of a game for two to seven on a `RoundPicture`."""

    def __init__(self, table: RoundPicture, audio: Audio) -> None:
        super().__init__(table, audio)
        self.acts = RoundActs(table, audio)

    def pick_up(self) -> None:
        """Queue the end of a deal, which has no event of its own."""
        self._queue(self.acts.pick_up())

    def perform(self, event: Happening) -> None:
        match event:
            case events.DealerCut() | events.ChooserCut():
                self._queue(self.acts.cut(event))
            case events.HandDealt():
                self._queue(self.acts.deal(event))
            case events.TrumpsSet():
                self._queue(self.acts.set_trumps(event))
            case events.Moved():
                self._queue(self.acts.move(event))
            case events.TrickTaken(trick):
                self._queue(self.acts.gather(trick))
            case events.CardsDrawn():
                self._queue(self.acts.draw(event))
            case events.HandEnded():
                self._queue(self.acts.score(event))
            case events.MatchEnded():
                self._queue(self.acts.end_match(event))
