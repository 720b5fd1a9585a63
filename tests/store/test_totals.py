from tests.store.samples import ENTRY
from whist.store.totals import CHART_POINTS, ProfileTotals


def hand(number=0, **values):
    return ENTRY._replace(hand=number, **values)


def tally_of(*entries):
    tally = ProfileTotals()
    for entry in entries:
        tally.count(entry)
    return tally


def test_odd_tricks_slams_and_lurches_are_counted_for_both_sides():
    hands = hand(0, tricks=13, game=1, lurch=1), hand(1, tricks=6), hand(2, tricks=0, game=-1, rubber=-1)
    totals = tally_of(*hands).of()
    assert (totals.hands, totals.odd_tricks_won, totals.odd_tricks_lost) == (3, 7, 8)
    assert (totals.slams_won, totals.slams_lost, totals.lurches_won, totals.lurches_lost) == (1, 1, 1, 0)
    assert (totals.games_won, totals.games_lost, totals.rubbers_won, totals.rubbers_lost) == (1, 1, 0, 1)
    assert totals.chart == [7, 6, -1]


def test_a_streak_is_games_won_in_a_row():
    totals = tally_of(*(hand(number, game=game) for number, game in enumerate([1, 0, 1, 1, -1, 0, 1, 0]))).of()
    assert (totals.streak, totals.best_streak) == (1, 3)


def test_results_are_kept_by_rules_and_by_level():
    tally = tally_of(hand(0), hand(1, level="expert"), hand(2, rules="Regency whist", level="expert"))
    assert tally.rules == ["Regency whist", "Short whist"]
    assert [tally.of(*by).hands for by in [(), ("Short whist",), ("", "expert"), ("Short whist", "expert")]] == [
        3,
        2,
        2,
        1,
    ]


def test_helped_hands_are_counted_apart_and_so_is_the_game_that_had_one():
    tally = tally_of(hand(0, helped=True), hand(1, game=1, game_helped=True))
    assert (tally.of().hands, tally.of().games_won) == (1, 0)
    assert (tally.of(helped=True).hands, tally.of(helped=True).games_won) == (1, 1)


def test_only_shuffled_deals_count_towards_fairness():
    tally = tally_of(hand(0, trumps=5, honours=2, dealer=True), hand(1, helped=True), hand(2, chance=False))
    assert tally.trumps == [0, 0, 0, 1, 0, 1, *[0] * 8]
    assert (tally.honours, tally.as_dealer) == ([0, 1, 1, 0, 0], 1)


def test_the_chart_stays_small_and_true_however_many_hands_are_played():
    totals = tally_of(*map(hand, range(1001))).of()
    assert CHART_POINTS // 2 <= len(totals.chart) < CHART_POINTS
    assert totals.chart == list(range(totals.stride, 1002, totals.stride))


def test_a_clock_that_jumps_changes_no_total():
    dates = ["2026-03-01", "1970-01-01", "2099-12-31", "2026-03-01"]
    assert tally_of(*(hand(n, date=date) for n, date in enumerate(dates))) == tally_of(*map(hand, range(4)))
