"""Pictures of cards: rasterised once at the height at which they rest, then turned and scaled in flight."""

from __future__ import annotations

from threading import Thread
from typing import NamedTuple

import pygame
from pygame import Surface

from whist.engine import Card
from whist.store.settings import Settings
from whist.ui.paint import shapes
from whist.ui.paint.shelf import Shelf
from whist.ui.paint.theme import GOLD, INK, suit_ink

HALO = "halo"


class Face(NamedTuple):
    sprite: str
    ink: str
    height: int  # pixels, a multiple of seven so that the width is whole

    @classmethod
    def of(cls, card: Card | None, height: float, settings: Settings) -> Face:
        """The face of `card`, or with None the back."""
        pixels = 7 * max(1, round(height / 7))
        if card is None:
            return cls(f"backs/{settings.card_back}", "", pixels)
        folder = "large" if settings.large_indices else "standard"
        return cls(f"cards/{folder}/{card}", suit_ink(card.suit, settings.four_colours), pixels)


class Look(NamedTuple):
    face: Face
    height: int
    angle: int = 0
    turned: float = 1  # the share of its width that shows, while it flips
    dim: bool = False


class Deck:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._prepared: dict[Face, Surface] = {}
        self._preparing: Thread | None = None

    def prepare(self, faces: list[Face]) -> None:
        """Rasterise faces that will soon be needed, off the drawing path: a court can cost a whole frame."""
        self.close()
        prepared = self._prepared = {}
        wanted = [face for face in faces if face not in self._shelf]
        self._preparing = Thread(target=lambda: prepared.update((face, _upright(face)) for face in wanted))
        self._preparing.start()

    def close(self) -> None:
        if self._preparing:
            self._preparing.join()

    def picture(self, look: Look) -> Surface:
        face = look.face
        if look == Look(face, face.height):
            return self._shelf.get(face, lambda: self._prepared.pop(face, None) or _upright(face))
        return self._shelf.get(look, lambda: self._posed(look))

    def _posed(self, look: Look) -> Surface:
        if look.dim:
            dimmed = self.picture(look._replace(dim=False)).copy()
            dimmed.fill((178, 186, 176), special_flags=pygame.BLEND_RGB_MULT)
            return dimmed
        picture = self.picture(Look(look.face, look.face.height))
        scale = look.height / look.face.height
        if look.turned < 1 or not look.angle:
            size = max(2, round(picture.width * scale * look.turned)), round(picture.height * scale)
            picture, scale = pygame.transform.smoothscale(picture, size), 1
        return pygame.transform.rotozoom(picture, look.angle, scale) if look.angle else picture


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
    picture.blit(shapes.sprite(face.sprite, (width, height), face.ink), (margin, margin))
    return picture
