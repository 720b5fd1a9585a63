"""What a visitor wakes the kiosk to: their company, a few choices, and the one press that deals."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import FRect

from whist.engine import Seat
from whist.features.kiosk.house import House
from whist.table.company import Company
from whist.table.game_narrator import GameNarrator
from whist.ui.input.intents import Do, Intent
from whist.ui.kiosk.house import draw_picture
from whist.ui.menu.drawing_room import draw_room
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Picture, Row, Words
from whist.ui.paint.canvas import CENTRE, LEFT, Canvas, Point, around
from whist.ui.paint.theme import BRASS, GOLD, INK, IVORY, NAVY, PARCHMENT, SEPIA
from whist.ui.people.faces import draw_member
from whist.ui.shell.scene import Report
from whist.ui.shell.stage import Stage
from whist.words.games.names import variant_title
from whist.words.kiosk.visitor import Greeting, Offer
from whist.words.languages import LANGUAGES
from whist.words.phrase import language_code
from whist.words.speech import Aloud

# Each offer's setting, and its values when off and on.
_OFFERS: Mapping[Offer, tuple[str, Any, Any]] = {
    Offer.LARGER_TEXT: ("larger_text", False, True),
    Offer.FOUR_COLOURS: ("four_colours", False, True),
    Offer.SLOWER: ("speed", "normal", "slow"),
    Offer.SPEECH: ("speak", False, True),
    Offer.LOWER: ("lowered", False, True),
    Offer.TWO: ("open_hands", False, True),
}


@dataclass
class Switch(Button):
    """A button that shows whether it is on."""

    is_on: bool = False

    def aloud(self, canvas: Canvas) -> str:
        return (Aloud.IS_ON if self.is_on else Aloud.IS_OFF)(label=self.label)

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        if focused:
            ground = GOLD
        elif self.is_on:
            ground = NAVY
        else:
            ground = PARCHMENT
        ink = IVORY if ground == NAVY else INK
        canvas.plate(box, ground, INK if focused else BRASS, radius=box.height / 2)
        canvas.text(self.label, FRect(box.left + 34, box.top + 2, box.width - 46, box.height - 4), 19, ink)
        if self.is_on:
            canvas.sprite("tick", around((box.left + 22, box.centery), 18, 18), ink)


class Welcome(Page):
    """The first page of a visit."""

    name = "welcome"
    overlay = False
    width = 860
    stands_low = offers_speech = True

    def __init__(
        self,
        stage: Stage,
        house: House,
        company: Callable[[], Company],
        change: Callable[..., object],
        deal: Report,
    ) -> None:
        super().__init__(stage, lambda: house.name() or Greeting.WELCOME())
        self._house = house
        self._company = company
        self._shows_comforts = False
        self._change = change
        self._deal = deal
        self.focus = -1, 0

    def handle(self, intent: Intent) -> None:
        if intent.do is Do.CONFIRM and intent.at and not intent.slid and not self._is_among_choices(intent.at):
            self.stage.audio.play("confirm")
            self._deal()  # wherever else on the screen a finger lands
        else:
            super().handle(intent)

    def back(self) -> None:
        self.focus = -1, 0

    def body(self) -> list[Line]:
        spoken = language_code()
        codes = self._house.languages or LANGUAGES
        languages: list[Row] = [
            Switch(LANGUAGES[code], partial(self._change, language=code), is_on=code == spoken) for code in codes
        ]
        lines: list[Line] = []
        if self._house.logo and not self._shows_comforts:
            lines.append(Picture(170, partial(draw_picture, self._house.logo)))
        if self._house.welcome:
            lines.append(Words(self._house.welcome(), 20, align=CENTRE))
        lines.append(Picture(112, self._draw_company))
        if len(languages) > 1:
            lines.append(languages)
        if not self._shows_comforts:
            return [*lines, [self._switch(Offer.TWO), Switch(Offer.EASIER(), self._show_comforts)]]
        offers = list(map(self._switch, _OFFERS))
        return [*lines, offers[:3], offers[3:]]

    def foot(self) -> list[Row]:
        return [Button(Greeting.DEAL(), self._deal, size=25)]

    def draw(self, canvas: Canvas) -> None:
        draw_room(canvas)
        super().draw(canvas)

    def _is_among_choices(self, point: Point) -> bool:
        boxes = [box for line in self.arrange() for row, box in line if box and isinstance(row, Switch)]
        return boxes[0].unionall(boxes).inflate(24, 12).collidepoint(point)

    def _switch(self, offer: Offer) -> Row:
        setting, off, on = _OFFERS[offer]
        is_on = getattr(self.stage.settings, setting) == on
        changes = {setting: off if is_on else on}
        if offer is Offer.LARGER_TEXT:
            changes["large_indices"] = not is_on
        return Switch(offer(), partial(self._change, **changes), is_on=is_on)

    def _show_comforts(self) -> None:
        self._shows_comforts = True

    def _draw_company(self, canvas: Canvas, box: FRect) -> None:
        company = self._company()
        shown = Seat.NORTH if company.is_classic else len(company.players) - 1
        left = box.centerx - 280
        draw_member(canvas, company, shown, around((left + 44, box.centery), 80, 100))
        above, name, below = self._about_the_company(company)
        for number, (words, size, colour) in enumerate(((above, 17, SEPIA), (name, 24, INK), (below, 17, SEPIA))):
            place = FRect(left + 100, box.top + 6 + 32 * number, 500, 36)
            canvas.text(words, place, size, colour, LEFT, italic=colour == SEPIA)

    def _about_the_company(self, company: Company) -> tuple[str, str, str]:
        players = company.players
        if not company.is_classic:
            characters = [seat for seat in company.seats if not players[seat].is_person]
            against = Greeting.AGAINST_ALL(names=GameNarrator(players).names(characters)) if characters else ""
            visitors = Greeting.TWO() if len(players) - len(characters) > 1 else ""
            return visitors, variant_title(self.stage.settings.game), against
        against = Greeting.AGAINST(left=players[Seat.WEST].shown_name, right=players[Seat.EAST].shown_name)
        if players[Seat.NORTH].is_person:
            return Greeting.TWO(), Greeting.PARTNERS(), against
        return Greeting.PARTNER(), players[Seat.NORTH].shown_name, against
