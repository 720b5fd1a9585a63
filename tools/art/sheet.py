"""A contact sheet of the sprites, rasterised as the game does it."""

import argparse
import io
import re
from pathlib import Path

import pygame

from whist.assets import SPRITES

_EVERYTHING = ["cards/standard/*", "cards/large/*", "backs/*", "cameos/*", "pips/*", "props/*", "icon"]
_GAP = 8


def render(svg: str, size: tuple[int, int]) -> pygame.Surface:
    """The drawing fitted into `size`, in the ink that its root names."""
    if ink := re.search(r' color="(.+?)"', svg):
        svg = svg.replace("currentColor", ink[1])
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size)


def sheet(files: list[Path], height: int, columns: int) -> pygame.Surface:
    width = height * 5 // 7
    rows = -(-len(files) // columns)
    page = pygame.Surface((columns * (width + _GAP) + _GAP, rows * (height + _GAP) + _GAP))
    page.fill("#1d5038")
    for k, file in enumerate(files):
        row, column = divmod(k, columns)
        cell = pygame.Rect(_GAP + column * (width + _GAP), _GAP + row * (height + _GAP), width, height)
        picture = render(file.read_text(), cell.size)
        page.blit(picture, picture.get_rect(center=cell.center))
    return page


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art.sheet", description=__doc__)
    parser.add_argument("out", type=Path, help="the PNG to write")
    parser.add_argument("patterns", nargs="*", default=_EVERYTHING, help="such as 'cards/standard/?K'")
    parser.add_argument("--height", type=int, default=210, help="of one card, in pixels")
    parser.add_argument("--columns", type=int, default=13)
    args = parser.parse_args()
    files = [file for pattern in args.patterns for file in sorted(SPRITES.glob(f"{pattern}.svg"))]
    if not files:
        parser.error("no sprite matches")
    pygame.image.save(sheet(files, args.height, args.columns), args.out)


if __name__ == "__main__":
    main()
