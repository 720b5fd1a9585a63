"""A match of German, knock-out or nomination whist as it stands. The code gives its cards, so a hand is its moves."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from whist.games.game import Game
from whist.games.match import VariantMatch
from whist.games.moves import Move
from whist.games.public_hand import ScoreLine, Sheet
from whist.games.variant import Variant
from whist.model.any_save import AnyHand, AnySave
from whist.words.games.names import variant_title


@dataclass(frozen=True)
class SavedMoves(AnyHand):
    """One hand of a game in which each plays alone: its moves with their seats, and its line on the score sheet."""

    seats: int
    moves: tuple[tuple[int, Move], ...] = ()
    line: ScoreLine | None = None

    @property
    def is_finished(self) -> bool:
        return self.line is not None

    @property
    def sides(self) -> range:
        return range(self.seats)

    @property
    def movers(self) -> list[int]:
        return [seat for seat, _ in self.moves]

    def up_to(self, game: Game) -> SavedMoves:
        assert isinstance(game, VariantMatch)
        return replace(self, moves=game.moves, line=game.sheet[-1] if game.turn is None else None)

    def _with_first(self, moves: int) -> SavedMoves:
        return replace(self, moves=self.moves[:moves], line=None)


@dataclass(frozen=True, kw_only=True)
class VariantSave(AnySave):
    """A saved match of German, knock-out or nomination whist."""

    rules: Variant
    hands: tuple[SavedMoves, ...] = ()
    set_deal: VariantMatch | None = None  # a lesson's hand as it was dealt, in place of the code's. It is never stored

    @property
    def title(self) -> str:
        return variant_title(self.rules.name)

    @property
    def sheet(self) -> Sheet:
        return tuple(hand.line for hand in self.hands if hand.line)

    @property
    def is_over(self) -> bool:
        return bool(self.sheet and self.rules.winners(self.sheet))

    @cached_property
    def game(self) -> VariantMatch:
        """The last hand is dealt and played again. Those before it keep their lines."""
        if not self.hands:
            return VariantMatch(self.rules, self.seed)
        game = self.last_deal()
        for _, move in self.hands[-1].moves:
            game, _ = game.apply(move)
        return game

    def last_deal(self) -> VariantMatch:
        """The match as it was when its latest hand had just been dealt."""
        if self.set_deal and len(self.hands) == 1:
            return self.set_deal
        earlier = self.set_deal.sheet if self.set_deal else ()
        game, _ = VariantMatch(self.rules, self.seed, earlier + self.sheet[: len(self.hands) - 1]).deal()
        return game
