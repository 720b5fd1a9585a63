"""The flow from a review: to playing on from any card, and to the hand in which par was made."""

from collections.abc import Callable, Sequence
from functools import partial

from whist.engine import Hand, Seat
from whist.features.coach.analysis import Analysis, Subject
from whist.table.deals import play_on
from whist.table.session import Session
from whist.ui.coach.more import MorePage
from whist.ui.coach.review import Exits, Review
from whist.ui.menu.rows import Button
from whist.ui.reference.glossary import GlossaryPage
from whist.ui.shell.scene import Report
from whist.ui.table.flow import TableFlow
from whist.ui.table.parts import TableParts
from whist.ui.table.scenes.hand_summary import HandSummary
from whist.words.coach.review import PlayingOn
from whist.words.phrase import Wording


def review_of(
    parts: TableParts, subjects: Sequence[Subject], *, replay: Report | None = None, leave: Report | None = None
) -> Review:
    """A review of `subjects`, with its buttons connected. The caller puts it on the stack."""

    def try_from(subject: Subject, hand: Hand, seat: Seat) -> None:
        session = Session(play_on(hand, subject.stakes, subject.score, subject.players, seat), parts.thinker)
        words = partial(PlayingOn.FROM, number=len(hand.tricks) + 1)
        SideTable(parts, session, PlayingOn.TITLE, words, PlayingOn.TO_REVIEW).start()

    def watch_par(subject: Subject) -> None:
        parts.stack.open(Review(parts.stage, [subject], Exits(try_from), parts.terms(), of_par=True))

    def explain() -> None:
        parts.stack.open(GlossaryPage(parts.stage, parts.stage.canvas.words))

    def show_more(buttons: Callable[[], list[Button]]) -> None:
        parts.stack.open(MorePage(parts.stage, buttons))

    return Review(parts.stage, subjects, Exits(try_from, show_more, watch_par, replay, leave, explain), parts.terms())


def with_worst_card(summary: HandSummary, parts: TableParts, session: Session) -> HandSummary:
    """`summary`, with a line on the costliest card once it is found. In company, nobody's mistake is announced."""
    if len(session.people) == 1 and parts.thinker.has_time_to_spare:
        summary.analysis = Analysis(Subject.of_session(session), Seat(session.people[0]), finds_par=False)
        parts.stage.jobs.add(summary.analysis, while_=lambda: summary in parts.stack.scenes)
    return summary


class SideTable(TableFlow):
    """A table for one hand, or the rest of one, that leads back to whatever was on show before it."""

    session: Session

    def __init__(
        self, parts: TableParts, session: Session, title: Wording, first_words: Wording, way_back: Wording
    ) -> None:
        self.place = parts.stage.canvas.place
        super().__init__(parts, session)
        self.table.title = title
        self._first_words = first_words
        self._began_at = len(session.hand.plays)
        self._way_back = way_back
        self._scenes_before = parts.stack.scenes

    @property
    def _back(self) -> Button:
        return Button(self._way_back(), partial(self.stack.restore, self._scenes_before))

    def caption(self, *, on_turn: bool) -> str:
        return self._first_words() if len(self.table.sight.plays) == self._began_at else ""

    def next_steps(self) -> list[Button]:
        review = Button(
            PlayingOn.REVIEW(), lambda: self.stack.open(review_of(self.parts, [Subject.of_session(self.session)]))
        )
        return [self._back, review]

    def ways_out(self) -> list[Button]:
        return [self._back, *super().ways_out()]
