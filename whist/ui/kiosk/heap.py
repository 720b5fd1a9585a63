"""Keeping the program's memory flat over weeks."""

import ctypes
import sys
from contextlib import suppress

_M_MMAP_THRESHOLD = -3  # from glibc's malloc.h
_LARGE = 256 * 1024  # bytes


def keep_large_pictures_off_the_heap() -> None:
    """Left alone, glibc puts ever larger blocks on its heap, where each change of backdrop can leave a hole."""
    if sys.platform == "linux":
        with suppress(AttributeError, OSError):  # another C library
            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE)
