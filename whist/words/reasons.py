"""Why a card is played. A reason is a kind and its facts, and becomes a sentence only when somebody is told."""

from typing import NamedTuple

from whist.engine import Card
from whist.words.names import OneOfSuit, card_name, rank_name, suits
from whist.words.phrase import Phrase


class Why(Phrase):
    """`card`, `rank`, `suit` and `suits` are of the card played. `first`, `second` and `third` are the ranks of the
    other cards that the reason speaks of, and `led` is the suit of the first of those.
    """

    LAST_CARD = "The last card."
    ONLY_CARD = "The only {suit} left in hand must follow suit."

    LEAD_FROM_TWO_HONOURS = "Lead the {rank} from {first} and {second} of {suits}."
    LEAD_FROM_THREE_HONOURS = "Lead the {rank} from {first}, {second} and {third} of {suits}."
    LEAD_ACE_FROM_FIVE = "Lead the ace from five or more {suits}."
    LEAD_FOURTH_BEST = "Lead the fourth best of a long suit, {suits}."
    LEAD_LAST_OF_SUIT = "Nobody else has a {suit}: only a trump can beat the {rank}."
    CASH = "Cash the {rank}: no other hand has a higher {suit}."
    LEAD_FOR_RUFF = "Partner has no {suits} left, and may be able to ruff."
    FORCE_OPPONENT = "An opponent has no {suits} left, and must spend a trump or discard."
    LEAD_SINGLETON = "Lead the lone {suit}, hoping to ruff the next round."
    LEAD_FROM_SEQUENCE = "Lead the {rank} from a sequence, to drive out what beats it."
    LEAD_LONGEST = "Work on {suits}: no plain suit in hand is longer."
    LEAD_DOUBLETON = "Lead from two {suits}, hoping to ruff them later."
    LEAD_TOWARDS_PARTNER = "Lead a {suit} towards partner, keeping the {first} back."
    TRY_LEAD = "Try the {card}, and keep the other cards for later."

    RETURN_SUIT = "Return {suits}, the suit that partner opened."
    RETURN_MASTER = "Return partner's {suits} with the master card."
    RETURN_HIGHER = "Return partner's {suits} with the higher of two."
    RETURN_LOWEST = "Return partner's {suits} with the lowest of three or more."
    RETURN_MASTER_TRUMP = "Return partner's trump lead with the master card."
    RETURN_HIGHER_TRUMP = "Return partner's trump lead with the higher of two."
    RETURN_LOWEST_TRUMP = "Return partner's trump lead with the lowest of three or more."

    ONLY_TRUMPS_TO_LEAD = "Nothing but trumps is left to lead."
    TRUMPS_ARE_DRAWN = "The opponents have no trumps left, so they cannot win a trump lead."
    DRAW_WITH_MASTER = "Draw trumps: no other hand can beat the {rank}."
    TRUMPS_AGAIN = "Partner has led trumps, so lead them again."
    LEAD_TRUMP = "Lead a trump, to draw those that could ruff the plain suits."
    TRUMPS_FROM_FIVE = "Lead trumps from five or more, to draw the opponents'."

    BEGIN_CALL = "Strong in trumps: the needlessly high {rank} begins a call for them."
    COMPLETE_CALL = "The {rank} after a higher card completes the call for trumps."
    ANSWER_CALL_HIGH = "Partner has called for trumps: answer with the highest of three or fewer."
    ANSWER_CALL_LOW = "Partner has called for trumps: answer with the lowest of four or more."

    SECOND_LOW = "Second hand low, keeping the {first} back."
    SECOND_FROM_ACE_KING = "Second hand takes it from ace and king, with the {rank}."
    SECOND_ON_HONOUR = "Second hand puts the {rank} on an honour."
    SECOND_SPLITS = "Second hand splits touching honours: the {rank} wins or costs a better card."
    SECOND_DOES_NOT_COVER = "Second hand low: a lone {first} does not cover an honour."
    COVER = "Cover: the {rank} wins or forces out a better card."
    THIRD_HIGH = "Third hand high: the {rank} wins or forces out a better card."
    THIRD_LOWEST_OF_EQUALS = "Third hand high, with the lowest of equal cards: the {rank}."
    FINESSE = "Finesse the {rank} from ace and queen on the first round."
    FOURTH_CHEAPLY = "Fourth hand wins as cheaply as possible, with the {rank}."
    WINS_TRICK = "The {rank} wins the trick."
    DO_NOT_OVERTAKE = "Partner's {first} is winning so far, so do not overtake it."
    MUST_OVERTAKE = "Even the lowest {suit} in hand overtakes partner's card."
    CANNOT_WIN = "No {suit} in hand can win this trick, so save the higher ones."
    PLAY_MASTER = "Play the {rank}: no {suit} still out can beat it."
    PLAY_LOW = "Play low, keeping the {first} back."
    LET_IT_GO = "Let the trick go, and part with the {rank}."
    TRY_MIDDLE = "Try the {rank}, keeping the {first} back."

    ONLY_TRUMPS_TO_PLAY = "Nothing but trumps is left to play."
    UNDERRUFF = "Throw a trump under the higher one, to keep the plain cards."
    RUFF = "Ruff with the {rank}, having no {led} left."
    RUFF_HIGH = "Ruff high with the {rank}, to make it harder to beat."
    RUFF_SURELY = "Ruff with the {rank}, which is sure to win the trick."
    OVERRUFF = "Overruff with the {rank}, having no {led} left."
    OVERRUFF_HIGH = "Overruff high with the {rank}, to make it harder to beat."
    OVERRUFF_SURELY = "Overruff with the {rank}, which is sure to win the trick."
    RUFF_DOUBTFUL = "Weak in trumps, second hand ruffs a doubtful card."
    PASS_DOUBTFUL = "Long in trumps, second hand passes a doubtful card: partner may win it."
    FEAR_OVERRUFF = "The next player has no {led} either, and may overruff."

    DISCARD_FROM_WEAKNESS = "Discard low from weakness: these {suits} hold no high card to guard."
    DISCARD_ON_PARTNER = "Partner is winning so far, so throw the {card}."
    KEEP_TRUMPS = "Keep the trumps for later, and throw the {card}."
    NOTHING_WINS = "Nothing in hand can win this trick, so throw the {card}."

    # Without trumps.
    LONG_CARD = "Nobody else has a {suit}, so the {rank} must win."
    RUN_SUIT = "Run the {suits} from the top: no other hand can stop the suit."
    OPPONENTS_ARE_OUT = "Neither opponent has a {suit} left: lead the highest, not to block partner."
    TOP_OF_SEQUENCE = "Lead the {rank} from {rank} and {first}, to set up the {suits} below them."
    SET_UP_LONG = "Lead the fourth best, to make winners of the long {suits}."
    FOURTH_BEST_WITH_ENTRY = "Fourth best sets up the {suits}; the {first} of {led} stays as an entry."
    CLEAR_SUIT = "Give up the lowest {suit} now, so that the long ones may win later."
    CLEAR_WITH_ENTRY = "Clear the {suits} with the lowest, while the {first} of {led} is an entry."
    DUCK_FOR_ENTRY = "Duck with the {rank}, keeping the {first} as the entry to the long {suits}."
    DRIVE_OUT = "Lead the {rank} of {suits}: only the {first} beats it, and then its equal is good."
    LOW_FROM_THREE = "Open the {suits} with the lowest of three, keeping the {first} back."
    HIGHER_OF_TWO = "Lead the higher of two {suits}, so as not to block partner's."
    RETURN_LAST = "Return partner's {suits} with the last one in hand."
    EXIT_WITH_SINGLETON = "Part with the lone {suit}, leaving the other suits unbroken."
    EXIT_LOW = "Lead the lowest {suit}, keeping the {first} back until better ones have gone."
    UNBLOCK = "Unblock the {rank} from two, to leave the way clear for partner's {suits}."
    OVERTAKE_FOR_LEAD = "Overtake partner's {first}, so that the next lead comes from this hand."
    HOLD_UP = "Hold up the {first}, so that the leader's partner may run out of {suits}."
    DISCARD_FROM_ONLY_SUIT = "Only {suits} are left, so throw the lowest."
    DISCARD_WINNER = "Every card in hand is good, so throw the lowest {suit}."
    DISCARD_KEEPING_WINNERS = "Throw the lowest {suit}, to keep what is good in {led}."
    DISCARD_KEEPING_GUARD = "Throw the lowest {suit}, to keep the {first} of {led} guarded."
    DISCARD_KEEPING_PARTNERS = "Throw the lowest {suit}, keeping a card to return partner's {led}."
    DISCARD_KEEPING_LENGTH = "Throw the lowest {suit}, to keep the longer {led} whole."
    DISCARD_FROM_NO_STOPPER = "Throw the lowest {suit}: these are too few or too small to stop the suit."
    DISCARD_GUARD = "Something must go: the lowest {suit}, though it leaves the {first} unguarded."
    DISCARD_SPARE = "Throw the lowest {suit}: the {first} can do without it."


