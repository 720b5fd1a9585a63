import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.stand_ins import BookThinker
from tools.season import play_on, play_out
from whist.ai import decide
from whist.ai.advice import Value
from whist.engine import Hand, Seat, SeatView
from whist.features.season.attempt import Attempt
from whist.features.season.evenings import NEWCOMER, evenings, plain_drive
from whist.features.season.goals import Aim, Goal
from whist.features.season.maxims import maxim_due
from whist.model.cast import EVERYBODY, PERSON, character_of
from whist.model.player import Player
from whist.store import save_format
from whist.store.result import result_of
from whist.table.actions import Hint, Play
from whist.words.refusals import Refuse

EVENINGS = {evening.key: evening for evening in (*evenings(), plain_drive())}


class Disk:
    """Holds the last that was kept, as bytes and JSON."""

    def write(self, save, done):
        self.kept = json.dumps(self.attempt.state), save_format.encode(save)
        done(True)


def begun(key, seed="SEED", thinker=BookThinker, **changes):
    disk = Disk()
    disk.attempt = Attempt(replace(EVENINGS[key], **changes), seed, Player("Kit"), thinker(), disk)
    disk.attempt.disk = disk
    return disk.attempt


def taken_up(attempt):
    state, save = attempt.disk.kept
    again = begun(attempt.evening.key, "OTHER")
    again.take_up(json.loads(state), save_format.decode(save))
    return again


def after_hands(attempt, hands, level="book"):
    while len(attempt.marks) < hands:
        play_on(attempt, level)
    return attempt


@pytest.mark.parametrize("key", EVENINGS)
def test_an_evening_that_is_left_again_and_again_goes_just_as_one_that_is_not(key):
    straight, broken = after_hands(begun(key), 2), begun(key)
    steps = 0
    while len(broken.marks) < 2:
        play_on(broken, "book")
        steps += 1
        if broken.session.match.hand and (steps in (1, 30, 52, 53, 54, 140) or broken.marked):
            broken.session.save_now()
            cards, broken = broken.session.hand.plays, taken_up(broken)
            assert broken.session.hand.plays == cards
    assert (broken.marks, broken.session.players) == (straight.marks, straight.session.players)
    assert broken.session.match.score == straight.session.match.score


def test_the_rival_in_your_chair_takes_just_what_you_take_by_playing_as_they_do():
    attempt = play_out(begun("hartfield"), "wentworth")
    assert [hand.par for hand in attempt.marks] == [hand.tricks for hand in attempt.marks] and len(attempt.marks) == 5
    other = play_out(begun("hartfield"), "novice")
    assert [hand.par for hand in other.marks] == [hand.par for hand in attempt.marks]
    assert [hand.tricks for hand in other.marks] != [hand.par for hand in other.marks]


def test_no_legal_card_is_refused_and_one_that_breaks_a_maxim_is_noted():
    attempt, broken = begun("camden-place"), []
    attempt.session.start()
    while not attempt.marked:
        session = attempt.session
        if session.finished or session.hand.turn is not NEWCOMER:
            play_on(attempt, "book")
            continue
        view = session.match.view(NEWCOMER)
        assert not any(session.refusal(NEWCOMER, Play(card)) for card in view.legal)
        maxim, keeping = maxim_due(view, attempt.evening.maxims) or (None, ())
        broken += [(len(view.tricks) + 1, maxim.name)] if maxim else []
        session.submit(NEWCOMER, Play(next(card for card in view.legal if card not in keeping)))
    assert broken and attempt.marks[0].slips == tuple(broken) and attempt.marks[0].chances == len(broken)


@pytest.mark.parametrize(("loss", "error", "is_costly"), [(0.6, 0.2, True), (0.4, 0.2, False), (0.6, 0.7, False)])
def test_a_card_is_costly_if_it_surely_lost_half_a_trick(loss, error, is_costly):
    class Critic(BookThinker):
        def decision(self, view, manner, played=None):
            usual = super().decision(view, manner)
            if not played or len(view.tricks) != 1:
                return usual
            return usual._replace(values=(Value(usual.card, 7, 0), Value(played, 7 - loss, error)))

    assert after_hands(begun("rosings", thinker=Critic), 1).marks[0].costly == (2,) * is_costly


