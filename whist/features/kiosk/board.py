"""The kiosk's board: the day's best hands, each day's use, and what the operator's panel has set.

`kiosk.json` has `version` (2), `day`, and `best`: that day's ten best hands as initials and tricks, of which a tie goes
to the earlier. `hands_played` keeps the last 400 days of play, and `use` their visits, finished visits and seconds. A
visit is finished if it came to the result that its kind promised. `volume` and `visit` are the operator's panel's, if
it has set them. Format 1 lacks those last three.

A record that cannot be read is set aside, and its copy is opened. Until it can be moved, no new one is written.
"""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from whist import clock
from whist.features.kiosk.visit_kinds import VISITS
from whist.store.disk import set_aside
from whist.store.folder import DataFolder
from whist.store.json_file import JsonFile
from whist.store.limits import require
from whist.words.troubles import Cause, Unreadable

VERSION = 2
LARGEST = 100_000  # bytes
PLACES = 10
DAYS_KEPT = 400

Count = Annotated[int, Meta(ge=0, lt=10**9)]


class Best(NamedTuple):
    """One of the day's best hands."""

    initials: Annotated[str, Meta(max_length=3)]
    tricks: Annotated[int, Meta(ge=0, le=13)]


class Use(NamedTuple):
    """How much the kiosk was used on one day."""

    visits: Count = 0
    finished: Count = 0
    seconds: Count = 0


class StoredBoard(Struct):
    """The whole of `kiosk.json`."""

    version: Annotated[int, Meta(ge=1, le=VERSION)]
    day: str
    best: list[Best]
    hands_played: dict[str, Count]
    use: dict[str, Use] = {}
    volume: Annotated[int, Meta(ge=0, le=10)] | None = None
    visit: str = ""

    def __post_init__(self) -> None:
        require(
            self.visit in ("", *VISITS) and all(best.initials.isprintable() for best in self.best), Cause.IMPOSSIBLE
        )


def today() -> str:
    return clock.today().isoformat()


class KioskBoard:
    """The kiosk's best hands, counts of use and operator's choices. Every change is written at once, if it can be."""

    def __init__(self, folder: DataFolder) -> None:
        self._disk = folder.disk
        self._file = JsonFile(folder.path / "kiosk.json", StoredBoard, LARGEST, folder.disk)
        stored = self._file.value or StoredBoard(VERSION, "", [], {})
        self.day = stored.day  # of the best hands
        self._best = stored.best[:PLACES]
        self.hands_played = stored.hands_played
        self.use = stored.use
        self.volume = stored.volume
        self.visit = stored.visit
        self.recovered = bool(self._file.damage and self._file.value)  # from the file's copy
        self.trouble = Unreadable.BOARD(cause=self._file.damage) if self._file.damage else ""
        if self.recovered:
            self.trouble += f" {Unreadable.BACKUP_OPENED()}"

    def claim(self) -> None:
        """Find out whether another kiosk has the folder, and if not, set aside a file that could not be read."""

        def claim() -> None:
            if self._disk.can_write() and self.trouble:
                self._disk.notify(f"{self.trouble} {set_aside(self._file.path)}")

        self._disk.run(claim)
        if self.recovered:
            self._write()

    @property
    def best(self) -> list[Best]:
        return self._best if self.day == today() else []

    @property
    def hands_today(self) -> int:
        return self.hands_played.get(today(), 0)

    def place_for(self, tricks: int) -> int:
        """Counting from 0. An equal hand that came first keeps its place."""
        return sum(best.tricks >= tricks for best in self.best)

    def enter(self, best: Best) -> None:
        self._best = sorted([*self.best, best], key=lambda entry: -entry.tricks)[:PLACES]
        self.day = today()
        self._write()

    def count_hand(self) -> None:
        self.hands_played[today()] = self.hands_today + 1
        self.hands_played = dict(list(self.hands_played.items())[-DAYS_KEPT:])
        self.count_visit(Use())

    def count_visit(self, use: Use) -> None:
        self.use[today()] = Use(*map(sum, zip(self.use.get(today(), Use()), use, strict=True)))
        self.use = dict(list(self.use.items())[-DAYS_KEPT:])
        self._write()

    def choose(self, volume: int | None, visit: str) -> None:
        self.volume = volume
        self.visit = visit
        self._write()

    def clear(self) -> None:
        """The count of hands played stays."""
        self._best = []
        self._write()

    def _write(self) -> None:
        self._file.write(
            StoredBoard(VERSION, self.day, self._best, self.hands_played, self.use, self.volume, self.visit)
        )
