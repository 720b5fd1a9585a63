"""The book's play without trumps: set up a long suit, keep an entry to it, and do not block partner's.

It leads the fourth best or the top of a sequence, and runs the suit once it is good. It leaves a side ace alone until
then, or with no entry ducks a round. It holds up a lone stopper once, unblocks an honour from two, and in discarding
keeps winners, guards and a card of partner's suit.
"""

from whist.ai.memory import Memory
from whist.engine import Card, Suit
from whist.engine.cards import ACE, KING, KNAVE, QUEEN, TEN


def choice(memory: Memory, cards: list[Card]) -> Card | None:
    """The book's card, or None where it follows suit just as it would with trumps."""
    if not memory.position:
        suits = [suit for suit in memory.plain_suits if any(card.suit is suit for card in cards)]
        if not memory.view.plays:
            return card_of(memory, suits[0])
        return card_of(memory, max(suits, key=lambda suit: _lead_score(memory, suit)))
    if cards[0].suit is not memory.trick.led:
        return _discard(memory)
    return _unblock(memory) or _hold_up(memory)


def _masters(memory: Memory, suit: Suit) -> list[Card]:
    return [card for card in memory.held[suit] if memory.is_master(card)]


def _is_established(memory: Memory, suit: Suit) -> bool:
    """Whether the top cards held will draw all the others' cards, however they lie."""
    return len(_masters(memory, suit)) >= len(memory.unseen[suit])


def _opponents_are_out(memory: Memory, suit: Suit) -> bool:
    return not any(memory.may_hold(seat, suit) for seat in memory.opponents)


def _entry(memory: Memory, suit: Suit) -> Card | None:
    """A master card of another suit, with which to win the lead back."""
    tops = (memory.held[other][0] for other in memory.plain_suits if other is not suit)
    return next((card for card in tops if memory.is_master(card) and memory.unseen[card.suit]), None)


def _lead_score(memory: Memory, suit: Suit) -> int:
    """How good a suit is to lead. A master card earns no points, as it is worth more kept as an entry."""
    held = memory.held[suit]
    opener = memory.opener(suit)
    points = 3 * len(held)
    if _is_established(memory, suit):
        return points + 100
    if _opponents_are_out(memory, suit):
        return points + 60
    if opener is memory.partner:
        points += 20
    elif opener is memory.me:
        points += 6
    if memory.above(held[0]) <= 2 and len(memory.equals(held[0])) > 1:
        points += 6
    if not memory.may_hold(memory.partner, suit):
        points -= 12
    return points


def card_of(memory: Memory, suit: Suit) -> Card:
    """The conventional card to lead from `suit`."""
    held = memory.held[suit]
    top = memory.held[suit][0]
    if _is_established(memory, suit) or _opponents_are_out(memory, suit):
        return top
    if memory.opener(suit) is memory.partner and memory.me not in memory.leaders[suit]:
        return top if memory.is_master(top) or len(held) == 2 else held[-1]
    if len(held) >= 3 and (card := _set_up(memory, suit)):
        return card
    drives_out = memory.above(top) == 1 and len(memory.equals(top)) > 1
    unblocks = len(held) == 2 and memory.may_hold(memory.partner, suit) and not memory.leaders[suit]
    return top if memory.is_master(top) or drives_out or unblocks else held[-1]


def _set_up(memory: Memory, suit: Suit) -> Card | None:
    """The card that makes winners of the small ones, in a suit of three or more."""
    held = memory.held[suit]
    ranks = memory.ranks(suit)
    entry = _entry(memory, suit)
    masters = _masters(memory, suit)
    out = len(memory.unseen[suit])
    if not memory.leaders[suit]:
        if ranks[0] >= KNAVE and ranks[0] - ranks[1] == 1 and ranks[1] - ranks[2] <= 2 and ranks[0] != ACE:
            return held[0]
        if ranks[:2] == [ACE, KING] and (entry or len(held) < 5 or ranks[2] >= KNAVE):
            return held[1]
        if len(held) < 4:
            return held[-1] if len(masters) < 2 else None
        return held[3]
    if len(masters) == 1 and len(held) >= 4 and 4 <= out <= 6 and not entry:
        return held[-1]  # duck, to keep the master as the entry
    if masters or 2 * len(held) <= out + 1 or (memory.above(held[0]) == 1 and len(memory.equals(held[0])) > 1):
        return None
    return held[-1]


def _unblock(memory: Memory) -> Card | None:
    """Partner's first lead is the top of a sequence: an honour from two must go now, or it will win the next round."""
    led = memory.trick.cards[0]
    held = memory.held[led.suit]
    if memory.position != 2 or not memory.partner_is_winning or len(held) != 2 or memory.leaders[led.suit]:
        return None
    if any(memory.partner in leaders for leaders in memory.leaders.values()) or held[1].rank >= TEN:
        return None
    in_the_way = {KING: (ACE, KNAVE), QUEEN: (ACE, KING)}.get(led.rank, ())
    if held[0].rank in in_the_way and len(memory.equals(held[0])) == 1:
        return held[0]
    return None


def _hold_up(memory: Memory) -> Card | None:
    """Let the first round of the opponents' suit go, when the ace is the only card that stops it."""
    best = memory.trick.best
    held = memory.held[best.suit]
    if memory.position == 2 or memory.partner_is_winning or memory.leaders[best.suit] or len(held) not in (3, 4):
        return None
    if held[0].rank != ACE or held[1].rank > TEN or memory.beats(held[1]):
        return None
    leaders_partner = memory.trick.leader.partner
    if (memory.position == 1 and best.rank < QUEEN) or not memory.may_hold(leaders_partner, best.suit):
        return None
    return held[-1]


def _discard(memory: Memory) -> Card:
    """The lowest card of the suit that can best spare one."""
    cheapest = min(reversed(memory.plain_suits), key=lambda suit: _cost_of_discard(memory, suit))
    return memory.held[cheapest][-1]


def _all_win(memory: Memory, suit: Suit) -> bool:
    return _is_established(memory, suit) or memory.is_master(memory.held[suit][-1])


def _is_guarding(memory: Memory, suit: Suit) -> bool:
    """Whether the best card held has just one lower card for each that beats it."""
    held = memory.held[suit]
    above = memory.above(memory.held[suit][0])
    return 0 < above <= 3 and len(held) == above + 1


def _is_way_to_partner(memory: Memory, suit: Suit) -> bool:
    partners = memory.opener(suit) is memory.partner and memory.may_hold(memory.partner, suit)
    return partners and len(memory.held[suit]) == 1


def _cost_of_discard(memory: Memory, suit: Suit) -> int:
    held = memory.held[suit]
    if _all_win(memory, suit):
        return 100 - len(held)
    strength = sum(max(0, 4 - memory.above(card)) for card in held)
    cost = strength + len(held)
    if _is_guarding(memory, suit):
        cost += 24 - 4 * memory.above(held[0])
    if _is_way_to_partner(memory, suit):
        cost += 6
    return cost
