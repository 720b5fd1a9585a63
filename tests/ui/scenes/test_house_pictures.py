"""The pictures that a house brings."""

import struct
from types import SimpleNamespace

import pygame
import pytest

from whist.ui.scenes.kiosk.house import draw_picture


def exif(order, orientation):
    directory = struct.pack(f"{order}HIHHHIHxxI", 42, 8, 1, 0x0112, 3, 1, orientation, 0)
    body = b"Exif\0\0" + (b"II" if order == "<" else b"MM") + directory
    return b"\xff\xe1" + struct.pack(">H", len(body) + 2) + body


@pytest.mark.parametrize("order", "<>")
@pytest.mark.parametrize(
    ("orientation", "size", "corner"),
    [(1, (40, 20), (3, 3)), (3, (40, 20), (36, 16)), (6, (30, 60), (26, 3)), (8, (30, 60), (3, 56))],
)
def test_a_photograph_stands_as_the_camera_was_held(tmp_path, order, orientation, size, corner):
    photograph, file, drawn = pygame.Surface((80, 40)), tmp_path / "room.jpg", []
    photograph.fill("white", (0, 0, 40, 20))
    pygame.image.save(photograph, file)
    file.write_bytes(b"\xff\xd8" + exif(order, orientation) + file.read_bytes()[2:])
    draw_picture(file, SimpleNamespace(picture=lambda what, box, make: drawn.append(make((40, 60)))), None)
    assert drawn[0].size == size and drawn[0].get_at(corner).r > 200
