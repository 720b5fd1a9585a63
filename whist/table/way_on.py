"""The ways to go on when a hand is over."""

from __future__ import annotations

from enum import StrEnum

from whist.engine import Match
from whist.words.people import TallyWords
from whist.words.table import Replaying, Summary


class WayOn(StrEnum):
    """One way to go on from a summary or a tally."""

    NEXT_HAND = "next_hand"
    NEXT_GAME = "next_game"
    PLAY_AGAIN = "play_again"
    SAME_PARTNERS = "same"
    CHANGE_PARTNERS = "change"
    BACK_TO_MATCH = "to_match"

    @classmethod
    def after(cls, match: Match) -> WayOn:
        """What follows the hand that has just ended in `match`."""
        if match.over:
            return cls.PLAY_AGAIN
        if max(match.score) >= match.rules.target:
            return cls.NEXT_GAME
        return cls.NEXT_HAND

    @property
    def label(self) -> str:
        return _LABELS[self]()


_LABELS = {
    WayOn.NEXT_HAND: Summary.NEXT_HAND,
    WayOn.NEXT_GAME: Summary.NEXT_GAME,
    WayOn.PLAY_AGAIN: Summary.PLAY_AGAIN,
    WayOn.SAME_PARTNERS: TallyWords.SAME,
    WayOn.CHANGE_PARTNERS: TallyWords.CHANGE,
    WayOn.BACK_TO_MATCH: Replaying.TO_MATCH,
}
