"""Readers of the flags' values, for argparse. Each raises ArgumentTypeError with a message for the user."""

import argparse
import re
from ipaddress import ip_address

from whist.engine import Seat
from whist.words.alphabets import CODE_LENGTH, plain_code
from whist.words.commands import BadFlag
from whist.words.languages import LANGUAGES, first_known
from whist.words.phrase import numeral


def _two_numbers(text: str, between: str, example: str) -> tuple[int, int]:
    found = re.fullmatch(rf"([0-9]{{1,6}}){between}([0-9]{{1,6}})", text.strip().lower())
    if not found:
        raise argparse.ArgumentTypeError(BadFlag.NOT_LIKE(text=repr(text), example=example))
    return int(found[1]), int(found[2])


def size(text: str) -> tuple[int, int]:
    """A window's size, as in 1280x800."""
    width_and_height = _two_numbers(text, "x", "1280x800")
    if min(width_and_height) < 320 or max(width_and_height) > 8192:
        raise argparse.ArgumentTypeError(BadFlag.SIZE(text=text))
    return width_and_height


def address(text: str) -> tuple[str, int]:
    """An address to listen on, as in 192.168.1.20:1813. With no host it means every adapter."""
    found = re.fullmatch(r"(?:\[([0-9a-f:.]{2,45})\]|([a-z0-9.-]{0,63})):([0-9]{1,5})", text.strip().lower())
    if not found or int(found[3]) > 65535:
        raise argparse.ArgumentTypeError(BadFlag.NOT_LIKE(text=repr(text), example="192.168.1.20:1813"))
    return found[1] or found[2] or "0.0.0.0", int(found[3])


def public_url(text: str) -> str:
    """An http or https address with no query. It is given a / at its end, and loses a port that is the usual one."""
    pattern = r"(https?)://(\[[0-9a-f:]{2,45}\]|[a-z0-9.-]{1,253})(:[0-9]{1,5})?((?:/[\w~-][\w.~-]*)*)/?"
    found = re.fullmatch(pattern, text.strip(), re.ASCII | re.IGNORECASE)
    if not found or int((found[3] or ":0")[1:]) > 65535:
        raise argparse.ArgumentTypeError(BadFlag.NOT_LIKE(text=repr(text), example="https://example.org/whist/"))
    scheme = found[1].lower()
    port = "" if (scheme, found[3]) in (("http", ":80"), ("https", ":443")) else found[3] or ""
    return f"{scheme}://{found[2].lower()}{port}{found[4]}/"


def link(text: str) -> str:
    """A served table's link. A refusal does not repeat it, as it is a secret."""
    from whist.model.link import parse_link  # the title has no need of it

    try:
        return str(parse_link(text))
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def ip(text: str) -> str:
    try:
        return str(ip_address(text.strip()))
    except ValueError:
        raise argparse.ArgumentTypeError(BadFlag.NOT_LIKE(text=repr(text), example="127.0.0.1")) from None


def count(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,7}", text) or not int(text):
        raise argparse.ArgumentTypeError(BadFlag.COUNT(text=repr(text)))
    return int(text)


def language(text: str) -> str:
    code = first_known([text])
    if not code:
        raise argparse.ArgumentTypeError(BadFlag.NO_LANGUAGE(text=f"{text!r:.40}", codes=", ".join(LANGUAGES)))
    return code


def score(text: str) -> tuple[int, int]:
    return _two_numbers(text, "-", "3-2")


def seat(text: str) -> Seat:
    for each in Seat:
        if text.upper() in (each.letter, each.name):
            return each
    raise argparse.ArgumentTypeError(BadFlag.NOT_A_SEAT(text=repr(text)))


def seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]{1,7}(\.[0-9]+)?", text) or not float(text):
        raise argparse.ArgumentTypeError(BadFlag.SECONDS(text=repr(text)))
    return float(text)


def seed(text: str) -> str:
    """A code for the deals, in the same form as one typed under New game."""
    code = plain_code(text).strip()
    if len(code) > CODE_LENGTH:
        raise argparse.ArgumentTypeError(BadFlag.LONG_SEED(most=numeral(CODE_LENGTH)))
    if not code:
        raise argparse.ArgumentTypeError(BadFlag.EMPTY_SEED())
    return code
