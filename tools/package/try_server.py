"""The trial of the server's package, under systemd and behind Caddy, whose own authority signs `localhost`."""

import json
import shutil
import ssl
from contextlib import closing
from http.client import HTTPSConnection
from pathlib import Path

from tools import desktop
from tools.package import bare_debian
from tools.package.bare_debian import BareDebian
from tools.package.try_debian import expect_no_python, packages
from tools.trial import close_the_window, events, expect, expect_soon

AUTHORITY = "var/lib/caddy/.local/share/caddy/pki/authorities/local/root.crt"


def the_server(dist: Path) -> None:
    game, _, server = packages(dist)
    with bare_debian.fresh() as debian, desktop.desktop(1280, 720) as screen:
        debian.install(game, server)
        expect_no_python(debian)
        with debian.switched_on(boot=True, screen=screen), debian.on_its_loopback():
            expect(debian.says("systemctl", "is-active", "whist-serve") == "inactive", "it waits to be given a name")
            _publish_a_name_that_is_taken(debian)
            debian.run("whist-publish", "localhost")
            expect_soon((debian.root / AUTHORITY).exists, "Caddy makes its authority")
            trust = ssl.create_default_context(cafile=debian.root / AUTHORITY)
            expect_soon(lambda: b"<html" in _fetch("GET", "/", trust), "the page is served over HTTPS")
            made = json.loads(_fetch("POST", "/tables", trust))
            link = f"https://localhost/table#{made['key']}"
            _join(debian, link, screen)
            _play(debian, link, made["token"], trust, server)
            debian.run("dpkg", "--purge", "regency-whist-server")
            debian.run("systemctl", "restart", "caddy")
            kept = debian.root / "var/lib/private/regency-whist-tables/tables.sqlite"
            expect(kept.exists(), "after a purge Caddy still starts, and the tables stay")


def _publish_a_name_that_is_taken(debian: BareDebian) -> None:
    usual = debian.run("cat", "/etc/caddy/Caddyfile")
    taken = "localhost {\n\trespond ours\n}"
    debian.write("/etc/caddy/Caddyfile", taken)
    said = debian.says("sh", "-c", "whist-publish localhost 2>&1; cat /etc/caddy/*")
    expect(said.endswith(f"Nothing has been changed\n{taken}"), "a name that another site has is refused")
    debian.write("/etc/caddy/Caddyfile", usual)


def _fetch(method: str, path: str, trust: ssl.SSLContext) -> bytes:
    """Nothing, while the server or its certificate is not ready."""
    with closing(HTTPSConnection("localhost", context=trust, timeout=30)) as connection:
        try:
            connection.request(method, path, headers={"Origin": "https://localhost"})
            return connection.getresponse().read()
        except OSError:
            return b""


def _join(debian: BareDebian, link: str, screen: desktop.Env) -> None:
    """The window trusts those authorities that the system does, and no other."""
    debian.run("useradd", "--create-home", "frederick")
    home = debian.root / "home/frederick"

    def window(trace: str) -> list[str]:
        flags = f"--join={link}", f"--trace=/home/frederick/{trace}"
        (home / trace).touch()
        (home / trace).chmod(0o666)
        return debian.command("whist", *flags, user="frederick", DISPLAY=screen["DISPLAY"])

    with desktop.running(window("untrusted"), screen) as game:
        expect_soon(lambda: b"certificate" in (home / "untrusted").read_bytes(), "--join refuses a strange authority")
        close_the_window(game, screen)
    shutil.copy(debian.root / AUTHORITY, debian.root / "usr/local/share/ca-certificates/caddy.crt")
    debian.run("update-ca-certificates")
    with desktop.running(window("trusted"), screen) as game:
        expect_soon(lambda: events(home / "trusted")["lobby"], "--join connects once the system trusts it")
        close_the_window(game, screen)


def _play(debian: BareDebian, link: str, token: str, trust: ssl.SSLContext, package: Path) -> None:
    from tools.served import RemoteClient  # which needs the extra `test`

    with closing(RemoteClient(link, token, ssl=trust)) as host:
        host.sit(2, "Anne")
        host.say("deal")
        table = host.until_table(lambda table: table["moves"]["cards"])
        host.say("hint", n=table["n"])
        host.until_table(lambda table: table["play"]["hint"])
        processes = debian.says("sh", "-c", "cat /proc/[0-9]*/cmdline")
        expect("whist\0worker" in processes, "the expert's worker gives a hint, inside the hardened unit")
        host.play()
        hand = host.table["sight"]["hand"]
    debian.run("dpkg", "--install", f"/var/tmp/{package.name}")
    expect_soon(lambda: b"<html" in _fetch("GET", "/", trust), "it is back after an upgrade")
    with closing(RemoteClient(link, host.token, ssl=trust)) as host:
        expect(host.until_table()["sight"]["hand"] == hand, "the table goes on from its last card")
