"""Pictures of cards: rasterised once at the height at which they rest, then turned and scaled in flight."""

from collections.abc import Iterable
from functools import lru_cache, partial
from gettext import NullTranslations
from typing import NamedTuple

import pygame
from pygame import Surface

from whist.engine import Card
from whist.engine.cards import KNAVE
from whist.ui.paint import shapes
from whist.ui.paint.assets import SPRITES
from whist.ui.paint.cache import PictureCache
from whist.ui.paint.late import LatePictures
from whist.ui.paint.theme import GOLD, INK, suit_ink
from whist.words.letters import relettering
from whist.words.phrase import speaking

HALO = "halo"


class Face(NamedTuple):
    sprite: str
    ink: str
    height: int  # pixels, a multiple of seven so that the width is whole
    letters: tuple[tuple[str, str], ...] = ()


@lru_cache(maxsize=256)
def face_of(
    card: Card | None, height: float, back: str, large_indices: bool, four_colours: bool, tongue: NullTranslations
) -> Face:
    """The face of `card` as it is printed in that language, or with None the back."""
    pixels = 7 * max(1, round(height / 7))
    if card is None:
        return Face(f"backs/{back}", "", pixels)
    folder = "large" if large_indices else "standard"
    with speaking(tongue):
        letters = relettering(SPRITES) if card.rank >= KNAVE else ()
    return Face(f"cards/{folder}/{card}", suit_ink(card.suit, four_colours), pixels, letters)


class Look(NamedTuple):
    face: Face
    height: int
    angle: int = 0
    turned: float = 1  # the share of its width that shows, while it flips


class Deck:
    def __init__(self, faces: PictureCache, poses: PictureCache) -> None:
        """A court takes a whole frame to rasterise, so the faces are kept apart from the poses that come and go."""
        self._faces, self._poses = faces, poses

    def prepare(self, faces: Iterable[Face]) -> None:
        self._faces.order({face: partial(_upright, face) for face in faces})

    def presence(self, face: Face, late: LatePictures) -> float:
        return late.presence(self._faces, face, partial(_upright, face))

    def picture(self, look: Look) -> Surface:
        face = look.face
        if look[1:] == (face.height, 0, 1):
            return self._faces.get(face, lambda: _upright(face))
        return self._poses.get(look, lambda: self._posed(look))

    def _posed(self, look: Look) -> Surface:
        face, scale = look.face, look.height / look.face.height
        # Turning is four times as dear as scaling, so a card that flips at a slight angle is turned only once.
        leaning = look.angle * (abs(look.angle) <= 6 and (look.turned < 1 or 0.9 < scale < 1))
        picture = self.picture(Look(face, face.height, leaning))
        if look.turned < 1 or scale < 0.75 or look.angle == leaning:
            size = max(2, round(picture.width * scale * look.turned)), round(picture.height * scale)
            picture, scale = pygame.transform.smoothscale(picture, size), 1
        return picture if look.angle == leaning else pygame.transform.rotozoom(picture, look.angle, scale)


def _upright(face: Face) -> Surface:
    """The card over its shadow, with the clear margin that keeps a turned edge smooth."""
    width, height = face.height * 5 // 7, face.height
    margin = 2 + round(height * 0.035)
    size = width + 2 * margin, height + 2 * margin
    picture = Surface(size, pygame.SRCALPHA)

    def surround(spread: int, colour: str, drop: int = 0) -> None:
        ring = shapes.plate((width + 2 * spread, height + 2 * spread), colour, "", height // 22 + spread, 0)
        picture.blit(ring, (margin - spread, margin - spread + drop))

    if face.sprite == HALO:
        surround(margin - 2, GOLD)
        surround(max(1, height // 140), INK)
        return picture
    for step in range(1, 4):
        surround(round(height * 0.007 * step), "#00000020", drop=round(height * 0.009))
    picture.blit(shapes.sprite(face.sprite, (width, height), face.ink, face.letters), (margin, margin))
    return picture
