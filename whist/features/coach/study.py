"""One sitting over a reviewed hand: which card is in question, and the work that answers for it."""

from whist.engine import Hand, Match, Seat
from whist.features.coach.analysis import Alternatives, Analysis, Subject
from whist.features.coach.mistakes import Mistake, explaining
from whist.model.player import THE_EXPERT
from whist.table.sight import EVERY_SEAT, Sight
from whist.table.worth import Worth
from whist.thinking.jobs import Job

AS_DEALT = -1  # in place of a card, before the first
HEAD_START = 180  # ticks for which the cards asked about go first, before the marking of costly ones takes over


class Study:
    """A place in the review of one hand. It goes to the costliest card by itself, unless it has been moved first.

    `play` is the place among the hand's cards of the one in question, and `seat` is whose cards are being judged.
    """

    def __init__(self, subject: Subject, *, of_par: bool = False) -> None:
        self.subject = subject
        self.tricks = (len(subject.hand.plays) + 3) // 4
        self.play = AS_DEALT
        self.alternatives: Alternatives | None = None
        self._of_par = of_par
        self._explanations: dict[int, Job[Mistake]] = {}
        self.judge(subject.seats[0] if subject.seats else Seat.SOUTH)

    @property
    def trick(self) -> int:
        """The one on show, from 1."""
        return self.play // 4 + 1

    @property
    def worth(self) -> Worth | None:
        """That of the card in question, once it is known."""
        if self.play in self.analysis.worths:
            return self.analysis.worths[self.play]
        choices = self.alternatives
        return choices.worth_at(choices.place_of(choices.played)) if choices else None

    @property
    def mistake(self) -> Mistake | None:
        """The lesson of the card in question, if it is costly and has been explained."""
        job = self._explanation()
        return job.result if job and job.done else None

    @property
    def next_costly(self) -> int | None:
        """The costliest card after the one in question, in order of cost. None after the last."""
        order = self.analysis.worst_first
        rest = order[order.index(self.play) + 1 :] if self.play in order else order
        return rest[0] if rest else None

    @property
    def is_at_work(self) -> bool:
        return self.job() is not None and not self.subject.thinker.is_unavailable

    def judge(self, seat: Seat) -> None:
        """Turn to that seat's cards, and go to the costliest once they are judged."""
        self._has_moved = self._of_par
        self.seat = seat
        self.analysis = Analysis(self.subject, seat, finds_par=not self._of_par)
        self._ticks_asked = 0

    def show(self, play: int) -> None:
        """Go to that card, if the hand has it."""
        if AS_DEALT <= play < len(self.subject.hand.plays) and play != self.play:
            self.play = play
            self.alternatives = None if play == AS_DEALT else Alternatives(self.subject, play)
            self._has_moved = True

    def show_trick(self, trick: int) -> None:
        """Go to that trick, at the seat's own card if the record goes so far."""
        if 0 <= trick <= self.tricks:
            own = [AS_DEALT, *self.subject.plays_of(self.seat), len(self.subject.hand.plays) - 1]
            self.show(own[trick])

    def sight(self) -> Sight:
        """Every hand, just before the card in question."""
        subject = self.subject
        hand = subject.before(max(0, self.play))
        return Sight.of(Match(subject.rules, hand=hand, opening_score=subject.score), EVERY_SEAT)

    def to_play_on(self, chosen: int | None) -> Hand:
        """The hand from here: after the alternative `chosen`, or else after the card played if it is another seat's."""
        hand = self.subject.before(max(0, self.play))
        if self.alternatives and chosen is not None:
            return hand.play(self.alternatives.card_at(chosen))
        if self.alternatives and hand.turn is not self.seat:
            return hand.play(self.alternatives.played)
        return hand

    def par_subject(self) -> Subject | None:
        """The hand in which par was made, once it is known."""
        if not self.analysis.par_hand:
            return None
        players = list(self.subject.players)
        players[self.seat] = THE_EXPERT
        return self.subject._replace(hand=self.analysis.par_hand, players=tuple(players), seats=(self.seat,))

    def tick(self) -> None:
        if self.job() not in (None, self.analysis):
            self._ticks_asked += 1
        if not self._has_moved and self.analysis.all_judged and self.analysis.worst_first:
            self.show(self.analysis.worst_first[0])

    def job(self) -> Job[Mistake] | Job[None] | None:
        """The most wanted work. The card in question comes first, but cannot starve the marking of the hand."""
        if self._ticks_asked > HEAD_START and not self.analysis.all_judged:
            return self.analysis
        for job in self._explanation(), self.alternatives, self.analysis:
            if job and not job.done:
                return job
        return None

    def _explanation(self) -> Job[Mistake] | None:
        worth = self.worth
        if not worth or not worth.is_costly:
            return None
        if self.play not in self._explanations:
            self._explanations[self.play] = Job(explaining(self.subject, self.play, worth))
        return self._explanations[self.play]
