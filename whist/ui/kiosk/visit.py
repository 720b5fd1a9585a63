"""One visit: a few tricks, a hand or a game. Nothing of it is kept but some counts and a place on the board."""

from __future__ import annotations

from whist.features.kiosk.board import KioskBoard, Use
from whist.features.kiosk.house import House
from whist.features.kiosk.matches import first_match, later_match, round_visit_players, visit_players
from whist.features.kiosk.short_visit import short_visit_session
from whist.games.variant import Variant
from whist.table.company import Company
from whist.table.deals import new_variant_match
from whist.table.session import Session
from whist.ui.kiosk.tables import RoundVisitTable, ShortVisitTable, VisitorFlow, WholeHandsTable
from whist.ui.options import Options
from whist.ui.paint.tween import TICKS
from whist.ui.shell.scene import Report
from whist.ui.table.parts import TableParts


class Visit:
    """The flow of one visit, from the deal until the visitor leaves. It leads from each table to the next."""

    def __init__(
        self, parts: TableParts, house: House, board: KioskBoard, options: Options, kind: str, leave: Report
    ) -> None:
        self.parts = parts
        self.house = house
        self.board = board
        self.options = options
        self.kind = kind
        self.leave = leave
        self.is_finished = False  # it has come to the result that its kind promised
        self.has_seen_primer = False
        self.initials = ""
        self._began: int | None = None
        self._table: VisitorFlow | None = None

    def company(self) -> Company:
        settings = self.parts.settings.now
        rules = settings.chosen_rules
        options = self.options
        if isinstance(rules, Variant):
            return Company(round_visit_players(rules, options.opponents, two_visitors=settings.open_hands), False)
        return Company(visit_players(options.partner, options.opponents, two_visitors=settings.open_hands), True)

    def begin(self) -> None:
        self._began = self.parts.stage.tick
        if self.kind == "short" and self.company().is_classic:
            self.play_short_deal()
        else:
            self.play()

    def play_short_deal(self) -> None:
        """Each is the one after the last that was played here today, by this visitor or another."""
        self._sit(
            ShortVisitTable(
                self, short_visit_session(self.board.hands_today, self.company().players, self.parts.thinker)
            )
        )

    def play(self, *, again: bool = False) -> None:
        """Deal whole hands."""
        options = self.options
        stage = self.parts.stage
        rules = stage.settings.chosen_rules
        players = self.company().players
        if isinstance(rules, Variant):
            seed = f"{options.seed}/{stage.tick}" if again and options.seed else options.seed
            self._sit(RoundVisitTable(self, Session(new_variant_match(rules, players, seed), self.parts.thinker)))
            return
        if again:
            save, contest = later_match(rules, players, options.seed, options.deals, stage.tick)
        else:
            save, contest = first_match(rules, players, options.seed, options.deals)
        self._sit(WholeHandsTable(self, Session(save, self.parts.thinker), contest))

    def count(self, until: int) -> None:
        """Add the visit, which lasted until that tick, to the day's use."""
        if self._began is not None:
            self.board.count_visit(Use(1, int(self.is_finished), max(0, until - self._began) // TICKS))

    def _sit(self, table: VisitorFlow) -> None:
        before = self._table
        self._table = table
        if before:
            table.claims = before.claims
        table.start()
        if not before and len(table.session.people) > 1 and len(self.parts.stage.input.pads.plugged) > 1:
            table.ask_for_seats()
