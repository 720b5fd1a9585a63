"""Deals, and the seeds that name them. Deal n of a seed is the same on every machine, for ever."""

from dataclasses import dataclass, replace
from itertools import pairwise

from whist.engine.cards import KNAVE, PACK, Card, Suit
from whist.engine.rules import Trumps
from whist.engine.seats import Pair, Seat

Cut = tuple[tuple[Seat, Card], ...]
_SUITS_IN_TURN = Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES
ROTATIONS = {Trumps.ROTATING: _SUITS_IN_TURN, Trumps.ROTATING_WITH_NONE: (*_SUITS_IN_TURN, None)}


@dataclass(frozen=True)
class Deal:
    """The cards as they were dealt: thirteen for each of North, East, South and West, kept sorted.

    The turn-up is the dealer's and a trump. It is None where trumps rotate or were named, as in a bridge record.
    `trump` is None where there are no trumps. An impossible deal raises ValueError.
    """

    hands: tuple[tuple[Card, ...], ...]
    dealer: Seat
    trump: Suit | None
    turn_up: Card | None

    def __post_init__(self) -> None:
        object.__setattr__(self, "hands", tuple(tuple(sorted(hand)) for hand in self.hands))
        if len(self.hands) != 4:
            raise ValueError(f"a deal has four hands, not {len(self.hands)}")
        dealt = sorted(card for hand in self.hands for card in hand)
        for card, following in pairwise(dealt):
            if card == following:
                raise ValueError(f"{card} is dealt twice")
        for seat, hand in zip(Seat, self.hands, strict=True):
            if len(hand) != 13:
                raise ValueError(f"{seat.label} has {len(hand)} cards, not 13")
        if self.turn_up and self.turn_up not in self.hands[self.dealer]:
            raise ValueError(f"the turn-up {self.turn_up} is not in the hand of the dealer, {self.dealer.label}")
        if self.turn_up and self.turn_up.suit != self.trump:
            trumps = self.trump.plural if self.trump else "as there are none"
            raise ValueError(f"the turn-up {self.turn_up} is not one of the trumps, {trumps}")

    @property
    def honours(self) -> Pair:
        """How many of the ace, king, queen and knave of trumps each side was dealt. Without trumps, none."""
        if self.trump is None:
            return 0, 0
        ours = sum(card.suit == self.trump and card.rank >= KNAVE for card in self.hands[0] + self.hands[2])
        return ours, 4 - ours


def numbered_deal(seed: str, number: int) -> Deal:
    """Deal `number` of `seed`, counting from 0. Its dealer follows from the cut, as the deal passes left."""
    return _dealt(shuffled_pack(f"deal/{number}", seed), first_dealer(seed).after(number))


def dated_deal(day: str, number: int) -> Deal:
    """Deal `number` of today's deals on the ISO date `day`. It is shuffled apart from every seed, so none gives it."""
    return _dealt(shuffled_pack(f"day/{number}", day), first_dealer(day).after(number))


def _dealt(pack: list[Card], dealer: Seat) -> Deal:
    hands = tuple(tuple(pack[(seat - dealer.left) % 4 :: 4]) for seat in Seat)
    return Deal(hands, dealer, pack[-1].suit, pack[-1])


def with_trumps(deal: Deal, trumps: Trumps, number: int) -> Deal:
    """`deal` as hand `number` of a match, counting from 0. Where trumps rotate, no card is turned."""
    rotation = ROTATIONS.get(trumps)
    return replace(deal, trump=rotation[number % len(rotation)], turn_up=None) if rotation else deal


def cut_for_deal(seed: str) -> tuple[Cut, ...]:
    """Each round of the cut. The lowest card deals, ace low, and those tied for lowest cut again."""
    cuts: list[Cut] = []
    cutters = list(Seat)
    while len(cutters) > 1:
        cuts.append(tuple(zip(cutters, shuffled_pack(f"cut/{len(cuts)}", seed), strict=False)))
        cutters = _lowest(cuts[-1])
    return tuple(cuts)


def first_dealer(seed: str) -> Seat:
    """The seat that wins the cut for the deal of `seed`."""
    return _lowest(cut_for_deal(seed)[-1])[0]


def _lowest(cut: Cut) -> list[Seat]:
    ace_low = {seat: (card.rank - 1) % 13 for seat, card in cut}
    return [seat for seat, rank in ace_low.items() if rank == min(ace_low.values())]


def shuffled_pack(purpose: str, seed: str) -> list[Card]:
    """The pack in the order that `seed` gives it for one `purpose`. It is the same on every machine, for ever."""
    from hashlib import blake2b  # slow to load, and the title has no need of it

    # People read seeds aloud and type them, so case, spaces and hyphens make no difference.
    label = f"{purpose}/{''.join(seed.upper().replace('-', ' ').split())}"
    # 512 bits name one of the 52! (about 2**226) orders with no bias that could ever be seen.
    order = int.from_bytes(blake2b(label.encode(errors="surrogatepass")).digest())
    left = list(PACK)
    pack = []
    while left:
        order, place = divmod(order, len(left))
        pack.append(left.pop(place))
    return pack
