"""kiosk.toml, in which a house makes the kiosk its own. What cannot be used is named by its line, and left out.

A slip whose meaning is plain is understood: curly or missing quotes, capitals, or a `pin`, `visit`, `loudest` or
`languages` added below the panels. The house's `name`, `welcome`, `logo` or `hours` inside a [[panel]] might be meant
for that panel, so it is named and left out.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from whist.features.kiosk.hours import ALWAYS, Ambiguous, Day, Hours, days_named, days_without_a_line, read_day, week_of
from whist.features.kiosk.visit_kinds import VISITS
from whist.store.limits import Unusable, cause_of, read_typed_text
from whist.store.typed_toml import Entry, Section, Unclosed, read_sections
from whist.words.alphabets import plain_letters
from whist.words.kiosk.operator import BadHouse, HouseTakes
from whist.words.languages import LANGUAGES, first_known
from whist.words.phrase import language_code
from whist.words.troubles import BadSetting

FILE = "kiosk.toml"
LARGEST = 100_000  # bytes
MOST_PANELS = 12
MOST_COMPLAINTS = 40
LONGEST = {"name": 60, "welcome": 240, "closing": 240, "heading": 60, "text": 480}  # characters
MOST_LINES = {"welcome": 5, "closing": 5, "text": 12}  # with the blank ones; any other text is set on one line

HOUSE_KEYS = ("name", "logo", "welcome", "closing", "languages", "hours", "loudest", "visit", "pin")
PANEL_KEYS = ("heading", "text", "picture")
_KEYS_OF_ANY_SECTION = ("languages", "loudest", "visit", "pin")  # they mean the same under any heading
_PANEL = re.compile(r"panels?[ _-]?\d*")
_PIN_LINE = re.compile(r"""(?im)^[ "']*+pin(?:[ _-]?(?:code|number))?\b["' ]*+(?:[=:]["' ]*+[^\s#]|\d)""")
_LANGUAGE_NAMES = {name.lower(): code for code, name in LANGUAGES.items()}
_LANGUAGE_NAMES |= {"french": "fr", "german": "de", "spanish": "es"}
_WRAPPED_LINE = re.compile(r"(?<!\n)\n(?!\n|[-–•*] |\d{1,2}[.)] )")  # not before a blank line or an item of a list
# TOML takes the backslash of "pictures\new.png" for the start of an escape.
_SLASHES = str.maketrans({"\\": "/", "\b": "/b", "\f": "/f", "\n": "/n", "\r": "/r", "\t": "/t"})


class HouseText(dict[str, str]):
    """A text by language. The one that names none, or else the first, stands in for any that is missing."""

    def __call__(self) -> str:
        return self.get(language_code()) or self.get("") or next(iter(self.values()), "")


class Panel(NamedTuple):
    """A page of the house's own in the attract loop."""

    heading: HouseText
    text: HouseText
    picture: Path | None


@dataclass(frozen=True)
class House:
    """All that kiosk.toml sets."""

    name: HouseText = field(default_factory=HouseText)
    logo: Path | None = None
    welcome: HouseText = field(default_factory=HouseText)
    closing: HouseText = field(default_factory=HouseText)
    panel: tuple[Panel, ...] = ()
    languages: tuple[str, ...] = ()  # the first is that of the attract loop
    hours: Hours = ALWAYS
    days_without_a_line: frozenset[int] = frozenset()  # `check-kiosk` points out what was made of them
    loudest: int = 10
    visit: str = "game"
    pin: str = ""
    pin_is_unreadable: bool = False  # the file may set one, so the kiosk stays locked


def read_house(folder: Path, lacks_letter: Callable[[str], bool]) -> tuple[House, list[str]]:
    """The house and its mistakes. `lacks_letter` says that the game's type cannot show one. No file is no mistake."""
    try:
        text = read_typed_text(folder / FILE, LARGEST)
    except (FileNotFoundError, NotADirectoryError):
        return House(), []
    except (OSError, Unusable) as error:
        return House(pin_is_unreadable=True), [BadSetting.UNREADABLE(cause=cause_of(error)), BadHouse.LOCKED()]
    sections, complaints = read_sections(text)
    reader = _HouseReader(folder, lacks_letter, complaints)
    for section in sections:
        reader.add_section(section)
    house = reader.house()
    if len(complaints) > MOST_COMPLAINTS:
        complaints[MOST_COMPLAINTS:] = [BadHouse.MORE(len(complaints) - MOST_COMPLAINTS)]
    if complaints and not house.pin and _PIN_LINE.search(text):
        return replace(house, pin_is_unreadable=True), [*complaints, BadHouse.LOCKED()]
    return house, complaints


Table = dict[tuple[str, ...], Entry]  # by path


class _HouseReader:
    """Sorts the entries among the house and its panels, and then reads their values."""

    def __init__(self, folder: Path, lacks_letter: Callable[[str], bool], complaints: list[str]) -> None:
        self._folder = folder
        self._lacks_letter = lacks_letter
        self._complaints = complaints
        self._house: Table = {}
        self._panels: list[Table] = []

    def add_section(self, section: Section) -> None:
        heading = () if section.path in (("kiosk",), ("settings",)) else section.path
        in_panel = bool(heading and _PANEL.fullmatch(heading[0]))
        if in_panel:
            heading = tuple(part for part in heading[1:] if not part.isdigit())  # [panel.text] or [panel.2]
            if not heading or not self._panels:
                self._panels.append({})
        for entry in section.entries:
            for each in _flattened(entry):
                self._add_entry(each, heading, in_panel=in_panel)

    def house(self) -> House:
        if len(self._panels) > MOST_PANELS:
            self._complaints.append(BadHouse.PANELS(MOST_PANELS))
        values = self._values(self._house)
        panels = []
        for table in self._panels[:MOST_PANELS]:
            read = self._values(table)
            panels.append(Panel(read.get("heading", HouseText()), read.get("text", HouseText()), read.get("picture")))
        hours = values.pop("hours", {})
        return House(
            **values,
            hours=week_of(hours),
            days_without_a_line=days_without_a_line(hours),
            panel=tuple(panel for panel in panels if any(panel)),
        )

    # Where an entry belongs.

    def _add_entry(self, entry: Entry, heading: tuple[str, ...], *, in_panel: bool) -> None:
        """A line that is added at the end of the file falls under the last heading, whichever that is."""
        key = entry.path[0]
        placed = entry._replace(path=heading + entry.path)
        if key in _KEYS_OF_ANY_SECTION:
            self._keep(self._house, entry)
        elif in_panel and (key in HOUSE_KEYS or days_named(key)):
            self._complain(entry, BadHouse.NOT_IN_PANEL(name=key[:40]))
        elif in_panel:
            self._keep(self._panels[-1], placed, PANEL_KEYS)
        elif key in PANEL_KEYS:
            self._complain(entry, BadHouse.ONLY_IN_PANEL(name=key))
        elif _PANEL.fullmatch(key):
            self._add_inline_panels(entry)
        elif key in HOUSE_KEYS and (not heading or heading[0] in HOUSE_KEYS):
            self._keep(self._house, entry)
        elif days_named(key) and not heading:
            self._keep(self._house, entry._replace(path=("hours", *entry.path)))
        else:
            self._keep(self._house, placed)

    def _add_inline_panels(self, entry: Entry) -> None:
        """From `panel = [{...}, {...}]`, or one key of a single panel from `panel.text = ...`."""
        if entry.path[1:]:
            self._panels = self._panels or [{}]
            self._add_entry(entry._replace(path=entry.path[1:]), (), in_panel=True)
        elif isinstance(entry.value, list) and all(isinstance(table, dict) for table in entry.value):
            for table in entry.value:
                self.add_section(Section(entry.line, ("panel",), [entry._replace(path=(), value=table)]))
        else:
            self._refuse(entry, HouseTakes.PANEL(MOST_PANELS))

    def _keep(self, table: Table, entry: Entry, keys: tuple[str, ...] = HOUSE_KEYS) -> None:
        key, *rest = entry.path
        if key not in keys or (rest and not _is_part_of(key, rest)):
            self._complain(entry, BadSetting.UNKNOWN(name=_name_of(entry)))
        elif isinstance(entry.value, Unclosed):
            self._complain(entry, BadHouse.UNCLOSED(name=_name_of(entry)))
        else:
            if entry.path in table and table[entry.path].value != entry.value:
                self._complain(entry, BadSetting.TWICE(name=_name_of(entry)))
            table[entry.path] = entry

    # What its value means. Each of these gives None for one that it has complained of.

    def _values(self, table: Table) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for (key, *rest), entry in table.items():
            if key in LONGEST:
                self._add_words(values.setdefault(key, HouseText()), entry)
            elif key == "hours":
                values.setdefault(key, {})[days_named(rest[0] if rest else "daily")] = self._day(entry)
            elif (value := self._value(key, entry)) is not None:
                values[key] = value
        return values

    def _value(self, key: str, entry: Entry) -> object:
        word = str(entry.value).strip(" .").lower()
        match key:
            case "logo" | "picture":
                return self._picture(entry)
            case "languages":
                return self._languages(entry)
            case "loudest" if word in map(str, range(11)):
                return int(word)
            case "visit" if word in VISITS:
                return word
            case "pin" if re.fullmatch("([0-9]{4,12})?", word):
                return word
            case "pin":
                entry = entry._replace(value="…")  # the log is no place for it
        self._refuse(entry, HouseTakes[key.upper()]())
        return None

    def _add_words(self, text: HouseText, entry: Entry) -> None:
        key, *language = entry.path
        words = _paragraphs(entry) if key in MOST_LINES else " ".join(_paragraphs(entry).split())
        letters = words.replace("\n", "")
        lacking = [letter for letter in dict.fromkeys(letters) if self._lacks_letter(letter)]
        if type(entry.value) not in (str, int) or len(letters) > LONGEST[key] or not letters.isprintable():
            self._refuse(entry, HouseTakes.WORDS(LONGEST[key], codes=", ".join(LANGUAGES)))
        elif words.count("\n") >= MOST_LINES.get(key, 1):
            self._complain(entry, BadHouse.LINES(name=_name_of(entry), most=MOST_LINES[key]))
        elif lacking:
            self._complain(entry, BadHouse.LETTERS(name=_name_of(entry), letters=" ".join(lacking[:8])))
        elif words:
            text[_language_of(language[0]) if language else ""] = words

    def _day(self, entry: Entry) -> Day | None:
        try:
            return read_day(entry.value)
        except Ambiguous:
            self._complain(entry, BadHouse.AM_OR_PM(name=_name_of(entry), value=f"{entry.value!r:.40}"))
        except ValueError:
            self._refuse(entry, HouseTakes.HOURS())
        return None

    def _picture(self, entry: Entry) -> Path | None:
        if not isinstance(entry.value, str) or "\0" in entry.value:
            self._refuse(entry, HouseTakes.PICTURE())
            return None
        name = entry.value.translate(_SLASHES).strip()
        if not name:
            return None
        from whist.features.kiosk.pictures import check_picture  # it loads Pillow

        try:
            check_picture(self._folder / name)
        except (OSError, Unusable) as error:
            self._complain(entry, BadHouse.PICTURE(file=f"{name!r:.80}", cause=cause_of(error)))
            return None
        return self._folder / name

    def _languages(self, entry: Entry) -> tuple[str, ...] | None:
        codes = [_language_of(name) for name in re.findall(r"[\w-]+", str(entry.value)) if name != "and"]
        if codes and all(codes):
            return tuple(dict.fromkeys(codes))
        self._refuse(entry, HouseTakes.LANGUAGES(codes=", ".join(LANGUAGES)))
        return None

    def _refuse(self, entry: Entry, takes: str) -> None:
        self._complain(entry, BadSetting.VALUE(name=_name_of(entry), value=f"{entry.value!r:.40}", takes=takes))

    def _complain(self, entry: Entry, mistake: str) -> None:
        self._complaints.append(BadHouse.AT_LINE(line=entry.line, mistake=mistake))


def _flattened(entry: Entry) -> Iterator[Entry]:
    """The entry itself, or for `name = {en = ..., fr = ...}` one for each value inside."""
    if isinstance(entry.value, dict):
        for key, value in entry.value.items():
            yield from _flattened(entry._replace(path=(*entry.path, key.lower()), value=value))
    else:
        yield entry


def _is_part_of(key: str, rest: list[str]) -> bool:
    """Whether `rest` may follow `key` in a dotted name: a language after a text, or days after `hours`."""
    if len(rest) > 1:
        return False
    return bool(_language_of(rest[0]) if key in LONGEST else key == "hours" and days_named(rest[0]))


def _name_of(entry: Entry) -> str:
    return ".".join(entry.path)[:40]


def _language_of(name: str) -> str:
    return first_known([_LANGUAGE_NAMES.get(name.lower(), name)])


def _paragraphs(entry: Entry) -> str:
    """The text with its blank lines, lists and `\\n`s kept. Lines that were only wrapped in the file are joined."""
    text = "\n".join(" ".join(plain_letters(line).split()) for line in str(entry.value).splitlines())
    if entry.spans_lines:
        text = _WRAPPED_LINE.sub(" ", text)
    return re.sub(r"\n{3,}", "\n\n", text.replace("\\n", "\n")).strip()
