"""The protocol at one table, with no socket: what each message does, and what each client is sent."""

from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec

from whist.engine import Card, Rules, Seat, Suit
from whist.games.kinds import CLASSIC
from whist.games.moves import Bid, Knock, NameTrumps
from whist.games.variant import Variant
from whist.model.settings import Settings
from whist.net import limits, messages
from whist.net.clients import Client, Connection, digest_of, error_reply, language_among, new_token, words_reply
from whist.net.feed import SeatFeed
from whist.net.games.classic import ClassicView
from whist.net.games.variants import VariantView
from whist.net.games.view import WireGame
from whist.net.replies import (
    DetailsReply,
    ErrorReply,
    FromServer,
    NoticeReply,
    ServedData,
    TableReply,
    TokenReply,
    encode,
)
from whist.net.seats_view import seats_view
from whist.net.table_data import MovesData
from whist.net.table_view import PlayView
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
from whist.words.games.names import variant_title
from whist.words.names import rules_in_full
from whist.words.phones import OnPhone, Turned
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
        if client.details_state != (client.id, details_state):
            client.details_state = (client.id, details_state)
            details = encode(self._details_for(client))
            if details != client.last_details:
                client.last_details = details
                client.unsent.append(details)
        table = encode(self._table_for(client))
        if table != client.last_table:
            client.last_table = table
            client.unsent.append(table)

    def _game_view(self, seat: int | None) -> WireGame | None:
        session = self.host.session
        if session is None or (seat is None and not self.admits_watchers):
            return None
        seats = [] if seat is None else [seat]
        if not session.is_classic:
            return VariantView(session.game_sight(seats), seat, session.players, self._settings())
        you = None if seat is None else Seat(seat)
        return ClassicView(session.sight(seats), you, self.host.seating.name_at, self._settings())

    @property
    def _rules(self) -> Rules | Variant:
        session = self.host.session
        if session is None:
            return self.host.rules
        return session.classic.rules if session.is_classic else session.game_sight().rules

    def _results(self) -> list[dict[str, Any]]:
        session = self.host.session
        assert session
        if not session.is_classic:
            return [line._asdict() for line in session.game_sight().sheet]
        return [msgspec.to_builtins(result) for result in session.classic.sheet]

    def _table_for(self, client: Client) -> TableReply:
        host = self.host
        seat = host.seating.seat_of(client.id)
        request = host.requests.of(client.id)
        game = self._game_view(seat)
        rules = self._rules
        play = PlayView(host, seat, game, self._feed) if game else None
        return TableReply(
            n=self._feed.number if play else 0,
            phase=host.phase.value,
            paused=host.paused,
            game=rules.name if isinstance(rules, Variant) else CLASSIC,
            you=None if seat is None else int(seat),
            asked=int(request.seat) if request else None,
            seats=seats_view(host, client.id, client.other_tab, self.have_left),
            awaited=int(host.awaited) if play and host.awaited is not None else None,
            seconds_left=self._seconds_left(),
            sight=play.sight if play else None,
            moves=play.moves if play else MovesData(),
            events=self._feed.events.get(seat, []) if play and client.last_table else [],
            play=play.words() if play else None,
            door=self._door_text(client),
            four_colours=self._settings().four_colours,
        )

    def _details_for(self, client: Client) -> DetailsReply:
        rules = self._rules
        game = self._game_view(self.host.seating.seat_of(client.id))
        return DetailsReply(
            title=rules_in_full(rules) if isinstance(rules, Rules) else variant_title(rules.name),
            rules=msgspec.to_builtins(rules),
            results=self._results() if game else [],
            guide=game.guide() if game else [],
            scores=game.score_sheet() if game else None,
            profiles=self.host.names.profile_names(),
            served=self._served_data(client),
        )

    def _door_text(self, client: Client) -> str:
        host = self.host
        seat = host.seating.seat_of(client.id)
        request = host.requests.of(client.id)
        if seat is not None and host.seating.in_match:
            return ""
        if seat is not None:
            seated = OnPhone.SEATED(seat=host.seating.seat_title(seat))
            return f"{host.names.welcome(host.seating.players[seat])}\n{seated}"
        if request:
            waiting = OnPhone.ASKED if request.holder.is_person else OnPhone.ASKED_OR_WAIT
            return f"{host.names.welcome(request.person)}\n{waiting(number=request.number)}"
        if any(map(host.seating.is_free, host.seating.seats)):
            return ""
        return OnPhone.ASK_FOR_ONE() if any(map(host.requests.can_ask_for, host.seating.seats)) else OnPhone.FULL()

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
            elif isinstance(event, Announced) and is_listening and not event.screen_only:
                self.send(client, partial(_notice, event))

    # The clients' messages. Each of these may raise Denied.

    def _greet(self, client: Client, frame: str | bytes) -> None:
        try:
            hello = messages.decode_hello(frame)
        except Denied as denial:
            self.dismiss(client, denial.reason)
            return
        client.language = language_among(hello.languages)
        self.send(client, words_reply)
        client_id = digest_of(hello.token) if hello.token else ""
        if client_id and not self._is_known(client_id):
            client.has_guessed = True
            self.dismiss(client, Turned.TOKEN, final=False)
            return
        client.has_said_hello = True
        if hello.borrowed:
            client.other_tab = client_id  # it may be the same person again, or a second one at the same computer
        elif client_id:
            self._identify(client, client_id)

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

    def _identify(self, client: Client, client_id: str) -> None:
        tabs = self._tabs_of(client_id)
        if len(tabs) >= limits.MAX_TABS:
            self.dismiss(tabs[0], Turned.ELSEWHERE)  # the oldest has most likely died without closing
        client.id = client_id
        client.other_tab = ""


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