class Plainly(Phrase):
    """The reasons of the same names, without the words that only a card player knows."""

    CASH = "Play the {rank}: no other hand has a higher {suit}."
    LEAD_FOR_RUFF = "Partner has no {suits} left, and may be able to trump."
    LEAD_SINGLETON = "Lead the lone {suit}, hoping to trump the next round."
    LEAD_LONGEST = "Work on {suits}: no other suit in hand is longer."
    LEAD_DOUBLETON = "Lead from two {suits}, hoping to trump them later."
    RETURN_SUIT = "Lead back {suits}, the suit that partner opened."
    RETURN_MASTER = "Lead back partner's {suits} with the best card left."
    RETURN_HIGHER = "Lead back partner's {suits} with the higher of two."
    RETURN_LOWEST = "Lead back partner's {suits} with the lowest of three or more."
    RETURN_MASTER_TRUMP = "Lead back partner's trumps with the best card left."
    RETURN_HIGHER_TRUMP = "Lead back partner's trumps with the higher of two."
    RETURN_LOWEST_TRUMP = "Lead back partner's trumps with the lowest of three or more."
    DRAW_WITH_MASTER = "Draw out their trumps: no other hand can beat the {rank}."
    LEAD_TRUMP = "Lead a trump, to draw out those that could trump the other suits."
    TRUMPS_FROM_FIVE = "Lead trumps from five or more, to draw out the opponents'."
    SECOND_LOW = "Second to play goes low, keeping the {first} back."
    SECOND_FROM_ACE_KING = "Second to play takes it from ace and king, with the {rank}."
    THIRD_HIGH = "Third to play goes high: the {rank} wins or forces out a better card."
    FOURTH_CHEAPLY = "Last to play wins as cheaply as possible, with the {rank}."
    UNDERRUFF = "Throw a trump under the higher one, to keep the other cards."
    RUFF = "Trump with the {rank}, having no {led} left."
    RUFF_HIGH = "Trump high with the {rank}, to make it harder to beat."
    RUFF_SURELY = "Trump with the {rank}, which is sure to win the trick."
    OVERRUFF = "Overtrump with the {rank}, having no {led} left."
    OVERRUFF_HIGH = "Overtrump high with the {rank}, to make it harder to beat."
    OVERRUFF_SURELY = "Overtrump with the {rank}, which is sure to win the trick."
    FEAR_OVERRUFF = "The next player has no {led} either, and may overtrump."
    DISCARD_FROM_WEAKNESS = "Throw a low card: these {suits} hold no high card to guard."


