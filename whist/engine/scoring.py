"""The scoring of a hand, a game and a rubber."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from whist.engine.rules import Honours, Rules
from whist.engine.seats import Pair, Side

BOOK = 6  # the tricks that a side takes before any of them scores


class HonoursRuling(StrEnum):
    """Why the honours scored what they did."""

    COUNTED = "counted"
    DIVIDED = "divided"  # two each
    NOT_PLAYED = "not played"  # the rules have no honours
    TRICKS_FIRST = "tricks first"  # the tricks had already won the game
    CAPPED = "capped"  # cut down, perhaps to nothing, to stay short of game
    ONE_SHORT = "one short"  # the side began the hand one point from game
    NO_TRUMPS = "no trumps"  # and so nobody held any


@dataclass(frozen=True)
class HandResult:
    """The scoring of one hand: a line of the score sheet."""

    before: Pair
    tricks: Pair
    honours_held: Pair
    honours: Pair  # the points that they scored
    ruling: HonoursRuling

    @property
    def odd_tricks(self) -> Pair:
        """Each side's tricks beyond six."""
        return max(0, self.tricks[0] - BOOK), max(0, self.tricks[1] - BOOK)

    @property
    def after(self) -> Pair:
        odd = self.odd_tricks
        return self.before[0] + odd[0] + self.honours[0], self.before[1] + odd[1] + self.honours[1]

    @property
    def winner(self) -> Side:
        """The side that took the odd tricks."""
        return Side(self.tricks[1] > self.tricks[0])

    @property
    def slam(self) -> bool:
        return 13 in self.tricks


@dataclass(frozen=True)
class GameResult:
    """A finished game. The losers are `lurched` if they have fewer than five points in a game to more than five."""

    winner: Side
    score: Pair
    value: int  # a single, a double or a treble
    lurched: bool


@dataclass(frozen=True)
class RubberResult:
    """A finished rubber, and the points that its winners gain by it."""

    winner: Side
    points: int


def score_hand(rules: Rules, before: Pair, tricks: Pair, honours_held: Pair) -> HandResult:
    """Score the tricks first and then the honours."""
    holders = Side(honours_held[1] > honours_held[0])
    worth = {4: 4, 3: 2}.get(honours_held[holders], 0)
    by_tricks = [before[side] + max(0, tricks[side] - BOOK) for side in Side]
    room = rules.target - 1 - by_tricks[holders]

    if rules.honours is Honours.OFF:
        points = 0
        ruling = HonoursRuling.NOT_PLAYED
    elif not any(honours_held):
        points = 0
        ruling = HonoursRuling.NO_TRUMPS
    elif not worth:
        points = 0
        ruling = HonoursRuling.DIVIDED
    elif max(by_tricks) >= rules.target:
        points = 0
        ruling = HonoursRuling.TRICKS_FIRST
    elif rules.honours is Honours.CAPPED and worth > room:
        points = room
        ruling = HonoursRuling.CAPPED
    elif before[holders] == rules.target - 1:
        points = 0
        ruling = HonoursRuling.ONE_SHORT
    else:
        points = worth
        ruling = HonoursRuling.COUNTED
    honours = (points, 0) if holders is Side.NORTH_SOUTH else (0, points)
    return HandResult(before, tricks, honours_held, honours, ruling)


def score_game(rules: Rules, score: Pair) -> GameResult | None:
    """The game that `score` has won, if it has."""
    if max(score) < rules.target:
        return None
    losers = min(score)
    lurched = rules.target > 5 and losers < 5
    if rules.target == 5:
        value = {0: 3, 1: 2, 2: 2}.get(losers, 1)
    elif lurched:
        value = 2
    else:
        value = 1
    return GameResult(Side(score[1] > score[0]), score, value, lurched)


def score_rubber(games: Sequence[GameResult]) -> RubberResult | None:
    """The rubber that `games` have won, if they have: the winners' games, plus two, less the losers' game."""
    for side in Side:
        if sum(game.winner is side for game in games) == 2:
            won = sum(game.value for game in games if game.winner is side)
            lost = sum(game.value for game in games if game.winner is not side)
            return RubberResult(side, won + 2 - lost)
    return None
