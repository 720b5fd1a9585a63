"""The reasons for leading one suit rather than another."""

from collections.abc import Iterator

from whist.ai.memory import Memory
from whist.ai.reasons.points import is_high, point
from whist.engine import Card, Seat, Suit
from whist.words.reasons import Reason
from whist.words.why import Why


def suit_points(memory: Memory, card: Card) -> Iterator[Reason]:
    """Every true reason for leading the suit of `card`, the most relevant first."""
    suit = card.suit
    if len(memory.held[suit]) == len(memory.view.hand):
        yield point(Why.ONLY_TRUMPS if suit is memory.trump else Why.ONLY_SUIT, card)
    elif suit is memory.trump:
        yield _trumps(memory, card)
    elif shown := _after_a_void(memory, card):  # nothing else matters as much, so nothing else is offered
        yield shown
    else:
        yield from _with_a_plan(memory, card)
        yield from _without_a_plan(memory, card)


def ruffer(memory: Memory, suit: Suit) -> Seat | None:
    """An opponent who is known to be out of `suit`, and may have a trump. The last to play is the more to be feared."""
    return next((seat for seat in reversed(memory.opponents) if memory.can_ruff(seat, suit)), None)


def is_better_led_to(memory: Memory, suit: Suit) -> bool:
    """Whether a suit is headed by a high card with no equal, which a lead from it may cost: K-x, or A-Q."""
    held = memory.held[suit]
    if len(held) == 1 or held[1] in memory.equals(held[0]):
        return False
    return memory.above(held[1]) == 1 if memory.is_master(held[0]) else memory.above(held[0]) <= min(2, len(held) - 1)


def _trumps(memory: Memory, card: Card) -> Reason:
    leaders = memory.leaders[card.suit]
    out = memory.unseen[card.suit]
    tops = [memory.held[suit][0] for suit in memory.plain_suits]
    if not memory.opponents_may_have_trumps:
        return point(Why.TRUMPS_ARE_DRAWN, card)
    if memory.partner in memory.callers and memory.partner not in leaders and memory.me not in leaders:
        return point(Why.ANSWER_CALL, card)
    if len(out) == 1:
        return point(Why.DRAW_LAST_TRUMP, card)
    if memory.partner in leaders and memory.may_hold(memory.partner, card.suit):
        return point(Why.PARTNER_LED_TRUMPS, card)
    if len(memory.trumps) >= 5:
        return point(Why.TRUMPS_FROM_FIVE, card)
    both_may_follow = all(memory.may_hold(seat, card.suit) for seat in memory.opponents)
    if both_may_follow and not memory.may_hold(memory.partner, card.suit):
        return point(Why.TWO_FOR_ONE, card)
    for top in tops:
        seat = ruffer(memory, top.suit)
        if seat is not None:
            return point(Why.STOP_RUFFS, card, top, seat=seat)
    if master := next((top for top in tops if memory.is_master(top)), None):
        return point(Why.DRAW_FOR_WINNER, card, master)
    if len(memory.trumps) > len(out):
        return point(Why.MORE_TRUMPS, card)
    if all(is_better_led_to(memory, suit) for suit in memory.plain_suits):
        return point(Why.TRUMP_AS_EXIT, card)
    return point(Why.DRAW_TRUMPS, card)


def _after_a_void(memory: Memory, card: Card) -> Reason | None:
    suit = card.suit
    seat = ruffer(memory, card.suit)
    if not memory.unseen[suit]:
        return point(Why.LONG_CARD if seat is None else Why.LAST_OF_SUIT, card)
    if memory.can_ruff(memory.partner, suit):
        if seat is not None:
            kind = Why.PARTNER_OVERRUFFS if seat is memory.me.left else Why.PARTNER_IS_OVERRUFFED
            return point(kind, card, seat=seat)
        return point(Why.PARTNER_MAY_DISCARD if memory.is_master(card) else Why.LEAD_FOR_RUFF, card)
    if seat is not None:
        return point(Why.FORCE, card, seat=seat)
    if not any(memory.may_hold(seat, suit) for seat in memory.opponents):
        return point(Why.OPPONENTS_ARE_OUT, card)
    return None


def _with_a_plan(memory: Memory, card: Card) -> Iterator[Reason]:
    suit = card.suit
    held = memory.held[card.suit]
    out = len(memory.unseen[card.suit])
    others = [memory.held[other] for other in memory.plain_suits if other is not suit]
    masters = sum(map(memory.is_master, held))
    is_safe = not memory.opponents_may_have_trumps
    may_ruff = bool(memory.trumps) and not memory.is_master(held[0])
    if is_safe and memory.is_master(card) and len(held) > 1 and masters >= min(out, len(held)):
        yield point(Why.RUN_SUIT, card)
    if memory.opener(suit) is memory.partner and memory.may_hold(memory.partner, suit):
        yield point(Why.PARTNERS_AGAIN if memory.me in memory.leaders[suit] else Why.RETURN_SUIT, card)
    if len(held) == 1 and may_ruff and out > 3 and len(memory.view.hand) > 2:
        yield point(Why.SINGLETON, card)
    if others and len(held) >= 4 and not (memory.is_master(card) and memory.leaders[suit]):
        yield from _long_suit(memory, card, others)
    if others and memory.is_master(card) and not any(memory.is_master(other[0]) for other in others):
        yield point(Why.ONLY_WINNER if memory.trumps else Why.ONLY_SURE_TRICK, card)
    if memory.is_master(card) and not is_safe and memory.leaders[suit] and out <= 5:
        yield point(Why.BEFORE_THE_RUFF, card)
    if memory.is_master(card) and is_safe and memory.trump:
        yield point(Why.SAFE_FROM_RUFFS, card)
    if memory.opener(suit) is memory.me:
        yield point(Why.OWN_SUIT_AGAIN, card)
    if len(held) == 2 and may_ruff and out > 6 and len(memory.view.hand) > 4:
        yield point(Why.DOUBLETON, card)


