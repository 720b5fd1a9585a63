"""A flipped bit or an emptied file costs the match, the settings, the board and the phones as little as can be."""

from random import Random

import pytest

from tests.store.samples import notices_of, opened
from tests.support.stand_ins import InlineExecutor
from tests.table.tables import saves_of
from whist.features.kiosk.board import Best, KioskBoard
from whist.store import save_format
from whist.store.folder import DataFolder
from whist.store.phones_file import TableAddress
from whist.store.slots import SlotData


def flips(data, count=60):
    for bit in Random(1).sample(range(len(data) * 8), count):
        yield (int.from_bytes(data) ^ 1 << bit).to_bytes(len(data))


def losses(data):
    middle = data.index(b"e", len(data) // 2)
    return b"", bytes(len(data)), data[:middle], data[:middle] + bytes(9) + data[middle + 9 :]


def read_only(path):
    return DataFolder(path, print, InlineExecutor())


def test_a_damaged_save_opens_as_it_was_or_as_it_was_a_move_before(folder):
    earlier, later = saves_of()[60:62]
    for save in (earlier, later):
        folder.match.write(save, bool)
    data = folder.match.path.read_bytes()
    for harmed in (*flips(data), *losses(data)):
        folder.match.path.write_bytes(harmed)
        assert read_only(folder.path).match.save in (earlier, later)


def test_a_damaged_board_comes_back_whole(tmp_path):
    with opened(tmp_path, kiosk=True) as folder:
        folder.shared(KioskBoard).enter(Best("JA", 9))
        folder.shared(KioskBoard).count_hand()
    data = (tmp_path / "kiosk.json").read_bytes()
    for harmed in (*flips(data), *losses(data)):
        (tmp_path / "kiosk.json").write_bytes(harmed)
        board = read_only(tmp_path).shared(KioskBoard)
        assert (board.best, board.hands_today) == ([("JA", 9)], 1)
    with opened(tmp_path, kiosk=True) as folder:
        assert "The backup was opened" in notices_of(folder)[0]
    assert (tmp_path / "kiosk.json").read_bytes() == data


def test_a_damaged_address_of_the_phones_comes_back_whole(folder):
    place = TableAddress("192.168.1.20", 1813, "abcde")
    folder.phones.keep_match(place, at_tally=False)
    data = (folder.path / "phones.json").read_bytes()
    for harmed in (*flips(data), *losses(data)):
        (folder.path / "phones.json").write_bytes(harmed)
        assert read_only(folder.path).phones.place == place


@pytest.fixture
def settings_file(tmp_path):
    with opened(tmp_path) as folder:
        folder.settings.change(names=("", "", "Kit", ""), lessons_done=("tricks",), volume=3)
    return tmp_path / "settings.toml"


def test_damaged_settings_come_back_with_a_word(settings_file):
    data, right = settings_file.read_bytes(), read_only(settings_file.parent).settings.now
    for harmed in (*losses(data), data.replace(b"lessons_done", b"lessons_dond")):
        settings_file.write_bytes(harmed)
        with opened(settings_file.parent) as folder:
            assert folder.settings.now == right and "settings.toml is damaged" in notices_of(folder)[0]


@pytest.mark.parametrize(
    ("edit", "volume"),
    [
        (lambda data: data.replace(b"volume = 3", b"volume = 2"), 2),
        (lambda data: data[: data.index(b"volume")], 8),
        (lambda data: data.rstrip(), 3),
    ],
)
def test_a_persons_edit_of_the_settings_is_not_taken_for_damage(settings_file, edit, volume):
    settings_file.write_bytes(edit(settings_file.read_bytes()))
    with opened(settings_file.parent) as folder:
        assert (folder.settings.now.volume, notices_of(folder)) == (volume, [])


def test_loading_many_slots_decodes_only_the_match_that_is_asked_for(folder, monkeypatch):
    for day in range(5):
        folder.slots.put(f"daily/{day}", SlotData({"done": 1}, saves_of()[9]))
    decoded, decode, found = [], save_format.decode, {}
    monkeypatch.setattr(save_format, "decode", lambda data: decoded.append(data) or decode(data))
    folder.slots.load("daily/", found.update)
    folder.disk.report(wait=True)
    assert (len(found), found["daily/3"].save, len(decoded)) == (5, saves_of()[9], 1)
