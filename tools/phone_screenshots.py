"""Photograph the phones' page at each stop of a game, at every size."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from playwright.sync_api import BrowserContext

from tests.support.puppet import Puppet, game
from tools.browser import SIZES, Handset, chromium, device, run_until
from tools.tours.phones import Caller
from whist.ai import Level, choose
from whist.engine import Seat
from whist.table.actions import NextHand, Play


def stops(folder: Path, context: BrowserContext) -> Iterator[tuple[str, Handset]]:
    settings = {"speed": "fast", "company": ("anne", "wentworth", "person", "emma")}
    with game(folder, phones=True, seed="PEMBERLEY", settings=settings) as puppet:
        phone = Handset(context, puppet.phones.service.server.url)
        partner = Caller(puppet.phones.room).sit("N", "Wilhelmina Mühle")
        run_until(puppet, lambda: phone.shows("#join"))
        yield "door", phone
        puppet.folder.profiles.add("Zoë")
        phone.page.fill("input[name=name]", "ZOE")
        phone.page.tap("button[data-seat=S]")
        run_until(puppet, lambda: phone.shows("#that-is-me"))
        yield "known-name", phone
        phone.sit(puppet, "S", "Zoë")
        yield "seated", phone
        puppet.press(pygame.K_RETURN)
        _play_until(puppet, 0)
        run_until(puppet, lambda: phone.playable)
        yield "first-card", phone
        puppet.phones.host.seating.free(Seat.SOUTH)
        run_until(puppet, lambda: phone.shows("#join"))
        phone.page.tap("button[data-seat=S]")
        run_until(puppet, lambda: phone.shows(".asked"))
        yield "asking", phone
        puppet.phones.host.requests.grant(puppet.phones.host.requests.waiting[0])
        run_until(puppet, lambda: phone.shows("[data-offer=leave]"))
        yield "given-a-seat", phone
        phone.page.reload()  # which puts the notice away
        _play_until(puppet, 5)
        run_until(puppet, lambda: phone.playable and phone.playable != phone.cards)
        phone.tap(next(card for card in phone.cards if card not in phone.playable))
        yield "refused", phone
        phone.page.tap("[data-offer=hint]")
        run_until(puppet, lambda: phone.shows(".hinted"))
        phone.page.tap(".hinted")
        yield "hint", phone
        phone.page.tap("#show-last")
        yield "last-trick", phone
        phone.page.tap("#close-sheet")
        phone.page.tap("#show-menu")
        yield "menu", phone
        phone.page.tap("[data-page=table]")
        yield "sounds", phone
        phone.page.tap("#close-sheet")
        _play_until(puppet, 36, Seat.NORTH)
        partner.drop()
        puppet.wait(240)
        run_until(puppet, lambda: phone.shows("[data-offer=stand-in]"))
        yield "away", phone
        _play_until(puppet, 52)
        run_until(puppet, lambda: phone.shows("#summary"))
        yield "summary", phone
        phone.page.tap("[data-offer=next]")
        run_until(puppet, lambda: len(phone.cards) == 13)
        yield "next-hand", phone
        while not puppet.session.match.over:
            puppet.session.submit(Seat.SOUTH, NextHand())
            _play_until(puppet, 52)
        run_until(puppet, lambda: phone.shows("[data-offer=next]"))
        phone.page.tap("[data-offer=next]")
        run_until(puppet, lambda: phone.shows("[data-offer=next] + [data-offer=next]"))
        yield "evening", phone


def _play_until(puppet: Puppet, cards: int, seat: Seat = Seat.SOUTH) -> None:
    """By the book, until so many cards are played and `seat` has a choice, or the hand is over."""
    session, host = puppet.session, puppet.phones.host
    while True:
        puppet.wait_until(lambda: host.awaited is not None or session.finished)
        if session.finished:
            return
        follows = not cards or seat is not Seat.SOUTH or len(puppet.view.legal) < len(puppet.view.hand)
        if len(session.hand.plays) >= cards and host.awaited is seat and follows:
            return
        session.submit(host.awaited, Play(choose(puppet.view, Level.BOOK).card))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=SIZES)
    flags = parser.parse_args()
    with TemporaryDirectory() as folder, chromium() as browser:
        for name, phone in stops(Path(folder), device(browser, device_scale_factor=2)):
            for size in flags.sizes:
                phone.resize(SIZES[size])
                phone.page.screenshot(path=flags.folder / size / f"{name}.png", animations="disabled")


if __name__ == "__main__":
    main()
