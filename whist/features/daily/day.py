"""Today's deals: four a day, played as duplicate against the nine characters."""

from __future__ import annotations

import datetime
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, NamedTuple

from whist.engine import Card, Deal, Hand, Seat, SeatView, numbered_deal
from whist.engine.deals import dated_deal
from whist.model.cast import CHARACTERS
from whist.model.player import Player
from whist.model.save import DAILY, Save
from whist.model.stakes import ForTricks
from whist.table.deals import new_match
from whist.table.for_tricks import engine_rules, place_among
from whist.table.session import SessionOptions
from whist.thinking.jobs import Work
from whist.thinking.thinker import Thinker
from whist.words.names import CharacterName

DEALS = 4
SEAT = Seat.SOUTH
RIVALS = tuple(CHARACTERS)
YOU = ""  # among the rivals' keys
FIRST_DAY_WITHOUT_A_CODE = datetime.date(
    2026, 12, 31
)  # earlier days keep the deals that they had then, which came from a code
DAILY_OPTIONS = SessionOptions(gives_help=False)
_CARDS_A_STEP = 4


def table(person: Player) -> tuple[Player, ...]:
    """The four players. The others are the plain book, which uses no floating point and so plays alike everywhere."""
    faces = {CharacterName.MISS_TILNEY: "pearls", CharacterName.WESTON: "squire", CharacterName.MRS_CROFT: "bonnet"}
    north, east, west = (Player(name.forms[0], "book", cameo=cameo) for name, cameo in faces.items())
    return north, east, person, west


@lru_cache(maxsize=DEALS)  # all ten players have the same
def deal_of(day: datetime.date, number: int, *, by_code: bool = False) -> Deal:
    """One of a day's deals. No code gives it, unless the day is an old one or was begun `by_code`."""
    if by_code or day < FIRST_DAY_WITHOUT_A_CODE:
        return numbered_deal(f"duplicate {day.isoformat()}", number)
    return dated_deal(day.isoformat(), number)


class Placing(NamedTuple):
    """One player's place in a day's standings, with their tricks in each deal."""

    place: int
    key: str
    tricks: tuple[int, ...]


@dataclass
class Day:
    """One date's deals, as far as the person and each rival have played them."""

    date: datetime.date
    on_time: bool = False  # begun on its own date, and so part of a streak
    by_code: bool = False  # its deals are those of a code, whatever its date
    played: dict[str, list[str]] = field(default_factory=dict)  # by each key, the cards of each deal finished
    tricks: dict[str, list[int]] = field(default_factory=dict)
    is_held_up: bool = False  # the rivals wait for an expert who is unavailable

    @classmethod
    def read(cls, day: datetime.date, state: Mapping[str, Any]) -> Day:
        """The day that a saved `state` describes. Whatever is not a legal hand of that day is dropped."""
        by_code = state.get("by_code") is True
        found = cls(day, state.get("on_time") is True, by_code)
        for key in (YOU, *RIVALS):
            with suppress(ValueError, TypeError, LookupError, AttributeError):
                for number, cards in zip(range(DEALS), state["played"][key], strict=False):
                    found.add(key, Hand.start(found.deal(number), map(Card.parse, cards.split())))
        return found

    @property
    def state(self) -> dict[str, Any]:
        place = self.place if self.done == DEALS and self.is_ranked else 0
        played = {key: list(hands) for key, hands in self.played.items()}
        return {"on_time": self.on_time, "by_code": self.by_code, "done": self.done, "place": place, "played": played}

    @property
    def done(self) -> int:
        """How many deals the person has finished."""
        return self.count(YOU)

    @property
    def is_ranked(self) -> bool:
        """Whether every rival has played all the deals that the person has."""
        return all(self.count(key) >= self.done for key in RIVALS)

    @property
    def place(self) -> int:
        return self.place_in(range(self.done))

    def deal(self, number: int) -> Deal:
        return deal_of(self.date, number, by_code=self.by_code)

    def count(self, key: str) -> int:
        return len(self.played.get(key, ()))

    def add(self, key: str, hand: Hand) -> None:
        """Record a hand, if it is a whole one of that player's next deal. So only the first try counts."""
        if hand.over and self.count(key) < DEALS and hand.deal == self.deal(self.count(key)):
            self.played.setdefault(key, []).append(" ".join(map(str, hand.plays)))
            self.tricks.setdefault(key, []).append(hand.won[SEAT.side])

    def hand(self, key: str, number: int) -> Hand:
        return Hand.start(self.deal(number), map(Card.parse, self.played[key][number].split()))

    def next_match(self, person: Player) -> Save:
        return replace(new_match(ForTricks(), table(person), deals=[self.deal(self.done)]), occasion=DAILY)

    def ranking(self, deals: range) -> list[Placing]:
        """All ten players by their tricks in those deals, with the person first among equals."""
        taken = {key: tuple(self.tricks[key][number] for number in deals) for key in (YOU, *reversed(RIVALS))}
        totals = [sum(tricks) for tricks in taken.values()]
        placings = (Placing(place_among(totals, sum(tricks)), key, tricks) for key, tricks in taken.items())
        return sorted(placings, key=lambda placing: placing.place)

    def place_in(self, deals: range) -> int:
        return next(placing.place for placing in self.ranking(deals) if placing.key == YOU)

    def place_in_deal(self, number: int) -> int:
        return self.place_in(range(number, number + 1))

    def best_rival(self, number: int) -> str:
        return next(placing.key for placing in self.ranking(range(number, number + 1)) if placing.key != YOU)

    def rivals_play(self, thinker: Thinker) -> Work[None]:
        """The work of playing every deal for every rival."""
        for number in range(DEALS):
            for key in (key for key in RIVALS if self.count(key) == number):
                hand = Hand.start(self.deal(number))
                players = table(CHARACTERS[key])
                while not hand.over:
                    view = SeatView.of(hand, hand.turn, (0, 0), engine_rules(ForTricks()))
                    while not (decision := thinker.decision(view, str(players[hand.turn].manner))):
                        self.is_held_up = thinker.is_unavailable
                        yield
                    self.is_held_up = False
                    hand = hand.play(decision.card)
                    if len(hand.plays) % _CARDS_A_STEP == 0:
                        yield
                self.add(key, hand)
