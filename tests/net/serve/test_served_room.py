"""A served table's rules, with no socket and no disk."""

import json
from hashlib import sha256

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.net.rooms import held, offers, playable, words
from tests.net.test_fuzz import noise
from tests.net.test_honesty import cards_in
from tests.support.stand_ins import BookThinker
from tools.tours.phones import Caller
from whist.engine import PRESETS, Seat, numbered_deal
from whist.net.clients import digest_of
from whist.net.serve.options import MAX_AT_A_TABLE
from whist.net.serve.room import SECONDS_UNTIL_ROLE_PASSES, ServedRoom
from whist.store.save_format import decode, encode
from whist.store.served_tables import TableRow, TableState
from whist.table.host_events import Phase

NORTH, EAST, SOUTH, WEST = Seat
NAMES = dict(zip("NESW", ("Inès", "Papa", "Zoë", "Kit"), strict=True))
SECRET = "0123456789ABCDEF0123456789ABCDEF"


class Table:
    """Its maker sits at the first of `seats`."""

    def __init__(self, seats="S"):
        self.now = 0
        self.open(TableRow(TableState(id="t", keys=("key",), maker=digest_of("maker"), next_secret=SECRET), None))
        self.maker = self.call("maker")
        self.people = {
            seat: (self.call() if order else self.maker).sit(seat, NAMES[seat]) for order, seat in enumerate(seats)
        }

    def open(self, row):
        self.room = ServedRoom(row, BookThinker(), lambda: self.now)
        self.room.start()
        self.host = self.room.host

    def restart(self):
        """From nothing but the bytes that would be stored."""
        state, save = self.room.row
        self.open(
            TableRow(msgspec.json.decode(msgspec.json.encode(state), type=TableState), save and decode(encode(save)))
        )
        self.people = {seat: self.call(person.token) for seat, person in self.people.items()}
        self.maker = self.call("maker")

    def call(self, token="", key=""):
        return Caller(self.room, token, key=key or self.room.state.keys[0], record=True)

    def wait(self, seconds):
        for _ in range(seconds):
            self.now += 1
            self.room.advance()
            self.room.publish()
        return self

    def deal(self):
        assert not self.maker.say("deal")
        return self.play(0)

    def play(self, cards=52):
        for _ in range(500):
            person = next((each for each in self.people.values() if playable(each)), None)
            if self.host.phase is not Phase.PLAYING or (person and not cards):
                return self
            if person:
                assert not person.say("play", n=person.table["n"], card=playable(person)[0])
                cards -= 1
            self.wait(1)
        raise TimeoutError

    def play_the_match(self):
        while not self.play().host.session.match.over:
            self.maker.send(json.dumps(offers(self.maker)["Next hand"]))
        return self


def served(person):
    return person.details["served"]


def states(person):
    return [seat["state"] for seat in person.table["seats"]]


def test_the_maker_chooses_the_rules_and_the_characters_and_alone_may_deal_without_a_seat():
    table = Table("")
    assert table.host.rules == PRESETS["short"]
    for key, value in (("rules", "club"), ("seat-0", "darcy"), ("seat-1", "darcy")):
        assert not table.maker.say("choose", key=key, value=value)
    assert table.maker.say("choose", key="seat-1", value="nobody") == "not_a_choice"
    table.restart()
    table.maker.say("deal")
    assert [player.plays_as for player in table.host.session.players] == ["wentworth", "darcy", "", "emma"]
    assert table.host.session.save.rules == PRESETS["club"] and len(held(table.maker)) == 13
    assert table.maker.say("choose", key="rules", value="short") == "not_a_choice"


@pytest.mark.parametrize(
    "message",
    [
        {"type": "deal"},
        {"type": "choose", "key": "clock", "value": "30"},
        {"type": "answer", "number": 10, "agree": True},
        {"type": "free", "seat": 2},
        {"type": "remove", "seat": 2},
        {"type": "new-link"},
        {"type": "new-match"},
    ],
)
def test_nobody_else_speaks_for_the_table(message):
    table = Table("SN")
    before = table.room.row
    for other in (table.people["N"], table.call()):
        assert other.send(json.dumps(message)) == "not_the_maker"
    assert table.room.row == before


def test_a_watcher_is_sent_only_the_public_cards_and_a_seat_only_its_own_besides():
    table = Table("SN")
    watcher = table.call()
    table.deal()
    while table.host.phase is Phase.PLAYING:
        person = next(each for each in table.people.values() if playable(each))
        person.send(json.dumps(offers(person)["Hint"]))
        hand = table.wait(1).play(1).host.session.hand
        assert cards_in(watcher.heard) == set(map(str, {*hand.plays, hand.deal.turn_up}))
        assert cards_in(table.maker.heard) == cards_in(watcher.heard) | set(map(str, hand.deal.hands[SOUTH]))
    assert len(watcher.table["record"]["moves"]) == 52 and len(table.maker.table["record"]["dealt"]) == 13
    assert words(watcher)["summary"] and not words(watcher)["offers"] and SECRET not in json.dumps(watcher.heard)
    assert watcher.say("next", n=watcher.table["n"], way="next_hand") == "no_seat"


