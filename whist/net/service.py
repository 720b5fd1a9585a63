"""Serving one table to the phones on a home network."""

from collections.abc import Callable
from contextlib import suppress

from whist.model.any_save import AnySave
from whist.net import limits
from whist.net.home_server import HomeServer
from whist.net.network import EVERY_ADDRESS, Address, CannotListen, addresses, listen
from whist.net.room import Room
from whist.store.phones_file import KeptLobby, PhonesFile, TableAddress, new_key
from whist.table.host_events import Phase

USUAL_PORT = 1813  # short to type, and the same each time


class PhoneService:
    """Runs a `HomeServer` for a `Room`: it chooses the address and records it, and passes messages between them.

    After a restart it serves the address that it recorded, if that can still be had, so that no phone need scan again.
    """

    def __init__(
        self,
        room: Room,
        record: PhonesFile,
        asked_for: tuple[str, int] | None,
        wake: Callable[[], object],
    ) -> None:
        """`asked_for` is what --listen gave. `wake` is called, on another thread, when a message comes."""
        self.room = room
        self.server: HomeServer | None = None
        self.trouble = ""  # why there is no server
        self.addresses: list[Address] = []  # among which it chose
        self._record = record
        self._asked_ip, self._asked_port = asked_for or ("", 0)
        self._wake = wake
        self._ip = ""
        self._last_port = 0
        self._key = new_key()

    @property
    def url(self) -> str:
        return self.server.url if self.server else ""

    @property
    def network_name(self) -> str:
        """That of the adapter which is being served."""
        return dict(self.addresses).get(self._ip, self._ip)

    @property
    def has_work(self) -> bool:
        return bool(self.server and self.server.has_messages) or self.room.has_unpublished_changes

    def start(self, last: TableAddress | None) -> None:
        """Serve at the `last` address if there was one, and otherwise at the best."""
        if last:
            self._last_port = last.port
            self._key = last.key
        self._serve(preferred=last.host if last else "")

    def try_next_address(self) -> None:
        """Move to the next of this computer's addresses, which may have changed since they were listed."""
        self._serve(after=self._ip)

    def update(self) -> None:
        """Obey some of the messages that have come, and answer them."""
        for _ in range(limits.MESSAGES_AN_UPDATE):
            if not self.server or not self.server.has_messages:
                break
            connection, frame = self.server.take()
            if frame is None:
                self.room.disconnect(connection)
            else:
                self.room.receive(connection, frame)
        self._record_address()
        self.room.publish()

    def stop(self) -> None:
        if self.server:
            self.server.close()
        self.server = None
        for connection in list(self.room.clients):
            self.room.disconnect(connection)

    def _serve(self, *, preferred: str = "", after: str = "") -> None:
        self.stop()
        if preferred and not self._asked_ip:
            with suppress(CannotListen):
                self._listen(preferred, preferred)
                return
        try:
            if self._asked_ip in ("", *EVERY_ADDRESS):
                self.addresses = addresses()
            else:
                self.addresses = [Address(self._asked_ip)]
            ip = _choose([address.ip for address in self.addresses], preferred, after)
            self._listen(self._asked_ip or ip, ip)
        except CannotListen as trouble:
            self.trouble = str(trouble)

    def _listen(self, bound_ip: str, shown_ip: str) -> None:
        usual_port = 0 if self._asked_ip else USUAL_PORT
        listener = listen(bound_ip, self._asked_port or self._last_port or usual_port, or_any=not self._asked_port)
        self.server = HomeServer(listener, shown_ip, self._key, self._wake)
        self._ip = shown_ip
        self.trouble = ""
        self._record_address()

    def _record_address(self) -> None:
        if not self.server:
            return
        host = self.room.host
        address = TableAddress(self._ip, self.server.port, self._key)
        if host.phase is Phase.LOBBY:
            self._record.keep_lobby(KeptLobby(address, host.seating.players))
        else:
            self._record.keep_match(address, at_tally=host.phase is Phase.TALLY)


def resumes_match(record: PhonesFile, save: AnySave | None, seed: str, *, by_flag: bool) -> bool:
    """Whether turning phones on takes up the saved match, and not a lobby.

    The game goes back to a lobby or a tally at which it was closed. With --phones it also
    continues an unfinished match, unless `seed` asks for other deals.
    """
    if record.lobby or save is None or not save.has_phones:
        return False
    is_later_game = bool(save.tally)  # which has a code of its own
    return save.is_over or (by_flag and (is_later_game or seed in ("", save.seed)))


def _choose(ips: list[str], preferred: str, after: str) -> str:
    if preferred in ips:
        return preferred
    if after in ips:
        return ips[(ips.index(after) + 1) % len(ips)]
    return ips[0]
