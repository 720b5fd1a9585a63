"""The ways to a served table: its button on New game, and `--join`."""

from __future__ import annotations

from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from whist.model.link import parse_link, parse_server, server_name
from whist.store.folder import DataFolder
from whist.thinking.jobs import on_a_thread
from whist.ui.join.ways_in import MakingTable, WaysIn
from whist.ui.match.flow import MatchFlow
from whist.ui.menu.feature import Feature
from whist.ui.menu.page import QuestionPage
from whist.ui.menu.rows import Button
from whist.ui.options import Options
from whist.ui.settings.address import AddressSpelling, server_spelling
from whist.ui.shell import clipboard
from whist.words.join import LinkPage, LinkTile
from whist.words.title import Common, TitleEntry

if TYPE_CHECKING:
    from whist.ui.join.flow import JoinFlow


class LinkFeature(Feature):
    """The feature that joins or makes a served table. The network's libraries are loaded only for it."""

    menu = TitleEntry.NEW_GAME
    label = LinkTile.LABEL
    note = LinkTile.NOTE
    key = "join"

    def __init__(self, matches: MatchFlow, folder: DataFolder, options: Options) -> None:
        self._matches = matches
        self._stage = matches.parts.stage
        self._stack = matches.parts.stack
        self._folder = folder
        self._options = options
        self.flow: JoinFlow | None = None  # while the window is at a served table

    def open(self) -> None:
        """The network's libraries take a tenth of a second to load, so the disk's thread does that first."""
        show = self._stack.unless_moved_on(lambda _: self._stack.open(WaysIn(self._stage, self._ways_in)))
        self._folder.disk.run(partial(import_module, "whist.ui.join.flow"), show)

    def open_by_flag(self) -> None:
        self.join(self._options.join)

    def join(self, link: str, token: str = "") -> None:
        """Go to the table, with the seats that this computer had there, or as its maker with that `token`."""
        from whist.ui.join.flow import JoinFlow

        self._matches.home()
        self.flow = JoinFlow(self._matches, self._folder.joined, parse_link(link), self._ask_for_link, token)

    def make_table(self) -> None:
        """Make a table on the server that the settings name, after asking for one if need be."""
        from whist.net.join.line import NotMade, make_table

        try:
            server = parse_server(self._stage.settings.server)
        except ValueError:
            self._stack.open(server_spelling(self._stage, self._make_table_on))
            return
        making = on_a_thread(partial(make_table, server))

        def answered() -> None:
            try:
                made = making.result()
            except NotMade as refusal:
                self._stack.open(
                    QuestionPage(self._stage, LinkPage.NOT_MADE(), refusal.reason(), {Common.BACK(): None})
                )
            else:
                self.join(f"{server}table#{made.key}", made.token)

        self._stack.open(MakingTable(self._stage, server_name(server), making, answered))

    def update(self) -> None:
        if self.flow and self._matches.session:  # a file of deals has been dropped on the window, and is being played
            self.leave()
        if self.flow:
            self.flow.update()

    @property
    def animating(self) -> bool:
        return self.flow is not None and self.flow.animating

    def leave(self) -> None:
        if self.flow:
            self.flow.close()
        self.flow = None

    def _ways_in(self) -> list[Button]:
        server = self._stage.settings.server
        note = LinkPage.MAKE_NOTE(server=server) if server else LinkPage.NO_SERVER_NOTE()
        buttons = [
            Button(LinkPage.JOIN(), lambda: self._ask_for_link(self._likely_link()), LinkPage.JOIN_NOTE()),
            Button(LinkPage.MAKE(), self.make_table, note),
        ]
        last = self._folder.joined.last_link
        if _is_link(last):
            buttons.append(Button(LinkPage.LAST(), partial(self.join, last), server_name(last)))
        return buttons

    def _ask_for_link(self, text: str) -> None:
        self._stack.open(AddressSpelling(self._stage, LinkPage.ASK_LINK(), text, parse_link, self.join))

    def _likely_link(self) -> str:
        """The one on the clipboard, or else all but the key of one on a known server, to spare a pad the typing."""
        copied = clipboard.paste()
        if _is_link(copied):
            return str(parse_link(copied))
        last = self._folder.joined.last_link
        server = parse_link(last).server if _is_link(last) else self._stage.settings.server
        return f"{server.rstrip('/')}/table#" if server else ""

    def _make_table_on(self, server: str) -> None:
        self._matches.parts.settings.change(server=server)
        if server:
            self.make_table()


def _is_link(text: str) -> bool:
    try:
        parse_link(text)
    except ValueError:
        return False
    return True
