"""Keeping the program's memory flat, over an evening or over weeks."""

import ctypes
import sys
from contextlib import suppress

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # from glibc's malloc.h
_LARGE = 512 * 1024  # bytes


def keep_large_pictures_off_the_heap() -> None:
    """Left alone, glibc puts ever larger blocks on its heap, where each change of backdrop can leave a hole."""
    _glibc("mallopt", _M_MMAP_THRESHOLD, _LARGE)
    _glibc("mallopt", _M_ARENA_MAX, 1)  # one heap for all threads, so that each can fill the others' holes


def give_back_holes() -> None:
    """Small pictures leave holes as well, and glibc returns those to the system only when it is asked."""
    _glibc("malloc_trim", 0)


def _glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(AttributeError, OSError):  # another C library
            ctypes.pythonapi[function](*arguments)
