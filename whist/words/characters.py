"""How each character plays, and the reasons that come of their habits."""

from whist.words.phrase import Phrase


class Manner(Phrase):
    """The line under a character's name in New game. The tests measure that each is true."""

    HARRIET = "Harriet trusts partner too far: she never tries to beat partner's card."
    MRS_BENNET = "Mrs Bennet cannot wait: she leads aces and kings, and plays second hand high."
    COLLINS = "Mr Collins obeys to the letter: second hand low, third hand high, always."
    EMMA = "Emma loves a scheme: she leads short suits, and finesses at every chance."
    WENTWORTH = "The Captain attacks too early: he leads trumps from three, and loves to ruff."
    ANNE = "Anne is steady: she answers a call for trumps, and never risks a finesse."
    LADY_CATHERINE = "Lady Catherine must rule: she plays and leads her winners at once."
    DARCY = "Mr Darcy is reserved: he never calls for trumps, and is slow to lead them."
    ELIZABETH = "Elizabeth reads every card, and weighs her own. She is the strongest of all."


class Habitually(Phrase):
    """Why a character leaves the card that it would otherwise play. `card`, `rank`, `suit` and `suits` are of the card
    played. `first` is the rank of the other card that the reason speaks of, and `led` is its suit.
    """

    PARTNERS_SUIT = "Partner last led {suits}, so lead the lowest and leave the rest to partner."
    LEFT_TO_PARTNER = "Lead the lowest {suit} and leave the trick to partner, keeping the {first}."
    HIGH_CARD = "The {card} cannot wait: a high card is led at the first chance."
    LONGEST_SUIT = "The rule says a low card of the longest plain suit, so the lowest {suit}."
    SHORT_SUIT = "Lead the {rank} from short {suits}, in a scheme to ruff them later."
    SHORT_SUIT_FOR_PARTNER = "Lead the {rank} from short {suits}, fancying that partner has plenty."
    EARLY_TRUMP = "Three trumps or more are enough to attack: lead the highest, the {rank}."
    STORM = "Attack from the top of the longest suit, with the {card}."
    KEEP_LEAD = "No other hand can beat the {rank} in {suits}, so it is led at once."
    UNASKED = "Partner has not asked for trumps, so they can wait: lead the {card}."
    UNHEEDED = "Pay no heed to partner's call for trumps, and lead the {card}."

    FORGOTTEN = "Forgetting that the {first} is now the best {suit}, play the lowest."
    ACE_IN_RESERVE = "The ace of {suits} is not for the first round: play the lowest."
    NO_CALL = "Play the lowest {suit}: a higher one would begin a call for trumps."
    PLENTY = "The {suits} are the longest plain suit in hand, so one can be spared."
    TIMID = "Dare not ruff with a player still to come, and throw the {card}."
    TRUST = "Trust partner's {first} to win the trick, and part with the {card}."
    ALWAYS_LOW = "Second hand always plays low: the {rank}, even with the {first} in hand."
    NO_SECOND_RUFF = "Second hand always plays low, so throw the {card} sooner than ruff."
    ALWAYS_HIGH = "Third hand always plays high, so the {rank}: no {suit} in hand is better."
    SNATCH = "Snatch at the trick with the {rank}: no {suit} in hand is better."
    DEEP_FINESSE = "Finesse the {rank}, hoping that it holds, and keep the {first} back."
    NO_FINESSE = "Risk no finesse of the {first}: no {suit} still out can beat the {rank}."
    EAGER_RUFF = "Never pass a chance to ruff: the {rank} is the lowest trump that will do."
    COMMAND = "Take command at once with the {rank}: no {suit} still out can beat it."
    NO_HOLD_UP = "Take the first round of {suits} with the {rank}, sooner than hold it up."


def manner_of(key: str) -> str:
    return Manner[key.upper().replace("-", "_")]()
