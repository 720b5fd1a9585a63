"""The ways into play with phones: its button, `--phones`, and Continue."""

from __future__ import annotations

from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from whist.store.folder import DataFolder
from whist.ui.match.flow import MatchFlow
from whist.ui.menu.feature import Feature
from whist.ui.options import Options
from whist.ui.shell.scene import Report
from whist.ui.shell.screen import CannotStart
from whist.words.phones import PhonesTile
from whist.words.title import TitleEntry

if TYPE_CHECKING:
    from whist.ui.lobby.flow import LobbyFlow


class PhonesFeature(Feature):
    """The feature that starts the phones' server and lobby, and stops them at the title."""

    menu = TitleEntry.NEW_GAME
    label = PhonesTile.LABEL
    note = PhonesTile.NOTE
    key = "phones"

    def __init__(self, matches: MatchFlow, folder: DataFolder, options: Options, make_served_table: Report) -> None:
        self._matches = matches
        self._folder = folder
        self._options = options
        self._make_served_table = make_served_table
        self.lobby: LobbyFlow | None = None  # while phones are on

    def open(self) -> None:
        """The network's libraries take a tenth of a second to load, so the disk's thread does that first."""
        load = partial(import_module, "whist.ui.lobby.flow")
        self._folder.disk.run(load, self._matches.parts.stack.unless_moved_on(lambda _: self._turn_on().open()))

    def open_by_flag(self) -> None:
        lobby = self._turn_on()
        lobby.open(by_flag=True)
        if lobby.trouble and self._options.listen:
            raise CannotStart(lobby.trouble)

    def continue_match(self) -> bool:
        save = self._matches.file.save
        if not save or not save.has_phones:
            return False
        self._turn_on().resume()
        return True

    def update(self) -> None:
        if self.lobby:
            self.lobby.update()

    @property
    def animating(self) -> bool:
        return self.lobby is not None and self.lobby.animating

    def leave(self) -> None:
        lobby = self.lobby
        self.lobby = None
        if lobby:
            lobby.close()

    def _turn_on(self) -> LobbyFlow:
        from whist.ui.lobby.flow import LobbyFlow  # the network's libraries are loaded only when they are asked for

        self.lobby = LobbyFlow(self._matches, self._folder.phones, self._options, self._make_served_table)
        return self.lobby
