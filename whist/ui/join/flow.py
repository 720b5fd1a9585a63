"""The screens at a served table, from its lobby until the title."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import pygame

from whist.model.link import TableLink
from whist.model.stakes import game_title
from whist.net.join.choosing import choices_for
from whist.net.join.known_hand import HandKey
from whist.net.join.line import SocketLine
from whist.net.join.session import MOST_BEHIND, RemoteSession
from whist.net.join.table import RemoteTable
from whist.net.messages import DealMessage
from whist.net.replies import OfferButton, RequestData
from whist.store.joined_file import JoinedFile
from whist.ui.join.lobby import LinkLobby, TableChoices
from whist.ui.join.news import TableNews
from whist.ui.join.seats import SeatFlow
from whist.ui.join.table import JoinedFlow, JoinedRoundTable, JoinedTable, JoinLinks
from whist.ui.match.flow import MatchFlow
from whist.ui.menu.page import Answer, QuestionPage
from whist.ui.menu.rows import Button
from whist.ui.paint.tween import TICKS
from whist.ui.shell import clipboard
from whist.ui.shell.scene import Report
from whist.words.join import Joined
from whist.words.phones import Asking, InLobby, NoServer, PageLabel
from whist.words.title import Common

REPLY_CAME = pygame.event.custom_type()  # wakes a loop that is resting


class JoinFlow:
    """Shows a `RemoteTable`: its lobby, or once there are cards and somebody here plays or watches, its table."""

    def __init__(
        self,
        matches: MatchFlow,
        file: JoinedFile,
        link: TableLink,
        correct_link: Callable[[str], object],
        makers_token: str = "",
    ) -> None:
        """With a `makers_token` the table is new, and is given the game that the settings have."""
        self._matches = matches
        self._parts = matches.parts
        self._stage = matches.parts.stage
        self._stack = matches.parts.stack
        self._file = file
        self._correct_link = correct_link
        self._first_link = link
        self._latest_link = link
        self._connect(link, [makers_token] if makers_token else file.tokens_for(str(link)))
        self._unsent_choices = choices_for(self._stage.settings.chosen_rules) if makers_token else []

    def _connect(self, link: TableLink, tokens: list[str]) -> None:
        self.table = RemoteTable(link, tokens, partial(SocketLine, wake=_wake), self._seconds, self._stage.notices.post)
        self._seats = SeatFlow(self._matches, self.table, self._obey)
        self._news = TableNews(self._parts, self.table)
        self._at_table: JoinedFlow | None = None
        self._has_seen_lobby = False  # and so the first deal is shown
        self._is_watching = False
        self._wants_seat = False  # Confirm came before the table did
        self._drawn: object = None
        self._needs_drawing = False
        self._show_lobby()

    @property
    def animating(self) -> bool:
        return self._needs_drawing or any(place.has_replies for place in self.table.places)

    def update(self) -> None:
        table = self.table
        table.update()
        self._news.update(self._seconds(), is_at_table=self._at_table is not None)
        heard = table.version, [place.failure for place in table.places]
        self._needs_drawing = heard != self._drawn
        self._drawn = heard
        if self._needs_drawing:
            self._take_in()
        if table.hand is None or not (table.seats or self._is_watching):
            if self._at_table:
                self._show_lobby()
        elif self._at_table:
            self._at_table.update()
        else:
            self._lay_table()

    def close(self) -> None:
        self.table.close()

    def _seconds(self) -> float:
        return self._stage.tick / TICKS

    def _take_in(self) -> None:
        table = self.table
        if table.state or table.tokens:
            self._keep_tokens()
        if table.state is None:
            return
        self._has_seen_lobby |= table.state.phase == "lobby"
        while self._unsent_choices:
            table.main.send(self._unsent_choices.pop(0))
        if self._wants_seat:
            self._take_seat()

    def _keep_tokens(self) -> None:
        """Under the link that was opened and the present one. Any between would crowd other tables out of the file."""
        if self._latest_link not in (self._first_link, self.table.link):
            self._file.forget(str(self._latest_link))
        self._latest_link = self.table.link
        self._file.keep([str(self._first_link), str(self._latest_link)], self.table.tokens)

    # The table.

    def _lay_table(self) -> None:
        hand = self.table.hand
        assert hand
        former = self._at_table
        last_shown: HandKey | None = former.session.key if former else None
        is_new_hand = hand.key != last_shown and (former is not None or self._has_seen_lobby)
        from_the_deal = is_new_hand and hand.moves <= MOST_BEHIND
        session = RemoteSession(self.table, hand, self._parts.thinker, from_the_deal=from_the_deal)
        kind = JoinedTable if session.is_classic else JoinedRoundTable
        flow = kind(self._parts, self.table, session, JoinLinks(self._lay_table, self._leave, self._pause_buttons))
        self._at_table = flow
        self._has_seen_lobby = False
        flow.start()
        if former and len(former.session.at_screen) == len(session.at_screen):  # each person keeps their pad
            pads = {former.session.players[seat].name: device for seat, device in former.claims.devices.items()}
            names = {seat: session.players[seat].name for seat in session.at_screen}
            flow.claims.devices = {seat: pads[name] for seat, name in names.items() if name in pads}
        else:
            flow.ask_for_pads()

    def _pause_buttons(self) -> list[Button]:
        return [*self._request_buttons(), Button(Joined.TABLE(), self._open_over_table)]

    def _open_over_table(self) -> None:
        self._stack.top.close()  # the pause menu, so that the lobby's way out leads to the table
        self._stack.open(self._lobby(self._close_top))

    def _close_top(self) -> None:
        self._stack.top.close()

    # The lobby.

    def _show_lobby(self) -> None:
        self._at_table = None
        self._is_watching = False
        self._stack.show(self._lobby(self._leave))

    def _lobby(self, leave: Report) -> LinkLobby:
        return LinkLobby(self._stage, self.table, self._buttons, self._seats.choose, leave)

    def _buttons(self) -> list[Button]:
        table = self.table
        back = Button(Common.BACK(), self._leave)
        correct = Button(Joined.CORRECT(), partial(self._correct_link, str(table.link)))
        if table.was_removed:  # and the link has changed
            return [back, correct]
        if table.ending:
            return [Button(NoServer.AGAIN(), partial(self._connect, table.link, table.tokens)), correct, back]
        if table.state is None and not self._at_table:
            return [Button(Joined.SIT(), self._take_seat), *([correct] if table.failure else []), back]
        name = [Button(PageLabel.NAME(), self._seats.give_name, Joined.NAME_NOTE())] if self._seats.lacks_name else []
        return [
            *self._ways_forward(),
            Button(PageLabel.COPY(), self._copy_link, PageLabel.INVITE()),
            *name,
            *self._request_buttons(),
            Button(Joined.MORE(), self._open_choices, Joined.MORE_NOTE()),
            *([] if self._at_table else [back]),
        ]

    def _ways_forward(self) -> list[Button]:
        table = self.table
        if self._at_table:
            return [Button(InLobby.GO_ON(), self._close_top)]
        buttons = []
        if not self._seats.has_somebody and self._seats.best_seat is not None:
            buttons.append(Button(PageLabel.JOIN() if table.hand else Joined.SIT(), self._take_seat, Joined.SIT_NOTE()))
        if table.hand:
            buttons.append(Button(PageLabel.WATCH(), self._watch))
        elif table.main.is_maker and not buttons:
            deal = partial(table.main.send, DealMessage())
            rules = game_title(table.rules) if table.rules else ""
            buttons.append(Button(InLobby.DEAL(), deal, InLobby.DEAL_NOTE(rules=rules)))
        elif not table.seats and not buttons:
            buttons.append(Button(PageLabel.WATCH(), self._watch))
        return buttons

    def _take_seat(self) -> None:
        self._wants_seat = self.table.state is None
        self._seats.take_best_seat()

    def _watch(self) -> None:
        self._is_watching = True

    def _copy_link(self) -> None:
        is_copied = clipboard.copy(str(self.table.link), by_pad=self._stage.input.device >= 0)
        self._stage.notices.show_only(PageLabel.COPIED() if is_copied else Joined.NOT_COPIED())

    def _open_choices(self) -> None:
        self._stack.open(TableChoices(self._stage, self.table, self._obey))

    def _leave(self) -> None:
        self.table.leave()
        self._matches.home()

    # What only the maker does.

    def _obey(self, offer: OfferButton) -> None:
        send = partial(self.table.main.send, offer.message)
        if offer.confirm:
            answers = {PageLabel.NO(): None, PageLabel.YES(): send}
            self._stack.open(QuestionPage(self._stage, offer.label, offer.confirm, answers))
        else:
            send()

    def _request_buttons(self) -> list[Button]:
        requests = self.table.served.requests if self.table.served else []
        return [Button(Joined.ANSWER(), partial(self._ask, request), request.text) for request in requests[:1]]

    def _ask(self, request: RequestData) -> None:
        answers: dict[str, Answer] = {Asking.LATER(): None}
        answers |= {offer.label: partial(self._obey, offer) for offer in request.answers[:2]}
        question = QuestionPage(self._stage, Joined.ANSWER(), request.text, answers)
        question.width = 860
        self._stack.open(question)


def _wake() -> None:
    with suppress(pygame.error):  # the window has just closed
        pygame.event.post(pygame.Event(REPLY_CAME))
