"""The watcher that writes the trace."""

from collections.abc import Callable

from whist.engine import CardPlayed, Dealt, HandScored
from whist.engine.cards import NO_TRUMPS
from whist.table.actions import Play
from whist.table.events import Happening, Hinted, Refused, Resumed, Saved, Undone
from whist.table.session import Session
from whist.table.sight import EVERY_SEAT, Sight


def trace_session(session: Session, trace: Callable[..., object]) -> None:
    """Call `trace` with each event's name and fields. It sees every seat, so that it has their hints and refusals."""

    def write(events: tuple[Happening, ...], sight: Sight) -> None:
        for event in events:
            match event:
                case Dealt(dealer):
                    turn_up = str(sight.turn_up) if sight.turn_up else None
                    trump = sight.trump or NO_TRUMPS
                    trace("dealt", dealer=dealer.letter, turn_up=turn_up, demo=not session.people, trump=trump)
                case Resumed():
                    trace("resumed", plays=list(map(str, sight.plays)), score=sight.score)
                case CardPlayed(seat, card):
                    trace("played", seat=seat.letter, card=str(card))
                case Refused(_, Play(card), refusal):
                    trace("refused", card=str(card), reason=refusal.say())
                case Hinted(_, reason):
                    trace("hint", card=str(reason.card), reason=reason.say())
                case Undone():
                    trace("undone", plays=list(map(str, sight.plays)))
                case Saved(cards):
                    trace("saved", cards=cards)
                case HandScored(result):
                    trace("scored", tricks=result.tricks, score=result.after)

    session.watch(write, EVERY_SEAT)
