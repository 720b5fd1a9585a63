"""The title's pixels as they last were, to show while the game loads. Nothing is lost with them."""

from contextlib import suppress
from threading import Thread

import platformdirs

from whist.store.disk import write_safely
from whist.store.folder import NAME


class TitlePicture:
    def __init__(self, *look: object) -> None:
        """`look` is what makes one title plainly unlike another. Only the last one is kept."""
        self._path = platformdirs.user_cache_path(NAME, appauthor=False) / "-".join(map(str, ("title", *look)))

    def read(self, length: int) -> bytes | None:
        with suppress(OSError):
            if self._path.stat().st_size == length:
                return self._path.read_bytes()
        return None

    def keep(self, pixels: bytes) -> Thread:
        """On a thread of its own, so that no save waits behind it."""
        (writer := Thread(target=self._write, args=(pixels,))).start()
        return writer

    def _write(self, pixels: bytes) -> None:
        if self.read(len(pixels)) != pixels:
            with suppress(OSError):
                for other in self._path.parent.glob("title-*"):
                    other.unlink()
                write_safely(self._path, pixels)
