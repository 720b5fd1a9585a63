"""What one phone, or one stranger, may ask of the table. docs/phones.md states these."""

from collections.abc import Callable

from whist.clock import monotonic

LONGEST_MESSAGE = 1024  # bytes
MESSAGES_AT_ONCE, MESSAGES_A_SECOND = 60, 30  # from one connection; the rest wait, unread
GUESSES_AT_ONCE, GUESSES_A_SECOND = 5, 1  # wrong keys and tokens, from one address
MOST_GUESSERS = 256  # addresses remembered; any more share one allowance
MOST_CONNECTIONS = 64  # one more drops the oldest that holds no seat
MOST_TABS = 3  # connections to one seat
MOST_REQUESTS = 8  # phones that may be asking for seats at once
NOTICES_AT_ONCE, NOTICES_A_SECOND = 3, 1 / 20  # of those requests, on the screen; the rest wait in its menu
MOST_UNSENT = 64  # messages that may wait for a stalled phone before it is dropped
HANDSHAKE = 10  # seconds in which a request must be made and answered
PING, PONG = 3, 4  # seconds between pings, and for the answer
BEAT = 2  # seconds after which a page is told that the table is still there, as it cannot see the pings


class Allowance:
    """So many at once, and then so many a second."""

    def __init__(self, at_once: int, a_second: float, clock: Callable[[], float] = monotonic) -> None:
        self._step, self._span, self._clock = 1 / a_second, at_once / a_second, clock
        self._whole_at = clock()

    @property
    def is_whole(self) -> bool:
        return self._whole_at <= self._clock()

    def wait(self) -> float:
        """Seconds until there is one to spend."""
        return max(0, self._whole_at + self._step - self._span - self._clock())

    def spend(self) -> None:
        self._whole_at = max(self._whole_at, self._clock()) + self._step
