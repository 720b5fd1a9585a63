"""The showing of a costly card's two lines of play, one after the other."""

from collections.abc import Iterator
from typing import NamedTuple

from whist.engine import Hand
from whist.features.coach.mistakes import Mistake

CARD = 36  # ticks between cards
TRICK = 60  # for which a finished trick lies
END = 170  # and the last of a line


class Frame(NamedTuple):
    """The hand as it is shown for some ticks."""

    hand: Hand
    ticks: int
    is_best: bool  # it is of the expert's line


class Playback:
    """A run through the line that was played and then the expert's. `frame` is None once it is over."""

    def __init__(self, mistake: Mistake) -> None:
        self.mistake = mistake
        self._frames = iter([*_frames(mistake, is_best=False), *_frames(mistake, is_best=True)])
        self._ticks = 0.0
        self.frame = next(self._frames, None)

    def update(self, pace: float) -> None:
        self._ticks += pace
        if self.frame and self._ticks >= self.frame.ticks:
            self._ticks = 0
            self.frame = next(self._frames, None)


def _frames(mistake: Mistake, *, is_best: bool) -> Iterator[Frame]:
    """The first trick and the last go card by card, and any between them a trick at a time."""
    line = mistake.best if is_best else mistake.played
    end = len(line.plays)
    for cards in range(mistake.play + 1, end + 1):
        is_between = 4 * (mistake.play // 4 + 1) < cards <= end - 4
        if cards == end:
            ticks = END
        elif cards % 4 == 0 or cards == mistake.play + 1:
            ticks = TRICK
        elif is_between:
            continue
        else:
            ticks = CARD
        yield Frame(Hand.start(line.deal, line.plays[:cards]), ticks, is_best)
