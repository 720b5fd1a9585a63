"""The short visit's deal. Four tricks are left, and South's side needs three: by following suit, and by a trump."""

from collections.abc import Sequence
from dataclasses import replace

from whist.engine import Card, Deal, Honours, Rules, Seat, Suit
from whist.model.player import Player
from whist.model.save import Save, SavedHand
from whist.table.deals import new_match
from whist.table.session import Session
from whist.thinking.thinker import Thinker

_HANDS = (
    "H3 H7 HT D2 S8 C2 C8 D4 D7   S6 C4 C3 DA",
    "H4 H8 S2 S5 ST C5 CT D5 D9   S9 C9 C7 DT",
    "HA HK HQ HJ S7 C6 CJ D6 DJ   SA S4 H5 D3",
    "H2 H6 H9 S3 SJ CK CQ DK DQ   SK SQ CA D8",
)  # each in the order played


class ShortSession(Session):
    gives_help = False  # the captions do, and an undo would reach tricks that the visitor never saw

    def __init__(self, players: Sequence[Player], thinker: Thinker) -> None:
        super().__init__(_last_four_tricks(players), thinker)


def _last_four_tricks(players: Sequence[Player]) -> Save:
    """South has led to five tricks and West to four, and West has just led to the tenth."""
    hands = [tuple(map(Card.parse, hand.split())) for hand in _HANDS]
    leaders = [Seat.SOUTH] * 5 + [Seat.WEST] * 4
    plays = [hands[leader.after(turn)][trick] for trick, leader in enumerate(leaders) for turn in range(4)]
    hand = SavedHand(Deal(tuple(hands), Seat.EAST, Suit.HEARTS, None), (*plays, hands[Seat.WEST][9]))
    return replace(new_match(Rules(honours=Honours.OFF), players, open_hands=True), hands=(hand,))
