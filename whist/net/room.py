"""The protocol at one table, with no socket: what each message does, and what each client is sent."""

from collections.abc import Callable
from functools import partial

from whist.engine import Card, Suit
from whist.games.moves import Bid, Knock, NameTrumps
from whist.model.settings import Settings
from whist.net import limits, messages
from whist.net.client_views import ClientViews
from whist.net.clients import Client, Connection, digest_of, error_reply, language_among, new_token, words_reply
from whist.net.feed import SeatFeed
from whist.net.replies import (
    ErrorReply,
    FromServer,
    NoticeReply,
    ServedData,
    TokenReply,
    encode,
)
from whist.net.seats_view import door_text, seats_view
from whist.table.actions import Action, Finish, Hint, Play
from whist.table.denied import Denied
from whist.table.host import Host
from whist.table.host_events import (
    Announced,
    HostEvent,
    MatchBegan,
    ReplayBegan,
    ReplayEnded,
    RequestRefused,
    TallyOpened,
)
from whist.words.phones import Turned
from whist.words.phrase import speaking


class Room:
    """The clients at one `Host`'s table. It passes their messages to the host, and sends each its own view.

    A client proves who it is by a secret token, and the host knows it only by that token's digest. A message is
    obeyed in the table's language, and answered in the client's. Nothing is sent until `publish`, so that the table
    can be stored first. This class is the table on a home network, and `ServedRoom` adds what a link needs.
    """

    admits_watchers = False  # whether a client with no seat is shown the public play

    def __init__(self, host: Host, settings: Callable[[], Settings]) -> None:
        """It must be made before the deal. The `settings` say how cards are sorted and coloured."""
        self.host = host
        self.clients: dict[Connection, Client] = {}
        self.have_left: set[str] = set()  # the ids of those who got up on purpose, and keep their seats
        self.version = 0  # it rises whenever a change at the table is published
        self._settings = settings
        self._feed = SeatFeed()
        self._views = ClientViews(host, self._feed, settings, admits_watchers=self.admits_watchers)
        self._published: object = None
        host.subscribe(self._on_host_event)

    def receive(self, connection: Connection, frame: str | bytes) -> None:
        client = self.clients.setdefault(connection, Client())
        if client.is_dismissed:
            return
        try:
            if client.has_said_hello:
                self._obey(client, messages.decode(frame))
            else:
                self._greet(client, frame)
        except Denied as denial:
            self.send(client, partial(error_reply, denial))
        self._update_presence()

    def disconnect(self, connection: Connection) -> None:
        self.clients.pop(connection, None)
        self._update_presence()

    def send(self, client: Client, make: Callable[[], FromServer]) -> None:
        """Queue a reply, which is made in the client's language."""
        with speaking(client.language):
            client.unsent.append(encode(make()))

    def dismiss(self, client: Client, reason: Turned, *, final: bool = True) -> None:
        """Tell it why, and close its connection."""
        self.send(client, partial(error_reply, Denied(reason), final=final))
        client.id = ""
        client.other_tab = ""
        client.is_dismissed = True

    @property
    def has_unpublished_changes(self) -> bool:
        return self._state() != self._published

    def publish(self) -> None:
        """Send each client its replies, and its view if that has changed."""
        self._update_presence()
        state = self._state()
        has_changed = state != self._published
        self._published = state
        if has_changed:
            self.version += 1
        details_state = self._details_state() if has_changed else None
        for connection, client in self.clients.items():
            if has_changed and client.has_said_hello and not client.is_dismissed:
                with speaking(client.language):
                    self._queue_views(client, details_state)
            for text in client.unsent:
                connection.deliver(text)
            if client.is_dismissed and client.unsent:
                connection.hang_up(guessed=client.has_guessed)
            client.unsent = []
        self._feed.events = {}

    # What a client is sent.

    def _queue_views(self, client: Client, details_state: object) -> None:
        if client.details_state != (client.id, client.other_tab, details_state):
            client.details_state = (client.id, client.other_tab, details_state)
            client.seats = seats_view(self.host, client.id, client.other_tab, self.have_left)
            details = encode(self._views.details_for(client, self._served_data(client)))
            if details != client.last_details:
                client.last_details = details
                client.unsent.append(details)
        table = encode(self._views.table_for(client, self._door_text(client), self._seconds_left()))
        if table != client.last_table:
            client.last_table = table
            client.unsent.append(table)

    def _door_text(self, client: Client) -> str:
        return door_text(self.host, client.id)

    def _served_data(self, client: Client) -> ServedData | None:
        return None

    def _seconds_left(self) -> int | None:
        return None

    def _state(self) -> object:
        """A value that differs whenever any client might be shown something else."""
        host = self.host
        return (
            self._details_state(),
            host.paused,
            host.session is not None and host.session.hint_is_wanted,
            self._feed.number,
            dict(self._feed.hints),
            dict(self._feed.weighed),
            self._settings(),
            [(connection, each.id, each.other_tab) for connection, each in self.clients.items() if each.has_said_hello],
        )

    def _details_state(self) -> object:
        """The same for the seats and the details alone."""
        host = self.host
        seating = host.seating
        return (
            host.phase,
            host.rules,
            host.session,
            len(host.session.save.hands) if host.session else 0,
            host.requests.waiting,
            host.names.profile_names(),
            seating.players,
            [
                (seating.is_away(seat), seating.stand_in(seat), host.requests.can_give_back(seat))
                for seat in host.seating.seats
            ],
        )

    def _update_presence(self) -> None:
        seating = self.host.seating
        for client in self.clients.values():
            if client.other_tab and (seating.in_match or not self._tabs_of(client.other_tab)):
                self._identify(client, client.other_tab)  # so it was the same person, scanning a second time
        for connection, client in self.clients.items():
            connection.seated = self.has_a_place(client.id)
        seating.set_connected(frozenset(client.id for client in self.clients.values() if client.id))
        self.host.requests.drop_lapsed()

    def has_a_place(self, client_id: str) -> bool:
        return self.host.seating.seat_of(client_id) is not None

    def _on_host_event(self, event: HostEvent) -> None:
        if isinstance(event, MatchBegan | ReplayBegan | ReplayEnded):
            self._feed.follow(event.session)
        elif isinstance(event, TallyOpened):
            self._feed.next_state()
        for client in self.clients.values():
            is_listening = self.admits_watchers or self.has_a_place(client.id)
            if isinstance(event, RequestRefused) and client.id == event.phone:
                self.send(client, partial(error_reply, Denied(event.reason)))
            elif isinstance(event, Announced) and is_listening and not event.screen_only and not client.is_dismissed:
                self.send(client, partial(_notice, event))

    # The clients' messages. Each of these may raise Denied.

    def _greet(self, client: Client, frame: str | bytes) -> None:
        try:
            hello = messages.decode_hello(frame)
        except Denied as denial:
            self.dismiss(client, denial.reason)
            return
        client.language = language_among(hello.languages)
        client_id = digest_of(hello.token) if hello.token else ""
        refusal = self._refusal_at_door(hello.table, client_id)
        if refusal:
            self.dismiss(client, refusal)
            return
        self.send(client, words_reply)
        if client_id and not self._is_known(client_id):
            client.has_guessed = True
            self.dismiss(client, Turned.TOKEN, final=False)
            return
        client.has_said_hello = True
        client.wants_record = hello.record
        if hello.borrowed:
            self._lend(client, client_id)
        elif client_id:
            self._identify(client, client_id)

    def _refusal_at_door(self, key: str, client_id: str) -> Turned | None:
        """At home the server has checked the key already."""
        return None

    def _is_known(self, client_id: str) -> bool:
        return self.host.requests.is_known(client_id)

    def _obey(self, client: Client, message: messages.FromClient) -> None:
        seat = self.host.seating.seat_of(client.id)
        if isinstance(message, messages.SitMessage):
            self._sit(client, self._seat_numbered(message.seat), message.name)
        elif isinstance(message, messages.LeaveMessage):
            self.host.requests.leave(client.id)
        elif not isinstance(message, messages.ReturnMessage | messages.Move):
            raise Denied(Turned.GARBLED)
        elif seat is None:
            raise Denied(Turned.NO_SEAT)
        elif isinstance(message, messages.ReturnMessage):
            self.host.seating.end_stand_in(seat)
        else:
            self._move(client, seat, message)

    def _seat_numbered(self, number: int) -> int:
        if number >= len(self.host.seating.players):
            raise Denied(Turned.GARBLED)
        return self.host.seating.seats[number]

    def _sit(self, client: Client, seat: int, name: str) -> None:
        if self.host.seating.seat_of(client.other_tab) == seat:
            self._identify(client, client.other_tab)
        elif self._is_known(client.id):
            self.host.requests.sit_or_ask(client.id, seat, name)
        else:
            token = new_token()
            self.host.requests.sit_or_ask(digest_of(token), seat, name)
            self._identify(client, digest_of(token))
            self.send(client, partial(TokenReply, token=token))

    def _move(self, client: Client, seat: int, move: messages.Move) -> None:
        if self.host.session is None:
            raise Denied(Turned.NOT_YET)
        if isinstance(move, messages.NextMessage):
            if move.n == self._feed.number:  # if not, somebody was quicker, and nothing is lost
                self.host.go_on(move.way)
        elif move.n != self._feed.number:
            raise Denied(Turned.STALE)
        elif isinstance(move, messages.StandInMessage):
            self.host.stand_in_for(self._seat_numbered(move.seat))
        else:
            refusal = self.host.submit(seat, _action_of(move))
            if refusal:
                self.send(client, lambda: ErrorReply(code=refusal.kind.name.lower(), text=refusal.say()))

    def _tabs_of(self, client_id: str) -> list[Client]:
        return [client for client in self.clients.values() if client.id == client_id]

    def _lend(self, client: Client, client_id: str) -> None:
        """It has another tab's token. It may be the same person again, or a second one at the same computer."""
        self._make_room_among([each for each in self.clients.values() if client_id and each.other_tab == client_id])
        client.other_tab = client_id

    def _identify(self, client: Client, client_id: str) -> None:
        self._make_room_among(self._tabs_of(client_id))
        client.id = client_id
        client.other_tab = ""

    def _make_room_among(self, tabs: list[Client]) -> None:
        if len(tabs) >= limits.MAX_TABS:
            self.dismiss(tabs[0], Turned.ELSEWHERE)  # the oldest has most likely died without closing


def _notice(announcement: Announced) -> NoticeReply:
    return NoticeReply(text=announcement.wording())


def _action_of(message: messages.SeatAction) -> Action:
    match message:
        case messages.PlayMessage(card=card):
            return Play(Card.parse(card))
        case messages.WeighMessage(card=card):
            return Hint(Card.parse(card))
        case messages.HintMessage():
            return Hint()
        case messages.FinishMessage():
            return Finish()
        case messages.BidMessage(_, tricks):
            return Bid(tricks)
        case messages.TrumpsMessage(_, suit):
            return NameTrumps(Suit(suit))
        case messages.KnockMessage():
            return Knock()
    raise Denied(Turned.GARBLED)
