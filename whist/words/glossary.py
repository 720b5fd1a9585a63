"""The words of whist. Each term has its name, the forms in which it is written, and its meaning."""

import re
from collections.abc import Iterable

from whist.words.phrase import Phrase


class Glossary(Phrase):
    """The heading and the key of the glossary's page."""

    HEADING = "Glossary"
    IN_USE = "The terms in blue were on the screen just now."


class Term(Phrase):
    """Each term's name in the glossary."""

    BOOK = "Book"
    CALL = "Call for trumps"
    CASH = "Cash"
    CONVENTION = "Convention"
    COVER = "Cover"
    DISCARD = "Discard"
    DRAW = "Draw trumps"
    DUCK = "Duck"
    ENTRY = "Entry"
    EQUALS = "Equals"
    FINESSE = "Finesse"
    FOLLOW = "Follow suit"
    FORCE = "Force"
    FOURTH_BEST = "Fourth best"
    GUARD = "Guard"
    HOLD_UP = "Hold up"
    HONOURS = "Honours"
    KNAVE = "Knave"
    LEAD = "Lead"
    LONG_SUIT = "Long suit"
    LURCH = "Lurch"
    MASTER = "Master card"
    NO_TRUMPS = "No-trumps"
    ODD_TRICK = "Odd trick"
    OVERTAKE = "Overtake"
    PAR = "Par"
    PLAIN_SUIT = "Plain suit"
    RETURN = "Return"
    RUBBER = "Rubber"
    RUFF = "Ruff"
    SECOND_HAND = "Second hand"
    SEQUENCE = "Sequence"
    SINGLETON = "Singleton"
    SLAM = "Slam"
    TENACE = "Tenace"
    THIRD_HAND = "Third hand"
    TRICK = "Trick"
    TRUMPS = "Trumps"
    TURN_UP = "Turn-up"
    UNBLOCK = "Unblock"
    VOID = "Void"
    THROUGH = "Lead through"


class Written(Phrase):
    """Never shown: the forms by which a term is found on the screen, with commas between. A * is any ending."""

    BOOK = "book"
    CALL = "call, calls, calling, called for, asks partner, asked for trumps"
    CASH = "cash*"
    CONVENTION = "convention*, signal*"
    COVER = "cover*"
    DISCARD = "discard*, throw*"
    DRAW = "draw*"
    DUCK = "duck*, hold back"
    ENTRY = "entry, entries"
    EQUALS = "equal*, splits"
    FINESSE = "finess*"
    FOLLOW = "follow*, revoke*"
    FORCE = "force*, ruff or discard"
    FOURTH_BEST = "fourth best, fourth highest"
    GUARD = "guard*, unguard*, protect*, unprotected"
    HOLD_UP = "hold up, holds up, hold it up"
    HONOURS = "honour*"
    KNAVE = "knave*"
    LEAD = "lead*, led, opened"
    LONG_SUIT = "long, longest, set up, length"
    LURCH = "lurch*"
    MASTER = "master*, winner*, control"
    NO_TRUMPS = "no-trumps, without trumps"
    ODD_TRICK = "odd"
    OVERTAKE = "overtak*"
    PAR = "par"
    PLAIN_SUIT = "plain"
    RETURN = "return*"
    RUBBER = "rubber*, treble, double"
    RUFF = "ruff*, overruff*"
    SECOND_HAND = "second hand"
    SEQUENCE = "sequence*, touching, drives out"
    SINGLETON = "singleton*, doubleton*, lone"
    SLAM = "slam*"
    TENACE = "tenace*, away from, led to"
    THIRD_HAND = "third hand"
    TRICK = "trick*"
    TRUMPS = "trump*"
    TURN_UP = "turn-up"
    UNBLOCK = "unblock*"
    VOID = "void*, is out of"
    THROUGH = "through"


