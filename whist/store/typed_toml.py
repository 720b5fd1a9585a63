"""The reader of TOML that a person has typed: settings.toml and kiosk.toml.

It cuts the text into statements and gives each value to tomllib, so that one bad line spoils no other. A value that
tomllib refuses is read as it was plainly meant: with a word processor's quotes, in capitals, or with no quotes.
"""

import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from whist.store.limits import Unusable, check_shape, skeleton
from whist.words.troubles import BadSetting

_QUOTES = "\"'“”„«»\u2018\u2019"
_STRAIGHT_QUOTES = str.maketrans("“”„\u2018\u2019", '"""\'\'')
_COMMENT = r"\s*+(?:#.*)?"
_HEADING = re.compile(rf"\s*+\[++([^][=#,]++)\][] ]*+{_COMMENT}")
_ASSIGNMENT = re.compile(rf"\s*+([\w{_QUOTES}][\w .,&/–\\{_QUOTES}-]*+)=(.*)", re.DOTALL)
_THREE_QUOTES = re.compile("[\"“”„]{3}|['\u2018\u2019]{3}")
_LONG_TEXT = re.compile(rf"(?:{_THREE_QUOTES.pattern})(?s:(.*))(?:{_THREE_QUOTES.pattern}){_COMMENT}")
_TEXT = re.compile(rf"[{_QUOTES}](?s:(.*?))[{_QUOTES}]\s*+(?:#[^\"“”\n]*)?")
_CLOSING_BRACKET = re.compile(r"[]}]\s*+(?:#|$)")


class Entry(NamedTuple):
    """One `name = value`."""

    line: int
    path: tuple[str, ...]  # the parts of a dotted name, in lower case
    value: Any
    spans_lines: bool = False


class Section(NamedTuple):
    """A `[heading]` and the entries below it. Those before any heading are in a section whose path is empty."""

    line: int
    path: tuple[str, ...]
    entries: list[Entry]


class Unclosed(str):
    """A value, as it was typed, that opens a quote or a bracket and does not end by closing it."""


def read_sections(text: str) -> tuple[list[Section], list[str]]:
    """The file's sections in order, and a complaint for each line that is neither a heading nor an entry."""
    sections = [Section(1, (), [])]
    complaints = []
    for line, statement in _statements(text.split("\n")):
        try:
            check_shape(statement)
        except Unusable as error:
            complaints.append(BadSetting.PAST_LIMIT(line=line, cause=error))
            continue
        if heading := _HEADING.fullmatch(statement):
            sections.append(Section(line, _path(heading[1]), []))
        elif assignment := _ASSIGNMENT.fullmatch(statement):
            entry = Entry(line, _path(assignment[1]), read_value(assignment[2]), "\n" in statement)
            sections[-1].entries.append(entry)
        else:
            complaints.append(BadSetting.NOT_A_SETTING(line=line))
    return sections, complaints


def read_toml(text: str) -> tuple[dict[str, Any], list[str]]:
    """The values of a file that has no use for tables, by name, and a complaint for each line that was not used.

    In valid TOML a table other than [settings] is left out. In any other file its heading is taken for one more slip,
    and the names below it count unless they are set already.
    """
    sections, complaints = read_sections(text)
    is_valid = _parse(text) is not None
    values: dict[str, Any] = {}
    for section in sections:
        is_table = section.path not in ((), ("settings",))
        if is_table:
            complaints.append(BadSetting.UNKNOWN(name=".".join(section.path)[:40]))
        for entry in section.entries:
            name = ".".join(entry.path)
            if is_table and (is_valid or name in values):
                continue
            if values.get(name, entry.value) != entry.value:
                complaints.append(BadSetting.TWICE(name=name[:40]))
            values[name] = entry.value
    return values, complaints


def read_value(text: str) -> Any:
    """What stands after an equals sign: as TOML reads it, or else as it was plainly meant."""
    text = text.strip()
    if parsed := _parse(f"value = {text}"):
        return parsed["value"]
    is_long = _THREE_QUOTES.match(text)
    if quoted := (_LONG_TEXT if is_long else _TEXT).fullmatch(text):
        return quoted[1].replace('\\"', '"')
    bare = re.split(r"#(?!\d)", text)[0].strip()  # "Room #3" has no comment
    if parsed := _parse(f"value = {text.translate(_STRAIGHT_QUOTES)}") or _parse(f"value = {bare.lower()}"):
        return parsed["value"]
    if text.startswith((*_QUOTES, "[", "{")):
        return Unclosed(bare)
    return bare


def _parse(text: str) -> dict[str, Any] | None:
    with suppress(ValueError, RecursionError):
        check_shape(text)
        return tomllib.loads(text)
    return None


def _path(name: str) -> tuple[str, ...]:
    return tuple(str(read_value(part)).strip().lower() for part in name.split("."))


def _statements(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Each statement, with the number of its first line. Blank lines and comments are passed over."""
    first = 0
    while first < len(lines):
        last = _last_line(lines, first)
        if lines[first].partition("#")[0].strip():
            yield first + 1, "\n".join(lines[first : last + 1])
        first = last + 1


def _last_line(lines: list[str], first: int) -> int:
    """Where the statement that begins at `first` ends. A text or a list that is never closed has only that line."""
    assignment = _ASSIGNMENT.fullmatch(lines[first])
    value = assignment[2].strip() if assignment else ""
    if _THREE_QUOTES.match(value):
        return _end_of_long_text(lines, first, value)
    if value.startswith(("[", "{")) and not _is_balanced(value):
        return max((n for n in _lines_below(lines, first) if _CLOSING_BRACKET.search(lines[n])), default=first)
    if value.startswith(tuple(_QUOTES)) and not _TEXT.fullmatch(value):
        for number in _lines_below(lines, first):
            if lines[number].lstrip().startswith("#"):
                break
            if _TEXT.fullmatch(f'"{lines[number]}'):
                return number
    return first


def _end_of_long_text(lines: list[str], first: int, value: str) -> int:
    """The next three quotes of its kind close it, unless they are those that open another."""
    closing = re.compile('(?<!\\\\)"{3}' if value[0] in '"“”„' else "'{3}")
    if closing.search(value.translate(_STRAIGHT_QUOTES), 3):
        return first
    for number in range(first + 1, len(lines)):
        if found := closing.search(lines[number].translate(_STRAIGHT_QUOTES)):
            opens_another = lines[number][: found.start()].rstrip().endswith("=")
            return first if opens_another else number
    return first


def _lines_below(lines: list[str], first: int) -> Iterator[int]:
    """The numbers of the lines between `first` and the next heading or entry."""
    for number in range(first + 1, len(lines)):
        if _HEADING.fullmatch(lines[number]) or _ASSIGNMENT.fullmatch(lines[number]):
            return
        yield number


def _is_balanced(value: str) -> bool:
    bare = skeleton(value.translate(_STRAIGHT_QUOTES))
    return bare.count("[") + bare.count("{") <= bare.count("]") + bare.count("}")
