"""Results that are kept in a folder, deal by deal, with a mark of the game that played them."""

import json
from hashlib import sha256
from pathlib import Path

from tools.yardstick.match import Result

MARK = "game.sha256"


def fingerprint(game: Path) -> str:
    """A digest of the code and the weights in a copy of the game."""
    files = sorted(file for file in (game / "whist").rglob("*") if file.suffix in {".py", ".npz"})
    return sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


def claim(folder: Path, game: Path) -> bool:
    """Mark the folder as this game's. False if it is another's, whose results would pass for this one's."""
    folder.mkdir(parents=True, exist_ok=True)
    mark = folder / MARK
    if not mark.exists():
        mark.write_text(fingerprint(game), encoding="ascii")
    return mark.read_text(encoding="ascii") == fingerprint(game)


def read_results(file: Path) -> list[Result]:
    return [Result(*json.loads(line)) for line in file.read_bytes().splitlines()] if file.exists() else []


def add_result(file: Path, result: Result) -> None:
    with file.open("a", encoding="utf-8") as lines:
        print(json.dumps(result), file=lines)
