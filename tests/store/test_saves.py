import os
import pickle
import tracemalloc
from dataclasses import replace

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.store.samples import files_in, notices_of, opened, spoil
from tests.table.tables import finish, resume, saves_of, sit, step
from whist.engine import Honours, Rules, Trumps, numbered_deal
from whist.engine.rules import TARGETS
from whist.model.cast import CHARACTERS
from whist.model.player import LEVELS, Player
from whist.model.profile import CAMEOS
from whist.store.folder import DataFolder
from whist.store.limits import Unusable
from whist.store.match_file import LARGEST
from whist.store.save_format import decode, encode
from whist.store.stored_hand import store_hand
from whist.table.deals import MOST_DEALS, new_match

SAVE = saves_of("regency")[70]  # one hand finished, and the next in mid-trick
DATA = encode(SAVE)
TEXT = st.text("a Z-0é李🂡\n\udcff")


def altered(*path, to, save=SAVE):
    plain = place = pickle.loads(encode(save))
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = to(place[path[-1]]) if callable(to) else to
    return pickle.dumps(plain)


def load(path):
    with opened(path) as folder:
        return folder.match.save, notices_of(folder)


def paths_in(plain):
    parts = plain.items() if isinstance(plain, dict) else enumerate(plain[:2]) if isinstance(plain, list) else ()
    return [(key, *rest) for key, part in parts for rest in [(), *paths_in(part)]]


IDS = st.integers(-(2**53), 2**53)
DAMAGE = {
    "the file is empty": b"",
    "cut short": DATA[:-40],
    "garbled": bytes(len(DATA)),
    "Expected `object`, got `array`": pickle.dumps([1, 2]),
    "missing required field": pickle.dumps({"version": 2}),
    "an impossible value": altered("hands", 1, "hands", to=lambda hands: [hands[0], *hands[:3]]),
    "break the rules": altered("hands", 1, "plays", to=lambda plays: plays + plays[:1]),
    "does not fit its cards": altered("hands", 0, "result", "honours_held", to=(4, 4)),
    "do not add up": altered("hands", 0, "result", "before", to=(3, 0)),
    "a hand is missing": altered("hands", to=lambda hands: hands[::-1]),
    "the seats are wrong": altered("seats", 2, "level", to="wizard"),
    "after the end of the match": altered(
        "hands", to=lambda hands: [*hands, msgspec.to_builtins(store_hand(SAVE.hands[-1]))], save=saves_of("short")[-1]
    ),
    "newer version": altered("version", to=lambda version: version + 1),
}


@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(
    rules=st.builds(Rules, st.sampled_from(TARGETS), st.sampled_from(Honours), st.booleans(), st.sampled_from(Trumps)),
    others=st.lists(
        st.builds(
            Player, TEXT, st.sampled_from([*LEVELS, None]), TEXT, st.sampled_from(CAMEOS), st.just(""), profile=IDS
        )
        | st.sampled_from(list(CHARACTERS.values())),
        min_size=3,
        max_size=3,
    ),
    seed=TEXT,
    imported=st.integers(0, 3),
    steps=st.integers(1, 170),
    open_hands=st.booleans(),
)
def test_any_match_comes_back_from_its_save_unchanged(rules, others, seed, imported, steps, open_hands):
    deals = [replace(numbered_deal("FILE", number), turn_up=None) for number in range(imported)]
    session = resume(new_match(rules, [Player("Zoë 李"), *others], seed, deals, open_hands=open_hands))
    for _ in range(steps):
        if not session.match.over:
            step(session)
    assert decode(encode(session.save)) == session.save


@pytest.mark.parametrize("cause", DAMAGE)
def test_a_damaged_save_is_set_aside_with_a_message_that_names_the_cause(cause, tmp_path):
    (tmp_path / "match.pickle").write_bytes(DAMAGE[cause])
    save, [message] = load(tmp_path)
    assert save is None
    assert cause in message and "kept as match.pickle.set-aside" in message
    assert files_in(tmp_path) == {"match.pickle.set-aside": DAMAGE[cause]}


def test_a_save_cut_short_anywhere_is_refused():
    for length in range(0, len(DATA), 5):
        with pytest.raises(Unusable):
            decode(DATA[:length])


def test_a_save_with_spoilt_bytes_is_refused_in_printable_words_or_can_be_played_on():
    refused = 0
    for seed in range(600):
        try:
            save = decode(spoil(DATA, seed))
        except Unusable as error:
            assert str(error).isprintable() and len(str(error)) < 120
            refused += 1
        else:
            step(resume(save), 4)
    assert refused > 400


@pytest.mark.parametrize("value", [None, -1, True, 1.5, "x", b"SA", [], {}, [[]], (0, 0)], ids=repr)
def test_any_wrong_value_anywhere_is_refused_or_leaves_a_match_that_can_be_played_on(value):
    for path in paths_in(pickle.loads(DATA)):
        try:
            save = decode(altered(*path, to=value))
        except Unusable:
            continue
        session = step(resume(save), 4)
        assert decode(encode(session.save)) == session.save


def test_a_save_can_run_no_code(tmp_path):
    class Trap:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "sprung"),)

    with pytest.raises(Unusable, match="more than plain values"):
        decode(altered("seed", to=Trap()))
    assert not (tmp_path / "sprung").exists()


def test_a_wrong_byte_cannot_make_the_reader_fill_the_memory():
    tracemalloc.start()
    try:
        with pytest.raises(Unusable):
            decode(pickle.EMPTY_DICT + pickle.LONG_BINPUT + (2_000_000).to_bytes(4, "little") + pickle.STOP)
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()


def test_a_finished_hand_keeps_its_stored_result():
    first = SAVE.hands[0].result
    honours = (first.honours[0] + 1, first.honours[1])
    session = resume(decode(altered("hands", 0, "result", "honours", to=honours)))
    assert finish(session).match.sheet[0].honours == honours


def test_a_damaged_save_falls_back_on_its_backup(tmp_path):
    (tmp_path / "match.pickle").write_bytes(DATA[:100])
    (tmp_path / "match.pickle.bak").write_bytes(DATA)
    save, [message] = load(tmp_path)
    assert save == SAVE and message.endswith("The backup was opened instead.")
    assert load(tmp_path) == (SAVE, [])


def test_nothing_is_moved_until_the_player_can_be_told(tmp_path):
    (tmp_path / "match.pickle").write_bytes(b"damaged")
    folder = DataFolder(tmp_path, print)
    assert folder.match.save is None
    folder.disk.close()
    assert [file.name for file in tmp_path.iterdir()] == ["match.pickle"]


def test_a_file_set_aside_never_overwrites_an_earlier_one(tmp_path):
    for data in (b"first", b"second"):
        (tmp_path / "match.pickle").write_bytes(data)
        load(tmp_path)
    assert files_in(tmp_path) == {"match.pickle.set-aside": b"first", "match.pickle-2.set-aside": b"second"}


def test_a_folder_in_the_place_of_the_save_is_set_aside(tmp_path):
    (tmp_path / "match.pickle").mkdir()
    assert "not an ordinary file" in load(tmp_path)[1][0]
    assert (tmp_path / "match.pickle.set-aside").is_dir()


def test_no_save_is_no_trouble(tmp_path):
    assert load(tmp_path / "nowhere") == (None, [])


def test_the_largest_save_is_well_within_the_limit():
    deals = [numbered_deal("FILE", number) for number in range(MOST_DEALS)]
    save = sit(deals=deals).save
    assert decode(encode(save)) == save and len(encode(save)) < LARGEST / 4
