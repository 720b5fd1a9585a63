"""The reasons for a lead. Each names one purpose, and only where the position leaves that purpose within reach."""

from whist.ai.memory import Memory
from whist.ai.reasons.points import (
    FEW_OUT,
    can_come_good,
    is_high,
    next_above,
    opponents_may_beat,
    point,
    ruffer,
    wants_a_ruff,
)
from whist.engine import Card, Suit
from whist.engine.cards import ACE, KING, KNAVE, TEN
from whist.words.reasons import Reason
from whist.words.why import Why


def reason(memory: Memory, card: Card) -> Reason:
    """The reason for leading `card`."""
    if all(_is_sure(memory, each) for each in memory.view.hand):
        return point(Why.ALL_WINNERS, card)
    if len(memory.held[card.suit]) == len(memory.view.hand) and not memory.is_master(card):
        return _from_only_suit(memory, card)
    if card.suit is memory.trump:
        return _trump(memory, card)
    if _is_sure(memory, card):
        return _sure_trick(memory, card)
    if shown := _after_a_void(memory, card):
        return shown
    if memory.is_master(card):
        return _master(memory, card)
    return _with_a_plan(memory, card) or _giving_up_the_lead(memory, card)


def _is_sure(memory: Memory, card: Card) -> bool:
    """Whether the opponents can neither beat it nor ruff it."""
    may_be_ruffed = card.suit is not memory.trump and memory.opponents_may_have_trumps
    return not may_be_ruffed and not opponents_may_beat(memory, card)


def _from_only_suit(memory: Memory, card: Card) -> Reason:
    held = memory.held[card.suit]
    if len(memory.equals(card)) == len(held):
        return point(Why.ALL_ALIKE, card)
    if card in memory.equals(held[0]):
        return point(Why.ONLY_SUIT_HIGH, card, next_above(memory, card))
    return point(Why.ONLY_SUIT_LOW, card, held[0])


def _sure_trick(memory: Memory, card: Card) -> Reason:
    held = memory.held[card.suit]
    sure = sum(_is_sure(memory, each) for each in held)
    runs = len(held) > 1 and sure >= min(len(held), len(memory.unseen[card.suit]))
    return point(Why.RUN_SUIT if runs else Why.SURE_TRICK, card)


def _trump(memory: Memory, card: Card) -> Reason:
    if not memory.opponents_may_have_trumps:
        return _sure_trick(memory, card)
    leaders = memory.leaders[card.suit]
    out = memory.unseen[card.suit]
    partner = memory.partner
    if partner in memory.callers and partner not in leaders and memory.me not in leaders:
        return point(Why.ANSWER_CALL, card)
    if len(out) == 1 and memory.is_master(card):
        return point(Why.DRAW_LAST_TRUMP, card, Card(card.suit, out[0]))
    if leaders[:1] == [partner] and memory.may_hold(partner, card.suit) and len(out) > 2:
        return point(Why.RETURN_TRUMPS, card)
    if drawing := _drawing_trumps(memory, card):
        return drawing
    if memory.is_master(card):
        return point(Why.MASTER_TRUMP, card)
    if len(memory.trumps) >= 2 and (winner := _winner_most_at_risk(memory)):
        return point(Why.DRAW_FOR_WINNER, card, winner)
    if len(memory.trumps) >= 4:
        return point(Why.LONG_TRUMPS, card, length=len(memory.trumps))
    if exposed := _card_best_led_to(memory, card.suit):
        return point(Why.TRUMP_AS_EXIT, card, exposed)
    return point(Why.DRAW_TRUMPS, card)


def _drawing_trumps(memory: Memory, card: Card) -> Reason | None:
    """A purpose that takes enough trumps, or good enough ones, to leave the opponents short."""
    length = len(memory.trumps)
    out = len(memory.unseen[card.suit])
    tops = [memory.held[suit][0] for suit in memory.plain_suits]
    if length >= (2 if memory.is_master(card) else 4):
        for top in tops:
            seat = ruffer(memory, top.suit)
            if seat is not None:
                return point(Why.STOP_RUFFS, card, top, seat=seat)
    if length >= 5 or (length >= 3 and 2 * length >= out + 3):
        return point(Why.LONG_TRUMPS, card, length=length)
    both_may_follow = all(memory.may_hold(seat, card.suit) for seat in memory.opponents)
    if both_may_follow and out >= 2 and not memory.may_hold(memory.partner, card.suit):
        return point(Why.TWO_FOR_ONE, card)
    winner = _winner_most_at_risk(memory)
    if winner and len(memory.unseen[winner.suit]) <= FEW_OUT + 2 and length >= 2 and 3 * length > out:
        return point(Why.DRAW_FOR_WINNER, card, winner)
    return None


