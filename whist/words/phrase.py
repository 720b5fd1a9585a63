"""Phrases, which are the game's sentences, and the language in which they are being said."""

import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import Enum
from gettext import NullTranslations
from typing import NamedTuple, Self

ENGLISH = NullTranslations()
_language = ContextVar("language", default=ENGLISH)
language = _language.get  # the translations in use
speak = _language.set  # use others from now on

# Words that are kept for later are kept as a function, so that they follow a change of language.
Wording = Callable[[], str]


def language_code() -> str:
    return language().info().get("language", "en")


@contextmanager
def speaking(translations: NullTranslations) -> Iterator[None]:
    """Say everything inside the block in another language."""
    token = _language.set(translations)
    try:
        yield
    finally:
        _language.reset(token)


class Phrase(Enum):
    """A family of sentences or labels. Calling a member gives it in the listener's language.

    A member has named places, and may have a singular and a plural that go by `count`. Its gettext context is its own
    name, so the same English may be translated differently in two places.
    """

    forms: tuple[str, ...]
    context: str

    def __new__(cls, *forms: str) -> Self:
        phrase = object.__new__(cls)
        phrase._value_ = len(cls.__members__)  # or two phrases with the same English would be one
        return phrase

    def __init__(self, *forms: str) -> None:
        self.forms = forms
        self.context = f"{type(self).__name__}.{self.name}"

    def __call__(self, count: int = 1, **places: object) -> str:
        if len(self.forms) == 1:
            text = language().pgettext(self.context, self.forms[0])
        else:
            text = language().npgettext(self.context, self.forms[0], self.forms[1], count)
        return text.format(count=numeral(count) if count >= 1000 else count, **places)


class Passage(NamedTuple):
    """English text from a lesson's or an evening's file. Calling it gives it in the listener's language."""

    context: str
    english: str

    def __call__(self) -> str:
        return language().pgettext(self.context, self.english)


class Digits(Phrase):
    """The two marks in 1,234.5, wherever a number is shown."""

    THOUSANDS = ","
    POINT = "."


def numeral(value: float, decimals: int = 0) -> str:
    """A number as the listener's language writes it."""
    return f"{value:,.{decimals}f}".translate({ord(","): Digits.THOUSANDS(), ord("."): Digits.POINT()})


def alphabetical(words: str) -> list[tuple[str, bool]]:
    """A key that sorts as a dictionary does: É with E, and Ä with A, but Ñ after N."""
    letters = unicodedata.normalize("NFC", words.casefold())
    return [(unicodedata.normalize("NFD", letter)[0], letter == "ñ") for letter in letters]


def capitalised(sentence: str) -> str:
    """With a capital first letter, which a sentence lacks if it begins with one of its places."""
    return sentence[:1].upper() + sentence[1:]
