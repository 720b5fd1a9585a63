"""The Debian packages: the game, the kiosk and the server. debhelper makes them, by the recipe in `debian/`."""

import os
import shutil
import subprocess
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from string import Template

from tools.standalone import NAME, ROOT
from whist import __version__

NEEDS = ("dpkg-buildpackage", "dh")
PACKAGES = (NAME, f"{NAME}-kiosk", f"{NAME}-server")
HERE = Path(__file__).parent
WORK = ROOT / "build" / "deb"

CHANGELOG = """{name} ({version}) stable; urgency=medium

  * Regency Whist {version}. NEWS.gz, beside this file, says what has changed.

 -- {maintainer}  {date}
"""
COPYRIGHT = """
This package also holds Python and the libraries that the game uses.
Their licences are in /usr/share/doc/regency-whist/licences.
"""


def lay_out(source: Path, when: datetime) -> None:
    """Put in `source` all that the recipe reads, but for the standalone folder."""
    for folder in (HERE / "debian", HERE / "files", ROOT / "docs"):
        shutil.copytree(folder, source / folder.name)
    shutil.copy(ROOT / "CHANGELOG.md", source / "NEWS")
    recipe = source / "debian"
    maintainer = (recipe / "control").read_text(encoding="utf-8").partition("Maintainer: ")[2].splitlines()[0]
    entry = CHANGELOG.format(name=NAME, version=__version__, maintainer=maintainer, date=format_datetime(when))
    (recipe / "changelog").write_text(entry, encoding="utf-8")
    (recipe / "copyright").write_text((ROOT / "LICENSE").read_text(encoding="utf-8") + COPYRIGHT, encoding="utf-8")
    (metainfo,) = source.glob("files/*.metainfo.xml")
    filled = Template(metainfo.read_text(encoding="utf-8")).substitute(version=__version__, day=when.date())
    metainfo.write_text(filled, encoding="utf-8")


def build(folder: Path, into: Path, quick: bool) -> list[Path]:
    """Wrap the standalone `folder`, and return the three packages."""
    shutil.rmtree(WORK, ignore_errors=True)
    source = WORK / "source"
    lay_out(source, datetime.now(UTC))
    shutil.copytree(folder, source / NAME, symlinks=True)
    env = os.environ | {"DH_QUIET": "1"}
    if quick:
        env |= {"DPKG_DEB_COMPRESSOR_TYPE": "gzip", "DPKG_DEB_COMPRESSOR_LEVEL": "1"}
    subprocess.run(["dpkg-buildpackage", "--build=binary", "--no-sign"], cwd=source, env=env, check=True)
    return [Path(shutil.copy(package, into)) for package in built(WORK)]


def built(folder: Path) -> list[Path]:
    """Where in `folder` the game's, the kiosk's and the server's packages lie, for this version and this machine."""
    machine = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    return [folder / f"{name}_{__version__}_{machine if name == NAME else 'all'}.deb" for name in PACKAGES]
