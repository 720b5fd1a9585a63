"""Build a package into dist/, or try one that is built as its owner would. docs/systems.md says what each needs."""

import argparse
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path
from subprocess import CalledProcessError, TimeoutExpired

from tools import standalone
from tools.package import archives, deb, installer, try_arm64, try_debian, try_server, try_windows
from tools.trial import Failed
from tools.windows import wine

DIST = standalone.ROOT / "dist"
SYSTEMS = {"deb": ("linux",), "linux": ("linux",), "windows": ("linux", "win32"), "macos": ("darwin",)}
TRIALS = {
    "try-lintian": (try_debian.lint, ("lintian",)),
    "try-deb": (try_debian.the_game, try_debian.NEEDS),
    "try-kiosk": (try_debian.the_kiosk, try_debian.NEEDS),
    "try-server": (try_server.the_server, try_debian.NEEDS),
    "try-windows": (try_windows.the_installer, try_windows.NEEDS),
    "try-arm64": (try_arm64.the_checkout, try_arm64.NEEDS),
}


def build(kind: str, quick: bool, reuse: bool) -> list[Path]:
    """Make the packages of one kind, and return them."""
    if sys.platform not in SYSTEMS[kind]:
        sys.exit(f"`{kind}` cannot be built on this system.")
    if kind == "deb":
        _need(deb.NEEDS)
        return deb.build(_folder(reuse), DIST, quick)
    if kind == "linux":
        return [archives.for_linux(_folder(reuse), DIST, quick)]
    if kind == "macos":
        _folder(reuse)
        return [archives.for_macos(DIST)]
    _need(installer.NEEDS)
    folder = _folder(reuse) if sys.platform == "win32" else _folder_under_wine(reuse)
    return [installer.build(folder, DIST, quick)]


def _folder(reuse: bool) -> Path:
    folder = DIST / standalone.NAME
    return folder if reuse and folder.exists() else standalone.build(DIST)


def _folder_under_wine(reuse: bool) -> Path:
    _need(wine.NEEDS)
    windows = wine.Wine()
    folder = windows.folder / standalone.NAME
    if not (reuse and folder.exists()):
        try:
            windows.set_up()
            windows.build()
        finally:
            windows.stop()
    return folder


def _need(programs: Iterable[str]) -> None:
    if missing := [name for name in programs if not shutil.which(name)]:
        sys.exit(f"Install these first: {', '.join(missing)}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.package", description=__doc__)
    parser.add_argument("jobs", nargs="+", choices=[*SYSTEMS, *TRIALS], metavar="JOB", help="any of: %(choices)s")
    parser.add_argument("--quick", action="store_true", help="compress lightly, for a trial")
    parser.add_argument("--reuse", action="store_true", help="wrap the standalone folder that was last built")
    flags = parser.parse_args()
    DIST.mkdir(exist_ok=True)
    try:
        for job in flags.jobs:
            if job in TRIALS:
                trial, needs = TRIALS[job]
                _need(needs)
                trial(DIST)
                continue
            for package in build(job, flags.quick, flags.reuse):
                print(f"Built {package}, {package.stat().st_size / 1e6:.1f} MB", flush=True)
    except (CalledProcessError, TimeoutExpired, Failed) as error:
        sys.exit(f"{getattr(error, 'stderr', None) or ''}Failed: {error}")


if __name__ == "__main__":
    main()
