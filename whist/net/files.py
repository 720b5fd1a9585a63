"""The page's files, as both servers send them. None holds anything of a match."""

import gzip
import json
from collections.abc import Callable
from functools import cache, partial
from html import escape
from pathlib import Path
from string import Template

import fontpkg_libre_baskerville  # type: ignore[import-untyped]
from aiohttp import web

from whist.assets import SOUNDS, SPRITES, font_file
from whist.engine import PACK
from whist.model.profile import NAME_LENGTH
from whist.net.clients import language_among
from whist.words.phones import PageLabel, Turned
from whist.words.phrase import speaking
from whist.words.serve import FrontPage
from whist.words.title import Masthead

PAGE = Path(__file__).with_name("page")
_PICTURES = ("icon.svg", "backs/crimson.svg", "cameos/*.svg", "pips/*.svg", "props/*.svg")
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".wav": "audio/wav",
}
_CACHED_FOR_AN_HOUR = (".svg", ".ttf", ".wav")


def is_file(name: str) -> bool:
    """A name is only ever looked up in a table, so it can reach no other file."""
    return name in _sources()


def file_response(request: web.Request, name: str) -> web.Response:
    suffix = Path(name).suffix
    headers = {
        "Content-Type": _TYPES[suffix],
        "Cache-Control": "max-age=3600" if suffix in _CACHED_FOR_AN_HOUR else "no-cache",
        "Vary": "Accept-Encoding",
    }
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return web.Response(body=_gzipped(name), headers=headers | {"Content-Encoding": "gzip"})
    return web.Response(body=gzip.decompress(_gzipped(name)), headers=headers)


def page_response(request: web.Request, name: str) -> web.Response:
    """table.html or front.html, in the browser's language, so that it can give advice before any socket opens."""
    with speaking(language_among(request.headers.get("Accept-Language", ""))):
        words = {phrase.name.lower(): phrase() for phrase in (*PageLabel, *FrontPage)}
        words |= {"title": Masthead.WINDOW(), "regency": Masthead.REGENCY(), "whist": Masthead.WHIST()}
    words["name_length"] = str(NAME_LENGTH)
    html = _template(name).substitute({key: escape(text) for key, text in words.items()})
    return web.Response(text=html, content_type="text/html", headers={"Cache-Control": "no-cache"})


def refusal_response(request: web.Request, status: int, reason: Turned) -> web.Response:
    """Plain text, in the browser's language."""
    with speaking(language_among(request.headers.get("Accept-Language", ""))):
        return web.Response(status=status, text=reason())


def secured(response: web.StreamResponse, socket_origin: str) -> web.StreamResponse:
    """Add the headers that keep the page to itself. Older browsers need its `socket_origin` spelt out."""
    if not response.prepared:
        sources = f"default-src 'self'; img-src 'self' blob:; connect-src 'self' {socket_origin}"
        policy = f"{sources}; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"
        response.headers["Content-Security-Policy"] = policy
        response.headers["Referrer-Policy"] = "same-origin"
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Server"] = "whist"
        response.force_close()  # so that no connection idles
    return response


@cache
def _sources() -> dict[str, Callable[[], bytes]]:
    paths = {file.relative_to(SPRITES).as_posix(): file for each in _PICTURES for file in SPRITES.glob(each)}
    paths |= {f"sounds/{file.name}": file for file in SOUNDS.glob("*-1.wav")}
    paths |= {file.name: file for file in PAGE.iterdir() if file.suffix in (".css", ".js")}
    paths["font.ttf"] = font_file(fontpkg_libre_baskerville.ROOT, italic=False)
    paths["italic.ttf"] = font_file(fontpkg_libre_baskerville.ROOT, italic=True)
    sources: dict[str, Callable[[], bytes]] = {name: file.read_bytes for name, file in paths.items()}
    sources["deck.json"] = partial(_deck, SPRITES / "cards" / "large")
    return sources


@cache
def _gzipped(name: str) -> bytes:
    return gzip.compress(_sources()[name]())


@cache
def _template(name: str) -> Template:
    return Template((PAGE / name).read_text(encoding="utf-8"))


def _deck(folder: Path) -> bytes:
    """Each card as the numbers of its lines of SVG. Four in five are repeats, as a court is the same at both ends."""
    lines: dict[str, int] = {}
    faces = ((folder / f"{card}.svg").read_text(encoding="utf-8").splitlines() for card in PACK)
    cards = [[lines.setdefault(line, len(lines)) for line in face] for face in faces]
    return json.dumps({"lines": list(lines), "cards": cards}, separators=(",", ":")).encode()
