"""The window's table in a match that is played on a server."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from whist.net.join.known_hand import KnownHand
from whist.net.join.session import RemoteSession
from whist.net.join.table import RemoteTable
from whist.net.messages import NextMessage, ReturnMessage, StandInMessage
from whist.table.way_on import WayOn
from whist.ui.input.intents import Do
from whist.ui.join.pictures import JoinedPicture, JoinedRoundPicture
from whist.ui.lobby.page import SeatChoices
from whist.ui.match.tally import TallyPage
from whist.ui.menu.rows import Button
from whist.ui.paint.canvas import Point
from whist.ui.paint.tween import TICKS
from whist.ui.round_table.flow import RoundFlow
from whist.ui.shell.scene import Report, Scene
from whist.ui.table.flow import TableFlow
from whist.ui.table.parts import TableParts
from whist.ui.table.session_flow import SessionFlow
from whist.words.join import Joined
from whist.words.phones import AtPhones, OnPhone, PageLabel
from whist.words.table import Paused, Summary, Tools

TICKS_TO_READ = 5 * TICKS  # for which a summary stays, though somebody else has gone on
BRISK_BEHIND = 6  # moves behind the server, from which they are shown faster
TALLY_COLUMNS = 4


class JoinLinks(NamedTuple):
    """What a `JoinedFlow` needs of the flow that opened it."""

    lay_again: Report  # open a new table, with the hand as it now is
    leave: Report
    more_pages: Callable[[], list[Button]]  # at the head of the pause menu


class JoinedFlow(SessionFlow):
    """A flow at a served table, which goes on whether or not this screen is looking.

    It says whom the table is waiting for, and follows when somebody else goes on from a summary. A table lists it
    before its game's own flow among its bases.
    """

    session: RemoteSession

    def __init__(self, parts: TableParts, remote: RemoteTable, session: RemoteSession, links: JoinLinks) -> None:
        super().__init__(parts, session)
        self._remote = remote
        self._links = links
        self._summary: Scene | None = None
        self._tally: Scene | None = None
        self._shown_since = 0  # the tick at which the summary came
        self._has_gone_on = False  # whether somebody here has chosen to
        self._wanted: WayOn | None = None  # a way that was chosen before the server offered it

    def step(self) -> None:
        if self.session.is_adrift:
            self._links.lay_again()
            return
        self.director.briskness = 2 if self.session.moves_behind > BRISK_BEHIND else 1
        self.session.step()

    def update(self) -> None:
        """Between hands, follow the server. Nothing is done under a page that somebody has opened."""
        hand = self._remote.hand
        state = self._remote.state
        if self.stack.top not in (self._summary, self._tally) or not self.session.finished or not hand or not state:
            return
        has_been_read = self.stage.tick - self._shown_since >= TICKS_TO_READ and not self.stage.speech.busy
        may_follow = self._has_gone_on or has_been_read
        if hand.key != self.session.key:
            if may_follow:
                self._go_to(hand)
        elif hand.players != self.session.players:
            self._links.lay_again()
        elif state.phase == "tally":
            if may_follow and self._tally is None:
                self._show_tally()
        elif self._wanted and self._ways:
            self._go_on(self._wanted if self._wanted in self._ways else self._ways[0])

    # The play.

    def caption(self, *, on_turn: bool) -> str:
        state = self._remote.state
        if self._remote.failure or state is None or len(state.seats) != len(self.session.players):
            return Joined.LOST()
        key = self.stage.input.cap(Do.CONFIRM)
        if self._remote.offers(ReturnMessage) and not on_turn:
            return f"{self._stand_in_caption()}\n{Joined.TAKE_BACK(key=key).strip()}"
        seat = state.awaited
        if seat is None or seat != self.session.game.turn or seat in self.session.at_screen:
            return "" if on_turn else self._stand_in_caption()
        phrase = {"away": OnPhone.WAITING_AWAY, "freed": OnPhone.WAITING_VACANT}.get(state.seats[seat].state)
        waiting = (phrase or OnPhone.WAITING)(name=self.table.name(seat))
        for _, offer in self._remote.offers(StandInMessage):
            return "\n".join([waiting, f"{key} {offer.label}".strip()])
        return waiting

    def hurry(self) -> None:
        self._take_cards_back()
        super().hurry()

    def hurry_phone(self, seat: int, at: Point | None) -> None:
        if self._remote.offers(ReturnMessage):
            self._take_cards_back()
        elif at is None or self.table.layout.ribbon.collidepoint(at):
            for place, offer in self._remote.offers(StandInMessage)[:1]:
                place.send(offer.message)

    def _take_cards_back(self) -> None:
        for place, offer in self._remote.offers(ReturnMessage):
            place.send(offer.message)

    def _stand_in_caption(self) -> str:
        for seat in (*self.session.at_screen, *self.session.people):
            character = self._remote.stand_in_at(seat)
            if character:
                return AtPhones.STANDING_IN(character=character.shown_name, name=self.table.name(seat))
        return ""

    # The pause menu.

    def pages(self) -> list[Button]:
        take_back = [Button(OnPhone.RETURN(), self._take_cards_back)] if self._remote.offers(ReturnMessage) else []
        return [*take_back, *self._links.more_pages(), *super().pages()]

    def ways_out(self) -> list[Button]:
        return [Button(Paused.LEAVE_TABLE(), self._links.leave), *super().ways_out()]

    def remarks(self) -> list[str]:
        return [Joined.PLAY_GOES_ON(), Joined.KEPT() if self.session.at_screen else ""]

    # Between hands.

    def show_summary(self, summary: Scene) -> None:
        self._summary = summary
        self._tally = None
        self._shown_since = self.stage.tick
        self._has_gone_on = False
        self._wanted = None
        super().show_summary(summary)

    def next_steps(self) -> list[Button]:
        usual = WayOn.PLAY_AGAIN if self.session.game.winners else WayOn.NEXT_HAND
        is_offered = self._remote.state is not None and self._remote.state.phase == "summary"
        ways = (self._ways if is_offered else []) or [usual]
        onward = [Button(way.label, partial(self._go_on, way)) for way in ways] if self.session.at_screen else []
        served = self._remote.served
        say = [Button(PageLabel.SAY(), self._say)] if served and served.phrases else []
        return [*onward, Button(Tools.SCORES(), self.show_scores), *say, Button(Summary.LEAVE(), self._links.leave)]

    @property
    def _ways(self) -> list[WayOn]:
        """Those that the server offers from the hand that is on show."""
        hand = self._remote.hand
        offers = self._remote.offers(NextMessage) if hand and hand.key == self.session.key else []
        ways = [offer.message.way for _, offer in offers if isinstance(offer.message, NextMessage)]
        return list(dict.fromkeys(ways))[:2]

    def _go_on(self, way: WayOn) -> None:
        self._has_gone_on = True
        self._wanted = way
        if self._remote.failure:
            self.stage.notices.show_only(Joined.LOST())
        if self.stack.top is self._summary:
            self._tally = None  # so that it opens again, if it has been closed
        for place, offer in self._remote.offers(NextMessage) if way in self._ways else []:
            if isinstance(offer.message, NextMessage) and offer.message.way is way and place.is_connected:
                place.send(offer.message)
                self._wanted = None
                return

    def _go_to(self, hand: KnownHand) -> None:
        if self.session.can_deal(hand):
            self.session.deal(hand)
        else:
            self._links.lay_again()

    def _show_tally(self) -> None:
        state = self._remote.state
        sheet = state.play.summary if state and state.play else None
        rows = [row for row in sheet.rows if len(row) == TALLY_COLUMNS] if sheet else []
        ways = [way for way in self._ways if self.session.is_classic or way is not WayOn.CHANGE_PARTNERS]
        self._wanted = None
        self._has_gone_on = True
        self._tally = TallyPage(self.stage, self.session.players, rows, ways, self._go_on, lambda: None)
        self.open_unpaused(self._tally)

    def _say(self) -> None:
        served = self._remote.served
        phrases = served.phrases if served else []
        choices: dict[str, Report] = {each.label: partial(self._remote.main.send, each.message) for each in phrases}
        self.stack.open(SeatChoices(self.stage, PageLabel.SAY(), choices, ""))


class JoinedTable(JoinedFlow, TableFlow):
    """The flow at a served table of classic whist."""

    table_kind = JoinedPicture


class JoinedRoundTable(JoinedFlow, RoundFlow):
    """The flow at a served table of German, knock-out or nomination whist."""

    table_kind = JoinedRoundPicture
