"""What a person may do at a table, and the reason when they may not."""

from collections.abc import Sequence
from typing import NamedTuple

from whist.engine import Card, SeatView
from whist.games.game import GameState
from whist.games.moves import Bid, Knock, Move, NameTrumps
from whist.model.player import Player, are_opposed
from whist.table.actions import Action, Finish, Hint, NextHand, Play, Undo
from whist.table.claims import rest_is_certain
from whist.words.refusals import Refusal, Refuse


class Permissions(NamedTuple):
    """The state of a table at one moment, as far as it decides which actions are allowed."""

    game: GameState
    players: Sequence[Player]
    finished: bool  # there is no move to make
    gives_help: bool
    busy: Refuse | None  # why even the person on turn must wait, if they must

    def refusal(self, seat: int, action: Action) -> Refusal | None:
        """Why `seat` may not do that now, or None if it may."""
        if not self.players[seat].is_person:
            return Refusal(Refuse.NOT_A_PERSON)
        if isinstance(action, NextHand):
            return self._refuse_deal()
        if self.finished:
            return Refusal(Refuse.NO_HAND)
        if isinstance(action, Hint | Undo | Finish) and not self.gives_help:
            return Refusal(Refuse.NO_HELP)
        if isinstance(action, Undo):
            return self._refuse_undo()
        if seat != self.game.turn:
            return Refusal(Refuse.OUT_OF_TURN)
        if self.busy:
            return Refusal(self.busy)
        if isinstance(action, Finish):
            return self._refuse_claim(seat)
        move = action.card if isinstance(action, Play | Hint) else action
        return None if move is None else self._refuse_move(seat, move)

    def _refuse_deal(self) -> Refusal | None:
        if self.game.winners:
            return Refusal(Refuse.MATCH_OVER)
        if self.game.turn is not None:
            return Refusal(Refuse.UNFINISHED)
        return None

    def _refuse_undo(self) -> Refusal | None:
        if are_opposed(self.players, self.game.side_of):
            return Refusal(Refuse.UNDO_OPPOSED)
        if not any(self.players[seat].is_person for seat, _ in self.game.moves):
            return Refusal(Refuse.NOTHING_TO_UNDO)
        return None

    def _refuse_claim(self, seat: int) -> Refusal | None:
        view = self.game.view(seat)
        is_certain = isinstance(view, SeatView) and len(view.hand) > 1 and rest_is_certain(view)
        return None if is_certain else Refusal(Refuse.NOT_CERTAIN)

    def _refuse_move(self, seat: int, move: Move) -> Refusal | None:
        legal = self.game.legal
        if move in legal:
            return None
        held = self.game.held(seat)
        expected = legal[0]
        if isinstance(expected, NameTrumps):
            return Refusal(Refuse.NAME_TRUMPS_FIRST)
        if isinstance(expected, Bid):
            if not isinstance(move, Bid):
                return Refusal(Refuse.BID_FIRST)
            return Refusal(Refuse.BARRED_BID if 0 <= move.tricks <= len(held) else Refuse.IMPOSSIBLE_BID)
        if isinstance(move, Knock) and len(held) == 1:
            return Refusal(Refuse.MUST_PLAY)
        if not isinstance(move, Card):
            return Refusal(Refuse.PLAY_A_CARD)
        if move not in held:
            return Refusal(Refuse.NOT_HELD)
        assert isinstance(expected, Card)
        return Refusal(Refuse.REVOKE, expected.suit)
