"""A visitor's game. Nothing of it is kept but the count of hands and a place on the board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from whist.ai.company import PERSON, Player, seat_players, with_level
from whist.engine import Seat
from whist.session.sitting import Sitting, new_match
from whist.store.board import Best
from whist.ui.input.intents import Do
from whist.ui.kiosk.board import BoardPage
from whist.ui.kiosk.initials import Initials
from whist.ui.kiosk.ledger import Ledger
from whist.ui.kiosk.primer import draw_primer
from whist.ui.menu.rows import Button
from whist.ui.occasions.occasion import Occasion
from whist.ui.options import Options
from whist.ui.paint.canvas import Canvas
from whist.ui.paint.lettering import key
from whist.ui.table.director import PACE
from whist.ui.table.layout import Zone
from whist.ui.words import turn_prompt

if TYPE_CHECKING:
    from whist.ui.app import App

GENTLE_COMPANY = ("elizabeth", "collins", PERSON, "harriet")
READING_PACE = 0.75  # of the first deal, whatever the speed, so that the how-to card can be read


def visitors_table(options: Options) -> tuple[Player, ...]:
    """One visitor at South, whoever the owner's settings seat."""
    company = with_level(GENTLE_COMPANY, options.partner or "expert", Seat.NORTH)
    return seat_players(with_level(company, options.opponents or "novice", Seat.EAST, Seat.WEST), [""] * 4)


class Visit(Occasion):
    def __init__(self, app: App, ledger: Ledger, *, again: bool = False) -> None:
        """Every visit begins at the first deal of the operator's seed or file. Playing `again` brings other deals."""
        options = app.options
        seed, deals = (options.seed and f"{options.seed}/{app.tick}", ()) if again else (options.seed, options.deals)
        super().__init__(app, Sitting(new_match(app.settings.rules, visitors_table(options), seed, deals), app.trace))
        self._ledger = ledger
        self._newcomer = not again
        self._may_sign = False
        self._initials = ""
        if self._newcomer:
            self.director.briskness = READING_PACE / PACE[app.settings.speed]

    @property
    def _tricks(self) -> int:
        return self.hand.won[Seat.SOUTH.side]

    def play(self) -> None:
        self.director.briskness = 1
        super().play()

    def caption(self, *, on_turn: bool) -> str:
        if not (self._newcomer and on_turn and not self.hand.tricks):
            return ""
        prompt, cap = turn_prompt(self.hand, self.sitting.players[Seat.SOUTH]), self.app.input.cap
        if not cap(Do.CONFIRM):
            return f"{prompt}. Tap a card, or Hint for advice."
        return f"{prompt}   {key('left')}{key('right')} Choose   {cap(Do.CONFIRM)} Play   {cap(Do.HINT)} Hint"

    def adorn(self, canvas: Canvas) -> None:
        if self._newcomer and not self.hand.plays and self.table.trick is None:
            hand = self.table.cards_in(Zone.HAND)
            picked_up = self.table.pieces[hand[0]].flight.share if hand else 0
            with canvas.faded(1 - picked_up, 40 * picked_up):
                draw_primer(canvas, self.table.layout, self.hand.deal.trump)

    def sum_up(self) -> None:
        self._newcomer = False
        self._ledger.count_hand()
        self._may_sign = self._ledger.has_room_for(self._tricks)
        super().sum_up()

    def next_steps(self) -> list[Button]:
        onward = self.onward(lambda: Visit(self.app, self._ledger, again=True).deal())
        return [*[Button("Sign the board", self._ask_initials)] * self._may_sign, onward, *self.ways_out()]

    def ways_out(self) -> list[Button]:
        return [Button("Leave the table", self.app.home)]

    def _ask_initials(self) -> None:
        self.app.open(Initials(self.app, self._tricks, self._initials, self._sign))

    def _sign(self, initials: str) -> None:
        self._may_sign, self._initials = False, initials
        place = self._ledger.enter(Best(initials, self._tricks))
        self.app.trace("signed", initials=initials, tricks=self._tricks, place=place + 1)
        self.app.audio.play("hand")
        self.app.open(BoardPage(self.app, self._ledger.best, place, self.next_steps()))
