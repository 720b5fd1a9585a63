import json
from pathlib import Path

import pytest

from tests.store.samples import files_in, notices_of, opened, spoil
from tests.table.tables import sit, step
from whist.features.kiosk import board as board_module
from whist.features.kiosk.board import DAYS_KEPT, PLACES, Best, KioskBoard

TODAY, TOMORROW = "2026-03-01", "2026-03-02"


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    days = [TODAY]
    monkeypatch.setattr(board_module, "today", lambda: days[-1])
    return days


@pytest.fixture
def board(tmp_path):
    """A full one."""
    with opened(tmp_path, kiosk=True) as kiosk:
        for number, tricks in enumerate([7, 9, 8] * 3 + [7]):
            kiosk.shared(KioskBoard).count_hand()
            kiosk.shared(KioskBoard).enter(Best(f"AB{number}", tricks))
        yield kiosk.shared(KioskBoard)


def test_the_board_keeps_the_ten_best_and_an_equal_hand_that_came_first_keeps_its_place(board):
    assert (board.place_for(7), board.place_for(8)) == (PLACES, 6)
    board.enter(Best("NEW", 9))
    assert [best.initials for best in board.best][:5] == ["AB1", "AB4", "AB7", "NEW", "AB2"]
    assert len(board.best) == PLACES and Best("AB9", 7) not in board.best


def test_each_day_begins_with_an_empty_board(board, calendar):
    calendar.append(TOMORROW)
    assert (board.best, board.hands_today, board.place_for(0)) == ([], 0, 0)
    board.enter(Best("NEW", 1))
    assert board.best == [("NEW", 1)]


def test_a_clock_that_jumps_and_comes_back_finds_the_board_and_the_count_as_they_were(board, calendar):
    before = board.best
    for day in ("1970-01-01", TODAY):
        calendar.append(day)
        board.count_hand()
    assert (board.best, board.hands_played) == (before, {TODAY: 11, "1970-01-01": 1})


def test_the_record_forgets_its_oldest_days(board, calendar):
    for day in range(DAYS_KEPT + 5):
        calendar.append(str(day))
        board.count_hand()
    assert list(board.hands_played) == [str(day) for day in range(5, DAYS_KEPT + 5)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_the_record_outlives_a_restart_and_an_editor(board, tmp_path, encoding):
    (tmp_path / "copy").mkdir()
    (tmp_path / "copy" / "kiosk.json").write_text((tmp_path / "kiosk.json").read_text(), encoding=encoding)
    with opened(tmp_path / "copy", kiosk=True) as kiosk:
        assert (kiosk.shared(KioskBoard).best, kiosk.shared(KioskBoard).hands_today) == (board.best, 10)


@pytest.mark.parametrize(
    "wrong",
    [
        {"version": 3},
        {"use": {"day": [-1]}},
        {"volume": 11},
        {"best": [["ABC", 99]]},
        {"best": [["\0", 7]]},
        {"best": [[[1], 7]]},
        {"hands_played": []},
        None,
    ],
)
def test_a_damaged_record_is_set_aside_and_named(tmp_path, wrong):
    sound = {"version": 1, "day": TODAY, "best": [["ABC", 9]], "hands_played": {}}
    data = json.dumps(sound | wrong).encode() if wrong else b"[" * 50_000
    (tmp_path / "kiosk.json").write_bytes(data)
    with opened(tmp_path, kiosk=True) as kiosk:
        assert kiosk.shared(KioskBoard).best == []
        assert "kiosk.json.set-aside" in notices_of(kiosk)[0]
    assert files_in(tmp_path) == {"kiosk.json.set-aside": data}


def test_a_record_that_could_be_neither_read_nor_moved_at_the_start_is_not_written_over(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError("in use")

    with opened(tmp_path, kiosk=True) as kiosk:
        kiosk.shared(KioskBoard).enter(Best("OLD", 9))
    before = (tmp_path / "kiosk.json").read_bytes()
    with monkeypatch.context() as in_use:
        for method in ("read_bytes", "replace"):
            in_use.setattr(Path, method, refuse)
        with opened(tmp_path, kiosk=True) as kiosk:
            assert "left where it is" in notices_of(kiosk)[0]
            kiosk.shared(KioskBoard).count_hand()
            in_use.undo()
            kiosk.shared(KioskBoard).enter(Best("NEW", 7))
            kiosk.shared(KioskBoard).count_hand()
    assert {name: data for name, data in files_in(tmp_path).items() if name.removesuffix(".bak") != "kiosk.json"} == {
        "kiosk.json.set-aside": before
    }
    with opened(tmp_path, kiosk=True) as kiosk:
        assert (kiosk.shared(KioskBoard).best, kiosk.shared(KioskBoard).hands_today) == ([("NEW", 7)], 2)


def test_a_record_with_spoilt_bytes_is_refused_or_can_be_used(board, tmp_path):
    (tmp_path / "copy").mkdir()
    for seed in range(100):
        (tmp_path / "copy" / "kiosk.json").write_bytes(spoil((tmp_path / "kiosk.json").read_bytes(), seed))
        with opened(tmp_path / "copy", kiosk=True) as kiosk:
            kiosk.shared(KioskBoard).count_hand()
            kiosk.shared(KioskBoard).enter(Best("NEW", 13))
            assert kiosk.shared(KioskBoard).best[0].tricks == 13


def test_the_kiosk_runs_without_its_record_and_without_complaint_where_it_cannot_write(tmp_path):
    (tmp_path / "file").touch()
    with opened(tmp_path / "file" / "data", kiosk=True) as kiosk:
        kiosk.shared(KioskBoard).enter(Best("NEW", 7))
        assert not kiosk.log.add("trouble")
        assert (kiosk.shared(KioskBoard).best, notices_of(kiosk)) == ([("NEW", 7)], [])


def test_of_two_kiosks_on_one_folder_the_second_yields_and_says_so(board, tmp_path):
    before = files_in(tmp_path)
    with opened(tmp_path, kiosk=True) as second:
        second.shared(KioskBoard).clear()
        assert "Another copy" in notices_of(second)[0]
    assert files_in(tmp_path) == before


def test_the_kiosk_reads_the_owners_settings_and_writes_none_of_the_owners_files(tmp_path):
    with opened(tmp_path) as owner:
        owner.settings.change(speed="fast")
        step(sit(owner), 60)
    (tmp_path / "match.pickle").write_bytes(b"damaged")
    before = files_in(tmp_path)
    with opened(tmp_path, kiosk=True) as kiosk:
        assert kiosk.settings.now.speed == "fast"
        kiosk.settings.change(speed="slow")
        assert notices_of(kiosk) == []
    assert files_in(tmp_path) == before


def test_a_running_kiosk_does_not_stop_the_owner_from_saving(tmp_path):
    with opened(tmp_path, kiosk=True), opened(tmp_path) as owner:
        assert owner.match.is_saving
