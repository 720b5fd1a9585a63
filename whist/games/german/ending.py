"""Perfect play of the last thirteen tricks of German whist, when both hands are known.

Only the order of the cards matters. So a suit is a pattern of bits, from its highest card down, with 1 for a card of
the player on lead and 0 for the other's. A further 1 stands in front, to mark the length.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from whist.engine import Card, Suit
from whist.games.computer.position import beats

MOST_REMEMBERED = 300_000  # positions, about 50 MB

Suits = tuple[int, int, int, int]  # trumps first

_bounds: dict[Suits, tuple[int, int]] = {}  # the least and the most tricks that the leader is known to make


class _Lead(NamedTuple):
    """One way to lead a suit, and the pattern that is left after each reply."""

    rest: int  # if the other player does not follow
    losing: tuple[int, ...]  # after each card of theirs that wins, the cheapest first, with them on lead
    winning: tuple[int, ...]  # after each that does not, the lowest first


class _Pattern(NamedTuple):
    """All that the search needs to know of a pattern."""

    swapped: int  # with the other player on lead
    leads: tuple[_Lead, ...]  # one for each run of touching cards
    throws: tuple[int, ...]  # what is left after each card that the other player can part with, the lowest first
    ours: int  # cards
    theirs: int
    top: int  # the leader's cards above all of the other's
    sure_ours: int  # tricks that no play can lose, if these are trumps
    sure_theirs: int


def _number(bits: list[int]) -> int:
    return int("".join(map(str, [1, *bits])), 2)


@cache
def _pattern(number: int) -> _Pattern:
    bits = [int(digit) for digit in f"{number:b}"[1:]]
    runs = [place for place, bit in enumerate(bits) if place == 0 or bits[place - 1] != bit]
    theirs = [place for place in reversed(runs) if not bits[place]]

    def without(*places: int, swap: bool = False) -> int:
        return _number([bit ^ swap for place, bit in enumerate(bits) if place not in places])

    leads = tuple(
        _Lead(
            without(lead),
            tuple(without(lead, reply, swap=True) for reply in theirs if reply < lead),
            tuple(without(lead, reply) for reply in theirs if reply > lead),
        )
        for lead in runs
        if bits[lead]
    )
    margins = [0, *accumulate(2 * bit - 1 for bit in bits)]
    top = [*bits, 0].index(0)
    throws = tuple(without(place) for place in theirs)
    return _Pattern(without(swap=True), leads, throws, sum(bits), bits.count(0), top, max(margins), -min(margins))


def _makes(patterns: Sequence[int], target: int) -> bool:
    """Whether the leader can take `target` tricks. Trumps come first."""
    if target <= 0:
        return True
    first, second, third = sorted(patterns[1:])
    suits = patterns[0], first, second, third
    least, most = _bounds.get(suits) or _first_bounds(suits)
    if target <= least or target > most:
        return target <= least
    made = any(_lead_makes(suits, suit, lead, target) for suit, lead in _leads(suits))
    _bounds[suits] = (target, most) if made else (least, target - 1)
    return made


def _first_bounds(suits: Suits) -> tuple[int, int]:
    trumps, *plain = map(_pattern, suits)
    least = trumps.sure_ours
    cards = trumps.ours
    for suit in plain:
        cards += suit.ours
        if trumps.theirs > trumps.top:
            least += min(suit.top, suit.theirs)
        else:  # their trumps can be drawn first, and then a suit may run
            least += suit.ours if suit.top >= suit.theirs else suit.top
    return min(least, cards - trumps.sure_theirs), cards - trumps.sure_theirs


def _leads(suits: Suits) -> Iterator[tuple[int, _Lead]]:
    """Every lead that differs, the likeliest to succeed first: the longest plain suits, and then trumps."""
    order = sorted(range(4), key=lambda suit: _pattern(suits[suit]).theirs - _pattern(suits[suit]).ours + (suit == 0))
    for place in range(7):
        for suit in order:
            leads = _pattern(suits[suit]).leads
            if place < len(leads):
                yield suit, leads[place]


def _lead_makes(suits: Suits, suit: int, lead: _Lead, target: int) -> bool:
    """Whether the leader takes `target` tricks after that lead, whatever the reply."""
    patterns = [_pattern(each) for each in suits]
    their_target = sum(pattern.ours for pattern in patterns) - target  # of the tricks after this one, to stop that
    kept = list(suits)
    swapped = [pattern.swapped for pattern in patterns]
    for rest in lead.losing:
        swapped[suit] = rest
        if _makes(swapped, their_target):
            return False
    for rest in lead.winning:
        kept[suit] = rest
        if not _makes(kept, target - 1):
            return False
    if patterns[suit].theirs:
        return True
    kept[suit] = lead.rest
    swapped[suit] = _pattern(lead.rest).swapped
    for rest in patterns[0].throws:
        swapped[0] = _pattern(rest).swapped
        if _makes(swapped, their_target):
            return False
    for thrown in (1, 2, 3):
        for rest in patterns[thrown].throws:
            if not _makes([*kept[:thrown], rest, *kept[thrown + 1 :]], target - 1):
                return False
    return True


def _suits(leader: Collection[Card], other: Collection[Card], trump: Suit) -> Suits:
    cards = sorted([*leader, *other], reverse=True)
    order = sorted(Suit, key=lambda suit: suit != trump)
    trumps, first, second, third = (
        _number([int(card in leader) for card in cards if card.suit == suit]) for suit in order
    )
    return trumps, first, second, third


def leaders_tricks(leader: Collection[Card], other: Collection[Card], trump: Suit) -> int:
    """The tricks that the player on lead takes, if both play perfectly."""
    if len(_bounds) > MOST_REMEMBERED:
        _bounds.clear()
    suits = _suits(leader, other, trump)
    tricks = (len(leader) + 1) // 2
    while not _makes(suits, tricks):
        tricks -= 1
    while _makes(suits, tricks + 1):
        tricks += 1
    return tricks


def _makes_after(leader: set[Card], other: set[Card], lead: Card, reply: Card, trump: Suit, target: int) -> bool:
    """Whether the leader takes `target` tricks, with this one."""
    leader = leader - {lead}
    other = other - {reply}
    if beats(reply, lead, trump):
        return not _makes(_suits(other, leader, trump), len(leader) - target + 1)
    return _makes(_suits(leader, other, trump), target - 1)


def best_lead(cards: list[Card], other: set[Card], trump: Suit) -> Card:
    """The first of the leader's `cards` that takes the most tricks."""
    most = leaders_tricks(cards, other, trump)

    def holds(lead: Card) -> bool:
        replies = [card for card in other if card.suit == lead.suit] or other
        return all(_makes_after(set(cards), other, lead, reply, trump, most) for reply in sorted(replies))

    return next(filter(holds, cards))


def best_reply(legal: list[Card], hand: set[Card], lead: Card, leader: set[Card], trump: Suit) -> Card:
    """The first of the `legal` cards that takes the most tricks. `leader` includes `lead`."""

    def stopper(target: int) -> Card | None:
        return next((card for card in legal if not _makes_after(leader, hand, lead, card, trump, target)), None)

    target = leaders_tricks(leader, hand, trump) + 1
    best = stopper(target)
    assert best, "the leader cannot do better than with the best lead"
    while target > 1 and (better := stopper(target - 1)):
        best = better
        target -= 1
    return best
