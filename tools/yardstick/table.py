"""The referee of classic whist. Seats are 0 to 3, for N, E, S and W."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tools.yardstick.cards import PACK, best, legal
from tools.yardstick.program import Foul

SEATS = "NESW"
NO_TRUMPS = "N"  # in place of a turn-up: no card is turned, and no suit is trumps


@dataclass(frozen=True)
class Deal:
    """Four hands, the dealer, and the dealer's last card."""

    hands: tuple[tuple[str, ...], ...]
    dealer: int
    turn_up: str

    @classmethod
    def numbered(cls, seed: str, number: int) -> Deal:
        pack = list(PACK)
        random.Random(f"{seed}/{number}").shuffle(pack)
        hands = tuple(tuple(pack[13 * seat : 13 * seat + 13]) for seat in range(4))
        dealer = number % 4
        return cls(hands, dealer, hands[dealer][-1])


@dataclass(frozen=True)
class View:
    """All that the seat to play may know. Its `repr` seeds the fixed players, so its name and fields must stay."""

    seat: int
    dealer: int
    turn_up: str
    hand: tuple[str, ...]
    plays: tuple[tuple[int, str], ...]

    @property
    def trump(self) -> str:
        return self.turn_up[0]

    @property
    def trick(self) -> list[str]:
        return [card for _, card in self.plays[len(self.plays) // 4 * 4 :]]

    @property
    def legal(self) -> list[str]:
        return legal(self.hand, self.trick)


# The second argument is every seat's remaining cards. Only the `oracle` player looks at it.
Player = Callable[[View, Sequence[Sequence[str]]], str]


def play_out(deal: Deal, players: Sequence[Player]) -> int:
    """Play all thirteen tricks, and return North-South's."""
    hands = [sorted(hand, key=PACK.index) for hand in deal.hands]
    plays: list[tuple[int, str]] = []
    leader, north_south = (deal.dealer + 1) % 4, 0
    for _ in range(13):
        for turn in range(4):
            seat = (leader + turn) % 4
            view = View(seat, deal.dealer, deal.turn_up, tuple(hands[seat]), tuple(plays))
            card = players[seat](view, hands)
            if card not in view.legal:
                raise Foul(f"{SEATS[seat]} played {card!r}; legal cards were {view.legal}")
            hands[seat].remove(card)
            plays.append((seat, card))
        leader = (leader + best([card for _, card in plays[-4:]], deal.turn_up[0])) % 4
        north_south += leader % 2 == 0
    return north_south
