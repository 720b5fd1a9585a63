"""The sd_notify protocol, by which systemd tells a running loop from a hung one."""

import os
import socket
from contextlib import suppress


def tell_systemd() -> None:
    """Report a heartbeat, if systemd has asked for them. Never blocks."""
    if address := os.environ.get("NOTIFY_SOCKET"):
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
            line.setblocking(False)
            line.sendto(b"READY=1\nWATCHDOG=1", "\0" + address[1:] if address[0] == "@" else address)
