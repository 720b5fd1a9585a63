"""The screens of playing with phones, from the lobby until the title."""

from functools import partial
from typing import Any

import pygame

from whist.engine import Rules, Seat
from whist.model.player import Player, people_among
from whist.model.stakes import game_title
from whist.net.room import Room
from whist.net.service import PhoneService, resumes_match
from whist.store.phones_file import PhonesFile, TableAddress
from whist.table.company import Company
from whist.table.host_events import HostEvent, MatchBegan, PhoneJoined, SeatAsked, SeatsChanged
from whist.ui.lobby.page import Lobby, LobbyStatus, SeatChoices
from whist.ui.lobby.seat_request import SeatRequestFlow
from whist.ui.match.flow import MatchFlow
from whist.ui.match.game_choice import GameChoicePage
from whist.ui.menu.rows import Button
from whist.ui.options import Options
from whist.ui.paint.tween import TICKS
from whist.ui.shell.scene import Report
from whist.words.games.options import ChoosingGame
from whist.words.join import LinkPage, LinkTile
from whist.words.names import rules_in_full
from whist.words.phones import AboutSeat, Asking, AtPhones, InLobby, NoServer
from whist.words.title import Common

TICKS_UNTIL_HELP = 25 * TICKS  # with no phone, after which the lobby gives advice
MESSAGE_CAME = pygame.event.custom_type()  # wakes a loop that is resting


