"""The one filter for German, knock-out and nomination whist: what a screen, a page or a voice may see."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

from whist.engine import Card
from whist.games.match import VariantMatch
from whist.games.public_hand import PublicHand, Sheet
from whist.games.variant import Variant
from whist.games.view import GameView


@dataclass(frozen=True)
class GameSight:
    """The table as one watcher sees it: what everybody knows, and the `views` of the seats that are open to them."""

    rules: Variant
    public: PublicHand
    sheet: Sheet
    score: tuple[int, ...]
    winners: tuple[int, ...]
    views: tuple[GameView | None, ...]  # by seat

    @classmethod
    def of(cls, match: VariantMatch, seats: Collection[int]) -> GameSight:
        assert match.public, "no hand has been dealt"
        views = tuple(match.view(seat) if seat in seats else None for seat in range(match.seats))
        return cls(match.rules, match.public, match.sheet, match.score, match.winners, views)

    def held(self, seat: int) -> tuple[Card, ...]:
        """The cards that `seat` holds, or none if they are hidden. `public.held` has their number."""
        view = self.views[seat]
        return view.hand if view else ()
