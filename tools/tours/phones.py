"""The lobby, and a table whose hands are on phones."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Self

import pygame

from tests.support.puppet import Puppet
from whist.engine import Seat
from whist.net.messages import VERSION
from whist.ui.paint.tween import TICKS

if TYPE_CHECKING:
    from whist.net.room import Room


class Caller:
    """A phone with no socket: it speaks the protocol straight to the room."""

    def __init__(self, room: Room, token: str = "", *, key: str = "", **hello: object) -> None:
        """`hello` has any other fields of its first message."""
        self.room = room
        self.token = token
        self.seated = self.hung_up = self.guessed = False
        self.heard: list[dict[str, Any]] = []
        self.table: dict[str, Any] = {}
        self.details: dict[str, Any] = {}
        self.say("hello", version=VERSION, table=key, token=token, **hello)

    def deliver(self, text: str) -> None:
        message = json.loads(text)
        self.heard.append(message)
        self.token = message.get("token", self.token)
        if message["type"] == "table":
            self.table = message
        elif message["type"] == "details":
            self.details = message

    def hang_up(self, *, guessed: bool = False) -> None:
        self.hung_up = True
        self.guessed = guessed

    def drop(self) -> None:
        self.room.disconnect(self)

    def send(self, text: str | bytes) -> str:
        """Returns the code of the error that it gets, if any."""
        before = len(self.heard)
        self.room.receive(self, text)
        self.room.publish()
        return "".join(message["code"] for message in self.heard[before:] if message["type"] == "error")

    def say(self, kind: str, **fields: object) -> str:
        """A `seat` may be given as its letter."""
        if isinstance(fields.get("seat"), str):
            fields["seat"] = "NESW".index(str(fields["seat"]))
        return self.send(json.dumps({"type": kind, **fields}))

    def sit(self, seat: str | int, name: str) -> Self:
        refused = self.say("sit", seat=seat, name=name)
        assert not refused, refused
        return self


def tour(puppet: Puppet) -> Iterator[str]:
    puppet.settle()
    puppet.choose("New game", "With phones")
    puppet.choose("Kind of whist", "Nomination whist", *["Number of players"] * 3)
    yield "kind-of-whist"
    puppet.press(pygame.K_ESCAPE)
    yield "lobby-of-seven"
    puppet.choose("Kind of whist", "Classic whist", "Back")
    puppet.wait(25 * TICKS)
    yield "lobby-help"
    names = {"N": "Wilhelmina Mühle", "E": "Papa", "S": "Zoë"}
    callers = [Caller(puppet.phones.room).sit(seat, name) for seat, name in names.items()]
    puppet.wait()
    yield "lobby"
    puppet.press(pygame.K_RETURN)
    puppet.wait_until(lambda: puppet.phones.host.awaited is not None)
    for caller in callers:
        caller.drop()
    puppet.wait(4 * TICKS)
    yield "phone-away"
    puppet.choose("Menu", "Phones")
    yield "phones"
    puppet.choose("North")
    yield "phone-seat"
    puppet.press(pygame.K_ESCAPE)
    Caller(puppet.phones.room).sit("W", "Zoë Dashwood")
    Caller(puppet.phones.room).sit("S", "Zoë")
    puppet.phones.host.seating.move_to_screen(Seat.EAST)
    puppet.wait()
    yield "phones-asking"
    puppet.choose("Behind a curtain")
    yield "screen-hands"
    puppet.press(pygame.K_ESCAPE)
    puppet.press(pygame.K_RIGHT, pygame.K_RETURN)
    yield "seat-request"
    puppet.choose("Not now", "Back to the table")
    puppet.wait_until(lambda: puppet.on_turn and not puppet.stage.notices.waiting)
    puppet.wait(TICKS)
    yield "phones-and-curtain"
