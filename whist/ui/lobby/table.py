"""A match at which some hands are on phones. The screen says whom it waits for, and offers a stand-in."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Protocol

from whist.engine import Seat
from whist.net.game import Game
from whist.net.room import Room
from whist.net.seats import Seats
from whist.net.view import name_at, waiting_for
from whist.table.events import Happening
from whist.table.session import Session
from whist.table.sight import Sight
from whist.ui.input.intents import Do
from whist.ui.lobby.page import Lobby
from whist.ui.match.flow import MatchFlow, MatchTable
from whist.ui.match.replay import ReplayTable
from whist.ui.match.tally import TallyPage
from whist.ui.menu.rows import Button
from whist.ui.paint.canvas import Point
from whist.ui.shell.scene import Report
from whist.ui.table.flow import TableFlow
from whist.ui.table.scenes.hand_summary import HandSummary
from whist.words.names import seat_name
from whist.words.people import TallyWords
from whist.words.phones import Asking, AtPhones
from whist.words.phrase import Phrase
from whist.words.table import Replaying


class Host(Protocol):
    seats: Seats
    room: Room
    table: WithPhones | None

    def show_lobby(self) -> None: ...
    def answer_buttons(self) -> list[Button]: ...


class WithPhones(TableFlow):
    _summary: HandSummary | None = None

    def admit(self, phones: Host, *, seats_fixed: bool = False) -> None:
        self.phones, self.seats = phones, phones.seats
        self.game = Game(self.session, seats_fixed=seats_fixed)
        phones.table, self.seats.game = self, self.game

    def set_the_pace(self) -> None:
        """The phones wait for any page over the table, and for a try from its review. They may go on from a summary."""
        summed_up = self.session.finished and self.stack.scenes[0] is not self._scene
        self.game.ways_on = self.ways_on() if summed_up else {}
        top = self.stack.top
        self.game.paused = top is not self._scene and top is not self._summary and not isinstance(top, TallyPage)

    def summary(self) -> HandSummary:
        self._summary = super().summary()
        return self._summary

    def ways_on(self) -> dict[Phrase, Report]:
        return {self.next_label: self.next_steps()[0].action}

    def see(self, events: tuple[Happening, ...], sight: Sight) -> None:
        lobby = next((scene for scene in self.stack.scenes[1:] if isinstance(scene, Lobby)), None)
        super().see(events, sight)
        if lobby and lobby not in self.stack.scenes:  # a seat has changed hands, and the table was laid afresh
            lobby.covered = False
            self.stack.open(lobby)

    def played_out(self) -> None:
        self.phones.table, self.seats.game = self, self.game  # this may be the way back from a replay
        super().played_out()

    def caption(self, *, on_turn: bool) -> str:
        seat, seats = self.game.awaited, self.seats
        if seat is not None and seats.players[seat].phone and not seats.stand_in(seat):
            cap, character = self.stage.input.cap(Do.CONFIRM), seats.understudy(seat).shown_name
            offer = (AtPhones.STAND_IN if cap else AtPhones.TAP_TO_STAND_IN)(key=cap, character=character)
            lines = [self._asking_for(seat) or waiting_for(seat, seats)]
            if seats.is_away(seat):
                lines.append(offer)
            return "\n".join(lines)
        for seat in () if on_turn else map(self.table.sight.trick.turn.after, range(0, -4, -1)):
            if stand_in := seats.stand_in(seat):
                return AtPhones.STANDING_IN(character=stand_in.shown_name, name=name_at(seat, seats))
        return super().caption(on_turn=on_turn)

    def hurry_phone(self, seat: Seat, at: Point | None) -> None:
        if self.seats.is_away(seat) and (not at or self.table.layout.ribbon.collidepoint(at)):
            self.seats.let_stand_in(seat)

    def _asking_for(self, seat: Seat) -> str:
        for request in self.phones.room.requests:
            if request.seat is seat and not self.seats.are_fixed:
                return Asking.NOTICE(name=request.person.name, seat=seat_name(seat))
        return ""


class PhoneMatch(WithPhones, MatchTable):
    def __init__(self, session: Session, matches: MatchFlow, phones: Host) -> None:
        super().__init__(session, matches)
        self.admit(phones)

    def ways_on(self) -> dict[Phrase, Report]:
        if isinstance(self.stack.top, TallyPage):
            return {
                TallyWords.SAME: self._play_again,
                TallyWords.CHANGE: partial(self._play_again, change_partners=True),
            }
        return super().ways_on()

    def pages(self) -> list[Button]:
        return [*self.phones.answer_buttons(), Button(AtPhones.MENU(), self._show_lobby), *super().pages()]

    def onward(self, play_again: Callable[[], object]) -> Button:
        button = super().onward(play_again)

        def deal() -> None:
            self.phones.room.seat_latecomers()
            button.action()

        return button if self.session.match.over else Button(button.label, deal)

    def show_tally(self) -> None:
        if self.session.match.over and len(self.session.people) > 1:
            self._between_games()

    def replay_of(self, session: Session, review: Callable[[], object]) -> ReplayTable:
        replay = PhoneReplay(self, session, review)
        replay.admit(self.phones, seats_fixed=True)
        return replay

    def _play_again(self, change_partners: bool = False) -> None:
        self.phones.room.seat_latecomers()
        super()._play_again(change_partners)

    def _show_lobby(self) -> None:
        self.stack.top.close()  # the pause menu, so that the lobby's way out leads to the table
        self.phones.show_lobby()


class PhoneReplay(WithPhones, ReplayTable):
    def ways_on(self) -> dict[Phrase, Report]:
        return {Replaying.TO_MATCH: self.next_steps()[0].action}
