"""Kill the real game at random moments, and check what each restart finds: python -m tools.kills"""

from __future__ import annotations

import argparse
import json
import random
import shutil
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import Any

from websockets import WebSocketException
from websockets.sync.client import connect

from tools.desktop import ROOT, Env, desktop, whist

RELEASED = ROOT / "tests" / "saves" / "1"
FLAGS = {"match": [], "season": ["--season"], "daily": ["--daily"], "phones": ["--phones", "--listen", "127.0.0.1:0"]}
# With only two at knock-out whist, no hand is played without the person, and so each is counted.
PLAYERS = {"german": 2, "knock-out": 2, "nomination": 4}


@dataclass
class Witness:
    """Follows the trace from one life of the game to the next."""

    players: int = 4
    has_dogs: bool = False
    plays: list[str] = field(default_factory=list)
    safe: int = 0  # cards that the game has said are on disk, or that a later trick has followed
    scored: set[tuple[str, ...]] = field(default_factory=set)
    faults: list[str] = field(default_factory=list)
    _before: list[str] = field(default_factory=list)  # the last hand, until the new deal is safe

    def follow(self, lines: Iterable[dict[str, Any]]) -> None:
        for line in lines:
            match line["event"]:
                case "dealt":
                    if self.plays and not self._is_scored(self.plays):
                        self.faults.append(f"a hand was dropped after {len(self.plays)} cards")
                    self._before = self.plays or self._before
                    self.plays = []
                    self.safe = 0
                case "resumed":
                    self._resumed(line["plays"])
                case "played":
                    self.safe = max(self.safe, self._trick_began)
                    self.plays.append(line["card"])
                case "saved":
                    self.safe = line["cards"]
                    self._before = []
                case "scored":
                    self.scored.add(tuple(self.plays))
                case "notice" | "error":
                    self.faults.append(line["text"])

    def check_count(self, counted: int) -> None:
        pending = self._is_scored(self.plays) and len(self.plays) > self.safe  # just before the kill: perhaps unsaved
        if counted not in (len(self.scored), len(self.scored) - pending):
            self.faults.append(f"{counted} hands are counted, of {len(self.scored)} scored")

    @property
    def _trick_began(self) -> int:
        """How many cards lay in earlier tricks, at least. A dog at knock-out whist makes some tricks short."""
        if self.has_dogs:
            return len(self.plays) - (self.players - 1)
        return len(self.plays) // self.players * self.players

    def _is_scored(self, plays: list[str]) -> bool:
        return tuple(plays) in self.scored

    def _resumed(self, plays: list[str]) -> None:
        if plays != self._before and (len(plays) < self.safe or plays != self.plays[: len(plays)]):
            self.faults.append(f"resumed on {len(plays)} cards, when {self.safe} of {len(self.plays)} were safe")
        if len(plays) < len(self.plays) and plays == self.plays[: len(plays)]:
            self.scored.discard(tuple(self.plays))  # its last trick is to be played again
        self.plays = plays
        self.safe = len(plays)


class Phone:
    """Sits at South and plays its first legal card, and keeps its token from one life of the game to the next."""

    def __init__(self) -> None:
        self._token = ""
        self.seated = Event()

    def play(self, url: str) -> None:
        with suppress(OSError, WebSocketException), connect(f"ws{url[4:].rstrip('/')}/socket", proxy=None) as socket:
            socket.send(
                json.dumps({"type": "hello", "version": 1, "token": self._token, "borrowed": False, "languages": "en"})
            )
            for heard in map(json.loads, socket):
                if heard.get("code") == "token":  # a new lobby: begin again with none, as the page does
                    self._token = ""
                    self.play(url)
                    break
                if reply := self._reply(heard):
                    socket.send(json.dumps(reply))

    def _reply(self, heard: dict[str, Any]) -> dict[str, Any] | None:
        self._token = heard.get("token", self._token)
        if heard["type"] != "table":
            return None
        if heard["you"] is None:
            return {"type": "sit", "seat": 2, "name": "Kit"}
        self.seated.set()
        if heard["moves"]["cards"]:
            return {"type": "play", "n": heard["n"], "card": heard["moves"]["cards"][0]}
        return None


def live_briefly(folder: Path, env: Env, seconds: float, flags: Sequence[str], phone: Phone) -> list[dict[str, Any]]:
    with whist(folder, env, "--speed", "fast", *flags) as window:
        if "--phones" in flags:
            phone.seated.clear()
            Thread(target=phone.play, args=[window.until("lobby")["url"]]).start()
            if not phone.seated.wait(30):
                raise SystemExit("the phone did not get its seat")
        window.until("scene")  # which fails unless the game opens
        window.focus()
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            window.confirm()
            time.sleep(min(left, 0.27))
        window.process.kill()
        return [json.loads(line) for line in window.trace]


def hands_counted(folder: Path) -> int:
    """Asked of a copy, so that the next start finds just what the kill left."""
    with TemporaryDirectory() as copy:
        if folder.exists():
            shutil.copytree(folder, copy, dirs_exist_ok=True)
        command = [sys.executable, "-m", "whist", "statistics", "--json", "--data-dir", copy]
        totals = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    return sum(int(each["hands"]) for each in (totals, *totals.get("other_games", {}).values()))


def flags_for(place: str, folder: Path) -> list[str]:
    """`--game` would offer a new match, so it is given only while there is none to continue."""
    if place in FLAGS:
        return FLAGS[place]
    if (folder / "match.pickle").exists() or (folder / "match.pickle.bak").exists():
        return []
    return ["--game", place] if place == "german" else ["--game", place, "--players", str(PLAYERS[place])]


def kill_in_play(place: str, kills: int, scratch: Path, env: Env) -> list[str]:
    chance = random.Random(place)
    witness = Witness(PLAYERS.get(place, 4), has_dogs=place == "knock-out")
    phone = Phone()
    folder = scratch / place
    for _ in range(kills):
        witness.follow(live_briefly(folder, env, chance.uniform(0, 4.5), flags_for(place, folder), phone))
        witness.check_count(hands_counted(folder))
    print(f"{place}: {kills} kills, {len(witness.scored)} hands scored, {len(witness.faults)} faults", flush=True)
    return witness.faults


def kill_in_migration(kills: int, scratch: Path, env: Env) -> list[str]:
    """Each time in a new copy of the release's folder, just after its new database has appeared."""
    chance = random.Random(1813)
    faults = []
    hands = hands_counted(RELEASED)
    for kill in range(kills):
        folder = shutil.copytree(RELEASED, scratch / f"released-{kill}")
        with whist(folder, env) as window:
            window.until("scene")
            window.focus()
            while not any(folder.glob("records.sqlite*")):
                window.confirm()
            time.sleep(chance.uniform(0, 0.03))
            window.process.kill()
        if (counted := hands_counted(folder)) != hands:
            faults.append(f"{counted} hands came through the migration, of {hands}")
    print(f"migration: {kills} kills, {len(faults)} faults", flush=True)
    return faults


def main() -> None:
    places = [*FLAGS, *PLAYERS, "migration"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=40, help="in each place")
    parser.add_argument("--only", nargs="+", choices=places, default=places)
    flags = parser.parse_args()
    faults = list[str]()
    with TemporaryDirectory() as scratch, desktop(640, 400) as env:
        for place in flags.only:
            kill = kill_in_migration if place == "migration" else partial(kill_in_play, place)
            faults += kill(flags.kills, Path(scratch), env)
    raise SystemExit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
