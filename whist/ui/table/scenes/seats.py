"""The page on which people say which device each will use."""

from collections.abc import Sequence

from whist.table.company import Company
from whist.ui.input.claims import Claims
from whist.ui.input.intents import KEYBOARD, Do, Intent
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Cells, Row, Words, aside
from whist.ui.paint.canvas import CENTRE
from whist.ui.paint.lettering import key
from whist.ui.shell.stage import Stage
from whist.words.table import ClaimingSeats
from whist.words.title import KeyName


class ClaimSeatsPage(Page):
    """A page on which each person in turn claims their seat, by pressing Confirm on their own device."""

    name = "seats"

    def __init__(
        self,
        stage: Stage,
        company: Company,
        people: Sequence[int],
        claims: Claims,
    ) -> None:
        super().__init__(stage, ClaimingSeats.HEADING)
        self._name = company.name
        self._title = company.title
        self._people = people
        self._claims = claims
        self._devices: dict[int, int] = {}  # the old claims stand until everybody has made a new one

    def handle(self, intent: Intent) -> None:
        bounced = intent.hasty and max(intent.device, KEYBOARD) in self._devices.values()
        if not (intent.do is Do.CONFIRM and bounced):
            super().handle(intent)

    def body(self) -> list[Line]:
        mapper = self.stage.input
        button = mapper.pad_label(Do.CONFIRM, next(iter(mapper.pads.plugged), KEYBOARD))
        ask = ClaimingSeats.ASK(name=self._name(self._next), button=key(button), key=key(KeyName.ENTER()))
        return [
            Words(ask, 21, align=CENTRE),
            *(
                Cells([self._name(seat), self._title(seat), self._device(seat)], band=seat == self._next)
                for seat in self._people
            ),
            aside(ClaimingSeats.SHARE()),
        ]

    def foot(self) -> list[Row]:
        return [Button(ClaimingSeats.MINE(), self._claim)]

    @property
    def _next(self) -> int:
        return self._people[len(self._devices) % len(self._people)]

    def _claim(self) -> None:
        self._devices[self._next] = max(self.stage.input.device, KEYBOARD)
        if len(self._devices) == len(self._people):
            self._claims.devices = self._devices
            self.back()

    def _device(self, seat: int) -> str:
        if seat not in self._devices:
            return ""
        pads = list(self.stage.input.pads.plugged)
        if self._devices[seat] in pads:
            return ClaimingSeats.PAD(number=pads.index(self._devices[seat]) + 1)
        return ClaimingSeats.KEYBOARD()
