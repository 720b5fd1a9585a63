"""What the standalone folder holds. All of it is found in the checkout and in pyproject.toml, and none is listed."""

import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution, packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parents[1]
# Libraries can use these parts of Python and the game never does. Each would need one more library of the system.
UNUSED = ("_bz2", "_curses", "_lzma", "_uuid", "readline", "tkinter")
_LICENCE = re.compile("licen[cs]e|copying|notice|lgpl", re.IGNORECASE)


def modules() -> list[str]:
    """Every module of the game, however it is imported."""
    files = sorted((ROOT / "whist").rglob("*.py"))
    names = (".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files if file.stem != "__main__")
    return [name.removesuffix(".__init__") for name in names]


def data_files() -> list[tuple[Path, Path]]:
    """What the game reads but does not import, each with its folder in the build: the same as in the wheel."""
    files = (file for file in sorted((ROOT / "whist").rglob("*")) if file.is_file())
    inside = [file for file in files if file.suffix != ".py" and "__pycache__" not in file.parts]
    beside = [(ROOT / name, Path("whist", name)) for name in ("sprites", "sounds")]
    return beside + [(file, file.parent.relative_to(ROOT)) for file in inside]


def dependencies() -> dict[str, Distribution]:
    """The packages that the game and its speech need, and those that they need. Raises PackageNotFoundError."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["speech"]]
    found: dict[str, Distribution] = {}
    while wanted:
        requirement = Requirement(wanted.pop())
        name = canonicalize_name(requirement.name)
        applies = not requirement.marker or requirement.marker.evaluate({"extra": ""})
        if applies and name not in found:
            found[name] = distribution(name)
            wanted += found[name].requires or []
    return found


def left_out() -> list[str]:
    """The modules of every other installed package, so that a developer's tools cannot slip into a build."""
    needed = {*dependencies(), "regency-whist"}
    owners = packages_distributions()
    return [*UNUSED, *(module for module in owners if needed.isdisjoint(map(canonicalize_name, owners[module])))]


def licences() -> Iterator[tuple[Path, Path]]:
    """The licences of Python and of each dependency, each with its name in the folder `licences`."""
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for text in Path(folder).glob("LICENSE*.txt"):
            yield text, Path("python", text.name)
    for name, package in dependencies().items():
        for file in package.files or []:
            if _LICENCE.search(str(file)) and file.suffix not in (".py", ".pyc"):
                yield Path(file.locate()), Path(name, "-".join(file.parts[1:]).removeprefix("licenses-"))
