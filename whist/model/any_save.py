"""What the saves of every kind of whist share: who sits where, who played which move, and who had help."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple, Self

from whist.model.player import Player, at_the_screen

if TYPE_CHECKING:
    from whist.games.game import Game


@dataclass(frozen=True, kw_only=True)
class AnyHand(ABC):
    """One hand of a saved match: the help that was had in it, and who played it. Each game adds its moves.

    A side is as `Game.side_of` numbers it, so where each plays alone it is a seat.
    """

    help: tuple[str, ...] = ()  # "hint", "seats", "undo"
    unaided: tuple[int, ...] = ()  # the sides that none of the help reached
    players: tuple[Player, ...] = ()  # who finished it, if the seats have changed since
    # The moves that a stand-in made, or somebody who then gave up the seat, each by its place in the hand.
    others: tuple[tuple[int, Player], ...] = ()
    left: tuple[Player, ...] = ()  # the people who have given up a seat in it, and so have seen that seat's cards

    @property
    @abstractmethod
    def is_finished(self) -> bool: ...

    @property
    @abstractmethod
    def sides(self) -> Sequence[int]: ...

    @property
    @abstractmethod
    def movers(self) -> Sequence[int]:
        """The seat of each move so far."""

    @abstractmethod
    def up_to(self, game: Game) -> Self:
        """The hand with the moves, and any result, that it has in `game`."""

    @abstractmethod
    def _with_first(self, moves: int) -> Self:
        """The hand with only so many moves, and no result."""

    def helped(self, side: int) -> bool:
        return bool(self.help) and side not in self.unaided

    def with_help(self, kind: str, sides: Collection[int]) -> Self:
        """The hand, counted as helped for those sides too."""
        unaided = tuple(side for side in self.sides if side not in sides and not self.helped(side))
        return replace(self, help=tuple(sorted({*self.help, kind})), unaided=unaided)

    def with_stand_in(self, side: int, character: Player) -> Self:
        """The next move, which is for that side, is made by `character`."""
        others = (*self.others, (len(self.movers), character))
        return replace(self, others=others).with_help("seats", [side])

    def rewound(self, moves: int) -> Self:
        """The hand with only its first moves made. Help that was had still counts."""
        others = tuple((place, player) for place, player in self.others if place < moves)
        return replace(self._with_first(moves), others=others)

    def who_played(self, players: Sequence[Player]) -> list[tuple[int, Player]]:
        """The seat and the player of each move so far, where `players` are those who held the seats last."""
        others = dict(self.others)
        return [(seat, others.get(place, players[seat])) for place, seat in enumerate(self.movers)]

    def given_up(self, seat: int, players: Sequence[Player]) -> Self:
        """The moves so far from `seat` stay with whoever made them, though somebody else now takes it."""
        theirs = {place: player for place, (mover, player) in enumerate(self.who_played(players)) if mover == seat}
        return replace(self, others=tuple(sorted((dict(self.others) | theirs).items())))

    def with_each_player(self, change: Callable[[Player], Player]) -> Self:
        players = tuple(map(change, self.players))
        others = tuple((place, change(player)) for place, player in self.others)
        return replace(self, players=players, others=others, left=tuple(map(change, self.left)))


class Standing(NamedTuple):
    """One player's line in the tally of several games at one table."""

    player: Player
    games: int = 0
    won: int = 0
    points: int = 0


@dataclass(frozen=True, kw_only=True)
class AnySave(ABC):
    """A match of any game as a frozen value: all that is needed to take it up on the same move. It holds every card."""

    id: str
    seed: str  # the code of its deals
    players: tuple[Player, ...]
    hands: tuple[AnyHand, ...] = ()
    open_hands: bool = False
    tally: tuple[Standing, ...] = ()  # from the matches before this one at the same table
    had_secrets: bool = False  # `has_secrets` was true before some change of seats
    others_elsewhere: bool = False  # the people on phones cannot see the screen

    @property
    @abstractmethod
    def game(self) -> Game: ...

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @property
    @abstractmethod
    def title(self) -> str:
        """What is being played, in a few words."""

    @property
    def has_phones(self) -> bool:
        return any(player.phone for player in self.players)

    @property
    def is_curtained(self) -> bool:
        """Whether a hand at the screen must be hidden from somebody else who is playing."""
        at_screen = len(at_the_screen(self.players))
        overlooked = at_screen == 1 and self.has_phones and not self.others_elsewhere
        return (at_screen > 1 or overlooked) and not self.open_hands

    @property
    def opens_curtained(self) -> bool:
        """The same, for a match that is taken up. Whoever has left a seat in this hand may only be changing seats."""
        somebody_has_left = any(hand.left and not hand.is_finished for hand in self.hands)
        was_hidden = self.had_secrets and not self.open_hands and not self.others_elsewhere
        return self.is_curtained or (somebody_has_left and was_hidden and bool(at_the_screen(self.players)))

    @property
    def has_secrets(self) -> bool:
        """Whether there are people who may not see each other's cards."""
        return self.is_curtained or self.has_phones

    @property
    def everybody(self) -> list[Player]:
        """Every player that the save names, some of them more than once."""
        earlier = [player for hand in self.hands for player in hand.players]
        earlier += [player for hand in self.hands for _, player in hand.others]
        return [*self.players, *earlier, *(line.player for line in self.tally)]

    def players_of(self, number: int) -> tuple[Player, ...]:
        """Those who finished the hand with that number, or are playing it."""
        return self.hands[number].players or self.players

    def with_last_hand(self, hand: AnyHand) -> Self:
        return replace(self, hands=(*self.hands[:-1], hand))

    def reseated(self, players: tuple[Player, ...]) -> Self:
        """The finished hands stay with those who played them. Whoever has just sat down may see the screen."""
        hands = tuple(
            replace(hand, players=hand.players or self.players) if hand.is_finished else hand for hand in self.hands
        )
        had_secrets = self.had_secrets or self.has_secrets
        return replace(self, players=players, hands=hands, had_secrets=had_secrets, others_elsewhere=False)

    def with_each_player(self, change: Callable[[Player], Player]) -> Self:
        """The same match, with `change` made to every player that it names."""
        hands = tuple(hand.with_each_player(change) for hand in self.hands)
        tally = tuple(line._replace(player=change(line.player)) for line in self.tally)
        return replace(self, players=tuple(map(change, self.players)), hands=hands, tally=tally)
