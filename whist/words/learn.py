"""The page of ways to learn."""

from whist.words.phrase import Phrase


class Learning(Phrase):
    """The entries of the Learn page."""

    LESSONS = "Lessons"
    HOW_TO_PLAY = "How to play"
    PUZZLES = "Puzzles"
    CONVENTIONS = "Conventions"
    GLOSSARY = "Glossary"
    SKILL = "Your skill"
    PAST_HANDS = "Past hands"


class LearningNote(Phrase):
    """The note for each entry of the Learn page."""

    LESSONS = "Learn at the table in five minutes."
    HOW_TO_PLAY = "The rules, the scoring, the controls and some tips."
    PUZZLES = "Endings with all four hands open: find the way to the tricks."
    CONVENTIONS = "What each character plays and understands."
    GLOSSARY = "Ruff, finesse, tenace: what the words of whist mean."
    SKILL = "How well you play, whatever the cards, and what to practise next."
    PAST_HANDS = "Every hand that you have finished, to review or play again."
