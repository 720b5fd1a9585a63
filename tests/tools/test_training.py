"""The training's own arithmetic: its tables play by the rules, its gradient is right, and it learns."""

from functools import partial

import numpy as np
import pytest

from tests.ai.layouts import MIND
from tools.train.learner import Learner, fresh_weights, gradient
from tools.train.losses import instinct_slope, judgement_slope
from tools.train.practice import deal, practise
from tools.train.transplant import transplant
from tools.train.tutor import Tutor
from whist.ai.expert.mind import SHAPES, WEIGHTS, Hunch, Mind
from whist.ai.expert.network import Network, shapes, sum_suits
from whist.ai.expert.options import options
from whist.ai.expert.styles import NEVER, Style

with_and_without_trumps = pytest.mark.parametrize("has_trumps", [True, False], ids=["trumps", "no trumps"])


def untrained(rng):
    return Mind({name: fresh_weights(layers, rng) for name, layers in SHAPES.items()})


@with_and_without_trumps
def test_the_tables_and_the_engine_agree_on_every_card_and_trick(has_trumps):
    rng = np.random.default_rng(1)
    tables = deal(rng, 20, has_trumps)
    tutor = Tutor(tables, 20)  # it plays each card through the engine, which refuses an illegal one
    while tables.tricks_left:
        cards = options(tables)
        option = np.where(cards != 0, rng.random(cards.shape), -1).argmax(0)
        move = option % 4, cards[option, np.arange(20)]
        tutor.watch(*move)
        tables.play(*move)
    assert tables.won.tolist() == [hand.won[hand.deal.dealer.left.side] for hand in tutor.hands]


@with_and_without_trumps
def test_every_style_plays_legally_in_practice(has_trumps):
    decisions, _ = practise(MIND, np.random.default_rng(4), 96, 96, has_trumps)  # the tutor refuses an illegal card
    assert set(decisions.style.ravel()) == set(Style)


@with_and_without_trumps
def test_the_gradient_is_the_slope_that_a_small_step_finds(has_trumps):
    rng = np.random.default_rng(2)
    layers = shapes(9, 2, width=6, hidden=7, blocks=2, has_trumps=has_trumps)
    weights = {name: 0.4 * rng.standard_normal(shape) for name, shape in layers.items()}
    network, tape = Network(weights, (4, 5)), []
    words, slope = rng.integers(32, size=(2, 4, 5), dtype=np.int16), rng.standard_normal((2, 4, 5))
    before = (network.forward(words, tape) * slope).sum()
    for name, found in gradient(network, tape, slope).items():
        step = 1e-7 * rng.standard_normal(found.shape)
        moved = Network(weights | {name: weights[name] + step}, (4, 5))
        assert (moved.forward(words) * slope).sum() - before == pytest.approx((found * step).sum(), rel=1e-3), name


def test_a_little_practice_improves_both_networks():
    rng = np.random.default_rng(3)
    mind = untrained(rng)
    decisions, positions = practise(mind, rng, 8, tutored=8, has_trumps=True)

    def errors():
        book = np.where(decisions.present, Hunch(mind.instinct(True)(decisions.words)).book, NEVER).argmax(0)
        edge = sum_suits(mind.judgement(True)(positions.words))[0]
        return np.array([(book != decisions.book).mean(), ((edge - positions.edge) ** 2).mean()])

    before, instinct, judgement = errors(), Learner(mind.instinct(True)), Learner(mind.judgement(True))
    for _ in range(8):
        instinct.learn(decisions.words, np.arange(len(decisions.book)), partial(instinct_slope, decisions), 0.02)
        judgement.learn(positions.words, np.arange(len(positions.edge)), partial(judgement_slope, positions), 0.02)
    assert (errors() < 0.8 * before).all()


def test_a_transplant_keeps_the_networks_for_trumps_and_gives_weights_that_load(tmp_path):
    transplant(WEIGHTS).save(tmp_path / "begun.npz")
    begun, tables = Mind.load(tmp_path / "begun.npz"), deal(np.random.default_rng(5), 4, has_trumps=True)
    assert (begun.outlook(tables) == MIND.outlook(tables)).all()
    assert (begun.hunch(tables).outputs == MIND.hunch(tables).outputs).all()
    assert (begun.instinct(False).weights["input"] == MIND.instinct(True).weights["input"]).all()
