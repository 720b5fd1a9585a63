from itertools import product

import pytest

from whist.engine import PRESETS, Honours, HonoursRuling, Rules, Side, score_hand
from whist.engine.rules import TARGETS
from whist.engine.scoring import score_game, score_rubber

NS, EW = Side
every_rule_set = pytest.mark.parametrize(
    "rules", [Rules(target, honours) for target in TARGETS for honours in Honours], ids=lambda rules: rules.summary
)


def scored(rules, before, tricks, honours):
    return score_hand(rules, before, (tricks, 13 - tricks), (honours, 4 - honours))


def every_hand(rules):
    return product(product(range(rules.target), repeat=2), range(14), range(5))


def marked_point_by_point(rules, before, tricks, honours):
    """The score as a player marks it, one counter at a time, sharing no arithmetic with the engine."""
    score = list(before)
    for side, taken in enumerate((tricks, 13 - tricks)):
        for _ in range(7, taken + 1):
            score[side] += 1
    if rules.honours == "off" or any(points >= rules.target for points in score):
        return tuple(score)
    for side, held in enumerate((honours, 4 - honours)):
        for _ in range((0, 0, 0, 2, 4)[held]):
            last_point = score[side] if rules.honours == "capped" else before[side]
            if last_point + 1 != rules.target:
                score[side] += 1
    return tuple(score)


@pytest.mark.parametrize(
    ("preset", "before", "tricks", "honours", "after", "ruling"),
    [
        ("short", (0, 0), 9, 2, (3, 0), "divided"),
        ("short", (0, 0), 7, 4, (4, 0), "capped"),
        ("short", (4, 0), 6, 3, (4, 1), "capped"),
        ("short", (3, 2), 8, 0, (5, 2), "tricks first"),
        ("club", (0, 0), 9, 3, (5, 0), "counted"),
        ("club", (3, 0), 4, 3, (5, 3), "counted"),
        ("club", (3, 0), 7, 3, (6, 0), "counted"),
        ("club", (4, 0), 6, 4, (4, 1), "one short"),
        ("american", (5, 6), 7, 4, (6, 6), "not played"),
    ],
)
def test_the_worked_examples_score_as_the_rules_say(preset, before, tricks, honours, after, ruling):
    result = scored(PRESETS[preset], before, tricks, honours)
    assert (result.after, result.ruling) == (after, ruling)


@every_rule_set
def test_every_mix_of_score_tricks_and_honours_agrees_with_marking_point_by_point(rules):
    for case in every_hand(rules):
        assert scored(rules, *case).after == marked_point_by_point(rules, *case), case


@every_rule_set
def test_somebody_scores_nobody_loses_points_and_only_one_side_can_win(rules):
    for before, tricks, honours in every_hand(rules):
        result = scored(rules, before, tricks, honours)
        after = result.after
        assert sum(after) > sum(before) and after[NS] >= before[NS] and after[EW] >= before[EW]
        assert min(after) < rules.target
        assert scored(rules, before[::-1], 13 - tricks, 4 - honours).after == after[::-1]
        in_full = sum(result.honours) == 2 * abs(honours - 2) > 0
        assert in_full == (result.ruling is HonoursRuling.COUNTED)


@pytest.mark.parametrize("target", TARGETS)
def test_capped_honours_never_win_a_game(target):
    capped, off = Rules(target, Honours.CAPPED), Rules(target, Honours.OFF)
    for case in every_hand(capped):
        assert (max(scored(capped, *case).after) >= target) == (max(scored(off, *case).after) >= target)


@pytest.mark.parametrize(("losers", "value"), [(0, 3), (1, 2), (2, 2), (3, 1), (4, 1)])
def test_a_game_to_five_is_a_treble_a_double_or_a_single_and_never_a_lurch(losers, value):
    game = score_game(Rules(5), (losers, 6))
    assert (game.winner, game.value, game.lurched) == (EW, value, False)


@pytest.mark.parametrize("target", [7, 9, 10])
def test_a_longer_game_is_a_double_when_the_losers_are_lurched(target):
    for losers in range(target):
        game = score_game(Rules(target), (target, losers))
        assert (game.winner, game.value, game.lurched) == ((NS, 2, True) if losers <= 4 else (NS, 1, False))


def test_one_point_short_is_not_game():
    assert score_game(Rules(7), (6, 6)) is None


def test_a_slam_is_noticed_and_has_no_bonus():
    slam = scored(PRESETS["regency"], (0, 0), 0, 2)
    assert (slam.slam, slam.winner, slam.after) == (True, EW, (0, 7))
    assert not scored(PRESETS["regency"], (0, 0), 12, 2).slam


def rubber(*scores):
    return score_rubber([score_game(PRESETS["club"], score) for score in scores])


@pytest.mark.parametrize(
    ("games", "winner", "points"),
    [
        ([(5, 3), (1, 5), (5, 0)], NS, 4),
        ([(0, 5), (0, 7)], EW, 8),
        ([(5, 0), (4, 5), (3, 5)], EW, 1),
    ],
)
def test_a_rubber_is_the_winners_games_plus_two_less_the_losers_game(games, winner, points):
    assert (rubber(*games).winner, rubber(*games).points) == (winner, points)


def test_a_rubber_is_undecided_at_one_game_all():
    assert rubber() is rubber((5, 0)) is rubber((5, 0), (0, 5)) is None


def test_rules_refuse_a_target_or_honours_that_whist_does_not_have():
    with pytest.raises(ValueError, match="5, 7, 9 or 10, not 6"):
        Rules(6)
    with pytest.raises(ValueError, match="double"):
        Rules(5, "double")


def test_rules_are_named_by_their_preset_or_else_spelt_out():
    assert Rules().title == "Short whist"
    assert Rules(9, Honours.OFF, rubber=True).title == "Rubber of games to 9, no honours"
