from datetime import date, timedelta
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.stand_ins import BookThinker
from tests.table.tables import KIT, step
from whist.engine import Hand, numbered_deal
from whist.features.daily.day import DAILY_OPTIONS, DEALS, RIVALS, SEAT, YOU, Day, deal_of, table
from whist.model.player import Player
from whist.table.actions import Hint, Undo
from whist.table.session import Session
from whist.words.refusals import Refuse

TODAY = date(2027, 1, 28)


def played(day, person=KIT):
    return step(Session(day.next_match(person), BookThinker(), options=DAILY_OPTIONS), 53).hand


@cache
def finished():
    day = Day(TODAY, on_time=True)
    for _ in range(DEALS):
        day.add(YOU, played(day))
    list(day.rivals_play(BookThinker()))
    return day


def test_a_dates_deals_are_the_same_for_ever_and_not_those_of_its_code():
    deals = [deal_of(TODAY, number) for number in range(DEALS)]
    assert " ".join(map(str, deals[0].hands[SEAT])) == "C7 C8 C9 DT DQ H4 H6 HT HQ HK S4 S8 ST"
    assert len({*deals, deal_of(TODAY + timedelta(1), 0), numbered_deal(str(TODAY), 0)}) == 6
    assert len({deal.dealer for deal in deals}) == 4


@pytest.mark.parametrize("day", [date(2026, 12, 31), date(2027, 1, 1), TODAY, date(2040, 2, 29)])
@pytest.mark.parametrize("code", ["duplicate {}", "{}", "day/0/{}", "../day/0/{}"])
def test_no_code_gives_a_days_deals(day, code):
    dealt = {hand for number in range(8) for hand in numbered_deal(code.format(day), number).hands}
    assert not dealt & {hand for number in range(DEALS) for hand in deal_of(day, number).hands}


@pytest.mark.parametrize("day", [date(1813, 1, 28), date(2026, 12, 30)])
def test_a_day_that_was_past_when_the_code_was_withdrawn_keeps_its_deals(day):
    assert [Day(day).deal(number) for number in range(DEALS)] == [
        numbered_deal(f"duplicate {day}", number) for number in range(DEALS)
    ]


def test_a_day_begun_by_code_goes_on_with_its_own_cards():
    begun = Day(TODAY, by_code=True)
    first = played(begun)
    state = {
        "on_time": True,
        "by_code": True,
        "done": 1,
        "place": 0,
        "played": {YOU: [" ".join(map(str, first.plays))]},
    }
    day = Day.read(TODAY, state)
    assert " ".join(map(str, day.hand(YOU, 0).deal.hands[SEAT])) == "CT CJ D2 D6 D8 DK DA H4 HT HK S8 S9 ST"
    assert day.deal(1) == numbered_deal("duplicate 2027-01-28", 1)
    assert Day.read(TODAY, day.state) == day


def test_the_table_is_all_plain_book_players_and_gives_no_help():
    assert [player.manner for player in table(KIT)] == ["book", "book", None, "book"]
    session = step(Session(Day(TODAY).next_match(KIT), BookThinker(), options=DAILY_OPTIONS), 9)
    assert {session.refusal(SEAT, aid).kind for aid in (Hint(), Undo())} == {Refuse.NO_HELP}


def test_a_rival_takes_what_they_would_if_they_sat_in_the_persons_chair():
    from whist.model.cast import CHARACTERS

    assert finished().hand("collins", 0) == played(Day(TODAY), CHARACTERS["collins"]) != finished().hand("anne", 0)


def test_the_first_try_counts():
    day = Day(TODAY)
    first, second = played(day), played(day, Player("", "book"))
    for hand in (Hand.start(first.deal, first.plays[:48]), first, second):
        day.add(YOU, hand)
    assert (day.done, day.hand(YOU, 0)) == (1, first) and first != second


@pytest.mark.parametrize("deals", [range(DEALS), range(2, 3)])
def test_a_place_is_one_more_than_the_number_who_took_more(deals):
    day = finished()
    taken = {key: sum(day.hand(key, number).won[SEAT.side] for number in deals) for key in (YOU, *RIVALS)}
    ranking = day.ranking(deals)
    assert {each.key: each.place for each in ranking} == {
        key: 1 + sum(other > mine for other in taken.values()) for key, mine in taken.items()
    }
    assert [sum(each.tricks) for each in ranking] == sorted(taken.values(), reverse=True)


def test_a_day_comes_back_from_its_state():
    assert Day.read(TODAY, finished().state) == finished()
    assert not Day.read(TODAY + timedelta(1), finished().state).played


JSON = st.recursive(
    st.none() | st.integers() | st.sampled_from(["", "SA", "SA SA", "played"]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["", "anne", "played", "on_time"]), inner),
    max_leaves=6,
)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(JSON)
def test_a_state_that_holds_no_whole_hand_is_a_day_not_yet_begun(played):
    assert Day.read(TODAY, {"played": played}) == Day(TODAY)
