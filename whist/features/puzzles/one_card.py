"""One-card puzzles: a turn in a real hand with only South's cards in view, and the script that sets one."""

from __future__ import annotations

import json
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property

from whist.ai.reasons import reason_for
from whist.ai.situations import Situation
from whist.engine import Card, Deal, Hand, Rules, Seat, SeatView, Suit
from whist.features.puzzles.puzzle import key_for, read_cards, write_cards
from whist.games.moves import Move
from whist.model.cast import PERSON, seat_players
from whist.table.actions import Action, Finish, Undo
from whist.table.deals import match_from
from whist.table.events import Hinted
from whist.table.script import Script
from whist.table.session import Session
from whist.table.worth import WORTH_MENTIONING
from whist.thinking.thinker import Thinker
from whist.words.reasons import Reason
from whist.words.refusals import Refusal, Refuse
from whist.words.why import Why

KEY_PREFIX = "card-"
_COMPANY = ("elizabeth", "darcy", PERSON, "emma")
READING_PARTNER = Why.ANSWER_CALL, Why.RETURN_TRUMPS, Why.RETURN_SUIT, Why.LEAD_FOR_RUFF, Why.PARTNER_MAY_DISCARD


class PuzzleTopic(StrEnum):
    """The question that a one-card puzzle asks."""

    LEAD = auto()
    PARTNER = auto()  # a lead that turns on what partner's cards have shown
    SECOND_HAND = auto()
    THIRD_HAND = auto()
    FOURTH_HAND = auto()
    RUFF = auto()
    DISCARD = auto()


@dataclass(frozen=True)
class OneCardPuzzle:
    """A turn of South's at which the expert, knowing only what South knows, finds most cards clearly wrong."""

    answer: Card  # the expert's
    costs: tuple[tuple[Card, float], ...]  # the tricks that each legal card gives away, on average
    tries: float  # how many a fallible player needs, on average: see tools/puzzles/one_card.py
    deal: Deal
    opening: tuple[Card, ...]  # the cards already played

    @cached_property
    def view(self) -> SeatView:
        return SeatView.of(Hand.start(self.deal, self.opening), Seat.SOUTH)

    @cached_property
    def reason(self) -> Reason:
        return reason_for(self.view, self.answer)

    @property
    def situation(self) -> Situation:
        return Situation.of(self.view)

    @cached_property
    def topic(self) -> PuzzleTopic:
        if self.reason.kind in READING_PARTNER:
            return PuzzleTopic.PARTNER
        return PuzzleTopic[self.situation.name]

    @cached_property
    def key(self) -> str:
        return KEY_PREFIX + key_for(write_cards(self.deal.hands[Seat.SOUTH]), write_cards(self.opening))

    def cost(self, card: Card) -> float:
        return dict(self.costs)[card]

    def accepts(self, card: Card) -> bool:
        return self.cost(card) <= WORTH_MENTIONING

    @classmethod
    def read(cls, line: str) -> OneCardPuzzle:
        plain = json.loads(line)
        deal = Deal(tuple(map(read_cards, plain["hands"])), Seat.parse(plain["dealer"]), Suit(plain["trump"]), None)
        costs = tuple((Card.parse(card), cost) for card, cost in plain["costs"].items())
        return cls(Card.parse(plain["answer"]), costs, plain["tries"], deal, read_cards(plain["opening"]))

    def write(self) -> str:
        plain = {
            "answer": str(self.answer),
            "costs": {str(card): cost for card, cost in self.costs},
            "tries": self.tries,
            "trump": self.deal.trump,
            "dealer": self.deal.dealer.letter,
            "hands": list(map(write_cards, self.deal.hands)),
            "opening": write_cards(self.opening),
        }
        return json.dumps(plain)


class OneCardScript(Script):
    """A one-card puzzle being set in its own `session`. Only that card is played, and the other hands stay hidden."""

    def __init__(self, puzzle: OneCardPuzzle, thinker: Thinker) -> None:
        save = match_from(Hand.start(puzzle.deal, puzzle.opening), Rules(), seat_players(_COMPANY))
        self.session = Session(save, thinker, script=self)
        self.puzzle = puzzle
        self.unaided = True

    @property
    def tried(self) -> Card | None:
        return next(iter(self.session.hand.plays[len(self.puzzle.opening) :]), None)

    @property
    def solved(self) -> bool:
        return self.tried is not None and self.puzzle.accepts(self.tried)

    def is_over(self) -> bool:
        return self.tried is not None

    def refusal(self, seat: int, action: Action, usual: Refusal | None) -> Refusal | None:
        if isinstance(action, Undo | Finish):
            return Refusal(Refuse.NO_HELP)
        return Refusal(Refuse.OUT_OF_TURN) if self.tried else usual

    def before_move(self, move: Move) -> None:
        assert isinstance(move, Card)
        if not self.puzzle.accepts(move):
            self.unaided = False

    def hint(self, *, asked: bool) -> Hinted | None:
        if not asked:
            return None
        self.unaided = False
        return Hinted(Seat.SOUTH, self.puzzle.reason)
