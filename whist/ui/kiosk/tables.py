"""The tables at which a kiosk's visitor plays."""

from __future__ import annotations

from functools import partial
from typing import Protocol

from whist.engine import Seat, Suit
from whist.features.kiosk.board import PLACES, Best, KioskBoard
from whist.features.kiosk.contest import Contest
from whist.features.kiosk.house import House
from whist.features.kiosk.matches import is_played_out
from whist.features.kiosk.short_visit import right_card, tip, tricks_wanted
from whist.table.actions import NextHand
from whist.table.session import Session
from whist.table.way_on import WayOn
from whist.ui.input.intents import Do
from whist.ui.kiosk.board import BoardPage
from whist.ui.kiosk.closing import ClosingPage
from whist.ui.kiosk.initials import Initials
from whist.ui.kiosk.primer import PrimerPage
from whist.ui.menu.rows import Button
from whist.ui.paint.tween import TICKS
from whist.ui.reference.first_rules import FirstRules
from whist.ui.reference.how_to_play import HowToPlay
from whist.ui.round_table.flow import RoundFlow
from whist.ui.shell.scene import Report, Scene
from whist.ui.table.bar import Tool
from whist.ui.table.flow import TableFlow
from whist.ui.table.parts import TableParts
from whist.ui.table.prompts import prompt, with_keys
from whist.ui.table.session_flow import SessionFlow
from whist.words.games.options import game_note
from whist.words.kiosk.visitor import BestHands, Greeting, ShortVisitTip
from whist.words.learn import Learning
from whist.words.table import OnTable, Paused


class VisitLinks(Protocol):
    """What a table asks of its `Visit`."""

    parts: TableParts
    house: House
    board: KioskBoard
    kind: str
    leave: Report
    is_finished: bool
    has_seen_primer: bool
    initials: str

    def play(self, *, again: bool = False) -> None: ...
    def play_short_deal(self) -> None: ...


class VisitorFlow(SessionFlow):
    """A visitor's table of any game. It shows the how-to card once, counts its hands, and saves nothing."""

    session: Session

    def __init__(self, visit: VisitLinks, session: Session) -> None:
        super().__init__(visit.parts, session)
        self.visit = visit

    def primer(self) -> FirstRules:
        raise NotImplementedError

    def awaits(self, seat: int, *, curtained: bool) -> None:
        super().awaits(seat, curtained=curtained)
        if not self.visit.has_seen_primer and not curtained:
            self.visit.has_seen_primer = True
            self.table.update(TICKS)  # so that no card hangs in the air beneath it
            self.stack.open(self.primer())

    def show_summary(self, summary: Scene) -> None:
        self.visit.board.count_hand()
        if is_played_out(self.visit.kind, self.session):
            self.visit.is_finished = True
        super().show_summary(summary)

    def how_to_play(self) -> HowToPlay:
        return HowToPlay(self.stage, kiosk=True)

    def pages(self) -> list[Button]:
        return [Button(Learning.HOW_TO_PLAY(), lambda: self.stack.open(self.how_to_play()))]

    def ways_out(self) -> list[Button]:
        return [Button(Paused.LEAVE_TABLE(), self.visit.leave)]


class RoundVisitTable(VisitorFlow, RoundFlow):
    """A visitor's table of German, knock-out or nomination whist. The board ranks only classic hands."""

    def primer(self) -> FirstRules:
        game = self.table.sight.rules.name
        return PrimerPage(
            self.stage, self.table.trump or Suit.HEARTS, game_note(game), self.stack.top.handle, pairs=False
        )

    def how_to_play(self) -> HowToPlay:
        return HowToPlay(self.stage, kiosk=True, rules=self.table.sight.rules)

    def next_steps(self) -> list[Button]:
        if is_played_out(self.visit.kind, self.session):
            return [Button(WayOn.PLAY_AGAIN.label, partial(self.visit.play, again=True)), *self.ways_out()]
        way = WayOn.after(self.session.game)
        return [Button(way.label, partial(self.session.submit, self.session.main_seat, NextHand())), *self.ways_out()]


