"""A slow computer gets the same answers later, and one with no expert gets none in the expert's name."""

from datetime import date

import pytest

from tests.ai.positions import south
from tests.store.past_hands import answer
from tests.table.tables import played_out
from tests.thinking.slow_workers import Computer
from whist.ai import Level, decide
from whist.engine import PRESETS, Hand, Seat, numbered_deal
from whist.features.coach.analysis import Analysis, Subject
from whist.features.coach.history import History
from whist.features.coach.judge import Judge
from whist.features.daily.day import RIVALS, Day
from whist.features.season.attempt import Attempt
from whist.features.season.evenings import evenings
from whist.features.season.goals import Aim
from whist.model.cast import CHARACTERS, EVERYBODY, seat_players
from whist.model.player import Player
from whist.table.actions import Hint, Play
from whist.table.deals import new_match
from whist.table.events import Hinted, Weighed
from whist.table.session import Session
from whist.thinking import thinker as thinking
from whist.words.coach.review import CardStanding
from whist.words.reasons import Caveat
from whist.words.troubles import Trouble

LEAD = south("Q83 962 K9742 85", score=(3, 2), rules=PRESETS["short"])
WHOLE = played_out(numbered_deal("review", 0))
BEGUN = Hand.start(WHOLE.deal, WHOLE.plays[:16])


@pytest.fixture
def computer(monkeypatch, clock):
    return Computer(monkeypatch, clock)


def review(computer):
    subject = Subject(BEGUN, (Player(),) * 4, PRESETS["short"], (0, 0), (Seat.SOUTH,), computer.thinker)
    return Analysis(subject, Seat.SOUTH)


def findings(computer, analysis):
    computer.run(analysis.step, lambda: analysis.done)
    assert any(worth.is_known for worth in analysis.worths.values())
    return analysis.worths, analysis.line, analysis.par_hand


def play_a_hand(computer, session):
    def step():
        session.step()
        if not session.finished and session.hand.turn is Seat.SOUTH:
            session.submit(Seat.SOUTH, Play(session.hand.legal[0]))

    session.start()
    computer.run(step, lambda: session.finished)
    return session


def table(computer, store=None, company=("darcy", "anne", "person", "lady-catherine")):
    return Session(new_match(PRESETS["short"], seat_players(company), "slow"), computer.thinker, store)


@pytest.mark.parametrize(("start_up", "answer_time"), [(3, 3), (25, 0.5), (30, 60)])
def test_a_slow_computer_gets_the_same_review_and_cards(monkeypatch, clock, start_up, answer_time):
    quick = Computer(monkeypatch, clock)
    expected = findings(quick, review(quick)), play_a_hand(quick, table(quick)).save.hands
    slow = Computer(monkeypatch, clock, start_up, answer_time)
    assert (findings(slow, review(slow)), play_a_hand(slow, table(slow)).save.hands) == expected
    assert set(slow.notices) <= {Trouble.SLOW_WORKER()}


def test_a_worker_that_is_ten_times_slower_is_never_replaced(monkeypatch, clock):
    slow = Computer(monkeypatch, clock, start_up=5, answer_time=3)
    findings(slow, review(slow))
    assert len(slow.workers) == 1 and not slow.notices


def test_a_review_that_loses_its_expert_says_how_far_it_got_and_later_finishes(monkeypatch, clock):
    sound = Computer(monkeypatch, clock)
    expected = findings(sound, review(sound))
    computer = Computer(monkeypatch, clock)
    analysis = review(computer)
    computer.run(analysis.step, lambda: len(analysis.worths) == 2)
    computer.is_broken = True
    computer.wait(analysis.step, 3 * thinking.REST)
    assert analysis.is_held_up and not analysis.all_judged and analysis.par is None
    assert len(analysis.worths) < analysis.to_judge == 4
    computer.is_broken = False
    assert findings(computer, analysis) == expected
    assert not analysis.is_held_up


def test_the_table_goes_on_by_the_book_and_that_is_no_result_against_the_expert(computer):
    computer.is_broken = True
    assert play_a_hand(computer, table(computer)).save.hands[0].help == ("seats",)
    assert computer.notices == [Trouble.NO_WORKER()]


def test_the_table_does_not_wait_while_a_lost_expert_is_tried_again(computer):
    computer.is_broken = True
    computer.run(lambda: None, lambda: computer.thinker.decision_or_book(LEAD, Level.EXPERT))
    computer.is_broken, computer.answer_time = False, 10
    computer.clock.advance(thinking.REST)
    assert computer.thinker.decision_or_book(LEAD, Level.EXPERT).is_stand_in
    computer.clock.advance(10)
    assert computer.thinker.decision_or_book(LEAD, Level.EXPERT) == decide(LEAD, Level.EXPERT)


def test_a_hint_without_the_expert_says_that_it_is_the_books_and_values_no_card(computer):
    computer.is_broken = True
    session, heard = table(computer, company=("anne", "emma", "person", "collins")), []
    session.watch(lambda events, _: heard.extend(events), [Seat.SOUTH])
    session.start()
    computer.run(session.step, lambda: session.hand.turn is Seat.SOUTH)
    for card in None, session.hand.legal[0]:
        session.submit(Seat.SOUTH, Hint(card))
        computer.run(session.step, lambda: not session.hint_is_wanted)
    hinted, weighed = (event for event in heard if isinstance(event, Hinted | Weighed))
    assert hinted.reason.say().endswith(Caveat.BY_THE_BOOK())
    assert weighed.worth.standing is CardStanding.UNKNOWN


def test_no_result_of_the_books_goes_to_an_expert_at_todays_deals(computer):
    computer.is_broken = True
    day = Day(date(1813, 1, 28))
    playing = day.rivals_play(computer.thinker)
    computer.wait(lambda: next(playing), 3 * thinking.REST)
    assert day.is_held_up
    assert set(day.played) == {key for key in RIVALS if CHARACTERS[key].level != Level.EXPERT}
    computer.is_broken = False
    computer.run(lambda: next(playing), lambda: day.count("elizabeth"))
    assert not day.is_held_up


def test_an_evening_is_not_marked_until_the_expert_has_judged_it(computer):
    computer.is_broken = True
    attempt = Attempt(next(each for each in evenings() if each.asks(Aim.CAREFUL)), "slow", Player(), computer.thinker)
    play_a_hand(computer, attempt.session)
    computer.wait(attempt.work, 3 * thinking.REST)
    assert attempt.is_held_up and not attempt.marks


def test_a_table_of_computer_players_waits_for_its_expert(computer):
    computer.is_broken = True
    session = Session(new_match(PRESETS["short"], [EVERYBODY["darcy"]] * 4, "slow"), computer.thinker)
    session.start()
    computer.wait(session.step, 3 * thinking.REST)
    assert not session.hand.plays


def test_a_hand_is_judged_once_the_expert_is_back(computer, folder):
    def step():
        judge.step()
        folder.disk.report(wait=True)

    session = table(computer, folder.match, ("anne", "emma", "person", "collins"))
    session.watch(lambda *_: folder.disk.report(wait=True))
    play_a_hand(computer, session)
    folder.disk.report(wait=True)
    computer.is_broken, judge = True, Judge(folder.shared(History), computer.thinker)
    computer.wait(step, 10)
    assert not judge.is_at_work and not answer(folder, folder.shared(History).judged_hands, "")
    computer.is_broken = False
    computer.run(step, lambda: judge.judged)
    assert len(answer(folder, folder.shared(History).judged_hands, "")) == 1
