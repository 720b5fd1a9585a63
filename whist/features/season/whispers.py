"""What the coach whispers to the newcomer. Every whisper is made from the newcomer's own view, and names its cards."""

from collections.abc import Collection
from functools import partial

from whist.ai.memory import Memory
from whist.engine import Card, SeatView
from whist.engine.cards import ACE
from whist.features.season.maxims import IN_FOLLOWING, DueMaxim, maxim_due
from whist.table.claims import rest_is_certain
from whist.words.names import card_sign, suits
from whist.words.phrase import Wording
from whist.words.season import Basic, Maxim, Noticed, Whisper


def before_a_card(view: SeatView, maxims: Collection[Maxim], *, with_basics: bool) -> str:
    """A reminder of the one of `maxims` that is due. `with_basics`, a word on any other turn that has a real choice."""
    if with_basics:  # which point at the highest card that wins, where these two want a lower one
        maxims = {*maxims, Maxim.SECOND_LOW, Maxim.WIN_CHEAPLY}
    due = maxim_due(view, maxims)
    if due:
        return _reminder(view, due)
    memory = Memory(view)
    has_a_choice = len(memory.equals(view.legal[0])) < len(view.legal) and not rest_is_certain(view)
    return _basics(memory) if with_basics and has_a_choice else ""


def after_a_card(view: SeatView, played: Card, maxims: Collection[Maxim]) -> Wording | None:
    """A remark on a plain blunder: a card that breaks one of `maxims`, or any maxim of following to a trick."""
    due = maxim_due(view, {*maxims, *IN_FOLLOWING})
    if not due or played in due.cards:
        return None
    memory = Memory(view)
    phrase = Noticed[due.maxim.name]
    better = _least(memory, due.cards)
    if due.maxim is Maxim.WIN_CHEAPLY and not memory.beats(played):
        phrase = Noticed.LET_IT_GO
    elif due.maxim is Maxim.THIRD_HIGH:
        better = min(memory.equals(max(due.cards)))
    elif due.maxim is Maxim.LEAD_HIGH:
        better = memory.held[played.suit][0]
    elif due.maxim is Maxim.LONG_SUIT:
        better = _of_the_longest_suit(memory, due.cards)
    return partial(_remark, phrase, played, better)


def _remark(phrase: Noticed, played: Card, better: Card) -> str:
    return phrase(played=card_sign(played), better=card_sign(better), suits=suits(better.suit))


def _reminder(view: SeatView, due: DueMaxim) -> str:
    memory = Memory(view)
    phrase = Whisper[due.maxim.name]
    if view.trick.cards:
        if due.maxim is Maxim.WIN_CHEAPLY and due.cards[0].suit is not view.trick.led:
            phrase = Whisper.TRUMP_CHEAPLY
        return phrase(card=card_sign(view.trick.best), top=card_sign(max(view.legal)))
    if due.maxim is Maxim.LEAD_HIGH:
        suit = next(card.suit for card in view.legal if card not in due.cards)
        return phrase(suits=suits(suit), top=card_sign(memory.held[suit][0]))
    if due.maxim is Maxim.LEAD_TRUMPS and len(due.cards) < 5:
        phrase = Whisper.PARTNERS_TRUMPS
    return phrase(suits=suits(_of_the_longest_suit(memory, due.cards).suit))


def _basics(memory: Memory) -> str:
    view = memory.view
    if not view.trick.cards:
        return _on_lead(memory)
    best = view.trick.best
    winners = [card for card in view.legal if memory.beats(card)]
    can_follow = bool(memory.held[view.trick.led])
    if memory.partner_is_winning and (memory.partner_has_it or not (winners and can_follow)):
        phrase = Basic.PARTNERS
    elif winners:
        phrase = Basic.CAN_BEAT if can_follow else Basic.MAY_TRUMP
        return phrase(card=card_sign(best), yours=card_sign(max(winners) if can_follow else min(winners)))
    else:
        phrase = Basic.CANNOT_BEAT if best.suit is view.trick.led else Basic.TRUMPED
    return phrase(card=card_sign(best), yours=card_sign(_least(memory, view.legal)))


def _on_lead(memory: Memory) -> str:
    safe = [suit for suit in memory.plain_suits if not any(memory.can_ruff(seat, suit) for seat in memory.opponents)]
    for suit in safe:
        if memory.held[suit][0].rank == ACE:
            return Basic.LEAD_ACE(yours=card_sign(memory.held[suit][0]))
    if safe and safe[0] is memory.plain_suits[0] and len(memory.held[safe[0]]) >= 3:
        return Basic.LEAD_LONG(suits=suits(safe[0]))
    return Basic.LEAD()


def _least(memory: Memory, cards: Collection[Card]) -> Card:
    """The one that can best be spared: the lowest, and a trump only if there is nothing else."""
    return min(cards, key=lambda card: (card.suit is memory.trump, card.rank))


def _of_the_longest_suit(memory: Memory, cards: Collection[Card]) -> Card:
    return max(cards, key=lambda card: len(memory.held[card.suit]))
