"""What the characters say between hands. Each has a TOML file in this folder, with some lines under every topic."""

import tomllib
from enum import StrEnum, auto
from functools import cache
from pathlib import Path
from typing import NamedTuple

from whist.words.phrase import language

FOLDER = Path(__file__).parent


class Topic(StrEnum):
    """Something to talk about, from the most worth it to the least. `features/talk/talk.py` says when each is true."""

    GAME_WON = auto()
    GAME_LOST = auto()
    ACE_RUFFED = auto()  # of {suits}
    BIG_WIN = auto()
    BIG_LOSS = auto()
    GOOD_PARTNERS = auto()  # in these four, {count} is of games, and is two or more
    POOR_PARTNERS = auto()
    BEATEN_BY_YOU = auto()
    BEAT_YOU = auto()
    NO_TRUMPS = auto()
    PARTNER_SHONE = auto()
    NO_TRICK = auto()
    RUFFED = auto()
    MANY_TRUMPS = auto()
    FEW_TRUMPS = auto()
    NARROW_WIN = auto()
    NARROW_LOSS = auto()
    WON = auto()
    LOST = auto()


class TalkLine(NamedTuple):
    """One remark of one character. It is kept in English, and translated when it is said."""

    character: str
    topic: StrEnum  # a `Topic`, or in the other games a `RoundTopic`
    english: str

    def say(self, **facts: object) -> str:
        return language().pgettext(f"Talk.{self.character}.{self.topic}", self.english).format(**facts)


@cache
def lines_of(character: str) -> tuple[TalkLine, ...]:
    topics = tomllib.loads((FOLDER / f"{character}.toml").read_text(encoding="utf-8"))
    return tuple(TalkLine(character, Topic(topic), english) for topic, lines in topics.items() for english in lines)
