"""The review of a hand: one seat's costly cards, par, where the hand turned, and the alternatives to any card."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from whist.ai import Level
from whist.engine import Card, Hand, IllegalAction, Rules, Seat, SeatView, Side
from whist.engine.seats import Pair
from whist.model.cast import EVERYBODY
from whist.model.player import LEVELS, Player, main_seat_of
from whist.model.stakes import ForTricks, Stakes
from whist.table.for_tricks import engine_rules
from whist.table.session import Session
from whist.table.worth import Worth, choices, weighing
from whist.thinking.jobs import Job, Work
from whist.thinking.thinker import Thinker
from whist.words.names import Name
from whist.words.refusals import Refuse

if TYPE_CHECKING:
    from whist.pbn import Record

TURNING_POINT = 0.5  # tricks: the least swing at which a hand is said to turn
_BY_NAME = {character.name: character for character in EVERYBODY.values()}


class Subject(NamedTuple):
    """A hand to review, with all its cards and what it was played for. The first of `seats` is judged first."""

    hand: Hand
    players: tuple[Player, ...]
    rules: Rules
    score: Pair
    seats: tuple[Seat, ...]
    thinker: Thinker
    for_tricks: bool = False  # only tricks counted, and `rules` are only for the expert

    @property
    def stakes(self) -> Stakes:
        return ForTricks(self.rules.trumps) if self.for_tricks else self.rules

    @classmethod
    def of_hand(
        cls, hand: Hand, players: tuple[Player, ...], stakes: Stakes, score: Pair, seat: Seat, thinker: Thinker
    ) -> Subject:
        """A finished hand, with the play of `seat` to be judged."""
        return cls(hand, players, engine_rules(stakes), score, (seat,), thinker, isinstance(stakes, ForTricks))

    @classmethod
    def of_session(cls, session: Session) -> Subject:
        """The hand just finished. Raises IllegalAction while it is being played, as the review shows every card."""
        match = session.match
        if match.in_play or not match.sheet:
            raise IllegalAction(Refuse.UNFINISHED())
        seats = tuple(sorted(map(Seat, session.people), key=lambda seat: seat != session.main_seat))
        players = session.save.players_of(-1)
        return cls(
            session.hand,
            players,
            match.rules,
            match.sheet[-1].before,
            seats,
            session.thinker,
            session.classic.for_tricks,
        )

    @classmethod
    def of_record(cls, record: Record, thinker: Thinker) -> Subject:
        """With the players that the record names, so that an exported hand has the par that it had at the table."""
        names = ["" if name in (Name.YOU(), *Name.YOU.forms) else name for name in record.names]  # as it was exported
        if record.players:
            players = tuple(map(_player, names, record.players))
        else:
            players = tuple(_BY_NAME.get(name, Player(name)) for name in names)
        seats = (main_seat_of(players),) if record.players else (Seat.SOUTH,)
        return cls(record.hand, players, record.rules, record.score, seats, thinker)

    def before(self, play: int) -> Hand:
        """The hand as it stood before the card numbered `play`, from 0."""
        return Hand.start(self.hand.deal, self.hand.plays[:play])

    def plays_of(self, seat: Seat) -> list[int]:
        """The places of its cards among the hand's, one for each trick."""
        players = [player for trick in (*self.hand.tricks, self.hand.trick) for player, _ in trick.plays]
        return [play for play, player in enumerate(players) if player is seat]

    def view(self, hand: Hand) -> SeatView:
        return SeatView.of(hand, hand.turn, self.score, self.rules)


def _player(name: str, manner: str) -> Player:
    """A seat of a record, by its word in WhistPlayers."""
    if manner in EVERYBODY:
        return EVERYBODY[manner]
    return Player(name, manner if manner in LEVELS else None)


