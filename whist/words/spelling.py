"""Codes, addresses and initials as a voice should say them: letter by letter."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from whist.words.phrase import Phrase


class SignName(Phrase):
    """What speech calls a sign when it spells out a code or an address. A voice would pass over the sign itself."""

    DASH = "dash"
    DOT = "dot"
    COLON = "colon"
    SLASH = "slash"
    SPACE = "space"
    APOSTROPHE = "apostrophe"
    EXCLAMATION = "exclamation mark"
    UNDERSCORE = "underscore"
    HASH = "hash"
    Y = "Y"  # which a Spanish voice takes for the word, and says like an I


_NAMES = dict(zip("-.:/ '!_#Y", SignName, strict=True))
_for_the_ear = ContextVar("for_the_ear", default=False)


def spelt(text: str) -> str:
    """`text` letter by letter. The commas keep a voice from running the letters into a word."""
    return ", ".join(_NAMES[sign]() if sign in _NAMES else sign for sign in text.upper())


def spelt_if_spoken(text: str, between: str = "") -> str:
    """For letters that are both drawn and spoken. They are drawn with `between` between them."""
    return spelt(text) if _for_the_ear.get() else between.join(text)


@contextmanager
def for_the_ear() -> Iterator[None]:
    """The sentences that are made inside the block are to be spoken."""
    token = _for_the_ear.set(True)
    try:
        yield
    finally:
        _for_the_ear.reset(token)
