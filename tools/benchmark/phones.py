"""What phones cost, with pages in Chromium. Run by itself, it times taps inside the real loop and prints JSON."""

from __future__ import annotations

import json
import random
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from queue import SimpleQueue
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame
from playwright.sync_api import Browser

from tests.support.puppet import Puppet, game
from tools.benchmark.outside import memory, share_of_a_core
from tools.browser import PLAYABLE, Handset, chromium, device
from tools.desktop import Env, whist, xdotool
from whist.thinking.thinker import Thinker

FLAGS = "--seed", "BENCHMARK", "--partner", "book", "--opponents", "book"  # so that no worker blurs the difference
PHONES = "--phones", "--listen", "127.0.0.1:0"
TAPS = 40


def table(folder: Path, env: Env, seats: str) -> tuple[float, float]:
    """Memory and idle processor in the fourth trick, with South at the screen and phones at `seats`."""
    flags = [*FLAGS, *PHONES] if seats else FLAGS
    with chromium() as browser, whist(folder / f"with-{seats}", env, *flags) as window:
        phones = _seat(browser, window.until("lobby")["url"], seats) if seats else {}
        window.until("scene")
        window.focus()
        if seats:
            xdotool(env, "key", "--delay", "400", "Up", "Return", "Shift")  # take South
        window.confirm()
        for trick in range(1, 5):
            while (line := window.until("turn", "curtain"))["seat"] != "S":
                _play(phones[line["seat"]])
            if line["event"] == "curtain":
                time.sleep(0.6)
                window.confirm()
                window.until("turn")
            time.sleep(0.6)
            if trick < 4:
                window.confirm()
        time.sleep(2)
        return memory(window.process.pid), share_of_a_core(window.process.pid)


def arrival(folder: Path, env: Env) -> tuple[float, int]:
    """Seconds from the start to the first card, as four pages join in turn, and the most bytes that any fetched."""
    with chromium() as browser:
        began = time.perf_counter()
        with whist(folder / "arrival", env, *FLAGS, *PHONES) as window:
            phones = _seat(browser, window.until("lobby")["url"], "NESW")
            window.focus()
            window.confirm()
            _play(phones[window.until("turn")["seat"]])
            window.until("played")
            seconds = time.perf_counter() - began
            fetched = "performance.getEntries().reduce((bytes, each) => bytes + (each.transferSize ?? 0), 0)"
            return seconds, max(phone.page.evaluate(fetched) for phone in phones.values())


def taps(puppet: Puppet) -> dict[str, float]:
    """From the finger's leaving the glass to the showing of the first frame in which the card has moved."""
    shown: SimpleQueue[float] = SimpleQueue()
    show = puppet.screen.show
    url = puppet.phones.service.server.url
    cards = 0

    def showing(changed: Sequence[pygame.Rect]) -> None:
        nonlocal cards
        show(changed)
        if puppet.session and len(puppet.session.hand.plays) > cards:
            cards += 1
            shown.put(time.time())

    def family() -> list[float]:
        with chromium() as browser:
            phones = _seat(browser, url, "NESW")
            waits = []
            for phone in phones.values():
                phone.page.evaluate("addEventListener('touchend', (event) => { window.lifted = event.timeStamp })")
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN, mod=0))
            phones["N"].page.wait_for_selector("[data-card]")
            for _ in range(TAPS):
                phone = phones[puppet.session.hand.turn.letter]
                _play(phone, pause=random.uniform(0.4, 0.6))
                frame = shown.get(timeout=60)
                waits.append(frame - phone.page.evaluate("(Date.now() - performance.now() + lifted) / 1000"))
            return waits

    with patch.object(puppet.screen, "show", showing), ThreadPoolExecutor() as thread:
        timed = thread.submit(family)
        timed.add_done_callback(lambda _: puppet.stack.quit())
        puppet.loop.run()
    return {"median": median(timed.result()), "worst": max(timed.result())}


def _seat(browser: Browser, url: str, seats: str) -> dict[str, Handset]:
    phones = {seat: Handset(device(browser), url) for seat in seats}
    for seat, phone in phones.items():
        phone.page.fill("input[name=name]", f"Kit {seat}")
        phone.page.tap(f"button[data-seat={seat}]")
        phone.page.wait_for_selector(f"button[data-seat={seat}][aria-pressed=true]")
    return phones


def _play(phone: Handset, pause: float = 0) -> None:
    phone.page.wait_for_selector(PLAYABLE)
    card = phone.playable[0]
    phone.tap(card)
    time.sleep(pause)
    phone.tap(card)


if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        game(Path(folder), thinker=Thinker, disk=lambda: None, phones=True, settings={"fullscreen": True}) as opened,
    ):
        print(json.dumps(taps(opened)))
