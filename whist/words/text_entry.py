"""The pages for entering text."""

from whist.words.phrase import Phrase


class Typing(Phrase):
    """The buttons and notices of the pages for entering a name, a code, initials or a PIN."""

    FULL = "There is room for {count} letter.", "There is room for {count} letters."
    NO_SUCH_LETTER = "That letter cannot be shown. The game has Latin, Greek and Cyrillic ones."
    ERASE = "Erase"
    SPACE = "Space"
    CASE = "a / A"
    ACCENT = "Accent"
