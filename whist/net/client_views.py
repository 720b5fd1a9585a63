"""The `table` and `details` that one client is sent."""

from collections.abc import Callable
from gettext import NullTranslations
from typing import Any

import msgspec

from whist.engine import Rules, Seat
from whist.games.kinds import CLASSIC
from whist.games.variant import Variant
from whist.model.settings import Settings
from whist.model.stakes import game_in_full
from whist.net.clients import Client
from whist.net.feed import SeatFeed
from whist.net.games.classic import ClassicView
from whist.net.games.record import record_of
from whist.net.games.variants import VariantView
from whist.net.games.view import ShownGame, WireGame
from whist.net.replies import (
    DetailsReply,
    ServedData,
    TableReply,
)
from whist.net.table_data import MovesData
from whist.net.table_view import PlayView
from whist.table.host import Host
from whist.table.session import Session
from whist.words.phrase import language


class ClientViews:
    """Makes each client's replies from the sight of its own seat, in the language that is being spoken."""

    def __init__(self, host: Host, feed: SeatFeed, settings: Callable[[], Settings], *, admits_watchers: bool) -> None:
        self._host = host
        self._feed = feed
        self._settings = settings
        self._admits_watchers = admits_watchers
        self._shown: dict[tuple[int | None, NullTranslations], ShownGame] = {}  # by seat and language
        self._shown_state: object = None  # when those were made

    def table_for(self, client: Client, door: str, seconds_left: int | None) -> TableReply:
        host = self._host
        seat = host.seating.seat_of(client.id)
        request = host.requests.of(client.id)
        shown = self._shown_game(seat)
        rules = self._rules
        play = PlayView(host, seat, shown, self._feed) if shown else None
        return TableReply(
            n=self._feed.number if play else 0,
            phase=host.phase.value,
            paused=host.paused,
            game=rules.name if isinstance(rules, Variant) else CLASSIC,
            you=None if seat is None else int(seat),
            asked=int(request.seat) if request else None,
            seats=client.seats,
            awaited=int(host.awaited) if play and host.awaited is not None else None,
            seconds_left=seconds_left,
            sight=play.sight if play else None,
            moves=play.moves if play else MovesData(),
            events=self._feed.events.get(seat, []) if play and client.last_table else [],
            play=play.words() if play else None,
            door=door,
            four_colours=self._settings().four_colours,
            record=record_of(host.session, seat) if host.session and play and client.wants_record else None,
        )

    def details_for(self, client: Client, served: ServedData | None) -> DetailsReply:
        rules = self._rules
        shown = self._shown_game(self._host.seating.seat_of(client.id))
        game = shown.game if shown else None
        return DetailsReply(
            title=game_in_full(rules),
            rules=msgspec.to_builtins(rules),
            results=self._results() if game else [],
            guide=game.guide() if game else [],
            scores=game.score_sheet() if game else None,
            profiles=self._host.names.profile_names(),
            served=served,
        )

    def _shown_game(self, seat: int | None) -> ShownGame | None:
        session = self._host.session
        if session is None or (seat is None and not self._admits_watchers):
            return None
        state = (session, session.game, session.players, self._settings())
        if state != self._shown_state:
            self._shown_state = state
            self._shown = {}
        key = (seat, language())
        if key not in self._shown:
            self._shown[key] = ShownGame.of(self._game_view(session, seat))
        return self._shown[key]

    def _game_view(self, session: Session, seat: int | None) -> WireGame:
        seats = [] if seat is None else [seat]
        if not session.is_classic:
            return VariantView(session.game_sight(seats), seat, session.players, self._settings())
        you = None if seat is None else Seat(seat)
        return ClassicView(session.sight(seats), you, self._host.seating.name_at, self._settings())

    @property
    def _rules(self) -> Rules | Variant:
        session = self._host.session
        if session is None:
            return self._host.rules
        return session.classic.rules if session.is_classic else session.game_sight().rules

    def _results(self) -> list[dict[str, Any]]:
        session = self._host.session
        assert session
        if not session.is_classic:
            return [line._asdict() for line in session.game_sight().sheet]
        return [
            msgspec.to_builtins(hand.result) | {"dealer": int(hand.deal.dealer), "trump": hand.deal.trump}
            for hand in session.classic.hands
            if hand.result
        ]
