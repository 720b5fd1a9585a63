"""Build dist/regency-whist/, a folder that runs where there is no Python. It suits the system that builds it."""

import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
NAME = "regency-whist"
BUILD, FOLDER = ROOT / "build" / "standalone", ROOT / "dist" / NAME

# The entry starts the game that lies beside it (%k is the entry's own path), wherever the folder is moved.
# For the menu, link it into ~/.local/share/applications and copy the icon to ~/.local/share/icons.
DESKTOP_ENTRY = rf"""[Desktop Entry]
Type=Application
Name=Regency Whist
Comment=Classic partnership whist
Exec=sh -c "exec \\"\\$(dirname \\"\\$(readlink -f \\"\\$0\\")\\")/whist\\"" %k
Icon={NAME}
StartupWMClass={NAME}
Terminal=false
Categories=Game;CardGame;
"""


def data_files() -> list[tuple[Path, Path]]:
    """What the game reads but does not import, each with its folder in the build: the same as in the wheel."""
    inside = [file for kind in ("*.toml", "*.sql", "*.npz") for file in sorted((ROOT / "whist").rglob(kind))]
    beside = [(ROOT / name, Path("whist", name)) for name in ("sprites", "sounds")]
    return beside + [(file, file.parent.relative_to(ROOT)) for file in inside]


def freeze() -> Path:
    options = [
        *("--name=whist", "--noconfirm", "--log-level=WARN", f"--paths={ROOT}"),
        *(f"--{kind}path={BUILD / kind}" for kind in ("spec", "work", "dist")),
        *(f"--add-data={source}:{folder}" for source, folder in data_files()),
        *(f"--collect-data=fontpkg_{family}" for family in ("libre_baskerville", "literata")),
        # pygame and the font's package can use these, and the game never does.
        *(f"--exclude-module={name}" for name in ("fontTools", "matplotlib", "PIL", "pkg_resources", "setuptools")),
    ]
    if sys.platform == "win32":  # a console program, for the command line, whose console a double click hides
        options += ["--hide-console=hide-early", f"--icon={ROOT / 'sprites' / 'icon.png'}"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, ROOT / "main.py"], check=True)
    return BUILD / "dist" / "whist"


def main() -> None:
    if not find_spec("PyInstaller"):
        sys.exit("PyInstaller is missing. Use: uv run --group build python -m tools.standalone")
    frozen = freeze()
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.parent.mkdir(exist_ok=True)
    frozen.rename(FOLDER)
    shutil.copy(ROOT / "LICENSE", FOLDER)
    for kind in ("png", "svg"):
        shutil.copy(ROOT / "sprites" / f"icon.{kind}", FOLDER / f"{NAME}.{kind}")
    entry = FOLDER / f"{NAME}.desktop"
    entry.write_text(DESKTOP_ENTRY, encoding="utf-8")
    entry.chmod(0o755)  # or file managers will not start it
    print(f"Built {FOLDER}")


if __name__ == "__main__":
    main()