def _long_suit(memory: Memory, card: Card, others: list[list[Card]]) -> Iterator[Reason]:
    held = memory.held[card.suit]
    longest = max(map(len, others))
    if len(held) > longest:
        entries = [other[0] for other in others if memory.is_master(other[0]) and memory.unseen[other[0].suit]]
        if not memory.trump and entries and not memory.is_master(card):
            yield point(Why.LONGEST_WITH_ENTRY, card, entries[0])
        yield point(Why.LONGEST_PLAIN if memory.trumps else Why.LONGEST, card)
    elif len(held) == longest and all(_is_stronger(held, other) for other in others if len(other) == longest):
        yield point(Why.STRONGER_LONG_SUIT, card)


def _is_stronger(held: list[Card], other: list[Card]) -> bool:
    """By the cards from the ten up, and failing that from the top down."""

    def strength(cards: list[Card]) -> tuple[int, list[int]]:
        ranks = [card.rank for card in cards]
        return sum(max(0, rank - 9) for rank in ranks), ranks

    return strength(held) > strength(other)


def _without_a_plan(memory: Memory, card: Card) -> Iterator[Reason]:
    suit = card.suit
    held = memory.held[card.suit]
    opener = memory.opener(card.suit)
    others = [other for other in memory.plain_suits if other is not suit]
    top = held[0]
    if not others:
        yield point(Why.ONLY_PLAIN_SUIT, card)
        return
    if all(ruffer(memory, other) is not None for other in others):
        yield point(Why.OTHERS_ARE_RUFFED, card)
    if not is_better_led_to(memory, suit) and all(is_better_led_to(memory, other) for other in others):
        if len(others) == 1:
            yield point(Why.SPARE_ONE_SUIT, card, memory.held[others[0]][0])
        else:
            yield point(Why.SPARE_THE_REST, card)
    if len(held) > 1 and top.rank - held[1].rank == 1 and memory.above(top) <= 2 and card in memory.equals(top):
        yield point(Why.FROM_STRENGTH, card)
    if opener is memory.me.left and memory.may_hold(opener, suit):
        yield point(Why.THROUGH_OPENER, card, seat=opener)
    if opener is not None and any(not memory.leaders[other] for other in others):
        yield point(Why.ALREADY_OPEN, card, seat=opener)
    if len(held) > max(len(memory.held[other]) for other in others):
        yield point(Why.LONGEST_PLAIN if memory.trumps else Why.LONGEST, card)
    is_weak = memory.above(top) >= len(held) and not is_high(memory, top)
    if is_weak and all(memory.above(memory.held[other][0]) < memory.above(top) for other in others):
        yield point(Why.WEAKEST, card)
    if opener is None and all(memory.leaders[other] for other in others):
        yield point(Why.ONLY_NEW_SUIT, card)
    if opener is memory.me.right and not memory.is_master(card) and not is_better_led_to(memory, suit):
        yield point(Why.BACK_TO_OPENER, card, seat=opener)
    if memory.is_master(card):
        yield from _among_winners(memory, card, others)
    else:
        yield from _among_losers(memory, card, others)


def _among_winners(memory: Memory, card: Card, others: list[Suit]) -> Iterator[Reason]:
    length = len(memory.held[card.suit])
    lengths = [len(memory.held[other]) for other in others if memory.is_master(memory.held[other][0])]
    if lengths and length > max(lengths):
        yield point(Why.LONGEST_WINNERS, card)
    if lengths and length < min(lengths):
        yield point(Why.SHORTEST_WINNERS, card)
    behind = [other for other in memory.held[card.suit] if other != card]
    yield point(Why.KEEP_THE_LEAD, card, behind[0]) if behind else point(Why.LONE_WINNER, card)


def _among_losers(memory: Memory, card: Card, others: list[Suit]) -> Iterator[Reason]:
    suit = card.suit
    held = memory.held[card.suit]
    if len(held) == 1:
        yield point(Why.LONE_EXIT, card, Card(suit, memory.unseen[suit][0]))
    elif not is_high(memory, held[0]) and len(held) >= 4:
        yield point(Why.LONG_AND_SMALL, card, length=len(held))
    elif not is_high(memory, held[0]):
        yield point(Why.NOTHING_TO_LOSE, card, held[0], length=len(held))
    elif memory.may_hold(memory.partner, suit, card.rank):
        yield point(Why.HOPE_FOR_HELP, card, held[0], length=len(held))
        yield point(Why.HELP_FOR_TWO, card, *held[:2])
    else:
        yield point(Why.GIVE_UP_A_ROUND, card, held[0], length=len(held))
    if len(held) < min(len(memory.held[other]) for other in others):
        yield point(Why.SHORTEST, card)
