"""Beginning, continuing and leaving the saved match, which is one game or a rubber."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from whist import clock
from whist.engine import Deal
from whist.games.kinds import CLASSIC
from whist.store.exports import Exports
from whist.store.last_played import LastPlayed
from whist.store.match_file import MatchFile
from whist.store.statistics import Statistics
from whist.table.host import Host
from whist.table.host_events import Announced, HostEvent, MatchBegan, ReplayBegan, ReplayEnded, TallyOpened
from whist.table.session import Session
from whist.ui.match.replay import ReplayTable
from whist.ui.match.round_table import RoundMatchTable
from whist.ui.match.saved_match import MatchLinks, SavedMatchFlow
from whist.ui.match.table import MatchTable
from whist.ui.menu.page import QuestionPage
from whist.ui.menu.rows import Button
from whist.ui.paint.fonts import can_show
from whist.ui.paint.tween import TICKS
from whist.ui.people.flow import PeopleFlow
from whist.ui.table.parts import TableParts
from whist.words.new_game import Afresh


class MatchFlow:
    """The window's side of a `Host`: it asks for a deal or a saved match, and opens a table for each that begins.

    It also holds whichever session is being played, of any feature, so that the session is saved on leaving.
    """

    def __init__(
        self,
        parts: TableParts,
        file: MatchFile,
        statistics: Statistics,
        exports: Exports,
        last_played: LastPlayed,
        people: PeopleFlow,
        home: Callable[[], None],
    ) -> None:
        self.parts = parts
        self.file = file
        self.last_played = last_played
        self.people = people
        self.home = home
        self.session: Session | None = None
        self.has_played = False  # since the game was opened
        self._statistics = statistics
        self._exports = exports
        self._host = self._new_host()
        self._lobby_pages: Callable[[], list[Button]] | None = None  # while a lobby shares the host
        self._table: SavedMatchFlow | None = None

    def offer(
        self, seed: str = "", deals: Sequence[Deal] = (), choices: Mapping[str, Any] = {}, game: str = ""
    ) -> None:
        """Deal a match as the settings and these `choices` say, after asking if that would lose an unfinished one.

        With `game`, it is that one for this once, and the settings keep the game that was chosen last.
        """

        def deal() -> None:
            self.parts.settings.change(**choices)
            self._renew_host(CLASSIC if deals else game)
            self._host.deal(seed, deals)
            self._ask_for_pads()

        save = self.file.save
        if save and not save.is_over:
            warning = Afresh.WARNING(rules=save.title, number=len(save.hands))
            answers = {Afresh.KEEP(): None, Afresh.START(): deal}
            self.parts.stack.open(QuestionPage(self.parts.stage, Afresh.HEADING(), warning, answers))
        else:
            deal()

    def resume(self, *, at_tally: bool = False) -> None:
        if self.file.save:
            self._renew_host()
            self._host.resume(self.file.save, at_tally=at_tally)
            self._ask_for_pads()

    def share_host(self, lobby_pages: Callable[[], list[Button]]) -> Host:
        """Give a lobby the host of every match from now on. Its `lobby_pages` head the pause menu."""
        self._host = self._new_host()
        self._lobby_pages = lobby_pages
        return self._host

    def stop_sharing_host(self) -> None:
        self._lobby_pages = None

    def hold(self, session: Session) -> None:
        """Save any earlier session, and from now on save this one on leaving."""
        self.leave()
        self.session = session
        self.has_played = True

    def leave(self) -> bool:
        """Save the session that is held, and let it go. Returns whether there was one, and saving works."""
        session = self.session
        self.session = None
        self._table = None
        if session is None:
            return False
        session.save_now()
        return self.file.is_saving

    def _renew_host(self, game: str = "") -> None:
        """Without a lobby, each match begins from the settings as they are now."""
        if self._lobby_pages is None:
            self._host = self._new_host(game)

    def _new_host(self, game: str = "") -> Host:
        parts = self.parts
        settings = replace(parts.settings.now, game=game) if game else parts.settings.now
        host = Host(settings, parts.thinker, self.file, self.people.profiles, self._seconds, can_show)
        host.subscribe(self._on_host_event)
        return host

    def _seconds(self) -> float:
        return self.parts.stage.tick / TICKS

    def _on_host_event(self, event: HostEvent) -> None:
        if isinstance(event, MatchBegan):
            self._open_table(event.session, event.came_from)
        elif isinstance(event, Announced):
            self.parts.stage.notices.post(event.wording())
        elif self._table is None:
            return
        elif isinstance(event, TallyOpened):
            self._table.show_tally()
        elif isinstance(event, ReplayBegan) and isinstance(self._table, MatchTable):
            review = partial(self._table.review, event.session)
            self._prepare(ReplayTable(self._table, event.session, review))
        elif isinstance(event, ReplayEnded):
            self._table.played_out()

    def _open_table(self, session: Session, came_from: tuple[int, ...] | None) -> None:
        former = self._table
        self.last_played.clear()
        self.hold(session)
        replay = partial(self._host.begin_replay, self._statistics)
        links = MatchLinks(self.file, self.people, replay, self._leave_table, self._more_pages)
        if session.is_classic:
            self._table = MatchTable(self.parts, self._host, session, links)
            self._prepare(self._table)
        else:
            self._table = RoundMatchTable(self.parts, self._host, session, links)
            self._table.show_place()
        if former and came_from:  # each person keeps their pad
            pads = former.claims.devices
            self._table.claims.devices = {seat: pads[before] for seat, before in enumerate(came_from) if before in pads}

    def _prepare(self, table: MatchTable | ReplayTable) -> None:
        table.export = partial(self._export, table)
        table.show_place()

    def _more_pages(self) -> list[Button]:
        return self._lobby_pages() if self._lobby_pages else []

    def _ask_for_pads(self) -> None:
        if self._table:
            self._table.ask_for_pads()

    def _leave_table(self) -> None:
        is_forgotten = self._host.leave()
        if is_forgotten:
            self.session = None  # or it would be saved again
        self.home()

    def _export(self, table: MatchTable | ReplayTable, whole: bool) -> None:
        from whist.table.export import export_file  # slow to load, and seldom needed

        name, data = export_file(table.session.classic, table.table.heading, clock.today(), whole=whole)
        self._exports.add(name, data)
