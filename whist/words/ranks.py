"""A card's rank as a noun in a sentence, where a language may need its article and its case."""

from typing import NamedTuple

from whist.engine import Card
from whist.words.phrase import Phrase

CASES = ("", "acc", "dat")  # a translation asks for one as in {rank:acc}


class RankInSentence(Phrase):
    """A rank in a reason or a signal, with its article unless the sentence has that.

    Where the language has cases, give the nominative, the accusative and the dative, with commas between. A sentence
    then asks for them as {rank}, {rank:acc} and {rank:dat}.
    """

    TWO = "two"
    THREE = "three"
    FOUR = "four"
    FIVE = "five"
    SIX = "six"
    SEVEN = "seven"
    EIGHT = "eight"
    NINE = "nine"
    TEN = "ten"
    KNAVE = "knave"
    QUEEN = "queen"
    KING = "king"
    ACE = "ace"


class RankNoun(NamedTuple):
    """A card's rank for a place in a phrase, which takes the case that the place asks for."""

    card: Card

    def __format__(self, case: str) -> str:
        forms = list(RankInSentence)[self.card.rank - 2]().split(", ")
        return forms[CASES.index(case)] if len(forms) > 1 else forms[0]
