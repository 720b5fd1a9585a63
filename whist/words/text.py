"""Plain text: from the bytes of a file that somebody brings, and for a terminal."""

import re
from contextlib import suppress
from math import inf

# Given every encoding that it knows, charset-normalizer takes French for Central European.
_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_ENCODINGS = [*_UNICODE, "cp1252", "cp1251", "cp1253"]  # Windows' Western European, Cyrillic and Greek
_INVISIBLE = dict.fromkeys(map(ord, "\0\x1a\u200b\u200e\u200f\u2060\ufeff"), "")
_SPACES = dict.fromkeys(map(ord, "\t\v\f\xa0\u2007\u2009\u202f\u3000"), " ")
_LINE_ENDS = dict.fromkeys(map(ord, "\r\x85\u2028\u2029"), "\n")
_PLAIN = _INVISIBLE | _SPACES | _LINE_ENDS
_COLOURS = re.compile(r"\x1b\[[0-9;]*+m")  # from text that was captured off a terminal
_CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def decode(data: bytes) -> str | None:
    """The text of a file that a person typed or saved, with plain spaces and line ends. None if it is not text."""
    text = _characters(data)
    if text is None:
        return None
    text = _COLOURS.sub("", text)
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").translate(_PLAIN)


def _characters(data: bytes) -> str | None:
    """UTF-8 is taken as it is, since the library would misread an odd-looking name such as 李 in it."""
    if 8 * data.count(0) <= len(data):  # else it is UTF-16 or UTF-32, which can pass for UTF-8 full of zeros
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8")
    from charset_normalizer import from_bytes  # only a file that needs it pays for the import

    match = from_bytes(_sample(data), cp_isolation=_ENCODINGS, threshold=inf).best()
    return None if match is None else data.decode(match.encoding, "replace")


def _sample(data: bytes) -> bytes:
    """What the library is shown. It scores by proportions, so one name would be lost in a long file of plain ASCII."""
    if b"\0" in data:
        return data  # UTF-16 and UTF-32 cannot be cut into lines as bytes
    lines = data.splitlines(keepends=True)
    plain = b"".join(line for line in lines if line.isascii())
    return plain[:400] + 2 * b"".join(line for line in lines if not line.isascii())


def printable(text: str) -> str:
    """`text` on one line, with nothing in it that a terminal would obey."""
    return _CONTROLS.sub(" ", text)
