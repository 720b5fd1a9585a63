"""The letters in the corners of the courts, which differ from one country's packs to another's."""

import json
from functools import cache
from pathlib import Path

from whist.words.names import RankLetter


@cache
def outlines(sprites: Path) -> dict[str, str]:
    """The SVG outline of each letter that a court card can bear."""
    return dict(json.loads((sprites / "letters.json").read_bytes()))


def relettering(sprites: Path) -> tuple[tuple[str, str], ...]:
    """The outlines to replace in a card's drawing, each with its replacement, for the language being spoken."""
    changed = [(letter.forms[0], letter()) for letter in RankLetter if letter() != letter.forms[0]]
    return tuple((outlines(sprites)[old], outlines(sprites)[new]) for old, new in changed if new in outlines(sprites))
