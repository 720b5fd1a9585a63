"""The protocol, with no socket: what each message does, and telling each phone of the table. On the game's thread."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from gettext import NullTranslations
from typing import Protocol

from whist.engine import Seat
from whist.model.player import Player, same_player
from whist.net import limits
from whist.net.game import Game
from whist.net.messages import Json, MessageRefused, read
from whist.net.requests import SeatRequest, SeatRequests
from whist.net.seats import Seats, digest_of, new_token
from whist.net.view import HandStyle, labels, table_for
from whist.table.actions import Action, Finish, Hint, Play
from whist.words.languages import translations
from whist.words.names import seat_name
from whist.words.phones import Asking, AtPhones, Turned
from whist.words.phrase import language, speaking


class Connection(Protocol):
    seated: bool

    def tell(self, text: str) -> None: ...
    def hang_up(self, *, guessed: bool = False) -> None: ...


@dataclass
class Phone:
    language: NullTranslations = field(default_factory=language)
    greeted: bool = False
    digest: str = ""
    borrowed: str = ""  # that of another tab in its browser, which it uses only if it asks for that seat
    shown: str = ""
    dismissed: bool = False


class Listener(Protocol):
    """Whoever shows the table, and is told what the phones have done."""

    def joined(self, seat: Seat) -> None:
        """A phone has taken that seat."""

    def announce(self, text: str) -> None:
        """Everybody at the table should hear this."""


class Room:
    """The phones that are connected. It obeys their messages, and sends each the table as its seat may see it.

    A seat's cards go only to a phone that has its token. A token is given for a free seat before the deal, for a
    character's seat at the next deal, and otherwise only on the host's word.
    """

    def __init__(self, seats: Seats, look: HandStyle, listener: Listener) -> None:
        self.seats, self.phones = seats, dict[Connection, Phone]()
        self._look, self._listener = look, listener
        self._requests = SeatRequests()
        self._notices = limits.Allowance(limits.NOTICES_AT_ONCE, limits.NOTICES_A_SECOND, seats.clock)
        self._published: object = None
        self.edition = 0  # of the table that was last published

    def hear(self, line: Connection, text: str | bytes | None) -> None:
        """A message, or None once the line has closed. It is obeyed in the screen's language."""
        if text is None:
            self.phones.pop(line, None)
        elif not (phone := self.phones.setdefault(line, Phone())).dismissed:
            try:
                self._obey(line, phone, read(text))
            except MessageRefused as refusal:
                self._tell_refusal(line, refusal)
        self._call_the_roll()

    def publish(self) -> None:
        """Send the table to each phone for which it has changed."""
        self._call_the_roll()
        if (state := self._state) == self._published:
            return
        self._published, self.edition = state, self.edition + 1
        for line, phone in self.phones.items():
            if phone.greeted and not phone.dismissed:
                seat, borrowed = map(self.seats.seat_of, (phone.digest, phone.borrowed))
                with speaking(phone.language):
                    table = table_for(seat, borrowed, self._requests.of(phone.digest), self.seats, self._look)
                text = _encoded("table", **table)
                if text != phone.shown:
                    line.tell(text)
                    phone.shown = text

    # The host's word.

    @property
    def requests(self) -> list[SeatRequest]:
        """Those to be answered, oldest first. One whose phone has gone waits for it to come back."""
        connected = self._digests
        return [request for request in self._requests.pending if request.person.phone in connected]

    def grant(self, request: SeatRequest) -> bool:
        """Give the seat, unless the request has been changed or has lapsed. Returns whether it was given."""
        self._call_the_roll()
        if request not in self._requests.pending or self.seats.are_fixed:
            return False
        self._requests.remove(request.person.phone)
        self.seats.take_over(request.seat, request.person)
        self._welcome(request)
        return True

    def decline(self, request: SeatRequest) -> None:
        self._turn_away(request, Turned.DECLINED)

    def seat_latecomers(self) -> None:
        """Just before a deal, give each character's seat to the first phone that is waiting for it."""
        for request in self.requests:
            if not request.holder.is_person and self.grant(request):
                self.seats.settle(request.seat)

    def _welcome(self, request: SeatRequest) -> None:
        seat, person, holder, _ = request
        self._listener.joined(seat)
        if same_player(person, holder):
            self._announce(lambda: AtPhones.NEW_PHONE(name=person.name))
        else:
            self._announce(lambda: AtPhones.TOOK_OVER(name=person.name, before=holder.shown_name or seat_name(seat)))
        self._call_the_roll()

    def _announce(self, say: Callable[[], str]) -> None:
        """On the screen, and on every seated phone in its own language."""
        self._listener.announce(say())
        for line, phone in self.phones.items():
            if self.seats.seat_of(phone.digest) is not None:
                with speaking(phone.language):
                    _tell(line, "notice", text=say())

    def _turn_away(self, request: SeatRequest, why: Turned) -> None:
        self._requests.remove(request.person.phone)
        for line, phone in self.phones.items():
            if phone.digest == request.person.phone:
                self._tell_refusal(line, MessageRefused(why))

    # The phones' messages.

    @property
    def _digests(self) -> set[str]:
        return {phone.digest for phone in self.phones.values()}

    @property
    def _state(self) -> object:
        game, phones = self.seats.game, [(line, phone.digest) for line, phone in self.phones.items() if phone.greeted]
        profiles = list(self.seats.names.profiles.everyone)
        return self.seats.state, game, game and game.state, self._look.settings(), phones, self.requests, profiles

    def _call_the_roll(self) -> None:
        for line, phone in self.phones.items():
            line.seated = self.seats.seat_of(phone.digest) is not None
        self.seats.update({phone.digest for line, phone in self.phones.items() if line.seated})
        for request in self._requests.pending:
            if not self._still_stands(request):
                self._turn_away(request, Turned.SEATS_CHANGED)

    def _still_stands(self, request: SeatRequest) -> bool:
        seats, seat = self.seats, request.seat
        unchanged = same_player(seats.players[seat], request.holder) and seats.may_be_asked_for(seat)
        return unchanged and not seats.has_namesake(seat, request.person)

    def _obey(self, line: Connection, phone: Phone, message: Json) -> None:
        kind, seat = message["type"], self.seats.seat_of(phone.digest)
        if (kind == "hello") == phone.greeted:  # it comes first, and once
            raise MessageRefused(Turned.GARBLED)
        if kind == "hello":
            phone.language = translations(message["languages"]) if message["languages"] else phone.language
            self._greet(line, phone, message["token"], message["borrowed"])
        elif kind == "sit":
            self._sit(line, phone, message["seat"], message["name"])
        elif kind == "leave" and self._requests.of(phone.digest):
            self._requests.remove(phone.digest)
        elif seat is None:
            raise MessageRefused(Turned.NO_SEAT)
        elif kind == "return":
            self.seats.let_stand_in(seat, False)
        elif kind == "leave":
            self._leave(seat)
        elif self.seats.game:
            self._move(line, self.seats.game, seat, message)
        else:
            raise MessageRefused(Turned.NOT_YET)

    def _greet(self, line: Connection, phone: Phone, token: str, borrowed: bool) -> None:
        with speaking(phone.language):
            _tell(line, "words", **labels(), letters=self._look.letters())
        digest = token and digest_of(token)
        if token and not self._is_known(digest):
            self._tell_refusal(line, MessageRefused(Turned.TOKEN))
            self._dismiss(line, guessed=True)
            return
        phone.greeted = True
        seat = self.seats.seat_of(digest)
        if seat is not None and borrowed and not self.seats.game and self.seats.is_connected(seat):
            phone.borrowed = digest  # it may be the same person again, or a second one at the same computer
        elif token:
            self._admit(phone, digest)

    def _is_known(self, digest: str) -> bool:
        return self.seats.seat_of(digest) is not None or self._requests.of(digest) is not None

    def _sit(self, line: Connection, phone: Phone, seat: Seat, name: str) -> None:
        if self.seats.seat_of(phone.borrowed) is seat:
            self._admit(phone, phone.borrowed)
            return
        token = "" if self._is_known(phone.digest) else new_token()
        digest = digest_of(token) if token else phone.digest
        person = self.seats.applicant(seat, name, digest)
        if not self.seats.is_free(seat) and self.seats.seat_of(digest) is not seat:
            self._ask(seat, person)
        elif person != self.seats.players[seat]:
            self._requests.remove(digest)
            self.seats.sit(seat, person)
            self._listener.joined(seat)
        self._admit(phone, digest)
        if token:
            _tell(line, "token", token=token)

    def _ask(self, seat: Seat, person: Player) -> None:
        earlier = self._requests.of(person.phone)
        request = self._requests.add(seat, person, self.seats.players[seat], self._digests)
        if request != earlier and not self._notices.wait():
            self._notices.spend()
            self._listener.announce(Asking.NOTICE(name=person.name, seat=seat_name(seat)))

    def _leave(self, seat: Seat) -> None:
        if not self.seats.game:
            self.seats.free(seat)
        elif self.seats.may_give_back(seat):
            self.seats.give_back(seat)
            self._announce(lambda: AtPhones.GAVE_BACK(seat=seat_name(seat)))
        else:
            raise MessageRefused(Turned.SEATS_FIXED)

    def _admit(self, phone: Phone, digest: str) -> None:
        others = [line for line, other in self.phones.items() if other.digest == digest and other is not phone]
        if len(others) >= limits.MOST_TABS:
            self._dismiss(others[0])  # most likely one that died without a word
        phone.digest, phone.borrowed = digest, ""

    def _dismiss(self, line: Connection, *, guessed: bool = False) -> None:
        self.phones[line].digest, self.phones[line].dismissed = "", True
        line.hang_up(guessed=guessed)

    def _move(self, line: Connection, game: Game, seat: Seat, message: Json) -> None:
        kind = message["type"]
        if message["n"] != game.number:
            raise MessageRefused(Turned.STALE)
        if game.paused:
            raise MessageRefused(Turned.PAUSED)
        if kind == "stand-in":
            if not self.seats.is_away(message["seat"]):
                raise MessageRefused(Turned.NOT_AWAY)
            self.seats.let_stand_in(message["seat"])
        elif kind == "next":
            ways = {way.name.lower(): go for way, go in game.ways_on.items()}
            if message["way"] not in ways:
                raise MessageRefused(Turned.NOT_YET)
            ways[message["way"]]()
        elif self.seats.stand_in(seat):
            raise MessageRefused(Turned.STOOD_IN)
        else:
            card = message.get("card")
            action: Action = Play(message["card"]) if kind == "play" else Finish() if kind == "finish" else Hint(card)
            if game.awaited is not seat and not game.session.refusal(seat, action):
                raise MessageRefused(Turned.NOT_YET)  # the screen is still acting out the last card
            if refusal := game.session.submit(seat, action):
                with speaking(self.phones[line].language):
                    _tell(line, "error", code=refusal.kind.name.lower(), text=refusal.say(), suggestion="")
            elif kind in ("play", "finish"):
                self.seats.settle(seat)

    def _tell_refusal(self, line: Connection, refusal: MessageRefused) -> None:
        with speaking(self.phones[line].language):
            _tell(line, "error", code=refusal.code, text=refusal.say(), suggestion=refusal.suggestion)


def _tell(line: Connection, kind: str, **fields: object) -> None:
    line.tell(_encoded(kind, **fields))


def _encoded(kind: str, **fields: object) -> str:
    return json.dumps({"type": kind, **fields}, separators=(",", ":"))
