"""The part of training that needs PyTorch. Run it with: uv run --group train pytest tests/tools -k training"""

import shutil

import numpy as np
import pytest

torch = pytest.importorskip("torch", reason="PyTorch is only in the `train` group")

from tests.tools.training_samples import gaps  # noqa: E402
from tools.train import __main__ as command  # noqa: E402
from tools.train import compare, course, networks  # noqa: E402
from tools.train.learner import Learner  # noqa: E402
from tools.train.losses import instinct_loss  # noqa: E402
from tools.train.pool import Pool  # noqa: E402
from tools.train.practice import deal, practise, seat_players  # noqa: E402
from tools.train.tutor import tutor  # noqa: E402
from whist.ai.expert.mind import WEIGHTS, Hunch, Mind  # noqa: E402
from whist.ai.expert.styles import NEVER, Style  # noqa: E402
from whist.ai.expert.tables import TURN_UP  # noqa: E402

BRIEFLY = ["--deals", "32", "--batch", "16"]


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
    networks.move_to_torch(mind, has_trumps)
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


def test_instinct_learns_the_gains_the_books_card_and_the_styles_that_it_is_shown():
    dice = np.random.default_rng(1)
    tables = deal(dice, 32, True)
    seat_players(tables, dice)
    held, turn_up = tables.held.copy(), tables.suits[TURN_UP, 0].copy()
    decisions, _, moves = practise(Mind.load(WEIGHTS), tables, dice)
    lessons = tutor(held, turn_up, True, moves)
    pools = Pool(10_000, dice), Pool(10_000, dice)
    for _ in range(2):  # only the later half is drawn from
        pools[0].add(decisions)
        pools[1].add(lessons)
    instinct, _ = networks.move_to_torch(networks.untrained(1), True)
    Learner(instinct, lambda batch: instinct_loss(instinct, *pools, 0.15, batch), 256).learn(100, 0.02)

    hunch = Hunch(instinct(decisions.words))
    assert np.corrcoef(gaps(hunch.gains, decisions.weighed), gaps(decisions.gains, decisions.weighed))[0, 1] > 0.5
    assert (hunch.styles.argmax(0) == decisions.style).mean() > 0.7
    book_odds = np.where(lessons.present, Hunch(instinct(lessons.words)).book, NEVER)
    assert (book_odds.argmax(0) == lessons.book).mean() > 0.6


def test_the_same_course_gives_the_same_weights_and_another_seed_does_not():
    minds = [trained(has_trumps=False, deals=48, batch=16, seed=seed)[0] for seed in (1, 1, 2)]
    first, again, other = (mind.instinct(False).weights["input"] for mind in minds)
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_the_shipped_instinct_beats_an_untrained_one_on_the_same_deals():
    shipped, untrained = Mind.load(WEIGHTS), networks.untrained(1)
    assert compare.margins(shipped, untrained, Style.EXPERT, Style.EXPERT, 50, True).mean() > 0.5
    assert not compare.margins(shipped, shipped, Style.EXPERT, Style.EXPERT, 50, True).any()


def refusal(main, arguments, capsys):
    with pytest.raises(SystemExit) as stop:
        main(list(map(str, arguments)))
    return f"{stop.value.code} {capsys.readouterr().err}"


def test_the_manuals_two_commands_train_one_pair_each_into_one_file(tmp_path):
    def first_layers(mind):
        return [mind.instinct(has_trumps).weights["input"].astype(np.float16) for has_trumps in (True, False)]

    out = tmp_path / "new.npz"
    start = first_layers(networks.untrained(1))
    command.main(["--out", str(out), *BRIEFLY])
    first = first_layers(Mind.load(out))
    command.main(["--out", str(out), "--resume", str(out), "--no-trumps", *BRIEFLY])
    second = first_layers(Mind.load(out))
    assert list(map(np.array_equal, start, first)) == [False, True]
    assert list(map(np.array_equal, first, second)) == [True, False]
    assert list(tmp_path.iterdir()) == [out]


@pytest.mark.parametrize("flags", ["", "--resume mine.npz", "--out mine.npz --no-trumps", "--out folder.npz"])
def test_no_file_is_written_over_unless_the_course_goes_on_from_it(flags, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(command, "train", lambda mind, course: [])
    shutil.copy(WEIGHTS, "mine.npz")
    (tmp_path / "folder.npz").mkdir()
    assert "would be lost" in refusal(command.main, flags.split(), capsys)


@pytest.mark.filterwarnings("ignore:overflow")
def test_weights_that_grow_without_bound_do_not_replace_good_ones(tmp_path, capsys):
    out = shutil.copy(WEIGHTS, tmp_path / "mine.npz")
    assert "lower --rate" in refusal(command.main, ["--out", out, "--resume", out, "--rate", "1e9", *BRIEFLY], capsys)
    assert out.read_bytes() == WEIGHTS.read_bytes()
    assert list(tmp_path.iterdir()) == [out]


@pytest.mark.parametrize("flag", ["--deals=0", "--rate=nan", "--beliefs=-1", "--beliefs=nan", "--batch=1", "--jobs=0"])
def test_a_number_out_of_range_is_refused_by_name(flag, tmp_path, capsys):
    assert f"{flag.split('=')[0]} must be" in refusal(command.main, ["--out", tmp_path / "new.npz", flag], capsys)


@pytest.mark.parametrize("content", [b"", b"words", WEIGHTS.read_bytes()[:9000]], ids=["empty", "text", "cut short"])
def test_a_file_that_holds_no_weights_is_refused_by_name(content, tmp_path, capsys):
    file = tmp_path / "odd.npz"
    assert f"cannot read {file}" in refusal(compare.main, [file], capsys)
    file.write_bytes(content)
    assert f"{file} is not a whole file" in refusal(compare.main, [file], capsys)
    assert f"{file} is not a whole file" in refusal(command.main, ["--resume", file], capsys)
