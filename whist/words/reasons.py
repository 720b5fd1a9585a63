"""Why a card is played. A reason is a kind and its facts, and becomes sentences only when somebody is told."""

from typing import NamedTuple

from whist.engine import Card, Seat
from whist.words.characters import Habitually
from whist.words.names import OneOfSuit, card_name, rank_name, seat_name, suits
from whist.words.phrase import Phrase


class Why(Phrase):
    """Each is a whole sentence, and a reason has up to three: why the suit, why the card, and why not the book's.

    `card`, `rank`, `suit` and `suits` are of the card played, as are `lowest` and `trump`, from `Lowest`.
    `first`, `second` and `third` are the ranks of the other cards spoken of. `other` is the name of the first of
    those, and `one` and `led` are its suit.
    """

    LAST_CARD = "The last card."
    ONLY_CARD = "The only {suit} left in hand must follow suit."
    SAME_AS = "The {rank} does just what the {first} does."
    WASTED = "The {rank} cannot win the trick, and the {first} would be less to lose."
    NEEDLESSLY_HIGH = "The {rank} is higher than it need be: the {first} would do as much for this trick."

    # Which trump suit or plain suit to lead.
    ONLY_TRUMPS = "Only trumps are left."
    TRUMPS_ARE_DRAWN = "The opponents have no trumps left to beat one."
    ANSWER_CALL = "Partner has called for trumps."
    DRAW_LAST_TRUMP = "Draw the one trump that is still out."
    PARTNER_LED_TRUMPS = "Partner has led trumps, so go on with them."
    TRUMPS_FROM_FIVE = "With five trumps or more, draw the opponents'."
    TWO_FOR_ONE = "Partner has no trumps, so one may draw two."
    STOP_RUFFS = "Draw trumps, or {seat} may ruff {led}."
    DRAW_FOR_WINNER = "Draw trumps to protect the {other}."
    MORE_TRUMPS = "Draw trumps, holding more than are still out."
    TRUMP_AS_EXIT = "A trump avoids leading away from a high card."
    DRAW_TRUMPS = "Lead trumps, to cut down the opponents' ruffs."
    ONLY_SUIT = "Only {suits} are left."
    LONG_CARD = "Nobody else has a {suit}, so the {rank} cannot lose."
    LAST_OF_SUIT = "Nobody else has a {suit}, so only a trump can beat the {rank}."
    LEAD_FOR_RUFF = "Partner has no {suits} left, and may ruff."
    PARTNER_MAY_DISCARD = "Partner has no {suits}, and can throw a loser."
    PARTNER_OVERRUFFS = "If {seat} ruffs a {suit}, partner may overruff."
    PARTNER_IS_OVERRUFFED = "Partner may ruff a {suit}, but so may {seat}."
    FORCE = "Make {seat}, who has no {suits}, ruff or discard."
    OPPONENTS_ARE_OUT = "Neither opponent has a {suit} left."
    RUN_SUIT = "Run the {suits}: nobody can stop them."
    RETURN_SUIT = "Return {suits}, which partner opened."
    PARTNERS_AGAIN = "Go on with partner's {suits}."
    OWN_SUIT_AGAIN = "Go on with {suits}, opened from this hand."
    SINGLETON = "Lead the lone {suit}, hoping to ruff the next round."
    DOUBLETON = "Shorten the two {suits}, hoping for a ruff."
    LONGEST = "Work on {suits}, the longest suit."
    LONGEST_PLAIN = "Work on {suits}, the longest plain suit."
    LONGEST_WITH_ENTRY = "Set up the long {suits}: the {one} {first} is an entry."
    STRONGER_LONG_SUIT = "Work on {suits}, the strongest long suit."
    ONLY_WINNER = "Only {suits} offer a winner outside trumps."
    ONLY_SURE_TRICK = "Only {suits} offer a winner at once."
    BEFORE_THE_RUFF = "Few {suits} are out, so a ruff may come soon."
    SAFE_FROM_RUFFS = "The opponents have no trump to ruff a {suit}."
    ONLY_PLAIN_SUIT = "Lead {suits}, and keep the trumps in hand."
    OTHERS_ARE_RUFFED = "Any plain suit but {suits} may run into a ruff."
    SPARE_ONE_SUIT = "Lead {suits}, not away from the {other}."
    SPARE_THE_REST = "Only {suits} avoid leading away from a high card."
    FROM_STRENGTH = "Touching high cards make {suits} safe to attack."
    THROUGH_OPENER = "Lead {suits} through {seat}, who opened them."
    ALREADY_OPEN = "{seat} has led {suits}, so this opens no new suit."
    WEAKEST = "The weak {suits} have least to lose."
    ONLY_NEW_SUIT = "Turn to {suits}, which alone are still untried."
    KEEP_THE_LEAD = "A {suit} should keep the lead, with the {first} to come."
    LONGEST_WINNERS = "Of the suits with a winner, {suits} are the longest."
    SHORTEST_WINNERS = "Of the suits with a winner, clear the short {suits} first."
    SHORTEST = "Get {suits}, the shortest suit, out of the way."
    BACK_TO_OPENER = "{seat} opened {suits}, so they give little away."
    LONE_EXIT = "The lone {suit} is little to lose while the {first} is out."
    NOTHING_TO_LOSE = "A lead from {length} {suits} to the {first} risks little."
    LONG_AND_SMALL = "The {length} small {suits} may yield a long card."
    LONE_WINNER = "The lone {suit} should keep the lead."
    HOPE_FOR_HELP = "Partner may help with {length} {suits} to the {first}."
    HELP_FOR_TWO = "Partner may help the {first} and {second} of {suits}."
    GIVE_UP_A_ROUND = "Give up a round, from {length} {suits} to the {first}."

    # Which card of it.
    CASH = "Cash the {rank}: nothing higher is out."
    MASTER = "Only a trump can beat the {rank}."
    MASTER_TRUMP = "No other hand can beat the {rank}."
    ANSWER_HIGH = "From three or fewer, lead the highest."
    ANSWER_LOW = "From four or more, lead the lowest."
    RETURN_HIGHER = "From two, the higher goes back."
    RETURN_LOWEST = "From three or more, the lowest goes back."
    FROM_TWO_HONOURS = "From {first} and {second}, lead the {rank}."
    FROM_THREE_HONOURS = "From {first}, {second} and {third}, lead the {rank}."
    ACE_FROM_FIVE = "From five or more, the ace goes first."
    FOURTH_BEST = "The fourth best shows the length."
    FOURTH_BEST_DUCK = "The fourth best keeps the {first} as an entry."
    DUCK_FOR_ENTRY = "The lowest keeps the {first} as an entry."
    LOW_UNDER_MASTER = "The lowest keeps the {first} in reserve."
    LOW_KEEPING = "The lowest keeps the {first} back."
    LOW_FROM_SMALL = "With no high card, lead the lowest."
    ALL_EQUAL = "Those in hand are all equal."
    DRIVE_OUT = "The {rank} drives out the {first}, setting up the {second}."
    TOP_OF_SEQUENCE = "The {rank} heads a sequence with the {first}."
    HIGHER_OF_TWO = "From two, the higher is led."
    LEAD_HIGHEST = "The highest costs at least the {first} to beat."
    LEAD_MIDDLE = "The {rank} costs at least the {first} to beat."

    # Following suit.
    BEGIN_CALL = "Strong in trumps, call for them: the {rank} is the cheapest clear signal, with the {first} to follow."
    COMPLETE_CALL = "The lowest {suit}, after the {first}, completes the call for trumps."
    UNBLOCK = "Unblock the {rank}, the best in hand, to leave the way clear for partner's {suits}."
    PARTNER_HAS_WON = "Partner's {first} has won the trick, so the lowest {suit} will do."
    PARTNER_HAS_MASTER = "No {suit} still out beats partner's {first}, so the lowest will do."
    CANNOT_HELP = "No {suit} in hand is better than partner's {first}, so play the lowest."
    PARTNER_IS_HIGH_ENOUGH = "{seat} has no {suit} to beat partner's {first}, so the lowest will do."
    PARTNER_IS_AS_GOOD = "Partner's {first} is as good as the {second}, so keep that and play the lowest."
    LET_IT_RUN = "Let partner's {first} take its chance: play the lowest, and keep the {second}."
    MUST_OVERTAKE = "Partner's {first} would do, but even the lowest {suit} in hand overtakes it."
    OVERTAKE_FOR_LEAD = "Overtake partner's {first} as cheaply as possible, to have the next lead."
    ALREADY_RUFFED = "{seat} has ruffed, so no {suit} can win: play the lowest."
    CANNOT_WIN = "No {suit} in hand can beat the {first}, so play the lowest."
    PROMOTED = "Play the lowest under the {first}, and the {second} will be the best {suit} left."
    LOW_BEFORE_RUFF = "{seat} has no {suits} and may ruff, so risk only the lowest."
    LOW_FOR_PARTNERS_RUFF = "Partner has no {suits} and may ruff, so play the lowest."
    HOLD_UP = "Hold up the {first} and play the lowest, so that {seat} may run out of {suits}."
    DUCK = "Hold back with the lowest {suit}, saving the {first} for a later round."
    DOES_NOT_COVER = "Second hand does not cover the {first}: the lowest keeps the {second} for a later round."
    SECOND_LOW = "Second hand plays the lowest, saving the {first} for a later round."
    SECOND_LEAVES_IT = "Second hand plays the lowest: even the {first} may be beaten, and partner plays last."
    SECOND_TOO_WEAK = "Second hand plays the lowest, as {seat} may beat even the {first}."
    FOURTH_CHEAPLY = "The {rank} is the cheapest card that beats the {first} and wins the trick."
    MAKE_THEM_RUFF = "{seat} has no {suits}: beat the {first} as cheaply as possible, so that it takes a trump to win."
    NEXT_IS_VOID = "{seat} has no {suits} left, so the {rank} is the cheapest card that will hold the trick."
    HIGH_ENOUGH = "The {rank} is the cheapest card that {seat} cannot beat with a {suit}."
    LOWER_OF_MASTERS = "No {suit} still out beats the {rank}, so try to win with that and keep the {first}."
    THIRD_MASTER = "Third hand high: no {suit} still out can beat the {rank}."
    SECOND_MASTER = "Go up with the {rank} at once: no {suit} still out can beat it."
    CAPTURE = "Capture the {first} with the {rank}, which no {suit} still out can beat."
    FINESSE = "Finesse the {rank} and keep the {first}, hoping that {seat} does not hold the {second}."
    OVER_CHEAPLY = "The {rank} is the cheapest card that beats the {first}, and it saves the {second}."
    MIDDLE = "Put in the {rank}, which costs at least the {second} to beat, and keep the {first}."
    ALL_ALIKE = "Every {suit} in hand is worth the same here, so play the lowest."
    THIRD_HIGH = "Third hand high: the {rank}, the best in hand, wins or forces out a higher card."
    THIRD_OF_EQUALS = "Third hand high, with the lowest of equals: the {rank} is as good as the {first}."
    SECOND_SPLITS = "Second hand splits the {first} and {rank}: it costs at least the {second} to win."
    COVER = "Cover the {first} with the best in hand, to win or force out a higher card."
    SECOND_HIGH = "Second hand goes up with its best, the {rank}, to win or force out a higher card."

    # Ruffing.
    UNDERRUFF = "Throw {trump} under the {first}, to keep the plain cards."
    MUST_UNDERRUFF = "Only trumps are left, so the lowest goes under the {first}."
    MUST_RUFF = "Only trumps are left, so ruff with the lowest."
    MUST_RUFF_PARTNER = "Only trumps are left, so the lowest must go on partner's {first}."
    RUFF_PARTNER = "Ruffing cheaply takes the lead from partner, whose {first} was good enough."
    RUFF_FOR_PARTNER = "{seat} may beat partner's {first}, so ruff with {trump}."
    RUFF_BEFORE_RUFF = "{seat} may ruff partner's {first}, so put in {trump} first."
    OVERRUFF = "Overruff with the {rank}, the cheapest trump that beats the {first}."
    RUFF_LAST = "Ruff the {first}: last to play, {trump} is enough to win."
    RUFF_SAFELY = "Ruff with {trump}, as {seat} has none that can beat it."
    RUFF_AT_RISK = "Ruff the {first} with {trump}, so that little is lost if {seat} overruffs."
    RUFF_THIRD = "The {first} has beaten partner's lead, so ruff it with {trump}."
    RUFF_DOUBTFUL = "Short in trumps, use {trump} sooner than rely on partner to beat the {first}."
    RUFF_ANYWAY = "Ruff with {trump}, sooner than rely on partner to beat the {first}."
    RUFF_WINNER = "Partner has no {one} to beat the {first}, so ruff it with {trump}."
    RUFF_HIGH = "Ruff high with the {rank}, so that an overruff costs at least the {first}."
    RUFF_HIGH_ENOUGH = "Ruff with the {rank}, the cheapest trump that {seat} cannot overruff."

    # Why not a ruff, and which suit to throw.
    NO_RUFF_OF_PARTNER = "Partner has won the trick."
    NO_RUFF_OF_MASTER = "Do not ruff partner's {first}, the best {one}."
    TRUST_PARTNER = "Trust partner's {first}, and save a trump."
    FEAR_OVERRUFF = "{seat} might overruff."
    PARTNER_MAY_RUFF = "Leave the ruff to partner."
    PASS_DOUBTFUL = "Save a trump, as partner may win."
    SAVE_TRUMP = "Save the {first} of trumps for a later trick."
    THROW_ONLY_SUIT = "Only {suits} are left, so throw the lowest."
    THROW_ONLY_PLAIN = "Throw {lowest}, the only plain suit left."
    THROW_STRANDED = "Throw {lowest}: nobody else has one, so the suit will not be led to it."
    THROW_SPARE_WINNER = "Throw {lowest}: it is good, but the suit is the longest."
    THROW_UNLIKELY_WINNER = "Throw {lowest}: it is good, but the suit is least likely to be led."
    THROW_SMALLEST_WINNER = "Throw the {card}: it is good, but the smallest card to spare."
    THROW_WINNER = "Throw {lowest}, though nothing higher is out."
    MUST_UNGUARD = "Every discard costs: {lowest} leaves the {first} short of a guard."
    UNGUARD = "Throw {lowest}, though the {first} is then short of a guard."
    THROW_TO_RUFF = "Throw the lone {suit}, to be able to ruff the suit."
    THROW_TO_SHORTEN = "Throw the lower of two {suits}, on the way to a ruff."
    THROW_ONLY_IDLE = "Throw {lowest}: any other discard is a winner or a guard."
    THROW_WEAKEST = "Throw {lowest}, from the weakest suit."
    THROW_FROM_LONGEST = "Throw {lowest}: the longest suit can best spare one."
    THROW_UNDER_MASTER = "Throw the lowest, from {length} {suits}: the {first} is top, and needs no guard."
    THROW_SPARE_GUARD = "Throw {lowest}: the {first} is still guarded without it."
    THROW_SMALLEST = "Throw the {card}, the smallest card to spare."
    THROW_LOSER = "Throw the lone {suit}, a loser while the {first} is out."
    THROW_HOPELESS = "Throw {lowest}: only {first} high, they cannot stop the suit."
    THROW_KEEPING_TOP = "Throw {lowest}: the {first} may yet win by length."
    KEEP_WINNER = "Throw {lowest}, to keep the {first}, the best {one} left."
    KEEP_GUARD = "Throw {lowest}, to keep the {other} guarded."
    KEEP_LENGTH = "Throw {lowest}, to keep the longer {led} whole."
    KEEP_PARTNERS = "Throw {lowest}, keeping a card to return partner's {led}."
    OTHER_IS_LONGER = "The {led} are longer than these."
    OTHER_IS_STRONGER = "The {led} have a better card than these."

    # What is gained on the book's card, which is `first`.
    BOOK_CALLS = "That avoids the book's call for trumps."
    BOOK_SPENDS = "The book would spend the {first}."
    BOOK_SPENDS_HIGH = "The book would spend a high {one}."
    BOOK_SPENDS_TRUMP = "The book would spend a trump."
    BOOK_RUFFS = "The book would ruff."
    BOOK_TRUSTS = "The book would rely on partner's card."
    BOOK_KEEPS_HIGHER = "That keeps the book's {first} for later."
    BOOK_LETS_IT_GO = "The book's {first} would not head the trick."
    BOOK_IS_WEAKER = "The book's {first} is easier to beat."
    BOOK_DOES_NOT_RUFF = "The book would discard."
    BOOK_IS_RUFFED = "The book's {one} may be ruffed."
    BOOK_RISKS_THE_LEAD = "The book's {one} may lose the lead."
    BOOK_FORCES_PARTNER = "The book's {one} may force partner."
    BOOK_CASHES_EARLY = "The book's {one} is safer afterwards."
    BOOK_CASHES = "That keeps the book's {one} winner."
    BOOK_UNDERLEADS = "The book's {led} are better led to."
    BOOK_OPENS = "The book would open a new suit."
    BOOK_LEADS_THEIRS = "The book would lead the opponents' suit."
    BOOK_CAN_WAIT = "That comes before the book's {led}."
    BOOK_THROWS_WINNER = "The book would throw a winner."
    BOOK_THROWS_LAST = "The book would throw the last {one}."
    BOOK_WEAKENS = "The book would weaken the {led}."
    BOOK_SHORTENS = "The book would shorten the {led}."


