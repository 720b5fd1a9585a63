"""The maxims that an evening may ask for. Each applies only where the case is plain, on what one seat knows."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from whist.ai.leads import trumps_for_partner
from whist.ai.manners import has_strong_suit
from whist.ai.memory import Memory
from whist.engine import Card, SeatView
from whist.engine.cards import ACE, KNAVE, QUEEN, TEN
from whist.table.claims import rest_is_certain
from whist.words.season import Maxim


class DueMaxim(NamedTuple):
    """A maxim that bears on a turn, and the cards that keep it. There is always a legal card that does not."""

    maxim: Maxim
    cards: list[Card]


def maxim_for(view: SeatView, maxims: Collection[Maxim]) -> DueMaxim | None:
    """The one of `maxims` that bears on this turn, if any. None does without trumps."""
    if not view.trump:
        return None
    memory = Memory(view)
    for maxim, cards_that_keep in _KEEPING.items():
        cards = cards_that_keep(memory) if maxim in maxims else []
        if 0 < len(cards) < len(view.legal):
            return DueMaxim(maxim, cards)
    return None


def maxim_due(view: SeatView, maxims: Collection[Maxim]) -> DueMaxim | None:
    """The same, but none counts once the rest is certain, as the cards may then play themselves."""
    return None if rest_is_certain(view) else maxim_for(view, maxims)


# Each of these gives the cards that keep its maxim, or none if the maxim does not apply.


def _win_cheaply(memory: Memory) -> list[Card]:
    winners = [card for card in memory.view.legal if memory.beats(card)]
    return memory.equals(winners[0]) if memory.position == 3 and winners and not memory.partner_is_winning else []


def _spare_partner(memory: Memory) -> list[Card]:
    return [card for card in memory.view.legal if not memory.beats(card)] if memory.partner_has_it else []


def _second_low(memory: Memory) -> list[Card]:
    held = _on_a_small_lead(memory, 1)
    touching = len(held) > 1 and held[1].rank >= KNAVE and held[0].rank == held[1].rank + 1
    return [card for card in held if card.rank < TEN] if held and held[0].rank >= KNAVE and not touching else []


def _third_high(memory: Memory) -> list[Card]:
    held = _on_a_small_lead(memory, 2)
    if not held or held[0].rank < KNAVE or not memory.beats(held[0]):
        return []
    may_finesse = [card.rank for card in held[:2]] == [ACE, QUEEN] and memory.beats(held[1])
    return sorted({*memory.equals(held[0]), *(memory.equals(held[1]) if may_finesse else ())})


def _lead_trumps(memory: Memory) -> list[Card]:
    due = len(memory.trumps) >= 5 or trumps_for_partner(memory)
    return memory.trumps if due and _is_first_lead(memory) and memory.opponents_may_have_trumps else []


def _return_suit(memory: Memory) -> list[Card]:
    suit = next((trick.led for trick in memory.view.tricks if trick.leader is memory.partner), None)
    if not suit or suit is memory.trump or memory.opener(suit) is not memory.partner or not _is_first_lead(memory):
        return []
    ruffed = any(memory.can_ruff(seat, suit) for seat in (*memory.opponents, memory.partner))
    return [] if ruffed or has_strong_suit(memory, besides=suit) or _lead_trumps(memory) else memory.held[suit]


def _long_suit(memory: Memory) -> list[Card]:
    tricks = memory.view.tricks
    if memory.position or len(tricks) > 4 or any(trick.leader.side is memory.me.side for trick in tricks):
        return []
    long = [suit for suit in memory.plain_suits if len(memory.held[suit]) >= 4 and not memory.leaders[suit]]
    return [] if _lead_trumps(memory) else [card for suit in long for card in memory.held[suit]]


def _on_a_small_lead(memory: Memory, position: int) -> list[Card]:
    """The cards held in a plain suit that has just been opened below the ten, from high to low."""
    if memory.position != position:
        return []
    led = memory.trick.cards[0]
    plainly = led.suit is not memory.trump and memory.may_hold(memory.me.left, led.suit)
    return memory.held[led.suit] if plainly and led.rank < TEN and not memory.leaders[led.suit] else []


def _is_first_lead(memory: Memory) -> bool:
    return not memory.position and all(trick.leader is not memory.me for trick in memory.view.tricks)


_KEEPING: dict[Maxim, Callable[[Memory], list[Card]]] = {
    Maxim.WIN_CHEAPLY: _win_cheaply,
    Maxim.SPARE_PARTNER: _spare_partner,
    Maxim.SECOND_LOW: _second_low,
    Maxim.THIRD_HIGH: _third_high,
    Maxim.LEAD_TRUMPS: _lead_trumps,
    Maxim.RETURN_SUIT: _return_suit,
    Maxim.LONG_SUIT: _long_suit,
}
