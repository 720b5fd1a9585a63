"""kiosk.toml, in which a house makes the kiosk its own. Whatever cannot be used is named, and falls back."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from whist.store.board import VISITS
from whist.store.hours import ALL_DAY, ALWAYS, DAYS, Hours, read_day
from whist.store.limits import Unusable, cause_of, read_typed_text
from whist.store.pictures import check_picture
from whist.store.typed_toml import read_tables
from whist.words.alphabets import plain_letters
from whist.words.house import BadHouse, HouseTakes
from whist.words.languages import LANGUAGES, first_known
from whist.words.phrase import language_code
from whist.words.troubles import BadSetting

FILE = "kiosk.toml"
LARGEST = 100_000  # bytes
MOST_PANELS = 12
LONGEST = {"name": 60, "welcome": 240, "heading": 60, "text": 480}  # characters


class Text(dict[str, str]):
    """By language. The first stands in for any that is missing."""

    def __call__(self) -> str:
        return self.get(language_code()) or next(iter(self.values()), "")


class Panel(NamedTuple):
    heading: Text
    text: Text
    picture: Path | None


@dataclass(frozen=True)
class House:
    name: Text = field(default_factory=Text)
    logo: Path | None = None
    welcome: Text = field(default_factory=Text)
    panel: tuple[Panel, ...] = ()
    languages: tuple[str, ...] = ()  # the first is that of the attract loop
    hours: Hours = ALWAYS
    loudest: int = 10
    visit: str = "game"
    pin: str = ""


class Showable(NamedTuple):
    """What only the window can tell."""

    letter: Callable[[str], bool]
    picture: Callable[[Path], bool]


def read_house(folder: Path, showable: Showable) -> tuple[House, list[str]]:
    """With no file, the kiosk is the game's own."""
    try:
        plain, complaints = read_tables(_with_usual_headings(read_typed_text(folder / FILE, LARGEST)))
    except (FileNotFoundError, NotADirectoryError):
        return House(), []
    except (OSError, Unusable) as error:
        return House(), [BadSetting.UNREADABLE(cause=cause_of(error))]
    reader = _Reader(folder, showable, complaints)
    return House(**reader.table(_with_strays(plain), _KEYS)), complaints


def _with_usual_headings(text: str) -> str:
    """People write [panel] or [[panels]], and begin with [kiosk] as they would an INI file."""
    text = re.sub(r"(?im)^[ \t]*\[\[?panels?\]\]?", "[[panel]]", text)
    return re.sub(r"(?im)^[ \t]*\[kiosk\]", "", text)


def _with_strays(plain: dict[str, Any]) -> dict[str, Any]:
    """A plain key that was added at the end of the file has fallen into the last table."""
    panels = plain.get("panel")
    for table in (plain.get("hours"), *(panels if isinstance(panels, list) else ())):
        if isinstance(table, dict):
            plain |= {key: table.pop(key) for key in list(table) if key.lower() in _KEYS}
    return plain


class _Reader:
    """Each key has a method of its name, which raises ValueError for a value that it cannot use."""

    def __init__(self, folder: Path, showable: Showable, complaints: list[str]) -> None:
        self._folder, self._showable, self._complaints = folder, showable, complaints

    def table(self, plain: dict[str, Any], keys: Collection[str]) -> dict[str, Any]:
        values = {}
        for written, value in plain.items():
            if (key := written.lower()) not in keys:
                self._complaints.append(BadSetting.UNKNOWN(name=written[:40]))
                continue
            kind = "picture" if key == "logo" else key
            try:
                values[key] = self._words(key, value) if key in LONGEST else getattr(self, f"_{kind}")(value)
            except (OSError, Unusable) as error:
                self._complaints.append(BadHouse.PICTURE(file=f"{value!r:.80}", cause=cause_of(error)))
            except ValueError:
                self._refuse(key, kind, "…" if key == "pin" else value)
        return values

    def _refuse(self, name: str, kind: str, value: object, most: int = MOST_PANELS) -> None:
        takes = HouseTakes[kind.upper()](most, codes=", ".join(LANGUAGES))
        self._complaints.append(BadSetting.VALUE(name=name, value=f"{value!r:.40}", takes=takes))

    def _words(self, key: str, value: Any) -> Text:
        """A language whose text cannot be shown is left to the others."""
        text = Text()
        for code, each in (value if isinstance(value, dict) else {"en": value}).items():
            name = f"{key}.{code}"[:40] if isinstance(value, dict) else key
            words = " ".join(plain_letters(str(each)).split())
            if not first_known([code]):
                self._complaints.append(BadSetting.UNKNOWN(name=name))
            elif type(each) not in (str, int) or len(words) > LONGEST[key] or not words.isprintable():
                self._refuse(name, "words", each, LONGEST[key])
            elif lacking := [letter for letter in dict.fromkeys(words) if not self._showable.letter(letter)]:
                self._complaints.append(BadHouse.LETTERS(name=name, letters=" ".join(lacking[:8])))
            elif words:
                text[first_known([code])] = words
        return text

    def _picture(self, value: Any) -> Path | None:
        _require(isinstance(value, str) and "\0" not in value)
        if not value:
            return None
        check_picture(path := self._folder / str(value).replace("\\", "/"))
        if not self._showable.picture(path):
            raise Unusable(BadHouse.NOT_A_PICTURE())
        return path

    def _panel(self, value: Any) -> tuple[Panel, ...]:
        tables = value if isinstance(value, list) else [value]
        _require(all(isinstance(each, dict) for each in tables))
        if tables[MOST_PANELS:]:
            self._complaints.append(BadHouse.PANELS(MOST_PANELS))
        read = (self.table(each, Panel._fields) for each in tables[:MOST_PANELS])
        panels = (Panel(each.get("heading", Text()), each.get("text", Text()), each.get("picture")) for each in read)
        return tuple(panel for panel in panels if any(panel))

    def _languages(self, value: Any) -> tuple[str, ...]:
        names = map(str, value) if isinstance(value, list) else re.findall(r"[\w-]+", str(value))
        codes = [first_known([_CODES.get(name.lower(), name)]) for name in names]
        _require(bool(codes) and all(codes))
        return tuple(dict.fromkeys(codes))

    def _hours(self, value: Any) -> Hours:
        """A bad day keeps the usual hours, and spoils no other."""
        spans = {}
        for written, span in (value if isinstance(value, dict) else {"daily": value}).items():
            day = next((day for day in ("daily", *DAYS) if written[2:] and day.startswith(written.lower())), "")
            if not day:
                self._complaints.append(BadSetting.UNKNOWN(name=f"hours.{written}"[:40]))
                continue
            try:
                spans[day] = read_day(span)
            except ValueError:
                self._refuse(f"hours.{written}" if isinstance(value, dict) else "hours", "hours", span)
        return tuple(spans.get(day, spans.get("daily", ALL_DAY)) for day in DAYS)

    def _loudest(self, value: Any) -> int:
        _require(str(value) in map(str, range(11)))
        return int(value)

    def _visit(self, value: Any) -> str:
        _require(str(value).lower() in VISITS)
        return str(value).lower()

    def _pin(self, value: Any) -> str:
        _require(bool(re.fullmatch("([0-9]{4,12})?", str(value))))
        return str(value)


_KEYS = ("name", "logo", "welcome", "panel", "languages", "hours", "loudest", "visit", "pin")
_CODES = {name.lower(): code for code, name in LANGUAGES.items()} | {"french": "fr", "german": "de", "spanish": "es"}


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError
