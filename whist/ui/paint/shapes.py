"""Sprites and simple shapes, rasterised at the size at which they are shown."""

from collections.abc import Iterable
from io import BytesIO

import pygame
from pygame import Surface

from whist.assets import SPRITES

Size = tuple[int, int]

_ICONS = {
    "right": '<path d="M30 14L80 50L30 86Z" fill="currentColor"/>',
    "left": '<path d="M70 14L20 50L70 86Z" fill="currentColor"/>',
    "up": '<path d="M14 70L50 20L86 70Z" fill="currentColor"/>',
    "down": '<path d="M14 30L50 80L86 30Z" fill="currentColor"/>',
    "star": '<path d="M50 0Q56 44 100 50Q56 56 50 100Q44 56 0 50Q44 44 50 0Z" fill="currentColor"/>',
    "tick": '<path d="M12 54L40 80L88 20" fill="none" stroke="currentColor" stroke-width="16"/>',
    "lock": '<path d="M30 46V30A20 20 0 0 1 70 30V46" fill="none" stroke="currentColor" stroke-width="12"/>'
    '<rect x="14" y="44" width="72" height="52" rx="8" fill="currentColor"/>',
    "stroke": '<path d="M6 88L94 12" stroke="currentColor" stroke-width="7" stroke-opacity="0.7"/>',
    "d-pad": '<path d="M36 4H64V36H96V64H64V96H36V64H4V36H36Z" fill="currentColor"/>',
}
# A pad's face buttons go by position, since their letters differ from make to make.
_FACE_BUTTONS = {"pad-south": (50, 80), "pad-east": (80, 50), "pad-west": (20, 50), "pad-north": (50, 20)}
for _name, _pressed in _FACE_BUTTONS.items():
    _ICONS[_name] = "".join(
        f'<circle cx="{x}" cy="{y}" r="20" fill="currentColor"/>'
        if (x, y) == _pressed
        else f'<circle cx="{x}" cy="{y}" r="12" fill="none" stroke="currentColor" stroke-width="6"/>'
        for x, y in _FACE_BUTTONS.values()
    )
# An Xbox pad and a Steam Deck get the signs that they bear, in a ring.
_XBOX_SIGNS = {
    "A": "M32 71L50 25L68 71M38 57H62",
    "B": "M37 49H53A11 11 0 0 0 53 27H37V73H55A12 12 0 0 0 55 49Z",
    "X": "M33 28L67 72M67 28L33 72",
    "Y": "M32 28L50 52L68 28M50 52V74",
    "View": "M34 56H27V33H57V37M43 47H73V69H43Z",
    "Menu": "M29 34H71M29 50H71M29 66H71",
}
for _name, _sign in _XBOX_SIGNS.items():
    _ICONS[f"xbox-{_name}"] = (
        '<g fill="none" stroke="currentColor" stroke-linejoin="round" stroke-linecap="round">'
        f'<circle cx="50" cy="50" r="45" stroke-width="6"/><path d="{_sign}" stroke-width="8"/></g>'
    )


def is_icon(name: str) -> bool:
    return name in _ICONS


def sprite(name: str, size: Size, colour: str = "", swaps: Iterable[tuple[str, str]] = ()) -> Surface:
    """A built-in icon or a file in sprites/, as large as fits in `size`, with `colour` for its currentColor."""
    text = _document((100, 100), _ICONS[name]) if name in _ICONS else _source(name)
    for old, new in swaps:
        text = text.replace(old, new)
    return _rasterise(text.replace("currentColor", colour) if colour else text, size)


def drawing(size: Size, body: str) -> Surface:
    """SVG elements, in pixels."""
    return _rasterise(_document(size, body), size)


def plate(size: Size, fill: str, edge: str, radius: int, line: int) -> Surface:
    """A rounded rectangle. Only its corners are rasterised: the rest is stretched from between them."""
    if not radius and not edge:
        flat = Surface(size, pygame.SRCALPHA)
        flat.fill(fill)
        return flat
    corner = max(1, min(max(radius, line), (min(size) - 1) // 2))
    side = 2 * corner + 1
    seed = drawing(
        (side, side),
        f'<rect x="{line / 2}" y="{line / 2}" width="{side - line}" height="{side - line}" '
        f'rx="{min(radius, corner) - line / 2}" {_paint("fill", fill)} {_paint("stroke", edge)} '
        f'stroke-width="{line}"/>',
    )
    whole = Surface(size, pygame.SRCALPHA)
    across, down = (
        [
            (0, corner, 0, corner),
            (corner, 1, corner, max(0, length - 2 * corner)),
            (corner + 1, corner, length - corner, corner),
        ]
        for length in size
    )
    for x, width, to_x, to_width in across:
        for y, height, to_y, to_height in down:
            place = whole.get_rect().clip(to_x, to_y, to_width, to_height)
            if (width, height) == (1, 1):
                whole.fill(seed.get_at((x, y)), place)
            elif place:
                pygame.transform.scale(seed.subsurface(x, y, width, height), place.size, whole.subsurface(place))
    return whole


def lit_from_above(picture: Surface) -> Surface:
    for blend, greys in ((pygame.BLEND_RGB_ADD, (26, 4, 0, 0)), (pygame.BLEND_RGB_MULT, (255, 255, 238, 205))):
        shade = pygame.image.frombytes(bytes(grey for grey in greys for _ in "RGBRGB"), (2, len(greys)), "RGB")
        picture.blit(pygame.transform.smoothscale(shade.convert(picture), picture.size), special_flags=blend)
    return picture


def glow(size: Size, colour: str) -> Surface:
    stops = "".join(
        f'<stop offset="{step / 8}" stop-color="{colour}" stop-opacity="{0.75 * (1 - step / 8) ** 1.6}"/>'
        for step in range(9)
    )
    light = f'<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="48" cy="48" r="47">{stops}</radialGradient>'
    small = drawing((96, 96), f'{light}<rect width="96" height="96" fill="url(#g)"/>')
    return pygame.transform.smoothscale(small, size)


def _source(name: str) -> str:
    return (SPRITES / f"{name}.svg").read_text(encoding="utf-8")


def _document(size: Size, body: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size[0]} {size[1]}">{body}</svg>'


def _rasterise(svg: str, size: Size) -> Surface:
    return pygame.image.load_sized_svg(BytesIO(svg.encode()), (max(1, size[0]), max(1, size[1]))).convert_alpha()


def _paint(part: str, colour: str) -> str:
    """SVG attributes for #rrggbb, #rrggbbaa or nothing."""
    return f'{part}="{colour[:7] or "none"}" {part}-opacity="{int(colour[7:] or "ff", 16) / 255}"'
