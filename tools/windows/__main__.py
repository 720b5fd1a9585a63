"""Run the tests on Windows Python under Wine, then build the standalone folder there and play a hand in it."""

import argparse
import shutil
import sys
from subprocess import CalledProcessError, TimeoutExpired

from tools import desktop
from tools.standalone import NAME
from tools.trial import Failed
from tools.windows import wine
from tools.windows.trial import try_out

PARTS = ("tests", "build", "play")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.windows", description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, help="do only this")
    parser.add_argument("for_pytest", nargs=argparse.REMAINDER, metavar="...", help="after `tests`: pytest's arguments")
    flags = parser.parse_args()
    if flags.for_pytest and flags.part != "tests":
        parser.error("only `tests` takes arguments")
    parts = [flags.part] if flags.part else PARTS
    needs = *wine.NEEDS, *(desktop.NEEDS if "play" in parts else ())
    if missing := [name for name in needs if not shutil.which(name)]:
        sys.exit(f"Install these first: {', '.join(missing)}")
    windows = wine.Wine()
    build = windows.folder / NAME
    if flags.part == "play" and not build.exists():
        sys.exit("There is no build to play. Run: python -m tools.windows build")
    try:
        windows.set_up()
        if "tests" in parts:
            windows.python("-m", "pytest", *flags.for_pytest)
        if "build" in parts:
            windows.build()
        if "play" in parts:
            try_out(windows, build)
    except (CalledProcessError, TimeoutExpired, Failed) as error:
        sys.exit(f"{getattr(error, 'stderr', None) or ''}Failed: {error}")
    finally:
        windows.stop()


if __name__ == "__main__":
    main()
