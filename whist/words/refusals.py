"""Why an action is refused. No refusal tells of a card that the seat may not see."""

from typing import NamedTuple

from whist.engine import Suit
from whist.words.names import suits
from whist.words.phrase import Phrase, Wording


class Refuse(Phrase):
    """Above the hand, or on a phone: why a card or another action is refused."""

    NOT_A_PERSON = "The computer plays that seat"
    NO_HAND = "No hand is being played"
    OUT_OF_TURN = "It is not your turn"
    SAVING = "One moment: the last trick is being saved"
    PLAYING_OUT = "The rest of the hand is being played out"
    NOT_HELD = "You do not hold that card"
    REVOKE = "You must follow {suits}"
    BID_FIRST = "You must bid first"
    BARRED_BID = "The dealer may not make the bids add up to the tricks"
    IMPOSSIBLE_BID = "There are not so many tricks"
    NAME_TRUMPS_FIRST = "You must name trumps first"
    MUST_PLAY = "You must play your card now"
    PLAY_A_CARD = "You must play a card"
    NOT_THE_LESSON = "{objection}"
    NO_HELP = "There is no help at this table"
    UNDO_OPPOSED = "No card is taken back between opponents"
    NOTHING_TO_UNDO = "There is no card to take back"
    NOT_CERTAIN = "The rest of the tricks are not certain"
    UNFINISHED = "The hand is not finished"
    MATCH_OVER = "The match is over"


class Refusal(NamedTuple):
    """Why one action was refused: a kind and its facts, which become a sentence when somebody is told."""

    kind: Refuse
    suit: Suit | None = None
    objection: Wording = str  # in a lesson's own words

    def say(self) -> str:
        return self.kind(suits=suits(self.suit) if self.suit else "", objection=self.objection())
