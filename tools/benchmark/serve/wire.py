"""A slow and lossy wire between two network namespaces, neither of which can reach anything else. It needs root."""

import json
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

SERVER = "10.18.13.1"
HOUSE = "10.18.13.2"


class Namespace:
    """A new network namespace, which lasts as long as `running` does."""

    def __init__(self, running: ExitStack) -> None:
        command = ["unshare", "--net", "sh", "-c", "echo; exec cat"]
        holder = running.enter_context(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE))
        assert holder.stdout
        if not holder.stdout.readline():
            raise SystemExit("A network namespace could not be made. Run this as root.")
        self.pid = holder.pid
        self.enter = ["nsenter", "--net", "--target", str(holder.pid)]
        self._running = running

    def run(self, command: str) -> str:
        return subprocess.run([*self.enter, *command.split()], check=True, stdout=subprocess.PIPE, text=True).stdout

    def start(self, *command: str) -> None:
        process = subprocess.Popen(
            [*self.enter, *command], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        self._running.enter_context(process)
        self._running.callback(process.terminate)


class Wire:
    """Each packet is delayed by vde's wirefilter, and may be dropped by nftables as it arrives."""

    def __init__(self, running: ExitStack, folder: Path, milliseconds: int, percent_lost: int) -> None:
        self.server = Namespace(running)
        self.house = Namespace(running)
        self.server.start("vde_switch", "--hub", "--tap", "near", "--sock", str(folder / "hub"))
        self._wait_for("near")
        self.server.start("wirefilter", "-v", f"{folder / 'hub'}:tap://far", "-d", str(milliseconds))
        self._wait_for("far")
        self.server.run(f"ip link set far netns {self.house.pid}")
        for end, tap, address in ((self.server, "near", SERVER), (self.house, "far", HOUSE)):
            end.run(f"ip address add {address}/30 dev {tap}")
            end.run(f"ip link set {tap} up")
            end.run("nft add table ip wire")
            end.run("nft add chain ip wire cut { type filter hook input priority 0 ; }")
            end.run("nft add chain ip wire loss { type filter hook input priority 1 ; }")
            end.run("nft add rule ip wire loss counter")
            end.run(f"nft add rule ip wire loss numgen random mod 100 < {percent_lost} counter drop")

    @contextmanager
    def cut(self) -> Iterator[None]:
        for end in (self.server, self.house):
            end.run("nft add rule ip wire cut drop")
        yield
        for end in (self.server, self.house):
            end.run("nft flush chain ip wire cut")

    def packets(self) -> tuple[int, int]:
        """How many have come while it was not cut, and how many of those were dropped."""
        came = dropped = 0
        for end in (self.server, self.house):
            listed = json.loads(end.run("nft --json list chain ip wire loss"))["nftables"]
            steps = [step for item in listed if "rule" in item for step in item["rule"]["expr"]]
            every, lost = (step["counter"]["packets"] for step in steps if "counter" in step)
            came += every
            dropped += lost
        return came, dropped

    def _wait_for(self, tap: str) -> None:
        for _ in range(100):
            time.sleep(0.2)
            if f"{tap}:" in self.server.run("ip link"):
                return
        raise SystemExit(f"vde did not make the tap device {tap}")
