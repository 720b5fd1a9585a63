"""Checking a picture that an operator has named, without the cost or the risk of decoding it."""

import re
import struct
from pathlib import Path

from whist.store.limits import Unusable, read_bytes
from whist.words.house import BadHouse

LARGEST = 10_000_000  # bytes
MOST_PIXELS = 16_000_000
_JPEG_FRAMES = (0xC0, 0xC1, 0xC2)
_ORIENTATION = re.compile(rb"\x01\x12\0\x03\0\0\0\x01\0(.)|\x12\x01\x03\0\x01\0\0\0(.)")  # Exif's, in either byte order
_TURNS = {b"\x03": 180, b"\x06": -90, b"\x08": 90}


def check_picture(path: Path) -> None:
    """Raises OSError, or Unusable unless it is a whole PNG or JPEG within the limits."""
    data = read_bytes(path, LARGEST)
    try:
        width, height = _size(data)
    except (struct.error, IndexError) as error:
        raise Unusable(BadHouse.NOT_A_PICTURE()) from error
    if not 0 < width * height <= MOST_PIXELS:
        raise Unusable(BadHouse.PIXELS(width=width, height=height, most=MOST_PIXELS // 1_000_000))


def turn_of(path: Path) -> int:
    """Degrees anticlockwise. A camera that is held upright only notes it, and SDL does not read the note."""
    with path.open("rb") as file:
        found = _ORIENTATION.search(file.read(2**16))
    return _TURNS.get(found[1] or found[2], 0) if found else 0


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
