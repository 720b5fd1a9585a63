"""kiosk.toml, in which a house makes the kiosk its own. Whatever cannot be used is named, and falls back."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from whist.store.board import VISITS
from whist.store.hours import ALWAYS, DAYS, Hours, Span, read_span
from whist.store.limits import Unusable, cause_of, read_text
from whist.store.pictures import check_picture
from whist.store.typed_toml import read_tables
from whist.words.house import BadHouse, HouseTakes
from whist.words.languages import LANGUAGES, first_known
from whist.words.phrase import language
from whist.words.troubles import BadSetting

FILE = "kiosk.toml"
LARGEST = 100_000  # bytes
MOST_PANELS = 12
LONGEST = {"name": 60, "welcome": 240, "heading": 60, "text": 480}  # characters


class Text(dict[str, str]):
    """By language. The first stands in for any that is missing."""

    def __call__(self) -> str:
        return self.get(language().info().get("language", "en")) or next(iter(self.values()), "")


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


def read_house(folder: Path) -> tuple[House, list[str]]:
    """With no file, the kiosk is the game's own."""
    try:
        plain, complaints = read_tables(_with_usual_headings(read_text(folder / FILE, LARGEST)))
    except (FileNotFoundError, NotADirectoryError):
        return House(), []
    except (OSError, Unusable) as error:
        return House(), [BadSetting.UNREADABLE(cause=cause_of(error))]
    reader = _Reader(folder, complaints)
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

    def __init__(self, folder: Path, complaints: list[str]) -> None:
        self._folder, self._complaints = folder, complaints

    def table(self, plain: dict[str, Any], keys: Collection[str]) -> dict[str, Any]:
        values = {}
        for written, value in plain.items():
            if (key := written.lower()) not in keys:
                self._complaints.append(BadSetting.UNKNOWN(name=written[:40]))
                continue
            read: Callable[[Any], object] = (
                self._words(key) if key in LONGEST else getattr(self, f"_{_KINDS.get(key, key)}")
            )
            try:
                values[key] = read(value)
            except (OSError, Unusable) as error:
                self._complaints.append(BadHouse.PICTURE(file=f"{value!r:.80}", cause=cause_of(error)))
            except ValueError:
                takes = HouseTakes[_KINDS.get(key, key).upper()](
                    LONGEST.get(key, MOST_PANELS), codes=", ".join(LANGUAGES)
                )
                shown = "…" if key == "pin" else f"{value!r:.40}"
                self._complaints.append(BadSetting.VALUE(name=key, value=shown, takes=takes))
        return values

    def _words(self, key: str) -> Callable[[Any], Text]:
        def read(value: Any) -> Text:
            texts = value if isinstance(value, dict) else {"en": value}
            for code in [code for code in texts if not first_known([code])]:
                self._complaints.append(BadSetting.UNKNOWN(name=f"{key}.{code}"[:40]))
                del texts[code]
            _require(all(type(each) in (str, int) for each in texts.values()))
            words = {code: str(each).translate(_UNSEEN).split() for code, each in texts.items()}
            text = Text({first_known([code]): " ".join(each) for code, each in words.items()})
            _require(all(len(each) <= LONGEST[key] and each.isprintable() for each in text.values()))
            return text

        return read

    def _picture(self, value: Any) -> Path | None:
        _require(isinstance(value, str) and "\0" not in value)
        if value := value.replace("\\", "/"):
            check_picture(self._folder / value)
        return self._folder / value if value else None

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
                spans[day] = read_span(span)
            except ValueError:
                name = f"hours.{written}" if isinstance(value, dict) else "hours"
                self._complaints.append(BadSetting.VALUE(name=name, value=f"{span!r:.40}", takes=HouseTakes.HOURS()))
        return tuple(spans.get(day, spans.get("daily", Span())) for day in DAYS)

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
_UNSEEN = dict.fromkeys(map(ord, "\xad\u200b\u200e\ufeff"))  # pasted in with text from a page or a word processor
_CODES = {name.lower(): code for code, name in LANGUAGES.items()} | {"french": "fr", "german": "de", "spanish": "es"}
_KINDS = {"logo": "picture", **dict.fromkeys(LONGEST, "words")}


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError
