"""A bare Debian 12 from debootstrap, run by systemd-nspawn with no network but its own loopback. It needs root."""

from __future__ import annotations

import ctypes
import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT
from tempfile import TemporaryDirectory

from tools.desktop import Env
from tools.trial import Failed, expect_soon

NEEDS = ("debootstrap", "systemd-nspawn", "nsenter")
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "regency-whist-trials"
DOWNLOADS = CACHE / "downloads"
_PATH = "PATH=/usr/sbin:/usr/bin:/sbin:/bin"


def bootstrapped(name: str, *flags: str) -> Path:
    """A system that debootstrap makes once, and that is then kept."""
    if os.geteuid():
        raise Failed("this trial must be run as root")
    root = CACHE / name
    if not (root / "complete").exists():
        print(f"Setting up {root}", flush=True)
        shutil.rmtree(root, ignore_errors=True)
        DOWNLOADS.mkdir(parents=True, exist_ok=True)
        _run("debootstrap", "--variant=minbase", f"--cache-dir={DOWNLOADS}", *flags, "bookworm", root)
        (root / "complete").touch()
    return root


@contextmanager
def fresh() -> Iterator[BareDebian]:
    """A copy of the bare system, which is thrown away afterwards."""
    bare = bootstrapped("bare")
    with TemporaryDirectory(dir=CACHE) as folder:
        root = Path(folder, "debian")
        _run("cp", "--archive", bare, root)
        (root / "etc/hosts").write_text("127.0.0.1 localhost\n", encoding="utf-8")  # as Debian's installer would
        yield BareDebian(root)


class BareDebian:
    """A system in a folder. Packages are installed while it is off, and commands are run while it is on."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._nspawn = ["systemd-nspawn", "--quiet", "--register=no", "--keep-unit", f"--directory={root}"]
        self._init = ""  # the id of its first process

    def install(self, *packages: Path | str) -> None:
        """Install these files or names with what they depend on, and nothing that they only recommend."""
        for file in packages:
            if isinstance(file, Path):
                shutil.copy(file, self.root / "var/tmp")
        names = [f"/var/tmp/{each.name}" if isinstance(each, Path) else each for each in packages]
        downloads = f"--bind={DOWNLOADS}:/var/cache/apt/archives"
        online = [*self._nspawn, downloads, "--pipe", "--as-pid2", "--setenv=DEBIAN_FRONTEND=noninteractive"]
        _run(*online, "apt-get", "update")
        _run(
            *online,
            "apt-get",
            "install",
            "-y",
            "--no-install-recommends",
            "-oDpkg::Options::=--force-unsafe-io",
            *names,
        )

    def write(self, path: str, text: str) -> None:
        file = self.root / path.lstrip("/")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")

    @contextmanager
    def switched_on(self, *, boot: bool, screen: Env | None = None) -> Iterator[None]:
        """With `boot` its own systemd starts it. Programs in it may open windows on `screen`."""
        command = [*self._nspawn, "--private-network", "--console=passive"]
        if screen:
            command.append(f"--bind-ro=/tmp/.X11-unix/X{screen['DISPLAY'].lstrip(':')}")
        command += ["--boot"] if boot else ["--as-pid2", "sleep", "3600"]
        with subprocess.Popen(command, stdin=DEVNULL, stdout=DEVNULL, stderr=PIPE, text=True) as container:
            try:
                expect_soon(lambda: self._has_started(container), "the system starts")
                if boot:
                    expect_soon(
                        lambda: self.says("systemctl", "is-system-running") in ("running", "degraded"), "it boots"
                    )
                yield
            except Exception:
                if boot:
                    print(self.says("journalctl", "--lines=60", "--output=cat"))
                raise
            finally:
                container.terminate()

    def command(self, *words: str, user: str = "root", **env: str) -> list[str]:
        """The command line that runs `words` in there. It keeps the host's shared memory, which the X server reads."""
        enter = ["nsenter", f"--target={self._init}", "--mount", "--pid", "--net", "--uts"]
        settings = [f"{name}={value}" for name, value in env.items()]
        return [*enter, "env", "-i", _PATH, "LANG=C.UTF-8", *settings, "runuser", "-u", user, "--", *words]

    def run(self, *words: str, user: str = "root", **env: str) -> str:
        """What a command says. Raises Failed if it fails."""
        return _run(*self.command(*words, user=user, **env))

    def says(self, *words: str) -> str:
        """What a command says, whether or not it fails."""
        return subprocess.run(self.command(*words), capture_output=True, text=True, check=False).stdout.strip()

    @contextmanager
    def on_its_loopback(self) -> Iterator[None]:
        """Meanwhile, this thread's 127.0.0.1 is that of the system."""
        libc = ctypes.CDLL(None)
        with Path("/proc/self/ns/net").open() as ours, Path(f"/proc/{self._init}/ns/net").open() as theirs:
            if libc.setns(theirs.fileno(), 0):
                raise Failed("its network cannot be entered")
            try:
                yield
            finally:
                libc.setns(ours.fileno(), 0)

    def _has_started(self, nspawn: subprocess.Popen[str]) -> bool:
        if nspawn.poll() is not None:
            raise Failed(nspawn.communicate()[1])
        children = subprocess.run(
            ["pgrep", f"--parent={nspawn.pid}"], stdout=PIPE, text=True, check=False
        ).stdout.split()
        for child in children:
            if Path(f"/proc/{child}/root/complete").exists():  # the mark that `bootstrapped` left, so it is inside
                self._init = child
                return True
        return False


def _run(*command: str | Path) -> str:
    done = subprocess.run(command, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT, text=True, check=False)
    if done.returncode:
        raise Failed(f"{' '.join(map(str, command))} ended with:\n{done.stdout[-3000:]}")
    return done.stdout.strip()
