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


def data_files() -> list[tuple[Path, Path]]:
    """What the game reads but does not import, each with its folder in the build: the same as in the wheel."""
    files = (file for file in sorted((ROOT / "whist").rglob("*")) if file.is_file())
    inside = [file for file in files if file.suffix != ".py" and "__pycache__" not in file.parts]
    beside = [(ROOT / name, Path("whist", name)) for name in ("sprites", "sounds")]
    return beside + [(file, file.parent.relative_to(ROOT)) for file in inside]


def freeze(*extras: str) -> Path:
    options = [
        *("--name=whist", "--noconfirm", "--log-level=WARN", f"--paths={ROOT}"),
        *(f"--{kind}path={BUILD / kind}" for kind in ("spec", "work", "dist")),
        *(f"--add-data={source}:{folder}" for source, folder in data_files()),
        *(f"--collect-data=fontpkg_{family}" for family in ("libre_baskerville", "literata")),
        # pygame and the font's package can use these, and the game never does.
        *(f"--exclude-module={name}" for name in ("fontTools", "matplotlib", "pkg_resources", "setuptools")),
    ]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, *extras, ROOT / "main.py"], check=True)
    return BUILD / "dist" / "whist"


def freeze_for_windows() -> Path:
    """A Windows program either always has a console or never has one, so there are two.

    A double click starts whist.exe, which has none. Typing `whist` starts whist.com, as the shells look for that first.
    """
    icon = f"--icon={ROOT / 'sprites' / 'icon.png'}"
    for_the_console = (freeze("--console", icon) / "whist.exe").replace(BUILD / "whist.com")
    frozen = freeze("--windowed", icon)
    for_the_console.rename(frozen / "whist.com")
    # pygame loads the libraries that lie beside it, but ctypes would prefer the copies above, and get an idle SDL.
    for library in (frozen / "_internal" / "pygame").glob("*.dll"):
        (frozen / "_internal" / library.name).unlink(missing_ok=True)
    return frozen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=ROOT / "dist", metavar="DIR", help="in place of dist/")
    folder = parser.parse_args().into.absolute() / NAME
    if not find_spec("PyInstaller"):
        sys.exit("PyInstaller is missing. Use: uv run --group build python -m tools.standalone")
    frozen = freeze_for_windows() if sys.platform == "win32" else freeze()
    shutil.rmtree(folder, ignore_errors=True)
    folder.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(frozen, folder)
    shutil.copy(ROOT / "LICENSE", folder)
    if sys.platform == "linux":
        for kind in ("png", "svg"):
            shutil.copy(ROOT / "sprites" / f"icon.{kind}", folder / f"{NAME}.{kind}")
        desktop_entry.write(folder)
    print(f"Built {folder}")


if __name__ == "__main__":
    main()
