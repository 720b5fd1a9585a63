"""The languages that the game speaks. A translation is read only when it is first used."""

import re
from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from whist.words.phrase import ENGLISH

FOLDER = Path(__file__).with_name("locale")
LANGUAGES = {"en": "English", "fr": "Français", "de": "Deutsch", "es": "Español"}  # each by its own name


@cache
def translations(code: str) -> NullTranslations:
    if code == "en":
        return ENGLISH
    with (FOLDER / f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)


def first_known(tags: Iterable[str]) -> str:
    """The code of the first language that the game has, among tags such as fr, de-AT or es_MX.UTF-8. Else empty."""
    for tag in tags:
        code = re.split(r"[-_.@]", tag.strip().lower())[0]
        if code in LANGUAGES:
            return code
    return ""
