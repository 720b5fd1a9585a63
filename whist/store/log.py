"""The log of unexpected errors."""

from contextlib import closing
from pathlib import Path

from whist import __version__, clock

LARGEST = 200_000  # bytes; one older log is kept as well
LONGEST_ENTRY = 20_000


class ErrorLog:
    """A text file of unexpected errors. It is written at once and not queued, as the game may be about to end."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def add(self, text: str) -> bool:
        """Write at once, and return whether that worked."""
        from logging import LogRecord, makeLogRecord  # 10 ms to import, and seldom needed
        from logging.handlers import RotatingFileHandler

        class Handler(RotatingFileHandler):
            """A handler that raises its errors."""

            def handleError(self, record: LogRecord) -> None:
                raise  # in place of a traceback on the player's terminal

        entry = f"{clock.now():%Y-%m-%d %H:%M:%S} Regency Whist {__version__}\n{text[-LONGEST_ENTRY:]}"
        try:
            if self.path.is_fifo():
                return False
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(Handler(self.path, "a", LARGEST, 1, "utf-8", errors="backslashreplace")) as log:
                log.emit(makeLogRecord({"msg": entry}))
        except OSError:
            return False
        return True
