"""The table of a saved match of classic whist."""

from functools import partial

from whist.features.coach.analysis import Subject
from whist.table.session import Session
from whist.ui.coach.review_flow import review_of, with_worst_card
from whist.ui.match.saved_match import SavedMatchFlow
from whist.ui.menu.rows import Button
from whist.ui.table.flow import TableFlow
from whist.ui.table.scenes.hand_summary import HandSummary
from whist.words.table import Summary, Tools


class MatchTable(SavedMatchFlow, TableFlow):
    """The flow at the table of an ordinary match, whose summary leads to the review."""

    def summary(self) -> HandSummary:
        return with_worst_card(super().summary(), self.parts, self.session)

    def next_steps(self) -> list[Button]:
        return [
            self.go_on_button(),
            Button(Summary.REVIEW(), partial(self.review, self.session)),
            Button(Tools.SCORES(), self.show_scores),
            Button(Summary.LEAVE(), self._links.leave),
        ]

    def review(self, session: Session) -> None:
        """Open the review of the last hand of `session`, which is the match's or a replay's."""
        self.stack.open(review_of(self.parts, [Subject.of_session(session)], replay=self._links.replay))
