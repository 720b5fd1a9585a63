"""A network that misbehaves, on the loopback address."""

import socket
from contextlib import suppress
from threading import Thread
from urllib.parse import urlsplit


class Relay:
    """A network between a phone and the table, which can lose a connection without telling either."""

    def __init__(self, url):
        self._table, self._listener, self._age = urlsplit(url), socket.create_server(("127.0.0.1", 0)), 0
        self.url = self._table._replace(netloc=f"127.0.0.1:{self._listener.getsockname()[1]}").geturl()
        self.holds_sockets = False  # a request for a WebSocket is then neither passed on nor refused
        self._ends = [self._listener]
        Thread(target=self._accept, daemon=True).start()

    def fall_silent(self):
        self._age += 1

    def close(self):
        for end in self._ends:
            with end, suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        with suppress(OSError):
            while True:
                self._join(self._listener.accept()[0])

    def _join(self, phone):
        try:
            ends = [phone, socket.create_connection(("127.0.0.1", self._table.port))]
        except ConnectionError:  # the game is being started again
            phone.close()
            return
        self._ends += ends
        for pair in (ends, ends[::-1]):
            Thread(target=self._carry, args=[*pair, self._age], daemon=True).start()

    def _carry(self, source, sink, age):
        with suppress(OSError):
            while (data := source.recv(65536)) and age == self._age:
                if self.holds_sockets and b"upgrade: websocket" in data.lower():
                    return
                sink.sendall(data)
            if age == self._age:
                sink.shutdown(socket.SHUT_WR)
