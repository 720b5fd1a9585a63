"""Reading what a server sends. None of it is trusted."""

from typing import Any

import msgspec

from whist.net.replies import FromServer

MAX_REPLY_BYTES = 262_144
MAX_TEXT = 300  # letters of any one text. The rest are cut off
MAX_ITEMS = 200  # of any one list
_ALSO_SHOWN = "\n\xa0\u202f"


class Garbled(ValueError):
    """The server has sent something that is not in the protocol, or that the rules do not allow."""


def require(holds: object) -> None:
    if not holds:
        raise Garbled


def read_reply(frame: str) -> FromServer:
    """The reply in a text frame, with every text made short and printable. Raises Garbled."""
    try:
        reply: FromServer = msgspec.convert(_tidied(msgspec.json.decode(frame)), FromServer)
    except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
        raise Garbled from error
    return reply


def _tidied(value: Any) -> Any:
    if isinstance(value, str):
        text = value[:MAX_TEXT]
        return text if text.isprintable() else "".join(map(_shown, text))
    if isinstance(value, list):
        require(len(value) <= MAX_ITEMS)
        return [_tidied(item) for item in value]
    if isinstance(value, dict):
        return {name: _tidied(item) for name, item in value.items()}
    return value


def _shown(letter: str) -> str:
    return letter if letter.isprintable() or letter in _ALSO_SHOWN else " "
