"""A lesson: a set deal, the cards that the other seats play, and what to say about each of the learner's."""

from dataclasses import dataclass

from whist.engine import Card, Deal, Hand, Seat
from whist.words.phrase import Passage

LEARNER = Seat.SOUTH


@dataclass(frozen=True)
class Step:
    """One card for the learner to find."""

    right: tuple[Card, ...]  # any of them that is still held
    passages: dict[str, Passage]
    objections: dict[str, Passage]  # to a card ("SA"), to a suit ("S") or to any "other"

    @property
    def prompt(self) -> str:
        return self.passages["prompt"]()

    @property
    def praise(self) -> str:
        return self.passages["praise"]()

    def objection(self, card: Card) -> str:
        """Why `card`, which is legal but not right, is wrong here."""
        said = self.objections
        passage = said.get(str(card)) or said.get(card.suit) or said["other"]
        return passage()


@dataclass(frozen=True)
class Illustration:
    """A row of cards and a few words about them, shown before a lesson begins."""

    cards: tuple[Card, ...]
    words: Passage


@dataclass(frozen=True)
class Lesson:
    """A set deal with a script for its tricks. Play starts from `Hand.start(lesson.deal, lesson.opening)`."""

    key: str
    passages: dict[str, Passage]
    picture: str  # the cards that stand for it in the list
    illustrations: tuple[Illustration, ...]
    deal: Deal
    opening: tuple[Card, ...]  # whole tricks, already played when the lesson opens
    steps: tuple[Step, ...]  # one for each later trick
    script: tuple[Card, ...]  # the other seats' cards after the opening, in the order played

    @property
    def title(self) -> str:
        return self.passages["title"]()

    @property
    def summary(self) -> str:
        return self.passages["summary"]()

    @property
    def intro(self) -> str:
        return self.passages["intro"]()

    @property
    def moral(self) -> str:
        return self.passages["moral"]()

    def step_at(self, hand: Hand) -> Step | None:
        """The step to take, if the learner is on turn and the lesson goes on."""
        if self.finished(hand) or hand.turn is not LEARNER:
            return None
        return self.steps[self._tricks_done(hand)]

    def script_card(self, hand: Hand) -> Card | None:
        """The card to play, if another seat is on turn and the lesson goes on."""
        if self.finished(hand) or hand.turn is LEARNER:
            return None
        others = sum(seat is not LEARNER for seat, _ in hand.trick.plays)
        return self.script[3 * self._tricks_done(hand) + others]

    def finished(self, hand: Hand) -> bool:
        return self._tricks_done(hand) >= len(self.steps)

    def _tricks_done(self, hand: Hand) -> int:
        return len(hand.tricks) - len(self.opening) // 4
