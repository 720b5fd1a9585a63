"""A served table, as the people at one screen know it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from whist.engine import Rules
from whist.games.kinds import CLASSIC
from whist.games.variant import Variant
from whist.model.cast import EVERYBODY
from whist.model.link import TableLink, server_name
from whist.model.player import Player
from whist.net.join.known_hand import HandKey, KnownHand, key_of, known_hand, players_at, rules_of
from whist.net.join.line import Line
from whist.net.join.place import Place
from whist.net.join.reading import Garbled
from whist.net.messages import VERSION, FromClient, LeaveMessage, SitMessage
from whist.net.replies import (
    DetailsReply,
    ErrorReply,
    FromServer,
    NoticeReply,
    OfferButton,
    ServedData,
    TableReply,
    WordsReply,
)
from whist.table.company import Company
from whist.words.join import CannotJoin
from whist.words.phones import Turned
from whist.words.phrase import Phrase, Wording

HANDS_KEPT = 2  # the latest, and one that the screen may still be showing
_ENDINGS: dict[str, Phrase] = {
    "old_client": CannotJoin.OLD_GAME,
    "old_server": CannotJoin.OLD_SERVER,
    "elsewhere": CannotJoin.ELSEWHERE,
    "garbled": CannotJoin.GARBLED,
    "no_table": Turned.NO_TABLE,
    "table_full": Turned.TABLE_FULL,
    "not_read": Turned.NOT_READ,
    "removed": Turned.REMOVED,
}


class RemoteTable:
    """The `Place`s of the people at this screen, and the `hands` that their replies add up to.

    It has one place at least, which with no seat is an onlooker's. Nothing waits: call `update` often.
    """

    def __init__(
        self,
        link: TableLink,
        tokens: Sequence[str],
        dial: Callable[[TableLink], Line],
        clock: Callable[[], float],
        tell: Callable[[str], object],
    ) -> None:
        """`tell` is given the server's notices and refusals."""
        self.link = link
        self.hands: dict[HandKey, KnownHand] = {}  # the latest last. There are none in the lobby
        self.ending: Wording | None = None  # why it has stopped, if connecting again by itself would not help
        self.was_removed = False  # by the maker, which is then that ending
        self.version = 0  # it rises whenever anything is heard
        self._new_place = partial(Place, dial, clock)
        self._tell = tell
        self.places = [self._new_place(token) for token in tokens or [""]]

    @property
    def main(self) -> Place:
        """The place that speaks for this screen: the maker's, or else one with a seat."""
        return max(self.places, key=lambda place: (place.table is not None, place.is_maker, place.seat is not None))

    @property
    def state(self) -> TableReply | None:
        """None until every place has been told of the table."""
        is_restoring = any(place.table is None and not place.wish for place in self.places)
        return None if is_restoring or self.ending else self.main.table

    @property
    def details(self) -> DetailsReply | None:
        return self.main.details if self.state else None

    @property
    def rules(self) -> Rules | Variant | None:
        """None too for the moment in which the rules have been told, and not yet the game."""
        with suppress(Garbled):
            if self.state and self.details:
                return rules_of(self.state.game, self.details)
        return None

    @property
    def served(self) -> ServedData | None:
        return self.details.served if self.details else None

    @property
    def hand(self) -> KnownHand | None:
        return next(reversed(self.hands.values()), None)

    @property
    def seats(self) -> list[int]:
        """Those of the people at this screen."""
        return sorted({place.seat for place in self.places if place.seat is not None})

    @property
    def company(self) -> Company:
        state = self.state
        players: Sequence[Player] = players_at(state.seats, self.seats) if state else ()
        return Company(players, is_classic=state is not None and state.game == CLASSIC)

    @property
    def tokens(self) -> list[str]:
        return [place.token for place in self.places if place.token]

    @property
    def failure(self) -> Wording | None:
        """Why some place is not connected, while it keeps trying."""
        reason = next((place.failure for place in self.places if place.failure), None)
        return self._about_server(reason) if reason else None

    def place_at(self, seat: int) -> Place | None:
        return next((place for place in self.places if place.seat == seat), None)

    def stand_in_at(self, seat: int) -> Player | None:
        """The character who is playing for that seat's person, if any is."""
        company = self.company
        if not self.state or seat not in company.seats or not company.players[seat].is_person:
            return None
        return EVERYBODY.get(self.state.seats[seat].character or "")

    def offers(self, kind: type[FromClient]) -> list[tuple[Place, OfferButton]]:
        """The table's buttons that send that kind of message, each with the place that is offered it."""
        return [
            (place, offer)
            for place in self.places
            if place.table and place.table.play
            for offer in place.table.play.offers
            if isinstance(offer.message, kind) and offer.ready
        ]

    def update(self) -> None:
        try:
            for place in list(self.places):
                if not self.ending:
                    self._hear(place)
        except Garbled:
            self._end(self._about_server(CannotJoin.GARBLED))

    def sit(self, seat: int, name: str) -> None:
        """Seat one more person, or in a match ask for the seat."""
        idle = [place for place in self.places if place.seat is None and not place.is_asking]
        if not idle:
            idle = [self._new_place()]
            self.places += idle
        idle[0].send(SitMessage(seat, name))

    def leave(self) -> None:
        """Give up the seats in a lobby. In a match they are kept, and characters play on."""
        for place in self.places:
            if place.seat is not None or place.is_asking:
                place.send(LeaveMessage())
        self.close()

    def close(self) -> None:
        for place in self.places:
            place.close()

    def _hear(self, place: Place) -> None:
        for reply in place.replies(self.link):
            self.version += 1
            self._take(place, reply)
        is_idle = place.table and place.seat is None and not place.is_asking and not place.is_maker
        if is_idle and len(self.places) > 1 and place in self.places:
            self._drop(place)

    def _take(self, place: Place, reply: FromServer) -> None:
        if isinstance(reply, TableReply):
            self._add_up(place)
        elif isinstance(reply, DetailsReply) and reply.served:
            self.link = self.link._replace(key=reply.served.key)  # the maker may have changed it
        elif isinstance(reply, WordsReply) and reply.version != VERSION:
            self._end(CannotJoin.OLD_GAME if reply.version > VERSION else CannotJoin.OLD_SERVER)
        elif isinstance(reply, NoticeReply) and place is self.main:
            self._tell(reply.text)
        elif isinstance(reply, ErrorReply) and reply.final:
            self._take_dismissal(place, reply)
        elif isinstance(reply, ErrorReply) and reply.code != "token":
            self._tell(reply.text)

    def _take_dismissal(self, place: Place, error: ErrorReply) -> None:
        reason = self._about_server(_ENDINGS[error.code]) if error.code in _ENDINGS else partial(str, error.text)
        if error.code == "removed":
            place.token = ""
        if error.code in ("removed", "no_table", "table_full") and len(self.places) > 1:  # the others may stay
            self._drop(place)
        else:
            self.was_removed = error.code == "removed"
            self._end(reason)

    def _drop(self, place: Place) -> None:
        place.close()
        self.places.remove(place)
        self._add_up(self.main)
        self.version += 1

    def _add_up(self, place: Place) -> None:
        """Take in the hand as that place knows it, once every place has heard of the same one.

        A deal may give a place a seat, or another seat. Until all know theirs, a hand could be shown with no curtain.
        """
        table = place.table
        if not self.state or not table or not place.details:
            return
        if table.record is None:
            self.hands = {}
            return
        key = key_of(table.record)
        heard = [each.table for each in self.places if each.table]
        all_agree = all(each.record and key_of(each.record) == key for each in heard)
        if all_agree and len(place.details.results) >= table.record.number:
            records = {each.you: each.record for each in heard if each.record and each.you is not None}
            self.hands[key] = known_hand(table, place.details, records)
            self.hands = dict(list(self.hands.items())[-HANDS_KEPT:])

    def _end(self, reason: Wording) -> None:
        self.close()
        self.ending = reason
        self.hands = {}
        self.version += 1

    def _about_server(self, phrase: Phrase) -> Wording:
        return partial(phrase, server=server_name(self.link.server))
