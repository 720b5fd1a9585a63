"""The convention card. Each convention has its name, and what it means."""

from whist.words.phrase import Phrase


class OnCard(Phrase):
    """The headings and answers on the convention card."""

    HEADING = "Convention card"
    PLAYS = "Plays"
    UNDERSTANDS = "Understands"
    YES = "Yes"
    NO = "No"


class PlainManner(Phrase):
    """On the convention card: the line for a seat that plays its level with none of a character's habits."""

    NOVICE = "Plays here as a plain novice, who grabs tricks and forgets what has gone."
    BOOK = "Plays here by the plain book, with no habits."
    EXPERT = "Plays here as the plain expert, who leaves the book only to gain by it."


class ConventionName(Phrase):
    """Each convention's name on the convention card."""

    LONG_SUIT_LEAD = "Opens the longest suit"
    TRUMPS_FROM_FIVE = "Leads trumps from five"
    SECOND_HAND_LOW = "Second hand low"
    THIRD_HAND_HIGH = "Third hand high"
    CALL_FOR_TRUMPS = "Calls for trumps"
    HOLD_UP = "Holds up an ace"
    UNBLOCK = "Unblocks"
    RETURNS_SUIT = "Your opening lead"
    ANSWERS_CALL = "Your call for trumps"
    COUNTS_CARDS = "Which cards are good"


class ConventionNote(Phrase):
    """What each convention means, at the foot of the convention card."""

    LONG_SUIT_LEAD = "The opening lead is from the longest plain suit: the fourth best, or the king from A-K or K-Q."
    TRUMPS_FROM_FIVE = "With five trumps or more, leads them to draw the opponents'."
    SECOND_HAND_LOW = "Keeps high cards back when playing second, unless they touch or can capture an honour."
    THIRD_HAND_HIGH = "Plays the best card, or its lowest equal, when partner's lead is not good enough."
    CALL_FOR_TRUMPS = "When strong in trumps, asks for them by a needlessly high card and then a lower one."
    HOLD_UP = "Without trumps, lets the first round of the opponents' suit go when the ace is the only stopper."
    UNBLOCK = "Without trumps, plays an honour from two on partner's king or queen, to be out of the way."
    RETURNS_SUIT = "On winning the first trick, returns the suit that you led, unless holding a strong one."
    ANSWERS_CALL = "Notices when you play high and then low, and leads a trump at the next chance."
    COUNTS_CARDS = "Remembers what has gone, and makes use of a card that has become the best of its suit."
