"""One visit: a few tricks, a hand or a game. Nothing of it is kept but some counts and a place on the board."""

from __future__ import annotations

from whist.engine import Seat, Suit
from whist.features.kiosk.board import PLACES, Best, KioskBoard, Use
from whist.features.kiosk.contest import Contest
from whist.features.kiosk.matches import first_match, later_match, visit_players
from whist.features.kiosk.short_visit import short_visit_session, tip
from whist.model.player import Player
from whist.table.session import Session
from whist.ui.input.intents import Do
from whist.ui.kiosk.board import BoardPage
from whist.ui.kiosk.initials import Initials
from whist.ui.kiosk.primer import PrimerPage
from whist.ui.menu.rows import Button
from whist.ui.options import Options
from whist.ui.paint.tween import TICKS
from whist.ui.reference.how_to_play import HowToPlay
from whist.ui.shell.scene import Report
from whist.ui.table.flow import TableFlow
from whist.ui.table.parts import TableParts
from whist.ui.table.prompts import prompt, with_keys
from whist.words.kiosk.visitor import BestHands, Greeting, ShortVisitTip
from whist.words.learn import Learning
from whist.words.table import OnTable, Paused


class Visit:
    """The flow of one visit, from the deal until the visitor leaves. It leads from each table to the next."""

    def __init__(self, parts: TableParts, board: KioskBoard, options: Options, kind: str, leave: Report) -> None:
        self.parts = parts
        self.board = board
        self.options = options
        self.kind = kind
        self.leave = leave
        self.is_finished = False  # it has come to the result that its kind promised
        self.has_seen_primer = False
        self.initials = ""
        self._began: int | None = None
        self._table: KioskTable | None = None

    def players(self) -> tuple[Player, ...]:
        two_visitors = self.parts.settings.now.open_hands
        return visit_players(self.options.partner, self.options.opponents, two_visitors=two_visitors)

    def begin(self) -> None:
        self._began = self.parts.stage.tick
        if self.kind == "short":
            self._sit(ShortVisitTable(self, short_visit_session(self.players(), self.parts.thinker)))
        else:
            self.play()

    def play(self, *, again: bool = False) -> None:
        """Deal whole hands."""
        options = self.options
        stage = self.parts.stage
        if again:
            save, contest = later_match(stage.settings.rules, self.players(), options.seed, options.deals, stage.tick)
        else:
            save, contest = first_match(stage.settings.rules, self.players(), options.seed, options.deals)
        self._sit(WholeHandsTable(self, Session(save, self.parts.thinker), contest))

    def count(self, until: int) -> None:
        """Add the visit, which lasted until that tick, to the day's use."""
        if self._began is not None:
            self.board.count_visit(Use(1, int(self.is_finished), max(0, until - self._began) // TICKS))

    def _sit(self, table: KioskTable) -> None:
        before = self._table
        self._table = table
        if before:
            table.claims = before.claims
        table.start()
        if not before and len(table.session.people) > 1 and len(self.parts.stage.input.pads.plugged) > 1:
            table.ask_for_seats()


class KioskTable(TableFlow):
    """A visitor's table. It shows the how-to card at the first turn, counts its hands, and saves nothing."""

    def __init__(self, visit: Visit, session: Session) -> None:
        super().__init__(visit.parts, session)
        self.visit = visit

    @property
    def tricks(self) -> int:
        return self.table.sight.won[Seat.SOUTH.side]

    def aim(self) -> str:
        return ""

    def awaits(self, seat: int, *, curtained: bool) -> None:
        super().awaits(seat, curtained=curtained)
        if not self.visit.has_seen_primer:
            self.visit.has_seen_primer = True
            self.table.update(TICKS)  # so that no card hangs in the air beneath it
            trump = self.table.sight.trump or Suit.HEARTS
            self.stack.open(PrimerPage(self.stage, trump, self.aim(), then=self.stack.top.handle))

    def played_out(self) -> None:
        self.visit.board.count_hand()
        if self.visit.kind != "game" or self.session.match.over:
            self.visit.is_finished = True
        super().played_out()

    def pages(self) -> list[Button]:
        return [Button(Learning.HOW_TO_PLAY(), lambda: self.stack.open(HowToPlay(self.stage, kiosk=True)))]

    def ways_out(self) -> list[Button]:
        return [Button(Paused.LEAVE_TABLE(), self.visit.leave)]


class ShortVisitTable(KioskTable):
    """The table of a short visit: four tricks, with a tip at each turn."""

    def aim(self) -> str:
        return ShortVisitTip.JOIN()

    def caption(self, *, on_turn: bool) -> str:
        sight = self.table.sight
        if not on_turn or not sight.trump:
            return ""
        rule, progress = tip(sight, sight.trump)
        if len(self.session.people) == 1:
            return f"{rule}\n{progress}"
        whose = OnTable.CURTAIN(name=self.table.narrator.name(sight.trick.turn))
        return f"{whose}. {rule} {progress}"

    def next_steps(self) -> list[Button]:
        return [Button(ShortVisitTip.WHOLE_HAND(), self.visit.play), *self.ways_out()]


class WholeHandsTable(KioskTable):
    """A visitor's whole hands, the best of which may be signed on the board."""

    def __init__(self, visit: Visit, session: Session, contest: Contest) -> None:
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
