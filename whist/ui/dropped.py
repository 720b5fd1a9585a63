"""A file of deals, dropped on the window."""

from __future__ import annotations

from concurrent.futures import Future
from pathlib import Path
from threading import Thread

from whist.engine import Deal
from whist.ui.app import App
from whist.ui.menu.page import Question
from whist.ui.occasions.match import offer_match


class Reading(Question):
    """A large file takes seconds, so it is read on a thread, and the player may give up on it."""

    name = "reading"

    def __init__(self, app: App, path: Path) -> None:
        super().__init__(app, "Reading the deals", path.name, {"Cancel": None})
        self.found: Future[tuple[tuple[Deal, ...], tuple[str, ...]]] = Future()
        Thread(target=self._read, args=[path], daemon=True).start()

    @property
    def lively(self) -> bool:
        return True

    def update(self) -> None:
        super().update()
        if self.found.done():
            self.app.close(self)
            deals, notices = self.found.result()
            for notice in notices:
                self.app.notify(notice)
            if deals:
                offer_match(self.app, deals=deals)

    def _read(self, path: Path) -> None:
        from whist.pbn import PbnError
        from whist.session.imported import read_deals

        try:
            self.found.set_result(read_deals(path))
        except PbnError as error:
            self.found.set_result(((), (str(error),)))
        except Exception as bug:  # raised again on the main thread, where it is logged
            self.found.set_exception(bug)


def open_file(app: App, path: Path) -> None:
    if isinstance(app.scene, Reading):
        app.notify(f"One file at a time: {path.name} was left out.")
    else:
        app.open(Reading(app, path))
