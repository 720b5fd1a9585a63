"""Where the art and sound lie: inside the package once installed, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[2]
_HOME = _PACKAGE if (_PACKAGE / "sprites").is_dir() else _PACKAGE.parent

SPRITES = _HOME / "sprites"
SOUNDS = _HOME / "sounds"
