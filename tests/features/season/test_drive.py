from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from whist.features.season.drive import Drive

PEOPLE = "abcdefghijkl"
SEATED = Drive((tuple("abcd"), tuple("efgh"), tuple("ijkl")), dict.fromkeys(PEOPLE, ()))
ROUNDS = st.lists(st.tuples(*[st.integers(0, 13)] * 3), min_size=1, max_size=6)


def partnerships(drive):
    return {frozenset(table[side::2]) for table in drive.tables for side in (0, 1)}


def test_the_winners_stay_as_opponents_and_the_losers_go_up_and_down_round_the_ring():
    assert SEATED.after([7, 6, 13]).tables == (tuple("acel"), tuple("fhjd"), tuple("ikbg"))


def test_each_scores_the_tricks_of_their_side_and_equal_totals_share_a_place():
    standings = SEATED.after([7, 6, 13]).standings
    assert [line.place for line in standings] == [1, 1, 3, 3, 3, 3, 7, 7, 7, 7, 11, 11]
    assert {line.who: line.total for line in standings} == dict(
        zip(PEOPLE, (7, 6, 7, 6, 6, 7, 6, 7, 13, 0, 13, 0), strict=True)
    )


@settings(deadline=None)
@given(st.text(max_size=4, alphabet="ABC"), ROUNDS)
def test_everybody_always_has_a_seat_and_a_new_partner(seed, rounds):
    drive = Drive.drawn(PEOPLE, seed)
    for number, tricks in enumerate(rounds, 1):
        before, drive = drive, drive.after(tricks)
        assert sorted(who for table in drive.tables for who in table) == list(PEOPLE)
        assert not partnerships(before) & partnerships(drive)
        assert sum(line.total for line in drive.standings) == number * 3 * 26


def test_places_are_drawn_by_lot():
    draws = [Drive.drawn(PEOPLE, str(seed)) for seed in range(120)]
    assert set().union(*map(partnerships, draws)) == set(map(frozenset, combinations(PEOPLE, 2)))
