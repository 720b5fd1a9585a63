"""The ways to go on when a hand is over."""

from __future__ import annotations

from enum import StrEnum

from whist.games.classic import ClassicGame
from whist.games.game import GameState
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
    WATCH = "watch"  # these two are for when every person has been knocked out
    SKIP_TO_END = "skip"
    DEAL_AGAIN = "again"  # from the tally of a game without partners

    @classmethod
    def after(cls, game: GameState) -> WayOn:
        """What follows the hand that has just ended."""
        if game.winners:
            return cls.PLAY_AGAIN
        if isinstance(game, ClassicGame) and max(game.score) >= game.match.rules.target:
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
    WayOn.WATCH: Summary.WATCH,
    WayOn.SKIP_TO_END: Summary.SKIP_TO_END,
    WayOn.DEAL_AGAIN: Summary.PLAY_AGAIN,
}
