"""Rebuilds sprites/."""

import json

import pygame

from tools.art.catalogue import BITMAPS, drawings
from tools.art.glyphs import LETTERS
from whist.assets import SPRITES


def main() -> None:
    for name, text in drawings().items():
        file = SPRITES / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="ascii", newline="\n")
    (SPRITES / "letters.json").write_text(json.dumps(LETTERS, indent=0) + "\n", encoding="ascii", newline="\n")
    for name, (drawing, size) in BITMAPS.items():
        pygame.image.save(pygame.image.load_sized_svg(SPRITES / f"{drawing}.svg", size), SPRITES / f"{name}.png")


if __name__ == "__main__":
    main()
