# PyInstaller's recipe for the standalone folder. `python -m tools.standalone` runs it.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs

ROOT = Path(SPECPATH).parent
sys.path.insert(0, str(ROOT))

from tools import standalone_contents as contents
from whist import __version__

ICON = str(ROOT / "sprites" / "icon.png")

fonts = [*collect_data_files("fontpkg_libre_baskerville"), *collect_data_files("fontpkg_literata")]
# prismatoid adds the folder of its extension to its path as it runs, so PyInstaller does not see that.
speech = collect_dynamic_libs("prism", search_patterns=["*.so", "*.pyd", "*.dll", "*.dylib"])
game = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    binaries=speech,
    datas=[*fonts, *((str(source), str(folder)) for source, folder in contents.data_files())],
    hiddenimports=[*contents.modules(), "_cffi_backend"],
    excludes=contents.left_out(),
)
if sys.platform == "linux":
    # A copy of libstdc++ would hide the newer one that the system's Mesa needs, and a copy of OpenSSL would look for
    # certificates where the builder keeps them.
    game.exclude_system_libraries()
modules = PYZ(game.pure)


def program(name, **options):
    return EXE(modules, game.scripts, exclude_binaries=True, name=name, **options)


if sys.platform == "win32":
    programs = [program("whist", console=False, icon=ICON), program("console", console=True, icon=ICON)]
else:
    programs = [program("whist", console=sys.platform != "darwin")]
folder = COLLECT(*programs, game.binaries, game.datas, name="whist")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Regency Whist.app",
        icon=ICON,
        version=__version__,
        bundle_identifier="io.regency-whist.RegencyWhist",
        info_plist={
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSEnvironment": {"SSL_CERT_FILE": "/etc/ssl/cert.pem"},  # a Mac's Python has no certificates of its own
            "NSAppleEventsUsageDescription": "The game reads the cards aloud through VoiceOver.",
            "NSHighResolutionCapable": True,
            "NSLocalNetworkUsageDescription": "Phones in the house can hold the players' cards.",
        },
    )
