"""What every table of the saved match has, whatever the game."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from whist.model.player import Player, same_player
from whist.store.match_file import MatchFile
from whist.table.host import Host
from whist.table.session import Session
from whist.table.tally import tally
from whist.ui.match.change_seats import ChangeSeats
from whist.ui.match.hosted_table import HostedFlow
from whist.ui.match.tally import TallyPage
from whist.ui.menu.rows import Button
from whist.ui.people.flow import PeopleFlow
from whist.ui.table.parts import TableParts
from whist.words.names import show_code
from whist.words.people import Reseating
from whist.words.table import Paused


class MatchLinks(NamedTuple):
    """What a `SavedMatchFlow` needs of the flow that opened it."""

    file: MatchFile
    people: PeopleFlow
    replay: Callable[[], object]
    leave: Callable[[], object]
    more_pages: Callable[[], list[Button]]  # at the head of the pause menu


class SavedMatchFlow(HostedFlow):
    """The flow at the table of the saved match: its code, tally, pause menu and changes of seat."""

    def __init__(self, parts: TableParts, host: Host, session: Session, links: MatchLinks) -> None:
        super().__init__(parts, host, session)
        self._links = links

    @property
    def code_line(self) -> str:
        code = self.host.code
        return "" if code is None else Paused.CODE(code=show_code(code))

    def pages(self) -> list[Button]:
        return [*self._links.more_pages(), *super().pages(), Button(Reseating.HEADING(), self._change_seats)]

    def ways_out(self) -> list[Button]:
        return [Button(Paused.TO_TITLE(), self._links.leave), *super().ways_out()]

    def remarks(self) -> list[str]:
        remarks = [self.code_line]
        if self._links.file.is_saving:
            remarks.append(Paused.SAVED())
        return remarks

    def show_tally(self) -> None:
        host = self.host
        rows = tally(self.session.save)
        self.open_unpaused(
            TallyPage(self.stage, self.session.players, rows, host.ways_on, host.go_on, host.show_summary)
        )

    def _change_seats(self) -> None:
        players = self.session.players

        def give(seat: int, player: Player) -> None:
            if same_player(player, players[seat]):
                return  # they sit there already, and keep their pad or phone
            self.claims.devices.pop(seat, None)
            self.host.seating.give(seat, player)
            if player.is_person:
                self.ask_for_pads()

        def choose(seat: int) -> None:
            self._links.people.fill_seat(seat, self.company, partial(give, seat))

        self.stack.open(ChangeSeats(self.stage, self.company, choose, in_play=not self.session.finished))
