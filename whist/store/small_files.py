"""Telling damage in the small files: a checksum at a file's end, and a copy for a file that must stay plain text."""

import re
import zlib
from pathlib import Path

from whist.store.disk import backup_of, write_safely
from whist.store.limits import Unusable, read_bytes
from whist.words.troubles import Cause

_CHECKSUM = re.compile(rb"\n# checksum ([0-9a-f]{8})\n")  # TOML takes it for a comment, and pickle stops before it
_CHECKSUM_SIZE = 21


def with_checksum(data: bytes) -> bytes:
    return data + b"\n# checksum %08x\n" % zlib.crc32(data)


def without_checksum(data: bytes) -> bytes:
    """Raises Unusable if the data does not fit its checksum. Data with none, as from an earlier release, passes."""
    found = _CHECKSUM.fullmatch(data[-_CHECKSUM_SIZE:])
    if not found:
        return data
    if int(found[1], 16) != zlib.crc32(data[:-_CHECKSUM_SIZE]):
        raise Unusable(Cause.ALTERED())
    return data[:-_CHECKSUM_SIZE]


def write_copy(path: Path, data: bytes) -> None:
    """Keep beside `path` the data that is about to be written to it."""
    write_safely(backup_of(path), with_checksum(data))


def read_copy(path: Path, most: int) -> bytes | None:
    """What the game last wrote to `path`, if its copy is sound."""
    try:
        data = read_bytes(backup_of(path), most)
        copy = without_checksum(data)
    except (OSError, Unusable):
        return None
    return None if copy == data else copy


def is_cut_short(data: bytes, copy: bytes) -> bool:
    """Emptied, ended in the middle of a line, or partly zeroed. Whole lines that are gone were deleted on purpose."""
    is_part = len(data) <= len(copy) and all(byte in (0, right) for byte, right in zip(data, copy, strict=False))
    ends_with_a_line = data.endswith(b"\n") or copy.startswith(data + b"\n")
    return is_part and (b"\0" in data or not ends_with_a_line)


def differs_by_one_bit(data: bytes, copy: bytes) -> bool:
    return len(data) == len(copy) and (int.from_bytes(data) ^ int.from_bytes(copy)).bit_count() == 1
