"""From the bytes that people save to plain text with plain line ends."""

import codecs
import re

# UTF-32 comes first, as its mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_ZEROS = {"x000": "utf-32-le", "000x": "utf-32-be", "x0x0": "utf-16-le", "0x0x": "utf-16-be"}
# A byte that is not UTF-8 is Windows-1252, which extends the standard's Latin-1. So joined files may mix them.
_STRAY_BYTES = {0xDC00 + byte: bytes([byte]).decode("cp1252", "ignore") for byte in range(0x80, 0x100)}
_INVISIBLE = dict.fromkeys(map(ord, "\0\x1a\u200b\u200e\u200f\u2060\ufeff"), "")
_SPACES = dict.fromkeys(map(ord, "\t\v\f\xa0\u2007\u2009\u202f\u3000"), " ")
_LINE_ENDS = dict.fromkeys(map(ord, "\r\x85\u2028\u2029"), "\n")
_PLAIN = _STRAY_BYTES | {0xDCA0: " "} | _INVISIBLE | _SPACES | _LINE_ENDS
_COLOURS = re.compile(r"\x1b\[[0-9;]*+m")  # from text that was captured off a terminal
_CONTROLS = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def decode(data: bytes) -> str:
    """The text of `data`, whatever its encoding, with every line ended by a line feed alone."""
    wide = _wide_encoding(data)
    text = data.decode(wide, "replace") if wide else data.decode("utf-8", "surrogateescape")
    return _COLOURS.sub("", text).replace("\r\r\n", "\n").replace("\r\n", "\n").translate(_PLAIN)


def printable(text: str) -> str:
    """`text` on one line, with nothing in it that a terminal would obey."""
    return _CONTROLS.sub(" ", text)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # With no mark, the zero bytes of ASCII characters give the width and the order away.
    head = data[:256]
    return _ZEROS.get("".join("0" if head[place::4].count(0) > len(head) / 8 else "x" for place in range(4)))
