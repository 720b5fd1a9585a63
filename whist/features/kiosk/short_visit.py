"""The short visit's deals. Four tricks are left, and South's side needs three: by following suit, and by a trump."""

from collections.abc import Sequence

from whist.ai import Level, choose
from whist.engine import Card, Deal, Hand, Seat, SeatView, Suit, Trick
from whist.engine.scoring import BOOK
from whist.model.player import Player
from whist.model.stakes import ForTricks
from whist.table.deals import match_from
from whist.table.session import Session, SessionOptions
from whist.thinking.thinker import Thinker
from whist.words.kiosk.visitor import ShortVisitTip
from whist.words.names import suits

TRUMP = Suit.HEARTS
_ALREADY_PLAYED = 36  # cards
# The dealer, and the whole pack in an order in which it can be played.
DEALS = (
    (
        Seat.EAST,
        "HA H2 H3 H4 HK H6 H7 H8 HQ H9 HT S2 HJ S3 D2 S5 S7 SJ S8 ST CK C2 C5 C6 CQ C8"
        " CT CJ DK D4 D5 D6 DQ D7 D9 DJ SK S6 S9 SA S4 SQ C4 C9 CA C3 C7 H5 D3 D8 DA DT",
    ),
    (
        Seat.SOUTH,
        "S8 S3 SJ SQ H2 H7 H3 H6 SK S4 S2 SA S7 ST S5 S6 C5 C2 CK CA C4 CJ C8 C3 CQ C9"
        " C7 C6 D3 DK D5 D2 H5 HA H8 H9 D9 D7 D4 DA CT DT D8 HT D6 H4 DJ HJ HK HQ S9 DQ",
    ),
    (
        Seat.EAST,
        "C5 C9 CK C3 C7 C4 CA C2 C8 CJ C6 D2 S2 S3 SA ST H7 H2 HJ HK SK S4 CT S5 DK DA"
        " D5 D4 D3 D7 H5 D9 HA H9 H3 H4 HQ HT S6 H6 CQ SJ S8 H8 DT S7 DJ D6 DQ S9 D8 SQ",
    ),
    (
        Seat.WEST,
        "CK C2 C6 C9 CA H6 C4 C3 HT H4 HK H5 H2 S3 S2 H7 CQ CJ C5 S4 C7 H3 C8 D4 S9 S5"
        " SQ SA S6 H8 S7 SK D3 D2 DJ D6 D5 D8 D9 DA ST D7 SJ H9 DT S8 DQ HQ HA HJ CT DK",
    ),
    (
        Seat.NORTH,
        "DK D8 D3 D4 DQ C3 D5 DT DJ C8 DA H4 SQ S3 S6 S5 S7 SK SA H2 CA CJ C5 CT C2 CQ"
        " C6 CK H7 H8 HQ H3 H5 H6 HJ HA C9 S8 D2 H9 HK HT S9 D6 S4 C4 ST D7 SJ D9 S2 C7",
    ),
)


def short_visit_session(number: int, players: Sequence[Player], thinker: Thinker) -> Session:
    """The deals come round in turn. It gives no help: the captions do, and an undo would reach unseen tricks."""
    save = match_from(_last_four_tricks(*DEALS[number % len(DEALS)]), ForTricks(), players, open_hands=True)
    return Session(save, thinker, options=SessionOptions(gives_help=False))


def right_card(view: SeatView) -> Card:
    """The card that the visitor is shown. It goes only by what their seat can see."""
    return choose(view, Level.BOOK).card


def tricks_wanted(taken: int) -> int:
    return max(0, BOOK + 1 - taken)


def tip(view: SeatView, taken: int) -> tuple[str, str]:
    """For the player whose turn it is: the rule that bears on the right card, and how near their side is to winning."""
    led = view.trick.led
    card = right_card(view)
    if led is None:
        rule = ShortVisitTip.LEAD
    elif card.suit == led:
        rule = ShortVisitTip.FOLLOW
    elif card.suit == TRUMP:
        rule = ShortVisitTip.TRUMP
    else:
        rule = ShortVisitTip.DISCARD
    wanted = tricks_wanted(taken)
    progress = ShortVisitTip.WANTED(wanted) if wanted else ShortVisitTip.GOT()
    return rule(suits=suits(led or TRUMP), trumps=suits(TRUMP)), progress


def _last_four_tricks(dealer: Seat, written: str) -> Hand:
    plays = tuple(map(Card.parse, written.split()))
    hands: list[list[Card]] = [[] for _ in Seat]
    trick = Trick(dealer.left, TRUMP)
    for card in plays:
        hands[trick.turn].append(card)
        trick = trick.plus(card)
        if len(trick.cards) == len(Seat):
            trick = Trick(trick.winner, TRUMP)
    deal = Deal(tuple(map(tuple, hands)), dealer, TRUMP, None)
    return Hand.start(deal, plays[:_ALREADY_PLAYED])
