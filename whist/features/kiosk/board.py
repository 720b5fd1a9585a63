"""The kiosk's own small record: the day's best hands, each day's use, and what the operator's panel has set."""

import json
from pathlib import Path
from typing import NamedTuple

from whist import clock
from whist.store.disk import make_way, set_aside, write_safely
from whist.store.disk_queue import DiskQueue
from whist.store.limits import Unusable, cause_of
from whist.store.small_files import read_json, write_twin
from whist.words.troubles import Cause, Unreadable

VERSION = 2
LARGEST = 100_000  # bytes
PLACES = 10
VISITS = ("short", "hand", "game")
DAYS_KEPT = 400


class Best(NamedTuple):
    initials: str
    tricks: int


class Use(NamedTuple):
    visits: int = 0
    finished: int = 0
    seconds: int = 0


def today() -> str:
    return clock.today().isoformat()


class KioskBoard:
    """Every change is written at once, where the disk allows."""

    def __init__(self, path: Path, disk: DiskQueue) -> None:
        self._path, self._disk = path, disk
        self.day = ""  # of the best hands
        self.hands_played: dict[str, int] = {}
        self.use: dict[str, Use] = {}  # version 1 did not keep it
        self.volume: int | None = None
        self.visit = ""
        self._best: list[Best] = []
        self.trouble = ""
        self.recovered = False  # from its backup
        try:
            self._read()
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, ValueError, KeyError, TypeError, AttributeError, OverflowError) as error:
            self.trouble = Unreadable.BOARD(cause=cause_of(error))
        self._unread = bool(self.trouble)  # and so not to be overwritten; from here only the disk's thread touches it

    def claim(self) -> None:
        """Find out whether another kiosk has the folder, and if not, set aside a record that could not be read."""

        def claim() -> None:
            if self._disk.may_write() and self.trouble:
                self._disk.tell(f"{self.trouble} {set_aside(self._path)}")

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
        self._best, self.day = sorted([*self.best, best], key=lambda entry: -entry.tricks)[:PLACES], today()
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
        self.volume, self.visit = volume, visit
        self._write()

    def clear(self) -> None:
        """The count of hands played stays."""
        self._best = []
        self._write()

    def _read(self) -> None:
        plain, damage = read_json(self._path, LARGEST)
        if plain["version"] not in (1, VERSION):
            raise Unusable(Cause.VERSION(version=f"{plain['version']!r:.20}"))
        best = [Best(initials, int(tricks)) for initials, tricks in plain["best"][:PLACES]]
        if not all(len(name) <= 3 and name.isprintable() and 0 <= tricks <= 13 for name, tricks in best):
            raise Unusable(Cause.IMPOSSIBLE())
        played = {day: int(hands) for day, hands in plain["hands_played"].items()}
        use = {day: Use(*map(int, counts)) for day, counts in plain.get("use", {}).items()}
        volume, visit = plain.get("volume"), plain.get("visit", "")
        counts = [*played.values(), *(count for each in use.values() for count in each)]
        if volume not in (None, *range(11)) or visit not in ("", *VISITS) or not all(0 <= n < 10**9 for n in counts):
            raise Unusable(Cause.IMPOSSIBLE())
        self.use, self.volume, self.visit = use, volume and int(volume), visit
        self.day, self._best, self.hands_played = str(plain["day"]), best, played
        if damage:
            self.trouble, self.recovered = f"{Unreadable.BOARD(cause=damage)} {Unreadable.BACKUP_OPENED()}", True

    def _write(self) -> None:
        plain = {"version": VERSION, "day": self.day, "best": self._best, "hands_played": self.hands_played}
        data = json.dumps(plain | {"use": self.use, "volume": self.volume, "visit": self.visit}).encode()
        self._disk.write("board", lambda: self._replace(data))

    def _replace(self, data: bytes) -> None:
        if self._unread:
            make_way(self._path)
            self._unread = False
        write_twin(self._path, data)
        write_safely(self._path, data)
