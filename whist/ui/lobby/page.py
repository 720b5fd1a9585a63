"""The lobby's scenes: the code to scan with the seats, and the choices about one seat."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import pygame
import segno
from pygame import FRect, Surface

from whist.engine import Seat
from whist.table.company import Company
from whist.table.host import Host
from whist.ui.input.intents import Do
from whist.ui.menu.menu import Menu, Placed, side_by_side
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import TARGET, Button, Row, aside
from whist.ui.paint.canvas import LEFT, Canvas, around
from whist.ui.paint.cloth import draw_cloth
from whist.ui.paint.shapes import Size
from whist.ui.paint.theme import BRASS, CRIMSON, GOLD, INK, IVORY, NAVY, NIGHT, PALE_GOLD, RULE, SEPIA
from whist.ui.people.faces import draw_member
from whist.ui.shell.scene import Report
from whist.ui.shell.speech import Reading
from whist.ui.shell.stage import Stage
from whist.words.phones import AboutSeat, Asking, InLobby, NoServer, SeatIs
from whist.words.spelling import spelt

_QUIET_ZONE = 4  # modules of blank paper that a scanner needs round the code
# The lines of seats, and where each seat lies from the middle, in steps across and down.
_SEAT_LINES = (
    {Seat.NORTH: (0, -1)},
    {Seat.WEST: (-1, 0), Seat.EAST: (1, 0)},
    {Seat.SOUTH: (0, 1)},
)
_FIRST_BUTTON = (-1, 0)  # as a focus


class LobbyStatus(NamedTuple):
    """What the lobby says of the server."""

    url: str
    trouble: str  # why there is no URL
    needs_help: bool  # no phone has come for so long that something must be wrong

    @property
    def address(self) -> str:
        """The URL as a person would type it."""
        return self.url.removeprefix("http://")


@dataclass(kw_only=True)
class SeatButton(Button):
    """A button that is drawn as a seat."""

    paint: Callable[[Canvas, FRect, bool], object]

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        self.paint(canvas, box, focused)


class Lobby(Menu):
    """The scene where phones join: the QR code, the seats and a row of buttons.

    The focus returns to the first button after every choice, so that Confirm alone always goes forward.
    """

    name = "lobby"

    def __init__(
        self,
        stage: Stage,
        host: Host,
        status: Callable[[], LobbyStatus],
        buttons: Callable[[], list[Button]],
        choose_seat: Callable[[int], object],
        leave: Report,
    ) -> None:
        super().__init__(stage)
        self._seating = host.seating
        self._requests = host.requests
        self._status = status
        self._buttons = buttons
        self._choose_seat = choose_seat
        self._leave = leave
        self.focus = _FIRST_BUTTON

    def back(self) -> None:
        self._leave()

    def uncovered(self) -> None:
        self.focus = _FIRST_BUTTON

    def arrange(self) -> list[list[Placed]]:
        _, table, foot = self._areas()
        boxes = _compass(table) if self._seating.is_classic else _grid(table, len(self._seating.players))
        lines = [[Placed(self._seat_button(seat), box) for seat, box in line.items()] for line in boxes]
        return [*lines, side_by_side(self._buttons(), foot)]

    def draw(self, canvas: Canvas) -> None:
        paper, table, foot = self._areas()
        lines = self.arrange()
        draw_cloth(canvas)
        self._draw_invitation(canvas, paper, self._status())
        if not self.stage.notices.waiting:
            heading = around((table.centerx, table.top - 72), 600, 60)
            canvas.text(InLobby.HEADING(), heading, 42, PALE_GOLD, italic=True)
        canvas.sprite("props/flourish", around((table.centerx, table.top - 28), 240, 24))
        if self._seating.is_classic:
            canvas.sprite("star", around(table.center, 36, 36), GOLD)
        self.draw_rows(canvas, lines)
        focused = self.focused(lines)
        if focused and focused.row.note:
            note = f"{self.stage.input.cap(Do.CONFIRM)} {focused.row.note}".strip()
            canvas.text(note, FRect(foot.left, foot.bottom + 6, foot.width, 40), 18, PALE_GOLD, italic=True)

    def reading(self) -> Reading:
        """The address is spelt out. Each seat is one line, so that an arrival is heard with it."""
        status = self._status()
        advice = InLobby.HELP() if status.needs_help else InLobby.SAME_NETWORK()
        way_in = [InLobby.SCAN(), spelt(status.address), advice] if status.url else [NoServer.HEADING()]
        seats = [self._seat_button(seat).aloud(self.stage.canvas) for seat in range(len(self._seating.players))]
        return Reading([InLobby.HEADING(), *way_in, status.trouble, *seats], self.focus_aloud())

    def notice_room(self, canvas: Canvas) -> FRect:
        """In place of the heading, where it hides no seat."""
        table = self._areas()[1]
        return FRect(table.left, table.top - 104, table.width, 100)

    def _areas(self) -> tuple[FRect, FRect, FRect]:
        """Those of the invitation, the seats and the buttons."""
        x, y = self.stage.canvas.box.center
        if self.stage.canvas.upright:
            return around((x, y - 362), 560, 600), around((x, y + 290), 700, 444), around((x, y + 580), 720, TARGET + 8)
        return around((x - 356, y - 54), 460, 600), around((x + 250, y + 4), 672, 444), around((x, y + 298), 1172, 56)

    def _seat_button(self, seat: int) -> SeatButton:
        def choose() -> None:
            self.focus = _FIRST_BUTTON
            self._choose_seat(seat)

        player = self._seating.players[seat]
        if player.phone:
            note = InLobby.PHONE_NOTE()
        elif player.is_person:
            note = InLobby.SCREEN_NOTE()
        else:
            note = InLobby.FREE_NOTE()
        return SeatButton(self._seating.seat_title(seat), choose, note, paint=partial(self._draw_seat, seat))

    def _draw_seat(self, seat: int, canvas: Canvas, box: FRect, focused: bool) -> None:
        seating = self._seating
        name = seating.name_at(seat)
        note = seating.describe(seat)
        if seating.is_free(seat):
            note = SeatIs.OR_CHARACTER(name=name)
            name = SeatIs.FREE()
        request = self._requests.first_for(seat)
        if request:
            note = Asking.CHAIR(name=request.person.name)
        stands_out = focused or seating.players[seat].is_person
        if stands_out:
            canvas.enamel(box, GOLD if focused else NAVY, INK if focused else GOLD, radius=16, line=2)
        else:
            canvas.plate(box, NIGHT, BRASS, radius=16, line=1)
        with canvas.faded(1 if stands_out else 0.55):
            draw_member(
                canvas, Company(seating.players, seating.is_classic), seat, around((box.left + 52, box.centery), 76, 95)
            )
        line = FRect(box.left + 100, box.centery - 52, box.width - 110, 26)
        small_ink = INK if focused else PALE_GOLD
        canvas.text(self._seating.seat_title(seat), line, 17, small_ink, LEFT, italic=True)
        canvas.text(name, line.move(0, 33).inflate(0, 14), 27, INK if focused else IVORY, LEFT)
        canvas.text(note, line.move(0, 71).inflate(0, 12), 16, small_ink, LEFT, italic=True)

    def _draw_invitation(self, canvas: Canvas, paper: FRect, status: LobbyStatus) -> None:
        canvas.plate(paper, IVORY, GOLD, radius=16, line=4)
        canvas.frame(paper.inflate(-20, -20), RULE)
        x, top = paper.midtop
        width = paper.width - 56
        if not status.url:
            canvas.text(NoServer.HEADING(), around((x, top + 170), width, 90), 30, CRIMSON)
            canvas.sprite("props/flourish", around((x, top + 232), 220, 22))
            canvas.text(status.trouble, around((x, top + 360), width, 220), 21, INK)
            return
        canvas.picture(("qr", status.url), around((x, top + 210), 390, 390), partial(qr_code, status.url))
        canvas.text(InLobby.SCAN(), around((x, top + 416), width, 30), 18, SEPIA, italic=True)
        canvas.text(status.address, around((x, top + 457), width, 46), 31, NAVY)
        advice = around((x, top + 533), width, 98)
        if status.needs_help:
            canvas.text(InLobby.HELP(), advice, 17, CRIMSON)
        else:
            canvas.text(InLobby.SAME_NETWORK(), advice, 17, SEPIA, italic=True)


class SeatChoices(Page):
    """A page of choices about a seat, or about the hands at the screen. The first changes nothing."""

    name = "phone-seat"
    width = 600

    def __init__(self, stage: Stage, heading: str, choices: dict[str, Report], note: str) -> None:
        super().__init__(stage, lambda: heading)
        self._choices = choices
        self._note = note

    def body(self) -> list[Line]:
        buttons = [Button(label, partial(self._answer, choice)) for label, choice in self._choices.items()]
        return [Button(AboutSeat.KEEP(), self.back), *buttons, aside(self._note)]

    def foot(self) -> list[Row]:
        return []

    def _answer(self, choice: Report) -> None:
        self.close()
        choice()


def _compass(table: FRect) -> list[dict[int, FRect]]:
    """The lines of seats in classic whist, with the box of each."""
    reach = table.width / 2 - 150
    return [
        {
            seat: around((table.centerx + across * reach, table.centery + down * 160), 300, 124)
            for seat, (across, down) in line.items()
        }
        for line in _SEAT_LINES
    ]


def _grid(table: FRect, seats: int) -> list[dict[int, FRect]]:
    """The same for the other games, whose seats stand two by two."""
    lines = [range(first, min(first + 2, seats)) for first in range(0, seats, 2)]
    top = table.centery - 57 * (len(lines) - 1)
    return [
        {
            seat: around(
                (table.centerx + (seat % 2 - 0.5) * table.width / 2, top + 114 * number), table.width / 2 - 12, 108
            )
            for seat in line
        }
        for number, line in enumerate(lines)
    ]


def qr_code(url: str, size: Size) -> Surface:
    """The QR code of `url`. Each module is a whole number of pixels, as a blurred one is hard to scan."""
    rows = list(segno.make_qr(url, error="m").matrix_iter(border=_QUIET_ZONE))
    small = pygame.image.frombytes(bytes(module for row in rows for module in row), (len(rows),) * 2, "P")
    small.set_palette([pygame.Color(IVORY), pygame.Color(INK)])
    return pygame.transform.scale_by(small, max(1, min(size) // len(rows))).convert_alpha()