class LobbyFlow:
    """Shows the lobby of a `Host` whose table is served to phones, before the deal and over the table after it."""

    def __init__(self, matches: MatchFlow, file: PhonesFile, options: Options, make_served_table: Report) -> None:
        self._matches = matches
        self._file = file
        self._options = options
        self._make_served_table = make_served_table
        self._parts = matches.parts
        self._stage = matches.parts.stage
        self._stack = matches.parts.stack
        self.host = matches.share_host(self._pause_buttons)
        self.host.subscribe(self._on_host_event)
        self.room = Room(self.host, self._stage.canvas.settings)
        wake = partial(pygame.event.post, pygame.Event(MESSAGE_CAME))
        self.service = PhoneService(self.room, file, options.listen, wake)
        self._requests = SeatRequestFlow(self._parts, self.host)
        self._over_table: Lobby | None = None  # the lobby, while it is open in a match
        self._closes_when_all_are_back = False
        self._help_due: int | None = None  # the tick, until some phone connects
        self._needs_drawing = False
        self._version_drawn = 0
        self._allowed_screensaver = pygame.display.get_allow_screensaver()

    @property
    def trouble(self) -> str:
        """Why no phone can join, if none can."""
        return self.service.trouble

    @property
    def animating(self) -> bool:
        return self._needs_drawing or self.service.has_work

    def open(self, *, by_flag: bool = False) -> None:
        """Show the lobby, or take up the saved match if that is where the phones left off."""
        if resumes_match(self._file, self._matches.file.save, self._options.seed, by_flag=by_flag):
            self.resume()
            return
        last = self._file.lobby
        self.host.open_lobby(last.players if last else ())
        self._serve(last.place if last else None)
        self._stack.show(self._page(self._leave))

    def resume(self) -> None:
        """Take up the saved match, with the lobby over it until its phones are back."""
        self._matches.resume(at_tally=self._file.at_tally)
        self._serve(self._file.place)
        self._open_over_table()
        self._closes_when_all_are_back = True

    def update(self) -> None:
        self.service.update()
        if pygame.display.get_allow_screensaver():  # nobody touches this computer, which would go to sleep
            self._allowed_screensaver = True
            pygame.display.set_allow_screensaver(False)
        if self.room.clients:
            self._help_due = None
        self._needs_drawing = self.room.version != self._version_drawn or self._stage.tick == self._help_due
        self._version_drawn = self.room.version
        is_waiting = self._closes_when_all_are_back and self._over_table and not self._over_table.covered
        if is_waiting and self.host.seating.all_phones_are_here:
            self._back_to_table()

    def close(self) -> None:
        self.service.stop()
        pygame.display.set_allow_screensaver(self._allowed_screensaver)
        self._matches.stop_sharing_host()

    def _on_host_event(self, event: HostEvent) -> None:
        if isinstance(event, PhoneJoined):
            seating = self.host.seating
            seat = Seat(event.seat).letter if seating.is_classic else event.seat
            self._parts.trace("joined", seat=seat, name=seating.players[event.seat].name)
            self._stage.audio.play("counter")
        elif isinstance(event, SeatAsked):
            self._stage.notices.post(Asking.NOTICE(name=event.name, seat=self.host.seating.seat_title(event.seat)))
        elif isinstance(event, MatchBegan):
            self._over_table = None
        elif isinstance(event, SeatsChanged) and self._over_table:  # the table has been laid afresh, in its place
            self._over_table.covered = False
            self._stack.open(self._over_table)

    # The address.

    def _serve(self, last: TableAddress | None) -> None:
        self.service.start(last)
        self._report_address()

    def _try_next_address(self) -> None:
        self.service.try_next_address()
        self._report_address()

    def _report_address(self) -> None:
        if self.service.url:
            self._help_due = self._stage.tick + TICKS_UNTIL_HELP
            self._parts.trace("lobby", url=self.service.url)
        else:
            self._parts.trace("notice", text=self.service.trouble)

    def _status(self) -> LobbyStatus:
        needs_help = self._help_due is not None and self._stage.tick >= self._help_due
        return LobbyStatus(self.service.url, self.service.trouble, needs_help)

    # The ways in and out.

    def _page(self, leave: Report) -> Lobby:
        return Lobby(self._stage, self.host, self._status, self._buttons, self._choose_seat, leave)

    def _pause_buttons(self) -> list[Button]:
        return [*self._requests.buttons(), Button(AtPhones.MENU(), self._open_from_pause)]

    def _open_from_pause(self) -> None:
        self._stack.top.close()  # the pause menu, so that the lobby's way out leads to the table
        self._open_over_table()

    def _open_over_table(self) -> None:
        self._closes_when_all_are_back = False
        self._over_table = self._page(self._back_to_table)
        self._stack.open(self._over_table)

    def _back_to_table(self) -> None:
        if self._over_table:
            self._over_table.close()
        self._over_table = None

    def _new_match(self) -> None:
        self._matches.leave()
        self._over_table = None
        self.host.back_to_lobby()
        self._stack.show(self._page(self._leave))

    def _leave(self) -> None:
        self._file.keep_lobby(None)
        self._matches.home()

    # The buttons.

    def _buttons(self) -> list[Button]:
        if self.host.seating.in_match:
            return [
                Button(InLobby.GO_ON(), self._back_to_table, InLobby.GO_ON_NOTE()),
                *self._requests.buttons(),
                *self._hands_buttons(),
                *self._network_buttons(),
                Button(InLobby.NEW_MATCH(), self._new_match, InLobby.NEW_MATCH_NOTE()),
            ]
        rules = self.host.rules
        deal_note = InLobby.DEAL_NOTE if people_among(self.host.seating.players) else InLobby.DEAL_ALONE_NOTE
        deals = self._options.deals if isinstance(rules, Rules) else ()  # a file holds deals for classic whist
        deal = partial(self._matches.offer, self._options.seed, deals)
        return [
            Button(InLobby.DEAL(), deal, deal_note(rules=game_title(rules))),
            *self._requests.buttons(),
            Button(ChoosingGame.KIND(), self._choose_game, game_title(rules)),
            *([Button(InLobby.RULES(), self._change_rules, rules_in_full(rules))] if isinstance(rules, Rules) else []),
            *self._hands_buttons(),
            *self._network_buttons(),
            *self._server_buttons(),
            Button(Common.BACK(), self._leave),
        ]

    def _hands_buttons(self) -> list[Button]:
        if not self.host.seating.screen_hands_choices:
            return []
        return [Button(self.host.seating.screen_hands(), self._choose_hands, InLobby.HANDS_NOTE())]

    def _network_buttons(self) -> list[Button]:
        if not self.service.url:
            return [Button(NoServer.AGAIN(), self._try_next_address)]
        if len(self.service.addresses) > 1 and not self.room.clients:
            note = InLobby.OTHER_ADDRESS_NOTE(network=self.service.network_name)
            return [Button(InLobby.OTHER_ADDRESS(), self._try_next_address, note)]
        return []

    def _server_buttons(self) -> list[Button]:
        """Until a phone is here, the table can be made on the server that the settings name instead."""
        server = self._stage.settings.server
        if not server or self.room.clients:
            return []

        def make() -> None:
            self._leave()
            self._make_served_table()

        return [Button(LinkTile.LABEL(), make, LinkPage.MAKE_NOTE(server=server))]

    def _choose_game(self) -> None:
        def change(**settings: Any) -> None:
            self._parts.settings.change(**settings)
            self.host.set_rules(self._stage.settings.chosen_rules)

        self._stack.open(GameChoicePage(self._stage, change))

    def _change_rules(self) -> None:
        self.host.next_rules()
        rules = self.host.rules
        if isinstance(rules, Rules):
            self._parts.settings.change(target=rules.target, honours=str(rules.honours), rubber=rules.rubber)

    def _choose_hands(self) -> None:
        seating = self.host.seating
        others = [shown for shown in seating.screen_hands_choices if shown is not seating.screen_hands]
        choices: dict[str, Report] = {shown(): partial(seating.set_screen_hands, shown) for shown in others}
        self._stack.open(SeatChoices(self._stage, InLobby.HANDS(), choices, InLobby.HANDS_WARNING()))

    # The seats.

    def _choose_seat(self, seat: int) -> None:
        """Before the deal, a seat with no phone just changes between free and at the screen. Any other has a menu."""
        seating = self.host.seating
        if seating.in_match or seating.players[seat].phone:
            heading = AboutSeat.HEADING(name=seating.name_at(seat), seat=seating.seat_title(seat))
            self._stack.open(SeatChoices(self._stage, heading, self._seat_choices(seat), AboutSeat.NOTE()))
        elif seating.players[seat].is_person:
            seating.free(seat)
        else:
            self._sit_at_screen(seat)

    def _seat_choices(self, seat: int) -> dict[str, Report]:
        seating = self.host.seating
        player = seating.players[seat]
        choices: dict[str, Report] = {button.label: button.action for button in self._requests.buttons(seat)}
        if player.is_person:
            choices[AboutSeat.FREE()] = partial(seating.free, seat)
        if player.phone:
            choices[AboutSeat.TO_SCREEN()] = partial(seating.move_to_screen, seat)
        elif not player.is_person:
            choices[AboutSeat.TO_SCREEN()] = partial(self._sit_at_screen, seat)
        if seating.stand_in(seat):
            choices[AboutSeat.STAND_DOWN(name=seating.name_at(seat))] = partial(seating.end_stand_in, seat)
        elif seating.in_match and player.phone:
            character = seating.understudy(seat).shown_name
            choices[AboutSeat.STAND_IN(character=character)] = partial(seating.start_stand_in, seat)
        return choices

    def _sit_at_screen(self, seat: int) -> None:
        """Once people have names it asks who, as whoever usually sits there may be on a phone tonight."""
        people = self._matches.people
        seating = self.host.seating
        usual = self.host.usual_person(seat)

        def sit(person: Player) -> None:
            if not seating.players[seat].is_person:  # a phone may have been quicker
                seating.give(seat, person)

        if people.have_names:
            players = list(seating.players)
            players[seat] = usual
            people.fill_seat(seat, Company(players, seating.is_classic), sit, characters=False)
        else:
            sit(usual)
