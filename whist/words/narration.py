"""Putting the engine's events into words, for banners, summaries, the score sheet, speech and the demo."""

from collections.abc import Callable, Collection
from typing import NamedTuple, assert_never

from whist.engine import (
    CardPlayed,
    CutForDeal,
    Dealt,
    Event,
    GameResult,
    GameWon,
    HandResult,
    HandScored,
    HonoursRuling,
    Match,
    RubberWon,
    Rules,
    Seat,
    Side,
    Suit,
    Trick,
    TrickWon,
    TrumpTurned,
    TurnUpTaken,
)
from whist.engine.cards import ACE
from whist.words.events import GameValue, Happened, HonoursHeld, Pair, Someone, They, TrumpsAre, We, You
from whist.words.names import card_sign, side_name, suits


class Narration(NamedTuple):
    """An event in words."""

    headline: str
    detail: str = ""  # a few words to go under the headline


class Narrator:
    """The teller of one table's events, which knows what each seat is called and which side is "we"."""

    def __init__(self, name: Callable[[Seat], str], people: Collection[Seat], you: Seat | None = None) -> None:
        """The seat `you` is spoken to. The sides are "We" and "They" when all the `people` are on one."""
        self.name = name
        self.you = you
        self._peoples_sides = {seat.side for seat in people}

    def tell(self, event: Event, place: int | None = None) -> Narration:
        """`place` is how many cards of its trick came before a card played, if that is to be told."""
        match event:
            case CutForDeal(cuts, dealer):
                an_ace = any(card.rank == ACE for cut in cuts for _, card in cut)
                headline = self._person(dealer).CUT_LOWEST(name=self.name(dealer))
                return Narration(headline, Happened.ACE_IS_LOW() if an_ace else "")
            case Dealt(dealer):
                return Narration(self._person(dealer).DEAL(name=self.name(dealer)))
            case TrumpTurned(trump, card):
                return Narration(trumps_are(trump), Happened.TURNED(card=card_sign(card)) if card else "")
            case CardPlayed(seat, card):
                who = self._person(seat)
                phrase = who.PLAY if place is None else (who.LEAD, who.SECOND, who.THIRD, who.LAST)[place]
                return Narration(phrase(name=self.name(seat), card=card_sign(card)))
            case TurnUpTaken(seat, card):
                return Narration(self._person(seat).TAKE_UP(name=self.name(seat), card=card_sign(card)))
            case TrickWon(trick):
                return self._trick(trick)
            case HandScored(result):
                voice = self._voice(result.winner)
                side = side_name(result.winner)
                if result.slam:
                    return Narration(voice.SLAM(side=side), voice.TOOK_ALL(side=side))
                return Narration(voice.ODD_TRICKS(max(result.odd_tricks), side=side))
            case GameWon(game):
                return Narration(self._voice(game.winner).WIN_GAME(side=side_name(game.winner)), _score(game))
            case RubberWon(rubber):
                headline = self._voice(rubber.winner).WIN_RUBBER(side=side_name(rubber.winner))
                return Narration(headline, Happened.POINTS(rubber.points))
        assert_never(event)

    def account(self, event: Event, match: Match) -> str:
        """What a summary has to add to its figures and its headline. Usually that is nothing."""
        match event:
            case HandScored(result) if had_honours(result):
                return self._honours(result)
            case GameWon(game):
                lurch = [Happened.LURCHED(), self.lurch(game)] if game.lurched else []
                value = [Happened.GAME_COUNTS(value=game_value(game))] if match.rules.rubber else []
                return " ".join([*lurch, *value])
            case RubberWon():
                return _rubber_sum(event, match.games)
        return ""

    def entry(self, event: GameWon | RubberWon, rules: Rules) -> str:
        """Its line on the score sheet."""
        if isinstance(event, RubberWon):
            winner, points = event.rubber.winner, event.rubber.points
            return self._voice(winner).RUBBER_ENTRY(points, side=side_name(winner))
        game = event.game
        voice = self._voice(game.winner)
        phrase = voice.LURCH_ENTRY if game.lurched else voice.GAME_ENTRY
        entry = phrase(side=side_name(game.winner), score=_score(game))
        return Happened.VALUED(entry=entry, value=game_value(game)) if rules.rubber else entry

    def cut_again(self, seats: list[Seat]) -> str:
        return Happened.CUT_AGAIN(names=", ".join(map(self.name, seats)))

    def lurch(self, game: GameResult) -> str:
        return self._voice(game.winner.other).LURCHED(side=side_name(game.winner.other))

    def prompt(self, trick: Trick, can_follow: bool) -> str:
        """What is asked of the person on turn."""
        who = self._person(trick.turn)
        if not trick.led:
            return who.TO_LEAD(name=self.name(trick.turn))
        phrase = who.TO_FOLLOW if can_follow else who.TO_DISCARD
        return phrase(name=self.name(trick.turn), suits=suits(trick.led))

    def side(self, side: Side) -> str:
        return self._voice(side).NAME(side=side_name(side))

    def is_ours(self, side: Side) -> bool:
        """Whether anybody in the room is glad when `side` wins."""
        return side in self._peoples_sides or not self._peoples_sides

    def _person(self, seat: Seat) -> type[You] | type[Someone]:
        return You if seat is self.you else Someone

    def _voice(self, side: Side) -> type[We] | type[They] | type[Pair]:
        if len(self._peoples_sides) != 1:
            return Pair
        return We if side in self._peoples_sides else They

    def _trick(self, trick: Trick) -> Narration:
        leader = self._person(trick.leader)
        winner = self.name(trick.winner)
        detail = leader.LEAD_AND_YOU_WIN if trick.winner is self.you else leader.LEAD_AND_ONE_WINS
        headline = self._person(trick.winner).WIN_TRICK(name=winner)
        return Narration(headline, detail(name=self.name(trick.leader), winner=winner))

    def _honours(self, result: HandResult) -> str:
        """What they scored, and why if they were cut down or did not count."""
        side = Side(result.honours_held[1] > result.honours_held[0])
        voice = self._voice(side)
        points = result.honours[side]
        all_four = result.honours_held[side] == 4
        phrase = {
            HonoursRuling.COUNTED: voice.HONOURS,
            HonoursRuling.CAPPED: voice.HONOURS_CUT if points else voice.HONOURS_CUT_TO_NOTHING,
            HonoursRuling.TRICKS_FIRST: voice.HONOURS_TOO_LATE,
            HonoursRuling.ONE_SHORT: voice.HONOURS_ONE_SHORT,
        }[result.ruling]
        held = HonoursHeld.FOUR() if all_four else HonoursHeld.THREE()
        return phrase(side=side_name(side), held=held, points=points, worth=4 if all_four else 2)


def trumps_are(trump: Suit | None) -> str:
    return TrumpsAre[trump.name]() if trump else TrumpsAre.NONE()


def game_value(game: GameResult) -> str:
    return list(GameValue)[game.value - 1]()


def had_honours(result: HandResult) -> bool:
    """Whether a side held three or four, under rules that score them. Otherwise they go unmentioned."""
    return result.ruling not in (HonoursRuling.NOT_PLAYED, HonoursRuling.NO_TRUMPS, HonoursRuling.DIVIDED)


def _score(game: GameResult) -> str:
    return f"{max(game.score)}–{min(game.score)}"


def _rubber_sum(event: RubberWon, games: Collection[GameResult]) -> str:
    won = " + ".join(str(game.value) for game in games if game.winner is event.rubber.winner)
    lost = sum(game.value for game in games if game.winner is not event.rubber.winner)
    phrase = Happened.RUBBER_LESS if lost else Happened.RUBBER
    return phrase(event.rubber.points, won=won, lost=lost)
