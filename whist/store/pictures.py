"""Checking a picture that an operator has named, without the cost or the risk of decoding it."""

import struct
from pathlib import Path

from whist.store.limits import Unusable, read_bytes
from whist.words.house import BadHouse

LARGEST = 10_000_000  # bytes
MOST_PIXELS = 16_000_000
_JPEG_FRAMES = (0xC0, 0xC1, 0xC2)


def check_picture(path: Path) -> None:
    """Raises OSError, or Unusable unless it is a whole PNG or JPEG within the limits."""
    data = read_bytes(path, LARGEST)
    try:
        width, height = _size(data)
    except (struct.error, IndexError) as error:
        raise Unusable(BadHouse.NOT_A_PICTURE()) from error
    if not 0 < width * height <= MOST_PIXELS:
        raise Unusable(BadHouse.PIXELS(width=width, height=height, most=MOST_PIXELS // 1_000_000))


def _size(data: bytes) -> tuple[int, ...]:
    if data.startswith(b"\x89PNG") and b"IEND" in data:
        return struct.unpack_from(">II", data, 16)
    if not data.startswith(b"\xff\xd8"):
        raise Unusable(BadHouse.NOT_A_PICTURE())
    place = 2
    while data[place + 1] not in _JPEG_FRAMES:
        place += 2 + struct.unpack_from(">H", data, place + 2)[0]
    if b"\xff\xd9" not in data[place:]:
        raise Unusable(BadHouse.NOT_A_PICTURE())
    return struct.unpack_from(">HH", data, place + 5)[::-1]
