"""Any actions from any seats, with stops, kills and a full disk at any point, against a plain model of the match."""

import shutil
from contextlib import ExitStack, nullcontext
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tests.session.tables import ANNE, KIT, resume
from tests.store.samples import full_disk, opened, tally_of
from whist.engine import PACK, PRESETS, CardPlayed, Dealt, Hand, Seat, Trumps, numbered_deal
from whist.engine.deals import with_trumps
from whist.session.actions import Finish, Hint, NextHand, Play, Undo
from whist.session.deals import new_match
from whist.session.events import Private, Resumed, Undone
from whist.store.company import CHARACTERS
from whist.store.saves import decode

SEATS = st.sampled_from(Seat)
TABLES = st.lists(st.sampled_from([KIT, ANNE, CHARACTERS["collins"]]), min_size=4, max_size=4).filter(
    lambda each: KIT in each
)
ACTIONS = st.sampled_from([Hint(), Undo(), Finish(), NextHand()]) | st.builds(Play, st.sampled_from(PACK))


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.scratch, self.running = TemporaryDirectory(), ExitStack()
        self.lives, self.disk_is_full = 0, False
        self.plays = []  # the hand so far, as a watcher with no seat has followed it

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
        self.session.watch(self.follow)
        for seat in Seat:
            self.session.watch(lambda events, sight, seat=seat: self.check_what_is_seen(seat, events, sight), [seat])
        self.session.start()

    def follow(self, events, sight):
        for event in events:
            if isinstance(event, Dealt | Resumed | Undone):
                assert (
                    not isinstance(event, Undone) or list(sight.plays) == self.plays[: len(sight.plays)] != self.plays
                )
                self.plays = list(sight.plays)
            elif isinstance(event, CardPlayed):
                self.plays.append(event.card)

    def check_what_is_seen(self, seat, events, sight):
        assert all(event.seat is seat for event in events if isinstance(event, Private))
        assert not any(sight.held(other) for other in Seat if other is not seat)
        assert (sight.match.seed, sight.match.hand) == ("", None)

    def writing(self):
        return full_disk() if self.disk_is_full else nullcontext()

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
                if session.match == before and before.in_play:
                    assert not session.submit(
                        session.hand.turn, Play(session.hand.legal[pick % len(session.hand.legal)])
                    )
                elif session.match == before and not before.over:
                    assert not session.submit(session.host, NextHand())

    @rule(full=st.booleans(), plays_only_card=st.booleans())
    def things_change(self, full, plays_only_card):
        self.disk_is_full, self.session.plays_only_card = full, plays_only_card

    @precondition(lambda self: not self.disk_is_full)
    @rule()
    def stop_and_resume(self):
        before = self.session.save
        self.session.keep()
        self.running.close()
        self.open()
        assert self.session.save == before

    @rule()
    def be_killed_and_resume(self):
        before, was_saving = self.session.save, self.folder.match.is_saving
        self.lives += 1
        shutil.copytree(self.folder.path, Path(self.scratch.name, str(self.lives)))
        self.running.close()
        self.open()
        if was_saving:
            whole_tricks = before.hands[-1].plays[: len(before.hands[-1].plays) // 4 * 4]
            assert self.session.save.sheet == before.sheet
            assert self.session.hand.plays[: len(whole_tricks)] == whole_tricks

    @invariant()
    def the_watcher_the_save_and_the_engine_agree(self):
        save = self.session.save
        number = len(save.hands) - 1
        deal = with_trumps(numbered_deal(save.seed, number), save.rules.trumps, number)
        assert self.session.hand == Hand.start(deal, self.plays)
        assert save.match == self.session.match

    @invariant()
    def the_records_say_what_the_match_on_disk_does(self):
        match, tally = decode(self.folder.match.path.read_bytes()).match, tally_of(self.folder, "Kit")
        side = self.session.people[-1].side  # one name in several seats counts for the last
        both = (tally.of(), tally.of(helped=True))
        assert sum(totals.hands for totals in both) == len(match.sheet)
        assert sum(totals.odd_tricks_won for totals in both) == sum(line.odd_tricks[side] for line in match.sheet)
        assert sum(totals.games_won for totals in both) == sum(game.winner is side for game in match.games)
        assert sum(totals.games_lost for totals in both) == sum(game.winner is not side for game in match.games)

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
