"""Pictures of cards: rasterised once at the height at which they rest, then turned and scaled in flight."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from functools import lru_cache, partial
from gettext import NullTranslations
from typing import NamedTuple

import pygame
from pygame import Surface

from whist.assets import SPRITES
from whist.engine import Card
from whist.engine.cards import KNAVE
from whist.ui.paint import shapes
from whist.ui.paint.background import BackgroundPainter
from whist.ui.paint.cache import Make, PictureCache
from whist.ui.paint.theme import GOLD, INK, suit_ink
from whist.words.letters import relettering
from whist.words.phrase import speaking

HALO = "halo"


class Face(NamedTuple):
    """One side of a card at one size, as it is rasterised."""

    sprite: str
    ink: str
    height: int  # pixels, a multiple of seven so that the width is whole
    letters: tuple[tuple[str, str], ...] = ()


@lru_cache(maxsize=256)
def face_of(
    card: Card | None, height: float, back: str, large_indices: bool, four_colours: bool, language: NullTranslations
) -> Face:
    """The face of `card` as it is printed in that language, or with None the back."""
    pixels = 7 * max(1, round(height / 7))
    if card is None:
        return Face(f"backs/{back}", "", pixels)
    folder = "large" if large_indices else "standard"
    with speaking(language):
        letters = relettering(SPRITES) if card.rank >= KNAVE else ()
    return Face(f"cards/{folder}/{card}", suit_ink(card.suit, four_colours), pixels, letters)


class CardPose(NamedTuple):
    """A face as it shows in one frame: scaled, turned and perhaps half flipped."""

    face: Face
    height: int
    angle: int = 0
    turned: float = 1  # the share of its width that shows, while it flips
    rough: bool = False  # turned with no smoothing, in a quarter of the time


class Deck:
    """The pictures of the cards. Faces are slow to make, so they are cached apart from the poses that come and go."""

    def __init__(self, faces: PictureCache, poses: PictureCache, painter: BackgroundPainter) -> None:
        self._faces = faces
        self._poses = poses
        self._painter = painter

    def missing(self, faces: Iterable[Face]) -> dict[Hashable, Make]:
        """Those of `faces` that have still to be made, in order, with the way to make each."""
        return {face: partial(_upright, face) for face in faces if not self._faces.has(face)}

    def opacity(self, face: Face) -> float:
        """How far the face shows in this frame: it may be late."""
        return self._painter.opacity(self._faces, face, partial(_upright, face))

    def picture(self, pose: CardPose) -> Surface:
        if (pose.height, pose.angle, pose.turned) == (pose.face.height, 0, 1):
            return self._face_picture(pose.face)
        return self._poses.get(pose, lambda: self._posed(pose))

    def _face_picture(self, face: Face) -> Surface:
        return self._faces.get(face, lambda: _upright(face))

    def _posed(self, pose: CardPose) -> Surface:
        picture = self._face_picture(pose.face)
        scale = pose.height / pose.face.height
        # `rotozoom` scales as it turns, but only evenly, and it looks poor below three quarters.
        if pose.turned < 1 or scale < 0.75 or not pose.angle or pose.rough:
            size = max(2, round(picture.width * scale * pose.turned)), round(picture.height * scale)
            picture = pygame.transform.smoothscale(picture, size)
            scale = 1
        if not pose.angle:
            return picture
        if pose.rough:
            return pygame.transform.rotate(picture, pose.angle)
        return pygame.transform.rotozoom(picture, pose.angle, scale)


def _upright(face: Face) -> Surface:
    """The card over its shadow, with the clear margin that keeps a turned edge smooth."""
    width = face.height * 5 // 7
    height = face.height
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
