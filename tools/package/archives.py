"""The packages that are only unpacked: the standalone folder for any Linux, and the application for macOS."""

import platform
import subprocess
import tarfile
from pathlib import Path

from tools import standalone
from tools.standalone import NAME
from whist import __version__


def for_linux(folder: Path, into: Path, quick: bool) -> Path:
    """An archive of the standalone `folder`."""
    archive = into / f"{NAME}_{__version__}_linux_{platform.machine()}.tar.gz"
    with tarfile.open(archive, "w:gz", compresslevel=1 if quick else 6) as packed:
        packed.add(folder, NAME, filter=_for_another_machine)
    return archive


def _for_another_machine(member: tarfile.TarInfo) -> tarfile.TarInfo | None:
    """The desktop entry names the builder's folder. `add-to-menu` writes a true one."""
    if member.name == f"{NAME}/{NAME}.desktop":
        return None
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    return member


def for_macos(into: Path) -> Path:
    """A disk image of the application, which PyInstaller has made along with the standalone folder."""
    # The image is all of FROZEN, out of which `standalone.build` has moved that folder.
    (standalone.FROZEN / "Applications").unlink(missing_ok=True)
    (standalone.FROZEN / "Applications").symlink_to("/Applications")  # to drag it to
    standalone.add_licences(standalone.FROZEN)
    image = into / f"{NAME}_{__version__}_macos_{platform.machine()}.dmg"
    contents = "-volname", "Regency Whist", "-srcfolder", standalone.FROZEN
    subprocess.run(["hdiutil", "create", "-ov", "-format", "UDZO", *contents, image], check=True)
    return image
