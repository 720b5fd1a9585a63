"""Positions written as a whist book writes them, and the reference data that some tests read."""

from pathlib import Path

import pytest

from whist.engine import Card, Suit

SHARED = Path(__file__).parents[3] / "shared"


def cards(text):
    """cards("SA H5") is those two cards, in that order."""
    return tuple(Card.parse(word) for word in text.split())


def hand(text):
    """hand("AK74 863 - 853") is spades, hearts, diamonds and clubs; a dash is a void."""
    suits = zip(Suit, text.split(), strict=True)
    return tuple(Card.parse(suit + rank) for suit, ranks in suits for rank in ranks.strip("-"))


def shared(name):
    """A file of the reference data, which is not part of the project."""
    if not (SHARED / name).exists():
        pytest.skip(f"the reference file shared/{name} is not beside this checkout")
    return SHARED / name
