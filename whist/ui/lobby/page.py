"""Where phones join: the code to scan, and the four seats. In a match it is also where a seat is freed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import pygame
import segno
from pygame import FRect, Surface

from whist.engine import Seat
from whist.net.room import Room
from whist.net.view import name_at
from whist.ui.input.intents import Do
from whist.ui.menu.menu import Menu, Placed, side_by_side
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import TARGET, Button, Row, aside
from whist.ui.paint.canvas import LEFT, Canvas, around
from whist.ui.paint.cloth import draw_cloth
from whist.ui.paint.shapes import Size
from whist.ui.paint.theme import BRASS, CRIMSON, GOLD, INK, IVORY, NAVY, NIGHT, PALE_GOLD, RULE, SEPIA
from whist.ui.shell.scene import Report
from whist.ui.shell.speech import Reading
from whist.ui.shell.stage import Stage
from whist.ui.table.painter import draw_cameo
from whist.words.names import seat_name
from whist.words.phones import AboutSeat, Asking, InLobby, NoServer, SeatIs
from whist.words.spelling import spelt

_QUIET_ZONE = 4  # modules of blank paper that a scanner needs round the code
_ROWS = (Seat.NORTH,), (Seat.WEST, Seat.EAST), (Seat.SOUTH,)


class LobbyStatus(NamedTuple):
    url: str = ""
    trouble: str = ""  # why there is none
    unanswered: bool = False  # for so long that something must be wrong


@dataclass
class SeatButton(Button):
    paint: Callable[[Canvas, FRect, bool], object] = print

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        self.paint(canvas, box, focused)


class Lobby(Menu):
    name = "lobby"

    def __init__(
        self,
        stage: Stage,
        room: Room,
        invitation: Callable[[], LobbyStatus],
        buttons: Callable[[], list[Button]],
        choose: Callable[[Seat], object],
        leave: Report,
    ) -> None:
        super().__init__(stage)
        self._room, self._seats = room, room.seats
        self._invitation, self._buttons = invitation, buttons
        self._choose, self._leave = choose, leave
        self.focus = -1, 0

    def back(self) -> None:
        self._leave()

    def uncovered(self) -> None:
        self.focus = -1, 0  # the button that was pressed may have gone, and Confirm is to go forward

    def arrange(self) -> list[list[Placed]]:
        _, table, foot = self._areas()
        lines = []
        for down, seats in enumerate(_ROWS, -1):
            across = (-1, 1) if len(seats) == 2 else (0,)
            centres = [(table.centerx + way * (table.width / 2 - 150), table.centery + down * 160) for way in across]
            lines.append([Placed(self._chair(s), around(at, 300, 124)) for s, at in zip(seats, centres, strict=True)])
        return [*lines, side_by_side(self._buttons(), foot)]

    def draw(self, canvas: Canvas) -> None:
        paper, table, foot = self._areas()
        lines = self.arrange()
        draw_cloth(canvas)
        self._draw_invitation(canvas, paper, self._invitation())
        if not self.stage.notices.waiting:
            heading = around((table.centerx, table.top - 72), 600, 60)
            canvas.text(InLobby.HEADING(), heading, 42, PALE_GOLD, italic=True)
        canvas.sprite("props/flourish", around((table.centerx, table.top - 28), 240, 24))
        canvas.sprite("star", around(table.center, 36, 36), GOLD)
        self.draw_rows(canvas, lines)
        if focused := self.focused(lines):
            note = f"{self.stage.input.cap(Do.CONFIRM)} {focused.row.note}".strip() * bool(focused.row.note)
            canvas.text(note, FRect(foot.left, foot.bottom + 6, foot.width, 40), 18, PALE_GOLD, italic=True)

    def reading(self) -> Reading:
        """The address is spelt out. Each seat is one line, so that an arrival is heard with it."""
        invitation, canvas = self._invitation(), self.stage.canvas
        address = invitation.url.removeprefix("http://")
        advice = InLobby.HELP() if invitation.unanswered else InLobby.SAME_NETWORK()
        way_in = [InLobby.SCAN(), spelt(address), advice] if address else [NoServer.HEADING()]
        chairs = (self._chair(seat).aloud(canvas) for seat in Seat)
        return Reading([InLobby.HEADING(), *way_in, invitation.trouble, *chairs], self.focus_aloud())

    def notice_room(self, canvas: Canvas) -> FRect:
        """In place of the heading, where it hides no seat."""
        table = self._areas()[1]
        return FRect(table.left, table.top - 104, table.width, 100)

    def _areas(self) -> tuple[FRect, FRect, FRect]:
        """Those of the invitation, the seats and the buttons."""
        (x, y), upright = self.stage.canvas.box.center, self.stage.canvas.upright
        if upright:
            return around((x, y - 362), 560, 600), around((x, y + 290), 700, 444), around((x, y + 580), 720, TARGET + 8)
        return around((x - 356, y - 54), 460, 600), around((x + 250, y + 4), 672, 444), around((x, y + 298), 1172, 56)

    def _chair(self, seat: Seat) -> SeatButton:
        def choose() -> None:
            self.focus = -1, 0  # so that Confirm still goes forward
            self._choose(seat)

        player = self._seats.players[seat]
        note = InLobby.PHONE_NOTE if player.phone else InLobby.SCREEN_NOTE if player.is_person else InLobby.FREE_NOTE
        return SeatButton(seat_name(seat), choose, note(), paint=partial(self._draw_chair, seat))

    def _draw_chair(self, seat: Seat, canvas: Canvas, box: FRect, focused: bool) -> None:
        seats = self._seats
        name, note, taken = name_at(seat, seats), seats.describe(seat), seats.players[seat].is_person
        if not (taken or seats.game):
            name, note = SeatIs.FREE(), SeatIs.OR_CHARACTER(name=name)
        if asking := [request.person.name for request in self._room.requests if request.seat is seat]:
            note = Asking.CHAIR(name=asking[0])
        if taken or focused:
            canvas.enamel(box, GOLD if focused else NAVY, INK if focused else GOLD, radius=16, line=2)
        else:
            canvas.plate(box, NIGHT, BRASS, radius=16, line=1)
        with canvas.faded(1 if taken or focused else 0.55):
            draw_cameo(canvas, seats.players, seat, around((box.left + 52, box.centery), 76, 95))
        line, quiet = FRect(box.left + 100, box.top + 10, box.width - 110, 26), INK if focused else PALE_GOLD
        canvas.text(seat_name(seat), line, 17, quiet, LEFT, italic=True)
        canvas.text(name, line.move(0, 33).inflate(0, 14), 27, INK if focused else IVORY, LEFT)
        canvas.text(note, line.move(0, 71).inflate(0, 12), 16, quiet, LEFT, italic=True)

    def _draw_invitation(self, canvas: Canvas, paper: FRect, invitation: LobbyStatus) -> None:
        canvas.plate(paper, IVORY, GOLD, radius=16, line=4)
        canvas.frame(paper.inflate(-20, -20), RULE)
        x, top, width = paper.centerx, paper.top, paper.width - 56
        if not invitation.url:
            canvas.text(NoServer.HEADING(), around((x, top + 170), width, 90), 30, CRIMSON)
            canvas.sprite("props/flourish", around((x, top + 232), 220, 22))
            canvas.text(invitation.trouble, around((x, top + 360), width, 220), 21, INK)
            return
        canvas.picture(("qr", invitation.url), around((x, top + 210), 390, 390), partial(qr_code, invitation.url))
        canvas.text(InLobby.SCAN(), around((x, top + 416), width, 30), 18, SEPIA, italic=True)
        canvas.text(invitation.url.removeprefix("http://"), around((x, top + 457), width, 46), 31, NAVY)
        words, colour = (InLobby.HELP(), CRIMSON) if invitation.unanswered else (InLobby.SAME_NETWORK(), SEPIA)
        canvas.text(words, around((x, top + 533), width, 98), 17, colour, italic=not invitation.unanswered)


class SeatChoices(Page):
    """What may be done about a seat, or about the hands at the screen. The first choice changes nothing."""

    name = "phone-seat"
    width = 600

    def __init__(self, stage: Stage, heading: str, choices: dict[str, Report], note: str) -> None:
        super().__init__(stage, lambda: heading)
        self._choices, self._note = choices, note

    def body(self) -> list[Line]:
        buttons = [Button(label, partial(self._answer, choice)) for label, choice in self._choices.items()]
        return [Button(AboutSeat.KEEP(), self.back), *buttons, aside(self._note)]

    def foot(self) -> list[Row]:
        return []

    def _answer(self, choice: Report) -> None:
        self.close()
        choice()


def qr_code(url: str, size: Size) -> Surface:
    """Each module is a whole number of pixels, as a blurred one is hard to scan."""
    rows = list(segno.make_qr(url, error="m").matrix_iter(border=_QUIET_ZONE))
    small = pygame.image.frombytes(bytes(module for row in rows for module in row), (len(rows),) * 2, "P")
    small.set_palette([pygame.Color(IVORY), pygame.Color(INK)])
    return pygame.transform.scale_by(small, max(1, min(size) // len(rows))).convert_alpha()
