"""The book player: the conventions of Cavendish and Foster, with a count of the cards and the voids."""

from whist.ai import no_trumps
from whist.ai.advice import Decision
from whist.ai.leads import lead
from whist.ai.manners import sensible
from whist.ai.memory import Memory
from whist.ai.reasons import describe
from whist.engine import Card, Suit
from whist.engine.cards import ACE, KING, KNAVE, QUEEN, TEN


def advise(memory: Memory) -> Decision:
    """The book's card, with its reason."""
    return describe(memory, choice(memory))


def choice(memory: Memory) -> Card:
    """The book's card."""
    cards = sensible(memory)
    if len(memory.view.legal) == 1:
        return cards[0]
    if memory.trump is None and (plan := no_trumps.choice(memory, cards)):
        return plan
    if not memory.position:
        return lead(memory, cards)
    if cards[0].suit is not memory.trick.led:
        return _ruff(memory, cards) or _discard(memory)
    follow = (_second_hand, _third_hand, _fourth_hand)[memory.position - 1]
    card = follow(memory, cards)
    return _call(memory, card) or card


def _second_hand(memory: Memory, cards: list[Card]) -> Card:
    """Low, unless it can win from ace and king, put the ace on an honour, or split touching honours."""
    low = cards[0]
    high = cards[-1]
    led = memory.trick.best
    suit = led.suit
    ranks = memory.ranks(led.suit)
    if high == low or memory.can_ruff(memory.me.left, suit):
        return low
    sure = [card for card in cards if memory.beats(card) and not memory.may_hold(memory.me.left, suit, card.rank)]
    if memory.leaders[suit]:
        return sure[0] if sure and suit is not memory.trump else low
    splits = ranks[:2] == [KING, QUEEN] or (ranks[:2] == [QUEEN, KNAVE] and len(ranks) <= 3)
    return high if ranks[:2] == [ACE, KING] or (ranks[0] == ACE and led.rank >= KNAVE) or splits else low


def _third_hand(memory: Memory, cards: list[Card]) -> Card:
    """High, but no higher than need be, and with a finesse from ace and queen on the first round."""
    low = cards[0]
    high = cards[-1]
    best = memory.trick.best
    suit = low.suit
    last = memory.me.left
    winners = [card for card in cards if memory.beats(card)]
    if not winners:
        return low
    if memory.partner_is_winning:
        between = [rank for rank in memory.unseen[suit] if best.rank < rank < high.rank]
        from_sequence = not memory.leaders[suit] and (best.rank >= QUEEN or (best.rank, high.rank) == (TEN, QUEEN))
        if not between or not memory.may_hold(last, suit, best.rank) or from_sequence:
            return low
    if enough := [card for card in winners if not memory.may_hold(last, suit, card.rank)]:
        high = enough[0]
    queen = Card(suit, QUEEN)
    if not memory.leaders[suit] and memory.ranks(suit)[:2] == [ACE, QUEEN] and high.rank == ACE and memory.beats(queen):
        return memory.equals(queen)[-1]
    return high


def _fourth_hand(memory: Memory, cards: list[Card]) -> Card:
    """The only sensible card: the cheapest winner, or else the lowest."""
    return cards[0]


def _call(memory: Memory, low: Card) -> Card | None:
    """The needlessly high card that begins a call for trumps, in place of the lowest card of a plain suit."""
    suit = low.suit
    held = memory.held[low.suit]
    if suit is memory.trump or low != held[-1] or memory.leaders[memory.trump] or memory.me in memory.callers:
        return None
    if not memory.strong_in_trumps or not memory.opponents_may_have_trumps or (memory.me, suit) in memory.played:
        return None
    spare = [card for card in held if card.rank < TEN and memory.above(card) < memory.above(low)]
    if spare and not memory.leaders[suit] and (memory.position == 1 or not memory.beats(spare[-1])):
        return spare[-1]
    return None


def _ruff(memory: Memory, cards: list[Card]) -> Card | None:
    """The trump to play when out of the suit led, or None to discard."""
    if all(card.suit is memory.trump for card in cards) and (len(cards) == 1 or not memory.beats(cards[-1])):
        return cards[0]
    winners = [card for card in cards if memory.beats(card)]
    if not winners:
        return None
    best = memory.trick.best
    last = memory.me.left
    led = memory.trick.cards[0].suit
    if memory.plain_suits:
        likely = (best.rank == KING and not memory.leaders[led]) or not memory.may_hold(last, led, best.rank)
        if memory.partner_is_winning and likely and not memory.can_ruff(last, led):
            return None
        if memory.position == 1 and memory.can_ruff(last, led) and memory.may_hold(last, memory.trump, winners[0].rank):
            return None  # for fear of an overruff
        if memory.position == 1 and memory.may_hold(memory.partner, led, best.rank) and len(memory.trumps) >= 4:
            return None  # long in trumps, pass a doubtful card
    return winners[0]


def _discard(memory: Memory) -> Card:
    """The lowest card of the suit that can best spare one."""
    cheapest = min(reversed(memory.plain_suits), key=lambda suit: _cost_of_discard(memory, suit))
    return memory.held[cheapest][-1]


def _cost_of_discard(memory: Memory, suit: Suit) -> float:
    """What is lost by throwing the lowest card of `suit`, in points that only compare suits."""
    held = memory.held[suit]
    if memory.is_master(held[-1]):
        return 20 - len(held)
    above = memory.above(held[0])
    # An honour needs a small card for each card above it, and an ace one so as not to be bare.
    guarding = above <= 3 and len(held) <= max(above, 1) + 1 and held[0].rank >= KNAVE
    strength = sum(max(0, 4 - memory.above(card)) for card in held)
    guard = 12.0 - 2 * above if guarding else 0.0
    if len(held) <= above:
        guard /= 2  # the honour is too short of guards already
    return guard + 0.5 * strength + 0.5 * len(held) + 0.01 * held[0].rank
