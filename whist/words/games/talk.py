"""What the characters say between hands, in the games where each plays alone. The lines are in `talk.toml`."""

import tomllib
from enum import StrEnum, auto
from functools import cache
from pathlib import Path

from whist.words.talk import TalkLine

FILE = Path(__file__).with_name("talk.toml")


class RoundTopic(StrEnum):
    """Something to talk about. `features/talk/round_talk.py` says when each is true."""

    MATCH_WON = auto()
    MATCH_LOST = auto()
    KNOCKED_OUT = auto()
    DOGS_LIFE = auto()
    EXACT_BID = auto()
    OVER_BID = auto()
    SHORT_OF_BID = auto()
    MOST_TRICKS = auto()
    OUTPLAYED = auto()  # by the only opponent


@cache
def round_lines() -> tuple[TalkLine, ...]:
    """Every character's lines."""
    characters = tomllib.loads(FILE.read_text(encoding="utf-8"))
    return tuple(
        TalkLine(character, RoundTopic(topic), english)
        for character, topics in characters.items()
        for topic, lines in topics.items()
        for english in lines
    )
