"""Windows Python under Wine, in a folder that is set up once and then reused."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT

from tools.desktop import ROOT, Env

NEEDS = ("wine", "wineserver", "micromamba", "uv")
PYTHON = "3.11"  # 3.12 does not run under Wine 8
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "regency-whist-wine"
# No debugger's dialog after a crash, Microsoft's C runtime, and no offer to download Mono or Gecko.
OVERRIDES = "winedbg.exe=d;ucrtbase=n,b;mscoree,mshtml=d"


class Wine:
    """A Wine prefix with Windows Python in it, in which commands can be run."""

    def __init__(self, folder: Path = CACHE) -> None:
        self.folder = folder
        self._python = folder / f"python-{PYTHON}"
        self._prefix = folder / "prefix"
        # Left in, these would open Wine's windows on the real desktop, or mislead the Windows Python.
        theirs = ("DISPLAY", "WAYLAND_DISPLAY", "PYTHON", "SDL_")
        self.env: Env = {name: value for name, value in os.environ.items() if not name.startswith(theirs)} | {
            "WINEPREFIX": str(self._prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": OVERRIDES,
        }

    def set_up(self) -> None:
        """Do whatever has not been done, and bring the packages into line with uv.lock."""
        self.folder.mkdir(parents=True, exist_ok=True)
        self._once(self._python, self._install_python)
        self._once(self._prefix, self._make_prefix)
        self._install_packages()

    def python(self, *arguments: str) -> None:
        """Run Python in the checkout, and show what it says. Raises CalledProcessError if it fails."""
        command = ["wine", str(self._python / "python.exe"), *arguments]
        env = self.env | {
            "PYTHONPYCACHEPREFIX": windows_path(self.folder / "bytecode"),  # Linux's has other paths in it
            "WINEPATH": windows_path(self._python / "Library" / "bin"),  # where PyInstaller finds conda's libraries
        }
        # Under Wine, Python cannot start with its output going straight to a file.
        with subprocess.Popen(command, bufsize=0, cwd=ROOT, env=env, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT) as run:
            assert run.stdout
            while said := run.stdout.read(4096):
                sys.stdout.buffer.write(said)
                sys.stdout.flush()
        if run.returncode:
            raise subprocess.CalledProcessError(run.returncode, command)

    def build(self) -> None:
        """Make the standalone folder for Windows, inside `folder`."""
        self.python("-m", "tools.standalone", "--into", windows_path(self.folder))

    def output(self, *command: str | Path, given: str = "") -> str:
        done = subprocess.run(["wine", *command], input=given, env=self.env, capture_output=True, text=True, check=True)
        return done.stdout

    def stop(self) -> None:
        """End every program in this folder's Wine, and no other's."""
        for flag in ("--kill", "--wait"):
            subprocess.run(["wineserver", flag], env=self.env, check=False)

    def _once(self, made: Path, make: Callable[[], None]) -> None:
        """A step that was cut short is begun again."""
        if not (made / "complete").exists():
            print(f"Setting up {made}", flush=True)
            shutil.rmtree(made, ignore_errors=True)
            make()
            (made / "complete").touch()

    def _install_python(self) -> None:
        windows = "--platform=win-64", "--override-channels", "--channel=conda-forge", f"python={PYTHON}"
        subprocess.run(["micromamba", "create", "-q", "-y", f"--prefix={self._python}", *windows], check=True)
        shutil.rmtree(self._python / "Lib" / "site-packages")  # conda's own, which uv cannot manage

    def _make_prefix(self) -> None:
        self.output("wineboot", "--init")
        self.output("winecfg", "-v", "win10")
        subprocess.run(["wineserver", "--wait"], env=self.env, check=True)  # which writes the registry
        # Windows has a whole C runtime, so the standalone folder brings none. Wine's lacks what numpy needs.
        shutil.copy(self._python / "ucrtbase.dll", self._prefix / "drive_c" / "windows" / "system32")

    def _install_packages(self) -> None:
        packages = self._python / "Lib" / "site-packages"
        export = "uv", "export", "-q", "--frozen", "--no-dev", "--extra=test", "--group=build", "--no-emit-project"
        locked = subprocess.check_output(export, cwd=ROOT)
        sync = "uv", "--no-config", "pip", "sync", "-q", "--link-mode=copy", f"--target={packages}", "-"
        subprocess.run([*sync, "--python-platform=windows", f"--python-version={PYTHON}"], input=locked, check=True)
        (packages / "checkout.pth").write_text(windows_path(ROOT), encoding="utf-8")  # as `pip install -e` would


def windows_path(path: Path) -> str:
    return f"Z:{path}".replace("/", "\\")
