"""A real `whist serve` on the loopback address, and clients for it: for the tests and the benchmark."""

from __future__ import annotations

import json
import os
import socket
import ssl
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from websockets.sync.client import connect

from whist.net.messages import VERSION

PATIENCE = 30  # seconds
CADDYFILE = Path(__file__).parents[1] / "docs" / "Caddyfile"
Json = dict[str, Any]


class RunningServer:
    """The process, and its address on this computer."""

    def __init__(self, process: subprocess.Popen[str], folder: Path) -> None:
        assert process.stdout
        self.process = process
        self.folder = folder
        self.url = process.stdout.readline().split()[-1]

    @property
    def listen(self) -> str:
        return self.url.removeprefix("http://").rstrip("/")

    def trace(self, *events: str) -> list[Json]:
        lines = map(json.loads, (self.folder / "trace.jsonl").read_text(encoding="utf-8").splitlines())
        return [line for line in lines if not events or line["event"] in events]

    def make_table(self, **headers: str) -> tuple[str, str]:
        """Its link, and its maker's token."""
        request = Request(f"{self.url}tables", method="POST", headers=headers)
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
            made = json.load(response)
        return f"{self.url}table#{made['key']}", made["token"]


@contextmanager
def serving(
    folder: Path, *flags: str, listen: str = "127.0.0.1:0", traced: bool = True, under: Sequence[str] = ()
) -> Iterator[RunningServer]:
    """`under` is a command, such as taskset, that is to run the server."""
    folder.mkdir(parents=True, exist_ok=True)
    command = [*under, sys.executable, "-m", "whist", "serve", "--listen", listen, "--data-dir", str(folder)]
    command += ["--speed", "fast", *flags]
    if traced:
        command += ["--trace", str(folder / "trace.jsonl")]
    with (
        (folder / "stderr.txt").open("a", encoding="utf-8") as errors,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True) as process,
    ):
        try:
            yield RunningServer(process, folder)
        finally:
            process.terminate()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as free:
        return int(free.getsockname()[1])


@contextmanager
def behind_caddy(folder: Path, port: int, routes: dict[str, RunningServer]) -> Iterator[ssl.SSLContext]:
    """Real Caddy with the shipped Caddyfile, at https://localhost:PORT. It gives a context that trusts its authority.

    `routes` has the server for each of Caddy's paths. Every request is logged in `caddy.log`.
    """
    local_only = "{\nadmin off\nskip_install_trust\nlocal_certs\nauto_https disable_redirects\n}\n"
    site = f"localhost:{port} {{\nbind 127.0.0.1\nlog"
    proxies = "\n".join(f"reverse_proxy {path} {server.listen}" for path, server in routes.items())
    shipped = CADDYFILE.read_text(encoding="utf-8")
    config = shipped.replace("whist.example.org {", site).replace("reverse_proxy 127.0.0.1:1813", proxies)
    (folder / "Caddyfile").write_text(local_only + config, encoding="utf-8")
    home = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with (
        subprocess.Popen(["caddy", "run"], cwd=folder, env=os.environ | home, stderr=subprocess.PIPE) as caddy,
        ThreadPoolExecutor(1) as thread,
    ):
        try:
            assert caddy.stderr
            assert any(b"releasing lock" in line for line in caddy.stderr), "Caddy made no certificate"
            log = thread.submit(caddy.stderr.read)
            trust = ssl.create_default_context(cafile=folder / "caddy/pki/authorities/local/root.crt")
            wait_for_handshake(port, trust)  # Caddy stores its certificate a moment before it serves it
            yield trust
        finally:
            caddy.terminate()
        (folder / "caddy.log").write_bytes(log.result())


def wait_for_handshake(port: int, trust: ssl.SSLContext) -> None:
    """Return once https://localhost:PORT shows a trusted certificate. If it never does, raise the last failure."""
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            with socket.create_connection(("127.0.0.1", port), PATIENCE) as plain:
                trust.wrap_socket(plain, server_hostname="localhost").close()
            return
        except OSError:
            if time.monotonic() > deadline:
                raise


class RemoteClient:
    """A client that speaks the protocol over a real socket. `options` go to the websockets library."""

    def __init__(self, link: str, token: str = "", **options: Any) -> None:
        address, _, key = link.partition("#")
        self.token = token
        self.heard: list[Json] = []
        self.table: Json = {}
        self.details: Json = {}
        url = f"ws{address.removeprefix('http')}/socket"
        self._closing = ExitStack()
        self.socket = self._closing.enter_context(connect(url, proxy=None, close_timeout=0, **options))
        self.say("hello", version=VERSION, table=key, token=token)

    def say(self, kind: str, **fields: object) -> None:
        self.socket.send(json.dumps({"type": kind, **fields}))

    def until(self, ready: Callable[[Json], object]) -> Json:
        """Read on to the next message for which `ready` is true."""
        for _ in range(1000):
            message: Json = json.loads(self.socket.recv(PATIENCE))
            self.heard.append(message)
            self.token = message.get("token", self.token)
            if message["type"] == "table":
                self.table = message
            elif message["type"] == "details":
                self.details = message
            if ready(message):
                return message
        raise TimeoutError

    def until_table(self, ready: Callable[[Json], object] = bool) -> Json:
        return self.until(lambda message: message["type"] == "table" and ready(message))

    def sit(self, seat: int, name: str) -> RemoteClient:
        self.say("sit", seat=seat, name=name)
        self.until_table(lambda table: table["you"] == seat)
        return self

    def play(self) -> str:
        """Wait for this seat's turn, play its first card, and wait until that is shown."""
        table = self.table if self.table["moves"]["cards"] else self.until_table(lambda each: each["moves"]["cards"])
        card: str = table["moves"]["cards"][0]
        self.say("play", n=table["n"], card=card)
        self.until_table(lambda each: card not in each["sight"]["hand"])
        return card

    def close(self) -> None:
        self._closing.close()
