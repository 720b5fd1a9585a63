"""Why a card is played. A reason is a kind and its facts, and becomes sentences only when somebody is told."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from whist.engine import Card, Seat
from whist.words.characters import Habitually
from whist.words.glossary import Term
from whist.words.names import OneOfSuit, card_name, seat_name, suits
from whist.words.phrase import Phrase, capitalised
from whist.words.ranks import RankNoun
from whist.words.why import Why


class Length(Phrase):
    """A suit's length in words, for the `length` of a reason."""

    ONE = "one"
    TWO = "two"
    THREE = "three"
    FOUR = "four"
    FIVE = "five"
    SIX = "six"
    SEVEN = "seven"
    EIGHT = "eight"
    NINE = "nine"
    TEN = "ten"
    ELEVEN = "eleven"
    TWELVE = "twelve"
    THIRTEEN = "thirteen"


class Caveat(Phrase):
    """What is added to a hint: that it is not the expert's, or the term for its play."""

    BY_THE_BOOK = "The expert is not answering, so this hint is by the book."
    TERM = "{term}. {reason}"


# The term for each play that has one. It is given only to a listener who has learnt it.
TERM_OF: dict[Phrase, Term] = {
    **dict.fromkeys((Why.ANSWER_CALL, Why.BEGIN_CALL, Why.COMPLETE_CALL), Term.CALL),
    **dict.fromkeys((Why.LONG_TRUMPS, Why.DRAW_FOR_WINNER, Why.STOP_RUFFS, Why.DRAW_LAST_TRUMP), Term.DRAW),
    **dict.fromkeys((Why.RUFF_LAST, Why.RUFF_THIRD, Why.RUFF_SAFELY, Why.RUFF_ANYWAY, Why.RUFF_WINNER), Term.RUFF),
    **dict.fromkeys((Why.SECOND_LOW, Why.SECOND_LEAVES_IT), Term.SECOND_HAND),
    **dict.fromkeys((Why.CASH, Why.CASH_FROM_LENGTH), Term.CASH),
    **dict.fromkeys((Why.KEEP_GUARD, Why.THROW_SPARE_GUARD), Term.GUARD),
    Why.COVER: Term.COVER,
    Why.DUCK: Term.DUCK,
    Why.FINESSE: Term.FINESSE,
    Why.FORCE: Term.FORCE,
    Why.FOURTH_BEST: Term.FOURTH_BEST,
    Why.HOLD_UP: Term.HOLD_UP,
    Why.RETURN_SUIT: Term.RETURN,
    Why.SEQUENCE: Term.SEQUENCE,
    Why.SINGLETON: Term.SINGLETON,
    Why.THROUGH_OPENER: Term.THROUGH,
    Why.UNBLOCK: Term.UNBLOCK,
}

# These tell of no choice, or of a plan that somebody who has never played could not follow.
NOT_FOR_NEWCOMERS = frozenset(
    {
        *(Why.LAST_CARD, Why.ONLY_CARD, Why.ALL_ALIKE, Why.NO_DIFFERENCE, Why.LITTLE_TO_CHOOSE),
        *(Why.BEGIN_CALL, Why.COMPLETE_CALL, Why.ANSWER_CALL, Why.UNBLOCK, Why.HOLD_UP, Why.THROUGH_OPENER),
        *(Why.PARTNER_OVERRUFFS, Why.PARTNER_IS_OVERRUFFED, Why.UNDERRUFF, Why.RUFF_PARTNER, Why.RUFF_BEFORE_RUFF),
    }
)


class Listener(NamedTuple):
    """Whoever is told a reason: what they call each seat's player, and which of whist's terms they have learnt."""

    name: Callable[[Seat], str] = seat_name
    terms: Collection[Term] = ()


ANYBODY = Listener()


class Reason(NamedTuple):
    """Why a card is played: one sentence's kind and facts, and any sentences that come after it."""

    kind: Why | Habitually | Caveat
    card: Card
    others: tuple[Card, ...] = ()
    seat: Seat | None = None
    length: int = 0  # of the card's suit in hand, where that is spoken of
    rest: tuple["Reason", ...] = ()

    @property
    def sentences(self) -> tuple["Reason", ...]:
        return (self._replace(rest=()), *self.rest) if self.rest else (self,)

    @property
    def is_for_newcomers(self) -> bool:
        return not any(each.kind in NOT_FOR_NEWCOMERS for each in self.sentences)

    def then(self, more: "Reason") -> "Reason":
        return self._replace(rest=(*self.rest, *more.sentences))

    def say(self, listener: Listener = ANYBODY) -> str:
        """In plain words, after the term for the play if the listener knows it."""
        words = " ".join(each._sentence(listener) for each in self.sentences)
        term = TERM_OF.get(self.kind)
        if term and term in listener.terms:
            return Caveat.TERM(term=term(), reason=words)
        return words

    def _sentence(self, listener: Listener) -> str:
        card = self.card
        places: dict[str, object] = {"card": card_name(card), "rank": RankNoun(card)}
        places |= {"suit": OneOfSuit[card.suit.name](), "suits": suits(card.suit)}
        places |= zip(("first", "second"), map(RankNoun, self.others), strict=False)
        if self.others:
            other = self.others[0]
            places |= {"other": card_name(other), "one": OneOfSuit[other.suit.name](), "led": suits(other.suit)}
        if self.length:
            places["length"] = list(Length)[self.length - 1]()
        if self.seat is not None:
            places["seat"] = listener.name(self.seat)
        words = self.kind(1, **places)
        begins_with_name = self.seat is not None and words.startswith(str(places["seat"]))
        return words if begins_with_name else capitalised(words)
