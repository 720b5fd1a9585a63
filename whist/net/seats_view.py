"""The seats as one client is told of them."""

from collections.abc import Collection

from whist.engine import Seat, Suit
from whist.model.cast import character_of
from whist.model.profile import EMBLEMS, PORTRAITS
from whist.net.replies import SeatData, SeatState
from whist.table.host import Host
from whist.table.seating import Seating
from whist.words.names import SIGNS
from whist.words.phones import OnPhone, SeatIs


def seats_view(host: Host, phone: str, other_tab: str, have_left: Collection[str]) -> list[SeatData]:
    """For the client with that id. `other_tab` is the id of another tab in its browser, whose seat it may share."""
    seating = host.seating
    own_seat = seating.seat_of(phone)
    shared_seat = seating.seat_of(other_tab)
    request = host.requests.of(phone)
    seats = []
    for seat in seating.seats:
        data = _seat_data(seating, seat, have_left)
        if seat in (own_seat, shared_seat):
            data.note = SeatIs.YOURS()
            data.open = True
        elif own_seat is None and not seating.fixed and host.requests.can_ask_for(seat):
            data.open = True
        if request and request.seat == seat:
            data.note = SeatIs.ASKED_FOR()
        seats.append(data)
    return seats


def _seat_data(seating: Seating, seat: int, have_left: Collection[str]) -> SeatData:
    """A stand-in lends the seat a face, but not a name."""
    player = seating.stand_in(seat) or seating.players[seat]
    name = seating.name_at(seat)
    character = character_of(player)
    state = _state_of(seating, seat, have_left)
    cameo = character or (player.cameo if player.cameo in PORTRAITS else "")
    initial = SIGNS[Suit(player.cameo)] if player.cameo in EMBLEMS else name[:1].upper()
    return SeatData(
        key=Seat(seat).letter if seating.is_classic else str(int(seat)),
        title=seating.seat_title(seat),
        name=name,
        state=state,
        character=character,
        cameo=cameo or "guest",
        initial="" if cameo else initial,
        note=_note(seating, seat, state),
        open=state == "free",
    )


def _state_of(seating: Seating, seat: int, have_left: Collection[str]) -> SeatState:
    player = seating.players[seat]
    if not player.is_person:
        return "character" if seating.in_match else "free"
    if not player.phone:
        return "screen"
    if player.phone in have_left:
        return "left"
    if seating.is_freed(seat):
        return "freed"
    return "away" if seating.is_away(seat) else "here"


def _note(seating: Seating, seat: int, state: SeatState) -> str:
    """Where a character stands in for somebody who is not here, the note is about why."""
    stand_in = seating.stand_in(seat)
    if state == "free":
        return SeatIs.OR_CHARACTER(name=seating.name_at(seat))
    if state == "here" and stand_in:
        return SeatIs.STOOD_IN(name=stand_in.shown_name)
    return _NOTES[state]()


_NOTES = {
    "character": SeatIs.COMPUTER,
    "screen": SeatIs.AT_SCREEN,
    "here": SeatIs.HERE,
    "away": SeatIs.DROPPED,
    "left": SeatIs.LEFT,
    "freed": SeatIs.VACANT,
}


def door_text(host: Host, phone: str) -> str:
    """What the client with that id is told above the seats, at home."""
    seat = host.seating.seat_of(phone)
    request = host.requests.of(phone)
    if seat is not None and host.seating.in_match:
        return ""
    if seat is not None:
        seated = OnPhone.SEATED(seat=host.seating.seat_title(seat))
        return f"{host.names.welcome(host.seating.players[seat])}\n{seated}"
    if request:
        waiting = OnPhone.ASKED if request.holder.is_person else OnPhone.ASKED_OR_WAIT
        return f"{host.names.welcome(request.person)}\n{waiting(number=request.number)}"
    if any(map(host.seating.is_free, host.seating.seats)):
        return ""
    return OnPhone.ASK_FOR_ONE() if any(map(host.requests.can_ask_for, host.seating.seats)) else OnPhone.FULL()
