"""The rules of a kind of whist in which each plays alone. A new kind is one subclass of `Variant`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, ClassVar

from whist.engine import Card
from whist.games.moves import Move
from whist.games.public_hand import PublicHand, ScoreLine, Sheet
from whist.words.games.for_programs import Misuse


@dataclass(frozen=True)
class Variant(ABC):
    """One kind of whist with its options chosen: how a hand begins, what may be done, and how it scores.

    Its fields are the options, and `choices` lists the values of each, so that a menu, a file or a flag needs no
    knowledge of the game. A value that is not listed raises ValueError.
    """

    name: ClassVar[str]
    choices: ClassVar[dict[str, tuple[Any, ...]]]
    has_points: ClassVar[bool] = True  # whether its score decides the match, and so is worth showing

    players: int

    def __post_init__(self) -> None:
        for option in fields(self):
            value = getattr(self, option.name)
            choices = self.choices[option.name]
            if value not in choices or isinstance(value, bool) != isinstance(choices[0], bool):
                listed = ", ".join(map(str, choices))
                raise ValueError(Misuse.OPTION.format(game=self.name, option=option.name, listed=listed, value=value))
            object.__setattr__(self, option.name, choices[choices.index(value)])  # such as the enum for its text

    @abstractmethod
    def sizes(self, sheet: Sheet) -> tuple[int, ...]:
        """The cards that each seat is dealt in the hand that follows `sheet`: none, if it is out."""

    def choosers(self, sheet: Sheet) -> tuple[int, ...]:
        """The seats with a claim to name trumps in that hand. If there are several, they cut for it."""
        return ()

    @abstractmethod
    def opening(self, hand: PublicHand, sheet: Sheet, undealt: Sequence[Card]) -> PublicHand:
        """The hand just dealt, with its trumps and whatever else this game has: bids, dogs or a stock."""

    def legal(self, hand: PublicHand, held: tuple[Card, ...]) -> tuple[Move, ...]:
        """The moves of the seat on turn, which holds those cards."""
        return hand.trick.legal(held)

    @abstractmethod
    def scored(self, hand: PublicHand, sheet: Sheet) -> ScoreLine:
        """The line that a finished hand adds to `sheet`."""

    @abstractmethod
    def winners(self, sheet: Sheet) -> tuple[int, ...]:
        """The seats that have won the match, or none if another hand follows."""


def score_line(hand: PublicHand, sheet: Sheet, points: Sequence[int]) -> ScoreLine:
    """The line for a finished hand in which each seat scored so many points."""
    before = sheet[-1].score if sheet else (0,) * hand.seats
    score = tuple(had + gained for had, gained in zip(before, points, strict=True))
    return ScoreLine(hand.sizes, hand.dealer, hand.trump, hand.won, tuple(points), score, hand.bids)


def seats_with_most(figures: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, figure in enumerate(figures) if figure == max(figures))
