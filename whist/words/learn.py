"""The tiles of the reference pages, under Learn."""

from whist.words.phrase import Phrase


class Learning(Phrase):
    """The names of the reference pages, on their tiles and as their headings."""

    HOW_TO_PLAY = "How to play"
    CONVENTIONS = "Conventions"
    GLOSSARY = "Glossary"


class LearningNote(Phrase):
    """The note for each of those tiles."""

    HOW_TO_PLAY = "The rules, the scoring, the controls and some tips."
    CONVENTIONS = "What each character plays and understands."
    GLOSSARY = "Ruff, finesse, tenace: what the words of whist mean."
