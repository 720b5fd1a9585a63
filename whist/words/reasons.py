"""Why a card is played. A reason is a kind and its facts, and becomes sentences only when somebody is told."""

from typing import NamedTuple

from whist.engine import Card, Seat
from whist.words.characters import Habitually
from whist.words.names import OneOfSuit, card_name, rank_name, seat_name, suits
from whist.words.phrase import Phrase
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


class Lowest(Phrase):
    """The lowest card of a suit, for the `lowest` and `trump` of a reason."""

    OF_SEVERAL = "the lowest {suit}"
    ALONE = "the lone {suit}"
    OF_TRUMPS = "the lowest trump"
    LAST_TRUMP = "the last trump in hand"


class Caveat(Phrase):
    """What is added to a hint that is not the expert's."""

    BY_THE_BOOK = "The expert is not answering, so this hint is by the book."


class Plainly(Phrase):
    """For a newcomer: the reasons of the same names in `Why`, without the words that only a card player knows."""

    STOP_RUFFS = "Draw out trumps, or {seat} may trump {led}."
    DRAW_TRUMPS = "Lead trumps, to leave the opponents fewer of them."
    LEAD_FOR_RUFF = "Partner has no {suits} left, and may trump."
    FORCE = "Make {seat}, who has no {suits}, trump or throw a card."
    SINGLETON = "Lead the lone {suit}, hoping to trump the next round."
    DOUBLETON = "Use up the two {suits}, hoping to trump them later."
    RETURN_SUIT = "Lead back {suits}, which partner opened."
    LONGEST_PLAIN = "Work on {suits}, the longest suit outside trumps."
    SAFE_FROM_RUFFS = "The opponents have no trump to put on a {suit}."
    OTHERS_ARE_RUFFED = "Any suit but {suits} may be trumped."
    CASH = "Play the {rank}: nothing higher is out."
    BEFORE_THE_RUFF = "Few {suits} are out, so they may soon be trumped."
    FOURTH_BEST = "The fourth from the top tells partner of the length."
    ALREADY_RUFFED = "{seat} has trumped, so no {suit} can win: play the lowest."
    LOW_BEFORE_RUFF = "{seat} has no {suits} and may trump, so risk only the lowest."
    LOW_FOR_PARTNERS_RUFF = "Partner has no {suits} and may trump, so play the lowest."
    SECOND_LOW = "Second to play goes low, saving the {first} for a later round."
    SECOND_LEAVES_IT = "Second to play goes low: even the {first} may be beaten, and partner plays last."
    THIRD_MASTER = "Third to play goes high: no {suit} still out can beat the {rank}."
    THIRD_HIGH = "Third to play goes high: the {rank} wins or forces out a higher card."
    MUST_RUFF = "Only trumps are left, so play the lowest."
    RUFF_FOR_PARTNER = "{seat} may beat partner's {first}, so play {trump}."
    OVERRUFF = "Overtrump with the {rank}, the cheapest trump that beats the {first}."
    RUFF_LAST = "Trump the {first}: last to play, {trump} is enough to win."
    RUFF_SAFELY = "Play {trump}, as {seat} has none that can beat it."
    RUFF_THIRD = "The {first} has beaten partner's lead, so put {trump} on it."
    RUFF_WINNER = "Partner has no {one} to beat the {first}, so put {trump} on it."
    NO_RUFF_OF_MASTER = "Do not trump partner's {first}, the best {one}."
    FEAR_OVERRUFF = "{seat} might overtrump."
    THROW_TO_RUFF = "Throw the lone {suit}, to be able to trump the suit."
    THROW_TO_SHORTEN = "Throw the lower of two {suits}, to be nearer trumping them."
    THROW_ONLY_PLAIN = "Throw {lowest}: all else is trumps."


# These tell of no choice, or no plain words would make them clear to somebody who has never played.
NOT_FOR_NEWCOMERS = frozenset(
    {
        *(Why.LAST_CARD, Why.ONLY_CARD, Why.BEGIN_CALL, Why.COMPLETE_CALL, Why.ANSWER_CALL),
        *(Why.PARTNER_OVERRUFFS, Why.PARTNER_IS_OVERRUFFED, Why.PARTNER_MAY_RUFF, Why.THROUGH_OPENER),
        *(Why.LONGEST_WITH_ENTRY, Why.FOURTH_BEST_DUCK, Why.DUCK_FOR_ENTRY, Why.HIGHER_OF_TWO),
        *(Why.UNBLOCK, Why.HOLD_UP, Why.FINESSE, Why.COVER, Why.DOES_NOT_COVER),
        *(Why.THIRD_OF_EQUALS, Why.SECOND_SPLITS, Why.SECOND_HIGH, Why.SECOND_TOO_WEAK),
        *(Why.UNDERRUFF, Why.RUFF_PARTNER, Why.RUFF_BEFORE_RUFF, Why.RUFF_AT_RISK, Why.RUFF_DOUBTFUL),
        *(Why.RUFF_ANYWAY, Why.RUFF_HIGH, Why.RUFF_HIGH_ENOUGH),
        *(kind for kind in Why if kind.name.startswith("BOOK_")),
    }
)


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

    def say(self, *, plainly: bool = False) -> str:
        return " ".join(each._sentence(plainly) for each in self.sentences)

    def _sentence(self, plainly: bool) -> str:
        card = self.card
        others = self.others
        suit = OneOfSuit[card.suit.name]()
        phrase: Phrase = Plainly.__members__.get(self.kind.name, self.kind) if plainly else self.kind
        places = dict(zip(("first", "second", "third"), map(rank_name, others), strict=False))
        places |= {"card": card_name(card), "rank": rank_name(card), "suit": suit, "suits": suits(card.suit)}
        places["lowest"] = Lowest.ALONE(suit=suit) if self.length == 1 else Lowest.OF_SEVERAL(suit=suit)
        places["trump"] = Lowest.LAST_TRUMP() if self.length == 1 else Lowest.OF_TRUMPS()
        if others:
            places |= {"other": card_name(others[0]), "one": OneOfSuit[others[0].suit.name]()}
            places["led"] = suits(others[0].suit)
        if self.length:
            places["length"] = list(Length)[self.length - 1]()
        if self.seat is not None:
            places["seat"] = seat_name(self.seat)
        return phrase(1, **places)
