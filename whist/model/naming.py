"""People's names: how a typed one is tidied, and the one rule that says whether two are the same."""

import re
import unicodedata
from collections.abc import Sequence

_ACCENTS = re.compile("[\u0300-\u036f]")
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "\u0131": "i", "æ": "ae", "œ": "oe"})
_APOSTROPHES = re.compile("[\u2018\u2019\u201b\u02bb\u02bc\u2032\u00b4`]")
_GAPS = re.compile("[-.\u2010-\u2015]")


def tidy_name(typed: str) -> str:
    """The name as it is kept and shown: each accent joined to its letter, and one space between words."""
    return " ".join(unicodedata.normalize("NFC", typed).split())


def name_key(name: str) -> str:
    """What is left of a name without its capitals and accents, its kind of apostrophe, and what parts its words."""
    letters = unicodedata.normalize("NFKD", _APOSTROPHES.sub("'", name)).casefold()
    letters = _ACCENTS.sub("", letters).translate(_PLAIN_LETTERS)
    letters = "".join(letter for letter in letters if unicodedata.category(letter) != "Cf")  # these have no width
    return tidy_name(_GAPS.sub(" ", letters)) or tidy_name(name)


def same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


def best_match(name: str, names: Sequence[str]) -> int | None:
    """The place in `names` of the one that is meant by `name`, if any is.

    Records from an earlier release may hold both Renee and Renée, so the closest spelling wins.
    """
    for spelling in (str, str.casefold, _tidy_and_lower, name_key):
        wanted = spelling(name)
        for place, each in enumerate(names):
            if spelling(each) == wanted:
                return place
    return None


def _tidy_and_lower(name: str) -> str:
    return tidy_name(name).casefold()
