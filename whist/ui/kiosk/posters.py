"""The scenes that stand before the drawing room: the title and the day's best."""

import math

from pygame import FRect

from whist.engine import Card, Suit
from whist.engine.cards import KING, KNAVE, QUEEN
from whist.features.kiosk.board import PLACES, Best
from whist.features.kiosk.house import House
from whist.ui.kiosk.board import draw_place
from whist.ui.kiosk.house import draw_picture
from whist.ui.menu.drawing_room import draw_room, draw_room_and_name, lit_area, menu_area
from whist.ui.paint.canvas import Canvas, Pose, around
from whist.ui.paint.room import ROOMS
from whist.ui.paint.theme import CRIMSON, GOLD, IVORY, PALE_GOLD, RULE, SEPIA
from whist.ui.paint.tween import TICKS, ease, ease_out
from whist.ui.shell.scene import Scene
from whist.ui.shell.stage import Stage
from whist.words.kiosk.visitor import Attract, BestHands

_SUITS = (Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS, Suit.CLUBS)
_EACH_SUIT = 3 * TICKS
_FLIP = 26


class Dark(Scene):
    """The black screen that is shown out of hours."""

    name = "closed"

    def draw(self, canvas: Canvas) -> None:
        canvas.veil(255)


class BareRoom(Scene):
    """The empty room, behind the operator's pages."""

    name = "room"

    def draw(self, canvas: Canvas) -> None:
        draw_room(canvas)


class Poster(Scene):
    """The room by flickering candlelight, with something below the game's name."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._opened = stage.tick

    @property
    def animating(self) -> bool:
        return not self.stage.settings.reduced_motion

    @property
    def age(self) -> int:
        return self.stage.tick - self._opened

    def arrived(self, delay: float = 0, ticks: float = 24) -> float:
        return ease_out(min(1, max(0, (self.age - delay) / ticks))) if self.animating else 1

    def draw(self, canvas: Canvas) -> None:
        draw_room_and_name(canvas)
        room = lit_area(canvas)
        time = self.stage.tick // 4 if self.animating else 0  # 15 frames a second will do
        for candle in ROOMS[canvas.looks.room].flames:
            x, y = candle.real / 1000, candle.imag / 1000
            with canvas.faded(0.34 + 0.1 * math.sin(time * 0.31 + 9 * x) + 0.07 * math.sin(time * 0.83 + 5 * x)):
                flame = room.left + x * room.width, room.top + y * room.height
                canvas.glow(around(flame, room.width * 0.26, room.width * 0.3), PALE_GOLD)
        self.draw_contents(canvas, menu_area(canvas))

    def draw_contents(self, canvas: Canvas, area: FRect) -> None:
        raise NotImplementedError


class TitlePoster(Poster):
    """The three courts spread out, and turn from suit to suit."""

    name = "title"

    def __init__(self, stage: Stage, house: House) -> None:
        super().__init__(stage)
        self._house = house

    def draw_contents(self, canvas: Canvas, area: FRect) -> None:
        spread = self.arrived(ticks=50)
        height = 224
        for place, rank in enumerate((KNAVE, QUEEN, KING)):
            turns = max(0, self.age - 7 * place) if self.animating else 0
            flip = ease(max(0, turns % _EACH_SUIT - (_EACH_SUIT - _FLIP)) / _FLIP)
            suit = _SUITS[(turns // _EACH_SUIT + (flip >= 0.5)) % len(_SUITS)]
            along = (place - 1) * spread
            y = area.top + 160 + 16 * along**2 - 22 * math.sin(math.pi * flip)
            pose = Pose(area.centerx + 124 * along, y, height, -10 * along)
            canvas.card(Card(suit, rank), pose, turned=abs(math.cos(math.pi * flip)))
        with canvas.faded(self.arrived(10), 12 * (1 - self.arrived(10))):
            words = around((area.centerx, area.top + 368), 440, 84)
            canvas.text(Attract.SLOGAN(), words, 28, IVORY)
            words = around((area.centerx, area.top + 436), 440, 40)
            canvas.text(self._house.name() or Attract.PROMISE(), words.inflate(0, 14), 22, PALE_GOLD, italic=True)
        if self._house.logo:
            mount = FRect(0, 20, 190, 130).move_to(right=canvas.box.right - 20)
            canvas.plate(mount, IVORY, GOLD, radius=12, line=3)
            draw_picture(self._house.logo, canvas, mount.inflate(-24, -24))


class BoardPoster(Poster):
    """The day's best hands, in the attract loop."""

    name = "board"

    def __init__(self, stage: Stage, best: list[Best], played: int) -> None:
        super().__init__(stage)
        self._best = best
        self._played = played

    def draw_contents(self, canvas: Canvas, area: FRect) -> None:
        paper = area.inflate(200 if canvas.upright else 70, -8).move(0, -4)
        inside = paper.inflate(-56, 0)
        with canvas.faded(self.arrived()):
            canvas.plate(paper, IVORY, GOLD, radius=14, line=3)
            canvas.frame(paper.inflate(-18, -18), RULE)
            canvas.text(BestHands.HEADING(), FRect(inside.left, paper.top + 16, inside.width, 48), 28, CRIMSON)
            note = BestHands.PLAYED(self._played) if self._best else BestHands.EMPTY()
            canvas.text(note, FRect(inside.left, paper.bottom - 50, inside.width, 34), 18, SEPIA, italic=True)
        step = (paper.height - 122) / PLACES
        for place in range(PLACES):
            arrived = self.arrived(8 + 5 * place)
            with canvas.faded(arrived, 10 * (1 - arrived)):
                line = FRect(inside.left, paper.top + 68 + step * place, inside.width, step - 4)
                draw_place(canvas, line, self._best, place, lit=place == 0 and bool(self._best))