def test_each_match_is_dealt_from_a_secret_whose_hash_came_first_and_which_is_shown_only_after():
    table = Table("S")
    promised = served(table.maker)["deals_hash"]
    table.deal().play_the_match()
    assert json.dumps(table.maker.heard[:-2]).count(SECRET) == 0
    secret, promised_next = served(table.maker)["secret"], served(table.maker)["next_hash"]
    assert secret == SECRET and sha256(secret.encode()).hexdigest() == promised
    assert [hand.deal for hand in table.host.session.save.hands][:2] == [numbered_deal(secret, n) for n in (0, 1)]
    table.restart()
    table.wait(1).maker.send(json.dumps(offers(table.maker)["Play again"]))
    seed = table.host.session.save.seed
    assert len(seed) == 32 and sha256(seed.encode()).hexdigest() == promised_next == served(table.maker)["deals_hash"]
    assert seed not in json.dumps(table.maker.heard)
    table.maker.say("new-match")
    assert served(table.maker)["secret"] == seed and table.maker.table["phase"] == "lobby"


def test_with_no_clock_the_table_waits_for_ever_and_says_whether_somebody_dropped_or_left():
    table = Table("NESW").deal()
    seat = table.host.awaited
    gone, other = table.people[seat.letter], table.people[seat.left.letter]
    gone.drop()
    table.wait(300)
    assert states(other)[seat] == "away" and not table.host.session.hand.plays
    back = table.call(gone.token)
    assert playable(back) and not back.say("leave")
    table.wait(3).restart()
    assert len(table.host.session.hand.plays) == 1
    again = table.people[seat.letter]
    assert states(table.people[seat.left.letter])[seat] == "left"  # though it has connected again
    assert not again.send(json.dumps(offers(again)["Take my cards back"]))
    assert states(again) == ["here"] * 4 and len(held(table.play(7).people[seat.letter])) == 11


def test_a_clock_runs_only_on_ones_own_turn_and_then_a_character_plays_on():
    table = Table("NESW")
    table.maker.say("choose", key="clock", value="30")
    first = table.deal().host.awaited
    assert table.people[first.letter].table["seconds_left"] == 30
    table.wait(29)
    assert not table.host.seating.stand_in(first)
    table.wait(4)
    assert len(table.host.session.hand.plays) == 1 and table.host.awaited is first.left
    assert [seat for seat in Seat if table.wait(5).host.seating.stand_in(seat)] == [first]


def test_hints_do_not_put_the_clock_back():
    table = Table("NESW")
    table.maker.say("choose", key="clock", value="30")
    first = table.deal().host.awaited
    person = table.wait(20).people[first.letter]
    table.host.session.hint_is_wanted = True
    table.room.timer.update = lambda: None  # the answer is slow
    assert table.wait(5).room._seconds_left() == 5 and person.table["seconds_left"] <= 10
    assert table.wait(5).host.seating.stand_in(first)


@pytest.mark.parametrize("owner", ["N", "S"])
@pytest.mark.parametrize("frees_first", [False, True])
def test_whoever_speaks_for_the_table_cannot_look_at_an_absent_hand_unnoticed(owner, frees_first):
    table = Table("SN").deal()
    absent = table.people.pop(owner)
    token = absent.token
    absent.drop()
    (speaker,) = table.wait(SECONDS_UNTIL_ROLE_PASSES).people.values()
    if frees_first:
        assert not speaker.say("free", seat=owner)
    private_tab = table.call().sit(owner, "")
    speaker.send(json.dumps(served(speaker)["requests"][0]["answers"][1]["message"]))
    assert held(private_tab) and "Not my seat" not in offers(private_tab)
    private_tab.say("leave")
    table.restart()
    back = table.call(token)
    assert not held(back) and "may have seen your cards" in back.table["door"]
    assert any("may have seen your cards" in each["text"] for each in back.heard if each["type"] == "notice")


def test_nothing_is_played_while_no_person_is_there():
    table = Table("S").deal().play(1)
    table.maker.say("leave")
    before = table.room.row.save
    assert table.wait(60).room.row.save is before


def test_the_makers_role_passes_on_while_they_are_gone():
    table = Table("SN")
    table.maker.drop()
    north = table.people["N"]
    assert not served(table.wait(SECONDS_UNTIL_ROLE_PASSES - 1).people["N"])["is_maker"]
    assert served(table.wait(1).people["N"])["is_maker"] and not north.say("deal")
    assert served(table.call("maker"))["is_maker"] and not served(north)["is_maker"]


