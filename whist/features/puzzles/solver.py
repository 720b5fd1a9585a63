"""Exact play with all four hands open: how many tricks a side takes against the best defence.

A search is `Work` that pauses every few milliseconds' worth of cards, so that a frame need not wait for it.
Seven tricks take hundredths of a second, and each trick more about three times as long.

Inside, a suit is the bytes of its owners' seats from the highest card down, and a card is its suit and its place
there. Each answer comes with the `depths`: how many cards at the top of each suit won by their rank. It then holds
for every position with the same suit lengths and the same owners down to those depths (Ginsberg's partition search).
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from whist.engine import Card, Hand, Seat, Side, Suit, Trick
from whist.thinking.jobs import Work, finish

SLICE = 300  # cards tried between pauses

_Suits = tuple[bytes, ...]
_Spot = tuple[int, int]  # a suit, and a place in it
_Answer = tuple[bool, list[int]]  # whether North-South get their tricks, and the depths
_SUITS = tuple(Suit)
_NO_TRUMPS = -1
_LOW_LEAD = (0, 0, 2.5, -1)  # how promising it is, by how many seats on the suit's top card lies


class Ending(NamedTuple):
    """The cards still held, and the trick on the table."""

    hands: tuple[tuple[Card, ...], ...]
    trick: Trick

    @classmethod
    def of(cls, hand: Hand) -> Ending:
        return cls(tuple(hand.held(seat) for seat in Seat), hand.trick)

    @property
    def left(self) -> int:
        """The tricks to be won, with the one on the table."""
        return (sum(map(len, self.hands)) + len(self.trick.cards)) // 4

    @property
    def legal(self) -> tuple[Card, ...]:
        return self.trick.legal(self.hands[self.trick.turn])

    def play(self, card: Card) -> tuple[Ending, Side | None]:
        """What follows a legal card and, if it ends the trick, the side that wins that."""
        hands = list(self.hands)
        trick = self.trick.plus(card)
        hands[self.trick.turn] = tuple(each for each in hands[self.trick.turn] if each != card)
        if len(trick.cards) < 4:
            return Ending(tuple(hands), trick), None
        return Ending(tuple(hands), Trick(trick.winner, trick.trump)), trick.winner.side


def solve(hand: Hand) -> dict[Card, int]:
    """For each legal card, the tricks that its side goes on to take, the one on the table included."""
    return finish(Solver().values(Ending.of(hand)))


class Solver:
    """An exact solver of endings. It remembers what it has proved, so keep one for all the positions of a deal.

    Run one search at a time. Any may be dropped unfinished.
    """

    def __init__(self) -> None:
        self._proved: dict[object, list[tuple[_Suits, int, bool]]] = {}
        self._trump = _NO_TRUMPS
        self._tried = 0

    def values(self, ending: Ending) -> Work[dict[Card, int]]:
        """For each legal card, the tricks that its side goes on to take, the one on the table included."""
        side = ending.trick.turn.side
        values = {}
        most = yield from self.tricks(ending, side)
        for card in ending.legal:
            values[card] = most
            while not (yield from self.can_take(ending, side, values[card], card)):
                values[card] -= 1
        return values

    def tricks(self, ending: Ending, side: Side) -> Work[int]:
        """The most that `side` can be sure of."""
        least = 0
        most = ending.left
        while least < most:
            middle = (least + most + 1) // 2
            if (yield from self.can_take(ending, side, middle)):
                least = middle
            else:
                most = middle - 1
        return least

    def can_take(self, ending: Ending, side: Side, tricks: int, first: Card | None = None) -> Work[bool]:
        """Whether `side` can be sure of so many more, if the next card is `first`."""
        if first:
            ending, winner = ending.play(first)
            if winner is side:
                tricks -= 1
        trick = ending.trick
        left = ending.left
        owners = {card: seat for seat in Seat for card in ending.hands[seat]} | {c: seat for seat, c in trick.plays}
        ranked = [sorted((card for card in owners if card.suit == suit), reverse=True) for suit in Suit]
        suits = tuple(bytes(owners[card] for card in cards) for cards in ranked)
        spots = {card: (suit, place) for suit, cards in enumerate(ranked) for place, card in enumerate(cards)}
        self._trump = _SUITS.index(trick.trump) if trick.trump else _NO_TRUMPS
        need = tricks if side is Side.NORTH_SOUTH else left - tricks + 1
        if trick.cards:
            played = tuple(spots[card] for card in trick.cards)
            made, _ = yield from self._turn(suits, int(trick.turn), need, left, played, spots[trick.best])
        else:
            made, _ = yield from self._trick(suits, int(trick.leader), need, left)
        return made == (side is Side.NORTH_SOUTH)

    def _trick(self, suits: _Suits, leader: int, need: int, left: int) -> Work[_Answer]:
        """Whether North-South take `need` of the `left` tricks."""
        if not 0 < need <= left:
            return need <= 0, [0, 0, 0, 0]
        if plain := _plain_answer(suits, self._trump, leader, need, left):
            return plain
        proved = self._proved.setdefault((self._trump, leader, *map(_lengths, suits)), [])
        for tops, tricks, made in proved:
            if (tricks >= need if made else tricks <= need) and all(map(bytes.startswith, suits, tops)):
                return made, list(map(len, tops))
        made, depths = yield from self._turn(suits, leader, need, left, (), (0, 0))
        tops = tuple(map(_top, suits, depths))
        proved.append((tops, need, made))
        return made, list(map(len, tops))

    def _turn(
        self, suits: _Suits, seat: int, need: int, left: int, played: tuple[_Spot, ...], best: _Spot
    ) -> Work[_Answer]:
        """The same, with `seat` to play to a trick that `best` is winning."""
        trump = self._trump
        wanted = seat % 2 == 0
        depths = [0, 0, 0, 0]
        futile = [13, 13, 13, 13]  # once a card has failed and its rank played no part, so will any as low
        for card in _follows(suits, trump, seat, played, best) if played else _leads(suits, trump, seat):
            suit, place = card
            if place >= futile[suit]:
                continue
            self._tried += 1
            if not self._tried % SLICE:
                yield
            wins = not played or (place < best[1] if suit == best[0] else suit == trump)
            go_on = self._gather if len(played) == 3 else self._turn
            made, found = yield from go_on(suits, (seat + 1) % 4, need, left, (*played, card), card if wins else best)
            if made == wanted:
                return made, found
            if place >= found[suit]:
                futile[suit] = found[suit]
            depths = list(map(max, depths, found))
        return not wanted, depths

    def _gather(
        self, suits: _Suits, _: int, need: int, left: int, played: tuple[_Spot, ...], best: _Spot
    ) -> Work[_Answer]:
        """The answer once the full trick `played` is gathered up."""
        winner = suits[best[0]][best[1]]
        rest = list(suits)
        in_order = sorted(played)
        for suit, place in reversed(in_order):
            rest[suit] = rest[suit][:place] + rest[suit][place + 1 :]
        made, depths = yield from self._trick(tuple(rest), winner, need - (winner % 2 == 0), left - 1)
        for suit, place in in_order:
            depths[suit] += place < depths[suit]
        if len(suits[best[0]]) - len(rest[best[0]]) > 1:  # it won by its rank
            depths[best[0]] = max(depths[best[0]], best[1] + 1)
        return made, depths


def _plain_answer(suits: _Suits, trump: int, leader: int, need: int, left: int) -> _Answer | None:
    """The answer without a search, if the top trumps of one hand or the leader's top cards are enough."""
    enough = (need, left - need + 1)
    depths = [0, 0, 0, 0]
    trumps = suits[trump] if trump != _NO_TRUMPS else b""
    if trumps:
        side = trumps[0] % 2
        if _masters(trumps, trumps[0]) >= enough[side]:
            depths[trump] = enough[side]
            return side == 0, depths
        depths[trump] = _masters(trumps, leader)
    ruffers = [seat for seat, length in enumerate(_lengths(trumps)) if seat != leader and length > depths[trump]]
    for suit, owners in enumerate(suits):
        if suit != trump and owners and owners[0] == leader:
            depths[suit] = min([_masters(owners, leader), *map(owners.count, ruffers)])
            if sum(depths) >= enough[leader % 2]:
                return leader % 2 == 0, depths
    return None


