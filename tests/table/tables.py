"""Sessions for the tests to play, and a watcher that keeps what it hears."""

from functools import cache

from tests.ai.positions import on_turn
from tests.support.stand_ins import BookThinker
from whist.ai import Level, choose
from whist.engine import PRESETS, Hand, Seat
from whist.model.cast import CHARACTERS, PERSON, seat_players
from whist.model.player import Player
from whist.table.actions import Hint, NextHand, Play
from whist.table.deals import new_match
from whist.table.session import Session

# Plain levels, so that the seeded matches do not change with the characters' habits.
ALONE = seat_players(("elizabeth", "wentworth", PERSON, "harriet"), plain=tuple(Seat))
ANNE, KIT = CHARACTERS["anne"], Player("Kit")


class Ears:
    def __init__(self, session, seats=()):
        self.events, self.sights = [], []
        session.watch(self.hear, seats)

    def hear(self, events, sight):
        self.events += events
        self.sights.append(sight)


class Prompt:
    """A store that has the disk's answer before `keep` returns."""

    def __init__(self, store, disk):
        self.store, self.disk = store, disk

    def write(self, save, done):
        self.store.write(save, done)
        self.disk.report(wait=True)


def resume(save, folder=None):
    return Session(save, BookThinker(), folder and Prompt(folder.match, folder.disk))


def sit(folder=None, rules="short", seed="PEMBERLEY", players=ALONE, deals=(), start=True):
    session = resume(new_match(PRESETS[rules], players, seed, deals), folder)
    if start:
        session.start()
    return session


def step(session, steps=1):
    """Deal or play a card. A person's card depends on the position alone, so a resumed match goes the same way."""
    for _ in range(steps):
        before = session.match
        if not before.hand:
            session.start()
        elif not before.in_play:
            session.submit(session.main_seat, NextHand())
        elif session.hand.turn in session.people:
            legal = session.hand.legal
            session.submit(session.hand.turn, Play(legal[len(session.hand.plays) * 7 // 3 % len(legal)]))
        else:
            session.step()
        assert session.match != before
    return session


def to_a_person(session):
    while session.hand.turn not in session.people:
        step(session)
    return session


def take_a_hint(session):
    assert not to_a_person(session).submit(session.hand.turn, Hint())
    while session.hint_is_wanted:
        session.step()
    return session


def finish(session):
    while not session.match.over:
        step(session)
    return session


@cache
def saves_of(rules="short", seed="PEMBERLEY"):
    """The save after each deal and each card of a whole match."""
    session, saves = sit(rules=rules, seed=seed, start=False), []
    while not session.match.over:
        saves.append(step(session).save)
    return saves


def played_out(deal, south=Level.BOOK, plays=()):
    played = Hand.start(deal, plays)
    while not played.over:
        played = played.play(choose(on_turn(played), south if played.turn is Seat.SOUTH else Level.BOOK).card)
    return played
