"""Pictures of cards: rasterised once at the height at which they rest, then turned and scaled in flight."""

from __future__ import annotations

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


class CardPose(NamedTuple):
    face: Face
    height: int
    angle: int = 0
    turned: float = 1  # the share of its width that shows, while it flips
    rough: bool = False

    @property
    def leaning(self) -> CardPose:
        """What it is scaled from. Turning is far dearer, so a card that flips at a slight angle is turned only once."""
        slight = abs(self.angle) <= 6 and (self.turned < 1 or 0.9 < self.height / self.face.height < 1)
        return CardPose(self.face, self.face.height, self.angle * (slight and not self.rough))


class Deck:
    def __init__(self, faces: PictureCache, poses: PictureCache) -> None:
        """A court takes a whole frame to rasterise, so the faces are kept apart from the poses that come and go."""
        self._faces, self._poses = faces, poses

    def prepare(self, faces: Iterable[Face]) -> None:
        self._faces.order({face: partial(_upright, face) for face in faces})

    def presence(self, face: Face, late: LatePictures) -> float:
        return late.presence(self._faces, face, partial(_upright, face))

    def affordable(self, look: CardPose, late: LatePictures) -> CardPose:
        is_turned = not look.angle or self._poses.has(look) or (self._poses.has(look.leaning) and look.leaning.angle)
        return look._replace(rough=True) if not is_turned and late.puts_off_turning() else look

    def picture(self, look: CardPose) -> Surface:
        face = look.face
        if look[1:4] == (face.height, 0, 1):
            return self._faces.get(face, lambda: _upright(face))
        return self._poses.get(look, lambda: self._posed(look))

    def _posed(self, look: CardPose) -> Surface:
        scale, leans = look.height / look.face.height, look.angle == look.leaning.angle
        picture = self.picture(look.leaning)
        if look.turned < 1 or scale < 0.75 or leans or (look.rough and scale != 1):
            size = max(2, round(picture.width * scale * look.turned)), round(picture.height * scale)
            picture, scale = pygame.transform.smoothscale(picture, size), 1
        if look.rough:
            return pygame.transform.rotate(picture, look.angle)
        return picture if leans else pygame.transform.rotozoom(picture, look.angle, scale)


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
