"""The language of the window."""

import os

import pygame

from whist.model.settings import SYSTEM
from whist.words.languages import first_known, translations
from whist.words.phrase import speak


def system_language() -> str:
    """The system's language, from gettext's variables if any is set, as SDL reads only two of them."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if os.environ.get(variable):
            tags = os.environ[variable].split(":")
            break
    else:
        tags = [each["language"] for each in pygame.system.get_pref_locales()]
    return first_known(tags) or "en"


class WindowLanguage:
    """Keeps the window in the language that the settings ask for, or else in the system's."""

    def __init__(self) -> None:
        self._system = system_language()
        self._code = "en"

    def follow(self, setting: str) -> bool:
        """Change to the language of that setting. Returns whether it was a change."""
        code = self._system if setting == SYSTEM else setting
        if code == self._code:
            return False
        self._code = code
        speak(translations(code))
        return True
