"""The trial for the Raspberry Pi: a hand of this checkout, on Debian's arm64 Python under qemu-user.

It has the arm64 wheels of uv.lock. Freezing under emulation would take too long, so the workflow makes that package.
An emulated expert takes many seconds over a card, so it is asked for only one.
"""

import json
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import desktop
from tools.package import bare_debian
from tools.trial import BOT_REQUEST, expect, play_a_hand

NEEDS = ("debootstrap", "qemu-aarch64-static", "uv", *desktop.NEEDS)
PYTHON = "3.11"
PACKAGES = f"libpython{PYTHON}-stdlib,python{PYTHON}-minimal,libx11-6,libxext6"
# Python takes this script for itself, so any worker is emulated too, with nothing registered in the kernel.
EMULATOR = '#!/bin/sh\nexec qemu-aarch64-static -L "{root}" -0 "$0" "{root}/usr/bin/python{version}" "$@"\n'


def the_checkout(_dist: Path) -> None:
    root = _unpacked_system()
    wheels = root / "wheels"
    _install_wheels(wheels)
    python = root / "usr/bin/emulated-python"
    python.write_text(EMULATOR.format(root=root, version=PYTHON), encoding="utf-8")
    python.chmod(0o755)
    with TemporaryDirectory() as home, desktop.desktop(800, 480) as screen:
        env = screen | {"PYTHONPATH": str(wheels)}
        question = "import platform, prism; prism.Context(); print(platform.machine())"
        answer = subprocess.check_output([python, "-c", question], env=env, text=True)
        expect(answer == "aarch64\n", "Python runs as arm64, and speech loads")
        trace = Path(home, "trace")
        play_a_hand([python, "-m", "whist", "--data-dir", home, "--trace", trace], env, trace, level="book")
        bot = [str(python), "-m", "whist", "bot", "--level=expert"]
        reply = json.loads(subprocess.check_output(bot, env=env, text=True, input=json.dumps(BOT_REQUEST)))
        expect(reply["values"] and "stand_in" not in reply, "the expert chooses a card")


def _unpacked_system() -> Path:
    """With --foreign, debootstrap unpacks only the essential packages, and runs nothing."""
    root = bare_debian.bootstrapped("arm64", "--foreign", "--arch=arm64", f"--include={PACKAGES}")
    for package in sorted(root.glob("var/cache/apt/archives/*.deb")):
        files = subprocess.check_output(["dpkg-deb", "--fsys-tarfile", package])
        subprocess.run(["tar", "--extract", "--keep-directory-symlink", "-C", root], input=files, check=True)
        package.unlink()
    return root


def _install_wheels(folder: Path) -> None:
    export = "uv", "export", "-q", "--frozen", "--no-dev", "--extra=speech", "--no-emit-project"
    locked = subprocess.check_output(export, cwd=desktop.ROOT)
    machine = "--python-platform=aarch64-manylinux_2_36", f"--python-version={PYTHON}"
    sync = "uv", "--no-config", "pip", "sync", "-q", "--compile-bytecode", f"--target={folder}", *machine, "-"
    subprocess.run(sync, input=locked, check=True)
