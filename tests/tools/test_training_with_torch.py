"""The part of training that needs PyTorch. Run it with: uv run --group train pytest tests/tools -k training"""

import numpy as np
import pytest

torch = pytest.importorskip("torch", reason="PyTorch is only in the `train` group")

from tools.train import compare, course, device, networks  # noqa: E402
from tools.train.learner import Pool  # noqa: E402
from tools.train.practice import deal, practise, seat_players  # noqa: E402
from whist.ai.expert.mind import WEIGHTS, Mind  # noqa: E402
from whist.ai.expert.styles import Style  # noqa: E402


class SameDice:
    """NumPy's random numbers, in either kind of array."""

    def __init__(self, convert):
        self.generator, self.convert = np.random.default_rng(1), convert

    def random(self, size):
        return self.convert(self.generator.random(size, np.float32))


def samples(mind, dice, has_trumps):
    tables = deal(dice, 16, has_trumps)
    seat_players(tables, dice)
    decisions, positions, moves = practise(mind, tables, dice)
    return [*decisions, *positions, moves]


@pytest.mark.parametrize("has_trumps", [True, False], ids=["trumps", "no trumps"])
def test_the_device_plays_and_values_every_card_as_the_game_does(has_trumps, monkeypatch):
    monkeypatch.setattr(networks, "PRECISION", torch.float32)
    mind = Mind.load(WEIGHTS)
    expected = samples(mind, SameDice(np.asarray), has_trumps)
    networks.on_device(mind, has_trumps)
    dice = SameDice(lambda numbers: device.wrap(torch.tensor(numbers, device=device.DEVICE)))
    for found, right in zip(samples(mind, dice, has_trumps), expected, strict=True):
        np.testing.assert_allclose(device.to_numpy(found), right, atol=1e-4)


def test_a_pool_draws_only_from_the_latest_samples():
    pool = Pool(4)
    pool.add([torch.tensor([1, 2, 3])])
    assert set(pool.draw(200)[0].tolist()) == {1, 2, 3}
    pool.add([torch.tensor([4, 5])])
    assert set(pool.draw(200)[0].tolist()) == {2, 3, 4, 5}


def test_a_short_course_improves_one_pair_from_nothing_and_saves_weights_that_load(tmp_path):
    mind, start = networks.untrained(1), networks.untrained(1)
    plan = course.Course(True, 512, 60, round_size=64, batch=128, rate=0.02, beliefs=0.15, look_ahead=False, seed=1)
    assert [progress.deals for progress in course.train(mind, plan)] == list(range(64, 513, 64))

    mind.save(tmp_path / "weights.npz")
    saved = Mind.load(tmp_path / "weights.npz")
    assert saved.instinct(False).weights["input"] == pytest.approx(start.instinct(False).weights["input"], abs=1e-3)
    *_, words, edge, _ = samples(Mind.load(WEIGHTS), SameDice(np.asarray), True)
    before, after = (np.square(each.judgement(True)(words).sum((0, 1)) - edge).mean() for each in (start, saved))
    assert after < 0.8 * before
    networks.on_device(saved, True)
    networks.on_device(start, True)
    assert compare.surprise(saved, start, 32, True) < 0.97 * compare.surprise(start, start, 32, True)


def test_the_shipped_instinct_beats_an_untrained_one_on_the_same_deals():
    shipped, untrained = Mind.load(WEIGHTS), networks.untrained(1)
    networks.on_device(shipped, True)
    networks.on_device(untrained, True)
    assert compare.margins(shipped, untrained, Style.EXPERT, Style.EXPERT, 50, True).mean() > 0.5
    assert not compare.margins(shipped, shipped, Style.EXPERT, Style.EXPERT, 50, True).any()
