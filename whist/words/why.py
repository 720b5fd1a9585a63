"""The sentences of which reasons are made."""

from whist.words.phrase import Phrase


class Why(Phrase):
    """In hints and the review: why a card is played, in words that need no knowledge of whist's terms.

    `card`, `rank`, `suit` and `suits` are of the card played, and `length` is how many of its suit are held. `first`
    and `second` are the ranks of other cards that are spoken of. `other` is the name of the first of those, and `one`
    and `led` are its suit. `seat` is a player's name.
    """

    LAST_CARD = "This is the last card."
    ONLY_CARD = "The only {suit} in hand must follow suit."
    SAME_AS = "The {rank} does just what the {first} does."
    WASTED = "The {rank} cannot win the trick, and the {first} would be less to lose."
    NEEDLESSLY_HIGH = "The {rank} is higher than it need be: the {first} would do as much."
    ALL_ALIKE = "The cards that may be played are all worth the same, so any will do."
    LITTLE_TO_CHOOSE = "There is little to choose."

    # Leading with a sure trick, or with only one suit.
    ALL_WINNERS = "Every card left in hand is a winner."
    SURE_TRICK = "The opponents have nothing that can beat the {card}."
    RUN_SUIT = "The {suits} in hand are all winners, so take them one after another."
    ONLY_SUIT_LOW = "Only {suits} are left: give up the {rank}, and keep the {first} for later."
    ONLY_SUIT_HIGH = "Only {suits} are left, and the {rank} may force out the {first}."

    # Leading a trump.
    ANSWER_CALL = "Partner has asked for trumps, by playing a high card and then a lower one."
    DRAW_LAST_TRUMP = "The {rank} brings down the {first}, the last trump in any other hand."
    RETURN_TRUMPS = "Partner has led trumps, so help to use up the opponents' trumps."
    STOP_RUFFS = "{seat} has no {led}, so lead trumps before that suit is trumped."
    LONG_TRUMPS = "With {length} trumps, lead them, hoping that the opponents will run out first."
    TWO_FOR_ONE = "Partner has no trumps, so this one may cost the opponents two."
    DRAW_FOR_WINNER = "Use up the opponents' trumps, so that they are less likely to trump the {other}."
    MASTER_TRUMP = "The {rank} is the best trump: it wins, and takes out a round of trumps."
    TRUMP_AS_EXIT = "A trump avoids leading {led}, where the {first} is better off if somebody else leads."
    DRAW_TRUMPS = "A round of trumps leaves the opponents fewer to use on other suits."

    # Leading a suit that somebody is known to lack.
    LAST_OF_SUIT = "Nobody else has {suits}, so the {rank} wins unless somebody spends a trump."
    LEAD_FOR_RUFF = "Partner has no {suits}, and may win the trick with a trump."
    PARTNER_MAY_DISCARD = "The {rank} is the best {suit}, and partner, who has none, can throw a loser on it."
    PARTNER_OVERRUFFS = "{seat} and partner both lack {suits}, but partner plays later, and may trump higher."
    PARTNER_IS_OVERRUFFED = "Partner has no {suits} and may trump, though {seat} may then trump higher."
    FORCE = "{seat} has no {suits}, so the {rank} either wins or costs the opponents a trump."
    RUFFABLE_EXIT = "{seat} may trump it, but the {rank} is little to lose, and the {other} is kept for later."

    # Leading the best card of a suit.
    KING_FROM_ACE = "The king should win, and it tells partner that this hand is strong in {suits}."
    CASH_FROM_LENGTH = (
        "With {length} {suits} in hand, others may soon run out, so take the {rank} before it is trumped."
    )
    CASH_TO_RUFF = "The {rank} should win, and then the next round of {suits} can be trumped."
    CASH_AT_RISK = "The {rank} is the best {suit}, but few are left: it wins, or it costs the opponents a trump."
    CASH = "The {rank} is the best {suit}: take the trick while the opponents are likely to follow suit."

    # Leading a card that may lose.
    RETURN_SUIT = "Lead back {suits}: partner chose that suit, and may have high cards in it."
    DRIVE_OUT = "The {rank} wins or forces out the {first}, which makes the {second} the best {suit}."
    SEQUENCE = "The {rank} has the {first} beside it, so it can force out a higher {suit} at little risk."
    SINGLETON = "Lead the only {suit} in hand, to be able to trump the next round."
    DOUBLETON = "Lead from only two {suits}, hoping to trump the third round. Partner may expect more of them."
    FOURTH_BEST = "Lead from the long {suits}, whose small cards may win later. The fourth highest tells partner so."
    LONG_SUIT = "Work on the long {suits}: once the others have run out, the small ones can win."
    UNDER_MASTER = "Give up one round of {suits}, and keep the {first} to win a later one."
    UNDER_MASTER_AT_RISK = (
        "Lead low, hoping that partner wins this round and the {first} the next, though it may be trumped."
    )
    KEEP_SURE_TRUMPS = "The trumps in hand will win whenever they are played, so try the {suits} first."
    AVOID_RUFF = "{seat} could trump the {led}, so lead {suits} instead."
    SAFE_EXIT = "The {rank} is cheap to lose, and the {other} is better off if somebody else leads that suit."
    THROUGH_OPENER = "{seat} chose {suits} and may be strong in them, but now has to play before partner."
    KEEP_TRUMPS = "Give up a {suit}, and keep the trumps for when somebody else leads."
    NO_NEW_SUIT = "{suits} have been led already, so this gives away less than starting on the {led}."
    HOPE_FOR_HELP = "Lead a low {suit} and keep the {first}, hoping that partner has a high one to help it."
    BRING_OUT = "Lead a low {suit} to bring out anything higher than the {first}, which may then win."
    LEAD_HIGH = "The {rank} may force out the {first}, and so help any high {suit} that partner has."
    EXIT_KEEPING = "Give up the {card}, which is little to lose, and keep the {other} for later."
    NOTHING_TO_LOSE = "No card in hand is likely to win, so give up the lead with a {suit}, and hope for partner."

    # Following suit.
    BEGIN_CALL = "With strong trumps, play the {rank} now and the {first} next time: that asks partner to lead trumps."
    COMPLETE_CALL = "The {rank} after the {first}, high and then low, asks partner to lead trumps."
    UNBLOCK = "Play the {rank} now, so that it does not get in the way of partner's {suits}."
    PARTNER_HAS_WON = "Partner has won the trick, so the lowest {suit} will do."
    PARTNER_HAS_MASTER = "No opponent has a higher {suit} than partner's {first}, so play low."
    CANNOT_HELP = "Nothing in hand is better than partner's {first}, so play low."
    PARTNER_IS_HIGH_ENOUGH = "{seat} has no {suit} to beat partner's {first}, so play low."
    PARTNER_IS_AS_GOOD = "Partner's {first} is as good as the {second}, so keep that and play low."
    LET_IT_RUN = "Let partner's {first} take its chance, and keep the {second} for later."
    MUST_OVERTAKE = "Even the lowest {suit} in hand is higher than partner's {first}."
    OVERTAKE_FOR_LEAD = "Beat partner's {first} with the {rank}, so as to have the next lead."
    ALREADY_RUFFED = "{seat} has played a trump, so no {suit} can win: play low."
    CANNOT_WIN = "No {suit} in hand can beat the {first}, so play low."
    PROMOTED = "Play low under the {first}, and the {second} will be the best {suit} left."
    LOW_BEFORE_RUFF = "{seat} has no {suits} and may trump, so risk only the lowest."
    LOW_FOR_PARTNERS_RUFF = "Partner has no {suits} and may trump, so play low."
    HOLD_UP = "Keep the {first} back for now, until {seat} has no {suits} left to lead."
    DUCK = "Let this trick go, and keep the {first} for a later round of {suits}."
    DOES_NOT_COVER = "Play low on the {first} and keep the {second}, as two players are still to come."
    SECOND_LOW = "Play low and keep the {first} for later: partner plays last, and may still win."
    SECOND_LEAVES_IT = "Play low: even the {first} would probably be beaten, and partner plays last."
    SECOND_TOO_WEAK = "Play low, as {seat} may beat even the {first}."
    FOURTH_CHEAPLY = "The {rank} is the cheapest card that beats the {first} and wins the trick."
    MAKE_THEM_RUFF = "{seat} has no {suits}: beat the {first} cheaply, so that it takes a trump to win."
    HIGH_ENOUGH = "The {rank} is high enough, as {seat} has no higher {suit}."
    LOWER_OF_MASTERS = "No other player has a higher {suit} than the {rank}, so the {first} can be kept."
    TAKE_IT = "Go for the trick with the {rank}, the best {suit} left."
    CAPTURE = "Capture the {first} with the {rank}, the best {suit} left."
    FINESSE = "Try the {rank} and keep the {first}, hoping that {seat} does not have the {second}."
    OVER_CHEAPLY = "The {rank} beats the {first} cheaply, and keeps the {second} for later."
    MIDDLE = "The {rank} wins or forces out the {second} or better, and the {first} is kept."
    THIRD_HIGH = "Third to play, put up the {rank}: it wins, or makes {seat} spend a higher card."
    THIRD_OF_EQUALS = "Third to play, go high: the {rank} does as much as the {first}, and tells partner more."
    SECOND_SPLITS = "With the {first} as well, play the {rank}, so that it takes at least the {second} to win."
    COVER = "Put the {rank} on the {first}, so that the opponents must spend a second high card to win."
    SECOND_HIGH = "Put up the {rank}, so that {seat} cannot win the trick cheaply."

    # Playing a trump to another suit.
    UNDERRUFF = "This throws a trump under the {first}, to keep the cards of the other suits."
    MUST_UNDERRUFF = "Only trumps are left, so the lowest goes under the {first}."
    MUST_RUFF = "Only trumps are left, so play the lowest."
    RUFF_PARTNER = "Partner's {first} was good enough, but a trump takes the lead into this hand."
    RUFF_FOR_PARTNER = "{seat} may beat partner's {first}, so trump it with the {rank}."
    RUFF_BEFORE_RUFF = "{seat} may trump partner's {first}, so make it cost a higher trump than the {rank}."
    OVERRUFF = "The {rank} is the cheapest trump that beats the {first}."
    RUFF_LAST = "Trump the {first}: last to play, the {rank} is enough to win."
    RUFF_SAFELY = "Trump with the {rank}, which {seat} cannot beat."
    RUFF_AT_RISK = "Trump with the {rank}: it wins, or makes {seat} spend a higher trump."
    RUFF_THIRD = "The {first} has beaten partner's card, so trump it with the {rank}."
    RUFF_ANYWAY = "Trump with the {rank}, sooner than rely on partner to beat the {first}."
    RUFF_WINNER = "Partner has no {one} to beat the {first}, so trump it with the {rank}."
    RUFF_HIGH = "Trump with the {rank}, and not lower, so that it takes at least the {first} to beat it."
    RUFF_HIGH_ENOUGH = "Trump with the {rank}, the cheapest trump that {seat} cannot beat."

    # Why a trump is not played. The reason for the card that is thrown follows.
    NO_RUFF_OF_PARTNER = "Partner has won the trick."
    NO_RUFF_OF_MASTER = "Partner's {first} is the best {one}."
    TRUST_PARTNER = "Partner's {first} may win without a trump."
    FEAR_OVERRUFF = "{seat} might beat a trump with a higher one."
    PARTNER_MAY_RUFF = "Partner may be able to trump this one."
    PASS_DOUBTFUL = "Save a trump, as partner may win this trick."
    TRUMPS_WIN_ANYWAY = "The trumps in hand will win later anyway."
    KEEP_TRUMP_GUARD = "Trumping would leave the {other} unprotected."
    PASS_UP = "This gives up a trick to keep a trump."

    # Which card is thrown away.
    NO_DIFFERENCE = "No card in hand is likely to take a trick, so it hardly matters which is thrown."
    THROW_ONLY_SUIT = "Only {suits} are left, so throw the lowest."
    THROW_ONLY_PLAIN = "Throw the lowest {suit}, and keep the trumps."
    THROW_WINNER = "The {card} might win a trick, but it is given up to keep the {other}."
    THROW_STRANDED = "Nobody else has {suits} to lead, so throw the {rank}, and keep the {other}."
    UNGUARD = "This leaves the {first} short of small {suits} to protect it, but keeps the other suits whole."
    THROW_TO_RUFF = "Throw the only {suit}, to be able to trump that suit."
    THROW_TO_SHORTEN = "Throw one of two weak {suits}, to be able to trump that suit sooner."
    KEEP_WINNER = "Throw the {card}, and keep the {other}, which may win a trick."
    KEEP_GUARD = "Throw the {card}: the small {led} are needed to protect the {first}."
    THROW_HOPELESS = "Throw the {card}: that suit is too weak in this hand to take a trick."
    THROW_UNDER_MASTER = "The {card} can be spared: the {first} is the best of the suit, and needs no protection."
    THROW_SPARE_GUARD = "The {card} can be spared: the {first} is still protected without it."
    THROW_FROM_LENGTH = "Throw the lowest of {length} {suits}: it is unlikely that all of them will be needed."
