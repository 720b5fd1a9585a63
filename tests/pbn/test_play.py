import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.pbn.samples import PLAIN, WHIST, played, read, seeded
from tests.support.table_talk import cards
from whist.pbn import Fault, write

hands = st.builds(played, st.integers(0, 1000))


def with_rows(hand, rows):
    record = write([hand], "NESW", event="", date=datetime.date(1813, 1, 28)).decode().split("[Play")[0]
    rows = "\n".join(" ".join(map(str, row)) for row in rows)
    return read(f'{record}[Play "N"]\n{rows}\n*')[0]


def columns(hand):
    return [[card for _, card in sorted(trick.plays)] for trick in hand.tricks]


@seeded
@given(hands, st.permutations(range(4)), st.integers(0, 3))
def test_the_cards_of_a_trick_may_come_in_any_order(hand, order, turn):
    rows = [[row[(place + turn * number) % 4] for place in order] for number, row in enumerate(columns(hand))]
    assert with_rows(hand, rows).hand == hand


@seeded
@given(st.builds(played, st.integers(0, 1000), st.integers(1, 52)))
def test_play_in_the_order_played_may_stop_anywhere(hand):
    assert with_rows(hand, [trick.cards for trick in (*hand.tricks, hand.trick)]).hand == hand


@seeded
@given(hands, st.lists(st.integers(0, 11), min_size=4, max_size=4))
def test_one_unknown_card_of_each_seat_is_the_one_left_over(hand, tricks):
    rows = columns(hand)
    for seat, trick in enumerate(tricks):
        rows[trick][seat] = "-"
    record = with_rows(hand, rows)
    assert (record.hand, record.stand_ins) == (hand, ())


@seeded
@given(hands, st.sets(st.integers(0, 47), max_size=12))
def test_however_many_cards_are_unknown_no_trick_goes_to_the_wrong_seat(hand, places):
    rows = columns(hand)
    for place in places:
        rows[place // 4][place % 4] = "-"
    record = with_rows(hand, rows)
    if isinstance(record, Fault):
        assert "unknown" in record.cause
    else:
        assert [trick.winner for trick in record.hand.tricks] == [trick.winner for trick in hand.tricks]
        assert all(
            card in record.stand_ins for card, true in zip(record.hand.plays, hand.plays, strict=True) if card != true
        )


def test_following_suit_tells_two_unknown_cards_apart():
    assert read(WHIST.replace("S2 S6", "S2 -").replace("HA H3", "HA -")) == read(WHIST)


def test_a_rotated_row_may_have_an_unknown_card():
    assert read(WHIST.replace("S2 S6 D4 SA", "SA S2 - D4")) == read(WHIST)


def test_the_lowest_card_stands_in_for_one_that_does_not_matter():
    (record,) = read(PLAIN + "H2 - H5 HA\nS2 S8 S5 SA\n*")
    assert (record.hand.won, record.stand_ins) == ((2, 0), cards("H8"))


@pytest.mark.parametrize(
    ("play", "fault"),
    [
        ("H2 H8 H5 HA\n- - - SQ\nH3 H8 H6 HK", "line 9: trick 3: North cannot play H8"),
        ("H2 H8 H5 HA\n- - - S8", "line 8: trick 2: South cannot play S8: South does not hold it"),
        ("H2 H8 H5 HA\n+ - - SA\nH3 H9 H6 HK", "line 8: trick 2: West plays no card"),
    ],
)
def test_an_unknown_card_excuses_no_other(play, fault):
    assert str(read(PLAIN + play)[0]).startswith(fault)


def test_an_unknown_card_that_may_win_or_lose_has_two_meanings():
    (fault,) = read(WHIST[: WHIST.index("S4 S5")] + "- S5 S3 S8\n*")
    assert str(fault) == "line 9: trick 1: North's unknown card may be S2 or ST, and who wins the tricks depends on it"


def test_an_unknown_card_cannot_hide_a_revoke():
    (fault,) = read(PLAIN + "H2 - H5 HA\nS2 S8 S5 SA\nH3 H8 H6 HK\nH4 H9 H7 HQ\nHJ HT D4 SK")
    assert str(fault).startswith("line 7: trick 1: North's card is unknown, and every card")


def test_a_file_of_long_searches_runs_out_of_tries_but_its_easy_records_are_still_read(monkeypatch):
    monkeypatch.setattr("whist.pbn.play.RESERVE", 100)
    doubtful, easy = PLAIN + "H2 - - HA\n\n", PLAIN + "H2 H8 - HA\n\n"
    first, *_, last, after = read(doubtful * 20 + easy)
    assert first.stand_ins and last.cause.startswith("too many cards are unknown") and after.stand_ins


def test_a_search_that_would_be_long_is_given_up():
    (fault,) = read(PLAIN + "H2 - - HA\n- - - SA\n- - - SK\n- - - DA\n- - - DK\nC2 - - CA")
    assert str(fault) == "line 7: too many cards are unknown to tell who wins the tricks"
