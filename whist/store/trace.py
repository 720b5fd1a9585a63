"""`--trace`: one flushed line of JSON for each thing that happens."""

import errno
import json
import os
from contextlib import suppress
from pathlib import Path

from whist import clock
from whist.words.commands import CannotRun

MOST_PENDING = 1_000_000  # bytes that may wait for a full disk or a slow reader; later lines are dropped
PIPE_WAIT = 1  # seconds for a reader to come to a named pipe


class Trace:
    """The file of `--trace`. Call it with an event. A write never blocks the game, and never raises."""

    def __init__(self, path: Path | None = None) -> None:
        """With no `path` nothing is written. Raises OSError if the file cannot be opened."""
        self._file = open(path, "ab", buffering=0, opener=_open) if path else None  # noqa: SIM115
        self._pending = b""

    def __call__(self, event: str, **fields: object) -> None:
        if self._file:
            if len(self._pending) < MOST_PENDING:
                self._pending += json.dumps({"event": event, **fields}).encode() + b"\n"
            with suppress(OSError):  # a full disk must not stop the game
                self._pending = self._pending[self._file.write(self._pending) or 0 :]

    def close(self) -> None:
        if self._file:
            self._file.close()
            self._file = None


def _open(path: str, flags: int) -> int:
    """Neither the opening nor any write will wait for a pipe's reader."""
    for _ in range(50):
        try:
            return os.open(path, flags | getattr(os, "O_NONBLOCK", 0), 0o666)
        except OSError as error:
            if error.errno != errno.ENXIO:
                raise
        clock.sleep(PIPE_WAIT / 50)
    raise OSError(errno.ENXIO, CannotRun.NO_READER())
