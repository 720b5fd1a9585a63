"""Who may take a seat from a phone, and the requests that wait for the host's word."""

import secrets
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from whist.model.naming import same_name
from whist.model.player import Player, same_player
from whist.table.allowance import Allowance
from whist.table.denied import Denied
from whist.table.guest_names import GuestNames
from whist.table.host_events import Announced, HostEvent, PhoneJoined, RequestRefused, SeatAsked
from whist.table.seating import Seating
from whist.words.phones import AtPhones, Turned

MAX_REQUESTS = 8
NOTICES_AT_ONCE = 3  # of requests, on the screen. The rest wait in its menu
NOTICES_A_SECOND = 1 / 20
NUMBERS = range(10, 100)


class SeatRequest(NamedTuple):
    """One phone's wish for a seat. Until it is granted, that phone is shown no card."""

    seat: int
    person: Player  # who would sit there, with the id of the asking phone
    holder: Player  # who sits there now
    number: int  # shown on the phone and on the screen, so that the host can tell which phone is asking


class SeatRequests:
    """Decides which phone gets which seat.

    A free seat is given at once before the deal, and a character's at the next deal. Every other takes the host's
    word. A phone has one request at most, which outlives a reload.
    """

    def __init__(
        self, seating: Seating, names: GuestNames, emit: Callable[[HostEvent], object], clock: Callable[[], float]
    ) -> None:
        self._seating = seating
        self._names = names
        self._emit = emit
        self._notices = Allowance(NOTICES_AT_ONCE, NOTICES_A_SECOND, clock)
        # These go by the phone's id.
        self._requests: dict[str, SeatRequest] = {}
        self._taken_from: dict[str, Player] = {}  # who had a seat that can still be given back

    @property
    def waiting(self) -> list[SeatRequest]:
        """Those to be answered, oldest first. One whose phone has gone is left out until that comes back."""
        return [request for phone, request in self._requests.items() if phone in self._seating.connected]

    def of(self, phone: str) -> SeatRequest | None:
        return self._requests.get(phone)

    def first_for(self, seat: int) -> SeatRequest | None:
        return next((request for request in self.waiting if request.seat == seat), None)

    def is_known(self, phone: str) -> bool:
        """Whether that phone has a seat or is asking for one."""
        return self._seating.seat_of(phone) is not None or phone in self._requests

    def can_ask_for(self, seat: int) -> bool:
        """A seat can be asked for unless somebody is playing it, at the screen or on a phone that is here."""
        return not self._seating.players[seat].is_person or self._seating.is_away(seat)

    # What a phone does.

    def sit_or_ask(self, phone: str, seat: int, name: str) -> None:
        """Take the seat if it is free, move or change name before the deal, or else ask for it. Raises Denied."""
        seating = self._seating
        person = self._applicant(phone, seat, name)
        own_seat = seating.seat_of(phone)
        if not seating.is_free(seat) and own_seat != seat:
            self._ask(seat, person)
        elif person != seating.players[seat]:
            self._requests.pop(phone, None)
            if own_seat is not None:
                seating.free(own_seat)
            seating.give(seat, person)
            self._emit(PhoneJoined(seat))

    def leave(self, phone: str) -> None:
        """Stop asking, get up before the deal, or give back a wrong seat. Raises Denied."""
        seat = self._seating.seat_of(phone)
        if phone in self._requests:
            del self._requests[phone]
        elif seat is None:
            raise Denied(Turned.NO_SEAT)
        elif not self._seating.in_match:
            self._seating.free(seat)
        elif self.can_give_back(seat):
            self._give_back(seat)
        else:
            raise Denied(Turned.SEATS_FIXED)

    def can_give_back(self, seat: int) -> bool:
        """A seat that the host gave in a match can be returned until a card is played from it."""
        seating = self._seating
        return seating.players[seat].phone in self._taken_from and seating.in_match and not seating.fixed

    def settle(self, seat: int) -> None:
        """From now on the seat cannot be given back."""
        self._taken_from.pop(self._seating.players[seat].phone, None)

    # What the host does.

    def grant(self, request: SeatRequest) -> bool:
        """Give the seat, unless the request has been changed or has lapsed. Returns whether it was given."""
        self.drop_lapsed()
        seat, person, holder, _ = request
        if self.of(person.phone) != request or self._seating.fixed:
            return False
        del self._requests[person.phone]
        if self._seating.in_match:
            self._taken_from[person.phone] = holder
        self._seating.give(seat, person)
        self._emit(PhoneJoined(seat))
        self._emit(Announced(partial(_arrival, request, self._seating)))
        self.drop_lapsed()
        return True

    def decline(self, request: SeatRequest) -> None:
        self._refuse(request.person.phone, Turned.DECLINED)

    def seat_latecomers(self) -> None:
        """Just before a deal, give each character's seat to the first phone that is waiting for it."""
        for request in self.waiting:
            if not request.holder.is_person and self.grant(request):
                self.settle(request.seat)

    def forget_former_holders(self) -> None:
        """The match has been left, so no seat goes back to anybody."""
        self._taken_from.clear()

    def drop_lapsed(self) -> None:
        """Refuse each request whose seat has changed hands, or whose name is now somebody else's."""
        seating = self._seating
        for seat, person, holder, _ in list(self._requests.values()):
            is_unchanged = (
                seat in seating.seats and same_player(seating.players[seat], holder) and self.can_ask_for(seat)
            )
            if not is_unchanged or seating.has_namesake(seat, person):
                self._refuse(person.phone, Turned.SEATS_CHANGED)

    def _applicant(self, phone: str, seat: int, name: str) -> Player:
        """Who would sit there. A phone that asks for a person's seat with their name, or with none, is theirs."""
        seating = self._seating
        own_seat = seating.seat_of(phone)
        holder = seating.players[seat]
        if seating.fixed or (seating.in_match and own_seat is not None):
            raise Denied(Turned.SEATS_FIXED)
        if seat != own_seat and not seating.is_free(seat):
            if own_seat is not None or not self.can_ask_for(seat):
                raise Denied(Turned.TAKEN)
            if holder.is_person and holder.name and (not name.strip() or same_name(name, holder.name)):
                return holder._replace(phone=phone)
        others = [
            player
            for other, player in enumerate(seating.players)
            if other not in (seat, own_seat) or not player.is_person
        ]
        if not seating.in_match:
            others += seating.cast  # any of them comes back if somebody gets up
        return self._names.person(name, others)._replace(phone=phone)

    def _ask(self, seat: int, person: Player) -> None:
        earlier = self.of(person.phone)
        if earlier is None and len(self._requests) >= MAX_REQUESTS:
            gone = [phone for phone in self._requests if phone not in self._seating.connected]
            if not gone:
                raise Denied(Turned.TOO_MANY)
            del self._requests[gone[0]]
        number = earlier.number if earlier else self._unused_number()
        request = SeatRequest(seat, person, self._seating.players[seat], number)
        self._requests[person.phone] = request
        if request != earlier and not self._notices.seconds_to_wait():
            self._notices.spend()
            self._emit(SeatAsked(person.name, seat))

    def _unused_number(self) -> int:
        used = {request.number for request in self._requests.values()}
        return secrets.choice([number for number in NUMBERS if number not in used])

    def _give_back(self, seat: int) -> None:
        """The former holder's phone is then good again."""
        holder = self._taken_from.pop(self._seating.players[seat].phone)
        if holder.name and self._seating.has_namesake(seat, holder):  # they have been given another seat meanwhile
            self._seating.free(seat)
        else:
            self._seating.give(seat, holder)
        self._emit(Announced(lambda: AtPhones.GAVE_BACK(seat=self._seating.seat_title(seat))))

    def _refuse(self, phone: str, reason: Turned) -> None:
        if self._requests.pop(phone, None):
            self._emit(RequestRefused(phone, reason))


def _arrival(request: SeatRequest, seating: Seating) -> str:
    seat, person, holder, _ = request
    if same_player(person, holder):
        return AtPhones.NEW_PHONE(name=person.name)
    return AtPhones.TOOK_OVER(name=person.name, before=holder.shown_name or seating.seat_title(seat))
