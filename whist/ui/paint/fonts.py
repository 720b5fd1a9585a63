"""The type: Libre Baskerville, and Literata for the letters that it lacks, such as Greek and Cyrillic."""

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import fontpkg_libre_baskerville  # type: ignore[import-untyped]
import fontpkg_literata  # type: ignore[import-untyped]
import pygame
import pygame.font

FAMILIES: tuple[Path, ...] = fontpkg_libre_baskerville.ROOT, fontpkg_literata.ROOT


class Style(NamedTuple):
    size: int
    italic: bool = False


@lru_cache(maxsize=20)
def font(style: Style, family: Path = FAMILIES[0]) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(_file(family, style.italic), max(1, style.size))


def forget_fonts() -> None:
    """Fonts do not outlive pygame."""
    font.cache_clear()


@lru_cache(maxsize=1024)
def family_of(letter: str) -> Path | None:
    """The first that has it, both upright and in italic."""
    if letter.isascii() or not letter.isprintable():
        return FAMILIES[0] if letter.isprintable() else None
    from pygame import freetype  # pygame.font gives the box's measures for a missing letter

    freetype.init()
    for family in FAMILIES:
        if all(freetype.Font(_file(family, italic), 20).get_metrics(letter)[0] for italic in (False, True)):
            return family
    return None


def can_show(text: str) -> bool:
    return all(map(family_of, text))


@cache
def _file(family: Path, italic: bool) -> Path:
    files = json.loads((family / "metadata.json").read_bytes())["files"]
    return family / str(next(file["path"] for file in files if (file["style"] == "italic") == italic))
