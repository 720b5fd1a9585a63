"""Keeping the system's libraries off the player's terminal."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress


@contextmanager
def quietly() -> Iterator[None]:
    """ALSA and Wayland write their own complaints while SDL looks for a device, even if it then finds another."""
    with ExitStack() as restore:
        with suppress(OSError):  # a windowed program may have no stderr at all
            stderr = os.dup(2)
            restore.callback(os.close, stderr)
            restore.callback(os.dup2, stderr, 2)
            os.dup2(nowhere := os.open(os.devnull, os.O_WRONLY), 2)
            os.close(nowhere)
        yield
