"""The table at which the last deal is played again."""

from collections.abc import Callable

from whist.table.session import Session
from whist.ui.match.hosted_table import HostedFlow
from whist.ui.match.table import MatchTable
from whist.ui.menu.rows import Button
from whist.ui.table.flow import TableFlow
from whist.words.table import Replaying, Summary


class ReplayTable(HostedFlow, TableFlow):
    """A second play of a match's last deal, which leaves the match as it was."""

    def __init__(self, match: MatchTable, session: Session, review: Callable[[], object]) -> None:
        super().__init__(match.parts, match.host, session)
        self._match = match
        self._review = review
        self.claims = match.claims
        self.table.title = Replaying.TITLE

    def next_steps(self) -> list[Button]:
        return [self.go_on_button(), Button(Summary.REVIEW(), self._review)]

    def caption(self, *, on_turn: bool) -> str:
        about_phones = super().caption(on_turn=on_turn)
        if about_phones or on_turn or self.table.sight.plays:
            return about_phones
        return Replaying.FIRST_TIME(self._match.table.sight.won[self.session.game.side_of(self.session.main_seat)])

    def ways_out(self) -> list[Button]:
        return [Button(Replaying.TO_MATCH(), self.host.end_replay), *super().ways_out()]
