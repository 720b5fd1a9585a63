"""One person's place at a served table."""

from collections.abc import Callable, Iterator
from gettext import NullTranslations

from whist.engine import Seat
from whist.games.kinds import CLASSIC, GAMES, MOST_SEATS
from whist.model.link import TableLink, is_key
from whist.net.join.line import Dropped, Line
from whist.net.join.reading import require
from whist.net.messages import VERSION, FromClient, HelloMessage, MoveMessage, ReturnMessage, SitMessage
from whist.net.replies import DetailsReply, ErrorReply, FromServer, TableReply, TokenReply
from whist.words.join import CannotJoin
from whist.words.phrase import language, language_code

PAUSES = (0.3, 1, 2, 3)  # seconds between one try at connecting and the next. The last is repeated
REPLIES_AN_UPDATE = 8  # so that a flood costs no frame


class Place:
    """The connection of one person, or of an onlooker, with the last that it has been told.

    When its line drops it dials another, and its token gives it the same seat. Nothing waits: call `replies` often.
    """

    def __init__(self, dial: Callable[[TableLink], Line], clock: Callable[[], float], token: str = "") -> None:
        self.token = token
        self.table: TableReply | None = None
        self.details: DetailsReply | None = None
        self.table_came_at = 0.0
        self.is_connected = False  # and has had a table on this line
        self.failure: CannotJoin | None = None  # why it is not, once it has tried
        self.wish: SitMessage | None = None  # until that has been answered
        self._dial = dial
        self._clock = clock
        self._line: Line | None = None
        self._language: NullTranslations | None = None
        self._tries = 0
        self._next_try = 0.0
        self._moved_at: int | None = None  # the state of the table in which a move has been sent

    @property
    def seat(self) -> int | None:
        return self.table.you if self.table else None

    @property
    def is_maker(self) -> bool:
        return bool(self.details and self.details.served and self.details.served.is_maker)

    @property
    def is_asking(self) -> bool:
        return self.wish is not None or (self.table is not None and self.table.asked is not None)

    @property
    def may_move(self) -> bool:
        """Whether a move would reach the table, and none is on its way."""
        return self.is_connected and self.table is not None and self.table.n != self._moved_at

    @property
    def has_replies(self) -> bool:
        return bool(self._line and self._line.received)

    def send(self, message: FromClient) -> None:
        """Nothing is sent while there is no connection, except that a wish for a seat waits for one."""
        if isinstance(message, SitMessage):
            self.wish = message
        if self._line and self.is_connected:
            self._line.send(message)
            if isinstance(message, MoveMessage):
                self._moved_at = message.n

    def replies(self, link: TableLink) -> Iterator[FromServer]:
        """Connect if it is time to, and take in some of what has come. Raises Garbled."""
        if self._line and self._language is not language():  # the server's own sentences must follow
            self.close()
        if self._line is None and self._clock() >= self._next_try:
            self._connect(link)
        for _ in range(REPLIES_AN_UPDATE):
            if not self._line or not self._line.received:
                return
            reply = self._line.received.popleft()
            if isinstance(reply, Dropped):
                require(reply.reason is not CannotJoin.GARBLED)
                self._try_later()
                self.failure = reply.reason
            else:
                self._take(reply)
                yield reply

    def close(self) -> None:
        if self._line:
            self._line.close()
        self._line = None
        self.is_connected = False
        self._moved_at = None

    def _connect(self, link: TableLink) -> None:
        self._language = language()
        self._line = self._dial(link)
        self._line.send(HelloMessage(VERSION, link.key, self.token, languages=language_code(), record=True))

    def _try_later(self) -> None:
        self.close()
        self._next_try = self._clock() + PAUSES[min(self._tries, len(PAUSES) - 1)]
        self._tries += 1

    def _take(self, reply: FromServer) -> None:
        if isinstance(reply, TableReply):
            self._take_table(reply)
        elif isinstance(reply, DetailsReply):
            require(reply.served and is_key(reply.served.key))
            self.details = reply
        elif isinstance(reply, TokenReply):
            require(is_key(reply.token))
            self.token = reply.token
        elif isinstance(reply, ErrorReply) and reply.code == "token":
            self.token = ""
            self._try_later()
        elif isinstance(reply, ErrorReply):
            self.wish = None
            self._moved_at = None

    def _take_table(self, table: TableReply) -> None:
        seats = range(len(table.seats))
        require(self.details and table.game in GAMES and 2 <= len(seats) <= MOST_SEATS)
        require(table.game != CLASSIC or len(seats) == len(Seat))
        require(all(seat is None or seat in seats for seat in (table.you, table.asked, table.awaited)))
        require((table.record is None) == (table.phase == "lobby"))
        is_first = self.table is None
        was_connected = self.is_connected
        self.table = table
        self.table_came_at = self._clock()
        self.is_connected = True
        self.failure = None
        self._tries = 0
        if self.wish and self.wish.seat in (table.you, table.asked):
            self.wish = None
        if self.wish and not was_connected:
            self.send(self.wish)
        if is_first and table.you is not None and table.seats[table.you].state == "left":
            self.send(ReturnMessage())  # to open the link again is to come back
