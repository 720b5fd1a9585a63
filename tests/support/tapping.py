"""The real program, with Enter tapped over and over from inside it: for a display that has no keyboard."""

import time
from contextlib import suppress
from threading import Thread

import pygame

from whist.cli import main

GAP = 0.27  # seconds: any quicker, and the game would take it for haste


def tap() -> None:
    while True:
        time.sleep(GAP)
        with suppress(pygame.error):  # the window is not open yet, or has closed
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN, mod=0))


if __name__ == "__main__":
    Thread(target=tap, daemon=True).start()
    raise SystemExit(main())