# These tell of no choice, or no plain words would make them clear to somebody who has never played.
NOT_FOR_NEWCOMERS = frozenset(
    {
        *(Why.BEGIN_CALL, Why.COMPLETE_CALL, Why.ANSWER_CALL_HIGH, Why.ANSWER_CALL_LOW),
        *(Why.SECOND_ON_HONOUR, Why.SECOND_SPLITS, Why.SECOND_DOES_NOT_COVER, Why.COVER),
        *(Why.RUFF_DOUBTFUL, Why.PASS_DOUBTFUL, Why.FINESSE, Why.THIRD_LOWEST_OF_EQUALS),
        *(Why.LEAD_FOURTH_BEST, Why.LAST_CARD, Why.ONLY_CARD),
        *(Why.SET_UP_LONG, Why.FOURTH_BEST_WITH_ENTRY, Why.CLEAR_WITH_ENTRY, Why.DUCK_FOR_ENTRY),
        *(Why.UNBLOCK, Why.HOLD_UP, Why.HIGHER_OF_TWO, Why.OPPONENTS_ARE_OUT),
    }
)


class Reason(NamedTuple):
    kind: Why
    card: Card
    others: tuple[Card, ...] = ()

    def say(self, *, plainly: bool = False) -> str:
        card, others = self.card, self.others
        phrase: Phrase = Plainly.__members__.get(self.kind.name, self.kind) if plainly else self.kind
        places = dict(zip(("first", "second", "third"), map(rank_name, others), strict=False))
        places |= {"card": card_name(card), "rank": rank_name(card), "led": suits(others[0].suit) if others else ""}
        return phrase(1, suit=OneOfSuit[card.suit.name](), suits=suits(card.suit), **places)
