"""What every lobby shows: a QR code on a sheet of paper, the seats, and a row of buttons."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import pygame
import segno
from pygame import FRect, Surface

from whist.engine import Seat
from whist.table.company import Company
from whist.ui.input.intents import Do
from whist.ui.menu.menu import Menu, Placed, side_by_side
from whist.ui.menu.rows import TARGET, Button
from whist.ui.paint.canvas import LEFT, Canvas, around
from whist.ui.paint.cloth import draw_cloth
from whist.ui.paint.shapes import Size
from whist.ui.paint.theme import BRASS, CRIMSON, GOLD, INK, IVORY, NAVY, NIGHT, PALE_GOLD, RULE, SEPIA
from whist.ui.people.faces import draw_member
from whist.ui.shell.scene import Report
from whist.ui.shell.stage import Stage
from whist.words.phones import InLobby

_QUIET_ZONE = 4  # modules of blank paper that a scanner needs round the code
# The lines of seats, and where each seat lies from the middle, in steps across and down.
_SEAT_LINES = (
    {Seat.NORTH: (0, -1)},
    {Seat.WEST: (-1, 0), Seat.EAST: (1, 0)},
    {Seat.SOUTH: (0, 1)},
)
_FIRST_BUTTON = (-1, 0)  # as a focus


class Invitation(NamedTuple):
    """The words on a lobby's sheet of paper. With no `url` there is no code, and only the heading and the advice."""

    url: str
    heading: str
    address: str = ""
    advice: str = ""
    is_urgent: bool = False


class SeatCard(NamedTuple):
    """The words of one seat in a lobby."""

    name: str
    state: str
    note: str  # what pressing it does


@dataclass(kw_only=True)
class SeatButton(Button):
    """A button that is drawn as a seat."""

    paint: Callable[[Canvas, FRect, bool], object]

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        self.paint(canvas, box, focused)


class LobbyScene(Menu):
    """The base of the lobbies. A subclass says who is there, and what is written on the paper and on each seat.

    The focus returns to the first button after every choice, so that Confirm alone always goes forward.
    """

    def __init__(
        self, stage: Stage, buttons: Callable[[], list[Button]], choose_seat: Callable[[int], object], leave: Report
    ) -> None:
        super().__init__(stage)
        self._buttons = buttons
        self._choose_seat = choose_seat
        self._leave = leave
        self.focus = _FIRST_BUTTON

    @property
    def company(self) -> Company:
        raise NotImplementedError

    def invitation(self) -> Invitation:
        raise NotImplementedError

    def seat_card(self, seat: int) -> SeatCard:
        raise NotImplementedError

    def back(self) -> None:
        self._leave()

    def uncovered(self) -> None:
        self.focus = _FIRST_BUTTON

    def arrange(self) -> list[list[Placed]]:
        _, table, foot = self._areas()
        company = self.company
        boxes = _compass(table) if company.is_classic else _grid(table, len(company.players))
        lines = [[Placed(self._seat_button(seat), box) for seat, box in line.items()] for line in boxes]
        return [*lines, side_by_side(self._buttons(), foot)]

    def draw(self, canvas: Canvas) -> None:
        paper, table, foot = self._areas()
        lines = self.arrange()
        draw_cloth(canvas)
        if not self.company.players:  # the table has not been reached
            paper.centerx = canvas.box.centerx
        self._draw_invitation(canvas, paper, self.invitation())
        if self.company.players:
            self._draw_heading(canvas, table)
        self.draw_rows(canvas, lines)
        focused = self.focused(lines)
        if focused and focused.row.note:
            note = f"{self.stage.input.cap(Do.CONFIRM)} {focused.row.note}".strip()
            canvas.text(note, FRect(foot.left, foot.bottom + 6, foot.width, 40), 18, PALE_GOLD, italic=True)

    def seats_aloud(self) -> list[str]:
        """Each seat is one line, so that an arrival is heard with it."""
        return [self._seat_button(seat).aloud(self.stage.canvas) for seat in self.company.seats]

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

    def _draw_heading(self, canvas: Canvas, table: FRect) -> None:
        if not self.stage.notices.waiting:
            heading = around((table.centerx, table.top - 72), 600, 60)
            canvas.text(InLobby.HEADING(), heading, 42, PALE_GOLD, italic=True)
        canvas.sprite("props/flourish", around((table.centerx, table.top - 28), 240, 24))
        if self.company.is_classic:
            canvas.sprite("star", around(table.center, 36, 36), GOLD)

    def _seat_button(self, seat: int) -> SeatButton:
        def choose() -> None:
            self.focus = _FIRST_BUTTON
            self._choose_seat(seat)

        card = self.seat_card(seat)
        return SeatButton(self.company.title(seat), choose, card.note, paint=partial(self._draw_seat, seat, card))

    def _draw_seat(self, seat: int, card: SeatCard, canvas: Canvas, box: FRect, focused: bool) -> None:
        company = self.company
        stands_out = focused or company.players[seat].is_person
        if stands_out:
            canvas.enamel(box, GOLD if focused else NAVY, INK if focused else GOLD, radius=16, line=2)
        else:
            canvas.plate(box, NIGHT, BRASS, radius=16, line=1)
        with canvas.faded(1 if stands_out else 0.55):
            draw_member(canvas, company, seat, around((box.left + 52, box.centery), 76, 95))
        line = FRect(box.left + 100, box.centery - 52, box.width - 110, 26)
        small_ink = INK if focused else PALE_GOLD
        canvas.text(company.title(seat), line, 17, small_ink, LEFT, italic=True)
        canvas.text(card.name, line.move(0, 33).inflate(0, 14), 27, INK if focused else IVORY, LEFT)
        canvas.text(card.state, line.move(0, 71).inflate(0, 12), 16, small_ink, LEFT, italic=True)

    def _draw_invitation(self, canvas: Canvas, paper: FRect, words: Invitation) -> None:
        canvas.plate(paper, IVORY, GOLD, radius=16, line=4)
        canvas.frame(paper.inflate(-20, -20), RULE)
        x, top = paper.midtop
        width = paper.width - 56
        if not words.url:
            canvas.text(words.heading, around((x, top + 170), width, 90), 30, CRIMSON if words.is_urgent else NAVY)
            canvas.sprite("props/flourish", around((x, top + 232), 220, 22))
            canvas.text(words.advice, around((x, top + 360), width, 220), 21, INK)
            return
        canvas.picture(("qr", words.url), around((x, top + 210), 390, 390), partial(qr_code, words.url))
        canvas.text(words.heading, around((x, top + 416), width, 30), 18, SEPIA, italic=True)
        canvas.text(words.address, around((x, top + 459), width, 54), 31, NAVY)
        colour = CRIMSON if words.is_urgent else SEPIA
        canvas.text(words.advice, around((x, top + 535), width, 96), 17, colour, italic=not words.is_urgent)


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
