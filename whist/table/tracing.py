"""The watcher that writes the trace."""

from collections.abc import Callable, Sequence
from functools import partial

from whist.engine import Card, CardPlayed, Dealt, HandScored, Seat
from whist.engine.cards import NO_TRUMPS
from whist.games.events import HandDealt, HandEnded, MatchEnded, Moved, TrumpsSet
from whist.games.moves import Bid, Knock, Move, NameTrumps
from whist.games.sight import GameSight
from whist.table.actions import Play
from whist.table.events import Happening, Hinted, MoveHinted, Refused, Resumed, Saved, Undone
from whist.table.sight import EVERY_SEAT, Sight
from whist.table.watched import WatchedSession

WriteLine = Callable[..., object]  # it takes an event's name and its fields


def trace_session(session: WatchedSession, trace: WriteLine) -> None:
    """Trace all that happens in `session`. It sees every seat, so that it has their hints and refusals."""
    if session.is_classic:
        session.watch(partial(_trace_classic, session, trace), EVERY_SEAT)
    else:
        session.watch_game(partial(_trace_variant, session, trace), range(session.game.seats))


def seat_in_trace(session: WatchedSession, seat: int) -> str | int:
    """A letter in classic whist, and otherwise a number from 0."""
    return Seat(seat).letter if session.is_classic else int(seat)


def _trace_classic(session: WatchedSession, trace: WriteLine, events: Sequence[Happening], sight: Sight) -> None:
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
            case Hinted(_, reason):
                trace("hint", card=str(reason.card), reason=reason.say())
            case HandScored(result):
                trace("scored", tricks=result.tricks, score=result.after)
                if sight.match.over:
                    trace("match-over", winners=[seat.letter for seat in Seat if seat.side is sight.match.winner])
            case _:
                _trace_any(trace, event, sight.plays)


def _trace_variant(session: WatchedSession, trace: WriteLine, events: Sequence[Happening], sight: GameSight) -> None:
    for place, event in enumerate(events):
        match event:
            case HandDealt(dealer, sizes):
                table = {"game": sight.rules.name, "players": len(sizes), "cards": max(sizes)}
                trace("dealt", dealer=dealer, demo=not session.people, **_trumps_after(events, place), **table)
            case Resumed():
                plays = list(map(str, sight.public.plays))
                trace("resumed", plays=plays, score=sight.score, game=sight.rules.name, bids=sight.public.bids)
            case Moved(seat, move):
                name, fields = _written(move)
                trace(name, seat=seat, **fields)
            case MoveHinted(_, move, reason):
                _, fields = _written(move)
                trace("hint", **fields, reason=reason())
            case HandEnded(line):
                trace("scored", tricks=line.tricks, score=line.score)
            case MatchEnded(winners):
                trace("match-over", winners=winners)
            case _:
                _trace_any(trace, event, sight.public.plays)


def _trace_any(trace: WriteLine, event: Happening, plays: Sequence[Card]) -> None:
    match event:
        case Refused(_, Play(card), refusal):
            trace("refused", card=str(card), reason=refusal.say())
        case Refused(_, Bid() | Knock() | NameTrumps() as move, refusal):
            _, fields = _written(move)
            trace("refused", **fields, reason=refusal.say())
        case Undone():
            trace("undone", plays=list(map(str, plays)))
        case Saved(cards):
            trace("saved", cards=cards)


def _trumps_after(events: Sequence[Happening], deal: int) -> dict[str, str | None]:
    """The turn-up and the trumps of the deal at that place in `events`. Both are None if trumps are to be named."""
    match events[deal + 1 : deal + 2]:
        case [TrumpsSet(trump, card)]:
            return {"turn_up": str(card) if card else None, "trump": trump or NO_TRUMPS}
    return {"turn_up": None, "trump": None}


def _written(move: Move) -> tuple[str, dict[str, object]]:
    """The name of a move's event, and its fields."""
    match move:
        case Bid(tricks):
            return "bid", {"bid": tricks}
        case NameTrumps(suit):
            return "trumps", {"trump": suit}
        case Knock():
            return "knock", {"knock": True}
    return "played", {"card": str(move)}
