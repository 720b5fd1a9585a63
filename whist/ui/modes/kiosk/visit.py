"""A visitor's game. Nothing of it is kept but the count of hands and a place on the board."""

from collections.abc import Callable

from whist.engine import Seat
from whist.session.deals import new_match
from whist.session.session import Session
from whist.store.board import PLACES, Best, Board
from whist.store.company import PERSON, Player, seat_players, with_flags
from whist.ui.input.intents import Do
from whist.ui.menu.rows import Button
from whist.ui.modes.parts import TableParts
from whist.ui.modes.table import TableMode
from whist.ui.options import Options
from whist.ui.paint.canvas import Canvas
from whist.ui.scenes.home.how_to_play import HowToPlay
from whist.ui.scenes.kiosk.board import BoardPage
from whist.ui.scenes.kiosk.initials import Initials
from whist.ui.scenes.kiosk.primer import draw_primer
from whist.ui.scenes.table.play import prompt, with_keys
from whist.ui.table.director import PACE
from whist.ui.table.layout import Zone
from whist.words.kiosk import BestHands, Greeting
from whist.words.learn import Learning
from whist.words.table import OnTable, Paused

GENTLE_COMPANY = ("elizabeth", "collins", PERSON, "harriet")
READING_PACE = 0.75  # of the first deal, whatever the speed, so that the how-to card can be read


def visitors_table(options: Options) -> tuple[Player, ...]:
    """One visitor at South, whoever the owner's settings seat."""
    company, plain = with_flags(GENTLE_COMPANY, options.partner, options.opponents)
    return seat_players(company, plain=plain)


class VisitMode(TableMode):
    def __init__(
        self, parts: TableParts, board: Board, options: Options, leave: Callable[[], None], *, again: bool = False
    ) -> None:
        """Every visit begins at the first deal of the operator's seed or file. Playing `again` brings other deals."""
        seed, deals = (
            (options.seed and f"{options.seed}/{parts.stage.tick}", ()) if again else (options.seed, options.deals)
        )
        save = new_match(parts.stage.settings.rules, visitors_table(options), seed, deals)
        super().__init__(parts, Session(save, parts.thinker))
        self._board, self._options, self._leave = board, options, leave
        self._newcomer = not again
        self._may_sign = False
        self._initials = ""
        if self._newcomer:
            self.director.briskness = READING_PACE / PACE[self.stage.settings.speed]

    @property
    def _tricks(self) -> int:
        return self.table.sight.won[Seat.SOUTH.side]

    def dealt(self) -> None:
        self.director.briskness = 1
        super().dealt()

    def caption(self, *, on_turn: bool) -> str:
        if not (self._newcomer and on_turn and not self.table.sight.tricks):
            return ""
        words, cap = prompt(self.table), self.stage.input.cap
        if not cap(Do.CONFIRM):
            return Greeting.FIRST_TAP(prompt=words)
        return f"{with_keys(words, cap(Do.CONFIRM), first=True)}   {OnTable.HINT(key=cap(Do.HINT))}"

    def adorn(self, canvas: Canvas) -> None:
        if self._newcomer and self.table.sight.trump and not self.table.sight.plays and self.table.trick is None:
            hand = self.table.pieces_in(Zone.HAND)
            picked_up = hand[0].flight.share if hand else 0
            with canvas.faded(1 - picked_up, 40 * picked_up):
                draw_primer(canvas, self.table.layout, self.table.sight.trump)

    def played_out(self) -> None:
        self._newcomer = False
        self._board.count_hand()
        self._may_sign = self._board.place_for(self._tricks) < PLACES
        super().played_out()

    def next_steps(self) -> list[Button]:
        onward = self.onward(lambda: VisitMode(self.parts, self._board, self._options, self._leave, again=True).start())
        return [*[Button(BestHands.SIGN(), self._ask_initials)] * self._may_sign, onward, *self.ways_out()]

    def pages(self) -> list[Button]:
        return [Button(Learning.HOW_TO_PLAY(), lambda: self.stack.open(HowToPlay(self.stage, kiosk=True)))]

    def ways_out(self) -> list[Button]:
        return [Button(Paused.LEAVE_TABLE(), self._leave)]

    def _ask_initials(self) -> None:
        self.stack.open(Initials(self.stage, self._tricks, self._initials, self._sign))

    def _sign(self, initials: str) -> None:
        self._may_sign, self._initials, place = False, initials, self._board.place_for(self._tricks)
        self._board.enter(Best(initials, self._tricks))
        self.parts.trace("signed", initials=initials, tricks=self._tricks, place=place + 1)
        self.stage.audio.play("hand")
        self.stack.open(BoardPage(self.stage, self._board.best, place, self.next_steps()))
