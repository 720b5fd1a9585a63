"""Any actions from any seats, with changes of seat, stand-ins, phones, stops, kills and a full disk at any point.

The session is held against a plain model of the match, and of who played each card with what help.
"""

import shutil
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.store.samples import full_disk, opened, tally_of
from tests.table.tables import ANNE, KIT, resume
from whist.engine import PACK, PRESETS, CardPlayed, Dealt, Hand, Seat, Side, Trumps, numbered_deal
from whist.engine.deals import with_trumps
from whist.model.cast import CHARACTERS
from whist.model.player import GUEST, Player
from whist.store.save_format import decode
from whist.table.actions import Finish, Hint, NextHand, Play, Undo
from whist.table.deals import new_match
from whist.table.events import Hinted, Private, Reasoned, Resumed, Undone

SEATS = st.sampled_from(Seat)
NAMES = ("Kit", "Zoë", "Max")
PEOPLE = st.sampled_from([Player(name, phone=phone) for name in NAMES for phone in ("", "a phone", "another")])
PLAYERS = PEOPLE | st.sampled_from([GUEST, ANNE, CHARACTERS["collins"]])
TABLES = st.lists(PLAYERS, min_size=3, max_size=3).map(lambda others: one_seat_each([*others[:2], KIT, others[2]]))
ACTIONS = st.sampled_from([Hint(), Undo(), Finish(), NextHand()]) | st.builds(Play, st.sampled_from(PACK))


def one_seat_each(players):
    """A character takes any second seat that a person has."""
    names = [player.name for player in players]
    return [ANNE if each.name in NAMES and each.name in names[:seat] else each for seat, each in enumerate(players)]


@dataclass
class ModelHand:
    cards: list = field(default_factory=list)  # the seat of each, and the name of whoever played it
    surely_helped: set = field(default_factory=set)  # the sides that had a hint, an undo or a stand-in
    seats_changed: bool = False


