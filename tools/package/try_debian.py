"""The trials of the Debian packages. Each installs them in a bare Debian 12, which has no Python."""

import json
import shutil
import subprocess
from pathlib import Path

from PIL import Image, ImageStat

from tools import desktop
from tools.package import bare_debian, deb
from tools.package.bare_debian import BareDebian
from tools.trial import Failed, close_the_window, events, expect, expect_soon, play_a_hand, press_enter_until

NEEDS = (*bare_debian.NEEDS, *desktop.NEEDS)
# Speech goes through ALSA into a file.
RECORDER = 'pcm.!default { type file; slave.pcm null; file "/home/anne/heard.raw" }\n'
# cage draws on a screen in memory, as a container has neither a terminal nor a graphics card.
HEADLESS = "[Service]\nEnvironment=WLR_BACKENDS=headless WLR_RENDERER=pixman\nTTYPath=\nStandardInput=null\n"


def packages(dist: Path) -> list[Path]:
    """The game's, the kiosk's and the server's."""
    found = deb.built(dist)
    if not all(package.exists() for package in found):
        raise Failed("there are no packages to try. Run: python -m tools.package deb")
    return found


def lint(dist: Path) -> None:
    done = subprocess.run(["lintian", "--fail-on=error,warning", *packages(dist)], check=False)
    expect(done.returncode == 0, "lintian finds no error and gives no warning, but for those that have a reason")


def expect_no_python(debian: BareDebian) -> None:
    expect(not list(debian.root.glob("usr/bin/python*")), "the system has no Python")


def the_game(dist: Path) -> None:
    game, _, _ = packages(dist)
    with bare_debian.fresh() as debian, desktop.desktop(1280, 720) as screen:
        debian.install(game)
        expect(not list(debian.root.glob("usr/lib/regency-whist/**/libstdc++*")), "it carries no libstdc++")
        home = debian.root / "home/anne"
        with debian.switched_on(boot=False, screen=screen):
            debian.run("useradd", "--create-home", "anne")
            command = debian.command("whist", "--trace=/home/anne/hand", user="anne", DISPLAY=screen["DISPLAY"])
            play_a_hand(command, screen, home / "hand")
            results = json.loads(debian.run("whist", "statistics", "--json", user="anne"))
            expect(results["hands"] == 1, "the hand is in the player's records")
        debian.install("speech-dispatcher", "speech-dispatcher-espeak-ng")
        expect_no_python(debian)
        debian.write("/etc/asound.conf", RECORDER)
        debian.write("/etc/speech-dispatcher/clients/recorder.conf", 'AudioOutputMethod "alsa"\n')
        with debian.switched_on(boot=False, screen=screen):
            _hear_it(debian, screen)
            debian.run("dpkg", "--purge", "regency-whist")
        expect(not (debian.root / "usr/lib/regency-whist").exists(), "purging it leaves nothing of the program")
        expect((home / ".local/share/regency-whist/records.sqlite").exists(), "the player's records stay")


def _hear_it(debian: BareDebian, screen: desktop.Env) -> None:
    """Another game in another language, which shows that the package has those too."""
    flags = ["--speak", "--language=fr", "--game=nomination", "--trace=/home/anne/speech"]
    flags.append("--data-dir=/home/anne/french")  # or it would ask before ending the saved match
    command = debian.command("whist", *flags, user="anne", DISPLAY=screen["DISPLAY"], SDL_AUDIODRIVER="dummy")
    trace = debian.root / "home/anne/speech"
    sound = debian.root / "home/anne/heard.raw"
    with desktop.running(command, screen) as game:
        expect_soon(lambda: trace.exists() and events(trace)["spoken"], "speech loads")
        expect_soon(lambda: sound.exists() and len(set(sound.read_bytes())) > 200, "the system's voice is heard")
        desktop.focus(screen, "regency-whist")
        press_enter_until(lambda: events(trace)["dealt"], screen, "nomination whist is dealt, in French")
        close_the_window(game, screen)


def the_kiosk(dist: Path) -> None:
    game, kiosk, _ = packages(dist)
    with bare_debian.fresh() as debian:
        debian.install(game, kiosk, "grim")
        expect_no_python(debian)
        debian.write("/etc/systemd/system/whist-cage.service.d/headless.conf", HEADLESS)
        flags = '[Service]\nEnvironment="FLAGS=--demo-sound --trace /var/lib/regency-whist/trace"\n'
        debian.write("/etc/systemd/system/whist-kiosk.service.d/flags.conf", flags)
        with debian.switched_on(boot=True):
            _watch_the_kiosk(debian, dist / "kiosk.png")
            _restart_the_kiosk(debian, kiosk)


def _watch_the_kiosk(debian: BareDebian, picture: Path) -> None:
    expect_soon(lambda: _kiosk_process(debian), "the kiosk comes up by itself, under cage")
    trace = debian.root / "var/lib/regency-whist/trace"
    expect_soon(lambda: events(trace)["played"] >= 4, "its demo plays a trick")
    session = {"XDG_RUNTIME_DIR": f"/run/user/{debian.run('id', '-u', 'whist-kiosk')}"}
    # More than once, as cage's first photographs are black until the game next draws.
    expect_soon(lambda: _shows_green(debian, session, picture), f"the baize is on its screen, as {picture} shows")
    streams = debian.run("pw-cli", "list-objects", "Node", user="whist-kiosk", **session)
    expect("Stream/Output/Audio" in streams, "its sound goes to its own user's sound server")
    debian.run("whist", "check-kiosk", "--data-dir", "/var/lib/regency-whist")
    expect(
        debian.run("stat", "-c%a %U", "/var/lib/regency-whist/kiosk.toml") == "600 whist-kiosk", "its file is its own"
    )


def _shows_green(debian: BareDebian, session: desktop.Env, picture: Path) -> bool:
    debian.run("grim", "/var/lib/whist-kiosk/screen.png", user="whist-kiosk", **session)
    shutil.copy(debian.root / "var/lib/whist-kiosk/screen.png", picture)
    with Image.open(picture) as screen:
        red, green, blue = ImageStat.Stat(screen.convert("RGB")).mean
    return green > max(red, blue) + 10


def _restart_the_kiosk(debian: BareDebian, package: Path) -> None:
    first = _kiosk_process(debian)
    debian.run("systemctl", "kill", "--signal=KILL", "--kill-whom=main", "whist-cage")
    expect_soon(lambda: _kiosk_process(debian) not in ("", first), "it comes back when cage is killed")
    second = _kiosk_process(debian)
    debian.write("/var/lib/regency-whist/kiosk.toml", 'name = "Chawton"\n')
    debian.run("dpkg", "--install", f"/var/tmp/{package.name}")
    expect_soon(lambda: _kiosk_process(debian) not in ("", second), "an upgrade starts it afresh")
    debian.run("dpkg", "--purge", "regency-whist-kiosk")
    running = debian.says("systemctl", "is-active", "whist-cage", "whist-kiosk").split()
    expect("active" not in running, "purging it stops it")
    expect("Chawton" in debian.run("cat", "/var/lib/regency-whist/kiosk.toml"), "the house's file has outlived both")


def _kiosk_process(debian: BareDebian) -> str:
    """Its id, once its loop has reported to systemd. Until then it is empty."""
    if debian.says("systemctl", "is-active", "whist-kiosk") != "active":
        return ""
    return debian.says("systemctl", "show", "--value", "--property=MainPID", "whist-kiosk")
