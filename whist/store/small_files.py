"""Telling damage in the small files: a checksum at a file's end, and a twin for a file that must stay plain text."""

import re
import zlib
from pathlib import Path
from typing import Any

from whist.store.disk import backup_of, write_safely
from whist.store.limits import Unusable, cause_of, parse_json, read_bytes
from whist.words.troubles import Cause

_CHECKSUM = re.compile(rb"\n# checksum ([0-9a-f]{8})\n")  # TOML takes it for a comment, and pickle stops before it
_CHECKSUM_SIZE = 21


def with_checksum(data: bytes) -> bytes:
    return data + b"\n# checksum %08x\n" % zlib.crc32(data)


def without_checksum(data: bytes) -> bytes:
    """Raises Unusable if the data does not fit its checksum. Data with none, as from an earlier release, passes."""
    if not (found := _CHECKSUM.fullmatch(data[-_CHECKSUM_SIZE:])):
        return data
    if int(found[1], 16) != zlib.crc32(data[:-_CHECKSUM_SIZE]):
        raise Unusable(Cause.ALTERED())
    return data[:-_CHECKSUM_SIZE]


def write_twin(path: Path, data: bytes) -> None:
    """Keep beside `path` the data that is about to be written to it."""
    write_safely(backup_of(path), with_checksum(data))


def read_twin(path: Path, most: int) -> bytes | None:
    """What the game last wrote to `path`, if its twin is sound."""
    try:
        data = read_bytes(backup_of(path), most)
        twin = without_checksum(data)
    except (OSError, Unusable):
        return None
    return None if twin == data else twin


def is_cut_short(data: bytes, twin: bytes) -> bool:
    """Emptied, ended in the middle of a line, or partly zeroed. Whole lines that are gone were deleted on purpose."""
    is_part = len(data) <= len(twin) and all(byte in (0, right) for byte, right in zip(data, twin, strict=False))
    return is_part and (b"\0" in data or not (data.endswith(b"\n") or twin.startswith(data + b"\n")))


def differs_by_one_bit(data: bytes, twin: bytes) -> bool:
    return len(data) == len(twin) and (int.from_bytes(data) ^ int.from_bytes(twin)).bit_count() == 1


def read_json(path: Path, most: int) -> tuple[Any, str]:
    """A JSON file that only the game writes, or its twin if it is damaged, and then what was wrong with it.

    Raises OSError or ValueError if there is no sound twin to turn to.
    """
    data, twin = read_bytes(path, most), read_twin(path, most)
    try:
        if twin and differs_by_one_bit(data, twin):
            raise Unusable(Cause.ALTERED())
        return parse_json(data.decode("utf-8-sig", "replace")), ""
    except ValueError as error:
        if not twin:
            raise
        return parse_json(twin.decode()), cause_of(error)
