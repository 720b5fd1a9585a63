"""One visit: a few tricks, a hand or a game. Nothing of it is kept but some counts and a place on the board."""

from __future__ import annotations

from whist.engine import Seat, Suit
from whist.engine.scoring import BOOK
from whist.features.kiosk.board import PLACES, Best, KioskBoard, Use
from whist.features.kiosk.contest import Contest
from whist.features.kiosk.short_visit import short_visit_session
from whist.model.cast import PERSON, seat_players, with_flags
from whist.model.player import Player
from whist.table.deals import new_match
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
from whist.words.names import suits
from whist.words.table import OnTable, Paused

GENTLE_COMPANY = ("elizabeth", "collins", PERSON, "harriet")


class Visit:
    def __init__(self, parts: TableParts, board: KioskBoard, options: Options, kind: str, leave: Report) -> None:
        self.parts, self.board, self.options, self.kind, self.leave = parts, board, options, kind, leave
        self.is_finished = False  # it has come to the result that its kind promised
        self.is_primed = False
        self.initials = ""
        self._began: int | None = None
        self._table: KioskTable | None = None

    def players(self) -> tuple[Player, ...]:
        """One visitor at South, whoever the owner's settings seat, or with open hands two as partners."""
        company, plain = with_flags(GENTLE_COMPANY, self.options.partner, self.options.opponents)
        return seat_players((PERSON, *company[1:]) if self.parts.settings.now.open_hands else company, plain=plain)

    def begin(self) -> None:
        self._began = self.parts.stage.tick
        if self.kind == "short":
            self._sit(ShortVisitTable(self, short_visit_session(self.players(), self.parts.thinker)))
        else:
            self.play()

    def play(self, *, again: bool = False) -> None:
        """Every visit begins at the first deal of the operator's seed or file. Playing `again` brings other deals."""
        options, stage = self.options, self.parts.stage
        seed, deals = (options.seed and f"{options.seed}/{stage.tick}", ()) if again else (options.seed, options.deals)
        save = new_match(stage.settings.rules, self.players(), seed, deals, open_hands=True)
        contest = Contest(options.seed, len(options.deals), is_first_match=not again)
        self._sit(WholeHandsTable(self, Session(save, self.parts.thinker), contest))

    def count(self, until: int) -> None:
        if self._began is not None:
            self.board.count_visit(Use(1, int(self.is_finished), max(0, until - self._began) // TICKS))

    def _sit(self, table: KioskTable) -> None:
        before, self._table = self._table, table
        table.claims = before.claims if before else table.claims
        table.start()
        if not before and len(table.session.people) > 1 and len(self.parts.stage.input.pads.plugged) > 1:
            table.ask_for_seats()


class KioskTable(TableFlow):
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
        if not self.visit.is_primed:
            self.visit.is_primed = True
            self.table.update(TICKS)  # so that no card hangs in the air beneath it
            trump = self.table.sight.trump or Suit.HEARTS
            self.stack.open(PrimerPage(self.stage, trump, self.aim(), then=self.stack.top.handle))

    def played_out(self) -> None:
        self.visit.board.count_hand()
        self.visit.is_finished |= self.visit.kind != "game" or self.session.match.over
        super().played_out()

    def pages(self) -> list[Button]:
        return [Button(Learning.HOW_TO_PLAY(), lambda: self.stack.open(HowToPlay(self.stage, kiosk=True)))]

    def ways_out(self) -> list[Button]:
        return [Button(Paused.LEAVE_TABLE(), self.visit.leave)]


class ShortVisitTable(KioskTable):
    def aim(self) -> str:
        return ShortVisitTip.JOIN()

    def caption(self, *, on_turn: bool) -> str:
        """The rule that bears on this card, and how near the odd trick is."""
        sight, trick = self.table.sight, self.table.sight.trick
        if not on_turn or not sight.trump:
            return ""
        held = {card.suit for card in sight.held(trick.turn)}
        if not trick.led:
            rule = ShortVisitTip.LEAD
        else:
            rule = (
                ShortVisitTip.FOLLOW
                if trick.led in held
                else ShortVisitTip.TRUMP
                if sight.trump in held
                else ShortVisitTip.DISCARD
            )
        wanted = ShortVisitTip.WANTED(BOOK + 1 - self.tricks) if self.tricks <= BOOK else ShortVisitTip.GOT()
        told = rule(suits=suits(trick.led or sight.trump), trumps=suits(sight.trump))
        whose = OnTable.CURTAIN(name=self.table.narrator.name(trick.turn))
        return f"{whose}. {told} {wanted}" if self.session.people[1:] else f"{told}\n{wanted}"

    def next_steps(self) -> list[Button]:
        return [Button(ShortVisitTip.WHOLE_HAND(), self.visit.play), *self.ways_out()]


class WholeHandsTable(KioskTable):
    """A visitor's whole hands, the best of which may be signed on the board."""

    def __init__(self, visit: Visit, session: Session, contest: Contest) -> None:
        super().__init__(visit, session)
        self._contest = contest
        self._may_sign = False
        session.watch(contest.see, ())

    def caption(self, *, on_turn: bool) -> str:
        if not on_turn or self.table.sight.tricks or self.table.sight.match.sheet:
            return ""
        words, cap = prompt(self.table), self.stage.input.cap
        if not cap(Do.CONFIRM):
            return Greeting.FIRST_TAP(prompt=words)
        return f"{with_keys(words, cap(Do.CONFIRM), first=True)}   {OnTable.HINT(key=cap(Do.HINT))}"

    def played_out(self) -> None:
        is_among_best = self.visit.board.place_for(self.tricks) < PLACES
        self._may_sign = is_among_best and self._contest.admits_hand
        super().played_out()
        if is_among_best and not self._may_sign:
            self.stage.notices.post(BestHands.SET_DEALS_ONLY())

    def next_steps(self) -> list[Button]:
        onward = [self.onward(lambda: self.visit.play(again=True))] if self.visit.kind == "game" else []
        return [*[Button(BestHands.SIGN(), self._ask_initials)] * self._may_sign, *onward, *self.ways_out()]

    def _ask_initials(self) -> None:
        self.stack.open(Initials(self.stage, self.tricks, self.visit.initials, self._sign))

    def _sign(self, initials: str) -> None:
        board = self.visit.board
        self._may_sign, self.visit.initials, place = False, initials, board.place_for(self.tricks)
        board.enter(Best(initials, self.tricks))
        self.parts.trace("signed", initials=initials, tricks=self.tricks, place=place + 1)
        self.stage.audio.play("hand")
        self.stack.open(BoardPage(self.stage, board.best, place, self.next_steps()))
