"""The short visit's deal. Four tricks are left, and South's side needs three: by following suit, and by a trump."""

from collections.abc import Sequence

from whist.engine import Card, Deal, Hand, Honours, Rules, Seat, Suit
from whist.engine.scoring import BOOK
from whist.model.player import Player
from whist.table.deals import match_from
from whist.table.session import Session, SessionOptions
from whist.table.sight import Sight
from whist.thinking.thinker import Thinker
from whist.words.kiosk.visitor import ShortVisitTip
from whist.words.names import suits

_HANDS = (
    "H3 H7 HT D2 S8 C2 C8 D4 D7   S6 C4 C3 DA",
    "H4 H8 S2 S5 ST C5 CT D5 D9   S9 C9 C7 DT",
    "HA HK HQ HJ S7 C6 CJ D6 DJ   SA S4 H5 D3",
    "H2 H6 H9 S3 SJ CK CQ DK DQ   SK SQ CA D8",
)  # each in the order played


def short_visit_session(players: Sequence[Player], thinker: Thinker) -> Session:
    """It gives no help: the captions do, and an undo would reach tricks that the visitor never saw."""
    save = match_from(_last_four_tricks(), Rules(honours=Honours.OFF), players, open_hands=True)
    return Session(save, thinker, options=SessionOptions(gives_help=False))


def tip(sight: Sight, trump: Suit) -> tuple[str, str]:
    """For the player whose turn it is: the rule that bears on this card, and how near the odd trick is."""
    trick = sight.trick
    held = {card.suit for card in sight.held(trick.turn)}
    if not trick.led:
        rule = ShortVisitTip.LEAD
    elif trick.led in held:
        rule = ShortVisitTip.FOLLOW
    elif trump in held:
        rule = ShortVisitTip.TRUMP
    else:
        rule = ShortVisitTip.DISCARD
    wanted = BOOK + 1 - sight.won[Seat.SOUTH.side]
    progress = ShortVisitTip.WANTED(wanted) if wanted > 0 else ShortVisitTip.GOT()
    return rule(suits=suits(trick.led or trump), trumps=suits(trump)), progress


def _last_four_tricks() -> Hand:
    """South has led to five tricks and West to four, and West has just led to the tenth."""
    hands = [tuple(map(Card.parse, hand.split())) for hand in _HANDS]
    leaders = [Seat.SOUTH] * 5 + [Seat.WEST] * 4
    plays = [hands[leader.after(turn)][trick] for trick, leader in enumerate(leaders) for turn in range(4)]
    deal = Deal(tuple(hands), Seat.EAST, Suit.HEARTS, None)
    return Hand.start(deal, (*plays, hands[Seat.WEST][9]))