class Meaning(Phrase):
    """What each term means, in the glossary and at the foot of the Signals page."""

    BOOK = (
        "A side's first six tricks, which score nothing. In advice, the book is the usual play, as the old manuals "
        "teach it."
    )
    CALL = (
        "Playing a needlessly high card of a plain suit, and a lower one on the next round. It asks partner to lead "
        "trumps, and shows five, or four with two honours."
    )
    CASH = "To lead a card that nothing in its suit can beat, and take the trick at once."
    CONVENTION = "An agreed way of playing, known to all four players, by which a card tells partner something."
    COVER = "To put a higher card on an opponent's high card, so that it costs them two good cards to win one trick."
    DISCARD = "To throw a card of another plain suit when you cannot follow. It can never win the trick."
    DRAW = "To lead trumps until the opponents have none, so that they cannot ruff your winners."
    DUCK = "To play low when you could win, and so keep the high card for a round when it will do more."
    ENTRY = "A card that will win you the lead later, so that you can play the good cards of your long suit."
    EQUALS = (
        "Cards of a suit with none still out between them, like the queen and ten once the knave has gone. When "
        "following, play the lowest of them."
    )
    FINESSE = (
        "To try to win with a lower card while keeping a higher, such as the queen from ace and queen. It works if "
        "the next player does not have the king."
    )
    FOLLOW = "To play a card of the suit that was led. You must if you can, and failing to is a revoke."
    FORCE = "To lead a suit that a player is out of, so that they must spend a trump to win the trick."
    FOURTH_BEST = (
        "The fourth card from the top, such as the five from K-9-7-5-2. Leading it tells partner that you have four "
        "or more, and three higher."
    )
    GUARD = "A small card that can be played under a higher one, to save a high card. A king needs one, a queen two."
    HOLD_UP = (
        "Without trumps, to keep back the ace of the opponents' suit until one of them has no more, and so cannot "
        "lead it to the other."
    )
    HONOURS = (
        "The ace, king, queen and knave. Under some rules, a side that is dealt three of those in trumps scores 2, "
        "and all four, 4."
    )
    KNAVE = "The jack, marked J. It ranks between the ten and the queen."
    LEAD = (
        "To play the first card of a trick. Whoever first leads a suit opens it, and the winner of a trick leads next."
    )
    LONG_SUIT = (
        "Four cards or more of a suit. It is set up when its higher cards have gone, and what is left when nobody "
        "else has any are long cards."
    )
    LURCH = "To lose a game of more than five points without scoring five. It counts double."
    MASTER = "The best card left in its suit: a winner unless it is ruffed. Whoever has it has control of the suit."
    NO_TRUMPS = "A hand with no trump suit, in which the highest card of the suit led always wins."
    ODD_TRICK = "Each trick that a side takes after its first six. It scores one point."
    OVERTAKE = "To beat partner's winning card with your own, usually so as to have the next lead."
    PAR = "In the review, the tricks that your side takes when the expert plays your cards."
    PLAIN_SUIT = "Any suit that is not trumps."
    RETURN = "To lead the suit that partner opened. Send back the higher of two cards, or the lowest of three or more."
    RUBBER = "The best of three games. A game is a single, a double or a treble, by how few points the losers have."
    RUFF = "To play a trump when you are out of the suit led. To beat that with a higher trump is to overruff."
    SECOND_HAND = "The player after the leader. The rule is second hand low, since partner plays last."
    SEQUENCE = (
        "Cards next to each other in rank, like Q-J-10. Leading one drives out a higher card, and sets up the rest."
    )
    SINGLETON = "The only card that you hold of a suit, and two are a doubleton. Once they are gone, you may ruff."
    SLAM = "All thirteen tricks."
    TENACE = (
        "The best and third best cards of a suit, like ace and queen. Like a guarded king, it does better when "
        "somebody else leads the suit than when you lead away from it."
    )
    THIRD_HAND = "The leader's partner. The rule is third hand high, since it is the side's last card to the trick."
    TRICK = "One card from each player. The highest trump wins it, or else the highest card of the suit led."
    TRUMPS = "The suit that beats every other for one hand. The two of trumps wins against a plain ace."
    TURN_UP = "The dealer's last card, shown to everybody. Its suit is trumps."
    UNBLOCK = "To play a high card early from a short suit, so that it will not win later and stop partner's long suit."
    VOID = "Having no cards of a suit. Everybody knows it once you have failed to follow."
    THROUGH = "To lead a suit in which the next player is strong, so that they must choose a card before partner does."


def terms_in(texts: Iterable[str]) -> list[Term]:
    """The terms that `texts` use, in the language being spoken, by the first text in which each comes."""
    patterns = {term: _pattern(Written[term.name]()) for term in Term}
    return list(dict.fromkeys(term for text in texts for term in Term if re.search(patterns[term], text.casefold())))


def _pattern(written: str) -> str:
    forms = (re.escape(form.strip().casefold()).replace(r"\*", r"\w*") for form in written.split(","))
    return rf"(?<!\w)(?:{'|'.join(forms)})(?!\w)"
