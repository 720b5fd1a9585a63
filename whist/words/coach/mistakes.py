"""The lesson of a costly card: one sentence for what was wrong with it, and one for what came of it."""

from whist.words.phrase import Phrase


class Flaw(Phrase):
    """In the review: what was wrong with the card `played`, beside the expert's card `best`.

    `name` and `card` are the other player and the other card that it is about. `why` is the reason for `best`.
    """

    # Playing to somebody else's lead.
    MISSED_WIN = "The {played} lets {name}'s {card} win a trick that the {best} would have taken."
    MISSED_RUFF = "The {played} lets {name}'s {card} win a trick that the {best} would have trumped."
    MISSED_FOR_PARTNER = "The {played} loses the trick to {name}'s {card}; after the {best}, {partner} wins it."
    WON_CHEAPLY = "The {played} lets {name} win cheaply with the {card}; the {best} forces out the {other}."
    RISKED = "The {played} risks losing the trick to {name}, who is still to play; the {best} is safer."
    NO_TRY = "The {played} makes no try for the trick, which the {best} might have won."
    TOO_WEAK = "The {played} is too easily beaten; the {best} had a better chance of the trick."
    LEFT_TO_PARTNER = "The {played} makes {name} spend the {card} on a trick that the {best} would have taken."
    LEFT_TO_CHANCE = "The {played} leaves the trick to chance, where the {best} could have taken it."
    OVER_PARTNER = "The {played} is wasted on a trick that {name}'s {card} wins anyway; the {best} would have saved it."
    TOO_HIGH = "The {played} is higher than the trick needs: the {best} wins it too, and saves the {played}."
    BEATEN = "The {played} falls to {name}'s {card}; the {best} would have saved it for later."
    THROWN_AWAY = "The {played} is thrown away under {name}'s {card}, where the {best} would have done."
    TAKEN_TOO_SOON = "The {played} takes the trick too soon: the {best} keeps it back, to catch a bigger card."
    HIGH_TOO_SOON = "The {played} is spent too soon; the {best} keeps it for a later round of {suits}."
    SPENT_TRUMP = "The {played} spends a trump that is worth more later; the {best} could have gone instead."
    BLOCKED = "The {played} keeps the {best}, which then stands in the way of {partner}'s {suits}."
    WRONG_HAND = "The {played} leaves {name} to lead next; the {best} would have won the lead."
    THREW_WINNER = "The {played} throws away a winner, where the {best} could have gone."
    UNGUARDED = "The {played} leaves the {card} with too few small cards to protect it; the {best} could have gone."
    THREW_HIGH = "The {played} throws away a card that might win a trick, where the {best} could have gone."
    KEPT_SHORT_SUIT = "The {played} misses a chance to run out of {best_suits} with the {best}, and trump them later."
    SHORTENED = "The {played} weakens the {suits}, which are worth more than the {best}."
    # Leading.
    INTO_VOID = "The {played} is in a suit that {name} has run out of, and may trump; the {best} is not."
    BOTH_VOID = "Both opponents are out of {suits}, so the {played}, unlike the {best}, lets them trump or throw."
    NO_FORCE = "The {played} misses a chance: {name} has no {best_suits} left, and must spend a trump on the {best}."
    RUFFED = "The {played} is trumped by {name}'s {card}, and the {best} was the better lead. {why}"
    NO_RUFF_GIVEN = "The {played} misses a chance: {name} has no {best_suits} left, and could have trumped the {best}."
    FORCED_PARTNER = "The {played} makes {name} spend a trump on {suits}; the {best} would have spared it."
    LEFT_TRUMPS = "The {played} leaves the opponents their trumps; leading the {best} would have drawn some out."
    RUFFED_UNDRAWN = "The {played} is trumped by {name}'s {card}; leading the {best} would have drawn trumps first."
    RISKED_TRUMPS = "The {played} risks being trumped; the {best} would first have drawn any that the opponents had."
    LED_TRUMPS = "The {played} uses up the side's own trumps; the {best} keeps them for later."
    NOT_CASHED = "The {played} may lose the lead, while the {best} is the highest card left in {best_suits}."
    LED_TOO_LOW = "The {played} is too low to force out a high card, as the {best} would."
    CASHED_EARLY = "The {played} is led too soon, when it will seldom catch a high card; the {best} keeps it back."
    LED_AWAY = "The {played} leads away from the {card}, which does better if others lead {suits}; the {best} does not."
    LED_HONOUR = "The {played} is led into {name}'s {card}; the {best} would have kept it safe."
    BARE_HONOUR = "The {played} risks a high card with too little behind it; the {best} keeps it back."
    NOT_RETURNED = "The {played} turns away from {name}'s suit; the {best} would have led it back."
    THEIR_SUIT = "The {played} helps {name}, who began the {suits}; the {best} does not."
    NOT_LONG_SUIT = "The {played} neglects the long {best_suits}; the {best} works towards making them winners."
    NOT_SEQUENCE = "The {played} passes over a stronger lead: the {best} has the {card} to back it."
    NEW_SUIT = "The {played} opens a new suit, which tends to help the opponents; the {best} does not."
    WRONG_SUIT = "The {best} was a better lead than the {played}. {why}"


class Sequel(Phrase):
    """In the review: what comes of a costly card on this deal. It follows the `Flaw`."""

    KEPT_WINS = "Kept, it wins trick {trick}."
    THEY_WIN = "Now {name}'s {card} wins trick {trick}, and after the {best} it never wins."
    THEY_RUFF = "Now {name} trumps trick {trick} with the {card}, which after the {best} never wins."
    WE_WIN = "After the {best}, {name}'s {card} wins trick {trick}."
    OWN_WINS = "After the {best}, the {card} wins trick {trick}."
    WE_RUFF = "After the {best}, {name} trumps trick {trick} with the {card}."
    OWN_RUFF = "After the {best}, the {card} trumps trick {trick}."
    GAINS = (
        "Played out, the {best} gains {count} trick on this deal.",
        "Played out, the {best} gains {count} tricks on this deal.",
    )
    ON_AVERAGE = "On what could be known, it costs about {tricks}."
    COMES_BACK = "This deal happens to forgive it, as the trick comes back later."
    FORGIVEN = "This deal happens to forgive it, but on what could be known it costs about {tricks}."