@pytest.mark.parametrize("is_dealt", [True, False])
def test_removing_somebody_changes_the_link_which_then_admits_only_the_seated(is_dealt):
    table = Table("SNE").deal() if is_dealt else Table("SNE")
    spoiler, watcher, friend = table.people["N"], table.call(), table.people["E"]
    assert not table.maker.say("remove", seat="N")
    assert [each.heard[-1]["code"] for each in (spoiler, watcher)] == ["removed", "no_table"]
    assert spoiler.hung_up and watcher.hung_up and states(friend)[NORTH] == ("character" if is_dealt else "free")
    key = served(friend)["key"]
    assert len(key) >= 22 and key not in json.dumps([spoiler.heard, watcher.heard])
    again = [table.call(each.token, "key") for each in (spoiler, watcher, friend)]
    assert [each.hung_up for each in again] == [True, True, False] and not table.call("", key).hung_up
    assert [[message["code"] for message in each.heard] for each in again[:2]] == [["no_table"], ["no_table"]]


def test_a_crowded_table_admits_only_those_who_have_a_seat():
    table = Table("SN")
    watchers = [table.call() for _ in range(MAX_AT_A_TABLE - 1)]
    assert [each.heard[-1].get("code") for each in watchers[-2:]] == [None, "table_full"]
    assert table.call(table.people["N"].token).table["you"] == NORTH


def test_a_freed_seat_is_given_on_the_makers_word():
    table = Table("SN").deal()
    cards = held(table.people["N"])
    table.maker.say("free", seat="N")
    newcomer = table.call().sit("N", "Max")
    (request,) = served(table.maker)["requests"]
    assert not held(newcomer) and not held(table.people["N"]) and not served(newcomer)["requests"]
    assert newcomer.table["door"][-2:] in request["text"]
    table.maker.send(json.dumps(request["answers"][1]["message"]))
    assert held(newcomer) == cards


def test_characters_and_people_speak_only_between_hands_and_people_only_in_set_phrases():
    table = Table("SN").deal()
    assert table.maker.say("say", phrase="thanks") == "no_talking" and not served(table.maker)["phrases"]
    north = table.play().people["N"]
    assert {remark["seat"] for remark in served(north)["remarks"]} & {EAST, WEST}
    assert table.maker.say("say", phrase="<b>rude</b>") == "garbled" and not table.maker.say("say", phrase="thanks")
    assert served(north)["remarks"][-1] == {"seat": SOUTH, "text": "Thank you"}


def test_a_table_is_taken_up_in_the_lobby_in_mid_trick_and_at_the_tally():
    table = Table("SNE")
    for step in (lambda: None, lambda: table.deal().play(4), lambda: None):
        step()
        before = {seat: (person.table["you"], person.table["sight"]) for seat, person in table.people.items()}
        table.restart()
        assert {seat: (person.table["you"], person.table["sight"]) for seat, person in table.people.items()} == before
    table.play_the_match().maker.send(json.dumps(offers(table.maker)["Play again"]))
    tally = words(table.maker)["summary"]
    table.restart()
    assert table.maker.table["phase"] == "tally" and words(table.maker)["summary"] == tally


seats = st.integers(0, 6)
messages = st.one_of(
    st.fixed_dictionaries({"type": st.just(kind), **fields})
    for kind, fields in {
        "sit": {"seat": seats, "name": st.sampled_from(["", "Max", "Zoë", "<b>"])},
        "leave": {},
        "return": {},
        "deal": {},
        "new-link": {},
        "new-match": {},
        "free": {"seat": seats},
        "remove": {"seat": seats},
        "say": {"phrase": st.sampled_from(["thanks", "__class__", ""])},
        "choose": {
            "key": st.sampled_from(["clock", "rules", "seat-1", "x"]),
            "value": st.sampled_from(["30", "club", "anne"]),
        },
        "answer": {"number": st.just(0), "agree": st.booleans()},
        "play": {"n": st.just(0), "card": st.just("SA")},
        "stand-in": {"n": st.just(0), "seat": seats},
        "knock": {"n": st.just(0)},
    }.items()
)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.booleans(), st.lists(st.tuples(st.integers(0, 3), messages | messages | noise), min_size=10, max_size=30))
def test_whatever_is_sent_a_refusal_changes_nothing_the_table_can_be_stored_and_no_hand_leaks(dealt, steps):
    table = Table("SN")
    clients = [*table.people.values(), table.call(), table.call()]
    if dealt:
        table.deal()
    for who, message in steps:
        client = clients[who]
        if isinstance(message, dict):
            waiting = table.host.requests.waiting
            now = {"n": client.table["n"], "number": waiting[0].number if waiting else 0}
            now["card"] = [*playable(client), "SA"][0]
            message = json.dumps({name: now.get(name, value) for name, value in message.items()})
        before = table.room.row
        refusal = client.send(message)
        assert table.room.row == before or refusal in ("", "seats_changed")
        session = table.wait(1).host.session
        for each in clients:
            seat = each.table["you"]
            if session and not each.hung_up:
                assert held(each) == ([] if seat is None else sorted(map(str, session.hand.held(Seat(seat)))))
    players = table.host.seating.players
    table.people = {}
    table.restart()
    assert [each for each in table.host.seating.players if each.is_person] == [
        each for each in players if each.is_person
    ]
