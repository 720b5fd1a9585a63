"""What the public cards have told."""

from typing import NamedTuple

from whist.engine import Card, Seat, Suit
from whist.words.glossary import Term
from whist.words.names import Name, OneOfSuit, card_name, suits
from whist.words.phrase import Phrase
from whist.words.ranks import RankNoun
from whist.words.reasons import ANYBODY, Listener


class Told(Phrase):
    """The lines of the Signals page.

    `name` is a player's. `card` and `rank` are of the card that told it, and `other` of the one told of.
    """

    CALL = "{name} has called for trumps, with the {card} and then the {other}."
    OWN_CALL = "You have called for trumps, with the {card} and then the {other}."
    LONG_TRUMPS = "{name} opened with a trump, so began with five or more."
    FOURTH_BEST = "{name} led a low card, the {rank}, so began with four {suits} or more."
    KING_LEAD = "{name} led the {card}, so has the ace or the queen."
    KING_FROM = "{name} led the {card}, so has the {other}."
    QUEEN_LEAD = "{name} led the {card}, so has the knave."
    COULD_NOT_BEAT = "{name} let the {card} win, so has no higher {suit}."
    CHEAPEST = "{name} played the {card}, so does not have the {other}."
    DID_NOT_RUFF = "{name} did not trump the {card}, so has no trumps."

    VOID = "{name} has no {suits} left."
    VOIDS = "{name} is out of {suits}."
    HAS_THE_REST = (
        "{name} has whatever is still out in {suits}: {count} card.",
        "{name} has whatever is still out in {suits}: {count} cards.",
    )
    TURN_UP = "{name} still has the turn-up, the {card}."


CERTAIN = frozenset({Told.VOID, Told.VOIDS, Told.HAS_THE_REST, Told.TURN_UP})
TERM_OF = {
    **dict.fromkeys((Told.CALL, Told.OWN_CALL), Term.CALL),
    **dict.fromkeys((Told.KING_LEAD, Told.KING_FROM, Told.QUEEN_LEAD), Term.SEQUENCE),
    **dict.fromkeys((Told.VOID, Told.VOIDS, Told.HAS_THE_REST), Term.VOID),
    Told.LONG_TRUMPS: Term.DRAW,
    Told.FOURTH_BEST: Term.FOURTH_BEST,
    Told.COULD_NOT_BEAT: Term.TRICK,
    Told.CHEAPEST: Term.EQUALS,
    Told.DID_NOT_RUFF: Term.RUFF,
    Told.TURN_UP: Term.TURN_UP,
}


class Signals(Phrase):
    """The headings of the Signals page."""

    HEADING = "What the cards have told"
    BY_CONVENTION = "If they play by the conventions"
    CERTAIN = "For certain"
    NOTHING_YET = "Nothing yet. What the leads and discards give away will show here."


class Signal(NamedTuple):
    """One thing that a seat's played cards have shown."""

    kind: Told
    seat: Seat
    cards: tuple[Card, ...] = ()
    suits: tuple[Suit, ...] = ()  # in place of that of the first card
    number: int = 1

    def say(self, listener: Listener = ANYBODY) -> str:
        *some, last = self.suits or (self.cards[0].suit,)
        listed = Name.LIST(some=", ".join(map(suits, some)), last=suits(last)) if some else suits(last)
        places: dict[str, object] = {"name": listener.name(self.seat), "suits": listed}
        if self.cards:
            places |= {"card": card_name(self.cards[0]), "rank": RankNoun(self.cards[0])}
            places["other"] = RankNoun(self.cards[-1])
        return self.kind(self.number, suit=OneOfSuit[last.name](), **places)
