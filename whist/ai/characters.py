"""How each character plays, as data: a skill, and the habits that overrule it. See docs/players.md.

A new habit is a member of `Habit`, a function of that name in `habits/`, and an entry in `BREAKS` for any convention
that it breaks. It draws on no chance, and its card counts only if the manners allow it.
"""

from enum import StrEnum, auto
from typing import NamedTuple

from whist.ai.advice import Skill


class Convention(StrEnum):
    """A convention that a partner may count on. A character plays most of these, and understands the last three."""

    LONG_SUIT_LEAD = auto()  # the opening lead is from the longest plain suit, with the book's card
    TRUMPS_FROM_FIVE = auto()
    SECOND_HAND_LOW = auto()
    THIRD_HAND_HIGH = auto()
    CALL_FOR_TRUMPS = auto()
    HOLD_UP = auto()  # without trumps
    UNBLOCK = auto()  # without trumps
    RETURNS_SUIT = auto()  # that of partner's opening lead
    ANSWERS_CALL = auto()
    COUNTS_CARDS = auto()  # makes use of a card that has become the best of its suit


UNDERSTOOD = frozenset({Convention.RETURNS_SUIT, Convention.ANSWERS_CALL, Convention.COUNTS_CARDS})


class Habit(StrEnum):
    """A departure from a character's skill. Each is the function of the same name in `habits/`."""

    LEADS_PARTNERS_SUIT = auto()
    LEADS_LOW = auto()
    LEADS_HIGH_CARDS = auto()
    LEADS_LONGEST_SUIT = auto()
    LEADS_SHORT_SUITS = auto()
    LEADS_TRUMPS_EARLY = auto()
    STORMS_LONG_SUIT = auto()
    KEEPS_THE_LEAD = auto()
    HOARDS_TRUMPS = auto()
    IGNORES_CALLS = auto()
    FORGETS = auto()
    HOARDS_ACES = auto()
    NEVER_CALLS = auto()
    DISCARDS_FROM_LENGTH = auto()
    RUFFS_ONLY_LAST = auto()
    TRUSTS_PARTNER = auto()
    ALWAYS_SECOND_LOW = auto()
    ALWAYS_THIRD_HIGH = auto()
    SNATCHES = auto()
    ALWAYS_FINESSES = auto()
    NEVER_FINESSES = auto()
    ALWAYS_RUFFS = auto()
    TAKES_COMMAND = auto()
    NEVER_HOLDS_UP = auto()


# The conventions that a partner cannot count on from a character with the habit.
BREAKS = {
    Habit.LEADS_PARTNERS_SUIT: {Convention.ANSWERS_CALL},
    Habit.LEADS_LOW: {Convention.LONG_SUIT_LEAD, Convention.COUNTS_CARDS},
    Habit.LEADS_HIGH_CARDS: {Convention.LONG_SUIT_LEAD, Convention.TRUMPS_FROM_FIVE, Convention.ANSWERS_CALL},
    Habit.LEADS_SHORT_SUITS: {Convention.LONG_SUIT_LEAD},
    Habit.LEADS_TRUMPS_EARLY: {Convention.LONG_SUIT_LEAD},
    Habit.STORMS_LONG_SUIT: {Convention.LONG_SUIT_LEAD},
    Habit.KEEPS_THE_LEAD: {Convention.LONG_SUIT_LEAD, Convention.TRUMPS_FROM_FIVE, Convention.ANSWERS_CALL},
    Habit.HOARDS_TRUMPS: {Convention.TRUMPS_FROM_FIVE},
    Habit.IGNORES_CALLS: {Convention.ANSWERS_CALL},
    Habit.FORGETS: {Convention.COUNTS_CARDS},
    Habit.NEVER_CALLS: {Convention.CALL_FOR_TRUMPS},
    Habit.TRUSTS_PARTNER: {Convention.THIRD_HAND_HIGH, Convention.UNBLOCK},
    Habit.ALWAYS_SECOND_LOW: {Convention.CALL_FOR_TRUMPS},
    Habit.SNATCHES: {Convention.SECOND_HAND_LOW, Convention.CALL_FOR_TRUMPS, Convention.HOLD_UP},
    Habit.ALWAYS_FINESSES: {Convention.THIRD_HAND_HIGH},
    Habit.TAKES_COMMAND: {Convention.SECOND_HAND_LOW, Convention.CALL_FOR_TRUMPS, Convention.HOLD_UP},
    Habit.NEVER_HOLDS_UP: {Convention.HOLD_UP},
}


