"""Kill the real game at random moments, and check what each restart finds: python -m tools.kills"""

from __future__ import annotations

import argparse
import json
import random
import shutil
import subprocess
import sys
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tools.desktop import Env, desktop, whist


@dataclass
class Witness:
    """Follows the trace from one life of the game to the next."""

    plays: list[str] = field(default_factory=list)
    safe: int = 0  # cards that the game has said are on disk, or that a later trick has followed
    scored: set[tuple[str, ...]] = field(default_factory=set)
    faults: list[str] = field(default_factory=list)
    _before: list[str] = field(default_factory=list)  # the last hand, until the new deal is safe

    def follow(self, lines: Iterable[dict[str, Any]]) -> None:
        for line in lines:
            match line["event"]:
                case "dealt":
                    if 0 < len(self.plays) < 52:
                        self.faults.append(f"a hand was dropped after {len(self.plays)} cards")
                    self._before, self.plays, self.safe = self.plays or self._before, [], 0
                case "resumed":
                    self._resumed(line["plays"])
                case "played":
                    self.safe = max(self.safe, len(self.plays) // 4 * 4)
                    self.plays.append(line["card"])
                case "saved":
                    self.safe, self._before = line["cards"], []
                case "scored":
                    self.scored.add(tuple(self.plays))
                case "notice" | "error":
                    self.faults.append(line["text"])

    def check_count(self, counted: int) -> None:
        pending = len(self.plays) == 52 > self.safe  # scored in the instant before the kill, and perhaps not saved
        if counted not in (len(self.scored), len(self.scored) - pending):
            self.faults.append(f"{counted} hands are counted, of {len(self.scored)} scored")

    def _resumed(self, plays: list[str]) -> None:
        if plays != self._before and (len(plays) < self.safe or plays != self.plays[: len(plays)]):
            self.faults.append(f"resumed on {len(plays)} cards, when {self.safe} of {len(self.plays)} were safe")
        if len(plays) < 52 and plays == self.plays[: len(plays)]:
            self.scored.discard(tuple(self.plays))  # its last trick is to be played again
        self.plays, self.safe = plays, len(plays)


def live_briefly(folder: Path, env: Env, seconds: float) -> list[dict[str, Any]]:
    with whist(folder, env, "--speed", "fast") as window:
        window.until("scene")  # which fails unless the title opens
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
        return int(json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["hands"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    kills, chance, witness = parser.parse_args().kills, random.Random(1813), Witness()
    with TemporaryDirectory() as scratch, desktop(640, 400) as env:
        folder = Path(scratch) / "data"
        for kill in range(1, kills + 1):
            witness.follow(live_briefly(folder, env, chance.uniform(0, 4.5)))
            witness.check_count(hands_counted(folder))
            print(f"{kill} kills, {len(witness.scored)} hands scored, {len(witness.faults)} faults", flush=True)
    raise SystemExit("\n".join(witness.faults) or None)


if __name__ == "__main__":
    main()
