"""Keeps the window in the language that the settings ask for, or else in the system's."""

import os

import pygame

from whist.model.settings import SYSTEM
from whist.words.languages import first_known, translations
from whist.words.phrase import speak


def system_language() -> str:
    """By gettext's variables where they are set, as SDL reads only two of them. Else by asking the system."""
    named = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), "")
    tags = named.split(":") if named else [each["language"] for each in pygame.system.get_pref_locales()]
    return first_known(tags) or "en"


class WindowLanguage:
    def __init__(self) -> None:
        self._system, self._code = system_language(), "en"

    def follow(self, setting: str) -> bool:
        """Returns whether the language changed."""
        before, self._code = self._code, self._system if setting == SYSTEM else setting
        if self._code != before:
            speak(translations(self._code))
        return self._code != before
