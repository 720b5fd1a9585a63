"""Printing text that came from a person or a file."""

import sys

from whist.words.text import printable

LONGEST_COMPLAINT = 600


def show(*lines: str) -> None:
    """Print lines safely. None can command the terminal, and letters that it cannot show become question marks."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    print("\n".join(map(printable, lines)).encode(encoding, "replace").decode(encoding))


def complain(line: str) -> None:
    """Print one line on stderr. A long one loses its middle, which is what it quotes."""
    if len(line) > LONGEST_COMPLAINT:
        line = f"{line[: LONGEST_COMPLAINT // 2]}...{line[-LONGEST_COMPLAINT // 2 :]}"
    if sys.stderr:
        print(f"whist: {printable(line)}", file=sys.stderr)
