"""The real program in a real window, on a virtual X server or under headless weston. Linux only."""

from __future__ import annotations

import json
import os
import socket
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Timer
from typing import Any, TextIO

ROOT = Path(__file__).parent.parent
NEEDS = ("Xvfb", "xdotool", "openbox")
Env = dict[str, str]


@contextmanager
def running(
    command: Sequence[str | Path], env: Env, most: float = 3600, checkout: Path = ROOT
) -> Iterator[subprocess.Popen[str]]:
    """A process that ends with the block, or is killed after `most` seconds so that a hang is not waited for."""
    pipe = subprocess.PIPE
    with subprocess.Popen(command, env=env, cwd=checkout, stdout=pipe, stderr=pipe, text=True) as run:
        overdue = Timer(most, run.kill)
        overdue.start()
        try:
            yield run
        finally:
            overdue.cancel()
            run.terminate()


def next_line(process: subprocess.Popen[str]) -> str:
    assert process.stdout
    return process.stdout.readline().strip()


@contextmanager
def desktop(width: int, height: int, *, managed: bool = True, pixels_in: Path | None = None) -> Iterator[Env]:
    """The environment in which a program opens its window on a new screen."""
    with ExitStack() as stack:
        env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
        xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{width}x{height}x24"]
        server = stack.enter_context(running(xvfb + (["-fbdir", str(pixels_in)] if pixels_in else []), env))
        env |= {"DISPLAY": f":{next_line(server)}", "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
        if managed:
            next_line(stack.enter_context(running(["openbox", "--startup", "echo ready"], env)))
        yield env


@contextmanager
def wayland(width: int, height: int) -> Iterator[Env]:
    """The same for a Wayland client. This compositor has no keyboard: see tapping.py."""
    with TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as ready:
        ready.bind(f"{folder}/ready")
        ready.settimeout(60)
        env = {name: value for name, value in os.environ.items() if name != "DISPLAY"} | {"XDG_RUNTIME_DIR": folder}
        weston = ["weston", "--backend=headless-backend.so", f"--width={width}", f"--height={height}", "--no-config"]
        weston += ["--use-pixman", "--shell=kiosk-shell.so", "--socket=whist", "--modules=systemd-notify.so"]
        with running(weston, env | {"NOTIFY_SOCKET": ready.getsockname()}):
            ready.recv(100)
            yield env | {"WAYLAND_DISPLAY": "whist", "SDL_VIDEODRIVER": "wayland", "SDL_AUDIODRIVER": "dummy"}


def xdotool(env: Env, *words: str) -> str:
    return subprocess.run(["xdotool", *words], env=env, timeout=60, check=True, capture_output=True, text=True).stdout


def focus(env: Env, program: str) -> str:
    """Give the keyboard to the window of `program`, and return its id."""
    window = xdotool(env, "search", "--sync", "--onlyvisible", "--class", program).split()[0]
    xdotool(env, "windowactivate", "--sync", window)
    return window


class Window:
    """A running game, which is followed through its trace."""

    def __init__(self, process: subprocess.Popen[str], trace: TextIO, env: Env) -> None:
        self.process = process
        self.trace = trace
        self.env = env

    def until(self, *events: str) -> dict[str, Any]:
        """Block until the trace tells of one of `events`."""
        for line in map(json.loads, self.trace):
            if line["event"] == "error":
                raise RuntimeError(line["text"])
            if line["event"] in events:
                return dict(line)
        raise RuntimeError(f"the game ended before any of {events}")

    def focus(self) -> str:
        return focus(self.env, "regency-whist")

    def confirm(self) -> None:
        xdotool(self.env, "key", "Return")


@contextmanager
def whist(
    folder: Path, env: Env, *flags: str, program: str = "main", most: float = 600, checkout: Path = ROOT
) -> Iterator[Window]:
    """The game, with its trace coming down a pipe."""
    pipe = folder.parent / "trace"
    pipe.unlink(missing_ok=True)
    os.mkfifo(pipe)
    command: list[str | Path] = [sys.executable, "-m", program, "--data-dir", folder, "--trace", pipe, *flags]
    with running(command, env, most, checkout) as process, pipe.open() as trace:
        yield Window(process, trace, env)
