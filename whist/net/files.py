"""The page's files, as they are served. None holds anything of a match."""

import gzip
import json
from collections.abc import Callable
from functools import partial
from html import escape
from pathlib import Path
from string import Template

from whist.engine import PACK
from whist.model.profile import NAME_LENGTH
from whist.words.phones import PageLabel
from whist.words.title import Masthead

PAGE = Path(__file__).with_name("page")
INDEX = "/index.html"
_PROPS = ("flourish", "crown", "counter-gold", "counter-pearl")
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


class PageFiles:
    """The files that make up the page, by their paths. A path is only looked up, so it can name no other file."""

    def __init__(self, sprites: Path, font: Path, italic: Path) -> None:
        pictures = [*sprites.glob("cameos/*.svg"), *sprites.glob("pips/*.svg"), sprites / "icon.svg"]
        pictures += [sprites / "props" / f"{name}.svg" for name in _PROPS]
        paths = {f"/{file.relative_to(sprites).as_posix()}": file for file in pictures}
        paths |= {f"/{file.name}": file for file in PAGE.iterdir() if file.suffix in (".css", ".js")}
        paths |= {"/font.ttf": font, "/italic.ttf": italic}
        self._sources: dict[str, Callable[[], bytes]] = {path: file.read_bytes for path, file in paths.items()}
        self._sources |= {INDEX: _index, "/deck.json": partial(_deck, sprites / "cards" / "large")}
        self._gzipped: dict[str, bytes] = {}

    def __contains__(self, path: str) -> bool:
        return path in self._sources

    def get(self, path: str, *, gzipped: bool) -> tuple[bytes, str]:
        """The file's bytes and its content type."""
        if path not in self._gzipped:
            self._gzipped[path] = gzip.compress(self._sources[path]())
        body = self._gzipped[path] if gzipped else gzip.decompress(self._gzipped[path])
        return body, _TYPES[Path(path).suffix]


def _index() -> bytes:
    words = {
        "title": Masthead.WINDOW(),
        "regency": Masthead.REGENCY(),
        "whist": Masthead.WHIST(),
        "language": PageLabel.LANGUAGE(),
        "no_script": PageLabel.NO_SCRIPT(),
        "offline": PageLabel.OFFLINE(),
        "name_length": str(NAME_LENGTH),
    }
    page = Template((PAGE / "index.html").read_text(encoding="utf-8"))
    return page.substitute({name: escape(text) for name, text in words.items()}).encode()


def _deck(folder: Path) -> bytes:
    """Each card as the numbers of its lines of SVG. Four in five are repeats, as a court is the same at both ends."""
    lines: dict[str, int] = {}
    faces = ((folder / f"{card}.svg").read_text(encoding="utf-8").splitlines() for card in PACK)
    cards = [[lines.setdefault(line, len(lines)) for line in face] for face in faces]
    return json.dumps({"lines": list(lines), "cards": cards}, separators=(",", ":")).encode()
