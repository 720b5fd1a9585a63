"""The events of German, knock-out and nomination whist. Everybody may hear all of them: none holds a hidden card."""

from dataclasses import dataclass

from whist.engine import Card, Suit
from whist.games.cut import PackCut
from whist.games.moves import Move
from whist.games.public_hand import ScoreLine, TableTrick


@dataclass(frozen=True)
class DealerCut:
    """The players have cut for the first deal."""

    cut: PackCut


@dataclass(frozen=True)
class HandDealt:
    """A new hand has been dealt, with so many cards to each seat."""

    dealer: int
    sizes: tuple[int, ...]


@dataclass(frozen=True)
class ChooserCut:
    """Those who tied for the most tricks have cut for the right to name trumps."""

    cut: PackCut


@dataclass(frozen=True)
class TrumpsSet:
    """Trumps are known from the deal: by a turned `card`, or by rotation. Naming them is a `Moved`."""

    trump: Suit | None
    card: Card | None


@dataclass(frozen=True)
class Moved:
    """A seat has played a card, bid, knocked or named trumps."""

    seat: int
    move: Move


@dataclass(frozen=True)
class TrickTaken:
    """A trick is complete."""

    trick: TableTrick
    counts: bool


@dataclass(frozen=True)
class CardsDrawn:
    """The trick's winner has taken the face-up card, and the other a card unseen. `turned` now lies face up."""

    winner: int
    taken: Card
    turned: Card | None


@dataclass(frozen=True)
class HandEnded:
    """The last trick has been played, and the hand scored."""

    line: ScoreLine


@dataclass(frozen=True)
class MatchEnded:
    """The match is over. Several winners share it."""

    winners: tuple[int, ...]


VariantEvent = DealerCut | HandDealt | ChooserCut | TrumpsSet | Moved | TrickTaken | CardsDrawn | HandEnded | MatchEnded
