"""What bears on a turn, for somebody who has never played. Unlike a maxim it is only advice, and nothing counts it."""

from whist.ai.memory import Memory
from whist.engine import SeatView
from whist.engine.cards import ACE
from whist.words.names import card_sign, trump_sign
from whist.words.season import Basic


def explained(view: SeatView) -> str:
    memory, trick = Memory(view), view.trick
    if not trick.cards:
        return (Basic.LEAD_ACE if any(card.rank == ACE for card in view.hand) else Basic.LEAD)()
    can_beat, can_follow = any(map(memory.beats, view.legal)), bool(memory.held[trick.led])
    if memory.partner_is_winning and (memory.partner_has_it or not (can_beat and can_follow)):
        basic = Basic.PARTNERS
    elif can_beat:
        basic = Basic.CAN_BEAT if can_follow else Basic.MAY_TRUMP
    else:
        basic = Basic.CANNOT_BEAT if trick.best.suit is trick.led else Basic.TRUMPED
    return basic(card=card_sign(trick.best), trump=trump_sign(view.trump))