class Length(Phrase):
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
    OF_SEVERAL = "the lowest {suit}"
    ALONE = "the lone {suit}"
    OF_TRUMPS = "the lowest trump"
    LAST_TRUMP = "the last trump in hand"


class Plainly(Phrase):
    """The reasons of the same names, without the words that only a card player knows."""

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
    """One sentence's kind and facts, and any that come after it."""

    kind: Why | Habitually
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
        card, others, suit = self.card, self.others, OneOfSuit[self.card.suit.name]()
        phrase: Phrase = Plainly.__members__.get(self.kind.name, self.kind) if plainly else self.kind
        places = dict(zip(("first", "second", "third"), map(rank_name, others), strict=False))
        places |= {"card": card_name(card), "rank": rank_name(card), "suit": suit, "suits": suits(card.suit)}
        places["lowest"] = (Lowest.ALONE if self.length == 1 else Lowest.OF_SEVERAL)(suit=suit)
        places["trump"] = (Lowest.LAST_TRUMP if self.length == 1 else Lowest.OF_TRUMPS)()
        if others:
            places |= {"other": card_name(others[0]), "one": OneOfSuit[others[0].suit.name]()}
            places["led"] = suits(others[0].suit)
        if self.length:
            places["length"] = list(Length)[self.length - 1]()
        if self.seat is not None:
            places["seat"] = seat_name(self.seat)
        return phrase(1, **places)
