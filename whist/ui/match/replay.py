"""A second try at the last deal. It leaves the match as it was."""

from collections.abc import Callable

from whist.table.session import Session
from whist.ui.menu.rows import Button
from whist.ui.table.flow import TableFlow
from whist.words.table import Replaying, Summary


class ReplayTable(TableFlow):
    def __init__(self, match: TableFlow, session: Session, review: Callable[[], object]) -> None:
        super().__init__(match.parts, session)
        self._match, self._review, self.claims = match, review, match.claims
        self.table.title = Replaying.TITLE

    def next_steps(self) -> list[Button]:
        return [self.ways_out()[0], Button(Summary.REVIEW(), self._review)]

    def caption(self, *, on_turn: bool) -> str:
        if self.table.sight.plays or on_turn:
            return ""
        return Replaying.FIRST_TIME(self._match.table.sight.won[self.session.main_seat.side])

    def ways_out(self) -> list[Button]:
        return [Button(Replaying.TO_MATCH(), self._match.played_out), *super().ways_out()]
