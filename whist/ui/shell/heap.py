"""Keeping the program's memory flat, over an evening or over weeks."""

import ctypes
import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8  # from glibc's malloc.h
_LARGE = 512 * 1024  # bytes, on a screen of up to 1080p


def keep_large_pictures_off_the_heap(screen: tuple[int, int]) -> None:
    """Left alone, glibc puts ever larger blocks on its heap, where each change of backdrop can leave a hole.

    This saves 14 MiB after four pages and a deal. The limit grows with the `screen`, as cards should stay on the heap:
    at 4K, scaling one into fresh memory takes 1.5 ms, and there 0.3.
    """
    large = max(_LARGE, screen[0] * screen[1] // 4)
    _glibc("mallopt", _M_MMAP_THRESHOLD, large)
    _glibc("mallopt", _M_TRIM_THRESHOLD, 2 * large)
    _glibc("mallopt", _M_ARENA_MAX, 1)  # one heap for all threads, so that each can fill the others' holes


def give_back_holes() -> None:
    """Small pictures leave holes too, 5 MiB by the third hand, which glibc gives back only when it is asked."""
    _glibc("malloc_trim", 0)


def _glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(AttributeError, OSError):  # another C library
            ctypes.pythonapi[function](*arguments)
