"""The ways into play with phones: its tile, `--phones`, and Continue."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from whist.store.folder import DataFolder
from whist.ui.match.flow import MatchFlow
from whist.ui.menu.feature import Feature
from whist.ui.options import Options
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.theme import BAIZE, BRASS, INK
from whist.ui.reference.examples import draw_fan
from whist.ui.shell.screen import CannotStart
from whist.words.phones import PhonesTile
from whist.words.title import TitleEntry

if TYPE_CHECKING:
    from whist.ui.lobby.flow import LobbyFlow


class PhonesFeature(Feature):
    """The feature that starts the phones' server and lobby, and stops them at the title."""

    menu = TitleEntry.MORE
    label = PhonesTile.LABEL
    note = PhonesTile.NOTE
    flag = "phones"
    leads_the_title = False

    def __init__(self, matches: MatchFlow, folder: DataFolder, options: Options) -> None:
        self._matches = matches
        self._folder = folder
        self._options = options
        self.lobby: LobbyFlow | None = None  # while phones are on

    def draw_picture(self, canvas: Canvas, box: FRect) -> None:
        for place, cards in ((-1, "SK HT"), (0, "HA CQ"), (1, "DJ S9")):
            phone = around((box.centerx + place * 88, box.centery + abs(place) * 6), 76, box.height * 0.82)
            canvas.plate(phone, INK, BRASS, radius=12, line=2)
            canvas.plate(phone.inflate(-10, -18), BAIZE, radius=5)
            draw_fan(canvas, around(phone.center, 60, 84), cards)

    def open(self) -> None:
        self._turn_on().open()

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

        self.lobby = LobbyFlow(self._matches, self._folder.phones, self._options)
        return self.lobby
