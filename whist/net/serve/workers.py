"""The server's workers, kept busy by its loop."""

import asyncio

from whist.thinking.pool import ThinkerPool

SECONDS_BETWEEN_POLLS = 0.005


class PolledPool(ThinkerPool):
    """A `ThinkerPool` that polls itself while it has questions, so that the tables that are waiting need not."""

    _next_poll: asyncio.TimerHandle | None = None

    def poll(self) -> None:
        self._cancel_next_poll()
        super().poll()
        if self.is_busy:
            self._next_poll = asyncio.get_running_loop().call_later(SECONDS_BETWEEN_POLLS, self.poll)

    def close(self) -> None:
        self._cancel_next_poll()
        super().close()

    def _cancel_next_poll(self) -> None:
        if self._next_poll:
            self._next_poll.cancel()
