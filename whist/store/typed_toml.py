"""TOML that a person has typed. Valid TOML is read whole; in any other file, one bad line spoils no other."""

import json
import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from typing import Any

from whist.store.limits import Unusable, check_shape, skeleton
from whist.words.troubles import BadSetting

MOST_BAD_LINES = 20
MOST_MENDED = 200
_ASSIGNMENT = re.compile(r"""\s*+["']?([\w-]++)["']?\s*+=\s*+(.*)""", re.DOTALL)
_QUOTED = re.compile(r"""["'“”„«\u2018](.*?)["'“”»\u2019]\s*+(?:#[^"“”]*)?""")
_STATEMENT = re.compile(r"\s*+(?:\[|[\w.-]++\s*+=)")
_OPENING = re.compile(r"""[^=#]++=\s*+(?:\[|"{3}|'{3})""")
_TYPED = str.maketrans("“”„\u2018\u2019", '"""\'\'')


def read_toml(text: str) -> tuple[dict[str, Any], list[str]]:
    """The values under their names in lower case, and a complaint for each line that could not be used."""
    found: dict[str, Any] = {}
    complaints: list[str] = []
    try:
        check_shape(text)
        whole = tomllib.loads(text)
        pairs = list((whole["settings"] if _is_only_a_heading(whole) else whole).items())
    except (ValueError, RecursionError):
        pairs = _line_by_line(text, complaints)
    for name, value in pairs:
        if found.get(name.lower(), value) != value:
            complaints.append(BadSetting.TWICE(name=name[:40]))
        found[name.lower()] = value
    return found, complaints


def read_value(text: str) -> Any:
    """As TOML reads it, or else with a word processor's quotes, with capitals or with no quotes."""
    bare = text.partition("#")[0].strip()
    for attempt in (text, text.translate(_TYPED), bare.lower()):
        with suppress(ValueError, RecursionError):
            check_shape(attempt)
            return tomllib.loads(f"value = {attempt}")["value"]
    return bare


def _is_only_a_heading(whole: dict[str, Any]) -> bool:
    """People begin such a file with [settings], as they would an INI file."""
    return list(whole) == ["settings"] and isinstance(whole["settings"], dict)


def _line_by_line(text: str, complaints: list[str]) -> list[tuple[str, Any]]:
    pairs: list[tuple[str, Any]] = []
    above: set[str] | None = None  # the names before the first [table], which no name under one may displace
    for line, statement in _statements(text.split("\n")):
        try:
            check_shape(statement)
        except Unusable as error:
            complaints.append(BadSetting.PAST_LIMIT(line=line, cause=error))
            continue
        if not (found := _ASSIGNMENT.fullmatch(statement)):
            complaints.append(BadSetting.NOT_A_SETTING(line=line))
            if above is None and statement.lstrip().startswith("["):
                above = {name.lower() for name, _ in pairs}
        elif found[1].lower() not in (above or ()):
            pairs.append((found[1], read_value(found[2])))
    return pairs


def _statements(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Each line that says something, with its number. A list takes in the lines down to its closing bracket."""
    bare, first = [skeleton(line.translate(_TYPED)) for line in lines], 0
    while first < len(lines):
        last = first
        if "=" in bare[first] and bare[first].count("[") > bare[first].count("]"):
            end = next((n for n in range(first + 1, len(lines)) if "]" in bare[n] or "=" in bare[n]), first)
            last = first if "=" in bare[end] else end
        if bare[first].strip():
            yield first + 1, "\n".join(lines[first : last + 1])
        first = last + 1


def read_tables(text: str) -> tuple[dict[str, Any], list[str]]:
    """A file with tables. A line that TOML refuses is mended if its meaning is plain, and else named and left out."""
    lines = [line if line.strip() else "" for line in text.split("\n")]  # TOML knows only two kinds of space
    mended, complaints = set[int](), list[str]()
    while len(complaints) < MOST_BAD_LINES:
        try:
            return _tables(lines), complaints
        except tomllib.TOMLDecodeError as error:
            number, repeated = _line_at_fault(lines, error), "overwrite" in str(error)
        name, equals, value = lines[number].partition("=")
        if repeated and (first := _set_before(lines, number)) is not None:
            before, _, words = lines[first].partition("=")
            if before.strip() == name.strip():
                lines[first] = ""
                complaints.append(BadSetting.TWICE(name=name.strip()[:40]))
            else:  # a text, and then its translation
                lines[first] = f"{before.strip()}.en ={words}"
        elif equals and number not in mended and len(mended) < MOST_MENDED and (meant := _meant(value.strip())):
            lines[number] = f"{name}= {meant}"
            mended.add(number)
        else:
            lines[number] = ""
            complaints.append(BadSetting.NOT_A_SETTING(line=number + 1))
    return {}, complaints


def _tables(lines: list[str]) -> dict[str, Any]:
    check_shape(text := "\n".join(lines) + "\n")  # each time, as a line that is left out may have hidden others
    return tomllib.loads(text)


def _line_at_fault(lines: list[str], error: tomllib.TOMLDecodeError) -> int:
    """TOML notices a list or a long text that was left open only at the next statement, or at the end."""
    place = re.search(r"line (\d+), column", str(error))
    *above, last = (number for number, line in enumerate(lines[: int(place[1]) if place else None]) if line)
    if not place or _STATEMENT.match(lines[last]):
        try:
            _tables(lines[:last])
        except tomllib.TOMLDecodeError:
            return next((number for number in reversed(above) if _OPENING.match(lines[number])), last)
    return last


def _set_before(lines: list[str], number: int) -> int | None:
    """The line of the same table that sets this line's name, or the part of it before the dot."""
    name = lines[number].partition("=")[0].strip()
    table = takewhile(lambda each: not lines[each].lstrip().startswith("["), reversed(range(number)))
    names = {name, name.partition(".")[0]} - {""}
    return next((each for each in table if "=" in lines[each] and lines[each].partition("=")[0].strip() in names), None)


def _meant(value: str) -> str:
    """As TOML, a value with no quotes, the wrong ones, or a quote or a backslash inside. Empty if it is not plain."""
    if value.startswith(('"""', "'''", "{")):
        return ""
    if quoted := _QUOTED.fullmatch(value):
        return json.dumps(quoted[1], ensure_ascii=False)
    meant = read_value(value)
    unclosed = value.startswith(tuple("\"'[")) and isinstance(meant, str)
    return "" if unclosed else json.dumps(meant, ensure_ascii=False, default=str)
