"""Setting text in pixels: wrapped to its box, with our own suit signs and key caps in the line.

The measures are cached, which takes a quarter off the 99th percentile of frames.
"""

import re
from collections.abc import Callable
from functools import lru_cache

import pygame
from pygame import Surface

from whist.ui.paint import shapes
from whist.ui.paint.fonts import FontStyle, can_show, font, runs
from whist.ui.paint.theme import suit_ink
from whist.words.names import SIGNS

LEADING = 1.32
_SUITS = {sign: suit for suit, sign in SIGNS.items()}
_CAP = "\ue000"
_PIECES = re.compile(f"({_CAP}[^{_CAP}]*{_CAP}|[{''.join(_SUITS)}])")


def key(label: str) -> str:
    """Text that shows as a key cap, or as the icon of that name."""
    return f"{_CAP}{label}{_CAP}"


def without_caps(text: str, instead: Callable[[str], str]) -> str:
    return "".join(instead(part) if number % 2 else part for number, part in enumerate(text.split(_CAP)))


@lru_cache(maxsize=256)
def lacks_letters(text: str) -> bool:
    """Whether any of it will be set as a question mark."""
    return not can_show(_PIECES.sub("", text).replace("\n", ""))


def line_height(style: FontStyle) -> int:
    return round(style.size * LEADING)


@lru_cache(maxsize=1024)
def width(text: str, style: FontStyle) -> int:
    return sum(_piece_width(piece, style) for piece in _pieces(text))


@lru_cache(maxsize=256)
def wrap(text: str, style: FontStyle, room: int, *, split_words: bool = True) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and width(f"{line} {word}", style) > room:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            while split_words and width(line, style) > room and len(line) > 1 and _CAP not in line:
                cut = next((n for n in range(2, len(line)) if width(line[:n], style) > room), len(line)) - 1
                lines.append(line[:cut])  # a word longer than the line, such as a path
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


@lru_cache(maxsize=64)
def evened(text: str, lines: tuple[str, ...], style: FontStyle) -> tuple[str, ...]:
    """The same number of lines, as nearly of one length as may be: centred text looks poor with a word left over."""
    while 1 < len(lines) <= 3:
        widest = max(width(line, style) for line in lines)
        narrower = wrap(text, style, widest - 1, split_words=False)
        if len(narrower) != len(lines) or max(width(line, style) for line in narrower) >= widest:
            break
        lines = narrower
    return lines


@lru_cache(maxsize=256)
def fit(text: str, style: FontStyle, room: shapes.Size) -> tuple[tuple[str, ...], FontStyle]:
    """The lines, and the largest style up to `style` in which they fit `room`."""
    for size in range(style.size, 3, -1):
        smaller = style._replace(size=size)
        lines = wrap(text, smaller, room[0], split_words=size < 0.7 * style.size or room[0] > 16 * size)
        if len(lines) * line_height(smaller) <= room[1] + 1 and all(width(line, smaller) <= room[0] for line in lines):
            return lines, smaller
    return (text,), style._replace(size=3)


def render(lines: tuple[str, ...], style: FontStyle, colour: str, align: float, four_colours: bool) -> Surface:
    """`align` is 0 for left, 0.5 for centred and 1 for right."""
    widest = max(width(line, style) for line in lines)
    height = line_height(style)
    sheet = Surface((widest, height * len(lines)), pygame.SRCALPHA)
    for row, line in enumerate(lines):
        x = round((widest - width(line, style)) * align)
        for piece in _pieces(line):
            picture = _piece(piece, style, colour, four_colours)
            room = _piece_width(piece, style)
            sheet.blit(picture, (x + (room - picture.width) // 2, row * height + (height - picture.height) // 2))
            x += room
    return sheet


def _pieces(text: str) -> list[str]:
    return [piece for piece in _PIECES.split(text) if piece]


def _letters_width(text: str, style: FontStyle) -> int:
    return sum(font(style, family).size(run)[0] for family, run in runs(text))


def _letters(text: str, style: FontStyle, colour: str) -> Surface:
    """Every family stands on the baseline of the first."""
    first = font(style)
    x = 0
    sheet = Surface((_letters_width(text, style), first.get_height()), pygame.SRCALPHA)
    for family, run in runs(text):
        face = font(style, family)
        if wide := face.size(run)[0]:
            picture = face.render(run, True, colour)
            if wide == sheet.width and face is first:
                return picture
            sheet.blit(picture, (x, first.get_ascent() - face.get_ascent()), special_flags=pygame.BLEND_RGBA_MAX)
            x += wide
    return sheet


def _cap_style(style: FontStyle) -> FontStyle:
    return FontStyle(round(style.size * 0.8))


def _piece_width(piece: str, style: FontStyle) -> int:
    if piece in _SUITS:
        return round(style.size * 0.95)
    if piece[0] != _CAP:
        return _letters_width(piece, style)
    label = piece.strip(_CAP)
    lettered = 0 if shapes.is_icon(label) else _letters_width(label, _cap_style(style)) + round(style.size * 0.6)
    return max(line_height(style), lettered)


def _piece(piece: str, style: FontStyle, colour: str, four_colours: bool) -> Surface:
    if piece in _SUITS:
        on_paper = pygame.Color(colour).grayscale().r < 128
        side = round(style.size * 0.84)
        ink = suit_ink(_SUITS[piece], four_colours) if on_paper else colour
        return shapes.sprite(f"pips/{_SUITS[piece]}", (side, side), ink)
    if piece[0] != _CAP:
        return _letters(piece, style, colour)
    label = piece.strip(_CAP)
    height = line_height(style)
    if shapes.is_icon(label):
        return shapes.sprite(label, (height, height), colour)
    cap = shapes.plate((_piece_width(piece, style), height), "", colour, height // 5, max(1, style.size // 16))
    letters = _letters(label, _cap_style(style), colour)
    cap.blit(letters, letters.get_rect(center=cap.get_rect().center))
    return cap
