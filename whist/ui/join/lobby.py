"""The scenes of a served table's lobby."""

from collections.abc import Callable
from functools import partial

from whist.model.stakes import game_in_full
from whist.net.join.table import RemoteTable
from whist.net.messages import ChooseMessage
from whist.net.replies import OfferButton, TableChoice
from whist.table.company import Company
from whist.ui.lobby.scene import Invitation, LobbyScene, SeatCard
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Choice, Row, TopicRow, aside, cycle
from whist.ui.shell.scene import Report
from whist.ui.shell.speech import Reading
from whist.ui.shell.stage import Stage
from whist.words.join import CannotJoin, Joined
from whist.words.phones import InLobby, PageLabel, SeatIs, Turned
from whist.words.title import Common

_STATES = {
    "character": SeatIs.COMPUTER,
    "screen": SeatIs.HERE,
    "here": SeatIs.HERE,
    "away": SeatIs.DROPPED,
    "left": SeatIs.LEFT,
    "freed": SeatIs.VACANT,
}


class LinkLobby(LobbyScene):
    """The lobby of a served table, with its link. Until the table is reached, it says why it is not."""

    name = "link-lobby"

    def __init__(
        self,
        stage: Stage,
        table: RemoteTable,
        buttons: Callable[[], list[Button]],
        choose_seat: Callable[[int], object],
        leave: Report,
    ) -> None:
        super().__init__(stage, buttons, choose_seat, leave)
        self._table = table

    @property
    def company(self) -> Company:
        return self._table.company

    def invitation(self) -> Invitation:
        table = self._table
        state = table.state
        if table.was_removed:
            return Invitation("", Turned.REMOVED(), is_urgent=True)
        if table.ending:
            return Invitation("", CannotJoin.HEADING(), advice=table.ending(), is_urgent=True)
        if table.failure:
            return Invitation(
                "", CannotJoin.HEADING(), advice=f"{table.failure()}\n{CannotJoin.TRYING()}", is_urgent=True
            )
        if state is None:
            return Invitation("", PageLabel.OFFLINE())
        address = f"{table.link.address}\n#{table.link.key}"
        doors = [place.table.door for place in table.places if place.table and place.seat is None]
        return Invitation(str(table.link), Joined.SCAN(), address, next(filter(None, doors), self._game_line()))

    def _game_line(self) -> str:
        """What is played here and, to somebody who cannot deal, why nothing happens yet."""
        table = self._table
        rules = game_in_full(table.rules) if table.rules else ""
        return rules if table.hand or table.main.is_maker else Joined.WAITING_NOTE(rules=rules)

    def seat_card(self, seat: int) -> SeatCard:
        table = self._table
        assert table.state
        state = table.state.seats[seat].state
        name = self.company.name(seat)
        if seat in table.seats:
            return SeatCard(name, SeatIs.AT_SCREEN(), Joined.OWN_NOTE() if table.hand is None else "")
        if state == "free":
            return SeatCard(SeatIs.FREE(), SeatIs.OR_CHARACTER(name=name), Joined.FREE_NOTE())
        if any(place.table and place.table.asked == seat for place in table.places):
            return SeatCard(name, SeatIs.ASKED_FOR(), "")
        return SeatCard(name, _STATES[state](), "")

    def reading(self) -> Reading:
        """The link is a secret, and whatever is spoken is also traced. So it is not read out, but can be copied."""
        words = self.invitation()
        return Reading([InLobby.HEADING(), words.heading, words.advice, *self.seats_aloud()], self.focus_aloud())


class TableChoices(Page):
    """A page of a served table's rules and hashes. For its maker it also has the choices, and what may be done."""

    name = "table-choices"
    width = 900

    def __init__(self, stage: Stage, table: RemoteTable, obey: Callable[[OfferButton], object]) -> None:
        super().__init__(stage, PageLabel.TABLE)
        self._table = table
        self._obey = obey

    def head(self) -> list[Line]:
        rules = self._table.rules
        return [aside(game_in_full(rules), 19)] if rules else []

    def body(self) -> list[Line]:
        served = self._table.served
        if served is None:
            return []
        hashes = {
            PageLabel.DEALS_HASH: served.deals_hash,
            PageLabel.NEXT_HASH: served.next_hash,
            PageLabel.SECRET: served.secret,
        }
        proof: list[Line] = [TopicRow(label(), _in_groups(text)) for label, text in hashes.items() if text]
        if not served.is_maker:
            return proof
        return [*proof, *(self._row(choice) for choice in served.choices if choice.values)]

    def foot(self) -> list[Row]:
        served = self._table.served
        actions = [offer for offer in served.actions if offer.confirm and seat_of(offer) is None] if served else []
        buttons = [Button(offer.label, partial(self._obey, offer)) for offer in actions[:2]]
        return [Button(Common.BACK(), self.back), *buttons]

    def _row(self, choice: TableChoice) -> Row:
        labels = {each.value: each.label for each in choice.values}

        def step(by: int) -> None:
            self._table.main.send(ChooseMessage(choice.key, cycle(list(labels), choice.value, by)))

        return Choice(choice.label, labels.get(choice.value, ""), step)


def seat_of(offer: OfferButton) -> int | None:
    """The seat that a button of the maker's is about, if it is about one."""
    seat: int | None = getattr(offer.message, "seat", None)
    return seat


def _in_groups(digits: str) -> str:
    return " ".join(digits[start : start + 8] for start in range(0, len(digits), 8))
