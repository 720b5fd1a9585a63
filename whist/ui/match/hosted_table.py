"""The table of a match or a replay that a `Host` runs."""

from whist.table.host import Host
from whist.table.session import Session
from whist.ui.input.intents import Do
from whist.ui.menu.rows import Button
from whist.ui.paint.canvas import Point
from whist.ui.shell.scene import Scene
from whist.ui.table.parts import TableParts
from whist.ui.table.session_flow import SessionFlow
from whist.words.phones import Asking, AtPhones


class HostedFlow(SessionFlow):
    """A flow at the table that leaves the pace to a `Host`.

    It tells the host when the animation is done and when a page covers the table. It also says which phone the
    table is waiting for, and offers a stand-in. A table lists it before its game's own flow among its bases.
    """

    session: Session

    def __init__(self, parts: TableParts, host: Host, session: Session) -> None:
        super().__init__(parts, session)
        self.host = host

    def step(self) -> None:
        self.host.step()

    def show_summary(self, summary: Scene) -> None:
        self.host.show_summary()
        super().show_summary(summary)

    def set_covered(self, covered: bool) -> None:
        self.host.paused = covered

    def go_on_button(self) -> Button:
        way = self.host.way_from_summary
        return Button(way.label, lambda: self.host.go_on(way))

    def caption(self, *, on_turn: bool) -> str:
        seating = self.host.seating
        awaited = self.host.awaited
        if awaited is not None and seating.players[awaited].phone and not seating.stand_in(awaited):
            return self._waiting_caption(awaited)
        return "" if on_turn else self._stand_in_caption()

    def hurry_phone(self, seat: int, at: Point | None) -> None:
        is_on_caption = at is None or self.table.layout.ribbon.collidepoint(at)
        if is_on_caption and self.host.seating.is_away(seat):
            self.host.stand_in_for(seat)

    def _waiting_caption(self, seat: int) -> str:
        seating = self.host.seating
        request = self.host.requests.first_for(seat)
        if request and not seating.fixed:
            waiting = Asking.NOTICE(name=request.person.name, seat=self.company.title(seat))
        else:
            waiting = seating.waiting_for(seat)
        if not seating.is_away(seat):
            return waiting
        key = self.stage.input.cap(Do.CONFIRM)
        offer = AtPhones.STAND_IN if key else AtPhones.TAP_TO_STAND_IN
        return f"{waiting}\n{offer(key=key, character=seating.understudy(seat).shown_name)}"

    def _stand_in_caption(self) -> str:
        """About the stand-in who is on turn, or else the last one to play."""
        seating = self.host.seating
        seats = len(seating.players)
        on_turn = self.session.game.turn or 0
        for turns_ago in range(seats):
            seat = (on_turn - turns_ago) % seats
            stand_in = seating.stand_in(seat)
            if stand_in:
                return AtPhones.STANDING_IN(character=stand_in.shown_name, name=seating.name_at(seat))
        return ""
