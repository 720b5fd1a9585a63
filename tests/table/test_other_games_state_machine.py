"""The other games under changes of seat, stand-ins, phones, hints, undo and kills, against a model of who did what."""

import shutil
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tests.games.matches import ANY_RULES
from tests.store.samples import opened, tally_of
from tests.table.tables import ANNE, KIT, resume
from tests.table.test_other_games import action_for
from tests.table.test_state_machine import NAMES, PLAYERS, ModelHand, one_seat_each
from whist.games.events import HandDealt, Moved
from whist.table.actions import Hint, NextHand, Undo
from whist.table.deals import new_variant_match
from whist.table.events import MoveHinted, MoveReasoned, Private, Undone

SEATS = st.integers(0, 6)


class RoundTable(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.scratch, self.running, self.lives = TemporaryDirectory(), ExitStack(), 0
        self.hands, self.stand_ins, self.stood_in = [], {}, False

    @initialize(rules=ANY_RULES, others=st.lists(PLAYERS, min_size=6, max_size=6), seed=st.integers(0, 99))
    def sit_down(self, rules, others, seed):
        self.open(new_variant_match(rules, one_seat_each([KIT, *others][: rules.players]), str(seed)))

    def open(self, save=None):
        self.folder = self.running.enter_context(opened(Path(self.scratch.name, str(self.lives))))
        self.session = session = resume(save or self.folder.match.save, self.folder)
        self.stand_ins = {}
        session.watch_game(self.follow, range(session.game.seats))
        for seat in range(session.game.seats):
            session.watch_game(lambda events, sight, seat=seat: self.check_what_is_seen(seat, events, sight), [seat])
        session.start()

    def follow(self, events, sight):
        for event in events:
            if isinstance(event, HandDealt):
                self.hands.append(ModelHand())
            elif isinstance(event, Undone):
                del self.hands[-1].cards[len(sight.public.moves) :]
                self.hands[-1].surely_helped.update(self.session.people)
            elif isinstance(event, MoveReasoned) and event.seat in self.stand_ins:
                self.hands[-1].surely_helped.add(event.seat)
                self.stood_in = True
            elif isinstance(event, Moved):
                player = ANNE if self.stood_in else self.session.players[event.seat]
                self.hands[-1].cards.append((event.seat, player.name))
                self.stood_in = False
            elif isinstance(event, MoveHinted):
                self.hands[-1].surely_helped.add(event.seat)

    def check_what_is_seen(self, seat, events, sight):
        assert all(event.seat == seat for event in events if isinstance(event, Private))
        assert [view.seat for view in sight.views if view] == [seat]

    @rule(moves=st.integers(1, 30), pick=st.integers(0, 7))
    def play_goes_on(self, moves, pick):
        session = self.session
        for _ in range(moves):
            before = session.game
            session.step()
            if session.game != before or before.winners:
                continue
            if before.turn is None:
                assert not session.submit(session.main_seat, NextHand())
            else:
                assert not session.submit(before.turn, action_for(before.legal[pick % len(before.legal)]))

    @rule(seat=SEATS, player=PLAYERS)
    def a_seat_changes_hands(self, seat, player):
        session = self.session
        players = list(session.players)
        players[seat % len(players)] = player
        players = one_seat_each(players)
        if not session.finished and [each.name for each in players] != [each.name for each in session.players]:
            self.hands[-1].seats_changed = True
        self.stand_ins = {}
        session.let_stand_in({})
        session.reseat(players)

    @rule(back=st.sets(SEATS, max_size=3), moves=st.integers(1, 8))
    def phones_go_away_or_come_back(self, back, moves):
        players = enumerate(self.session.players)
        self.stand_ins = {seat: ANNE for seat, player in players if player.phone and seat not in back}
        self.session.let_stand_in(self.stand_ins)
        self.play_goes_on(moves, 0)

    @rule(action=st.sampled_from([Hint(), Undo()]))
    def whoever_is_on_turn_asks_for_help(self, action):
        session = self.session
        if not session.finished and session.game.turn not in self.stand_ins:
            refusal = session.submit(session.game.turn, action)
            assert refusal or action == Hint() or len(session.people) == 1
            while session.hint_is_wanted:
                session.step()

    @rule()
    def be_killed_and_resume(self):
        before, game = self.session.save, self.session.game
        self.lives += 1
        shutil.copytree(self.folder.path, Path(self.scratch.name, str(self.lives)))
        self.running.close()
        self.open()
        assert (self.session.save, self.session.game) == (before, game)

    @invariant()
    def the_save_says_who_made_each_move_and_who_had_help(self):
        save = self.session.save
        for number, (hand, saved) in enumerate(zip(self.hands, save.hands, strict=True)):
            assert [(seat, player.name) for seat, player in saved.who_played(save.players_of(number))] == hand.cards
            helped = {seat for seat in saved.sides if saved.helped(seat)}
            assert helped >= hand.surely_helped and (helped == hand.surely_helped or hand.seats_changed)

    @invariant()
    def each_person_has_the_hands_in_which_they_moved_and_unaided_only_those_that_were_all_theirs(self):
        save = self.session.save
        for name in NAMES:
            theirs = may_be_unaided = surely_unaided = 0
            for hand in self.hands[: len(save.sheet)]:
                if seats := {seat for seat, player in hand.cards if player == name}:
                    is_all_theirs = all(player == name for seat, player in hand.cards if seat in seats)
                    unaided = len(seats) == 1 and is_all_theirs and not seats & hand.surely_helped
                    theirs += 1
                    may_be_unaided += unaided
                    surely_unaided += unaided and not hand.seats_changed
            totals = tally_of(self.folder, name)
            alone, helped = (totals.of_game(save.rules.name, helped=each) for each in (False, True))
            assert alone.hands + helped.hands == theirs and surely_unaided <= alone.hands <= may_be_unaided
            assert sum(each.matches_won + each.matches_lost for each in (alone, helped)) <= 1

    def teardown(self):
        self.running.close()
        self.scratch.cleanup()


TestRoundTable = RoundTable.TestCase
TestRoundTable.settings = settings(
    max_examples=8,
    stateful_step_count=25,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=list(HealthCheck),
)
