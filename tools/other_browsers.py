"""One tab in Chromium, Firefox or WebKit, each worked in the same way: for the tests that are run in all three.

Playwright drives only its own builds of Firefox and WebKit. Debian's take WebDriver's commands.
"""

from __future__ import annotations

import json
import os
import socket
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from playwright.sync_api import Page

from tools.browser import LOOPBACK, PATIENCE, chromium
from tools.desktop import desktop

_TIMEOUTS = {"script": 1000 * PATIENCE}
_KEYS = {"Enter": "\ue007", "Escape": "\ue00c", "Tab": "\ue004", "ArrowLeft": "\ue012", "ArrowRight": "\ue014"}
_REQUESTS = {
    "Navigate": ("POST", "url"),
    "GetCurrentURL": ("GET", "url"),
    "ExecuteScript": ("POST", "execute/sync"),
    "SetWindowRect": ("POST", "window/rect"),
    "PerformActions": ("POST", "actions"),
}
_FIREFOX_PREFERENCES = {
    "marionette.port": 0,  # any free one, which it writes in the profile
    "network.dns.disabled": True,  # so that it can reach nothing by name
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "fission.autostart": False,  # fewer processes
    "dom.ipc.processPrelaunch.enabled": False,
    "intl.accept_languages": "en",
    "toolkit.legacyUserProfileCustomizations.stylesheets": True,
}
_FIREFOX_WINDOW = ":root, body { min-width: 0 !important }"  # so that it can be as narrow as a phone
_MIDDLE = """async selector => {
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  const element = document.querySelector(selector);
  element.closest("#door, #front, .scrolls") && element.scrollIntoView({ block: "nearest" });
  const box = element.getBoundingClientRect();
  return [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
}"""

T = TypeVar("T")


def wait_for(find: Callable[[], T | None], what: object) -> T:
    """The first answer of `find` that is true. `what` is for the message, if none comes."""
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {PATIENCE} s for {what}")
        time.sleep(0.1)
    return found


class Tab(ABC):
    """A browser's only tab. Its clicks and keys are the browser's own, and not events that a script makes up."""

    name: str

    @abstractmethod
    def open(self, url: str) -> None: ...

    @abstractmethod
    def wait_for_address(self, start: str) -> str:
        """Until the page goes to one that begins so, which is returned. A script that is run meanwhile may be lost."""

    @abstractmethod
    def run(self, function: str, argument: object = None) -> Any:
        """Call a JavaScript function in the page, and wait for its promise if it returns one."""

    @abstractmethod
    def resize(self, width: int, height: int) -> None: ...

    @abstractmethod
    def click_at(self, x: int, y: int) -> None: ...

    @abstractmethod
    def press(self, *keys: str) -> None: ...

    def shows(self, selector: str) -> bool:
        return bool(self.run("s => Boolean(document.querySelector(s)?.getClientRects().length)", selector))

    def text(self, selector: str) -> str:
        return str(self.run("s => document.querySelector(s)?.textContent ?? ''", selector))

    def wait_for(self, selector: str) -> None:
        try:
            wait_for(lambda: self.shows(selector), f"{selector} in {self.name}")
        except TimeoutError as error:
            error.add_note(self.run("() => `${location.href} shows: ${document.body.innerText}`"))
            raise

    def click(self, selector: str) -> None:
        """Once it shows, and in its middle, whatever lies there."""
        self.wait_for(selector)
        self.click_at(*self.run(_MIDDLE, selector))


class ChromiumTab(Tab):
    """Through Playwright."""

    name = "Chromium"

    def __init__(self, page: Page) -> None:
        self._page = page
        page.set_default_timeout(1000 * PATIENCE)

    def open(self, url: str) -> None:
        self._page.goto(url)

    def wait_for_address(self, start: str) -> str:
        self._page.wait_for_url(lambda url: url.startswith(start))
        return self._page.url

    def run(self, function: str, argument: object = None) -> Any:
        return self._page.evaluate(function, argument)

    def resize(self, width: int, height: int) -> None:
        self._page.set_viewport_size({"width": width, "height": height})

    def click_at(self, x: int, y: int) -> None:
        self._page.mouse.click(x, y)

    def press(self, *keys: str) -> None:
        for key in keys:
            self._page.keyboard.press(key)


