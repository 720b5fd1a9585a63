"""A save and its game, kept in step."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from whist.engine import Deal, Hand, Match
from whist.engine.seats import Pair
from whist.games.classic import ClassicGame
from whist.games.game import Game, GameEvent
from whist.games.match import VariantMatch
from whist.games.moves import Move
from whist.games.sight import GameSight
from whist.model.any_save import AnyHand, AnySave
from whist.model.player import are_opposed, at_the_screen, first_person_of, main_seat_of, people_among
from whist.model.save import Save
from whist.table.sight import Sight
from whist.table.skip import is_out
from whist.table.undo import last_choice


class MatchInPlay:
    """The state of a `Session`: its `save`, the `game` that follows from that, and who sits where.

    Both hold every card, so show a player only a sight. `classic`, `match`, `hand` and `sight` are for classic whist,
    and `game_sight` for the other games.
    """

    def __init__(self, save: AnySave, earlier_games: tuple[Pair, ...]) -> None:
        self.save = save
        self.is_classic = isinstance(save, Save)
        self._earlier_games = earlier_games
        self.game = self._saved_game()
        self._read_seats()

    @property
    def classic(self) -> Save:
        assert isinstance(self.save, Save), "this is not classic whist"
        return self.save

    @property
    def match(self) -> Match:
        assert isinstance(self.game, ClassicGame), "this is not classic whist"
        return self.game.match

    @property
    def hand(self) -> Hand:
        assert self.match.hand, "no hand has been dealt"
        return self.match.hand

    @property
    def people_are_out(self) -> bool:
        """Whether the match goes on though every person has been knocked out of it."""
        return bool(self.people) and not self.game.winners and all(is_out(self.game, seat) for seat in self.people)

    @property
    def finished_deals(self) -> list[Deal]:
        return [hand.deal for hand in self.classic.hands if hand.result]

    def sight(self, seats: Collection[int] = ()) -> Sight:
        return Sight.of(self.match, seats, for_tricks=self.classic.for_tricks)

    def game_sight(self, seats: Collection[int] = ()) -> GameSight:
        assert isinstance(self.game, VariantMatch), "this is classic whist"
        return GameSight.of(self.game, seats)

    @property
    def _saved_hand(self) -> AnyHand:
        return self.save.hands[-1]

    @property
    def _turn(self) -> int:
        turn = self.game.turn
        assert turn is not None, "no hand is being played"
        return turn

    def _saved_game(self) -> Game:
        if isinstance(self.save, Save):
            return ClassicGame(replace(self.save.match, earlier_games=self._earlier_games))
        return self.save.game

    def _read_seats(self) -> None:
        self.players = self.save.players
        self.people = people_among(self.players)
        self.main_seat = main_seat_of(self.players) if self.is_classic else first_person_of(self.players)
        self.people_are_opposed = are_opposed(self.players, self.game.side_of)
        self.at_screen = at_the_screen(self.players)  # the other people have phones

    def _update_hand(self, hand: AnyHand) -> None:
        self.save = self.save.with_last_hand(hand)

    def _apply(self, move: Move) -> tuple[GameEvent, ...]:
        self.game, happened = self.game.apply(move)
        self._update_hand(self._saved_hand.up_to(self.game))
        return happened

    def _go_back(self, moves: int) -> None:
        self._update_hand(self._saved_hand.rewound(moves))
        self.game = self._saved_game()

    def _note_help(self, kind: str, seats: Sequence[int]) -> bool:
        """Count the hand as helped for the sides of those seats. Returns whether that changes the save."""
        before = self._saved_hand
        self._update_hand(before.with_help(kind, [self.game.side_of(seat) for seat in seats]))
        return self._saved_hand != before

    def _undo_point(self) -> int:
        dealt = self.save.with_last_hand(self._saved_hand.rewound(0)).game
        moves = last_choice(dealt, self.game, self.people)
        assert moves is not None, "no person has moved in this hand"
        return moves