def _winner_most_at_risk(memory: Memory) -> Card | None:
    """The best card of a plain suit, choosing the suit that the other hands have least of."""
    tops = [memory.held[suit][0] for suit in memory.plain_suits]
    return min(filter(memory.is_master, tops), key=lambda top: len(memory.unseen[top.suit]), default=None)


def _after_a_void(memory: Memory, card: Card) -> Reason | None:
    """Where somebody is known to be able to ruff, nothing else matters as much."""
    suit = card.suit
    seat = ruffer(memory, suit)
    if not memory.unseen[suit]:
        return point(Why.LAST_OF_SUIT, card)
    if memory.can_ruff(memory.partner, suit):
        if seat is memory.me.left:
            return point(Why.PARTNER_OVERRUFFS, card, seat=seat)
        if seat is not None:
            return point(Why.PARTNER_IS_OVERRUFFED if opponents_may_beat(memory, card) else Why.FORCE, card, seat=seat)
        return point(Why.PARTNER_MAY_DISCARD if memory.is_master(card) else Why.LEAD_FOR_RUFF, card)
    if seat is None:
        return None
    if not opponents_may_beat(memory, card):
        return point(Why.FORCE, card, seat=seat)
    kept = _best_kept(memory, card)
    return point(Why.RUFFABLE_EXIT, card, kept, seat=seat) if kept else point(Why.NOTHING_TO_LOSE, card)


def _master(memory: Memory, card: Card) -> Reason:
    """The best card of a plain suit, while the opponents may have trumps."""
    held = memory.held[card.suit]
    is_first_round = not memory.leaders[card.suit]
    if len(memory.unseen[card.suit]) <= FEW_OUT:
        return point(Why.CASH_AT_RISK, card)
    if is_first_round and card.rank == KING and held[0].rank == ACE:
        return point(Why.KING_FROM_ACE, card)
    if is_first_round and card.rank == ACE and len(held) >= 5:
        return point(Why.CASH_FROM_LENGTH, card, length=len(held))
    if len(held) == 1 and wants_a_ruff(memory):
        return point(Why.CASH_TO_RUFF, card)
    return point(Why.CASH, card)


def _with_a_plan(memory: Memory, card: Card) -> Reason | None:
    suit = card.suit
    held = memory.held[suit]
    equals = memory.equals(card)
    out = len(memory.unseen[suit])
    tricks_left = len(memory.view.hand)
    is_first_round = not memory.leaders[suit]
    will_last = not memory.opponents_may_have_trumps or out > FEW_OUT  # a later round may escape a ruff
    if held[0] in equals and len(equals) > 1 and will_last:
        partner_card = next(each for each in equals if each != card)
        if memory.above(card) == 1:
            return point(Why.DRIVE_OUT, card, next_above(memory, card), partner_card)
        if memory.above(card) <= 3 and card.rank >= TEN:
            return point(Why.SEQUENCE, card, partner_card)
    if is_first_round and held[3:4] == [card] and tricks_left >= 8:
        return point(Why.FOURTH_BEST, card)
    if len(held) == 1 and wants_a_ruff(memory) and out > FEW_OUT and tricks_left > 4:
        return point(Why.SINGLETON, card)
    if memory.is_master(held[0]):
        return _under_master(memory, card)
    if _is_worth_returning(memory, card) and will_last and tricks_left >= 6:
        return point(Why.RETURN_SUIT, card)
    if len(held) >= 4 and will_last and _can_be_set_up(memory, suit):
        return point(Why.LONG_SUIT, card)
    if len(held) == 2 and is_first_round and len(memory.trumps) >= 2 and wants_a_ruff(memory) and tricks_left >= 9:
        return point(Why.DOUBLETON, card)
    return None


def _under_master(memory: Memory, card: Card) -> Reason:
    master = memory.held[card.suit][0]
    if memory.opponents_may_have_trumps and memory.leaders[card.suit] and master.rank >= KNAVE:
        return point(Why.UNDER_MASTER_AT_RISK, card, master)
    if memory.above(card) == 1:
        return point(Why.MIDDLE, card, master, next_above(memory, card))
    return point(Why.UNDER_MASTER, card, master)


