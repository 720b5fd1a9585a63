"""The protocol at a table that is reached by a link."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from whist.engine import Rules, Seat
from whist.features.talk.talk import Talk
from whist.model.any_save import AnySave
from whist.model.player import GUEST, Player, people_among
from whist.model.profile import Profile
from whist.model.settings import Settings
from whist.net import messages
from whist.net.clients import Client
from whist.net.replies import ServedData
from whist.net.room import Room
from whist.net.serve import choices
from whist.net.serve.menu import maker_actions, phrase_buttons, remarks_of, requests_to_answer
from whist.net.serve.secret import hash_of, new_deal_secret, new_key
from whist.store.served_tables import TableRow
from whist.store.stored_hand import load_player, store_player
from whist.table.denied import Denied
from whist.table.host import Host
from whist.table.host_events import Announced, Phase
from whist.table.host_timer import HostTimer
from whist.table.seating import lobby_cast
from whist.thinking.thinker import Thinker
from whist.words.phones import OnPhone, Turned
from whist.words.phrase import Wording
from whist.words.serve import AtLink, SetPhrase

SECONDS_UNTIL_ROLE_PASSES = 30
KEYS_KEPT = 8  # the link's, and the last few before it
SETTINGS = Settings()


class NothingKept:
    """The profiles and the save store of a served table's host. It has no profiles, and is stored as a whole."""

    def __init__(self) -> None:
        self.everyone: list[Profile] = []

    def seat(self, players: Sequence[Player]) -> tuple[Player, ...]:
        return tuple(players)

    def labelled(self, player: Player) -> Player:
        return player

    def write(self, save: AnySave, done: Callable[[bool], object]) -> None:
        done(True)

    def discard(self) -> None:
        """There is nothing to forget."""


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
        self._turn: tuple[int, float] = (0, 0)  # the number of the state that is being waited in, and since when
        self._summed_up = ("", 0)  # the match and the number of the last hand that was talked of
        self._talk = Talk()
        self._remarks: dict[int, Wording] = {}

    def start(self) -> None:
        """Take up the table as it was stored."""
        state, save = self._first_row
        self._talk.restore(list(state.said))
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
            said=tuple(self._talk.said),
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

    def advance(self) -> None:
        """Do whatever the time has come for."""
        host = self.host
        if self.is_busy:
            self.timer.update()
        if host.phase is Phase.SUMMARY:
            self._sum_up()
        elif host.phase in (Phase.PLAYING, Phase.LOBBY):
            self._remarks = {}
        if self._turn[0] != self._feed.number or self.is_busy or not self._present():
            self._turn = (self._feed.number, self._clock())
        if host.awaited is not None and self._seconds_left() == 0:
            host.seating.start_stand_in(host.awaited)
            self._announce(AtLink.OUT_OF_TIME, host.awaited)

    def admits(self, key: str, client_id: str) -> bool:
        """A link that has been changed admits only those who have a place at the table."""
        return key == self.state.keys[0] or (key in self.state.keys and self.has_a_place(client_id))

    def _present(self) -> list[str]:
        """The ids of the seated people who are connected and have not left."""
        seating = self.host.seating
        ids = [player.phone for player in seating.players if player.phone in seating.connected]
        return [each for each in ids if each not in self.have_left]

    def _sum_up(self) -> None:
        session = self.host.session
        assert session
        hand = (session.save.id, len(session.save.hands))
        if hand == self._summed_up:
            return
        self._summed_up = hand
        if session.is_classic:
            self._remarks = {said.seat: said.say for said in self._talk.about(session.sight(), session.players, None)}
        else:
            remarks = self._talk.about_round(session.game_sight(()), session.players)
            self._remarks = {remark.seat: remark.say for remark in remarks}
        if session.game.winners:
            self.state = replace(self.state, last_secret=session.save.seed)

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

    def _is_known(self, client_id: str) -> bool:
        return client_id == self.state.maker or super()._is_known(client_id)

    def has_a_place(self, client_id: str) -> bool:
        return client_id == self.state.maker or super().has_a_place(client_id)

    def _update_presence(self) -> None:
        seating = self.host.seating
        was_here = self.state.maker in seating.connected
        super()._update_presence()
        if was_here or self.state.maker in seating.connected:
            self._maker_seen_at = self._clock()
        self.have_left &= {seating.players[seat].phone for seat in self.host.seating.seats if seating.stand_in(seat)}

    def _details_state(self) -> object:
        return super()._details_state(), self.state, self.maker, dict(self._remarks), frozenset(self.have_left)

    def _seconds_left(self) -> int | None:
        seconds = choices.seconds_a_turn(self.state.choices)
        awaited = self.host.awaited
        if not seconds or awaited is None or self.host.seating.stand_in(awaited):
            return None
        number, since = self._turn
        return max(0, math.ceil(seconds - (self._clock() - since))) if number == self._feed.number else seconds

    def _door_text(self, client: Client) -> str:
        host = self.host
        seat = host.seating.seat_of(client.id)
        request = host.requests.of(client.id)
        if seat is not None:
            phrase = AtLink.SEATED_MAKER if client.id == self.maker else AtLink.SEATED
            return "" if host.seating.in_match else phrase(seat=self.host.seating.seat_title(seat))
        if request:
            phrase = AtLink.ASKED if request.holder.is_person else AtLink.ASKED_OR_WAIT
            return phrase(number=request.number)
        if any(map(host.seating.is_free, self.host.seating.seats)):
            return ""
        return OnPhone.ASK_FOR_ONE() if any(map(host.requests.can_ask_for, self.host.seating.seats)) else AtLink.FULL()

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
            remarks=remarks_of(self._remarks),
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
            self._say(seat, message.phrase)
        elif isinstance(message, messages.LeaveMessage) and seat is not None and self._can_get_up(seat):
            self._get_up(seat)
            self._announce(AtLink.HAS_LEFT, seat)
        else:
            super()._obey(client, message)

    def _can_get_up(self, seat: int) -> bool:
        seating = self.host.seating
        has_left = seating.players[seat].phone in self.have_left
        return seating.in_match and not has_left and not self.host.requests.can_give_back(seat)

    def _get_up(self, seat: int) -> None:
        """A character plays on, and the seat stays theirs."""
        self.have_left.add(self.host.seating.players[seat].phone)
        self.host.seating.start_stand_in(seat)

    def _say(self, seat: int | None, phrase: str) -> None:
        if seat is None:
            raise Denied(Turned.NO_SEAT)
        if phrase.upper() not in SetPhrase.__members__:
            raise Denied(Turned.GARBLED)
        if not self.host.ways_on:
            raise Denied(Turned.NO_TALKING)
        self._remarks[seat] = SetPhrase[phrase.upper()]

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
            self._turn = (self._feed.number, self._clock())  # a new clock starts full
        else:
            self._apply_choices(self.host.seating.players)

    def _answer(self, number: int, *, agree: bool) -> None:
        requests = self.host.requests
        request = next((each for each in requests.waiting if each.number == number), None)
        if request is None or (agree and not requests.grant(request)):
            raise Denied(Turned.NOT_ASKING)
        if not agree:
            requests.decline(request)

    def _unseat(self, maker: Client, seat: int, *, removes: bool) -> None:
        seating = self.host.seating
        person = seating.players[seat].phone
        if not person or person == maker.id:
            raise Denied(Turned.NOT_A_CHOICE)
        self._announce(AtLink.REMOVED if removes else AtLink.FREED, seat)
        if person == self.state.maker:
            self.state = replace(self.state, maker=maker.id)
        if removes and seating.in_match:
            seating.give(seat, seating.understudy(seat))
        else:
            seating.free(seat)
        if removes:
            for client in self._tabs_of(person):
                self.dismiss(client, Turned.REMOVED)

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
