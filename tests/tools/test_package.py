"""The files from which the packages are made. `python -m tools.package try-...` tries the packages themselves."""

import re
import shutil
import subprocess
import sys
from datetime import UTC, datetime
from email.parser import HeaderParser
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tools import standalone_contents
from tools.package import deb
from whist import __version__
from whist.features.kiosk.house import read_house

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the packages' scripts are for Linux")


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    folder = tmp_path_factory.mktemp("deb") / "source"
    deb.lay_out(folder, datetime(2027, 1, 28, tzinfo=UTC))
    return folder


def stanzas(source):
    control = re.sub(r"(?m)^#.*\n", "", (source / "debian/control").read_text())
    return {each["Package"]: each for each in map(HeaderParser().parsestr, control.split("\n\n")[1:])}


def test_the_companions_need_the_same_version_of_the_game_and_nothing_needs_python(source):
    packages = stanzas(source)
    assert tuple(packages) == deb.PACKAGES
    assert all("regency-whist (= ${source:Version})" in packages[name]["Depends"] for name in deb.PACKAGES[1:])
    assert not any("python" in package["Depends"] for package in packages.values())


def test_every_file_that_a_package_installs_from_the_checkout_exists(source):
    lists = [file for kind in ("install", "manpages", "docs") for file in source.glob(f"debian/*.{kind}")]
    named = [line.split()[0] for file in lists for line in file.read_text().splitlines()]
    from_the_checkout = [name for name in named if not name.startswith("regency-whist/")]
    assert "docs/whist-serve.service" in from_the_checkout
    assert [name for name in from_the_checkout if not list(source.glob(name))] == []


def test_the_changelog_and_the_appstream_data_have_the_games_version(source):
    assert (source / "debian/changelog").read_text().startswith(f"regency-whist ({__version__}) ")
    component = ElementTree.parse(next(source.glob("files/*.metainfo.xml")))
    assert component.find("releases/release").attrib == {"version": __version__, "date": "2027-01-28"}
    assert (source / "files" / component.findtext("launchable")).exists()


@pytest.mark.skipif(not shutil.which("desktop-file-validate"), reason="needs desktop-file-validate")
def test_the_menu_entry_is_valid(source):
    assert subprocess.check_output(["desktop-file-validate", source / "files/regency-whist.desktop"]) == b""


def test_the_units_run_the_packages_program_as_the_packages_user(source):
    program = (source / "debian/regency-whist.links").read_text().split()[1]
    user = (source / "debian/regency-whist-kiosk.sysusers").read_text().split()[1]
    units = {name: (source / f"docs/whist-{name}.service").read_text() for name in ("cage", "kiosk", "serve")}
    assert f"/{program} --kiosk" in units["kiosk"] and f"ExecStart=/{program} serve" in units["serve"]
    assert f"\nUser={user}\n" in units["cage"] and f"\nUser={user}\n" in units["kiosk"]


def test_a_new_kiosks_file_changes_nothing_and_has_no_mistake(source, tmp_path):
    untouched = read_house(tmp_path, lambda text: False)
    (edit,) = re.findall("sed '(.*)'", (source / "debian/regency-whist-kiosk.postinst").read_text())
    (tmp_path / "kiosk.toml").write_bytes(subprocess.check_output(["sed", edit, source / "docs/kiosk.toml"]))
    assert read_house(tmp_path, lambda text: False) == untouched


@pytest.mark.parametrize("words", [[], [""], ["https://a.example/"], ["a b"], ["a..example"], ["--help"], ["a" * 254]])
def test_a_server_is_not_published_under_what_is_not_a_name(source, words):
    no_programs = {"PATH": str(source / "nothing")}  # so that a fault here could change nothing on this machine
    done = subprocess.run([source / "files/whist-publish", *words], env=no_programs, capture_output=True, text=True)
    assert done.returncode == 2 and done.stderr.count("\n") == 1 and "root" not in done.stderr


def test_the_standalone_folder_has_every_module_and_the_files_that_they_read():
    assert {"whist", "whist.cli"} <= set(standalone_contents.modules())
    placed = {folder / source.name for source, folder in standalone_contents.data_files()}
    assert {".html", ".js", ".mo", ".sql", ".toml"} <= {file.suffix for file in placed}
    assert all(file.is_relative_to(Path("whist")) for file in placed)


def test_the_standalone_folder_has_speech_and_the_licences_but_no_tool_of_a_developer():
    pytest.importorskip("prism", reason="speech is an extra")
    left_out = set(standalone_contents.left_out())
    assert "pytest" in left_out and left_out.isdisjoint({"whist", "prism", "pygame", "_cffi_backend", "yarl"})
    licensed = {name.parts[0] for _, name in standalone_contents.licences()}
    assert licensed >= {"fontpkg-literata", "numpy", "prismatoid", "pygame-ce", "yarl"}
