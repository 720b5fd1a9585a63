"""What a page may send, and the check that it has exactly that shape."""

from collections.abc import Callable
from functools import partial
from typing import Any

from whist.engine import PACK, Seat
from whist.store.limits import parse_json
from whist.words.languages import first_known
from whist.words.phones import Turned

Json = dict[str, Any]

_CARDS, _SEATS = {str(card): card for card in PACK}, {seat.letter: seat for seat in Seat}
_FIELDS: dict[str, tuple[type, Callable[[Any], object]]] = {
    "token": (str, str),
    "borrowed": (bool, bool),
    "name": (str, str),
    "seat": (str, _SEATS.__getitem__),
    "card": (str, _CARDS.__getitem__),
    "way": (str, str),
    "languages": (str, lambda tags: first_known(tags.split(","))),
    "n": (int, int),
}
_SHAPES = {
    "hello": {"token", "borrowed", "languages"},
    "sit": {"seat", "name"},
    "leave": set(),
    "return": set(),
    "play": {"n", "card"},
    "hint": {"n"},
    "weigh": {"n", "card"},
    "finish": {"n"},
    "next": {"n", "way"},
    "stand-in": {"n", "seat"},
}


class MessageRefused(Exception):
    """Nothing has changed. `code` is for a program, and `say` for a person, in whatever language is spoken."""

    def __init__(self, phrase: Turned, count: int = 1, *, suggestion: str = "", **places: object) -> None:
        """The `suggestion` is a name that the phone may have meant."""
        super().__init__(phrase.name)
        self.code = phrase.name.lower()
        self.say = partial(phrase, count, **places)
        self.suggestion = suggestion


def read(text: str | bytes) -> Json:
    """The message, with its seat a Seat and its card a Card. Raises Refused."""
    try:
        message = parse_json(text) if isinstance(text, str) else None
        if isinstance(message, dict) and message.keys() - {"type"} == _SHAPES[message["type"]]:
            fields = {name: (message[name], *_FIELDS[name]) for name in _SHAPES[message["type"]]}
            if all(type(value) is kind for value, kind, _ in fields.values()):
                return message | {name: meaning(value) for name, (value, _, meaning) in fields.items()}
    except (ValueError, TypeError, KeyError):
        pass
    raise MessageRefused(Turned.GARBLED)
