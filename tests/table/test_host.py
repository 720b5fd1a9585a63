"""A table that is run by its `Host` alone, with a timer for the pace."""

import subprocess
import sys
from dataclasses import replace

import pytest

from tests.support.stand_ins import BookThinker
from tests.table.hosts import MemoryStore, ProfileNames
from whist.engine import PRESETS, Seat
from whist.model.settings import Settings
from whist.store.save_format import decode, encode
from whist.table.actions import Play
from whist.table.denied import Denied
from whist.table.host import Host
from whist.table.host_events import Phase
from whist.table.host_timer import HostTimer
from whist.table.seating import SECONDS_UNTIL_AWAY
from whist.table.tally import tally
from whist.table.way_on import WayOn

NORTH, EAST, SOUTH, WEST = Seat
NAMES = ("Inès", "Papa", "Zoë", "Kit")


class Table:
    """A host, its timer and a clock. Each person's phone id is their name."""

    def __init__(self, names=NAMES, **settings):
        self.now, self.store = 0, MemoryStore()
        settings = replace(Settings(), company=("anne", "wentworth", "person", "emma"), **settings)
        self.host = Host(settings, BookThinker(), self.store, ProfileNames(), lambda: self.now)
        self.timer = HostTimer(self.host, lambda: self.now)
        self.host.open_lobby()
        self.host.seating.set_connected(frozenset(filter(None, names)))
        for seat, name in zip(Seat, names, strict=True):
            if name:
                self.host.requests.sit_or_ask(name, seat, name)

    def wait(self, seconds):
        for _ in range(round(seconds * 4)):
            self.now += 0.25
            self.timer.update()

    def play(self, cards=52):
        """So many of the people's cards, or until the summary."""
        for _ in range(2000):
            if self.host.phase is not Phase.PLAYING or (not cards and self.host.awaited is not None):
                return
            if self.host.awaited is None or self.host.seating.stand_in(self.host.awaited):
                self.wait(0.25)
            else:
                assert not self.host.submit(self.host.awaited, Play(self.host.session.hand.legal[0]))
                cards -= 1
        raise TimeoutError

    def play_a_game(self):
        self.play()
        while self.host.ways_on != (WayOn.PLAY_AGAIN,):
            self.host.go_on(self.host.way_from_summary)
            self.play()

    @property
    def pairs(self):
        names = [player.name for player in self.host.seating.players]
        return frozenset({frozenset(names[::2]), frozenset(names[1::2])})


@pytest.fixture(autouse=True)
def seeded_codes(monkeypatch):
    codes = (f"CODE{number}" for number in range(100))
    monkeypatch.setattr("whist.table.deals.fresh_code", lambda: next(codes))


def test_three_games_with_a_change_of_partners_give_every_pairing_and_one_tally():
    table = Table()
    host, pairings, wins, points = table.host, set(), dict.fromkeys(NAMES, 0), dict.fromkeys(NAMES, 0)
    host.deal()
    for game in range(3):
        if game:
            host.go_on(WayOn.CHANGE_PARTNERS)
        pairings.add(table.pairs)
        table.play_a_game()
        for seat, player in zip(Seat, host.seating.players, strict=True):
            wins[player.name] += host.session.match.winner is seat.side
            points[player.name] += host.session.match.score[seat.side]
        host.go_on(WayOn.PLAY_AGAIN)
        assert host.phase is Phase.TALLY
    expected = {(name, 3, wins[name], points[name]) for name in NAMES}
    assert len(pairings) == 3 and set(tally(host.session.save)) == expected and sum(wins.values()) == 6

    restarted = Table(names=[""] * 4).host
    restarted.resume(decode(encode(table.store.save)), at_tally=True)
    assert restarted.ways_on == (WayOn.SAME_PARTNERS, WayOn.CHANGE_PARTNERS)
    assert set(tally(restarted.session.save)) == expected
    assert host.leave() and table.store.save is None


