"""Build dist/regency-whist/, a folder that runs where there is no Python. It suits the system that builds it."""

import argparse
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from tools import desktop_entry

ROOT = Path(__file__).resolve().parents[1]
NAME = "regency-whist"
BUILD = ROOT / "build" / "standalone" / sys.platform
FROZEN = BUILD / "dist"


def build(into: Path) -> Path:
    """Make the folder inside `into`, in place of any that is there, and return it."""
    if not (find_spec("PyInstaller") and find_spec("prism")):
        sys.exit("PyInstaller or prismatoid is missing. Put this before the command: uv run --group build")
    places = f"--workpath={BUILD / 'work'}", f"--distpath={FROZEN}"
    recipe = ROOT / "tools" / "standalone.spec"
    subprocess.run([sys.executable, "-m", "PyInstaller", "-y", "--log-level=WARN", *places, recipe], check=True)
    folder = into.absolute() / NAME
    shutil.rmtree(folder, ignore_errors=True)
    into.mkdir(parents=True, exist_ok=True)
    shutil.move(FROZEN / "whist", folder)
    add_licences(folder)
    if sys.platform == "win32":
        _finish_for_windows(folder)
    if sys.platform == "linux":
        _finish_for_linux(folder)
    return folder


def add_licences(folder: Path) -> None:
    from tools.standalone_contents import licences  # which needs the group `build`

    shutil.copyfile(ROOT / "LICENSE", folder / "LICENSE")
    for text, name in licences():
        copy = folder / "licences" / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(text, copy)


def _finish_for_windows(folder: Path) -> None:
    """A Windows program either always has a console or never has one, so there are two.

    A double click starts whist.exe, which has none. Typing `whist` starts whist.com, as the shells look for that first.
    """
    (folder / "console.exe").rename(folder / "whist.com")
    # pygame loads the libraries that lie beside it, but ctypes would prefer the copies above, and get an idle SDL.
    for library in (folder / "_internal" / "pygame").glob("*.dll"):
        (folder / "_internal" / library.name).unlink(missing_ok=True)


def _finish_for_linux(folder: Path) -> None:
    # Python's own libraries may be mostly symbols for a debugger. Those of wheels are patched, and strip breaks them.
    pythons = [*folder.glob("_internal/libpython*"), *folder.glob("_internal/**/lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-unneeded", *pythons], check=True)
    for kind in ("png", "svg"):
        shutil.copy(ROOT / "sprites" / f"icon.{kind}", folder / f"{NAME}.{kind}")
    desktop_entry.write(folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=ROOT / "dist", metavar="DIR", help="in place of dist/")
    print(f"Built {build(parser.parse_args().into)}")


if __name__ == "__main__":
    main()
