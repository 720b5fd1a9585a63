"""Playing with phones, from the lobby until the title: it runs the server, and carries its news on every tick."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import pygame

from whist.engine import PRESETS, Seat, Trumps
from whist.model.cast import CHARACTERS, PERSON, seat_players
from whist.model.hand_order import hand_order
from whist.model.player import Player, people_among
from whist.model.save import Save
from whist.net.files import Files
from whist.net.names import Names
from whist.net.network import EVERY_ADDRESS, Address, CannotListen, addresses, listen
from whist.net.requests import SeatRequest
from whist.net.room import Room
from whist.net.seats import Seats
from whist.net.server import Server
from whist.net.view import HandStyle, name_at
from whist.store.phones_file import KeptLobby, PhonesFile, TableAddress, new_key
from whist.table.session import Session
from whist.ui.lobby.page import Lobby, LobbyStatus, SeatChoices
from whist.ui.lobby.seat_request import SeatQuestion
from whist.ui.lobby.table import PhoneMatch, WithPhones
from whist.ui.match.flow import MatchFlow
from whist.ui.match.tally import TallyPage
from whist.ui.menu.page import Answer
from whist.ui.menu.rows import Button, cycle
from whist.ui.options import Options
from whist.ui.paint.assets import SPRITES
from whist.ui.paint.fonts import FAMILIES, can_show, file_of
from whist.ui.paint.theme import suit_ink
from whist.ui.paint.tween import TICKS
from whist.ui.shell.scene import Report
from whist.words.letters import relettering
from whist.words.names import rules_in_full, rules_title, seat_name
from whist.words.phones import AboutSeat, Asking, InLobby, NoServer
from whist.words.title import Common

PORT = 1813  # short to type, and the same each evening
PATIENCE = 25 * TICKS  # before the lobby offers help
MOST_HEARD = 16  # messages in one tick, so that a flood costs no frame
LOOK_ROUND = 12  # ticks between looks for what makes no news, such as a phone that stays away
NEWS = pygame.event.custom_type()


class LobbyFlow:
    def __init__(self, matches: MatchFlow, file: PhonesFile, options: Options) -> None:
        self._matches, self._file, self._options = matches, file, options
        self._parts, self._stage, self._stack = matches.parts, matches.parts.stage, matches.parts.stack
        names, settings = Names(matches.people.profiles, can_show), self._stage.settings
        self.seats = Seats(self._cast(), names, lambda: self._stage.tick / TICKS, open_hands=settings.open_hands)
        look = HandStyle(self._stage.canvas.settings, hand_order, suit_ink, partial(relettering, SPRITES))
        self.room = Room(self.seats, look, self)
        self.table: WithPhones | None = None
        self.server: Server | None = None
        self.trouble = ""
        self._files = Files(SPRITES, *(file_of(FAMILIES[0], italic) for italic in (False, True)))
        self._addresses: list[Address] = []
        self._port = 0  # at which the phones last found it
        self._host, self._key = "", new_key()
        self._invited_at, self._answered = 0, False
        self._edition = 0
        self._told: object = None  # the state of the game, when the phones last heard of it
        self._changed = self._waits_for_all = False
        matches.gathered, matches.mode = self._gathered, self._mode

    @property
    def lively(self) -> bool:
        return self._changed or self._has_news

    def open(self, *, continues: bool) -> None:
        """Take up a lobby or a tally at which the game was closed. With `continues`, any match that had phones."""
        save = self._matches.file.save
        if not self._file.lobby and save and save.has_phones and (continues or save.match.over):
            self.resume()
        else:
            self._gather()

    def _gather(self) -> None:
        kept = self._file.lobby
        if kept:
            self.seats.gather(kept.players)
        self._serve_again(kept.place if kept else None)
        self._stack.show(self._lobby(self._leave_lobby))

    def resume(self) -> None:
        """The saved match, with the lobby over it until its phones are back."""
        self._matches.resume()
        if self._file.at_tally and isinstance(self.table, PhoneMatch):
            self.table.show_tally()
        self._serve_again(self._file.place)
        self.show_lobby()
        self._waits_for_all = True

    def show_lobby(self) -> None:
        self._waits_for_all = False
        self._stack.open(lobby := self._lobby(lambda: lobby.close()))

    def update(self) -> None:
        self._follow_the_screen()
        if self._has_news or not self._stage.tick % LOOK_ROUND:
            self._carry_the_news()
        self._changed = self.room.edition != self._edition or self._stage.tick - self._invited_at == PATIENCE
        self._edition = self.room.edition

    @property
    def _has_news(self) -> bool:
        return bool(self.server and self.server.heard) or self._told != (self.table and self.table.game.state)

    def _carry_the_news(self) -> None:
        for _ in range(MOST_HEARD):
            if self.server and self.server.heard:
                self.room.hear(*self.server.heard.popleft())
                self._follow_the_screen()
        self._answered = self._answered or bool(self.room.phones)
        on_phones = [seat for seat in Seat if self.seats.players[seat].phone]
        if self._waits_for_all and isinstance(self._stack.top, Lobby) and all(map(self.seats.is_connected, on_phones)):
            self._stack.top.close()
        self.room.publish()
        self._remember()
        self._told = self.table and self.table.game.state

    def close(self) -> None:
        self._stop_serving()
        self._matches.gathered = self._matches.mode = None

    # Who sits where.

    def _at_the_screen(self, seat: Seat) -> Player:
        return seat_players((PERSON,) * 4, self._stage.settings.names)[seat]

    def _sit_at_the_screen(self, seat: Seat) -> None:
        """Once people have names it asks who, as whoever usually sits there may be on a phone tonight."""
        people, players, usual = self._matches.people, self.seats.players, self._at_the_screen(seat)

        def sit(person: Player) -> None:
            if not self.seats.players[seat].is_person:  # a phone may have been quicker
                self.seats.give(seat, person)

        if people.have_names:
            people.fill_seat(seat, [*players[:seat], usual, *players[seat + 1 :]], sit, characters=False)
        else:
            sit(usual)

    def _cast(self) -> list[Player]:
        """The usual company, with a character who plays by the book, if one is left, in place of each person."""
        company, players = self._stage.settings.company, self._stage.settings.players
        spare = iter(sorted(CHARACTERS.keys() - company, key=lambda key: (CHARACTERS[key].level != "book", key)))
        return [CHARACTERS[next(spare)] if player.is_person else player for player in players]

    def _gathered(self, save: Save) -> Save:
        """Confirm goes forward even from an empty lobby."""
        if not people_among(self.seats.players):
            self.seats.give(Seat.SOUTH, self._at_the_screen(Seat.SOUTH))
        return self.seats.at_this_table(save)

    def _mode(self, session: Session) -> PhoneMatch:
        return PhoneMatch(session, self._matches, self)

    def joined(self, seat: Seat) -> None:
        self._parts.trace("joined", seat=seat.letter, name=self.seats.players[seat].name)
        self._stage.audio.play("counter")

    def announce(self, text: str) -> None:
        self._stage.notices.post(text)

    # Phones that ask for a seat. No question opens by itself, so none can take a press that was meant for a card.

    def answer_buttons(self, seat: Seat | None = None) -> list[Button]:
        """The way to the oldest request, for that seat or for any, if there is one."""
        for request in self.room.requests:
            if seat in (None, request.seat):
                label = Asking.ANSWER(name=request.person.name)
                return [Button(label, partial(self._ask_about, request), Asking.ANSWER_NOTE())]
        return []

    def _ask_about(self, request: SeatRequest) -> None:
        answers: dict[str, Answer] = {
            Asking.LATER(): None,
            Asking.AGREE(): partial(self._grant, request),
            Asking.REFUSE(): partial(self._decline, [request]),
        }
        if len(self.room.requests) > 1:
            answers[Asking.REFUSE_ALL()] = partial(self._decline, self.room.requests)
        self._stack.open(SeatQuestion(self._stage, request, answers))

    def _grant(self, request: SeatRequest) -> None:
        if not self.room.grant(request):
            self._stage.notices.show_only(Asking.LAPSED(name=request.person.name))
        self._ask_about_the_next()

    def _decline(self, requests: list[SeatRequest]) -> None:
        for request in requests:
            self.room.decline(request)
        self._ask_about_the_next()

    def _ask_about_the_next(self) -> None:
        if self.room.requests:
            self._ask_about(self.room.requests[0])

    def _follow_the_screen(self) -> None:
        if self.table:
            self.table.set_the_pace()

    # The lobby.

    def _lobby(self, leave: Report) -> Lobby:
        return Lobby(self._stage, self.room, self._invitation, partial(self._buttons, leave), self._choose, leave)

    def _invitation(self) -> LobbyStatus:
        unanswered = not self._answered and self._stage.tick - self._invited_at >= PATIENCE
        return LobbyStatus(self.server.url if self.server else "", self.trouble, unanswered)

    def _buttons(self, leave: Report) -> list[Button]:
        rules, options, network = self._stage.settings.rules, self._options, []
        if not self.server:
            network = [Button(NoServer.AGAIN(), self._move)]
        elif len(self._addresses) > 1 and not self.room.phones:
            note = InLobby.OTHER_ADDRESS_NOTE(network=dict(self._addresses).get(self._host, self._host))
            network = [Button(InLobby.OTHER_ADDRESS(), self._move, note)]
        hands = []
        if self.seats.screen_hands_choices:
            hands = [Button(self.seats.screen_hands(), self._choose_hands, InLobby.HANDS_NOTE())]
        if self.seats.game:
            afresh = Button(InLobby.NEW_MATCH(), self._gather_again, InLobby.NEW_MATCH_NOTE())
            go_on = Button(InLobby.GO_ON(), leave, InLobby.GO_ON_NOTE())
            return [go_on, *self.answer_buttons(), *hands, *network, afresh]
        deal_note = InLobby.DEAL_NOTE if people_among(self.seats.players) else InLobby.DEAL_ALONE_NOTE
        deal = partial(self._matches.offer, options.seed, options.deals)
        return [
            Button(InLobby.DEAL(), deal, deal_note(rules=rules_title(rules))),
            *self.answer_buttons(),
            Button(InLobby.RULES(), self._change_rules, rules_in_full(rules)),
            *hands,
            *network,
            Button(Common.BACK(), leave),
        ]

    def _leave_lobby(self) -> None:
        self._file.keep_lobby(None)
        self._matches.home()

    def _choose_hands(self) -> None:
        others = [shown for shown in self.seats.screen_hands_choices if shown is not self.seats.screen_hands]
        choices: dict[str, Report] = {shown(): partial(self.seats.show_screen_hands, shown) for shown in others}
        self._stack.open(SeatChoices(self._stage, InLobby.HANDS(), choices, InLobby.HANDS_WARNING()))

    def _change_rules(self) -> None:
        rules = cycle(list(PRESETS.values()), replace(self._stage.settings.rules, trumps=Trumps.TURNED), 1)
        self._parts.settings.change(target=rules.target, honours=str(rules.honours), rubber=rules.rubber)

    def _gather_again(self) -> None:
        self._matches.leave()
        self.table = None
        self.seats.gather_again(self._cast())
        self.room.seat_latecomers()
        self._stack.show(self._lobby(self._leave_lobby))

    def _choose(self, seat: Seat) -> None:
        seats, player, name = self.seats, self.seats.players[seat], name_at(seat, self.seats)
        choices: dict[str, Report] = {button.label: button.action for button in self.answer_buttons(seat)}
        if player.is_person:
            choices[AboutSeat.FREE()] = partial(seats.free, seat)
        if player.phone:
            choices[AboutSeat.TO_SCREEN()] = partial(seats.give, seat, player._replace(phone=""))
        elif not player.is_person:
            choices[AboutSeat.TO_SCREEN()] = partial(self._sit_at_the_screen, seat)
        if seats.stand_in(seat):
            choices[AboutSeat.STAND_DOWN(name=name)] = partial(seats.let_stand_in, seat, False)
        elif seats.game and player.phone:
            choices[AboutSeat.STAND_IN(character=seats.understudy(seat).shown_name)] = partial(seats.let_stand_in, seat)
        if seats.game or player.phone:
            heading = AboutSeat.HEADING(name=name, seat=seat_name(seat))
            self._stack.open(SeatChoices(self._stage, heading, choices, AboutSeat.NOTE()))
        else:
            choices.popitem()[1]()  # there is only the one, and nothing is lost by it

    # The server.

    def _move(self) -> None:
        """To the next of this computer's addresses, which may have changed since they were listed."""
        self._serve(after=self._host)

    def _serve_again(self, before: TableAddress | None) -> None:
        """Where the phones last found the table, if that is known and can still be had."""
        if before:
            self._port, self._key = before.port, before.key
        self._serve(before.host if before else "")

    def _serve(self, known: str = "", after: str = "") -> None:
        """At the `known` address if that is still this computer's, or else at the best, or the best `after` one."""
        self._stop_serving()
        asked, port = self._options.listen or ("", 0)
        wish = port or self._port or (0 if asked else PORT)
        try:
            if known and not asked:
                with suppress(CannotListen):
                    return self._serve_at(known, known, wish, or_any=True)
            self._addresses = addresses() if asked in ("", *EVERY_ADDRESS) else [Address(asked)]
            hosts = [address.host for address in self._addresses]
            host = known if known in hosts else cycle(hosts, after, 1)
            self._serve_at(asked or host, host, wish, or_any=not port)
        except CannotListen as trouble:
            self.trouble = str(trouble)
            self._parts.trace("notice", text=self.trouble)

    def _serve_at(self, bound: str, host: str, port: int, *, or_any: bool) -> None:
        wake = partial(pygame.event.post, pygame.Event(NEWS))  # the loop may be dozing
        self.server = Server(listen(bound, port, or_any=or_any), host, self._key, self._files, wake)
        self._host, self.trouble, self._invited_at, self._answered = host, "", self._stage.tick, False
        self._parts.trace("lobby", url=self.server.url)
        self._remember()

    def _stop_serving(self) -> None:
        if self.server:
            self.server.close()
        self.server = None
        for line in list(self.room.phones):
            self.room.hear(line, None)

    def _remember(self) -> None:
        if not self.server:
            return
        place = TableAddress(self._host, self.server.port, self._key)
        if self.seats.game:
            self._file.keep_match(place, at_tally=any(isinstance(scene, TallyPage) for scene in self._stack.scenes))
        else:
            self._file.keep_lobby(KeptLobby(place, self.seats.players))
