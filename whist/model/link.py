"""A table's link, and a server's address, as a person gives them."""

import re
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

from whist.model.settings import LINK_LENGTH
from whist.words.join import BadLink

_SERVER = re.compile(
    r"(?:(https?)://)?(\[[0-9a-f:]{2,45}\]|[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63})*)(:[0-9]{1,5})?((?:/[\w~-][\w.~-]*)*)/?",
    re.ASCII | re.IGNORECASE,
)
_KEY = re.compile(r"[\w-]{1,64}", re.ASCII)
_BEFORE_SCHEME = re.compile(r"(?=https?://)", re.ASCII | re.IGNORECASE)
_NOT_IN_KEY = re.compile(r"[^\w-]", re.ASCII)
_EXAMPLE = "https://example.org/"


class TableLink(NamedTuple):
    """The link of a served table. Its `key` is a secret, and so is in no trace and no message."""

    server: str  # with a / at its end
    key: str

    def __str__(self) -> str:
        return f"{self.address}#{self.key}"

    @property
    def address(self) -> str:
        return f"{self.server}table"


def parse_link(text: str) -> TableLink:
    """The last link in `text`, which may be a message. Raises ValueError, with a sentence that does not repeat it.

    Words before the link are passed over only if it has its scheme. Otherwise the tail of a name that a line break
    has cut in two would be taken for the server, and be sent the key.
    """
    before, _, after = text.strip().rpartition("/table#")
    server = _BEFORE_SCHEME.split(before)[-1]
    key = _NOT_IN_KEY.split(after, maxsplit=1)[0]
    address = _in_full(server) if is_key(key) else None
    if address is None:
        raise ValueError(BadLink.NOT_A_LINK(example=f"{_EXAMPLE}table#…"))
    return TableLink(address, key)


def parse_server(text: str) -> str:
    """The server's whole address, with a / at its end. Raises ValueError."""
    address = _in_full(text.strip())
    if address is None:
        raise ValueError(BadLink.NOT_A_SERVER(example=_EXAMPLE))
    return address


def is_key(text: str) -> bool:
    return bool(_KEY.fullmatch(text))


def server_name(server: str) -> str:
    """What a sentence calls the server at that address."""
    return urlsplit(server).netloc


def parse_address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def is_local(name: str) -> bool:
    """Whether a name or an address is this computer's or a private network's, and so is not reached from outside."""
    address = parse_address(name)
    if address is None:
        return name == "localhost" or name.endswith((".localhost", ".local"))
    return not address.is_global and not address.is_unspecified


def _in_full(text: str) -> str | None:
    """None if it is no address. It is https unless it is at home, and elsewhere plain http raises ValueError."""
    found = _SERVER.fullmatch(text)
    if not found or int((found[3] or ":0")[1:]) > 65535:
        return None
    host = found[2].lower()
    try:
        is_at_home = is_local(urlsplit(f"//{host}").hostname or "")
    except ValueError:
        return None
    scheme = (found[1] or ("http" if is_at_home else "https")).lower()
    if scheme == "http" and not is_at_home:
        raise ValueError(BadLink.PLAIN())
    address = f"{scheme}://{host}{found[3] or ''}{found[4]}/"
    return address if len(address) <= LINK_LENGTH else None
