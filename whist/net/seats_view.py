"""The seats as a phone shows them while it has no cards: in the lobby, or while it asks for a seat."""

from msgspec.structs import asdict

from whist.engine import Seat, Suit
from whist.model.cast import character_of
from whist.model.profile import EMBLEMS, PORTRAITS
from whist.net.replies import SeatOption, SeatsReply, SitterView
from whist.table.host import Host
from whist.table.seat_requests import SeatRequest
from whist.table.seating import Seating
from whist.words.names import SIGNS, seat_name
from whist.words.phones import OnPhone, SeatIs


def seats_view(host: Host, phone: str, other_tab: str) -> SeatsReply:
    """For the phone with that id. `other_tab` is the id of another tab in its browser, whose seat it may share."""
    seating = host.seating
    own_seat = seating.seat_of(phone)
    request = host.requests.of(phone)
    options = []
    for seat in Seat:
        is_yours = seat in (own_seat, seating.seat_of(other_tab))
        can_ask = own_seat is None and host.requests.can_ask_for(seat) and not seating.fixed
        is_asked = request is not None and request.seat is seat
        options.append(_option(seating, seat, is_yours=is_yours, can_ask=can_ask, is_asked=is_asked))
    welcome = ""
    if own_seat is not None:
        welcome = host.names.welcome(seating.players[own_seat])
    elif request:
        welcome = host.names.welcome(request.person)
    return SeatsReply(
        you=None if own_seat is None else Seat(own_seat).letter,
        asked=Seat(request.seat).letter if request else None,
        seats=options,
        status=_status(own_seat, request, options),
        welcome=welcome,
        profiles=host.names.profile_names(),
    )


def sitter_view(seating: Seating, seat: Seat) -> SitterView:
    """A stand-in lends the seat a face, but not a name."""
    player = seating.stand_in(seat) or seating.players[seat]
    name = seating.name_at(seat)
    character = character_of(player)
    if character:
        return SitterView(seat.letter, name, cameo=character, initial="")
    if player.cameo in PORTRAITS:
        return SitterView(seat.letter, name, cameo=player.cameo, initial="")
    initial = SIGNS[Suit(player.cameo)] if player.cameo in EMBLEMS else name[:1].upper()
    return SitterView(seat.letter, name, cameo="guest", initial=initial)


def _option(seating: Seating, seat: Seat, *, is_yours: bool, can_ask: bool, is_asked: bool) -> SeatOption:
    sitter = sitter_view(seating, seat)
    title = seat_name(seat)
    if seating.is_free(seat):
        note = SeatIs.OR_CHARACTER(name=sitter.name)
        sitter.name = SeatIs.FREE()
        label = OnPhone.FREE_SEAT(seat=title)
        return SeatOption(**asdict(sitter), title=title, note=note, label=label, open=True, free=True)
    if is_yours:
        note = SeatIs.YOURS()
    elif is_asked:
        note = SeatIs.ASKED_FOR()
    else:
        note = seating.describe(seat)
    label = OnPhone.SEAT(seat=title, who=sitter.name, state=note)
    return SeatOption(**asdict(sitter), title=title, note=note, label=label, open=is_yours or can_ask, free=False)


def _status(own_seat: int | None, request: SeatRequest | None, options: list[SeatOption]) -> str:
    if own_seat is not None:
        return OnPhone.SEATED(seat=seat_name(Seat(own_seat)))
    if request:
        phrase = OnPhone.ASKED if request.holder.is_person else OnPhone.ASKED_OR_WAIT
        return phrase(number=request.number)
    if not any(option.open for option in options):
        return OnPhone.FULL()
    if not any(option.free for option in options):
        return OnPhone.ASK_FOR_ONE()
    return ""
