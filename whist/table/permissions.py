"""What a person may do at a table, and the reason when they may not."""

from collections.abc import Sequence
from typing import NamedTuple

from whist.engine import Card, Match, Seat, SeatView
from whist.model.player import Player, are_opposed, people_among
from whist.table.actions import Action, Finish, Hint, NextHand, Play, Undo
from whist.table.claims import rest_is_certain
from whist.table.undo import last_choice
from whist.words.refusals import Refusal, Refuse


class Permissions(NamedTuple):
    """The state of a table at one moment, as far as it decides which actions are allowed."""

    match: Match
    players: Sequence[Player]
    finished: bool  # there is no card to play
    gives_help: bool
    busy: Refuse | None  # why even the person on turn must wait, if they must

    def refusal(self, seat: Seat, action: Action) -> Refusal | None:
        """Why `seat` may not do that now, or None if it may."""
        if not self.players[seat].is_person:
            return Refusal(Refuse.NOT_A_PERSON)
        if isinstance(action, NextHand):
            return self._refuse_deal()
        if self.finished:
            return Refusal(Refuse.NO_HAND)
        if not isinstance(action, Play) and not self.gives_help:
            return Refusal(Refuse.NO_HELP)
        if isinstance(action, Undo):
            return self._refuse_undo()
        return self._refuse_move(self.match.view(seat), action)

    def _refuse_deal(self) -> Refusal | None:
        if self.match.over:
            return Refusal(Refuse.MATCH_OVER)
        if self.match.in_play:
            return Refusal(Refuse.UNFINISHED)
        return None

    def _refuse_undo(self) -> Refusal | None:
        assert self.match.hand
        if are_opposed(self.players):
            return Refusal(Refuse.UNDO_OPPOSED)
        if last_choice(self.match.hand, people_among(self.players)) is None:
            return Refusal(Refuse.NOTHING_TO_UNDO)
        return None

    def _refuse_move(self, view: SeatView, action: Play | Hint | Finish) -> Refusal | None:
        assert self.match.hand
        if view.seat != self.match.hand.turn:
            return Refusal(Refuse.OUT_OF_TURN)
        if self.busy:
            return Refusal(self.busy)
        if isinstance(action, Finish):
            is_certain = len(view.hand) > 1 and rest_is_certain(view)
            return None if is_certain else Refusal(Refuse.NOT_CERTAIN)
        return self._refuse_card(view, action.card) if action.card else None

    def _refuse_card(self, view: SeatView, card: Card) -> Refusal | None:
        assert self.match.hand
        if card not in view.hand:
            return Refusal(Refuse.NOT_HELD)
        if card not in self.match.hand.legal:
            return Refusal(Refuse.REVOKE, self.match.hand.trick.led)
        return None
