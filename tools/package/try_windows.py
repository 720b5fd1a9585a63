"""The trial of the installer, under Wine: install, play a hand, upgrade and uninstall."""

import shutil
from pathlib import Path

from tools import desktop
from tools.package import installer
from tools.trial import Failed, close_the_window, events, expect, expect_soon, play_a_hand
from tools.windows import wine
from tools.windows.trial import on_a_screen
from tools.windows.wine import Wine, windows_path
from whist.words.speech import Speaking

NEEDS = (*wine.NEEDS, *desktop.NEEDS)
LISTING = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\RegencyWhist"


def the_installer(dist: Path) -> None:
    setup = installer.built(dist)
    if not setup.exists():
        raise Failed("there is no installer to try. Run: python -m tools.package windows")
    windows = Wine()
    windows.set_up()
    with on_a_screen(windows) as env:
        trial = InstallerTrial(windows, env, setup)
        trial.install()
        trial.play()
        trial.upgrade()
        trial.uninstall()


class InstallerTrial:
    """The steps, in their order. The player's data is in its usual folder, and no step may change it."""

    def __init__(self, windows: Wine, env: desktop.Env, setup: Path) -> None:
        self._env = env
        self._setup = setup
        self._trace = windows.folder / "trace.jsonl"
        (folders,) = windows.folder.glob("prefix/drive_c/users/*/AppData")
        self._home = folders / "Local/Programs/Regency Whist"
        self._data = folders / "Local/regency-whist"
        self._entry = folders / "Roaming/Microsoft/Windows/Start Menu/Programs/Regency Whist.lnk"
        for left_over in (self._home, self._data):
            shutil.rmtree(left_over, ignore_errors=True)
        self._entry.unlink(missing_ok=True)
        (self._data / "records").mkdir(parents=True)
        (self._data / "records" / "older.pbn").write_text('[Event "From before the installer"]\n', encoding="utf-8")

    def install(self) -> None:
        before = self._players_data()
        expect(self._run(self._setup, "/S") == 0 and (self._home / "whist.exe").exists(), "it installs")
        expect(self._entry.exists(), "it is in the Start menu")
        expect(self._run("reg", "query", LISTING) == 0, "it is among the user's own installed apps")
        expect(self._players_data() == before, "installing leaves the player's data as it was")

    def play(self) -> None:
        self._trace.unlink(missing_ok=True)
        play_a_hand(self._game(), self._env, self._trace, "whist.exe")
        expect((self._data / "records.sqlite").exists(), "the records are in the usual folder")

    def upgrade(self) -> None:
        stale = self._home / "_internal" / "older.dll"
        stale.touch()
        self._trace.unlink()
        with desktop.running([*self._game(), "--speak"], self._env) as game:
            expect_soon(lambda: self._trace.exists() and b"spoken" in self._trace.read_bytes(), "it opens, speaking")
            expect(self._run(self._setup, "/S") == 2 and stale.exists(), "no upgrade begins while the game is open")
            close_the_window(game, self._env, "whist.exe")
        expect(events(self._trace, excused=[Speaking.NO_VOICE()]), "speech has loaded, though Wine has no voice")
        before = self._players_data()
        expect(self._run(self._setup, "/S") == 0 and not stale.exists(), "an upgrade removes the older files")
        expect(self._players_data() == before, "upgrading leaves the player's data as it was")
        expect(self._run(self._home / "whist.com", "statistics") == 0, "the new copy runs")

    def uninstall(self) -> None:
        before = self._players_data()
        self._run(self._home / "uninstall.exe", "/S")  # which goes on in a copy of itself
        expect_soon(lambda: not self._home.exists(), "uninstalling removes its folder")
        expect(not self._entry.exists() and self._run("reg", "query", LISTING) != 0, "it is in neither list")
        expect(self._players_data() == before, "uninstalling leaves the player's data as it was")

    def _game(self) -> list[str | Path]:
        return ["wine", self._home / "whist.exe", "--trace", windows_path(self._trace)]

    def _run(self, *command: str | Path) -> int:
        with desktop.running(["wine", *command], self._env, most=600) as program:
            return program.wait()

    def _players_data(self) -> dict[Path, bytes]:
        return {file: file.read_bytes() for file in self._data.rglob("*") if file.is_file()}
