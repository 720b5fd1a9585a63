"""The latest hand as a window is told of it: its deal and its moves, made from one seat's sight."""

from collections.abc import Iterable

from whist.engine import Card, Seat
from whist.games.moves import NameTrumps
from whist.games.view import GameView
from whist.net.table_data import RecordData
from whist.table.session import Session


def record_of(session: Session, seat: int | None) -> RecordData:
    """All that `seat` may know of the hand, or with None what is public."""
    record = RecordData(
        match=session.save.id,
        number=len(session.save.hands) - 1,
        moves=_written(move for _, move in session.game.moves),
        gives_help=session.options.gives_help,
    )
    if session.is_classic:
        _add_classic_deal(record, session, seat)
    else:
        _add_variant_deal(record, session, seat)
    return record


def _add_classic_deal(record: RecordData, session: Session, seat: int | None) -> None:
    sight = session.sight([] if seat is None else [seat])
    record.dealer = int(sight.dealer)
    record.trump = str(sight.trump) if sight.trump else None
    record.shown = [str(sight.turn_up)] if sight.turn_up else []
    if seat is not None:
        record.dealt = _written(sorted(sight.dealt(Seat(seat))))


def _add_variant_deal(record: RecordData, session: Session, seat: int | None) -> None:
    sight = session.game_sight([] if seat is None else [seat])
    hand = sight.public
    record.dealer = int(hand.dealer)
    record.trump = str(hand.trump) if hand.trump else None
    record.shown = _written(hand.shown or filter(None, [hand.turn_up]))
    record.chooser = next((mover for mover, move in hand.moves if isinstance(move, NameTrumps)), hand.chooser)
    view = None if seat is None else sight.views[seat]
    if view:
        record.dealt = _written(_dealt_to(view))
        record.drawn = _written(view.drawn)


def _dealt_to(view: GameView) -> list[Card]:
    """The cards that the seat holds or has played, without those that it took from the stock."""
    hand = view.public
    played = [move for seat, move in hand.moves if seat == view.seat and isinstance(move, Card)]
    won = [card for card, trick in zip(hand.shown, hand.tricks, strict=False) if trick.winner == view.seat]
    return sorted({*view.hand, *played} - {*won, *view.drawn})


def _written(moves: Iterable[object]) -> list[str]:
    return [str(move) for move in moves]
