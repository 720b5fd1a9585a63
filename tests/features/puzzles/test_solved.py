"""Which puzzles each profile has solved."""

from tests.store.samples import notices_of, opened
from whist.features.puzzles.solved import SolvedPuzzles
from whist.store.database import Database


def solved(folder):
    folder.shared(SolvedPuzzles).load()
    folder.disk.report(wait=True)
    return folder.shared(SolvedPuzzles).by_key


def test_each_profile_has_its_own_and_only_the_first_time_counts(tmp_path):
    with opened(tmp_path) as folder:
        assert solved(folder) == {} and not (tmp_path / "records.sqlite").exists()
        folder.shared(SolvedPuzzles).add("one", False)
        folder.shared(SolvedPuzzles).add("one", True)
        folder.profiles.choose("Kit")
        assert solved(folder) == {}
        folder.shared(SolvedPuzzles).add("two", True)
    with opened(tmp_path) as folder:
        assert solved(folder) == {"two": True}
        folder.profiles.choose("")
        assert solved(folder) == {"one": False}


def test_they_follow_a_new_name_and_go_with_a_deleted_profile(folder):
    profiles = folder.profiles
    profiles.load()
    folder.disk.report(wait=True)
    profiles.add("Kit")
    profiles.choose("Kit")
    folder.shared(SolvedPuzzles).add("one", True)
    profiles.rename(profiles.current, "Kitty")
    assert solved(folder) == {"one": True}
    profiles.delete(profiles.current)
    folder.disk.report(wait=True)
    profiles.add("Kitty")
    profiles.choose("Kitty")
    assert solved(folder) == {}


def test_one_that_the_disk_refuses_is_still_shown_and_is_written_later(tmp_path, monkeypatch):
    def refuse(*row):
        raise OSError(28, "No space left on device")

    with opened(tmp_path) as folder, monkeypatch.context() as full:
        full.setattr(Database, "write", refuse)
        folder.shared(SolvedPuzzles).add("one", True)
        assert solved(folder) == {"one": True}
        assert "cannot be saved" in notices_of(folder)[0]
    with opened(tmp_path) as folder:
        assert solved(folder) == {"one": True}
