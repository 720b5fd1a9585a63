"""The marks that each hand of an evening earns, and the goals that are judged from them."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Any, NamedTuple

from whist.engine.scoring import BOOK
from whist.words.season import Maxim
from whist.words.troubles import Cause


class Marks(NamedTuple):
    """What is noted of one finished hand, from the newcomer's side. What no goal asks about stays at zero."""

    tricks: int
    last_trick: bool = False
    won_match: bool = False
    helped: bool = False  # by a hint or an undo
    par: int = 0  # the tricks taken with the rival in the newcomer's chair
    chances: int = 0  # to keep a maxim
    slips: tuple[tuple[int, str], ...] = ()  # the trick, from 1, and the name of the maxim that was broken
    costly: tuple[int, ...] = ()  # the tricks at which a card lost half a trick or more
    tables: tuple[int, ...] = ()  # of a drive: North-South's tricks at each
    place: int = 0  # in a drive, after this round

    @property
    def won_hand(self) -> bool:
        return self.tricks > BOOK

    @classmethod
    def read(cls, plain: Any) -> Marks:
        """The marks whose fields are in that JSON. Raises ValueError if they are impossible."""
        try:
            marks = cls(**plain)
            slips = tuple((trick, Maxim[name].name) for trick, name in marks.slips)
            marks = marks._replace(slips=slips, costly=tuple(marks.costly), tables=tuple(marks.tables))
        except (TypeError, KeyError) as error:
            raise ValueError(Cause.IMPOSSIBLE()) from error
        numbers = (
            marks.tricks,
            marks.par,
            marks.chances,
            marks.place,
            *marks.costly,
            *marks.tables,
            *(n for n, _ in slips),
        )
        flags = marks.last_trick, marks.won_match, marks.helped
        if not all(type(each) is int and 0 <= each <= 13 for each in numbers) or set(map(type, flags)) != {bool}:
            raise ValueError(Cause.IMPOSSIBLE())
        return marks


class Aim(StrEnum):
    """The kinds of goal."""

    # To go on. These need some luck.
    MATCH = auto()
    HANDS = auto()
    TRICKS = auto()
    LAST_TRICKS = auto()
    PLACE = auto()
    # For mastery. A bad hand serves as well as a good one.
    MAXIMS = auto()
    PAR = auto()
    STEADY = auto()
    CAREFUL = auto()


MASTERY = frozenset({Aim.MAXIMS, Aim.PAR, Aim.STEADY, Aim.CAREFUL})
LEAST_CHANCES = 5  # that the maxims must have had, to count as kept
MOST_SLIPS = 2  # of the evening's maxims, in an attempt that wins any seal for mastery
_AT_MOST = frozenset({Aim.PLACE, Aim.MAXIMS, Aim.STEADY, Aim.CAREFUL})


class Goal(NamedTuple):
    """An aim, with the number that it must reach."""

    aim: Aim
    wanted: int  # what the measure must reach or, where less is better, not pass

    def measure(self, hands: Sequence[Marks]) -> int:
        """The number that is compared with `wanted`."""
        match self.aim:
            case Aim.MATCH:
                return sum(hand.won_match for hand in hands)
            case Aim.HANDS:
                return sum(hand.won_hand for hand in hands)
            case Aim.TRICKS:
                return sum(hand.tricks for hand in hands)
            case Aim.LAST_TRICKS:
                return sum(hand.last_trick for hand in hands)
            case Aim.PLACE:
                return hands[-1].place if hands else 0
            case Aim.MAXIMS:
                return sum(len(hand.slips) for hand in hands)
            case Aim.PAR:
                return sum(hand.tricks - hand.par for hand in hands)
            case Aim.STEADY:
                return sum(hand.tricks < hand.par for hand in hands)
            case Aim.CAREFUL:
                return sum(len(hand.costly) for hand in hands)

    def is_forfeit(self, hands: Sequence[Marks]) -> bool:
        """Whether a hint, an undo or too many slips have put it out of reach. Only goals for mastery can be."""
        slips = sum(len(hand.slips) for hand in hands)
        return self.aim in MASTERY and (slips > MOST_SLIPS or any(hand.helped for hand in hands))

    def is_missed(self, hands: Sequence[Marks]) -> bool:
        """Whether no later hand can meet it."""
        counts_faults = self.aim in _AT_MOST & MASTERY
        return self.is_forfeit(hands) or (counts_faults and self.measure(hands) > self.wanted)

    def is_secured(self, hands: Sequence[Marks]) -> bool:
        """Whether it is met, and no later hand can undo that."""
        return self.aim in (Aim.HANDS, Aim.TRICKS, Aim.LAST_TRICKS) and self.is_met(hands)

    def is_met(self, hands: Sequence[Marks]) -> bool:
        """Whether it would be met if the evening ended with these hands."""
        if self.aim is Aim.MAXIMS and sum(hand.chances for hand in hands) < LEAST_CHANCES:
            return False
        measure = self.measure(hands)
        reached = measure <= self.wanted if self.aim in _AT_MOST else measure >= self.wanted
        return bool(hands) and reached and not self.is_forfeit(hands)
