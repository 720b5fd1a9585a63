"""The explanation of a turn for somebody who has never played. Unlike a maxim, it counts towards no goal."""

from whist.ai.memory import Memory
from whist.engine import SeatView
from whist.engine.cards import ACE
from whist.words.names import card_sign, trump_sign
from whist.words.season import Basic


def explained(view: SeatView) -> str:
    memory = Memory(view)
    trick = view.trick
    if not trick.cards:
        has_an_ace = any(card.rank == ACE for card in view.hand)
        return Basic.LEAD_ACE() if has_an_ace else Basic.LEAD()
    can_beat = any(map(memory.beats, view.legal))
    can_follow = bool(memory.held[trick.led])
    if memory.partner_is_winning and (memory.partner_has_it or not (can_beat and can_follow)):
        basic = Basic.PARTNERS
    elif can_beat:
        basic = Basic.CAN_BEAT if can_follow else Basic.MAY_TRUMP
    else:
        basic = Basic.CANNOT_BEAT if trick.best.suit is trick.led else Basic.TRUMPED
    return basic(card=card_sign(trick.best), trump=trump_sign(view.trump))
