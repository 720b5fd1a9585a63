"""Judging each finished hand for the records, in the worker's spare time.

Hands are judged newest first, and only while no table or review is on show. Only the latest 1,000 results are ever
waiting, and the kiosk judges none.
"""

from collections.abc import Sequence

from whist.ai.situations import Situation, strength
from whist.engine import Deal, Hand, Rules, Seat, SeatView
from whist.engine.seats import Pair
from whist.features.coach.history import History
from whist.features.coach.past import JudgedCard, JudgedHand, PastHand
from whist.table.worth import choices, weighing
from whist.thinking.jobs import Job, Work
from whist.thinking.thinker import Thinker


def judging(thinker: Thinker, hand: Hand, seat: Seat, score: Pair, rules: Rules) -> Work[list[JudgedCard] | None]:
    """Work that judges each card that `seat` had to choose. It gives None if one could not be valued."""
    judged = []
    so_far = Hand.start(hand.deal)
    for play, card in enumerate(hand.plays):
        view = SeatView.of(so_far, seat, score, rules)
        if so_far.turn is seat and len(choices(view)) > 1:
            worth = yield from weighing(thinker, view, card)
            if not worth.is_known:
                return None
            judged.append(JudgedCard(play, Situation.of(view), card, worth.best.card, worth.cost, worth.is_costly))
        so_far = so_far.play(card)
    return judged


def judged_hand(cards: Sequence[JudgedCard], deal: Deal, seat: Seat) -> JudgedHand:
    """The judged cards summed by kind of decision, as the records would give them back, with no date."""
    costs = {each: round(sum(card.cost for card in cards if card.situation is each), 2) for each in Situation}
    return JudgedHand("", costs, strength(deal, seat))


class Judge(Job[None]):
    """The idle job that judges every unjudged hand in the records, the newest first. It is never done."""

    def __init__(self, history: History, thinker: Thinker) -> None:
        super().__init__(self._run())
        self.judged = 0  # hands, so that a page can tell when to read the records again
        self._history = history
        self._thinker = thinker
        self._should_look = True
        self._is_judging = False

    @property
    def busy(self) -> bool:
        """Whether there may be a hand for it to judge."""
        return self._thinker.has_time_to_spare and (self._should_look or self._is_judging)

    @property
    def is_at_work(self) -> bool:
        """Whether hands that wait are being judged now."""
        return self.busy and not self._thinker.is_unavailable

    def on_wait(self) -> None:
        """A hand may be finished while it waits, so it will look at the records again."""
        self._should_look = True

    def _run(self) -> Work[None]:
        while True:
            if self.busy:
                self._is_judging = True
                yield from self._judge_all()
                self._is_judging = False
            yield

    def _judge_all(self) -> Work[None]:
        """It waits for an expert who is unavailable. If the disk fails, the rest wait until another hand is played."""
        while hand := (yield from self._next_hand()):
            cards = yield from judging(self._thinker, hand.saved.replayed(), hand.seat, hand.score, hand.rules)
            if cards is None:
                return
            saved: list[bool] = []
            self._history.keep_judgement(hand, cards, saved.append)
            while not saved:
                yield
            if not saved[0]:
                return
            self.judged += 1

    def _next_hand(self) -> Work[PastHand | None]:
        found: list[PastHand | None] = []
        self._should_look = False
        self._history.unjudged(found.append)
        while not found:
            yield
        return found[0]