def copied(hands):
    return [ModelHand(list(hand.cards), set(hand.surely_helped), hand.seats_changed) for hand in hands]


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.scratch, self.running = TemporaryDirectory(), ExitStack()
        self.lives, self.disk_is_full = 0, False
        self.plays = []  # the hand so far, as a watcher has followed it
        self.hands, self.stand_ins, self.stood_in = [], {}, False
        self.on_disk = []  # `hands`, when the disk last took the save

    @initialize(
        rules=st.sampled_from(sorted(PRESETS)),
        trumps=st.sampled_from(Trumps),
        players=TABLES,
        seed=st.integers(0, 99),
        open_hands=st.booleans(),
    )
    def sit_down(self, rules, trumps, players, seed, open_hands):
        self.open(new_match(replace(PRESETS[rules], trumps=trumps), players, str(seed), open_hands=open_hands))

    def open(self, save=None):
        self.folder = self.running.enter_context(opened(Path(self.scratch.name, str(self.lives))))
        self.session = resume(save or self.folder.match.save, self.folder)
        self.session.let_stand_in(self.stand_ins)
        self.session.watch(self.follow, Seat)
        for seat in Seat:
            self.session.watch(lambda events, sight, seat=seat: self.check_what_is_seen(seat, events, sight), [seat])
        self.session.start()
        self.note_what_is_on_disk()

    def follow(self, events, sight):
        for event in events:
            if isinstance(event, Dealt | Resumed | Undone):
                assert (
                    not isinstance(event, Undone) or list(sight.plays) == self.plays[: len(sight.plays)] != self.plays
                )
                self.plays = list(sight.plays)
            elif isinstance(event, CardPlayed):
                self.plays.append(event.card)
            self.follow_who_plays(event)

    def follow_who_plays(self, event):
        if isinstance(event, Dealt):
            self.hands.append(ModelHand())
        elif isinstance(event, Undone):
            del self.hands[-1].cards[len(self.plays) :]
            self.hands[-1].surely_helped.add(self.session.people[0].side)
        elif isinstance(event, Reasoned) and event.seat in self.stand_ins:
            self.hands[-1].surely_helped.add(event.seat.side)
            self.stood_in = True
        elif isinstance(event, CardPlayed):
            self.hands[-1].cards.append(
                (event.seat, ANNE.name if self.stood_in else self.session.players[event.seat].name)
            )
            self.stood_in = False
        elif isinstance(event, Hinted):
            self.hands[-1].surely_helped.add(event.seat.side)

    def check_what_is_seen(self, seat, events, sight):
        assert all(event.seat is seat for event in events if isinstance(event, Private))
        assert not any(sight.held(other) for other in Seat if other is not seat)
        assert (sight.match.seed, sight.match.hand) == ("", None)

    @contextmanager
    def writing(self):
        with full_disk() if self.disk_is_full else nullcontext():
            yield
        self.note_what_is_on_disk()

    def note_what_is_on_disk(self):
        if self.folder.match.is_saving:
            self.on_disk = copied(self.hands)

    @rule(seat=SEATS, action=ACTIONS)
    def anybody_tries_anything(self, seat, action):
        session, before = self.session, self.session.save
        hand, people = session.hand, session.people
        with self.writing():
            refusal = session.submit(seat, action)
        if refusal:
            assert session.save == before and refusal.say()
        elif isinstance(action, Play):
            assert seat == hand.turn and session.hand == hand.play(action.card)
        elif isinstance(action, Undo):
            assert len({each.side for each in people}) == 1 and session.hand.turn in people
        assert refusal or seat in people

    @rule(cards=st.integers(1, 60), pick=st.integers(0, 12))
    def play_goes_on(self, cards, pick):
        session = self.session
        for _ in range(cards):
            with self.writing():
                before = session.match
                session.step()
                if session.match == before and before.in_play and session.hand.turn in session.people:
                    assert not session.submit(
                        session.hand.turn, Play(session.hand.legal[pick % len(session.hand.legal)])
                    )
                elif session.match == before and not before.in_play and not before.over:
                    assert not session.submit(session.main_seat, NextHand())

    @rule(seat=SEATS, player=PLAYERS)
    def a_seat_changes_hands(self, seat, player):
        session = self.session
        players = one_seat_each([player if each is seat else session.players[each] for each in Seat])
        if not session.finished and [each.name for each in players] != [each.name for each in session.players]:
            self.hands[-1].seats_changed = True
        self.let_stand_in([])
        with self.writing():
            session.reseat(players)

    @rule(back=st.sets(SEATS, max_size=2), cards=st.integers(1, 8))
    def phones_go_away_or_come_back(self, back, cards):
        self.let_stand_in(set(Seat) - back)
        self.play_goes_on(cards, 0)

    def let_stand_in(self, seats):
        self.stand_ins = {seat: ANNE for seat in seats if self.session.players[seat].phone}
        self.session.let_stand_in(self.stand_ins)

    @rule()
    def whoever_is_on_turn_takes_a_hint(self):
        session = self.session
        if not session.finished and session.hand.turn not in self.stand_ins:
            with self.writing():
                session.submit(session.hand.turn, Hint())
                while session.hint_is_wanted:
                    session.step()

    @rule(full=st.booleans(), plays_only_card=st.booleans())
    def things_change(self, full, plays_only_card):
        self.disk_is_full, self.session.plays_only_card = full, plays_only_card

    @precondition(lambda self: not self.disk_is_full)
    @rule()
    def stop_and_resume(self):
        before = self.session.save
        self.session.save_now()
        self.running.close()
        self.open()
        assert self.session.save == before

    @rule()
    def be_killed_and_resume(self):
        before, was_saving = self.session.save, self.folder.match.is_saving
        self.lives += 1
        shutil.copytree(self.folder.path, Path(self.scratch.name, str(self.lives)))
        self.running.close()
        self.hands, self.stand_ins = copied(self.on_disk), {}
        self.open()
        if was_saving:
            assert self.session.save == before

    @invariant()
    def the_watcher_the_save_and_the_engine_agree(self):
        save = self.session.save
        number = len(save.hands) - 1
        deal = with_trumps(numbered_deal(save.seed, number), save.rules.trumps, number)
        assert self.session.hand == Hand.start(deal, self.plays)
        assert save.match == self.session.match

    @invariant()
    def the_save_says_who_played_each_card(self):
        save = self.session.save
        played = save.hands[-1].who_played(save.players_of(-1))
        assert [(seat, player.name) for seat, player in played] == self.hands[-1].cards

    @invariant()
    def help_reaches_only_the_side_that_had_it(self):
        for hand, saved in zip(self.hands, self.session.save.hands, strict=True):
            helped = {side for side in Side if saved.helped(side)}
            assert helped >= hand.surely_helped
            assert helped == hand.surely_helped or hand.seats_changed

    @invariant()
    def each_person_has_the_hands_on_disk_in_which_they_played_a_card(self):
        sheet = decode(self.folder.match.path.read_bytes()).sheet
        for name in NAMES:
            theirs, may_be_unaided, surely_unaided = [], 0, 0
            for hand, line in zip(self.on_disk, sheet, strict=False):
                if seats := [seat for seat, player in hand.cards if player == name]:
                    theirs.append({line.odd_tricks[seat.side] for seat in seats})
                    unaided = seats == [seats[0]] * 13 and seats[0].side not in hand.surely_helped
                    may_be_unaided += unaided
                    surely_unaided += unaided and not hand.seats_changed
            tally = tally_of(self.folder, name)
            alone, helped = tally.of(), tally.of(helped=True)
            assert alone.hands + helped.hands == len(theirs)
            assert surely_unaided <= alone.hands <= may_be_unaided
            assert sum(map(min, theirs)) <= alone.odd_tricks_won + helped.odd_tricks_won <= sum(map(max, theirs))

    @invariant()
    def whoever_kept_one_seat_has_its_games(self):
        save = decode(self.folder.match.path.read_bytes())
        finished = self.on_disk[: len(save.sheet)]
        for name in NAMES:
            seats = [{seat for seat, player in hand.cards if player == name} for hand in finished]
            if seats and len(seats[0]) == 1 and seats == [seats[0]] * len(seats):
                [seat], tally = seats[0], tally_of(self.folder, name)
                both, won = (tally.of(), tally.of(helped=True)), [game.winner is seat.side for game in save.match.games]
                assert sum(totals.games_won for totals in both) == won.count(True)
                assert sum(totals.games_lost for totals in both) == won.count(False)

    def teardown(self):
        self.running.close()
        self.scratch.cleanup()


TestEvening = Evening.TestCase
TestEvening.settings = settings(
    max_examples=30,
    stateful_step_count=30,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=list(HealthCheck),
)
