"""The buttons and sentences that only a served table has."""

from collections.abc import Mapping

from whist.model.player import same_player
from whist.net import messages
from whist.net.replies import OfferButton, RemarkData, RequestData
from whist.table.host import Host
from whist.words.phones import Asking, InLobby, OnPhone
from whist.words.phrase import Wording
from whist.words.serve import AtLink, SetPhrase


def maker_actions(host: Host, own_seat: int | None, *, is_maker: bool) -> list[OfferButton]:
    """What the table's menu offers. Anybody who is playing may leave, and the rest is for the maker."""
    seating = host.seating
    actions = []
    if own_seat is not None and seating.in_match and not seating.stand_in(own_seat):
        actions.append(OfferButton(AtLink.LEAVE(), messages.LeaveMessage()))
    if not is_maker:
        return actions
    for seat in host.seating.seats:
        name = seating.name_at(seat)
        if seat == own_seat or not seating.players[seat].phone:
            continue
        if not seating.is_freed(seat):
            free = messages.FreeMessage(int(seat))
            actions.append(OfferButton(AtLink.FREE(name=name), free, confirm=AtLink.ASK_FREE(name=name)))
        remove = messages.RemoveMessage(int(seat))
        actions.append(OfferButton(AtLink.REMOVE(name=name), remove, confirm=AtLink.ASK_REMOVE(name=name)))
    actions.append(OfferButton(AtLink.NEW_LINK(), messages.NewLinkMessage(), confirm=AtLink.ASK_NEW_LINK()))
    if seating.in_match:
        actions.append(OfferButton(InLobby.NEW_MATCH(), messages.NewMatchMessage(), confirm=AtLink.ASK_NEW_MATCH()))
    return actions


def requests_to_answer(host: Host) -> list[RequestData]:
    found = []
    for seat, person, holder, number in host.requests.waiting:
        if same_player(person, holder):
            text = AtLink.ASKS_FOR_OWN(name=person.shown_name, number=number)
        else:
            text = AtLink.ASKS_FOR(
                name=person.shown_name, holder=holder.shown_name or host.seating.seat_title(seat), number=number
            )
        refuse = OfferButton(Asking.REFUSE(), messages.AnswerMessage(number, agree=False))
        agree = OfferButton(Asking.AGREE(), messages.AnswerMessage(number, agree=True))
        found.append(RequestData(text, [refuse, agree]))
    return found


def phrase_buttons() -> list[OfferButton]:
    return [OfferButton(phrase(), messages.SayMessage(phrase.name.lower())) for phrase in SetPhrase]


def remarks_of(remarks: Mapping[int, Wording]) -> list[RemarkData]:
    return [RemarkData(int(seat), wording()) for seat, wording in remarks.items()]


def link_door_text(host: Host, phone: str, *, is_maker: bool, is_unseated: bool) -> str:
    """What the client with that id is told above the seats."""
    seat = host.seating.seat_of(phone)
    request = host.requests.of(phone)
    if seat is not None:
        phrase = AtLink.SEATED_MAKER if is_maker else AtLink.SEATED
        return "" if host.seating.in_match else phrase(seat=host.seating.seat_title(seat))
    if request:
        phrase = AtLink.ASKED if request.holder.is_person else AtLink.ASKED_OR_WAIT
        return phrase(number=request.number)
    if is_unseated:
        return AtLink.UNSEATED()
    if any(map(host.seating.is_free, host.seating.seats)):
        return ""
    return OnPhone.ASK_FOR_ONE() if any(map(host.requests.can_ask_for, host.seating.seats)) else AtLink.FULL()
