"""How each character plays, and the reasons that come of their habits."""

from whist.words.phrase import Phrase


class Manner(Phrase):
    """The line under a character's name in New game. The tests measure that each of the nine's is true."""

    HARRIET = "Harriet trusts partner too far: she never tries to beat partner's card."
    MRS_BENNET = "Mrs Bennet cannot wait: she leads aces and kings, and plays second hand high."
    COLLINS = "Mr Collins obeys to the letter: second hand low, third hand high, always."
    EMMA = "Emma loves a scheme: she leads short suits, and finesses at every chance."
    WENTWORTH = "The Captain attacks too early: he leads trumps from three, and loves to ruff."
    ANNE = "Anne is steady: she answers a call for trumps, and never risks a finesse."
    LADY_CATHERINE = "Lady Catherine must rule: she plays and leads her winners at once."
    DARCY = "Mr Darcy is reserved: he never calls for trumps, and is slow to lead them."
    ELIZABETH = "Elizabeth reads every card, and weighs her own. She is the strongest of all."
    MISS_BATES = "Miss Bates is obliging: she leads partner's suit, and always plays third hand high."
    TILNEY = "Mr Tilney likes to tease: he plays by the book, but leads his short suits."


class Habitually(Phrase):
    """In hints and the review: why a character leaves the card that it would otherwise play.

    `card`, `rank`, `suit` and `suits` are of the card played. `first` is the rank of the other card that the reason
    speaks of, and `led` is its suit.
    """

    PARTNERS_SUIT = "Partner last led {suits}, so lead the lowest and leave the rest to partner."
    LEFT_TO_PARTNER = "Leave the trick to partner."
    HIGH_CARD = "A high card cannot wait."
    LONGEST_SUIT = "The rule is to lead low from the longest suit."
    SHORT_SUIT = "A short suit is too tempting."
    SHORT_SUIT_FOR_PARTNER = "Perhaps partner has plenty of these."
    EARLY_TRUMP = "Three trumps or more are enough to attack: lead the highest, the {rank}."
    STORM = "Attack from the top."
    KEEP_LEAD = "A winner is led at once."
    UNASKED = "Nobody has asked for trumps, so they can wait."
    UNHEEDED = "Pay no heed to partner's request for trumps."

    FORGOTTEN = "Forgetting that the {first} is now the best {suit}, play the lowest."
    ACE_IN_RESERVE = "The ace of {suits} is not for the first round: play the lowest."
    NO_CALL = "Play the lowest {suit}: a higher one would ask partner for trumps."
    PLENTY = "There are plenty of {suits} in hand, so the lowest can be spared."
    TIMID = "Dare not trump with a player still to come."
    TRUST = "Trust partner's {first} to win the trick, and play the lowest {suit}."
    TRUST_AND_THROW = "Trust partner's {first} to win the trick."
    ALWAYS_LOW = "Second to play always goes low, even with the {first} in hand."
    NO_SECOND_RUFF = "Second to play goes low, and does not trump."
    ALWAYS_HIGH = "Third to play always goes high, and no {suit} in hand is better than the {rank}."
    SNATCH = "Snatch at the trick with the {rank}: no {suit} in hand is better."
    DEEP_FINESSE = "Try to win cheaply with the {rank}, and keep the {first} back."
    NO_FINESSE = "Take no chances with the {first}: the {rank} is the best {suit} left."
    EAGER_RUFF = "Never pass a chance to trump: the {rank} is the lowest that will do."
    COMMAND = "Take command at once with the {rank}, the best {suit} left."
    NO_HOLD_UP = "Take the first round of {suits} with the {rank}, sooner than wait."


# These say only why the usual card is not played. The card's own reason follows them.
PREFACES = frozenset(
    {
        *(Habitually.HIGH_CARD, Habitually.KEEP_LEAD, Habitually.UNASKED, Habitually.UNHEEDED, Habitually.STORM),
        *(
            Habitually.LEFT_TO_PARTNER,
            Habitually.SHORT_SUIT,
            Habitually.SHORT_SUIT_FOR_PARTNER,
            Habitually.LONGEST_SUIT,
        ),
        *(Habitually.TIMID, Habitually.TRUST_AND_THROW, Habitually.NO_SECOND_RUFF),
    }
)


def manner_of(key: str) -> str:
    return Manner[key.upper().replace("-", "_")]()
