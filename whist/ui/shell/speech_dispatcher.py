"""A client of Linux's Speech Dispatcher, in its own protocol, SSIP.

prismatoid can speak through it too, but does not learn when a message ends, and cannot set its language.
"""

import os
import socket
from pathlib import Path
from select import select

TIMEOUT = 5  # seconds for the server to answer a command
_PORT = 6560


class SpeechDispatcher:
    """A connection to the server. Any failure is an `OSError`, after which it is of no more use."""

    has_volume = tells_the_end = True

    def __init__(self) -> None:
        self._socket = _connect(os.environ.get("SPEECHD_ADDRESS") or "unix_socket")
        self._received = b""
        self._data: list[str] = []  # the lines so far of the reply or event that is arriving
        self._unfinished: set[str] = set()  # the ids of messages that have been neither said nor cancelled
        try:
            self._command("SET SELF CLIENT_NAME player:whist:speech")
            self._command("SET SELF PRIORITY message")  # which waits its turn, and interrupts nobody
            self._command("SET SELF NOTIFICATION END on")
            self._command("SET SELF NOTIFICATION CANCEL on")
            self._full_volume = self._users_volume()
        except OSError:
            self.close()
            raise

    def say(self, text: str, language: str, volume: float) -> None:
        """`text` is one line."""
        self._command(f"SET SELF LANGUAGE {language}")
        self._command(f"SET SELF VOLUME {round((self._full_volume + 100) * volume) - 100}")
        self._command("SPEAK")
        escaped = f".{text}" if text.startswith(".") else text  # a dot alone ends the message
        self._unfinished = set(self._command(f"{escaped}\r\n."))

    def is_speaking(self) -> bool:
        while self._received or select([self._socket], [], [], 0)[0]:
            self._read_line()
        return bool(self._unfinished)

    def stop(self) -> None:
        self._command("CANCEL SELF")

    def close(self) -> None:
        self._socket.close()

    def _users_volume(self) -> int:
        """The volume that the user has set for all speech, from -100 to 100."""
        reply = self._command("GET VOLUME")
        try:
            return int(reply[0])
        except (IndexError, ValueError) as error:
            raise OSError(f"not a volume: {reply}") from error

    def _command(self, command: str) -> list[str]:
        """Send it, and return the data of its reply."""
        self._socket.sendall(f"{command}\r\n".encode())
        reply = None
        while reply is None:
            reply = self._read_line()
        return reply

    def _read_line(self) -> list[str] | None:
        """Take in a line such as "225-21" or "225 OK". Returns the data of a reply that it completes."""
        while b"\r\n" not in self._received:
            more = self._socket.recv(4096)
            if not more:
                raise ConnectionResetError
            self._received += more
        raw, _, self._received = self._received.partition(b"\r\n")
        line = raw.decode(errors="replace")
        if line[3:4] == "-":
            self._data.append(line[4:])
            return None
        data = self._data
        self._data = []
        if line.startswith("7"):  # an event: a message has ended or was cancelled
            self._unfinished.difference_update(data[:1])
            return None
        if not line.startswith("2"):
            raise OSError(line)
        return data


def _connect(address: str) -> socket.socket:
    """`address` is unix_socket[:PATH] or inet_socket[:HOST[:PORT]], with the defaults of the server's own clients."""
    method, _, place = address.partition(":")
    if method == "inet_socket":
        host, _, port = place.partition(":")
        return socket.create_connection((host or "127.0.0.1", int(port or _PORT)), TIMEOUT)
    folder = os.environ.get("XDG_RUNTIME_DIR") or os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    connection = socket.socket(socket.AF_UNIX)
    connection.settimeout(TIMEOUT)
    try:
        connection.connect(place or f"{folder}/speech-dispatcher/speechd.sock")
    except OSError:
        connection.close()
        raise
    return connection