def test_a_host_loads_no_window_no_network_and_no_store():
    program = "import sys, whist.table.host, whist.table.host_timer; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "whist.table.session" in loaded
    assert not {"pygame", "whist.ui", "whist.net", "whist.store"} & set(loaded)


def test_the_lobby_chooses_the_rules_and_an_empty_one_seats_somebody_south():
    host = Table(names=[""] * 4, trumps="rotating").host
    host.next_rules()
    host.next_rules()
    host.deal()
    assert host.session.save.rules == replace(PRESETS["club"], trumps="rotating")
    assert host.session.people == host.session.at_screen == (SOUTH,)


def test_the_timer_leaves_time_to_see_the_deal_and_each_card():
    table = Table(names=["", "", "Zoë", ""])
    table.host.deal("PEMBERLEY")  # East leads
    table.wait(1.75)
    assert not table.host.session.hand.plays
    table.wait(0.5)
    assert len(table.host.session.hand.plays) == 1 and table.host.awaited is None
    with pytest.raises(Denied, match="NOT_YET"):
        table.host.submit(SOUTH, Play(table.host.session.hand.legal[0]))
    table.wait(0.5)
    assert table.host.awaited is SOUTH


def test_while_it_is_paused_nobody_plays_or_goes_on():
    table = Table(names=["", "", "Zoë", ""])
    host = table.host
    host.deal("PEMBERLEY")
    host.paused = True
    table.wait(30)
    assert not host.session.hand.plays
    host.paused = False
    table.play()
    host.paused = True
    with pytest.raises(Denied, match="PAUSED"):
        host.go_on(host.way_from_summary)
    assert host.phase is Phase.SUMMARY


def test_only_a_way_that_is_on_offer_can_be_taken():
    table = Table()
    table.host.deal("PEMBERLEY")
    for way in WayOn:
        with pytest.raises(Denied, match="NOT_YET"):
            table.host.go_on(way)
    table.play()
    with pytest.raises(Denied, match="NOT_YET"):
        table.host.go_on(WayOn.CHANGE_PARTNERS)


def test_a_character_who_has_nobodys_name_stands_in_for_a_phone_until_it_is_back():
    table = Table()
    host = table.host
    assert "Elizabeth Bennet" in [host.seating.understudy(seat).name for seat in Seat]
    host.requests.sit_or_ask("Zoë", SOUTH, "elizabeth bennet")
    assert "Elizabeth Bennet" not in [host.seating.understudy(seat).name for seat in Seat]
    host.deal("PEMBERLEY")
    everybody = host.seating.connected
    host.seating.set_connected(everybody - {"Papa"})
    with pytest.raises(Denied, match="NOT_AWAY"):
        host.stand_in_for(EAST)
    table.wait(SECONDS_UNTIL_AWAY)
    host.stand_in_for(EAST)
    table.play(6)
    assert len(host.session.hand.held(EAST)) <= 11
    host.seating.set_connected(everybody)
    assert not host.seating.stand_in(EAST)


def test_the_code_is_secret_among_people_until_the_match_is_over_and_never_from_one_alone():
    table, alone = Table(), Table(names=[""] * 4).host
    table.host.deal("PEMBERLEY")
    alone.deal("PEMBERLEY")
    assert (table.host.code, alone.code) == (None, "PEMBERLEY")
    table.play_a_game()
    assert table.host.code == "PEMBERLEY"


def test_a_replay_fixes_the_seats_and_leaves_the_match_as_it_was():
    table, results = Table(names=["", "", "Zoë", ""]), MemoryStore()
    host = table.host
    host.deal("PEMBERLEY")
    table.play()
    match, save = host.session, table.store.save
    host.begin_replay(results)
    with pytest.raises(Denied, match="SEATS_FIXED"):
        host.requests.sit_or_ask("Max", WEST, "Max")
    table.play()
    host.go_on(WayOn.BACK_TO_MATCH)
    assert host.session is match and table.store.save is save and host.phase is Phase.SUMMARY
    assert results.save.hands[-1].deal == save.hands[-1].deal and results.save.hands[-1].result
