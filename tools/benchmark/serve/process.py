"""The server under test, as it is seen from outside."""

import os
from contextlib import AbstractContextManager
from pathlib import Path

from tools.served import RunningServer, serving


def on_one_core(folder: Path, *flags: str, listen: str = "127.0.0.1:0") -> AbstractContextManager[RunningServer]:
    """A server as it is shipped: at the usual pace and limits, behind a proxy, and with no trace."""
    core = max(os.sched_getaffinity(0))
    usual = "--speed", "normal", "--proxy", "127.0.0.1"
    return serving(folder, *usual, *flags, listen=listen, traced=False, under=["taskset", "-c", str(core)])


def processor_seconds(pid: int) -> float:
    """Of all its threads, and none of its children."""
    return sum(int((task / "schedstat").read_text().split()[0]) for task in Path(f"/proc/{pid}/task").iterdir()) / 1e9


def resident(pid: int) -> float:
    """MiB, counting in full what it shares with other processes."""
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def require_no_complaint(folder: Path) -> None:
    complaints = (folder / "stderr.txt").read_text(encoding="utf-8")
    if complaints:
        raise SystemExit(f"The server complained:\n{complaints}")