class KioskTable(VisitorFlow, TableFlow):
    """A visitor's table of classic whist."""

    @property
    def tricks(self) -> int:
        return self.table.sight.won[Seat.SOUTH.side]

    def aim(self) -> str:
        return ""

    def primer(self) -> FirstRules:
        return PrimerPage(self.stage, self.table.sight.trump or Suit.HEARTS, self.aim(), self.stack.top.handle)


class ShortVisitTable(KioskTable):
    """The table of a short visit: four tricks, with a tip at each turn."""

    def __init__(self, visit: VisitLinks, session: Session) -> None:
        super().__init__(visit, session)
        self.table.title = ShortVisitTip.TITLE
        self.table.in_place_of_points = ShortVisitTip.SEVEN_WIN, str

    def aim(self) -> str:
        return ShortVisitTip.JOIN()

    def awaits(self, seat: int, *, curtained: bool) -> None:
        self.table.set_focus(right_card(self.table.sight.view(Seat(seat))))
        super().awaits(seat, curtained=curtained)

    def own_tools(self) -> list[Tool]:
        return []

    def played_out(self) -> None:
        self.stage.audio.play("loss" if tricks_wanted(self.tricks) else "win")
        self.show_summary(ClosingPage(self.stage, self.visit.house, self.tricks, self.next_steps))

    def caption(self, *, on_turn: bool) -> str:
        sight = self.table.sight
        if not on_turn:
            return ""
        rule, progress = tip(sight.view(sight.trick.turn), self.tricks)
        if len(self.session.people) == 1:
            return f"{rule}\n{progress}"
        whose = OnTable.CURTAIN(name=self.table.narrator.name(sight.trick.turn))
        return f"{whose}. {rule} {progress}"

    def next_steps(self) -> list[Button]:
        another = Button(ShortVisitTip.ANOTHER(), self.visit.play_short_deal)
        return [another, Button(ShortVisitTip.WHOLE_HAND(), self.visit.play), *self.ways_out()]


class WholeHandsTable(KioskTable):
    """A visitor's whole hands, the best of which may be signed on the board."""

    def __init__(self, visit: VisitLinks, session: Session, contest: Contest) -> None:
        super().__init__(visit, session)
        self._contest = contest
        self._can_sign = False
        session.watch(contest.see, ())

    def caption(self, *, on_turn: bool) -> str:
        if not on_turn or self.table.sight.tricks or self.table.sight.match.sheet:
            return ""
        words = prompt(self.table)
        cap = self.stage.input.cap
        if not cap(Do.CONFIRM):
            return Greeting.FIRST_TAP(prompt=words)
        return f"{with_keys(words, cap(Do.CONFIRM), first=True)}   {OnTable.HINT(key=cap(Do.HINT))}"

    def played_out(self) -> None:
        is_among_best = self.visit.board.place_for(self.tricks) < PLACES
        self._can_sign = is_among_best and self._contest.admits_hand
        super().played_out()
        if is_among_best and not self._can_sign:
            self.stage.notices.post(BestHands.SET_DEALS_ONLY())

    def next_steps(self) -> list[Button]:
        buttons = []
        if self._can_sign:
            buttons.append(Button(BestHands.SIGN(), self._ask_initials))
        if self.visit.kind == "game":
            buttons.append(self.onward(lambda: self.visit.play(again=True)))
        return [*buttons, *self.ways_out()]

    def _ask_initials(self) -> None:
        self.stack.open(Initials(self.stage, self.tricks, self.visit.initials, self._sign))

    def _sign(self, initials: str) -> None:
        board = self.visit.board
        self._can_sign = False
        self.visit.initials = initials
        place = board.place_for(self.tricks)
        board.enter(Best(initials, self.tricks))
        self.parts.trace("signed", initials=initials, tricks=self.tricks, place=place + 1)
        self.stage.audio.play("hand")
        self.stack.open(BoardPage(self.stage, board.best, place, self.next_steps()))
