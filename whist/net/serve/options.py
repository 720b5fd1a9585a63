"""How `whist serve` is to run, and the checks that keep it safe."""

from collections.abc import Sequence
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_network
from pathlib import Path
from urllib.parse import urlsplit

from whist.model.link import is_local
from whist.words.serve import CannotServe

DAY = 24 * 3600
DAYS_FOR_A_LOBBY = 7  # for which a table is kept after its last change
DAYS_FOR_A_MATCH = 30
MAX_AT_A_TABLE = 32  # connections, past which it admits only those who have a seat
REQUESTS_AT_ONCE = 600  # from one address. A page is about 30
REQUESTS_A_SECOND = 30
# From one address. A message counts once for each connection to its table, as each must be sent what it changes.
MESSAGES_AT_ONCE = 200
MESSAGES_A_SECOND = 120
USUAL_SOCKETS = 100  # of one address. If it is allowed more, its other limits grow with them


@dataclass(frozen=True)
class ServeOptions:
    """The flags of `whist serve`."""

    workers: int
    max_tables: int
    max_connections: int
    tables_per_address: int  # in a day
    connections_per_address: int
    listen: tuple[str, int] = ("127.0.0.1", 1813)
    public_url: str = ""  # with a / at its end
    proxy: Sequence[str] = ()  # the addresses whose X-Forwarded-For is believed
    data_dir: Path | None = None
    trace: Path | None = None
    speed: str = "normal"

    @property
    def prefix(self) -> str:
        """The path under which the proxy shows the server, with no / at its end."""
        return urlsplit(self.public_url).path.rstrip("/")

    def danger(self) -> str | None:
        """Why it would be unsafe to serve like this, if it would."""
        url = urlsplit(self.public_url)
        if url.scheme == "http" and not is_local(url.hostname or ""):
            return CannotServe.PLAIN_URL(url=self.public_url)
        if not is_local(self.listen[0]) and not (self.proxy and url.scheme == "https"):
            return CannotServe.PUBLIC_ADDRESS(address=self.listen[0])
        return None


def household_of(address: IPv4Address | IPv6Address) -> str:
    """What counts as one address for the limits. With IPv6 a household commonly has a whole /56."""
    return str(ip_network((address, 56), strict=False)) if address.version == 6 else str(address)
