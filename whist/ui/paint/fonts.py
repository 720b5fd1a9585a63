"""The type: Libre Baskerville, and Literata for the letters that it lacks, such as Greek and Cyrillic."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import fontpkg_libre_baskerville  # type: ignore[import-untyped]
import fontpkg_literata  # type: ignore[import-untyped]
import pygame
import pygame.font

from whist.assets import font_file
from whist.words.alphabets import plain_letters

if TYPE_CHECKING:
    from pygame import freetype

FAMILIES: tuple[Path, ...] = fontpkg_libre_baskerville.ROOT, fontpkg_literata.ROOT
SIZES_KEPT = 5  # of each of the first family's faces


class FontStyle(NamedTuple):
    """A size in pixels, upright or italic."""

    size: int
    italic: bool = False


_open: defaultdict[tuple[Path, bool], dict[int, pygame.font.Font]] = defaultdict(dict)  # by size, the stalest first


def font(style: FontStyle, family: Path = FAMILIES[0]) -> pygame.font.Font:
    """Use it at once. Resizing the stalest takes 0.1 ms and no memory, where opening another takes 1 ms."""
    sizes = _open[family, style.italic]
    size = max(1, style.size)
    if size in sizes:
        face = sizes.pop(size)
    elif len(sizes) < (SIZES_KEPT if family is FAMILIES[0] else 2):
        pygame.font.init()
        face = pygame.font.Font(font_file(family, style.italic), size)
    else:
        face = sizes.pop(next(iter(sizes)))
        face.point_size = size
    sizes[size] = face
    return face


def forget_fonts() -> None:
    """Fonts do not outlive pygame."""
    _open.clear()
    _outlines.cache_clear()


def can_show(text: str) -> bool:
    return all(map(_family_for, set(plain_letters(text))))


def runs(text: str) -> list[tuple[Path, str]]:
    """Stretches of one family. A word keeps to one if it can, and a letter that none has is a question mark."""
    if text.isascii() and text.isprintable():
        return [(FAMILIES[0], text)]
    letters = []
    for word in re.split("( )", plain_letters(text)):
        shown = "".join(letter if _family_for(letter) else "?" for letter in word)
        family = _family_for(shown)
        letters += [(family or _family_for(letter) or FAMILIES[0], letter) for letter in shown]
    return [(family, "".join(letter for _, letter in run)) for family, run in groupby(letters, itemgetter(0))]


def _family_for(letters: str) -> Path | None:
    return next((family for family in FAMILIES if all(_has(family, letter) for letter in letters)), None)


@lru_cache(maxsize=2048)
def _has(family: Path, letter: str) -> bool:
    """The italic has the same letters, and is not asked: with a third face pygame reopens one for every letter."""
    if letter.isascii() or not letter.isprintable():
        return letter.isprintable()
    return bool(_outlines(family).get_metrics(letter)[0])


@cache
def _outlines(family: Path) -> "freetype.Font":
    from pygame import freetype  # pygame.font gives the box's measures for a missing letter

    freetype.init()
    return freetype.Font(font_file(family, False), 20)
