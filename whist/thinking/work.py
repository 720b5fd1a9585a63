"""Work that no frame waits for: a generator that pauses whenever it has done enough for one, or would have to wait."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Work = Generator[None, None, T]


def finish(work: Work[T]) -> T:
    """All of it at once, where there is nothing to wait for."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: T = end.value
            return result
