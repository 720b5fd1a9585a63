"""`--trace`: one flushed line of JSON for each thing that happens."""

from __future__ import annotations

import json
from contextlib import suppress
from pathlib import Path


class Trace:
    def __init__(self, path: Path | None = None) -> None:
        """With no `path` nothing is written. Raises OSError if the file cannot be opened."""
        self._file = path.open("ab", buffering=0) if path else None

    def __call__(self, event: str, **fields: object) -> None:
        if self._file:
            with suppress(OSError):  # a full disk must not stop the game
                self._file.write(json.dumps({"event": event, **fields}).encode() + b"\n")

    def close(self) -> None:
        if self._file:
            self._file.close()
            self._file = None
