"""A table's questions to the computer players, in any game. None blocks: None means "ask again"."""

from typing import NamedTuple

from whist.ai import Level
from whist.engine import Card, SeatView
from whist.games.game import AnyView
from whist.games.moves import Move
from whist.table.events import Hinted, MoveHinted, MoveReasoned, Private, Reasoned, Weighed
from whist.table.worth import advice, weigh_if_possible
from whist.thinking.thinker import Thinker


class ComputerMove(NamedTuple):
    """The move of a computer player, and the event that gives its reason."""

    move: Move
    reasoned: Private
    is_by_the_book: bool  # in place of the expert, who is unavailable


def computer_move(thinker: Thinker, view: AnyView, manner: str, *, people_wait: bool) -> ComputerMove | None:
    """A table with nobody at it is played for its result, and so waits for the very players that it names."""
    if isinstance(view, SeatView):
        decision = thinker.decision_or_book(view, manner) if people_wait else thinker.decision(view, manner)
        if decision is None:
            return None
        return ComputerMove(decision.card, Reasoned(view.seat, decision.reason), decision.is_stand_in)
    choice = thinker.choice_or_book(view, manner) if people_wait else thinker.choice(view, manner)
    if choice is None:
        return None
    return ComputerMove(choice.move, MoveReasoned(view.seat, choice.move, choice.reason), choice.is_stand_in)


def experts_hint(thinker: Thinker, view: AnyView, card_to_weigh: Card | None) -> Private | None:
    """The expert's move and why. In classic whist it may instead say what one card would cost."""
    if not isinstance(view, SeatView):
        choice = thinker.choice_or_book(view, Level.EXPERT)
        return MoveHinted(view.seat, choice.move, choice.reason) if choice else None
    if card_to_weigh:
        worth = weigh_if_possible(thinker, view, card_to_weigh)
        return Weighed(view.seat, worth) if worth else None
    reason = advice(thinker, view)
    return Hinted(view.seat, reason) if reason else None
