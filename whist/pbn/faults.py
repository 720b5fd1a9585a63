"""The errors of a single record."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from whist.words.hand_records import BadRecord


@dataclass(frozen=True, slots=True)
class Fault:
    """A record that cannot be used, with the line and the cause."""

    line: int
    cause: str

    def __str__(self) -> str:
        return BadRecord.AT_LINE(line=self.line, cause=self.cause)


class RecordFault(Exception):
    """An exception that carries a Fault out of the record being read. It never leaves this package."""

    def __init__(self, line: int, cause: str) -> None:
        self.fault = Fault(line, cause)


@contextmanager
def blaming(line: int, where: str = "") -> Iterator[None]:
    """Turn a ValueError, the engine's or the notation's, into a Refusal at `line`."""
    try:
        yield
    except ValueError as error:
        raise RecordFault(line, f"{where}: {error}" if where else str(error)) from None
