"""The three levels at knock-out whist, and the reasons for a card, a knock or a choice of trumps."""

from whist.ai.advice import Level
from whist.engine import Card, Suit
from whist.games.computer.position import SeatPosition
from whist.games.computer.reasons import MoveReason, for_tricks
from whist.games.knock_out import book
from whist.games.moves import Knock, Move, NameTrumps
from whist.games.view import GameView
from whist.words.games.reasons import ForCard, ForKnockOut


def move(view: GameView, level: Level) -> Move:
    position = SeatPosition(view)
    is_naming = view.public.chooser is not None
    if Knock() in view.legal:
        return Knock() if _knocks(view, level) else view.hand[0]
    if level is Level.NOVICE:
        return NameTrumps(book.novice_trumps(position)) if is_naming else book.novice_card(position)
    if level is Level.BOOK:
        return NameTrumps(book.book_trumps(position)) if is_naming else book.book_card(position)
    from whist.games.knock_out import expert  # and numpy with it

    return NameTrumps(expert.expert_trumps(view)) if is_naming else expert.expert_card(view)


def _knocks(view: GameView, level: Level) -> bool:
    position = SeatPosition(view)
    if position.losers or position.is_unbeatable(view.hand[0]):
        return bool(position.losers)
    if level is Level.NOVICE:
        return False
    if level is Level.BOOK:
        return book.book_knocks(position)
    from whist.games.knock_out import expert

    return expert.expert_knocks(view)


def reason(view: GameView, move: Move) -> MoveReason:
    position = SeatPosition(view)
    if isinstance(move, NameTrumps):
        return MoveReason(_for_trumps(view.hand, move.suit))
    if isinstance(move, Knock):
        return MoveReason(ForKnockOut.CANNOT_WIN if position.losers else ForKnockOut.MAY_BE_BEATEN)
    assert isinstance(move, Card)
    if len(view.legal) == 1:
        return MoveReason(ForCard.ONLY)
    if Knock() in view.legal:
        return MoveReason(ForKnockOut.ONE_CARD, ForCard.SURE if position.is_unbeatable(move) else ForKnockOut.TRY_NOW)
    state = ForKnockOut.MOST_TRICKS if view.public.won[view.seat] else ForKnockOut.NO_TRICK
    return MoveReason(state, for_tricks(position, move))


def _for_trumps(hand: tuple[Card, ...], suit: Suit) -> ForKnockOut:
    lengths = [card.suit for card in hand].count
    others = [other for other in Suit if other != suit]
    if len(hand) == lengths(suit):
        return ForKnockOut.ONLY_SUIT
    if all(lengths(suit) > lengths(other) for other in others):
        return ForKnockOut.LONGEST
    is_long = all(lengths(suit) >= lengths(other) for other in others)
    rivals = [card.rank for card in hand if card.suit != suit and lengths(card.suit) >= lengths(suit)]
    own = [card.rank for card in hand if card.suit == suit]
    if own and max(own) >= max(rivals):
        return ForKnockOut.AS_LONG_AND_HIGH if is_long else ForKnockOut.HIGHER
    return ForKnockOut.AS_LONG if is_long else ForKnockOut.KEEP_THE_HIGH
