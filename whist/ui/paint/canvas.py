"""What scenes draw on. It lists the pictures of a frame, and repaints only where the list has changed.

Scenes measure in points: the screen is at least 1280x800 of them, or 800x1420 when upright. Every picture is
rasterised for the real pixels, so nothing is stretched.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import takewhile
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from whist.engine import Card
from whist.model.looks import Looks
from whist.model.settings import Settings
from whist.ui.paint import lettering, shapes
from whist.ui.paint.background import BackgroundPainter
from whist.ui.paint.cache import PictureCache
from whist.ui.paint.deck import HALO, CardPose, Deck, Face, face_of
from whist.ui.paint.fonts import FontStyle
from whist.ui.paint.strokes import Stroke, Strokes, changed_areas, repaint
from whist.ui.paint.theme import IVORY
from whist.words.phrase import language

Point = tuple[float, float]
LEFT = 0.0
CENTRE = 0.5
RIGHT = 1.0
LARGER_TEXT = 1.22
BAND = 32  # pixels
LARGE = 250_000  # pixels: a larger picture can take a whole frame to make
DENSE = 2  # pixels a point, from which the eye cannot tell that a moving card is turned roughly
SMALL_CARD = 90  # points: a card no taller than this always has large indices


class Pose(NamedTuple):
    """Where a card's centre is, how tall the card is, and its turn in degrees anticlockwise."""

    x: float
    y: float
    height: float
    angle: float = 0

    @property
    def box(self) -> FRect:
        return around((self.x, self.y), self.height * 5 / 7, self.height)

    def covers(self, point: Point) -> bool:
        x, y = (pygame.Vector2(point) - (self.x, self.y)).rotate(self.angle)
        return abs(x) <= self.height * 5 / 14 and abs(y) <= self.height / 2


class TextBlock(NamedTuple):
    """Some lines of text, with all that decides how they look."""

    lines: tuple[str, ...]
    style: FontStyle
    colour: str
    align: float
    four_colours: bool


class Sprite(NamedTuple):
    """A drawing in its own colours, its place, and whether it is flipped across and down."""

    name: str
    box: FRect
    flip: tuple[bool, bool]


class Layer(NamedTuple):
    """A part of the last frame, which is repeated while the `state` that it shows stays the same."""

    state: object
    strokes: Strokes
    in_use: tuple[frozenset[Hashable], ...]  # what each cache must keep


