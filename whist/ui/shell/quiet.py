"""Keeping the system's libraries off the player's terminal."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from threading import Lock

_lock = Lock()
_quiet: list[ExitStack] = []  # one for each block that is running, on any thread; only the first has anything to undo


@contextmanager
def quietly() -> Iterator[None]:
    """ALSA and Wayland write their own complaints while SDL looks for a device, even if it then finds another."""
    with _lock:
        _quiet.append(ExitStack() if _quiet else _silenced())
    try:
        yield
    finally:
        with _lock:
            _quiet.pop().close()


def _silenced() -> ExitStack:
    restore = ExitStack()
    with suppress(OSError):  # a windowed program may have no stderr at all
        _give_python_its_own_stderr()
        stderr = os.dup(2)
        restore.callback(os.close, stderr)
        restore.callback(os.dup2, stderr, 2)
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 2)
        os.close(nowhere)
    return restore


def _give_python_its_own_stderr() -> None:
    """Python gets a way of its own to the terminal, as one thread may have something to say while another is quiet."""
    if (old := sys.__stderr__) and old is sys.stderr:
        sys.stderr = os.fdopen(os.dup(2), "w", buffering=1, encoding=old.encoding, errors=old.errors)
