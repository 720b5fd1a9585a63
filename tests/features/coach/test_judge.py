"""Judging finished hands in the background, and what the records then say."""

import sqlite3
from contextlib import closing
from functools import partial

import pytest

from tests.ai.positions import south
from tests.store.past_hands import Opinionated, answer, judge_all
from tests.store.samples import full_disk, notices_of
from tests.support.stand_ins import BookThinker
from tests.table.tables import ALONE, ANNE, KIT, sit, step, take_a_hint
from whist.ai import Level, choose
from whist.ai.situations import Situation, strength
from whist.engine import Seat
from whist.features.coach.history import History
from whist.features.coach.judge import Judge
from whist.model.player import Player
from whist.store.profile_rows import delete_profile
from whist.table.worth import choices


def sql(folder, statement):
    with closing(sqlite3.connect(folder.path / "records.sqlite", isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def play(folder, hands=1, **how):
    return step(sit(folder, rules="club", **how), 53 * hands - 1)


@pytest.mark.parametrize(
    ("holding", "played", "situation"),
    [
        ("A83 962 J742 T53", "", Situation.LEAD),
        ("A83 962 J742 T53", "S5", Situation.SECOND_HAND),
        ("A83 962 J742 T53", "S5 S6", Situation.THIRD_HAND),
        ("A83 962 J742 T53", "S5 S6 S7", Situation.FOURTH_HAND),
        ("- A9632 J742 T853", "S5", Situation.RUFF),
        ("- - AJ97542 KT8532", "S5", Situation.DISCARD),
    ],
)
def test_the_kind_of_decision_is_the_positions(holding, played, situation):
    assert Situation.of(south(holding, played)) is situation


def test_a_costly_card_comes_back_with_the_view_that_its_player_had(folder):
    session = play(folder)
    judge_all(folder)
    found = answer(folder, folder.shared(History).costly_cards, "")
    assert found
    for costly in found:
        view, card = costly.view, costly.card
        assert (view.seat, view.plays) == (Seat.SOUTH, session.hand.plays[: card.play])
        assert (card.played, card.better) == (session.hand.plays[card.play], choose(view, Level.BOOK).card)
        assert len(choices(view)) > 1
    assert sql(folder, "SELECT cost FROM results") == [(0.5 * len(found),)]


def test_a_loss_within_the_margin_counts_in_the_sum_and_is_not_costly(folder):
    play(folder)
    judge_all(folder, Opinionated(cost=0.12))
    assert not answer(folder, folder.shared(History).costly_cards, "")
    [hand] = answer(folder, folder.shared(History).judged_hands, "")
    assert sum(hand.costs.values()) > 0.12
    assert hand.strength == strength(folder.match.save.hands[0].deal, Seat.SOUTH)


def test_each_hand_is_judged_once_and_for_each_person(folder):
    play(folder, 2, players=(ANNE, KIT, Player(), ALONE[3]))
    assert judge_all(folder).judged == 4
    assert judge_all(folder).judged == 0
    assert {costly.hand.seat for costly in answer(folder, folder.shared(History).costly_cards, "kit")} == {Seat.EAST}


def test_a_helped_hand_has_a_cost_and_no_part_in_the_measure(folder):
    session = take_a_hint(sit(folder))
    step(session, 52 - len(session.hand.plays))
    assert judge_all(folder).judged == 1
    assert not answer(folder, folder.shared(History).judged_hands, "")


def test_with_no_expert_a_hand_waits_and_is_not_called_faultless(folder):
    play(folder)
    book = BookThinker()
    book.has_time_to_spare = True
    assert judge_all(folder, book).judged == 0
    assert sql(folder, "SELECT cost FROM results") == [(None,)]


def test_on_a_full_disk_it_stops_without_a_word(folder):
    play(folder, 2)
    with full_disk():
        assert judge_all(folder).judged == 0
    assert not notices_of(folder)


def test_a_hand_whose_cards_are_damaged_is_passed_over(folder):
    play(folder, 2)
    sql(folder, "UPDATE hands SET cards = '{\"plays\": 7}' WHERE hand = 1")
    assert judge_all(folder).judged == 1


def test_a_judgement_is_not_kept_for_a_hand_that_has_taken_anothers_number(folder):
    play(folder)
    judge = Judge(folder.shared(History), thinker := Opinionated())
    while not thinker.asked:
        judge.step()
        folder.disk.report(wait=True)
    sql(folder, "DELETE FROM results")
    other = play(folder, seed="LONGBOURN")
    while judge.busy:
        judge.step()
        folder.disk.report(wait=True)
    judged = sql(folder, "SELECT play, played FROM judged_cards")
    assert judged
    assert all(str(other.hand.plays[place]) == card for place, card in judged)


def test_a_reset_hides_them_and_a_deleted_profile_takes_them_along(folder):
    play(folder)
    judge_all(folder)
    folder.statistics.reset()
    assert not answer(folder, folder.shared(History).costly_cards, "")
    folder.records.direct.write(partial(delete_profile, "", ""))
    assert not sql(folder, "SELECT * FROM judged_cards")
