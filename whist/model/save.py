"""A match of classic whist as it stands, with every hand so far."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from whist.engine import Card, Deal, Hand, HandResult, Match, Rules, Seat, Side
from whist.engine.seats import Pair
from whist.games.classic import ClassicGame
from whist.model.any_save import AnyHand, AnySave
from whist.model.stakes import ForTricks, Stakes, stakes_title

if TYPE_CHECKING:
    from whist.games.game import Game

DAILY = "daily"  # the occasion of today's deals


@dataclass(frozen=True)
class SavedHand(AnyHand):
    """One hand of classic whist: its deal, the cards played, and its result as it was scored."""

    deal: Deal
    plays: tuple[Card, ...] = ()
    result: HandResult | None = None
    shuffled: bool = False  # by the game, and not brought from a file
    occasion: str = ""  # that of its match

    @property
    def is_finished(self) -> bool:
        return self.result is not None

    @property
    def sides(self) -> tuple[Side, ...]:
        return tuple(Side)

    @property
    def movers(self) -> list[Seat]:
        holders = {card: seat for seat in Seat for card in self.deal.hands[seat]}
        return [holders[card] for card in self.plays]

    def up_to(self, game: Game) -> SavedHand:
        assert isinstance(game, ClassicGame) and game.match.hand
        result = game.match.sheet[-1] if game.match.hand.over else None
        return replace(self, plays=game.match.hand.plays, result=result)

    def replayed(self) -> Hand:
        """The engine's hand, after these plays."""
        return Hand.start(self.deal, self.plays)

    def _with_first(self, moves: int) -> SavedHand:
        return replace(self, plays=self.plays[:moves], result=None)


@dataclass(frozen=True, kw_only=True)
class Save(AnySave):
    """A saved match of classic whist."""

    rules: Rules
    hands: tuple[SavedHand, ...] = ()
    imported: tuple[SavedHand, ...] | None = None  # the deals of a file that are still to come
    replay: str = ""  # an id, if this is a replay of a hand: that is counted, but not saved
    opening_score: Pair = (0, 0)  # of a replay, or of a game that is taken over
    for_tricks: bool = False  # it is one hand in which only tricks count, and `rules` are only for the engine
    occasion: str = ""  # where it is played: DAILY, an evening's key, or nothing for an ordinary game

    @property
    def stakes(self) -> Stakes:
        return ForTricks(self.rules.trumps) if self.for_tricks else self.rules

    @property
    def title(self) -> str:
        return stakes_title(self.stakes)

    @property
    def sheet(self) -> tuple[HandResult, ...]:
        return tuple(hand.result for hand in self.hands if hand.result)

    @cached_property
    def match(self) -> Match:
        """Finished hands keep their stored results; the last one is replayed through the engine."""
        hand = self.hands[-1].replayed() if self.hands else None
        return Match(self.rules, self.seed, self.sheet, hand, self.opening_score)

    @property
    def game(self) -> ClassicGame:
        return ClassicGame(self.match)

    @property
    def is_over(self) -> bool:
        return self.match.over