class Alternatives(Job[None]):
    """The job that values every card that could have been played in place of one, on what that seat could know."""

    def __init__(self, subject: Subject, play: int) -> None:
        self.view = subject.view(subject.before(play))
        self.played = subject.hand.plays[play]
        self.choices = choices(self.view)
        self._worths: dict[int, Worth] = {}
        super().__init__(self._weigh(subject.thinker))

    def place_of(self, card: Card) -> int:
        """The index in `choices` of the group of equal cards that has `card`."""
        return next(place for place, equals in enumerate(self.choices) if card in equals)

    def card_at(self, place: int) -> Card:
        """The card that stands for a group of equals: the one played, or the expert's, or else the usual one.

        The usual one is the lowest, except for a lead from a sequence that heads a longer suit.
        """
        equals = self.choices[place]
        named = (self.played, *(worth.best.card for worth in self._worths.values()))
        rest = [card for card in self.view.hand if card.suit is equals[0].suit and card not in equals]
        leads_from_sequence = rest and max(rest) < equals[0] and not self.view.trick.cards
        usual = equals[0] if leads_from_sequence else equals[-1]
        return next((card for card in named if card in equals), usual)

    def worth_at(self, place: int) -> Worth | None:
        """None until it is known. The expert's own card takes its tricks from the longer look given to the others."""
        worth = self._worths.get(place)
        if not worth or not worth.is_equal:
            return worth
        for other in self._worths.values():
            if not other.is_equal and other.tricks is not None:
                return worth._replace(tricks=round(other.tricks + other.gap, 2))
        return worth

    def _weigh(self, thinker: Thinker) -> Work[None]:
        first = self.place_of(self.played)
        others = [place for place in range(len(self.choices)) if place != first]
        for place in [first, *others]:
            self._worths[place] = yield from weighing(thinker, self.view, self.card_at(place))


class Analysis(Job[None]):
    """The job that reviews one seat's play of a hand.

    `worths` has each of the seat's cards judged so far, by its place among the hand's. `line` is the tricks that its
    side could expect at the deal and after each trick, with all the cards known. `par_hand` is the hand when the expert
    plays `seat` from the start, the computer players play as they did, and other people by the book.
    """

    def __init__(self, subject: Subject, seat: Seat, *, finds_par: bool = True) -> None:
        self._subject = subject
        self._seat = seat
        self.all_judged = False
        self.to_judge = len(subject.plays_of(seat))  # cards
        self.worths: dict[int, Worth] = {}
        self.line: tuple[float, ...] = ()
        self.par_hand: Hand | None = None
        super().__init__(self._analyse(finds_par))

    @property
    def costly(self) -> dict[int, Worth]:
        return {play: worth for play, worth in self.worths.items() if worth.is_costly}

    @property
    def worst_first(self) -> list[int]:
        """The places of the costly cards, the costliest first."""
        return sorted(self.costly, key=lambda play: -self.worths[play].cost)

    @property
    def is_held_up(self) -> bool:
        """Whether it waits for an expert who is unavailable. It goes on from where it is when the expert is back."""
        return not self.done and self._subject.thinker.is_unavailable

    @property
    def par(self) -> int | None:
        return self.par_hand.won[self._seat.side] if self.par_hand else None

    @property
    def turned_at(self) -> int | None:
        """The trick, from 1, in which the line moved most, if it moved much."""
        swings = [abs(after - before) for before, after in pairwise(self.line)]
        return swings.index(max(swings)) + 1 if max(swings, default=0) >= TURNING_POINT else None

    @property
    def par_players(self) -> list[str]:
        """The level or character that plays each seat in the making of par."""
        players = self._subject.players
        return [Level.EXPERT if seat == self._seat else players[seat].manner or Level.BOOK for seat in Seat]

    def _analyse(self, finds_par: bool) -> Work[None]:
        yield from self._find_line()
        yield from self._judge()
        if finds_par:
            yield from self._find_par()

    def _find_line(self) -> Work[None]:
        while (line := self._subject.thinker.survey(self._subject.hand)) is None:
            yield
        self.line = line if self._seat.side is Side.NORTH_SOUTH else tuple(round(13 - each, 2) for each in line)
        yield

    def _judge(self) -> Work[None]:
        subject = self._subject
        plays = self._subject.hand.plays
        for play in subject.plays_of(self._seat):
            self.worths[play] = yield from weighing(subject.thinker, subject.view(subject.before(play)), plays[play])
        self.all_judged = True

    def _find_par(self) -> Work[None]:
        hand = Hand.start(self._subject.hand.deal)
        while not hand.over:
            view = self._subject.view(hand)
            manner = self.par_players[hand.turn]
            while not (decision := self._subject.thinker.decision(view, manner)):
                yield
            hand = hand.play(decision.card)
            yield
        self.par_hand = hand
