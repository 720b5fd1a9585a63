"""The name of the game's reference."""

from whist.words.phrase import Phrase


class Learning(Phrase):
    """How to play: its heading, and the note of its tile under Learn."""

    HOW_TO_PLAY = "How to play"
    NOTE = "The rules, the controls, and what the words of whist mean."