def test_a_hint_forfeits_mastery_but_not_going_on():
    attempt = begun("philips", goals=(Goal(Aim.TRICKS, 1), Goal(Aim.MAXIMS, 0)), hands=1)
    attempt.session.start()
    while attempt.session.submit(NEWCOMER, Hint()):
        attempt.session.step()
    while attempt.session.hint_is_wanted:
        attempt.session.step()
    assert (play_out(attempt, "book").met, attempt.outcome) == ((True, False), "won")


def test_a_game_is_taken_over_at_its_score():
    attempt = begun("camden-place")
    attempt.session.start()
    assert taken_up(attempt).session.match.view(NEWCOMER).score == (0, 4)


def test_the_deciding_game_ends_the_rubber_and_gives_no_help():
    attempt = begun("rosings")
    attempt.session.start()
    assert attempt.session.refusal(NEWCOMER, Hint()).kind is Refuse.NO_HELP
    match = play_out(attempt, "book").session.match
    assert len(match.games) == 3 and attempt.met[0] == (match.rubber.winner is NEWCOMER.side)
    assert taken_up(attempt).over


def test_partners_change_so_that_each_is_had_twice():
    attempt = begun("hunsford", goals=())
    partners = [character_of(after_hands(attempt, hands).session.players[Seat.NORTH]) for hands in range(1, 7)]
    assert sorted(partners) == sorted(attempt.evening.company * 2)


def test_the_other_tables_of_a_drive_are_really_played():
    attempt, thinker = begun("drive"), BookThinker()
    for number in range(6):
        drive = attempt.drive
        after_hands(attempt, number + 1)
        for place, table in enumerate(drive.tables):
            if PERSON in table:
                ours = character_of(attempt.session.players[Seat.NORTH]), PERSON
                assert set(ours) in ({*table[::2]}, {*table[1::2]})
                assert {attempt.drive.scores[who][-1] for who in ours} == {attempt.marks[-1].tricks}
                continue
            hand = Hand.start(attempt.evening.deal(f"SEED/table{place}", number))
            while not hand.over:
                view = SeatView.of(hand, hand.turn, (0, 0), attempt.evening.rules)
                hand = hand.play(thinker.decision(view, EVERYBODY[table[hand.turn]].manner).card)
            assert attempt.marks[-1].tables[place] == hand.won[0]
    assert attempt.over and attempt.marks[-1].place == attempt.drive.place_of(PERSON)


def test_a_step_plays_at_most_one_card_elsewhere_and_never_waits_for_the_expert():
    class Slow(BookThinker):
        asked, is_busy = 0, False

        def _keep(self, question, decision):
            Slow.asked += 1
            return super()._keep(question, decision)

        def _consult(self, question):
            if not Slow.is_busy:
                self._keep(question, decide(question.view, "book"))

    attempt = begun("grand-drive", thinker=Slow)
    for step in range(10_000):
        before, Slow.is_busy = Slow.asked, step % 5 > 0
        play_on(attempt, "book")
        assert Slow.asked - before <= 2
        if attempt.marked:
            break
    assert len(attempt.marks[0].tables) == 3


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 20) | st.floats() | st.text(max_size=2),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=4,
)


@pytest.fixture(scope="module")
def left():
    state, save = after_hands(begun("grand-drive"), 2).disk.kept
    return state, save_format.decode(save)


@settings(max_examples=50, deadline=None)
@given(data=st.data(), junk=JUNK)
def test_a_damaged_state_is_refused_or_else_can_be_played(left, data, junk):
    state, attempt = json.loads(left[0]), begun("grand-drive")
    part = data.draw(st.sampled_from([state, *state["marks"]]))
    part[data.draw(st.sampled_from(sorted(part)))] = junk
    try:
        attempt.take_up(state, left[1])
    except ValueError:
        return
    assert len(attempt.met) == 3 and len(attempt.drive.standings) == 12 and len(attempt.next_players()) == 4


def test_the_save_of_another_evening_is_refused(left):
    for key in ("philips", "lucas-lodge"):
        with pytest.raises(ValueError):
            begun(key).take_up(json.loads(left[0]), left[1])


def test_a_deal_that_comes_round_again_counts_once_for_fairness():
    attempt, counted = begun("crown"), []
    for hands in range(1, 5):
        counted.append(result_of(after_hands(attempt, hands).session.save, 0, NEWCOMER).chance)
    assert counted == [True, False, True, False]