def _leads(suits: _Suits, trump: int, seat: int) -> list[_Spot]:
    """The leads to try, the likeliest first. The order changes a search's time, and never its answer."""
    trumps = _lengths(suits[trump] if trump != _NO_TRUMPS else b"")
    scored = []
    for suit, owners in enumerate(suits):
        if places := _choices(owners, seat):
            lengths = _lengths(owners)
            second_ruffs, partner_ruffs, fourth_ruffs = (
                trumps[(seat + n) % 4] > 0 and lengths[(seat + n) % 4] == 0 for n in (1, 2, 3)
            )
            score = (3 if partner_ruffs else 0) - (4 if second_ruffs or fourth_ruffs else 0)
            their_length = lengths[(seat + 1) % 4] + lengths[(seat + 3) % 4]
            low_lead = _LOW_LEAD[(owners[0] - seat) % 4]
            for place in places:
                for_the_card = 3 if place == 0 else low_lead + place / 20
                scored.append((score - 0.2 * their_length + for_the_card, (suit, place)))
    return [card for _, card in sorted(scored, reverse=True)]


def _follows(suits: _Suits, trump: int, seat: int, played: tuple[_Spot, ...], best: _Spot) -> list[_Spot]:
    """The cards to try in mid-trick, the likeliest first."""
    led = played[0][0]
    partner_wins = suits[best[0]][best[1]] == (seat + 2) % 4
    owners = suits[led]
    after = (seat + 1) % 4
    threat = owners.index(after) if len(played) < 3 and after in owners else 13  # the next player's highest
    if places := _choices(owners, seat):
        cards = [(led, place) for place in places]
        if len(cards) == 1 or best[0] != led or (partner_wins and best[1] < threat):
            return cards
        bar = min(threat, best[1]) if places[-1] < threat or len(played) == 1 else best[1]
        return sorted(cards, key=lambda card: card[1] >= bar)
    cards = [(suit, place) for suit in range(4) for place in _choices(suits[suit], seat)]
    ruffing = not (partner_wins and (best[0] != led or best[1] < threat))
    over = best[1] if best[0] == trump else 13

    def order(card: _Spot) -> int:
        suit, place = card
        if suit != trump:
            return -place
        return -20 - place if ruffing and place < over else 20 - place

    return sorted(cards, key=order)


@lru_cache(maxsize=4096)
def _choices(owners: bytes, seat: int) -> tuple[int, ...]:
    """The places of a seat's cards, from the lowest up. Of touching cards, only the highest."""
    return tuple(n for n in reversed(range(len(owners))) if owners[n] == seat and (not n or owners[n - 1] != seat))


@lru_cache(maxsize=4096)
def _lengths(owners: bytes) -> bytes:
    return bytes(map(owners.count, range(4)))


def _masters(owners: bytes, seat: int) -> int:
    """How many cards from the top of a suit that seat holds."""
    return len(owners) - len(owners.lstrip(bytes([seat])))


def _top(owners: bytes, depth: int) -> bytes:
    """A suit's owners down to `depth`, or further so as not to part touching cards, which were tried as one."""
    while 0 < depth < len(owners) and owners[depth] == owners[depth - 1]:
        depth += 1
    return owners[:depth]
