"""The scenes of play with phones: its lobby, and the choices about one seat."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from whist.table.company import Company
from whist.table.host import Host
from whist.ui.lobby.scene import Invitation, LobbyScene, SeatCard
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Row, aside
from whist.ui.shell.scene import Report
from whist.ui.shell.speech import Reading
from whist.ui.shell.stage import Stage
from whist.words.phones import AboutSeat, Asking, InLobby, NoServer, SeatIs
from whist.words.spelling import spelt


class LobbyStatus(NamedTuple):
    """What the lobby says of the server."""

    url: str
    trouble: str  # why there is no URL
    needs_help: bool  # no phone has come for so long that something must be wrong

    @property
    def address(self) -> str:
        """The URL as a person would type it."""
        return self.url.removeprefix("http://")


class Lobby(LobbyScene):
    """The scene where phones join."""

    name = "lobby"

    def __init__(
        self,
        stage: Stage,
        host: Host,
        status: Callable[[], LobbyStatus],
        buttons: Callable[[], list[Button]],
        choose_seat: Callable[[int], object],
        leave: Report,
    ) -> None:
        super().__init__(stage, buttons, choose_seat, leave)
        self._seating = host.seating
        self._requests = host.requests
        self._status = status

    @property
    def company(self) -> Company:
        return Company(self._seating.players, self._seating.is_classic)

    def invitation(self) -> Invitation:
        status = self._status()
        if not status.url:
            return Invitation("", NoServer.HEADING(), advice=status.trouble, is_urgent=True)
        advice = InLobby.HELP() if status.needs_help else InLobby.SAME_NETWORK()
        return Invitation(status.url, InLobby.SCAN(), status.address, advice, status.needs_help)

    def seat_card(self, seat: int) -> SeatCard:
        seating = self._seating
        player = seating.players[seat]
        if player.phone:
            note = InLobby.PHONE_NOTE()
        elif player.is_person:
            note = InLobby.SCREEN_NOTE()
        else:
            note = InLobby.FREE_NOTE()
        card = SeatCard(seating.name_at(seat), seating.describe(seat), note)
        if seating.is_free(seat):
            card = SeatCard(SeatIs.FREE(), SeatIs.OR_CHARACTER(name=card.name), note)
        request = self._requests.first_for(seat)
        return card._replace(state=Asking.CHAIR(name=request.person.name)) if request else card

    def reading(self) -> Reading:
        """The address is spelt out."""
        words = self.invitation()
        lines = [InLobby.HEADING(), words.heading, spelt(words.address), words.advice, *self.seats_aloud()]
        return Reading(lines, self.focus_aloud())


class SeatChoices(Page):
    """A page of choices about a seat, or about the hands at the screen. The first changes nothing."""

    name = "phone-seat"
    width = 600

    def __init__(self, stage: Stage, heading: str, choices: dict[str, Report], note: str) -> None:
        super().__init__(stage, lambda: heading)
        self._choices = choices
        self._note = note

    def body(self) -> list[Line]:
        buttons = [Button(label, partial(self._answer, choice)) for label, choice in self._choices.items()]
        return [Button(AboutSeat.KEEP(), self.back), *buttons, aside(self._note)]

    def foot(self) -> list[Row]:
        return []

    def _answer(self, choice: Report) -> None:
        self.close()
        choice()
