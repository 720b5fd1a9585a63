"""What the window says, sounds and traces of the changes at a served table."""

from collections.abc import Iterator

from whist.engine import Seat
from whist.net.join.table import RemoteTable
from whist.ui.table.parts import TableParts
from whist.ui.table.scenes.play import PlayScene
from whist.words.join import Joined
from whist.words.phones import PageLabel

SECONDS_TO_HURRY = 10  # left on the table's clock


class TableNews:
    """Compares the table with how it was, and tells of each thing once."""

    def __init__(self, parts: TableParts, table: RemoteTable) -> None:
        self._stage = parts.stage
        self._stack = parts.stack
        self._trace = parts.trace
        self._table = table
        self._people: set[tuple[int, str]] | None = None  # until the table has been reached
        self._sentences: list[str] = []
        self._trouble = ""
        self._is_our_turn = False
        self._hurried_at: int | None = None  # the state of the table

    def update(self, now: float, *, is_at_table: bool) -> None:
        self._tell_of_trouble(is_at_table=is_at_table)
        self._tell_of_arrivals()
        sentences = list(self._requests_and_remarks())
        for sentence in sentences:
            if sentence not in self._sentences:
                self._stage.notices.post(sentence)
        self._sentences = sentences
        self._tell_of_turn()
        self._tell_of_clock(now)

    def _tell_of_trouble(self, *, is_at_table: bool) -> None:
        """The lobby has it written on its paper, so there it is only traced."""
        reason = self._table.ending or self._table.failure
        trouble = reason() if reason else ""
        if trouble and trouble != self._trouble:
            self._trace("notice", text=trouble)
        if is_at_table and not self._table.ending and bool(trouble) != bool(self._trouble):
            self._stage.notices.clear()
            if not trouble:
                self._stage.notices.post(Joined.BACK())
            elif not self._caption_is_on_show:  # which would say so
                self._stage.notices.post(Joined.LOST())
        self._trouble = trouble

    @property
    def _caption_is_on_show(self) -> bool:
        """A curtain, a hint or a refusal takes its place."""
        scene = self._stack.top
        return isinstance(scene, PlayScene) and not scene.curtain_is_down and not scene.message

    def _tell_of_arrivals(self) -> None:
        if self._table.state is None:
            return
        company = self._table.company
        people = {(seat, player.name) for seat, player in enumerate(company.players) if player.is_person}
        if self._people is None:
            self._trace("lobby", url=self._table.link.address)
        elif self._table.hand is None or {name for _, name in people} != {name for _, name in self._people}:
            for seat, name in sorted(people - self._people):
                self._trace("joined", seat=Seat(seat).letter if company.is_classic else seat, name=name)
                self._stage.audio.play("counter")
        self._people = people

    def _requests_and_remarks(self) -> Iterator[str]:
        """The characters' own remarks are left to the summary."""
        served = self._table.served
        if served is None:
            return
        yield from (request.text for request in served.requests)
        for remark in served.remarks:
            company = self._table.company
            if remark.seat in company.seats and company.players[remark.seat].is_person:
                yield Joined.SAID(name=company.name(remark.seat), remark=remark.text)

    def _tell_of_turn(self) -> None:
        """A page that covers the table does not stop it, so the others may be waiting unseen."""
        state = self._table.state
        is_our_turn = state is not None and state.awaited in self._table.seats
        if is_our_turn and not self._is_our_turn and len(self._stack.scenes) > 1:
            self._stage.notices.post(PageLabel.TURN())
        self._is_our_turn = is_our_turn

    def _tell_of_clock(self, now: float) -> None:
        for place in self._table.places:
            state = place.table
            if not state or state.seconds_left is None or state.awaited != state.you or not place.is_connected:
                continue
            if state.seconds_left - SECONDS_TO_HURRY <= now - place.table_came_at and state.n != self._hurried_at:
                self._hurried_at = state.n
                self._stage.notices.post(Joined.HURRY())
