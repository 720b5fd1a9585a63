"""Taking, changing and asking for seats at a served table."""

from collections.abc import Callable
from functools import partial
from itertools import count

from whist.engine import Seat
from whist.model.player import GUEST, Player, namesake
from whist.model.profile import NAME_LENGTH
from whist.net.join.place import Place
from whist.net.join.table import RemoteTable
from whist.net.messages import LeaveMessage, SitMessage
from whist.net.replies import OfferButton
from whist.ui.join.lobby import seat_of
from whist.ui.lobby.page import SeatChoices
from whist.ui.match.flow import MatchFlow
from whist.ui.menu.spelling import NameSpelling
from whist.ui.shell.scene import Report
from whist.words.join import Joined
from whist.words.phones import AboutSeat, PageLabel, Turned


class SeatFlow:
    """Leads through the choices about the seats. The first person has their profile's name, and needs to type none."""

    def __init__(self, matches: MatchFlow, table: RemoteTable, obey: Callable[[OfferButton], object]) -> None:
        self._stage = matches.parts.stage
        self._stack = matches.parts.stack
        self._people = matches.people
        self._table = table
        self._obey = obey

    @property
    def has_somebody(self) -> bool:
        """Whether anybody at this screen has a seat, or has asked for one."""
        return any(place.seat is not None or place.is_asking for place in self._table.places)

    @property
    def best_seat(self) -> int | None:
        """The one that Confirm takes: South if it can be had, and a character's before that of somebody who is away."""
        company = self._table.company
        seats = self._table.state.seats if self._table.state else []
        open_seats = [seat for seat in company.seats if seats[seat].open and seat not in self._table.seats]
        usual = Seat.SOUTH if company.is_classic else 0
        return min(open_seats, key=lambda seat: (company.players[seat].is_person, seat != usual), default=None)

    @property
    def lacks_name(self) -> bool:
        """Whether the one person here has sat down in the lobby as a guest."""
        table = self._table
        if table.state is None or table.hand or len(table.seats) != 1:
            return False
        name = table.company.name(table.seats[0])
        return name != self._own_name and name.startswith(Joined.GUEST())

    @property
    def _own_name(self) -> str:
        return self._people.profiles.current.name

    def give_name(self) -> None:
        """Where nobody has a name yet, this becomes the first profile's, and so is typed only once."""
        seat = self._table.seats[0]
        place = self._table.place_at(seat)
        assert place
        if self._people.have_names:
            self._type_name(seat, partial(self._move, place, seat))
        else:
            self._people.name_first_person(PageLabel.NAME(), lambda person: self._move(place, seat, person.name))

    def take_best_seat(self) -> None:
        if self.best_seat is not None and not self.has_somebody:
            self._sit(self.best_seat, self._own_name)

    def choose(self, seat: int) -> None:
        """The first person just takes a free seat. Anything else has a menu."""
        state = self._table.state
        assert state
        if state.seats[seat].state == "free" and not self.has_somebody:
            self._sit(seat, self._own_name)
        elif choices := self._choices(seat):
            company = self._table.company
            heading = AboutSeat.HEADING(name=company.name(seat), seat=company.title(seat))
            self._stack.open(SeatChoices(self._stage, heading, choices, ""))
        else:
            self._stage.notices.show_only(Turned.SEATS_FIXED() if seat in self._table.seats else Turned.TAKEN())

    def _choices(self, seat: int) -> dict[str, Report]:
        table = self._table
        assert table.state and table.served
        data = table.state.seats[seat]
        own = table.place_at(seat)
        asking = next((place for place in table.places if place.table and place.table.asked == seat), None)
        choices: dict[str, Report] = {}
        if own and table.hand is None:
            choices[Joined.RENAME()] = partial(self._type_name, seat, partial(self._move, own, seat))
            choices[PageLabel.LEAVE()] = partial(own.send, LeaveMessage())
        elif asking:
            choices[PageLabel.WITHDRAW()] = partial(asking.send, LeaveMessage())
        elif not own and data.state in ("free", "character", "away", "freed") and self.has_somebody:
            choices[Joined.ANOTHER()] = partial(self._ask_who, seat)
        elif not own and data.open:
            choices[PageLabel.JOIN()] = partial(self._sit, seat, self._own_name)
        if data.state == "free" and len(table.seats) == 1 and (mover := table.place_at(table.seats[0])):
            name = table.company.players[table.seats[0]].name
            choices[Joined.MOVE()] = partial(self._move, mover, seat, name)
        about_it = [offer for offer in table.served.actions if seat_of(offer) == seat and not own]
        return choices | {offer.label: partial(self._obey, offer) for offer in about_it}

    def _ask_who(self, seat: int) -> None:
        company = self._table.company
        if seat not in company.seats:  # the game has been changed meanwhile
            return
        if not self._people.have_names:
            self._type_name(seat, partial(self._sit, seat))
            return
        players = [GUEST if each == seat else player for each, player in enumerate(company.players)]

        def sit(person: Player) -> None:
            self._sit(seat, person.name)

        self._people.fill_seat(seat, company._replace(players=players), sit, characters=False)

    def _type_name(self, seat: int, done: Callable[[str], object]) -> None:
        company = self._table.company
        if seat in company.seats:
            self._stack.open(NameSpelling(self._stage, company.question(seat), "", done))

    def _sit(self, seat: int, name: str) -> None:
        if seat in self._table.company.seats:
            self._table.sit(seat, self._unused(name or Joined.GUEST(), seat))

    def _move(self, place: Place, seat: int, name: str) -> None:
        if name:
            place.send(SitMessage(seat, name))

    def _unused(self, name: str, seat: int) -> str:
        """The name, with a number if somebody else has it. Whoever has that very seat may be the same person."""
        players = self._table.company.players
        others = [player for each, player in enumerate(players) if each != seat or not player.is_person]
        if not namesake(name, others):
            return name
        numbered = (f"{name[: NAME_LENGTH - 2]} {number}" for number in count(2))
        return next(each for each in numbered if not namesake(each, others))