def around(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def _flipped_sprite(name: str, colour: str, flip: tuple[bool, bool], size: shapes.Size) -> Surface:
    return pygame.transform.flip(shapes.sprite(name, size, colour), *flip)


class Canvas:
    """The surface that scenes draw on, in points. Drawing only lists strokes, and `paint` puts them on the screen."""

    def __init__(self, size: shapes.Size, settings: Callable[[], Settings]) -> None:
        self.settings = settings
        self.place = ""  # while a flow sets one, its looks stand in for those of the settings
        self.lacked_letters = False  # some text has had a letter that no font has
        self._set_size(size)

    def resize(self, size: shapes.Size) -> None:
        """Every picture has to be made again."""
        self.close()
        self._set_size(size)

    def _set_size(self, size: shapes.Size) -> None:
        self.size = size
        self.upright = size[1] > 0.9 * size[0]
        least = (800, 1420) if self.upright else (1280, 800)
        self.unit = min(size[0] / least[0], size[1] / least[1])  # pixels a point
        self.box = FRect(0, 0, size[0] / self.unit, size[1] / self.unit)
        self.strokes: Strokes = {}
        self.painter = BackgroundPainter()
        area = self.unit**2
        self._backdrops = PictureCache(0)  # each is as large as all the rest together, so only the one on show is kept
        self._pictures = PictureCache(0.4e6 * area)
        faces = PictureCache(0.9e6 * area)
        poses = PictureCache(0.2e6 * area)
        self._caches = self._backdrops, self._pictures, faces, poses
        self._deck = Deck(faces, poses, self.painter)
        self._layers: dict[Hashable, Layer] = {}
        self._last_layers: dict[Hashable, Layer] = {}
        self._painted: Strokes = {}
        self._alpha = 1.0
        self._drop = 0.0

    @property
    def looks(self) -> Looks:
        settings = self.settings()
        return Looks(self.place or settings.room, self.place or settings.table, self.place or settings.card_back)

    @property
    def words(self) -> list[str]:
        """The text of the last frame that lies above any veil, from the last drawn to the first."""
        unveiled = takewhile(lambda stroke: self.strokes[stroke] is not None, reversed(self.strokes))
        return [" ".join(stroke.what.lines) for stroke in unveiled if isinstance(stroke.what, TextBlock)]

    def to_points(self, pixel: Point) -> Point:
        return pixel[0] / self.unit, pixel[1] / self.unit

    def backdrop(self, name: Hashable, make: Callable[[shapes.Size], Surface]) -> None:
        """A picture that fills the screen. One that is late comes up out of the dark."""
        whole = partial(make, self.size)
        opacity = self.painter.opacity(self._backdrops, name, whole, is_large=True)
        if opacity:
            self.strokes[Stroke(name, (0, 0, *self.size), 255)] = self._backdrops.get(name, whole)
        if opacity < 1:
            self.veil(round(255 * (1 - opacity)))

    def layer(self, name: Hashable, state: object, draw: Callable[[], object]) -> None:
        """Call `draw`, or repeat what it drew last time if `state`, which is all that it depends on, is the same.

        That halves the mean frame.
        """
        state = state, self.settings(), self.place, language(), self._alpha, self._drop
        layer = self._last_layers.get(name)
        if not layer or layer.state != state:
            beneath = self.strokes
            self.strokes = {}
            draw()
            state = None if self.painter.pending else state  # something may be missing from it
            layer = Layer(state, self.strokes, tuple(cache.in_use for cache in self._caches))
            self.strokes = beneath
        self._layers[name] = layer
        self.strokes.update(layer.strokes)
        for cache, keys in zip(self._caches, layer.in_use, strict=True):
            cache.mark_used(keys)

    def veil(self, depth: int = 150) -> None:
        """Darken all that has been drawn, at a `depth` of 255 to black."""
        if self._alpha:
            self.strokes[Stroke(("veil", len(self.strokes)), (0, 0, *self.size), round(depth * self._alpha))] = None

    @contextmanager
    def faded(self, alpha: float, drop: float = 0) -> Iterator[None]:
        """Within the block, all is drawn at that opacity, and lower by `drop` points."""
        before = self._alpha, self._drop
        self._alpha *= min(1, max(0, alpha))
        self._drop += drop
        try:
            yield
        finally:
            self._alpha, self._drop = before

    def picture(self, what: Hashable, box: FRect, make: Callable[[shapes.Size], Surface]) -> None:
        """Whatever `make` draws for the pixels of `box`. The same `what` must always look the same."""
        size = self._pixels(box)
        sized = partial(make, size)
        opacity = self.painter.opacity(self._pictures, (what, size), sized, is_large=size[0] * size[1] > LARGE)
        if opacity:
            self._place(what, self._pictures.get((what, size), sized), box.center, opacity=opacity)

    def plate(self, box: FRect, fill: str, edge: str = "", radius: float = 10, line: float = 1.5) -> None:
        """Plates are never late, as words stand on them. Of a tall one only three bands are made.

        One of 1200x900 pixels so takes 0.5 ms, not 27.
        """
        look = fill, edge, round(radius * self.unit), max(1, round(line * self.unit)) if edge else 0
        what = "plate", look
        width, height = self._pixels(box)
        size = width, min(height, 3 * max(BAND, *look[2:]))
        self._place(what, self._pictures.get((what, size), lambda: shapes.plate(size, *look)), box.center, tall=height)

    def enamel(self, box: FRect, fill: str, edge: str, radius: float = 10, line: float = 1.5) -> None:
        """A plate that catches the light, for what can be pressed or is being announced."""
        look = fill, edge, round(radius * self.unit), max(1, round(line * self.unit))
        what = "enamel", look
        size = self._pixels(box)
        picture = self._pictures.get((what, size), lambda: shapes.lit_from_above(shapes.plate(size, *look)))
        self._place(what, picture, box.center)

    def frame(self, box: FRect, colour: str) -> None:
        """A fine line round `box`, as four strips: a hollow plate would cost as much memory as a full one."""
        across = FRect(box.topleft, (box.width, 1))
        down = FRect(box.topleft, (1, box.height))
        for strip in (across, across.move_to(bottom=box.bottom), down, down.move_to(right=box.right)):
            self.plate(strip, colour, radius=0)

    def sprite(self, name: str, box: FRect, colour: str = "", flip: tuple[bool, bool] = (False, False)) -> None:
        self.picture(("sprite", name, colour, flip), box, partial(_flipped_sprite, name, colour, flip))

    def glow(self, box: FRect, colour: str) -> None:
        self.picture(("glow", colour), box, lambda size: shapes.glow(size, colour))

    def text(
        self, words: str, box: FRect, size: float, colour: str = IVORY, align: float = CENTRE, *, italic: bool = False
    ) -> None:
        """Wrapped, and if need be made smaller, so that it never leaves `box`."""
        wanted = words, self._style(size, italic), self._pixels(box)
        look = colour, align, self.settings().four_colours
        if words and (self._pictures.has((wanted, look)) or not self.painter.delays_text()):
            self.lacked_letters |= lettering.lacks_letters(words)
            lines, style = lettering.fit(*wanted)
            text = TextBlock(lettering.evened(words, lines, style) if align == CENTRE else lines, style, *look)
            picture = self._pictures.get((wanted, look), lambda: lettering.render(*text))
            spare = box.width - picture.width / self.unit
            self._place(text, picture, (box.centerx + spare * (align - CENTRE), box.centery))

    def measure(self, words: str, size: float, room: float = 10_000, *, italic: bool = False) -> Point:
        """The width and height that `words` need when wrapped to `room`."""
        style = self._style(size, italic)
        lines = lettering.evened(words, lettering.wrap(words, style, round(room * self.unit)), style)
        width = max(lettering.width(line, style) for line in lines)
        return (width + 1) / self.unit, len(lines) * lettering.line_height(style) / self.unit

    def card(
        self,
        card: Card | None,
        pose: Pose,
        *,
        source: float = 0,
        turned: float = 1,
        dim: bool = False,
        moving: bool = False,
        large_indices: bool = False,
    ) -> None:
        """A face, or with None a back. A card in flight is scaled from the picture that is `source` tall."""
        self._card(self._face(card, source or pose.height, large_indices), pose, source, turned, dim, moving)

    def halo(self, pose: Pose) -> None:
        """The gold edge that goes behind a card."""
        self._card(self._face(None, pose.height)._replace(sprite=HALO), pose, 0, 1, False, False)

    def prepare(
        self, cards: Iterable[tuple[Card | None, float]], sprites: Iterable[Sprite] = (), *, large_indices: bool = False
    ) -> None:
        """Have these cards, at these heights, and then these sprites made in the background. Each takes 2 to 4 ms."""
        wanted = self._deck.missing([self._face(card, height, large_indices) for card, height in cards])
        for name, box, flip in sprites:
            size = self._pixels(box)
            key = ("sprite", name, "", flip), size
            if not self._pictures.has(key):
                wanted[key] = partial(_flipped_sprite, name, "", flip, size)
        self.painter.expect(wanted)

    def paint(self, screen: Surface, *, everything: bool = False) -> list[Rect]:
        """Bring `screen` up to date with `strokes`, and return the parts that changed."""
        whole = screen.get_rect()
        changed = [whole] if everything else changed_areas(self._painted, self.strokes, whole)
        repaint(screen, self.strokes, changed)
        self._painted = dict.fromkeys(self.strokes)
        self._last_layers = self._layers
        self._layers = {}
        self.painter.end_frame()
        for cache in self._caches:
            cache.end_frame()
        return changed

    def close(self) -> None:
        self.painter.close()

    def _face(self, card: Card | None, height: float, large_indices: bool = False) -> Face:
        settings = self.settings()
        large = large_indices or settings.large_indices or height <= SMALL_CARD
        return face_of(
            card, height * self.unit, self.place or settings.card_back, large, settings.four_colours, language()
        )

    def _card(self, face: Face, pose: Pose, source: float, turned: float, dim: bool, moving: bool) -> None:
        height = 2 * round(pose.height * self.unit / 2) if source and source != pose.height else face.height
        angle = round(pose.angle)
        rough = moving and angle != 0 and self.unit >= DENSE
        look = CardPose(face, max(2, height), angle, round(turned * 16) / 16, rough)
        opacity = self._deck.opacity(face)
        if opacity:
            self._place(look, self._deck.picture(look), pose[:2], opacity=opacity, dim=dim)

    def _place(
        self, what: Hashable, picture: Surface, centre: Point, *, opacity: float = 1, tall: int = 0, dim: bool = False
    ) -> None:
        width = picture.width
        height = tall or picture.height
        x = round(centre[0] * self.unit - width / 2)
        y = round((centre[1] + self._drop) * self.unit - height / 2)
        if alpha := round(255 * self._alpha * opacity):
            stroke = Stroke(what, (x, y, width, height), alpha, dim)
            self.strokes.pop(stroke, None)  # of two alike, such as the cards of a squared pack, only the top one shows
            self.strokes[stroke] = picture

    def _pixels(self, box: FRect) -> shapes.Size:
        return max(1, round(box.width * self.unit)), max(1, round(box.height * self.unit))

    def _style(self, size: float, italic: bool) -> FontStyle:
        return FontStyle(max(4, round(size * self.unit * (LARGER_TEXT if self.settings().larger_text else 1))), italic)
