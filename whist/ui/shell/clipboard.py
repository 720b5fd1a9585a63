"""The system's clipboard."""

import pygame

_DESKTOPS = ("x11", "wayland", "windows", "cocoa")  # with any other driver SDL keeps the text to itself


def copy(text: str, *, by_pad: bool) -> bool:
    """Offer `text` to other programs, and return whether they can be relied on to get it.

    Wayland takes it only in answer to a key or a click, and SDL reports no failure when a pad asked.
    """
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    driver = pygame.display.get_driver()
    return driver in _DESKTOPS and not (driver == "wayland" and by_pad)


def paste() -> str:
    """The text on the clipboard, as one line. It is empty if there is none that can be read."""
    try:
        return " ".join(pygame.scrap.get_text().split())
    except (pygame.error, UnicodeError):
        return ""
