"""What is played on an earlier release, after an upgrade, is added to the records."""

import json
import shutil
from functools import partial

import pytest

from tests.store.samples import ENTRY, FILE, SECOND_VERSION, write_journal
from tests.store.test_records import RESET, query
from tools.flip_bits import start
from whist.store.profile_rows import delete_profile
from whist.store.records import Records


def hands(folder):
    return [tally.of().hands for _, tally in Records(folder, pytest.fail).all_totals()]


def test_hands_that_the_first_release_adds_after_the_upgrade_are_counted_once(tmp_path):
    played = [ENTRY._replace(match=f"M{number}") for number in range(5)]
    for count in (2, 2, 3, 3):
        write_journal(tmp_path, *played[:count])
        assert hands(tmp_path) == [count]
    Records(tmp_path, pytest.fail).write(partial(delete_profile, "", ""))
    write_journal(tmp_path, *played[:4])
    assert hands(tmp_path) == [1]
    write_journal(tmp_path, *played[:4], RESET, played[4])
    assert hands(tmp_path) == [1]
    write_journal(tmp_path, ENTRY._replace(match="AFRESH"))
    assert hands(tmp_path) == [2]


def test_hands_that_the_second_release_passed_over_are_counted(old, tmp_path):
    journal = (SECOND_VERSION.with_name("1") / "statistics.jsonl").read_text()
    (old / "statistics.jsonl").write_text(journal)
    kit, *others = hands(shutil.copytree(old, tmp_path / "same"))
    (old / "statistics.jsonl").write_text(journal + json.dumps({"version": 1, **ENTRY._asdict()}) + "\n")
    assert kit == 10 and hands(old) == [kit + 1, *others] == hands(old)


def test_play_on_the_second_release_after_the_upgrade_is_added_to_the_rest(data):
    """That release sets the records aside and begins its own, in which Max is the first profile."""
    kit, zoe, max_ = hands(data)
    shutil.copy(SECOND_VERSION / FILE, data)
    for statement in (
        "DELETE FROM results WHERE id != 14",
        "UPDATE results SET match = 'LATER'",
        "DELETE FROM profiles WHERE id != 1",
        "UPDATE profiles SET name = 'Max'",
        "DELETE FROM sittings",
    ):
        query(data, statement)
    assert "earlier version" in start(data)[0] and hands(data) == [kit, zoe, max_ + 1]


@pytest.mark.parametrize(("done_there", "done_after"), [(0, 1), (4, 4)])
def test_of_a_day_that_both_releases_hold_the_further_on_is_kept_and_so_is_every_lesson(data, done_there, done_after):
    shutil.copy(SECOND_VERSION / FILE, data)
    query(data, f"UPDATE sittings SET state = json_set(state, '$.done', {done_there}) WHERE slot = 'daily/2026-12-26'")
    query(data, "UPDATE profiles SET lessons = 'trumps' WHERE name = 'Zoë'")
    start(data)
    [(state,)] = query(data, "SELECT state FROM sittings WHERE slot = 'daily/2026-12-26'")
    assert (json.loads(state)["done"], json.loads(state)["by_code"]) == (done_after, True)
    assert Records(data, pytest.fail).profiles()[1].lessons == ("tricks", "trumps")
