"""The phones' protocol, with no socket: what each message does, and what each phone is sent."""

import secrets
from dataclasses import dataclass, field
from gettext import NullTranslations
from hashlib import sha256
from typing import Protocol

from whist.engine import Card, Seat
from whist.net import limits, messages
from whist.net.feed import SeatFeed
from whist.net.play_view import HandStyle, PlayView
from whist.net.replies import ErrorReply, FromTable, NoticeReply, TokenReply, WordsReply, encode
from whist.net.seats_view import seats_view
from whist.table.actions import Action, Finish, Hint, Play
from whist.table.denied import Denied
from whist.table.host import Host
from whist.table.host_events import Announced, HostEvent, MatchBegan, ReplayBegan, ReplayEnded, RequestRefused
from whist.words.languages import first_known, translations
from whist.words.phones import PageLabel, Turned
from whist.words.phrase import language, speaking
from whist.words.refusals import Refusal
from whist.words.table import LastTrickPage, OnTable, Tools


class Connection(Protocol):
    """One page's connection. Neither method waits."""

    seated: bool  # the room sets it, so that the server knows which connections to keep

    def deliver(self, text: str) -> None: ...

    def hang_up(self, *, guessed: bool = False) -> None:
        """Close it, once all has been delivered. If it `guessed` a token, its address is slowed."""


@dataclass
class Phone:
    """What the room knows of the page on one connection."""

    language: NullTranslations = field(default_factory=language)
    has_said_hello: bool = False
    is_dismissed: bool = False
    id: str = ""  # the digest of its token
    other_tab: str = ""  # the id of another tab in its browser, which it takes only if it taps that seat
    last_view: str = ""


