"""The installer for Windows. NSIS makes it, by `installer.nsi`, on Windows or on Linux."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tools.standalone import NAME, ROOT
from whist import __version__

NEEDS = ("makensis",)


def built(folder: Path) -> Path:
    return folder / f"{NAME}_{__version__}_setup.exe"


def build(folder: Path, into: Path, quick: bool) -> Path:
    """Wrap the standalone `folder`, which was built by Python for Windows."""
    with TemporaryDirectory() as scratch, Image.open(ROOT / "sprites" / "icon.png") as picture:
        icon = Path(scratch, "icon.ico")
        picture.save(icon)
        settings = {
            "VERSION": __version__,
            "FOLDER": folder,
            "ICON": icon,
            "INSTALLER": built(into),
            "COMPRESSOR": "zlib" if quick else "/SOLID lzma",
            # NSIS for Windows makes only 32-bit installers, which Debian's Wine cannot run.
            "TARGET": "x86-unicode" if sys.platform == "win32" else "amd64-unicode",
        }
        defines = [f"-D{name}={value}" for name, value in settings.items()]
        script = Path(__file__).with_suffix(".nsi")
        subprocess.run(["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, script], check=True)
    return built(into)
