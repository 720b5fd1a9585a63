"""The limits on what is read, so that no file can hang the game or exhaust it."""

import json
import re
import stat
from itertools import accumulate
from pathlib import Path
from typing import Any

from whist.words.phrase import numeral
from whist.words.text import decode
from whist.words.troubles import Cause

DEEPEST = 32  # lists and tables, one inside another
LONGEST_WORD = 100  # characters of a number, or of a name without quotes

_STRINGS_AND_COMMENTS = re.compile(
    r"""  "{3} (?: [^"\\] | \\. | "(?!"") )*+ "* | '{3} (?: [^'] | '(?!'') )*+ '*
        | " (?: [^"\\\n] | \\. )*+ "? | ' [^'\n]*+ '? | \# [^\n]*+ """,
    re.DOTALL | re.VERBOSE,
)


class Unusable(ValueError):
    """An error for stored data that cannot be used. Its message is the cause, in words for the player."""


class NewerVersion(Unusable):
    """An error for data that a later release wrote."""


def read_bytes(path: Path, most: int) -> bytes:
    """Raises OSError, or Unusable for a folder, a pipe, a device or more than `most` bytes."""
    found = path.stat()
    if not stat.S_ISREG(found.st_mode):
        raise Unusable(Cause.NOT_A_FILE())
    if found.st_size > most:
        raise Unusable(Cause.TOO_BIG(most=numeral(most // 1000)))
    return path.read_bytes()


def read_text(path: Path, most: int) -> str:
    """A file that the game wrote or ships, which is UTF-8. A damaged byte spoils only its own character."""
    return read_bytes(path, most).decode("utf-8-sig", "replace").replace("\r\n", "\n")


def read_typed_text(path: Path, most: int) -> str:
    """A file that a person may have typed, in whatever encoding their editor saved it."""
    text = decode(read_bytes(path, most))
    if text is None:
        raise Unusable(Cause.NOT_TEXT())
    return text


def skeleton(text: str) -> str:
    """TOML or JSON, with an underscore for each string and without its comments."""
    return _STRINGS_AND_COMMENTS.sub(lambda found: "" if found[0][0] == "#" else "_", text)


def check_shape(text: str) -> None:
    """Raises Unusable if a parser would have to go too deep into this TOML or JSON, or along too long a word."""
    bare = skeleton(text)
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in re.findall(r"[][{}]", bare))
    dots = (key.count(".") for key in re.split(r"[][{}=,\n]", bare)) if "." in bare else ()
    if any(depth > DEEPEST for each in (depths, dots) for depth in each):
        raise Unusable(Cause.TOO_DEEP(most=DEEPEST))
    if re.search(rf"\b\w{{{LONGEST_WORD + 1}}}", bare):
        raise Unusable(Cause.TOO_LONG(most=LONGEST_WORD))


def parse_json(text: str) -> Any:
    check_shape(text)
    return json.loads(text)


def require(holds: bool, cause: Cause) -> None:
    if not holds:
        raise Unusable(cause())


def cause_of(error: Exception) -> str:
    """Why a file could not be used, in words for the player."""
    if isinstance(error, FileExistsError | NotADirectoryError):
        return Cause.FILE_FOR_FOLDER()
    if isinstance(error, KeyError):
        return Cause.MISSING(key=error)
    if isinstance(error, OSError | Unusable):
        return getattr(error, "strerror", None) or str(error)
    return Cause.GARBLED() if isinstance(error, json.JSONDecodeError) else Cause.IMPOSSIBLE()