class Room:
    """The phones at one `Host`'s table. It passes their messages to the host, and sends each its own view.

    A phone proves who it is by a secret token, and the host knows it only by that token's digest. A message is
    obeyed in the table's language, and answered in the phone's. All of it runs on the host's thread.
    """

    def __init__(self, host: Host, style: HandStyle) -> None:
        """It must be made before the deal."""
        self.host = host
        self.phones: dict[Connection, Phone] = {}
        self.version = 0  # it rises whenever a change at the table is published
        self._style = style
        self._feed = SeatFeed()
        self._published: object = None
        host.subscribe(self._on_host_event)

    def receive(self, connection: Connection, frame: str | bytes) -> None:
        phone = self.phones.setdefault(connection, Phone())
        if phone.is_dismissed:
            return
        try:
            self._obey(connection, phone, messages.decode(frame))
        except Denied as denial:
            self._send_error(connection, denial)
        self._update_presence()

    def disconnect(self, connection: Connection) -> None:
        self.phones.pop(connection, None)
        self._update_presence()

    @property
    def has_unpublished_changes(self) -> bool:
        return self._state() != self._published

    def publish(self) -> None:
        """Send its view to each phone for which that has changed."""
        self._update_presence()
        state = self._state()
        if state == self._published:
            return
        self._published = state
        self.version += 1
        for connection, phone in self.phones.items():
            if phone.has_said_hello and not phone.is_dismissed:
                with speaking(phone.language):
                    view = encode(self._view_for(phone))
                if view != phone.last_view:
                    connection.deliver(view)
                    phone.last_view = view

    def _view_for(self, phone: Phone) -> FromTable:
        seat = self.host.seating.seat_of(phone.id)
        if seat is not None and self.host.session:
            return PlayView(self.host, Seat(seat), self._feed, self._style).reply()
        return seats_view(self.host, phone.id, phone.other_tab)

    def _state(self) -> object:
        """A value that differs whenever any phone might be shown something else."""
        host = self.host
        seating = host.seating
        return (
            host.phase,
            host.paused,
            host.session is not None and host.session.hint_is_wanted,
            host.requests.waiting,
            host.names.profile_names(),
            seating.players,
            [(seating.is_away(seat), seating.stand_in(seat), host.requests.can_give_back(seat)) for seat in Seat],
            self._feed.number,
            dict(self._feed.hints),
            dict(self._feed.weighed),
            self._style.settings(),
            [(connection, phone.id) for connection, phone in self.phones.items() if phone.has_said_hello],
        )

    def _update_presence(self) -> None:
        seating = self.host.seating
        for connection, phone in self.phones.items():
            connection.seated = seating.seat_of(phone.id) is not None
        seating.set_connected(frozenset(phone.id for phone in self.phones.values() if phone.id))
        self.host.requests.drop_lapsed()

    def _on_host_event(self, event: HostEvent) -> None:
        if isinstance(event, MatchBegan | ReplayBegan | ReplayEnded):
            self._feed.follow(event.session)
        for connection, phone in self.phones.items():
            is_seated = self.host.seating.seat_of(phone.id) is not None
            if isinstance(event, RequestRefused) and phone.id == event.phone:
                self._send_error(connection, Denied(event.reason))
            elif isinstance(event, Announced) and is_seated and not event.screen_only:
                with speaking(phone.language):
                    connection.deliver(encode(NoticeReply(text=event.wording())))

    # The phones' messages. Each of these raises Denied.

    def _obey(self, connection: Connection, phone: Phone, message: messages.FromPage) -> None:
        if isinstance(message, messages.HelloMessage) == phone.has_said_hello:  # it comes first, and once
            raise Denied(Turned.GARBLED)
        seat = self.host.seating.seat_of(phone.id)
        if isinstance(message, messages.HelloMessage):
            self._greet(connection, phone, message)
        elif isinstance(message, messages.SitMessage):
            self._sit(connection, phone, Seat.parse(message.seat), message.name)
        elif isinstance(message, messages.LeaveMessage):
            self.host.requests.leave(phone.id)
        elif seat is None:
            raise Denied(Turned.NO_SEAT)
        elif isinstance(message, messages.ReturnMessage):
            self.host.seating.end_stand_in(seat)
        else:
            self._move(connection, Seat(seat), message)

    def _greet(self, connection: Connection, phone: Phone, hello: messages.HelloMessage) -> None:
        code = first_known(hello.languages.split(","))
        if code:
            phone.language = translations(code)
        with speaking(phone.language):
            connection.deliver(encode(WordsReply(words=_page_labels(), letters=list(self._style.letters()))))
        if not hello.token:
            phone.has_said_hello = True
            return
        phone_id = _digest_of(hello.token)
        if not self.host.requests.is_known(phone_id):
            self._send_error(connection, Denied(Turned.TOKEN))
            self._dismiss(connection, guessed=True)
            return
        phone.has_said_hello = True
        seating = self.host.seating
        is_in_use = seating.seat_of(phone_id) is not None and phone_id in seating.connected
        if hello.borrowed and is_in_use and not seating.in_match:
            phone.other_tab = phone_id  # it may be the same person again, or a second one at the same computer
        else:
            self._identify(phone, phone_id)

    def _sit(self, connection: Connection, phone: Phone, seat: Seat, name: str) -> None:
        if self.host.seating.seat_of(phone.other_tab) is seat:
            self._identify(phone, phone.other_tab)
        elif self.host.requests.is_known(phone.id):
            self.host.requests.sit_or_ask(phone.id, seat, name)
        else:
            token = secrets.token_hex(16)
            self.host.requests.sit_or_ask(_digest_of(token), seat, name)
            self._identify(phone, _digest_of(token))
            connection.deliver(encode(TokenReply(token=token)))

    def _move(self, connection: Connection, seat: Seat, move: messages.Move) -> None:
        if self.host.session is None:
            raise Denied(Turned.NOT_YET)
        if move.n != self._feed.number:
            raise Denied(Turned.STALE)
        if isinstance(move, messages.StandInMessage):
            self.host.stand_in_for(Seat.parse(move.seat))
        elif isinstance(move, messages.NextMessage):
            self.host.go_on(move.way)
        else:
            refusal = self.host.submit(seat, _action_of(move))
            if refusal:
                self._send_error(connection, refusal)

    def _identify(self, phone: Phone, phone_id: str) -> None:
        tabs = [connection for connection, other in self.phones.items() if other.id == phone_id and other is not phone]
        if len(tabs) >= limits.MAX_TABS:
            self._dismiss(tabs[0])  # the oldest has most likely died without closing
        phone.id = phone_id
        phone.other_tab = ""

    def _dismiss(self, connection: Connection, *, guessed: bool = False) -> None:
        phone = self.phones[connection]
        phone.id = ""
        phone.is_dismissed = True
        connection.hang_up(guessed=guessed)

    def _send_error(self, connection: Connection, refusal: Denied | Refusal) -> None:
        with speaking(self.phones[connection].language):
            if isinstance(refusal, Denied):
                error = ErrorReply(code=refusal.code, text=refusal.say(), suggestion=refusal.suggestion)
            else:
                error = ErrorReply(code=refusal.kind.name.lower(), text=refusal.say())
        connection.deliver(encode(error))


def _action_of(
    move: messages.PlayMessage | messages.WeighMessage | messages.HintMessage | messages.FinishMessage,
) -> Action:
    if isinstance(move, messages.PlayMessage):
        return Play(Card.parse(move.card))
    if isinstance(move, messages.WeighMessage):
        return Hint(Card.parse(move.card))
    return Hint() if isinstance(move, messages.HintMessage) else Finish()


def _digest_of(token: str) -> str:
    """What the table keeps of a token, so that a save gives nobody a seat."""
    return sha256(token.encode()).hexdigest()[:32]


def _page_labels() -> dict[str, str]:
    labels = {label.name.lower(): label() for label in PageLabel}
    labels["last_trick"] = Tools.LAST_TRICK()
    labels["last_heading"] = LastTrickPage.HEADING()
    labels["dealer"] = OnTable.DEALER()
    return labels
