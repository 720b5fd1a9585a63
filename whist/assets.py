"""Where the art, the sound and the type lie. The first two are inside the package, or beside it in a checkout."""

import json
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parent
_HOME = _PACKAGE if (_PACKAGE / "sprites").is_dir() else _PACKAGE.parent

SPRITES = _HOME / "sprites"
SOUNDS = _HOME / "sounds"


@cache
def font_file(family: Path, italic: bool) -> Path:
    """The upright or italic file in the folder of a `fontpkg` package."""
    files = json.loads((family / "metadata.json").read_bytes())["files"]
    return family / str(next(file["path"] for file in files if (file["style"] == "italic") == italic))
