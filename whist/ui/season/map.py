"""The map of the Season: four places along a road, with a stop for each evening."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from whist.features.season.evenings import Evening, evenings
from whist.features.season.progress import by_place, reached, seals_of
from whist.ui.input.intents import Do, Intent
from whist.ui.menu.menu import Menu, Placed
from whist.ui.menu.rows import TARGET, Button
from whist.ui.paint import cloth, shapes
from whist.ui.paint.canvas import LEFT, Canvas, Point, around
from whist.ui.paint.theme import BRASS, CRIMSON, GOLD, INK, IVORY, NAVY, PARCHMENT, SEPIA
from whist.ui.season.goals import asked, draw_seal
from whist.ui.shell.scene import Report
from whist.ui.shell.speech import Reading
from whist.ui.shell.stage import Stage
from whist.words.season import OnMap, Place
from whist.words.speech import Aloud
from whist.words.title import Common


class Chart(NamedTuple):
    """The layout of the map, in points. tools/art/season.py draws the country round it."""

    sprite: str
    size: Point
    heading: Point
    places: tuple[Point, ...]  # the foot of each picture
    stops: tuple[Point, ...]


WIDE = Chart(
    "season/map-wide",
    (1232, 584),
    (478, 96),
    ((184, 196), (470, 410), (768, 196), (1052, 410)),
    (
        *((88, 280), (184, 292), (280, 300)),
        *((374, 490), (470, 504), (566, 490)),
        *((672, 300), (768, 290), (864, 300)),
        *((956, 490), (1052, 504), (1148, 490)),
    ),
)
TALL = Chart(
    "season/map-tall",
    (752, 1090),
    (376, 70),
    ((200, 308), (552, 540), (200, 772), (552, 1004)),
    (
        *((420, 210), (530, 240), (640, 290)),
        *((330, 430), (220, 460), (110, 520)),
        *((420, 660), (530, 700), (640, 756)),
        *((330, 896), (220, 930), (110, 990)),
    ),
)
_ALONG_THE_ROAD = {Do.LEFT: Do.UP, Do.RIGHT: Do.DOWN}


@dataclass(kw_only=True)
class _Stop(Button):
    """The button of one evening on the map, with its three seals."""

    evening: Evening
    seals: tuple[bool, ...]

    def aloud(self, canvas: Canvas) -> str:
        goals = (asked(self.evening, goal) for goal in self.evening.goals)
        told = (Aloud.SEAL_WON(goal=goal) if won else goal for goal, won in zip(goals, self.seals, strict=True))
        return "\n".join([OnMap.EVENING(number=self.evening.number, title=self.label), self.evening.twist, *told])

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        if focused:
            canvas.glow(box.inflate(76, 76), "#ffb81f")
        disc = box if focused else box.inflate(-10, -10)
        canvas.enamel(disc, GOLD if focused else NAVY, INK if focused else BRASS, radius=disc.width / 2, line=2.5)
        canvas.text(str(self.evening.number), disc.inflate(-12, -12), 25 if focused else 21, INK if focused else IVORY)
        for place, (goal, won) in enumerate(zip(self.evening.goals, self.seals, strict=True)):
            drop = 10 if place == 1 else 3
            draw_seal(canvas, around((box.centerx + 25 * (place - 1), box.bottom + drop), 26, 26), goal, won)


class SeasonMap(Menu):
    """The scene from which an evening is chosen. A panel describes the one that has the focus."""

    name = "season"

    def __init__(
        self,
        stage: Stage,
        seals: Collection[str],
        begun: Collection[str],
        first: int,
        enter: Callable[[Evening], object],
        prizes: Report,
        leave: Report,
    ) -> None:
        """`begun` has the keys of the evenings that were left unfinished, and `first` is the one to open on."""
        super().__init__(stage)
        self._seals = seals
        self._begun = begun
        self._enter = enter
        self._prizes = prizes
        self._leave = leave
        self._open = reached(seals) + 1  # how many evenings are open
        self._shown = min(first, self._open - 1)  # the one in the panel
        self.focus = self._shown, 0

    def back(self) -> None:
        self._leave()

    def handle(self, intent: Intent) -> None:
        super().handle(intent._replace(do=_ALONG_THE_ROAD.get(intent.do, intent.do)))
        if self.focus[0] in range(self._open):
            self._shown = self.focus[0]

    def reading(self) -> Reading:
        return Reading([OnMap.HEADING(), self._seals_won], self.focus_aloud())

    def arrange(self) -> list[list[Placed]]:
        stops = [
            _Stop(each.title, partial(self._enter, each), evening=each, seals=seals_of(each, self._seals))
            for each in evenings()[: self._open]
        ]
        lines = [
            [Placed(stop, around(self._at(at), 62, 62))] for stop, at in zip(stops, self._chart.stops, strict=False)
        ]
        panel = self._panel
        prizes = Button(OnMap.PRIZES(), self._prizes)
        back = Button(Common.BACK(), self._leave)
        last = FRect(0, 0, 150, TARGET).move_to(bottomright=(panel.right - 18, panel.bottom - 18))
        first = last.move(-158, 0) if self.stage.canvas.upright else last.move(0, -TARGET - 10)
        return [*lines, [Placed(prizes, first)], [Placed(back, last)]]

    def draw(self, canvas: Canvas) -> None:
        chart = self._chart
        canvas.backdrop(chart.sprite, self._paint_sheet)
        x, y = self._at(chart.heading)
        canvas.text(OnMap.HEADING(), around((x, y - 14), 250, 56), 38, CRIMSON, italic=True)
        canvas.text(self._seals_won, around((x, y + 30), 230, 26), 17, SEPIA, italic=True)
        for (place, there), at in zip(by_place().items(), chart.places, strict=True):
            x, y = self._at(at)
            with canvas.faded(1 if there[0] in evenings()[: self._open] else 0.4):
                canvas.sprite(f"season/{place}", around((x, y - 74), 300, 178))
            canvas.text(Place[place.upper()](), around((x, y + 30), 220, 36), 25, INK, italic=True)
        for number, at in list(enumerate(chart.stops, 1))[self._open :]:
            canvas.plate(around(self._at(at), 42, 42), PARCHMENT, SEPIA, radius=21)
            canvas.text(str(number), around(self._at(at), 34, 30), 17, SEPIA)
        self._draw_panel(canvas, evenings()[self._shown])
        self.draw_rows(canvas, self.arrange())

    def _draw_panel(self, canvas: Canvas, evening: Evening) -> None:
        panel = self._panel
        canvas.plate(panel, IVORY, GOLD, radius=12, line=3)
        inner = panel.inflate(-48, -24)
        if canvas.upright:
            about = FRect(inner.topleft, (inner.width, 108))
            goals = FRect(about.bottomleft, (inner.width, 87))
            prompt = FRect(inner.left, inner.bottom - 54, 340, TARGET)
        else:
            about = FRect(inner.topleft, (560, inner.height))
            goals = FRect(about.right + 24, inner.top, inner.width - about.width - 184, inner.height - 34)
            prompt = FRect(goals.left, goals.bottom + 4, goals.width, 30)
        heading = FRect(about.topleft, (about.width, 38))
        canvas.text(OnMap.EVENING(number=evening.number, title=evening.title), heading, 25, CRIMSON, LEFT)
        canvas.text(evening.twist, FRect(heading.bottomleft, (about.width, about.height - 38)), 17, INK, LEFT)
        for number, (goal, won) in enumerate(zip(evening.goals, seals_of(evening, self._seals), strict=True)):
            line = FRect(goals.left, goals.top + goals.height * number / 3, goals.width, goals.height / 3)
            draw_seal(canvas, around((line.left + 14, line.centery), 28, 28), goal, won)
            words_box = FRect(line.left + 36, line.top, line.width - 36, line.height)
            canvas.text(asked(evening, goal), words_box, 15, INK, LEFT)
        if self.focus[0] == self._shown:
            words = OnMap.RESUME if evening.key in self._begun else OnMap.BEGIN
            canvas.text(f"{self.stage.input.cap(Do.CONFIRM)} {words()}".strip(), prompt, 17, NAVY, LEFT, italic=True)

    @property
    def _seals_won(self) -> str:
        held = [won for evening in evenings() for won in seals_of(evening, self._seals)]
        return OnMap.SEALS(sum(held), total=len(held))

    @property
    def _chart(self) -> Chart:
        return TALL if self.stage.canvas.upright else WIDE

    @property
    def _sheet(self) -> FRect:
        canvas = self.stage.canvas
        top = canvas.box.centery - (686 if canvas.upright else 376)
        return FRect((0, 0), self._chart.size).move_to(midtop=(canvas.box.centerx, top))

    @property
    def _panel(self) -> FRect:
        sheet = self._sheet
        return FRect(sheet.left, sheet.bottom + 8, sheet.width, 274 if self.stage.canvas.upright else 160)

    def _at(self, point: Point) -> Point:
        return self._sheet.left + point[0], self._sheet.top + point[1]

    def _paint_sheet(self, size: shapes.Size) -> Surface:
        """Paint the map lying on the card table."""
        table = cloth.paint("baize", size)
        place = pygame.Rect([round(side * self.stage.canvas.unit) for side in self._sheet])
        table.blit(shapes.sprite(self._chart.sprite, place.size), place)
        return table
