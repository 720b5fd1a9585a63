"""Play that is kept by profile, beside the saved match."""

from functools import partial

import pytest

from tests.store.samples import full_disk, notices_of, opened, tally_of
from tests.store.test_records import query
from tests.support.stand_ins import BookThinker
from tests.table.tables import Prompt, saves_of, sit, step
from whist.features.puzzles.solved import SolvedPuzzles, read_solved
from whist.features.season.evenings import evenings
from whist.features.season.progress import seal
from whist.features.season.seals import Seals
from whist.model.profile import Profile
from whist.store.slots import SlotData, SlotStore
from whist.table.session import Session


def loaded(folder, prefix=""):
    found = []
    folder.slots.load(prefix, found.append)
    folder.disk.report(wait=True)
    return found[0]


def test_a_slot_is_saved_on_every_trick_counts_its_hands_and_displaces_nothing(tmp_path):
    with opened(tmp_path) as folder:
        match = step(sit(folder, seed="OTHER"), 4).save
        folder.slots.put("drive", SlotData({"round": 2}))
        slot = SlotStore(folder.slots, "daily/1", lambda save: {"hands": len(save.sheet)})
        session = step(Session(sit(rules="regency", start=False).save, BookThinker(), Prompt(slot, folder.disk)), 58)
    with opened(tmp_path) as folder:
        assert loaded(folder, "daily/") == {"daily/1": SlotData({"hands": 1}, session.save)}
        assert (loaded(folder)["drive"], folder.match.save) == (SlotData({"round": 2}), match)
        assert tally_of(folder).of().hands == 1
        folder.profiles.choose("Zoë")
        assert loaded(folder) == {}


def test_what_the_disk_refuses_is_still_there_to_be_played_and_is_written_on_closing(tmp_path):
    data = SlotData({"round": 1}, saves_of()[52])
    with opened(tmp_path) as folder, full_disk():
        folder.slots.put("drive", data)
        assert loaded(folder) == {"drive": data} and "cannot be saved" in notices_of(folder)[0]
    with opened(tmp_path) as folder:
        assert loaded(folder) == {"drive": data} and tally_of(folder).of().hands == 1


@pytest.mark.parametrize(("column", "left"), [("state", SlotData({}, saves_of()[9])), ("save", SlotData({"round": 1}))])
def test_a_damaged_part_is_named_and_spoils_no_other(folder, column, left):
    folder.slots.put("drive", SlotData({"round": 1}, saves_of()[9]))
    query(folder.path, f"UPDATE sittings SET {column} = x'7b80'")
    assert loaded(folder) == {"drive": left} and "damaged" in notices_of(folder)[0]


def test_a_slot_whose_name_is_no_longer_text_is_still_read(folder):
    folder.slots.put("daily/1", SlotData({"done": 1}))
    query(folder.path, "UPDATE sittings SET slot = CAST(slot AS BLOB)")
    assert loaded(folder, "daily/") == {"daily/1": SlotData({"done": 1})}


@pytest.mark.parametrize("room_first", [False, True])
def test_progress_that_a_full_disk_held_up_follows_a_change_of_name(tmp_path, room_first):
    def rename():
        folder.profiles.rename(folder.profiles.current, "Zoe")
        folder.slots.put("after", SlotData({}))
        folder.shared(SolvedPuzzles).add("after", True)

    with opened(tmp_path) as folder:
        folder.profiles.load()
        folder.disk.report(wait=True)
        zoe = folder.profiles.add("Zoë")
        folder.profiles.choose("Zoë")
        folder.disk.report(wait=True)
        with full_disk():
            folder.slots.put("before", SlotData({}))
            folder.shared(SolvedPuzzles).add("before", True)
            room_first or rename()
            folder.disk.report(wait=True)
        room_first and rename()
    with opened(tmp_path) as folder:
        records = folder.records.direct
        assert records.profiles() == [Profile(id=1), Profile("Zoe" if room_first else "Zoë", id=zoe.id)]
        assert set(loaded(folder)) == set(records.read(partial(read_solved, zoe.id), {})) == {"before", "after"}


def test_a_deleted_profile_takes_its_prizes_with_it_though_the_next_has_the_same_name(folder):
    def locked():
        folder.shared(Seals).locked()
        folder.disk.report(wait=True)
        return set(folder.shared(Seals).locked())

    everything = locked()
    folder.shared(Seals).add([seal(evenings()[0], 0)])
    assert locked() < everything
    folder.profiles.delete(folder.profiles.current)
    assert locked() == everything
