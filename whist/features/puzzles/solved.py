"""The puzzles that each profile has solved, and their rows in the records."""

from functools import partial
from typing import NamedTuple

from whist.model.player import Who
from whist.store.database import Connection
from whist.store.folder import DataFolder
from whist.store.profile_rows import find_profile, profile_id
from whist.words.troubles import Trouble


class SolvedRow(NamedTuple):
    """One solving of a puzzle."""

    who: Who
    key: str
    unaided: bool


class SolvedPuzzles:
    """The puzzles that the current profile has solved. One shows at once, even if the disk refuses it."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self.by_key: dict[str, bool] = {}  # with whether each was solved unaided at the first try

    def load(self) -> None:
        """Call it before showing them, as the profile may have changed."""
        who = self._folder.settings.now.main_profile

        def read() -> dict[str, bool]:
            solved = self._folder.records.read_now(
                partial(read_solved, who), dict[str, bool](), Trouble.READ_STATISTICS
            )
            for row in self._folder.disk.pending(SolvedRow):
                if row.who == who:
                    solved.setdefault(row.key, row.unaided)
            return solved

        def take(solved: dict[str, bool]) -> None:
            self.by_key = solved

        self._folder.disk.run(read, take)

    def add(self, key: str, unaided: bool) -> None:
        """Only the first time counts."""
        self.by_key.setdefault(key, unaided)
        row = SolvedRow(self._folder.settings.now.main_profile, key, unaided)
        self._folder.records.write(partial(write_solved, row), Trouble.PUZZLES, value=row)


def read_solved(who: Who, db: Connection) -> dict[str, bool]:
    rows = db.execute("SELECT puzzle, unaided FROM puzzles WHERE profile = ?", [find_profile(db, who)])
    return {str(key): bool(unaided) for key, unaided in rows}


def write_solved(row: SolvedRow, db: Connection) -> None:
    profile = profile_id(db, row.who)
    if profile:
        db.execute("INSERT OR IGNORE INTO puzzles VALUES (?, ?, ?)", [profile, row.key, row.unaided])
