"""The three levels at German whist, and the reasons for a card."""

from whist.ai.advice import Level
from whist.engine import Card
from whist.engine.cards import KNAVE
from whist.games.computer.position import strength
from whist.games.computer.reasons import MoveReason, for_tricks
from whist.games.german import book
from whist.games.german.knowledge import Knowledge
from whist.games.moves import Move
from whist.games.view import GameView
from whist.words.games.reasons import ForCard, ForGerman

_TRIES_FOR_IT = (ForGerman.SURE_TRUMP, ForGerman.LEAD_HIGH, ForGerman.EXCHANGE, ForGerman.TAKE_IT)


def move(view: GameView, level: Level) -> Move:
    knowledge = Knowledge(view)
    if level is Level.NOVICE:
        return book.novice_card(knowledge)
    if level is Level.BOOK:
        return book.book_card(knowledge)
    from whist.games.german import expert  # and numpy with it

    return expert.searched_card(knowledge) if knowledge.stock else expert.perfect_card(knowledge)


def reason(view: GameView, move: Move) -> MoveReason:
    assert isinstance(move, Card)
    knowledge = Knowledge(view)
    if len(view.legal) == 1:
        return MoveReason(ForCard.ONLY)
    if knowledge.face_up:
        prize = _prize(knowledge, knowledge.face_up)
        action = _in_first_half(knowledge, move, is_poor=prize is ForGerman.LOW_UP)
        if prize is ForGerman.LOW_UP and action in _TRIES_FOR_IT:  # that it is poor would be no reason
            return MoveReason(action)
        return MoveReason(prize, action)
    if knowledge.lead:
        return MoveReason(for_tricks(knowledge.position, move))
    return MoveReason(_for_late_lead(knowledge, move))


def _prize(knowledge: Knowledge, face_up: Card) -> ForGerman:
    if face_up.suit == knowledge.trump:
        return ForGerman.TRUMP_UP
    if not knowledge.position.higher(face_up):
        return ForGerman.TOP_UP
    return ForGerman.HIGH_UP if face_up.rank >= KNAVE else ForGerman.LOW_UP


def _in_first_half(knowledge: Knowledge, card: Card, *, is_poor: bool) -> ForGerman:
    position = knowledge.position
    assert knowledge.face_up
    is_an_improvement = strength(card, knowledge.trump) < strength(knowledge.face_up, knowledge.trump)
    if not knowledge.lead:
        if card.suit == knowledge.trump and not position.higher(card):
            return ForGerman.SURE_TRUMP
        if card.suit == knowledge.trump:
            return ForGerman.COSTLY_PRIZE if is_poor else ForGerman.TRY_A_TRUMP
        if card.rank >= KNAVE:
            return ForGerman.LEAD_HIGH
        has_better = any(strength(other, knowledge.trump) >= KNAVE for other in position.hand)
        if not has_better:
            return ForGerman.LEAD_ANY
        return ForGerman.LEAD_LOW if is_poor else ForGerman.LOW_ANYWAY
    if card in position.losers:
        return ForGerman.DECLINE if position.winners else ForGerman.CANNOT_WIN
    if not position.losers:
        return ForGerman.MUST_WIN
    return ForGerman.EXCHANGE if is_an_improvement else ForGerman.TAKE_IT


def _for_late_lead(knowledge: Knowledge, card: Card) -> ForGerman:
    """With the stock gone, the other's hand is known."""
    if book.wins_the_lead(card, knowledge):
        is_drawing = card.suit == knowledge.trump and any(other.suit == card.suit for other in knowledge.theirs)
        return ForGerman.DRAW_A_TRUMP if is_drawing else ForGerman.WINNER
    if any(other.suit == card.suit for other in knowledge.theirs):
        return ForGerman.DRIVE_OUT
    return ForGerman.FORCE
