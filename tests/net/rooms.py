"""A room with no window and no socket, and a hand that stands in for the screen."""

from functools import partial

from tests.table.tables import sit
from tools.tours.phones import Caller
from whist.engine import Seat
from whist.model.cast import CHARACTERS
from whist.model.profile import Profile
from whist.model.settings import Settings
from whist.net.game import Game
from whist.net.names import Names
from whist.net.room import Room
from whist.net.seats import Seats
from whist.net.view import HandStyle
from whist.table.actions import NextHand
from whist.ui.paint.assets import SPRITES
from whist.words.letters import relettering
from whist.words.table import Summary

CAST = [CHARACTERS[key] for key in ("anne", "wentworth", "collins", "emma")]
NAMES = {"N": "Inès", "E": "Papa", "S": "Zoë", "W": "Kit"}
SETTINGS = Settings()


class Profiles:
    def __init__(self, names):
        self.everyone = [Profile(name, id=number) for number, name in enumerate(["", *names], 1)]

    def seat(self, players):
        return tuple(players)


class Party:
    def __init__(self, seats="", profiles=()):
        self.now, self.arrivals, self.announced = 0, [], []
        self.seats = Seats(CAST, Names(Profiles(profiles), lambda letter: ord(letter) < 0x2100), lambda: self.now)
        look = HandStyle(
            lambda: SETTINGS, lambda cards, *_: sorted(cards), lambda *_: "#000", partial(relettering, SPRITES)
        )
        self.room = Room(self.seats, look, self)
        self.phones = {seat: self.call().sit(seat, NAMES[seat]) for seat in seats}

    def joined(self, seat):
        self.arrivals.append(seat.letter)

    def announce(self, text):
        self.announced.append(text)

    def agree(self):
        """To the oldest request."""
        assert self.room.grant(self.room.requests[0])
        self.room.publish()

    def call(self, token="", **more):
        return Caller(self.room, token, **more)

    def deal(self, *, run=True, **more):
        self.session = sit(players=self.seats.players, start=False, **more)
        self.game = self.seats.game = Game(self.session)
        self.session.start()
        self.room.publish()
        return self.run() if run else self

    def run(self):
        """Until a person's turn, or the summary."""
        while not self.session.finished and (self.game.awaited is None or self.seats.stand_in(self.game.awaited)):
            self.session.step()
            self.room.publish()
        deal = partial(self.session.submit, self.session.main_seat, NextHand())
        self.game.ways_on = {Summary.NEXT_HAND: deal} if self.session.finished else {}
        self.room.publish()
        return self

    def wait(self, seconds):
        self.now += seconds
        self.room.publish()

    @property
    def on_turn(self):
        return self.phones[self.game.awaited.letter]

    def play(self, cards=1):
        for _ in range(cards):
            assert not self.on_turn.say("play", n=self.on_turn.table["n"], card=playable(self.on_turn)[0])
            self.run()
        return self

    def holding(self, seat):
        return list(map(str, sorted(self.session.hand.held(Seat.parse(seat)))))


def held(phone):
    return [card["card"] for card in phone.table.get("hand", ())]


def playable(phone):
    return [card["card"] for card in phone.table["hand"] if not card["why"]]


def offers(phone):
    return {offer["label"]: offer["message"] for offer in phone.table["offers"] if offer["ready"]}
