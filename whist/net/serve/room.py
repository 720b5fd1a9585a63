"""The protocol at a table that is reached by a link."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from whist.engine import Rules, Seat
from whist.model.player import GUEST, Player, people_among
from whist.model.settings import Settings
from whist.net import messages
from whist.net.clients import Client
from whist.net.replies import NoticeReply, ServedData
from whist.net.room import Room
from whist.net.serve import choices
from whist.net.serve.chat import TableChat
from whist.net.serve.menu import link_door_text, maker_actions, phrase_buttons, remarks_of, requests_to_answer
from whist.net.serve.nothing_kept import NothingKept
from whist.net.serve.options import MAX_AT_A_TABLE
from whist.net.serve.secret import hash_of, new_deal_secret, new_key
from whist.net.serve.turn_clock import TurnClock
from whist.store.served_tables import TableRow
from whist.store.stored_hand import load_player, store_player
from whist.table.denied import Denied
from whist.table.host import Host
from whist.table.host_events import Announced, Phase
from whist.table.host_timer import HostTimer
from whist.table.seating import lobby_cast
from whist.thinking.thinker import Thinker
from whist.words.phones import Turned
from whist.words.serve import AtLink

SECONDS_UNTIL_ROLE_PASSES = 30
KEYS_KEPT = 8  # the link's, and the last few before it
UNSEATED_KEPT = 32
SETTINGS = Settings()


class ServedRoom(Room):
    """A `Room` with no screen. It has its own `Host` and pace, a maker who speaks for the table, and watchers.

    It touches no disk: whoever runs it stores its `row` before calling `publish`.
    """

    admits_watchers = True

    def __init__(self, row: TableRow, thinker: Thinker, clock: Callable[[], float], pace: float = 1) -> None:
        """Subscribe to its host, if need be, and then call `start`. `pace` is that of its `HostTimer`."""
        nothing = NothingKept()
        super().__init__(Host(SETTINGS, thinker, nothing, nothing, clock), lambda: SETTINGS)
        self.state = row.state
        self.timer = HostTimer(self.host, clock, pace)
        self.host.new_code = self._take_secret
        self._first_row = row
        self._clock = clock
        self._maker_seen_at = clock()
        self._turn_clock = TurnClock(clock)
        self._chat = TableChat(self.host, row.state.said)

    def start(self) -> None:
        """Take up the table as it was stored."""
        state, save = self._first_row
        self._apply_choices([load_player(each) if each else None for each in state.lobby])
        if save:
            self.host.resume(save, at_tally=state.at_tally)
        for seat in self.host.seating.seats:
            if self.host.seating.players[seat].phone in state.have_left:
                self._get_up(seat)

    @property
    def row(self) -> TableRow:
        """All that is needed to take the table up again."""
        host = self.host
        lobby = [] if host.session else host.seating.players
        state = replace(
            self.state,
            lobby=tuple(store_player(player) if player.is_person else None for player in lobby),
            at_tally=host.phase is Phase.TALLY,
            have_left=tuple(sorted(self.have_left)),
            said=self._chat.said,
        )
        return TableRow(state, host.session.save if host.session else None)

    @property
    def maker(self) -> str:
        """The id of whoever speaks for the table. While its maker is gone, that is the first person who is here."""
        maker = self.state.maker
        is_gone = self._clock() - self._maker_seen_at >= SECONDS_UNTIL_ROLE_PASSES or maker in self.have_left
        others = self._present()
        return others[0] if is_gone and others else maker

    @property
    def is_busy(self) -> bool:
        """Whether something is to happen that needs no person. Nothing does while no person is here to see it."""
        host = self.host
        if host.phase is not Phase.PLAYING or host.session is None or not self._present():
            return False
        return host.awaited is None or host.session.hint_is_wanted or bool(host.seating.stand_in(host.awaited))

    @property
    def is_timing(self) -> bool:
        """Whether time alone may change what is shown: there is a clock, or somebody is to be marked as away."""
        seating = self.host.seating
        all_are_here = seating.all_phones_are_here and self.state.maker in seating.connected
        return not all_are_here or bool(choices.seconds_a_turn(self.state.choices))

    def advance(self) -> None:
        """Do whatever the time has come for."""
        host = self.host
        if self.is_busy:
            self.timer.update()
        self._chat.update()
        if host.phase is Phase.SUMMARY and host.session and host.session.game.winners:
            self.state = replace(self.state, last_secret=host.session.save.seed)
        is_timed = host.awaited is not None and not host.seating.stand_in(host.awaited) and self._present()
        self._turn_clock.follow(self._feed.number if is_timed else None)
        if host.awaited is not None and self._seconds_left() == 0:
            host.seating.start_stand_in(host.awaited)
            self._announce(AtLink.OUT_OF_TIME, host.awaited)

    def _present(self) -> list[str]:
        """The ids of the seated people who are connected and have not left."""
        seating = self.host.seating
        ids = [player.phone for player in seating.players if player.phone in seating.connected]
        return [each for each in ids if each not in self.have_left]

    def _take_secret(self) -> str:
        secret = self.state.next_secret
        self.state = replace(self.state, next_secret=new_deal_secret())
        return secret

    def _apply_choices(self, people: Sequence[Player | None]) -> None:
        cast = choices.cast_of(self.state.choices)
        self.host.rules = choices.rules_of(self.state.choices)
        self.host.seating.open_lobby(lobby_cast([GUEST] * len(people)), people)
        self.host.seating.change_table(cast, is_classic=isinstance(self.host.rules, Rules))

    def _announce(self, phrase: AtLink, seat: int) -> None:
        self._on_host_event(Announced(partial(phrase, name=self.host.seating.name_at(seat))))

    # Where it differs from a room at home.

    def _refusal_at_door(self, key: str, client_id: str) -> Turned | None:
        """A link that has been changed, or a crowded table, admits only those who have a place."""
        if key in self.state.keys and self.has_a_place(client_id):
            return None
        if key != self.state.keys[0]:
            return Turned.NO_TABLE
        admitted = sum(client.has_said_hello and not client.is_dismissed for client in self.clients.values())
        return Turned.TABLE_FULL if admitted >= MAX_AT_A_TABLE else None

    def _is_known(self, client_id: str) -> bool:
        return client_id in (self.state.maker, *self.state.unseated) or super()._is_known(client_id)

    def _identify(self, client: Client, client_id: str) -> None:
        super()._identify(client, client_id)
        if client_id in self.state.unseated:
            self.send(client, lambda: NoticeReply(text=AtLink.UNSEATED()))

    def has_a_place(self, client_id: str) -> bool:
        return client_id == self.state.maker or super().has_a_place(client_id)

    def _update_presence(self) -> None:
        seating = self.host.seating
        was_here = self.state.maker in seating.connected
        super()._update_presence()
        if was_here or self.state.maker in seating.connected:
            self._maker_seen_at = self._clock()
        seated = {player.phone for player in seating.players}
        if seated.intersection(self.state.unseated):
            self.state = replace(self.state, unseated=tuple(each for each in self.state.unseated if each not in seated))
        self.have_left &= seated if seating.in_match else set()
        for seat in seating.seats:
            if seating.players[seat].phone in self.have_left and not seating.stand_in(seat):
                seating.start_stand_in(seat)  # connecting again is not yet coming back

    def _details_state(self) -> object:
        return super()._details_state(), self.state, self.maker, dict(self._chat.remarks), frozenset(self.have_left)

    def _seconds_left(self) -> int | None:
        seconds = choices.seconds_a_turn(self.state.choices)
        awaited = self.host.awaited
        if not seconds or awaited is None or self.host.seating.stand_in(awaited):
            return None
        return self._turn_clock.seconds_left(self._feed.number, seconds)

    def _door_text(self, client: Client) -> str:
        is_unseated = client.id in self.state.unseated
        return link_door_text(self.host, client.id, is_maker=client.id == self.maker, is_unseated=is_unseated)

    def _served_data(self, client: Client) -> ServedData:
        host = self.host
        state = self.state
        session = host.session
        seat = host.seating.seat_of(client.id)
        is_maker = client.id == self.maker
        makers_seat = host.seating.seat_of(self.maker)
        is_over = session is not None and state.last_secret == session.save.seed
        return ServedData(
            key=state.keys[0],
            is_maker=is_maker,
            maker="" if makers_seat is None else AtLink.MAKER_IS(name=host.seating.name_at(makers_seat)),
            choices=choices.offered(state.choices, in_match=host.seating.in_match),
            actions=maker_actions(host, seat, is_maker=is_maker),
            requests=requests_to_answer(host) if is_maker else [],
            deals_hash=hash_of(session.save.seed if session else state.next_secret),
            next_hash=hash_of(state.next_secret) if is_over else "",
            secret=state.last_secret,
            remarks=remarks_of(self._chat.remarks),
            phrases=phrase_buttons() if seat is not None and host.ways_on else [],
        )

    def _obey(self, client: Client, message: messages.FromClient) -> None:
        seating = self.host.seating
        seat = seating.seat_of(client.id)
        if isinstance(message, messages.MakerMessage):
            if client.id != self.maker:
                raise Denied(Turned.NOT_THE_MAKER)
            self._obey_maker(client, message)
        elif isinstance(message, messages.SayMessage):
            self._chat.say(seat, message.phrase)
        elif isinstance(message, messages.LeaveMessage) and seat is not None and seating.in_match:
            if client.id not in self.have_left:
                self._get_up(seat)
                self._announce(AtLink.HAS_LEFT, seat)
        else:
            if isinstance(message, messages.ReturnMessage):
                self.have_left.discard(client.id)
            super()._obey(client, message)

    def _get_up(self, seat: int) -> None:
        """A character plays on, and the seat stays theirs."""
        self.have_left.add(self.host.seating.players[seat].phone)
        self.host.seating.start_stand_in(seat)

    # The maker's messages.

    def _obey_maker(self, client: Client, message: messages.MakerMessage) -> None:
        match message:
            case messages.DealMessage():
                self._deal(client)
            case messages.ChooseMessage(key, value):
                self._choose(key, value)
            case messages.AnswerMessage(number, agree):
                self._answer(number, agree=agree)
            case messages.FreeMessage(seat):
                self._unseat(client, self._seat_numbered(seat), removes=False)
            case messages.RemoveMessage(seat):
                self._unseat(client, self._seat_numbered(seat), removes=True)
            case messages.NewLinkMessage():
                self._change_link()
            case messages.NewMatchMessage():
                self._give_up_match()

    def _deal(self, maker: Client) -> None:
        seating = self.host.seating
        if seating.in_match:
            return  # a second tap
        if not people_among(seating.players):
            seating.give(Seat.SOUTH if seating.is_classic else 0, Player(phone=maker.id, guest=True))
        self.host.deal()

    def _choose(self, key: str, value: str) -> None:
        in_match = self.host.seating.in_match
        chosen = choices.with_choice(self.state.choices, key, value, in_match=in_match)
        if len(choices.cast_of(chosen)) < len(people_among(self.host.seating.players)):
            raise Denied(Turned.TOO_FEW_SEATS)
        self.state = replace(self.state, choices=chosen)
        if in_match:
            self._turn_clock.follow(None)  # a new clock starts full
        else:
            self._apply_choices(self.host.seating.players)

    def _answer(self, number: int, *, agree: bool) -> None:
        requests = self.host.requests
        request = next((each for each in requests.waiting if each.number == number), None)
        if request is None or (agree and not requests.grant(request)):
            raise Denied(Turned.NOT_ASKING)
        if agree:
            requests.settle(request.seat)  # or the maker could look at a hand from another tab, and put it back
            self._note_unseated(request.holder.phone)
        else:
            requests.decline(request)

    def _note_unseated(self, person: str) -> None:
        """Somebody whose cards may now be seen by another is told so, whenever they come back."""
        if person and self.host.seating.in_match:
            self.state = replace(self.state, unseated=(person, *self.state.unseated)[:UNSEATED_KEPT])

    def _unseat(self, maker: Client, seat: int, *, removes: bool) -> None:
        seating = self.host.seating
        person = seating.players[seat].phone
        if not person or person == maker.id:
            raise Denied(Turned.NOT_A_CHOICE)
        if removes:
            for client in self._tabs_of(person):
                self.dismiss(client, Turned.REMOVED)
        self._announce(AtLink.REMOVED if removes else AtLink.FREED, seat)
        self._note_unseated(person)
        if person == self.state.maker:
            self.state = replace(self.state, maker=maker.id)
        if removes and seating.in_match:
            seating.give(seat, seating.understudy(seat))
        else:
            seating.free(seat)
        if removes:
            self._change_link()  # in the same step, or they could sit down again and be sent the new one

    def _change_link(self) -> None:
        self.state = replace(self.state, keys=(new_key(), *self.state.keys)[:KEYS_KEPT])
        for client in self.clients.values():
            if not client.is_dismissed and not self.has_a_place(client.id):
                self.dismiss(client, Turned.NO_TABLE)

    def _give_up_match(self) -> None:
        session = self.host.session
        if session:
            self.state = replace(self.state, last_secret=session.save.seed)
            self.host.back_to_lobby()
            self._apply_choices(self.host.seating.players)
