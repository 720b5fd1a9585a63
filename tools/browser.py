"""Phones as pages in real Chromium, beside a game that is stepped: for the tests, the screenshots and the benchmark."""

from __future__ import annotations

import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Locator, sync_playwright

from tests.support.puppet import Puppet

LOOPBACK = "127.0.0.1", 0
PLAYABLE = "button[data-card]:not([aria-disabled=true])"
SIZES = {
    "320x480": (320, 480),
    "320x568": (320, 568),
    "390x664": (390, 664),
    "412x840": (412, 840),
    "480x320": (480, 320),
    "568x270": (568, 270),
    "568x320": (568, 320),
    "844x340": (844, 340),
    "tablet": (1024, 768),
    "laptop": (1280, 720),
}
PATIENCE = 120  # seconds, for a machine that is busy with other work


def chromium_path() -> str | None:
    return shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")


@contextmanager
def chromium() -> Iterator[Browser]:
    """One that can reach nothing but this computer."""
    flags = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server", "--disable-gpu"]
    with (
        sync_playwright() as tool,
        closing(tool.chromium.launch(executable_path=chromium_path(), args=flags)) as browser,
    ):
        yield browser


def device(browser: Browser, size: tuple[int, int] = SIZES["390x664"], **options: Any) -> BrowserContext:
    return browser.new_context(
        viewport={"width": size[0], "height": size[1]}, has_touch=True, is_mobile=True, **options
    )


def run_until(puppet: Puppet, ready: Callable[[], object]) -> None:
    """The game stands still while the browser is being asked, so the two take turns."""
    began = time.monotonic()
    while not ready():
        if time.monotonic() - began > PATIENCE:
            raise TimeoutError(f"still in the scene {puppet.scene.name!r}")
        puppet.send()
        for _ in range(600):
            if not puppet.loop.animating:
                break
            puppet.send()


class Handset:
    """One tab, and all that it has been sent."""

    def __init__(self, context: BrowserContext, url: str) -> None:
        self.page = page = context.new_page()
        page.set_default_timeout(1000 * PATIENCE)
        self.received: list[str] = []
        self.requested: list[str] = []
        self.errors: list[str] = []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda text: self.received.append(str(text))))
        page.on("request", lambda request: self.requested.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.goto(url)

    @property
    def cards(self) -> list[str]:
        return self._cards("button[data-card]")

    @property
    def playable(self) -> list[str]:
        return self._cards(PLAYABLE)

    @property
    def connections(self) -> int:
        """How many have been greeted so far."""
        self.page.title()  # what the page has received is reported only while it is being asked something
        return "".join(self.received).count('"type":"words"')

    @property
    def status(self) -> str:
        return self.page.inner_text("#status")

    def resize(self, size: tuple[int, int]) -> None:
        """And wait for the page to lay its cards out again."""
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate("async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame) }")

    def card(self, card: object) -> Locator:
        return self.page.locator(f"button[data-card={card}]")

    def shows(self, selector: str) -> bool:
        return self.page.is_visible(selector)

    def sit(self, puppet: Puppet, seat: str, name: str) -> None:
        run_until(puppet, lambda: self.shows("input[name=name]"))
        self.page.fill("input[name=name]", name)
        self.page.tap(f"button[data-seat={seat}]")
        run_until(puppet, lambda: self.shows(f"button[data-seat={seat}][aria-pressed=true]") or self.cards)

    def tap(self, card: object, times: int = 1) -> None:
        """In the middle of its button, whatever lies there."""
        box = self.page.evaluate("s => document.querySelector(s).getBoundingClientRect()", f"[data-card={card}]")
        for _ in range(times):
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def _cards(self, selector: str) -> list[str]:
        return list(self.page.evaluate("s => [...document.querySelectorAll(s)].map(b => b.dataset.card)", selector))
