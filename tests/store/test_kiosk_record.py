import json

import pytest

from tests.store.samples import ENTRY, files_in, finish, notices_of, opened, sit, spoil, step
from whist.store.board import DAYS_KEPT, PLACES, Best, Board

TODAY, TOMORROW = "2026-03-01", "2026-03-02"


def full_board():
    board = Board()
    for number, tricks in enumerate([7, 9, 8] * 3 + [7]):
        board.count_hand(TODAY)
        board.enter(Best(f"AB{number}", tricks), TODAY)
    return board


def test_the_board_keeps_the_ten_best_and_an_equal_hand_that_came_first_keeps_its_place():
    board = full_board()
    assert not board.has_room_for(7, TODAY) and board.has_room_for(8, TODAY)
    board.enter(Best("NEW", 9), TODAY)
    assert [best.initials for best in board.best_of(TODAY)][:5] == ["AB1", "AB4", "AB7", "NEW", "AB2"]
    assert len(board.best) == PLACES and Best("AB9", 7) not in board.best


def test_each_day_begins_with_an_empty_board():
    board = full_board()
    assert board.best_of(TOMORROW) == [] and board.has_room_for(0, TOMORROW)
    board.enter(Best("NEW", 1), TOMORROW)
    assert board.best_of(TOMORROW) == [("NEW", 1)]


def test_a_clock_that_jumps_and_comes_back_finds_the_board_and_the_count_as_they_were():
    board = full_board()
    board.count_hand("1970-01-01")
    board.count_hand(TODAY)
    assert board.best_of(TODAY) == full_board().best
    assert board.hands_played == {TODAY: 11, "1970-01-01": 1}


def test_the_record_forgets_its_oldest_days():
    board = Board()
    for day in range(DAYS_KEPT + 5):
        board.count_hand(str(day))
    assert list(board.hands_played) == [str(day) for day in range(5, DAYS_KEPT + 5)]


def test_the_record_outlives_a_restart(tmp_path):
    with opened(tmp_path, kiosk=True) as kiosk:
        assert kiosk.load_board() == Board()
        kiosk.keep_board(full_board())
    with opened(tmp_path, kiosk=True) as kiosk:
        assert kiosk.load_board() == full_board()


@pytest.mark.parametrize(
    "wrong",
    [{"version": 2}, {"best": [["ABC", 99]]}, {"best": [["\0", 7]]}, {"best": [[[1], 7]]}, {"hands_played": []}, None],
)
def test_a_damaged_record_is_set_aside_and_logged(tmp_path, wrong):
    data = json.dumps(json.loads(full_board().encode()) | wrong).encode() if wrong else b"[" * 100_000
    (tmp_path / "kiosk.json").write_bytes(data)
    with opened(tmp_path, kiosk=True) as kiosk:
        assert kiosk.load_board() == Board()
    assert files_in(tmp_path)["kiosk.json.set-aside"] == data
    assert b"kiosk.json.set-aside" in files_in(tmp_path)["errors.log"]


def test_a_record_with_spoilt_bytes_is_refused_or_can_be_used(tmp_path):
    for seed in range(200):
        (tmp_path / "kiosk.json").write_bytes(spoil(full_board().encode(), seed))
        try:
            board = Board.load(tmp_path / "kiosk.json")
        except ValueError:
            continue
        board.count_hand(TODAY)
        board.enter(Best("NEW", 13), TODAY)
        assert board.best[0].tricks == 13


def test_the_kiosk_runs_without_its_record_and_without_complaint_where_it_cannot_write(tmp_path):
    (tmp_path / "file").touch()
    with opened(tmp_path / "file" / "data", kiosk=True) as kiosk:
        assert kiosk.load_board() == Board()
        kiosk.keep_board(full_board())
        assert not kiosk.log("trouble")
        assert notices_of(kiosk) == []


def test_the_kiosk_reads_the_owners_settings_and_writes_none_of_the_owners_files(tmp_path):
    with opened(tmp_path) as owner:
        owner.change(speed="fast")
        step(sit(owner), 60)
    (tmp_path / "match.pickle").write_bytes(b"damaged")
    before = files_in(tmp_path)
    with opened(tmp_path, kiosk=True) as kiosk:
        assert (kiosk.settings.speed, kiosk.save) == ("fast", None)
        finish(sit(kiosk))
        kiosk.change(speed="slow")
        kiosk.count(ENTRY)
        kiosk.tally(lambda tally: None)
        kiosk.reset_statistics()
        kiosk.discard_save()
        kiosk.export("hand", b"cards")
        assert notices_of(kiosk) == []
    assert files_in(tmp_path) == before


def test_a_running_kiosk_does_not_stop_the_owner_from_saving(tmp_path):
    with opened(tmp_path, kiosk=True), opened(tmp_path) as owner:
        assert owner.is_saving
