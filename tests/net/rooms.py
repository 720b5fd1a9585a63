"""A host and its room, with no window and no socket."""

from dataclasses import replace

from tests.support.stand_ins import BookThinker
from tests.table.hosts import MemoryStore, ProfileNames
from tools.tours.phones import Caller
from whist.engine import Seat
from whist.model.cast import CHARACTERS
from whist.model.settings import Settings
from whist.net.room import Room
from whist.table.host import Host
from whist.table.host_events import Announced, Phase, PhoneJoined, SeatAsked

COMPANY = ("anne", "wentworth", "collins", "emma")
CAST = [CHARACTERS[key] for key in COMPANY]
NAMES = {"N": "Inès", "E": "Papa", "S": "Zoë", "W": "Kit"}
SETTINGS = replace(Settings(), company=COMPANY)


class Party:
    def __init__(self, seats="", profiles=()):
        self.now, self.arrivals, self.announced = 0, [], []
        self.host = Host(
            SETTINGS, BookThinker(), MemoryStore(), ProfileNames(profiles), lambda: self.now, lambda c: ord(c) < 0x2100
        )
        self.host.subscribe(self.hear)
        self.seats = self.host.seating
        self.room = Room(self.host, lambda: SETTINGS)
        self.phones = {seat: self.call().sit(seat, NAMES[seat]) for seat in seats}

    def hear(self, event):
        if isinstance(event, PhoneJoined):
            self.arrivals.append(event.seat.letter)
        elif isinstance(event, SeatAsked):
            self.announced.append(f"{event.name} asks")
        elif isinstance(event, Announced):
            self.announced.append(event.wording())

    @property
    def session(self):
        return self.host.session

    @property
    def number(self):
        """Of the state, as a seated phone was last told it."""
        self.room.publish()
        return max(phone.table.get("n", 0) for phone in self.room.clients)

    def agree(self):
        """To the oldest request."""
        assert self.host.requests.grant(self.host.requests.waiting[0])
        self.room.publish()

    def call(self, token="", **more):
        return Caller(self.room, token, **more)

    def deal(self, *, run=True, seed="PEMBERLEY", deals=()):
        self.host.deal(seed, deals)
        self.room.publish()
        return self.run() if run else self

    def run(self):
        """Until a person's turn, or the summary."""
        host = self.host
        while host.phase is Phase.PLAYING and (host.awaited is None or self.seats.stand_in(host.awaited)):
            host.step()
            self.room.publish()
        self.room.publish()
        return self

    def wait(self, seconds):
        self.now += seconds
        self.room.publish()

    @property
    def on_turn(self):
        return self.phones[self.host.awaited.letter]

    def play(self, cards=1):
        for _ in range(cards):
            assert not self.on_turn.say("play", n=self.on_turn.table["n"], card=playable(self.on_turn)[0])
            self.run()
        return self

    def holding(self, seat):
        return sorted(map(str, self.session.hand.held(Seat.parse(seat))))


def held(phone):
    return sorted(phone.table["sight"]["hand"]) if phone.table.get("sight") else []


def playable(phone):
    return sorted(phone.table["moves"]["cards"]) if phone.table else []


def words(phone):
    """The play in words, or nothing while the phone is at the door."""
    return phone.table.get("play") or {}


def letter(phone, field="you"):
    return None if phone.table[field] is None else "NESW"[phone.table[field]]


def offers(phone):
    return {offer["label"]: offer["message"] for offer in words(phone)["offers"] if offer["ready"]}
