"""Ignoring a Confirm that was meant to hurry the table, and would otherwise play a card or lift a curtain."""

from typing import NamedTuple


class Caution(NamedTuple):
    """A press is ignored if it comes within `gap` ticks of the one before, for the first `lasts` ticks."""

    gap: int
    lasts: int


TURN = Caution(30, 12)  # a person's turn has come
CURTAIN = Caution(42, 120)  # a curtain has come down
UNVEILED = Caution(30, 30)  # it has been lifted


class PressGuard:
    """A filter for the presses of somebody who was tapping to hurry the table, and takes a while to stop."""

    def __init__(self) -> None:
        self.since = 0  # the tick at which it last began
        self._caution = TURN
        self._card_played_itself = -CURTAIN.gap  # a tick

    def begin(self, caution: Caution, tick: int) -> None:
        self._caution = caution
        self.since = tick

    def note_automatic_card(self, tick: int) -> None:
        """An only card has played itself. A press that was too late for it must not lift the next curtain."""
        self._card_played_itself = tick

    def ignores(self, gap: int, tick: int) -> bool:
        """Whether to ignore a press at `tick`, which came `gap` ticks after the one before."""
        gap = min(gap, tick - self._card_played_itself)
        return gap < self._caution.gap and tick - self.since < self._caution.lasts