class Character(NamedTuple):
    """A character's way of playing: a skill, and habits that overrule it."""

    skill: Skill
    habits: tuple[Habit, ...] = ()  # the first that has a card to play decides

    @property
    def is_exact(self) -> bool:
        """Whether its choices are free of floating-point rounding, and so the same on every machine."""
        return not self.skill.uses_networks

    @property
    def conventions(self) -> tuple[Convention, ...]:
        """The conventions that none of its habits breaks."""
        broken = {convention for habit in self.habits for convention in BREAKS.get(habit, ())}
        return tuple(convention for convention in Convention if convention not in broken)


_UNTAUGHT = Habit.IGNORES_CALLS, Habit.NEVER_CALLS, Habit.NEVER_HOLDS_UP, Habit.FORGETS, Habit.DISCARDS_FROM_LENGTH

# From the weakest to the strongest. Names and levels are in `model/player.py`, under the same keys.
CAST = {
    "harriet": Character(
        Skill.BOOK,
        (
            Habit.TRUSTS_PARTNER,
            Habit.ALWAYS_FINESSES,
            Habit.ALWAYS_SECOND_LOW,
            Habit.RUFFS_ONLY_LAST,
            Habit.LEADS_PARTNERS_SUIT,
            Habit.LEADS_LOW,
            *_UNTAUGHT,
        ),
    ),
    "collins": Character(
        Skill.BOOK,
        (
            Habit.ALWAYS_SECOND_LOW,
            Habit.ALWAYS_THIRD_HIGH,
            Habit.RUFFS_ONLY_LAST,
            Habit.LEADS_TRUMPS_EARLY,
            Habit.LEADS_LONGEST_SUIT,
            Habit.NEVER_HOLDS_UP,
            Habit.FORGETS,
            Habit.DISCARDS_FROM_LENGTH,
        ),
    ),
    "mrs-bennet": Character(Skill.BOOK, (Habit.LEADS_HIGH_CARDS, Habit.SNATCHES, *_UNTAUGHT)),
    "emma": Character(
        Skill.BOOK,
        (Habit.LEADS_SHORT_SUITS, Habit.ALWAYS_FINESSES, Habit.LEADS_LOW, Habit.FORGETS, Habit.DISCARDS_FROM_LENGTH),
    ),
    "wentworth": Character(
        Skill.BOOK,
        (
            Habit.LEADS_TRUMPS_EARLY,
            Habit.STORMS_LONG_SUIT,
            Habit.ALWAYS_RUFFS,
            Habit.NEVER_HOLDS_UP,
            Habit.DISCARDS_FROM_LENGTH,
        ),
    ),
    "anne": Character(Skill.BOOK, (Habit.NEVER_FINESSES,)),
    "lady-catherine": Character(
        Skill.INSTINCT, (Habit.TAKES_COMMAND, Habit.KEEPS_THE_LEAD, Habit.IGNORES_CALLS, Habit.NEVER_CALLS)
    ),
    "darcy": Character(Skill.INSTINCT, (Habit.HOARDS_TRUMPS, Habit.HOARDS_ACES, Habit.NEVER_CALLS)),
    "elizabeth": Character(Skill.EXPERT),
}
# They make up the twelve of a drive, and have no place on the ladder.
GUESTS = {
    "miss-bates": Character(Skill.BOOK, (Habit.LEADS_PARTNERS_SUIT, Habit.ALWAYS_THIRD_HIGH, *_UNTAUGHT)),
    "tilney": Character(Skill.BOOK, (Habit.LEADS_SHORT_SUITS,)),
}
CAST_AND_GUESTS = CAST | GUESTS
