"""The level at which a character plays the other whist games, where they have no habits of their own."""

from whist.ai import Level
from whist.model.cast import EVERYBODY


def level_of(manner: str) -> Level:
    """`manner` is a level, or a character's key."""
    character = EVERYBODY.get(manner)
    return Level(character.level or manner) if character else Level(manner)
