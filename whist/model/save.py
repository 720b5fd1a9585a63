"""A match as it stands, with its players and every hand so far."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from whist.engine import Card, Deal, Hand, HandResult, Match, Rules, Seat, Side
from whist.engine.seats import Pair
from whist.model.player import Player, at_the_screen
from whist.model.stakes import ForTricks, Stakes

DAILY = "daily"  # the occasion of today's deals


@dataclass(frozen=True)
class SavedHand:
    """One hand of a match: its cards, the help that was had in it, and who played it."""

    deal: Deal
    plays: tuple[Card, ...] = ()
    help: tuple[str, ...] = ()  # "hint", "seats", "undo"
    result: HandResult | None = None
    shuffled: bool = False  # by the game, and not brought from a file
    players: tuple[Player, ...] = ()  # who finished it, if the seats have changed since
    unaided: tuple[Side, ...] = ()  # the sides that none of the help reached
    # The cards that a stand-in played, or somebody who then gave up the seat, each by its place in `plays`.
    others: tuple[tuple[int, Player], ...] = ()
    left: tuple[Player, ...] = ()  # the people who have given up a seat in it, and so have seen that seat's cards
    occasion: str = ""  # that of its match

    def helped(self, side: Side) -> bool:
        return bool(self.help) and side not in self.unaided

    def with_help(self, kind: str, sides: Collection[Side]) -> SavedHand:
        """The hand, counted as helped for those sides too."""
        unaided = tuple(side for side in Side if side not in sides and not self.helped(side))
        return replace(self, help=tuple(sorted({*self.help, kind})), unaided=unaided)

    def with_stand_in(self, seat: Seat, character: Player) -> SavedHand:
        """The next card, which is that seat's, is played by `character`."""
        others = (*self.others, (len(self.plays), character))
        return replace(self, others=others).with_help("seats", [seat.side])

    def rewound(self, cards: int) -> SavedHand:
        """The hand with only its first cards played. Help that was had still counts."""
        others = tuple((play, player) for play, player in self.others if play < cards)
        return replace(self, plays=self.plays[:cards], result=None, others=others)

    def who_played(self, players: Sequence[Player]) -> list[tuple[Seat, Player]]:
        """The seat and the player of each card so far, where `players` are those who held the seats last."""
        hand = self.replayed()
        others = dict(self.others)
        seats = [trick.leader.after(place) for trick in (*hand.tricks, hand.trick) for place in range(len(trick.cards))]
        return [(seat, others.get(play, players[seat])) for play, seat in enumerate(seats[: len(self.plays)])]

    def given_up(self, seat: Seat, players: Sequence[Player]) -> SavedHand:
        """The cards so far from `seat` stay with whoever played them, though somebody else now takes it."""
        theirs = {play: player for play, (at, player) in enumerate(self.who_played(players)) if at is seat}
        return replace(self, others=tuple(sorted((dict(self.others) | theirs).items())))

    def with_each_player(self, change: Callable[[Player], Player]) -> SavedHand:
        others = tuple((play, change(player)) for play, player in self.others)
        return replace(
            self, players=tuple(map(change, self.players)), others=others, left=tuple(map(change, self.left))
        )

    def replayed(self) -> Hand:
        """The engine's hand, after these plays."""
        return Hand.start(self.deal, self.plays)


class Standing(NamedTuple):
    """One player's line in the tally of several games at one table."""

    player: Player
    games: int = 0
    won: int = 0
    points: int = 0


@dataclass(frozen=True)
class Save:
    """A match as a frozen value: all that is needed to take it up again on the same card. It holds every card."""

    id: str
    rules: Rules
    seed: str  # the code of its deals
    players: tuple[Player, ...]
    open_hands: bool = False
    hands: tuple[SavedHand, ...] = ()
    imported: tuple[SavedHand, ...] | None = None  # the deals of a file that are still to come
    replay: str = ""  # an id, if this is a replay of a hand: that is counted, but not saved
    opening_score: Pair = (0, 0)  # of a replay, or of a game that is taken over
    tally: tuple[Standing, ...] = ()  # from the matches before this one at the same table
    had_secrets: bool = False  # `has_secrets` was true before some change of seats
    others_elsewhere: bool = False  # the people on phones cannot see the screen
    for_tricks: bool = False  # it is one hand in which only tricks count, and `rules` are only for the engine
    occasion: str = ""  # where it is played: DAILY, an evening's key, or nothing for an ordinary game

    @property
    def stakes(self) -> Stakes:
        return ForTricks(self.rules.trumps) if self.for_tricks else self.rules

    @property
    def sheet(self) -> tuple[HandResult, ...]:
        return tuple(hand.result for hand in self.hands if hand.result)

    @cached_property
    def match(self) -> Match:
        """Finished hands keep their stored results; the last one is replayed through the engine."""
        hand = self.hands[-1].replayed() if self.hands else None
        return Match(self.rules, self.seed, self.sheet, hand, self.opening_score)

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
        somebody_has_left = self.match.in_play and bool(self.hands[-1].left)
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

    def reseated(self, players: tuple[Player, ...]) -> Save:
        """The finished hands stay with those who played them. Whoever has just sat down may see the screen."""
        hands = (replace(hand, players=hand.players or self.players) if hand.result else hand for hand in self.hands)
        had_secrets = self.had_secrets or self.has_secrets
        return replace(self, players=players, hands=tuple(hands), had_secrets=had_secrets, others_elsewhere=False)

    def with_each_player(self, change: Callable[[Player], Player]) -> Save:
        """The same match, with `change` made to every player that it names."""
        hands = tuple(hand.with_each_player(change) for hand in self.hands)
        tally = tuple(line._replace(player=change(line.player)) for line in self.tally)
        return replace(self, players=tuple(map(change, self.players)), hands=hands, tally=tally)
