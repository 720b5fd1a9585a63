"""The protocol, with no socket: what each message does, and telling each phone of the table. On the game's thread."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from gettext import NullTranslations
from typing import Protocol

from whist.engine import Seat
from whist.phones import limits
from whist.phones.game import Game
from whist.phones.messages import Json, Refused, read
from whist.phones.seats import Seats, digest_of, new_token
from whist.phones.view import Look, labels, table_for
from whist.session.actions import Action, Finish, Hint, Play
from whist.store.company import Player
from whist.words.languages import translations
from whist.words.phones import Turned
from whist.words.phrase import language, speaking


class Line(Protocol):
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


class Room:
    def __init__(self, seats: Seats, look: Look, joined: Callable[[Seat, Player], object]) -> None:
        """`joined` is told of a seat that a phone has taken, and of who had it."""
        self.seats, self.phones = seats, dict[Line, Phone]()
        self._look, self._joined = look, joined
        self._published: object = None
        self.edition = 0  # of the table that was last published

    def hear(self, line: Line, text: str | bytes | None) -> None:
        """A message, or None once the line has closed."""
        if text is None:
            self.phones.pop(line, None)
        elif not (phone := self.phones.setdefault(line, Phone())).dismissed:
            with speaking(phone.language):
                try:
                    self._obey(line, phone, read(text))
                except Refused as refusal:
                    _tell(line, "error", code=refusal.code, text=str(refusal))
        self._call_the_roll()

    def publish(self) -> None:
        """Send the table to each phone for which it has changed."""
        self._call_the_roll()
        if (state := self._state) == self._published:
            return
        self._published, self.edition = state, self.edition + 1
        for line, phone in self.phones.items():
            if phone.greeted and not phone.dismissed:
                with speaking(phone.language):
                    seat, borrowed = map(self.seats.seat_of, (phone.digest, phone.borrowed))
                    text = _encoded("table", **table_for(seat, borrowed, self.seats, self._look))
                if text != phone.shown:
                    line.tell(text)
                    phone.shown = text

    @property
    def _state(self) -> object:
        game, phones = self.seats.game, [(line, phone.digest) for line, phone in self.phones.items() if phone.greeted]
        return self.seats.state, game, game and game.state, self._look.settings(), phones

    def _call_the_roll(self) -> None:
        for line, phone in self.phones.items():
            line.seated = self.seats.seat_of(phone.digest) is not None
        self.seats.update({phone.digest for line, phone in self.phones.items() if line.seated})

    def _obey(self, line: Line, phone: Phone, message: Json) -> None:
        kind, seat = message["type"], self.seats.seat_of(phone.digest)
        if (kind == "hello") == phone.greeted:  # it comes first, and once
            raise Refused(Turned.GARBLED)
        if kind == "hello":
            phone.language = translations(message["languages"]) if message["languages"] else phone.language
            with speaking(phone.language):
                self._greet(line, phone, message["token"], message["borrowed"])
        elif kind == "sit":
            self._sit(line, phone, message["seat"], message["name"])
        elif seat is None:
            raise Refused(Turned.NO_SEAT)
        elif kind == "return":
            self.seats.let_stand_in(seat, False)
        elif not self.seats.game:
            if kind != "leave":
                raise Refused(Turned.NOT_YET)
            self.seats.free(seat)
        elif kind == "leave":
            raise Refused(Turned.SEATS_FIXED)
        else:
            self._move(line, self.seats.game, seat, message)

    def _greet(self, line: Line, phone: Phone, token: str, borrowed: bool) -> None:
        _tell(line, "words", **labels(), letters=self._look.letters())
        digest = token and digest_of(token)
        seat = self.seats.seat_of(digest)
        if token and seat is None:
            _tell(line, "error", code="token", text=Turned.TOKEN())
            self._dismiss(line, guessed=True)
            return
        phone.greeted = True
        if seat is not None and borrowed and not self.seats.game and self.seats.is_connected(seat):
            phone.borrowed = digest  # it may be the same person again, or a second one at the same computer
        elif seat is not None:
            self._admit(phone, digest)

    def _sit(self, line: Line, phone: Phone, seat: Seat, name: str) -> None:
        if self.seats.seat_of(phone.borrowed) is seat:
            self._admit(phone, phone.borrowed)
            return
        before = self.seats.players[seat]
        token = new_token() if self.seats.seat_of(phone.digest) is None else ""
        digest = digest_of(token) if token else phone.digest
        self.seats.sit(seat, name, digest)
        self._admit(phone, digest)
        if token:
            _tell(line, "token", token=token)
        if self.seats.players[seat] != before:
            self._joined(seat, before)

    def _admit(self, phone: Phone, digest: str) -> None:
        others = [line for line, other in self.phones.items() if other.digest == digest and other is not phone]
        if len(others) >= limits.MOST_TABS:
            self._dismiss(others[0])  # most likely one that died without a word
        phone.digest, phone.borrowed = digest, ""

    def _dismiss(self, line: Line, *, guessed: bool = False) -> None:
        self.phones[line].digest, self.phones[line].dismissed = "", True
        line.hang_up(guessed=guessed)

    def _move(self, line: Line, game: Game, seat: Seat, message: Json) -> None:
        kind = message["type"]
        if message["n"] != game.number:
            raise Refused(Turned.STALE)
        if game.paused:
            raise Refused(Turned.PAUSED)
        if kind == "stand-in":
            if not self.seats.is_away(message["seat"]):
                raise Refused(Turned.NOT_AWAY)
            self.seats.let_stand_in(message["seat"])
        elif kind == "next":
            ways = {way.name.lower(): go for way, go in game.ways_on.items()}
            if message["way"] not in ways:
                raise Refused(Turned.NOT_YET)
            ways[message["way"]]()
        elif self.seats.stand_in(seat):
            raise Refused(Turned.STOOD_IN)
        else:
            card = message.get("card")
            action: Action = Play(message["card"]) if kind == "play" else Finish() if kind == "finish" else Hint(card)
            if game.awaited is not seat and not game.session.refusal(seat, action):
                raise Refused(Turned.NOT_YET)  # the screen is still acting out the last card
            if refusal := game.session.submit(seat, action):
                _tell(line, "error", code=refusal.kind.name.lower(), text=refusal.say())


def _tell(line: Line, kind: str, **fields: object) -> None:
    line.tell(_encoded(kind, **fields))


def _encoded(kind: str, **fields: object) -> str:
    return json.dumps({"type": kind, **fields}, separators=(",", ":"))
