"""A match, one game or a rubber, as a state machine: `apply` is the only way forward."""

from dataclasses import dataclass, replace
from functools import cached_property

from whist.engine import events
from whist.engine.cards import Card
from whist.engine.deals import Deal, cut_for_deal, numbered_deal, with_trumps
from whist.engine.events import Event
from whist.engine.hand import Hand, IllegalAction
from whist.engine.rules import Rules
from whist.engine.scoring import GameResult, HandResult, RubberResult, score_game, score_hand, score_rubber
from whist.engine.seats import Pair, Seat, Side
from whist.engine.view import SeatView


@dataclass(frozen=True)
class DealHand:
    """The action of dealing the next hand: `deal` just as it is, or else the seed's next, with the rules' trumps."""

    deal: Deal | None = None


@dataclass(frozen=True)
class PlayCard:
    """The action of playing a card."""

    seat: Seat
    card: Card


Action = DealHand | PlayCard


@dataclass(frozen=True)
class Match:
    """The state of one game or rubber, with every card in it. It never changes: `apply` gives the next one."""

    rules: Rules
    seed: str = ""
    sheet: tuple[HandResult, ...] = ()  # a line for each finished hand
    hand: Hand | None = None  # the one being played, or just scored
    opening_score: Pair = (0, 0)
    earlier_games: tuple[Pair, ...] = ()  # the final scores of a rubber's games that came before the sheet

    @cached_property
    def games(self) -> tuple[GameResult, ...]:
        """The games finished so far."""
        scores = (*self.earlier_games, *(line.after for line in self.sheet))
        return tuple(game for score in scores if (game := score_game(self.rules, score)))

    @property
    def rubber(self) -> RubberResult | None:
        return score_rubber(self.games)

    @property
    def winner(self) -> Side | None:
        """The side that has won the match, or None while it goes on."""
        decider = self.rubber if self.rules.rubber else next(iter(self.games), None)
        return decider.winner if decider else None

    @property
    def over(self) -> bool:
        return self.winner is not None

    @property
    def in_play(self) -> bool:
        return self.hand is not None and not self.hand.over

    @property
    def score(self) -> Pair:
        """The score of the current game. A game's final score stands until the next deal."""
        score = self.sheet[-1].after if self.sheet else self.opening_score
        return (0, 0) if self.in_play and score_game(self.rules, score) else score

    @property
    def outcome(self) -> tuple[Event, ...]:
        """What the last finished hand led to: its score, and perhaps a game and a rubber."""
        if not self.sheet:
            return ()
        happened: list[Event] = [events.HandScored(self.sheet[-1])]
        if game := score_game(self.rules, self.sheet[-1].after):
            happened.append(events.GameWon(game))
        if self.rubber:
            happened.append(events.RubberWon(self.rubber))
        return tuple(happened)

    def view(self, seat: Seat) -> SeatView:
        """What `seat` may know of the current hand."""
        if self.hand is None:
            raise IllegalAction(f"{seat.label} has nothing to see: no hand has been dealt")
        return SeatView.of(self.hand, seat, self.score, self.rules)


def apply(match: Match, action: Action) -> tuple[Match, tuple[Event, ...]]:
    """The match after `action`, and what happened, in order. Raises IllegalAction and changes nothing."""
    if isinstance(action, DealHand):
        return _deal(match, action.deal)
    return _play(match, action.seat, action.card)


def _deal(match: Match, given: Deal | None) -> tuple[Match, tuple[Event, ...]]:
    if match.over or match.in_play:
        raise IllegalAction(f"cannot deal: {'the match is over' if match.over else 'the hand is not finished'}")
    number = len(match.sheet)
    deal = given or with_trumps(numbered_deal(match.seed, number), match.rules.trumps, number)
    happened: list[Event] = [events.Dealt(deal.dealer), events.TrumpTurned(deal.trump, deal.turn_up)]
    if not given and not match.sheet:
        happened.insert(0, events.CutForDeal(cut_for_deal(match.seed), deal.dealer))
    return replace(match, hand=Hand.start(deal)), tuple(happened)


def _play(match: Match, seat: Seat, card: Card) -> tuple[Match, tuple[Event, ...]]:
    if match.hand is None or match.hand.over:
        raise IllegalAction(f"{seat.label} cannot play {card}: no hand is being played")
    if seat != match.hand.turn:
        raise IllegalAction(f"{seat.label} cannot play {card}: it is {match.hand.turn.label}'s turn")
    hand = match.hand.play(card)
    happened: list[Event] = [events.CardPlayed(seat, card)]
    if len(hand.plays) == 3 and hand.deal.turn_up:
        happened.append(events.TurnUpTaken(hand.deal.dealer, hand.deal.turn_up))
    if not hand.trick.cards:
        happened.append(events.TrickWon(hand.tricks[-1]))
    if not hand.over:
        return replace(match, hand=hand), tuple(happened)

    result = score_hand(match.rules, match.score, hand.won, hand.deal.honours)
    match = replace(match, hand=hand, sheet=(*match.sheet, result))
    return match, (*happened, *match.outcome)
