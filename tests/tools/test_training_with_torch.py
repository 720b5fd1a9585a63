"""The part of training that needs PyTorch. Run it with: uv run --group train pytest tests/tools -k training"""

import numpy as np
import pytest

torch = pytest.importorskip("torch", reason="PyTorch is only in the `train` group")

from tools.train import __main__ as command  # noqa: E402
from tools.train import compare, course, networks  # noqa: E402
from tools.train.pool import Pool  # noqa: E402
from tools.train.practice import deal, practise, seat_players  # noqa: E402
from whist.ai.expert.mind import WEIGHTS, Mind  # noqa: E402
from whist.ai.expert.styles import Style  # noqa: E402


def samples(mind, has_trumps):
    dice = np.random.default_rng(1)
    tables = deal(dice, 16, has_trumps)
    seat_players(tables, dice)
    decisions, positions, moves = practise(mind, tables, dice)
    return [*decisions, *positions, moves]


def trained(**plan):
    mind = networks.untrained(1)
    return mind, [progress.deals for progress in course.train(mind, course.Course(**plan))]


@pytest.mark.parametrize("has_trumps", [True, False], ids=["trumps", "no trumps"])
def test_pytorch_plays_and_values_every_card_as_the_game_does(has_trumps, monkeypatch):
    monkeypatch.setattr(networks, "PRECISION", torch.float32)
    mind = Mind.load(WEIGHTS)
    expected = samples(mind, has_trumps)
    networks.in_torch(mind, has_trumps)
    for found, right in zip(samples(mind, has_trumps), expected, strict=True):
        np.testing.assert_allclose(found, right, atol=1e-4)


def test_a_pool_draws_only_from_the_later_half_and_from_what_it_has_room_for():
    pool = Pool(3, np.random.default_rng(1))
    pool.add([np.array([1, 2, 3])])
    assert set(pool.draw(200)[0].tolist()) == {2, 3}
    pool.add([np.array([4, 5, 6])])
    pool.add([np.array([7, 8])])
    assert set(pool.draw(200)[0].tolist()) == {6, 7, 8}


def test_a_pool_keeps_the_parts_of_a_sample_together():
    pool = Pool(8, np.random.default_rng(1))
    numbers = np.arange(6)
    pool.add([numbers, np.stack([10 * numbers, 100 * numbers])])
    ones, others = pool.draw(20)
    assert others.tolist() == [(10 * ones).tolist(), (100 * ones).tolist()]


def test_a_short_course_improves_one_pair_from_nothing_and_saves_weights_that_load(tmp_path):
    mind, deals = trained(deals=512, batch=128, rate=0.02)
    assert deals == [128, 256, 384, 512]

    mind.save(tmp_path / "weights.npz")
    saved = Mind.load(tmp_path / "weights.npz")
    start = networks.untrained(1)
    assert saved.instinct(False).weights["input"] == pytest.approx(start.instinct(False).weights["input"], abs=1e-3)
    *_, words, edge, _ = samples(Mind.load(WEIGHTS), True)
    before, after = (np.square(each.judgement(True)(words).sum((0, 1)) - edge).mean() for each in (start, saved))
    assert after < 0.8 * before
    assert compare.surprise(saved, start, 32, True) < 0.97 * compare.surprise(start, start, 32, True)


def test_the_same_course_gives_the_same_weights_and_another_seed_does_not():
    minds = [trained(has_trumps=False, deals=48, batch=16, seed=seed)[0] for seed in (1, 1, 2)]
    first, again, other = (mind.instinct(False).weights["input"] for mind in minds)
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_the_shipped_instinct_beats_an_untrained_one_on_the_same_deals():
    shipped, untrained = Mind.load(WEIGHTS), networks.untrained(1)
    assert compare.margins(shipped, untrained, Style.EXPERT, Style.EXPERT, 50, True).mean() > 0.5
    assert not compare.margins(shipped, shipped, Style.EXPERT, Style.EXPERT, 50, True).any()


def test_training_from_nothing_does_not_write_over_the_games_weights_unasked(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["train"])
    monkeypatch.setattr(command, "train", lambda mind, course: [])
    with pytest.raises(SystemExit):
        command.main()
    assert "give --out" in capsys.readouterr().err
