"""A lesson: a set deal, the cards that the other seats play, and what to say about each of the learner's."""

from dataclasses import dataclass

from whist.engine import Card, Deal, Hand, Seat

LEARNER = Seat.SOUTH


@dataclass(frozen=True)
class Step:
    """One card for the learner to find."""

    prompt: str
    right: tuple[Card, ...]
    praise: str
    objections: tuple[tuple[str, str], ...]  # to a card ("SA"), to a suit ("S") or to any "other"

    def objection(self, card: Card) -> str:
        """Why `card`, which is legal but not right, is wrong here."""
        said = dict(self.objections)
        return said.get(str(card)) or said.get(card.suit) or said["other"]


@dataclass(frozen=True)
class Lesson:
    """Start from `Hand.start(lesson.deal, lesson.opening)`."""

    key: str
    title: str
    summary: str
    picture: str  # the cards that stand for it in the list
    intro: str
    deal: Deal
    opening: tuple[Card, ...]  # whole tricks, already played when the lesson opens
    steps: tuple[Step, ...]  # one for each later trick
    moral: str
    script: tuple[Card, ...]  # the other seats' cards after the opening, in the order played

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