class WebDriverTab(Tab):
    """Through WebDriver's commands, however they are carried."""

    @abstractmethod
    def command(self, name: str, **parameters: object) -> Any:
        """By its name in Marionette. Raises RuntimeError if the browser refuses."""

    def open(self, url: str) -> None:
        self.command("Navigate", url=url)

    def wait_for_address(self, start: str) -> str:
        wait_for(lambda: self.command("GetCurrentURL").startswith(start), f"{start} in {self.name}")
        return str(self.command("GetCurrentURL"))

    def run(self, function: str, argument: object = None) -> Any:
        return self.command("ExecuteScript", script=f"return ({function})(arguments[0])", args=[argument])

    def resize(self, width: int, height: int) -> None:
        self.command("SetWindowRect", width=width, height=height)

    def click_at(self, x: int, y: int) -> None:
        steps = [
            {"type": "pointerMove", "x": x, "y": y, "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self.command("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def press(self, *keys: str) -> None:
        steps = [{"type": kind, "value": _KEYS.get(key, key)} for key in keys for kind in ("keyDown", "keyUp")]
        self.command("PerformActions", actions=[{"type": "key", "id": "keyboard", "actions": steps}])


class FirefoxTab(WebDriverTab):
    """Through Marionette, which every Firefox has built in. A message is its length, a colon, and JSON."""

    name = "Firefox"

    def __init__(self, connection: socket.socket) -> None:
        self._connection = connection
        self._replies = connection.makefile("rb")
        self._read()  # its greeting
        self.command("NewSession", timeouts=_TIMEOUTS)

    def command(self, name: str, **parameters: object) -> Any:
        message = json.dumps([0, 0, f"WebDriver:{name}", parameters])
        self._connection.sendall(f"{len(message)}:{message}".encode())
        _, _, error, result = self._read()
        if error:
            raise RuntimeError(f"Firefox, {name}: {error['message']}")
        return result.get("value")

    def _read(self) -> Any:
        length = b""
        while (byte := self._replies.read(1)).isdigit():
            length += byte
        return json.loads(self._replies.read(int(length)))


class WebKitTab(WebDriverTab):
    """Through WebKitWebDriver, which starts WebKitGTK's MiniBrowser."""

    name = "WebKit"

    def __init__(self, port: int) -> None:
        self._port = port
        wanted = {"alwaysMatch": {"timeouts": _TIMEOUTS}}
        self._session = self._request("POST", "/session", {"capabilities": wanted})["sessionId"]

    def command(self, name: str, **parameters: object) -> Any:
        method, path = _REQUESTS[name]
        return self._request(method, f"/session/{self._session}/{path}", parameters)

    def close(self) -> None:
        self._request("DELETE", f"/session/{self._session}", {})

    def _request(self, method: str, path: str, body: object) -> Any:
        with closing(HTTPConnection(LOOPBACK[0], self._port, timeout=PATIENCE)) as connection:
            connection.request(method, path, json.dumps(body) if method == "POST" else None)
            response = connection.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise RuntimeError(f"WebKit, {path}: {value}")
        return value


@contextmanager
def chromium_tab() -> Iterator[Tab]:
    with chromium() as browser:
        yield ChromiumTab(browser.new_page(locale="en"))


@contextmanager
def firefox_tab() -> Iterator[FirefoxTab]:
    """Debian's firefox-esr, or the program that the environment's FIREFOX names."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        profile = Path(folder)
        lines = (f"user_pref({json.dumps(key)}, {json.dumps(value)});\n" for key, value in _FIREFOX_PREFERENCES.items())
        (profile / "user.js").write_text("".join(lines), encoding="utf-8")
        (profile / "chrome").mkdir()
        (profile / "chrome" / "userChrome.css").write_text(_FIREFOX_WINDOW, encoding="utf-8")
        port_file = profile / "MarionetteActivePort"
        command = [os.environ.get("FIREFOX", "firefox-esr"), "--headless", "--marionette", "--profile", folder]
        with _started(command, os.environ | {"HOME": folder}):
            port = wait_for(lambda: port_file.exists() and port_file.read_text(encoding="utf-8"), "Firefox to start")
            with socket.create_connection((LOOPBACK[0], int(port)), timeout=PATIENCE) as connection:
                yield FirefoxTab(connection)


@contextmanager
def webkit_tab() -> Iterator[WebKitTab]:
    """Debian's webkit2gtk-driver, on a virtual screen of its own."""
    with socket.create_server(LOOPBACK) as spare:
        port = spare.getsockname()[1]
    with TemporaryDirectory(ignore_cleanup_errors=True) as home, desktop(1400, 900) as screen:
        env = {name: value for name, value in screen.items() if not name.lower().endswith("_proxy")}
        env |= {"HOME": home, "WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        with _started(["WebKitWebDriver", f"--port={port}"], env):
            wait_for(lambda: _is_listening(port), "WebKitWebDriver to start")
            with closing(WebKitTab(port)) as tab:
                yield tab


@contextmanager
def _started(command: list[str], env: dict[str, str]) -> Iterator[None]:
    """A browser writes warnings without end, so its output goes to no pipe that could fill."""
    with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield
        finally:
            process.terminate()


def _is_listening(port: int) -> bool:
    with suppress(ConnectionError), socket.create_connection((LOOPBACK[0], port)):
        return True
    return False