def _is_worth_returning(memory: Memory, card: Card) -> bool:
    """Whether partner opened the suit, has not had it back yet, and may still be strong in it."""
    is_unreturned = memory.opener(card.suit) is memory.partner and memory.me not in memory.leaders[card.suit]
    return is_unreturned and memory.may_hold(memory.partner, card.suit, card.rank) and len(memory.unseen[card.suit]) > 2


def _can_be_set_up(memory: Memory, suit: Suit) -> bool:
    """Whether the suit may outlast the others', with a way to get the lead back and use it."""
    outlasts = 2 * len(memory.held[suit]) > len(memory.unseen[suit]) + 1
    has_entry = any(can_come_good(memory, each) for each in Suit if memory.held[each])
    return outlasts and (has_entry or len(memory.trumps) >= 3)


def _giving_up_the_lead(memory: Memory, card: Card) -> Reason:
    """With no plan for the suit itself, the point is what the lead avoids or keeps."""
    suit = card.suit
    held = memory.held[suit]
    others = [other for other in memory.plain_suits if other is not suit]
    if memory.trumps and not wants_a_ruff(memory) and not others:
        return point(Why.KEEP_SURE_TRUMPS, card)
    for other in others:
        seat = ruffer(memory, other)
        if seat is not None and len(memory.unseen[suit]) >= FEW_OUT:
            return point(Why.AVOID_RUFF, card, memory.held[other][0], seat=seat)
    may_get_help = memory.may_hold(memory.partner, suit, card.rank)
    if card in memory.equals(held[0]) and memory.above(card) == 2 and card.rank >= TEN and may_get_help:
        return point(Why.LEAD_HIGH, card, next_above(memory, card))
    if memory.trumps and not others:
        return point(Why.KEEP_TRUMPS, card)
    is_from_high_card = _is_best_led_to(memory, suit)
    exposed = _card_best_led_to(memory, suit)
    if exposed and not is_from_high_card:
        return point(Why.SAFE_EXIT, card, exposed)
    left = memory.me.left
    if memory.opener(suit) is left and memory.may_hold(left, suit) and may_get_help and not is_from_high_card:
        return point(Why.THROUGH_OPENER, card, seat=left)
    untried = [other for other in others if not memory.leaders[other]]
    if memory.leaders[suit] and untried:
        return point(Why.NO_NEW_SUIT, card, memory.held[untried[0]][0])
    if is_high(memory, held[0]) and card not in memory.equals(held[0]):
        if may_get_help and not memory.leaders[suit]:
            return point(Why.HOPE_FOR_HELP, card, held[0])
        if can_come_good(memory, suit):
            return point(Why.BRING_OUT, card, held[0])
    kept = _best_kept(memory, card)
    if kept and kept.suit is memory.trump:
        return point(Why.KEEP_TRUMPS, card)
    return point(Why.EXIT_KEEPING, card, kept) if kept else point(Why.NOTHING_TO_LOSE, card)


def _is_best_led_to(memory: Memory, suit: Suit) -> bool:
    """Whether a suit is headed by a high card with no equal, which a lead from it may cost: K-x, A-Q or A-J."""
    held = memory.held[suit]
    if len(held) == 1 or held[0].rank < KNAVE or held[1] in memory.equals(held[0]):
        return False
    if memory.is_master(held[0]):
        return memory.above(held[1]) <= 2
    return memory.above(held[0]) <= 2 and can_come_good(memory, suit)


def _card_best_led_to(memory: Memory, besides: Suit) -> Card | None:
    """The card of another plain suit that has most to gain from somebody else's lead."""
    exposed = []
    for suit in memory.plain_suits:
        if suit is not besides and _is_best_led_to(memory, suit):
            exposed.append(next(card for card in memory.held[suit] if not memory.is_master(card)))
    return min((card for card in exposed if card.rank >= KNAVE), key=memory.above, default=None)


def _best_kept(memory: Memory, card: Card) -> Card | None:
    """The likeliest trick among the cards that stay in hand, if any is likely."""
    tops = [memory.held[suit][0] for suit in Suit if memory.held[suit]]
    hopes = [top for top in tops if top not in memory.equals(card) and _may_win_later(memory, top)]
    return min(hopes, key=lambda top: (memory.above(top), top.suit is not memory.trump), default=None)


def _may_win_later(memory: Memory, top: Card) -> bool:
    if top.suit is memory.trump:
        return True
    will_be_ruffed = memory.opponents_may_have_trumps and len(memory.unseen[top.suit]) <= 2
    return is_high(memory, top) and can_come_good(memory, top.suit) and not will_be_ruffed
