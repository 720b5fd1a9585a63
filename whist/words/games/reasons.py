"""The reasons for a move in German, knock-out and nomination whist. Each is one sentence, and names no card."""

from whist.words.phrase import Phrase


class ForCard(Phrase):
    """In a hint or a reason for a card, in any of the three games."""

    ONLY = "It is the only card that you may play."
    SURE = "This card is sure to win the trick."
    CHEAPEST_SURE = "This is your cheapest card that is sure to win the trick."
    BEST_SO_FAR = "This card beats those on the table, though somebody may yet beat it."
    TRUMP_IT = "You have none of the suit led, so try for the trick with a trump."
    WAIT = "Let this trick go, and keep your chance for a later one."
    THROW_LOWEST = "You cannot win this trick, so play your lowest card."
    THROW = "You cannot win this trick, so give up a card that you can spare."
    SURE_LEAD = "Nobody can beat this lead."
    TOP_LEAD = "Nobody has a higher card of this suit, so only a trump can beat it."
    DRAW_TRUMPS = "Lead a trump: whoever has one must part with one too."
    KEEP_BETTER = "Lead this, and keep a stronger card for a later trick."
    BEST_LEAD = (
        "You have no stronger lead: {count} higher card of its suit is still unseen.",
        "You have no stronger lead: {count} higher cards of its suit are still unseen.",
    )


class ForBid(Phrase):
    """In a hint or a reason for a bid in nomination whist."""

    TRUMPS = ("You have {count} trump.", "You have {count} trumps.")
    NO_TRUMPS = "You have no trump."
    OTHER_HIGH = (
        "In the other suits you have {count} ace or king.",
        "In the other suits you have {count} aces or kings.",
    )
    NO_OTHER_HIGH = "In the other suits you have no ace or king."
    HIGH = ("You have {count} ace or king.", "You have {count} aces or kings.")
    NO_HIGH = "You have no ace or king."
    BARRED = "As the dealer, you may not bid {count}."
    ON_LEAD = "But you lead first, so you choose the suit."
    ALL_CLAIMED = "But the others have already bid for every trick."
    NONE_SURE = "But none of your cards is sure to win."
    NOT_ALL_SURE = "But not all of those are sure to win."
    LOWER_MAY_WIN = "But a lower card can win too, as not every card is dealt."
    AIM = ("Aim to take {count} trick.", "Aim to take {count} tricks.")
    AIM_AT_NONE = "Aim to take no trick."


class ForContract(Phrase):
    """In a hint or a reason for a card in nomination whist."""

    NEED = ("You still need {count} trick.", "You still need {count} tricks.")
    MADE = "You have the tricks that you bid, and want no more."
    NONE_BID = "You bid none, so you want no trick."
    MISSED = "Your bid is lost, but each trick still scores a point."
    MISSED_FOR_NOTHING = "Your bid is lost, but you can still take tricks that others need."
    HIGHEST_LOSER = "Get rid of your highest card that cannot win this one."
    LOSER = "This card cannot win the trick, so it is safe to get rid of it now."
    MUST_WIN = "But every card that you may play will win this one."
    MAY_BE_BEATEN = "All that you may play beats the cards on the table, but somebody may yet beat this."
    LOW_LEAD = (
        "Lead this and hope to lose: {count} higher card of its suit is still unseen.",
        "Lead this and hope to lose: {count} higher cards of its suit are still unseen.",
    )
    MAY_BE_TRUMPED = "Lead this, and hope that somebody trumps it."
    ONE_TOO_MANY = "Lose this one, and be rid of a card that might win you too many."


class ForKnockOut(Phrase):
    """In a hint or a reason for a move in knock-out whist."""

    NO_TRICK = "You have no trick yet."
    MOST_TRICKS = "Whoever takes most tricks names the next trumps."
    ONE_CARD = "Your one card must win a trick to keep you in."
    TRY_NOW = "It can win this one, and a better chance may not come."
    CANNOT_WIN = "Your card cannot win this trick, so keep it for another."
    MAY_BE_BEATEN = "Somebody could still beat your card, so wait for a better chance."
    ONLY_SUIT = "It is the only suit that you have."
    LONGEST = "It is your longest suit."
    AS_LONG_AND_HIGH = "Of your longest suits, none has a higher card."
    AS_LONG = "You have no longer suit."
    HIGHER = "It is not your longest suit, but no longer one has a higher card."
    KEEP_THE_HIGH = "Your higher cards may win without being trumps, so make trumps of these."


class ForGerman(Phrase):
    """In a hint or a reason for a card in German whist."""

    TRUMP_UP = "The face-up card is a trump."
    TOP_UP = "Your opponent can have nothing above the face-up card in its suit."
    HIGH_UP = "The face-up card is a high one, but not a trump."
    LOW_UP = "The face-up card is neither high nor a trump."
    SURE_TRUMP = "This trump cannot be beaten, so it wins you the face-up card."
    TRY_A_TRUMP = "Lead a trump to try for it: only a higher trump can stop you."
    COSTLY_PRIZE = "To win it now, your opponent must spend a higher trump than this."
    LEAD_HIGH = "Lead high, for a better chance of the face-up card."
    LOW_ANYWAY = "This low lead may well lose it, but saves your better cards for the tricks that count."
    LEAD_LOW = "Lead low: it is not worth your better cards, which are wanted for the tricks that count."
    LEAD_ANY = "You have only low cards, so little is lost by this one."
    DECLINE = "Leave it: keep the card that could win, and draw the unseen one."
    CANNOT_WIN = "You cannot win it, so give up a card that you can spare."
    MUST_WIN = "Every card that you may play wins it."
    EXCHANGE = "Win the face-up card with this weaker one, and your hand improves."
    TAKE_IT = "This wins you the face-up card, and the next lead too."
    WINNER = "The stock is gone, so you know your opponent's cards. None that they may play beats this one."
    DRAW_A_TRUMP = "This trump is sure to win, and takes one of your opponent's with it."
    DRIVE_OUT = "To beat this, your opponent must give up a higher card of its suit."
    FORCE = "Your opponent has none of this suit, and must spend a trump to win it."
