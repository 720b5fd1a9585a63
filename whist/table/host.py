"""A table that runs itself, from the lobby through any number of games, with no window and no socket."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from whist.engine import Deal, Dealt, Rules
from whist.games.events import HandDealt
from whist.games.variant import Variant
from whist.model.any_save import AnySave
from whist.model.player import Player, people_among
from whist.model.save import Save
from whist.model.settings import Settings
from whist.model.variant_save import VariantSave
from whist.table import host_events, next_match
from whist.table.actions import Action, Hint, NextHand, Undo
from whist.table.deals import code_to_show, fresh_code, replay_last_hand
from whist.table.denied import Denied
from whist.table.events import EndOfTurn, Happening, Reseated, Skipped, TurnCame
from whist.table.guest_names import GuestNames, ProfileList
from whist.table.host_events import Announced, HostEvent, Phase, RequestRefused
from whist.table.saving import MatchStore, SaveStore
from whist.table.seat_requests import SeatRequests
from whist.table.seating import Seating, lobby_cast
from whist.table.session import Session
from whist.table.way_on import WayOn
from whist.thinking.thinker import Thinker
from whist.words.hand_records import Importing
from whist.words.people import People
from whist.words.phones import AtPhones, Turned
from whist.words.refusals import Refusal


class Host:
    """Runs one table: who sits where, the rules, each deal, the pace, pausing, playing again and the tally.

    It has no clock of its own for the play. Whoever shows the table calls `step` when the last thing has been
    shown: the window when its animation is done, or else a `HostTimer`. Cards reach people only by watching
    `session`, which listeners are told of before it starts.
    """

    def __init__(
        self,
        settings: Settings,
        thinker: Thinker,
        store: MatchStore,
        profiles: ProfileList,
        clock: Callable[[], float],
        can_show: Callable[[str], bool] = str.isprintable,
    ) -> None:
        """The table begins with the rules and players of `settings`. `clock` gives seconds, to tell who is away."""
        self.rules: Rules | Variant = settings.chosen_rules  # of the next match that is dealt from the lobby
        self.new_code: Callable[[], str] = fresh_code  # gives the seed of each match that has none of its own
        self.paused = False
        self.awaited: int | None = None  # the person whose card the table is ready for
        self.names = GuestNames(profiles, can_show)
        self.seating = Seating(settings.chosen_players, profiles, clock, open_hands=settings.open_hands)
        self.seating.is_classic = isinstance(self.rules, Rules)
        self.requests = SeatRequests(self.seating, self.names, self._emit, clock)
        self._settings = settings
        self._thinker = thinker
        self._store = store
        self._profiles = profiles
        self._listeners: list[Callable[[HostEvent], object]] = []
        self._phase = Phase.LOBBY
        self._match: Session | None = None
        self._replay: Session | None = None

    @property
    def phase(self) -> Phase:
        return self._phase

    @property
    def session(self) -> Session | None:
        """The one being played, which is a replay's while there is one. None in the lobby."""
        return self._replay or self._match

    @property
    def code(self) -> str | None:
        """The match's code, if it may be shown."""
        return code_to_show(self._match.save) if self._match else None

    def subscribe(self, listener: Callable[[HostEvent], object]) -> None:
        """Listeners are told of each event in the order in which they subscribed."""
        self._listeners.append(listener)

    # The lobby.

    def open_lobby(self, people: Sequence[Player] = ()) -> None:
        """Free every seat for whoever comes, except those of the people among `people`."""
        people = people or self._cast()
        self.seating.open_lobby(lobby_cast(people), people)
        self._lay_table()

    def back_to_lobby(self) -> None:
        """Leave the match, which stays saved. Those who are at the screen, or whose phones are here, stay seated."""
        people = self.seating.present_people()
        self._match = None
        self._replay = None
        self._enter(Phase.LOBBY)
        self.seating.open_lobby(lobby_cast(self.seating.players), people)
        self._lay_table()
        self.requests.forget_former_holders()
        self.requests.seat_latecomers()

    def usual_person(self, seat: int) -> Player:
        """Who plays that seat at the screen, if nobody says otherwise."""
        return next_match.usual_person(self._settings, self.rules, seat)

    def set_rules(self, rules: Rules | Variant) -> None:
        """In the lobby, choose any game with its rules and number of players. People keep their seats if they can."""
        is_same_table = next_match.is_same_table(rules, self.rules)
        self.rules = rules
        if not is_same_table:
            self._lay_table()
            self.requests.drop_lapsed()

    def next_rules(self) -> None:
        """In classic whist, step to the next of the named rule sets. The way of choosing trumps stays."""
        if isinstance(self.rules, Rules):
            self.rules = next_match.next_preset(self.rules)

    def deal(self, seed: str = "", deals: Sequence[Deal] = ()) -> None:
        """Begin a new match with those who are seated. If nobody is, somebody plays at the screen."""
        if deals and not isinstance(self.rules, Rules):  # a file's deals are for classic whist
            self.set_rules(self._settings.rules)
        if not people_among(self.seating.players):
            seat = next_match.usual_seat(self._settings, self.rules)
            self.seating.give(seat, self.usual_person(seat))
        save = next_match.first_match(self.rules, self.seating.players, seed or self.new_code(), deals)
        self._begin(self.seating.with_screen_hands(save))

    def resume(self, save: AnySave, *, at_tally: bool = False) -> None:
        """Take up a saved match, and with `at_tally` the tally that followed it."""
        if isinstance(save, Save | VariantSave) and not next_match.is_same_table(save.rules, self.rules):
            self.rules = save.rules
        self._begin(save)
        if at_tally and save.is_over and len(people_among(save.players)) > 1:
            self._open_tally()

    # The play.

    def step(self) -> None:
        """Everything so far has been shown, so do the next thing that needs no person, if it is ready."""
        if self.paused or self.session is None or self._phase is not Phase.PLAYING:
            return
        if self.session.finished:
            self.show_summary()
        else:
            self.session.step()

    def submit(self, seat: int, action: Action) -> Refusal | None:
        """Do what somebody asks who cannot see the screen's pace. Raises Denied if the table is not ready for them."""
        self._require_not_paused()
        if self.session is None:
            raise Denied(Turned.NOT_YET)
        if self.seating.stand_in(seat):
            raise Denied(Turned.STOOD_IN)
        if self.awaited != seat and not self.session.refusal(seat, action):
            raise Denied(Turned.NOT_YET)  # the last card is still being shown
        refusal = self.session.submit(seat, action)
        if not refusal and not isinstance(action, Hint | Undo | NextHand):
            self.requests.settle(seat)
        return refusal

    def stand_in_for(self, seat: int) -> None:
        """Let a character play for somebody whose phone is away, until it returns. Raises Denied."""
        self._require_not_paused()
        if not self.seating.is_away(seat):
            raise Denied(Turned.NOT_AWAY)
        self.seating.start_stand_in(seat)

    # Between hands.

    def show_summary(self) -> None:
        """The hand is over, and its last trick has been shown. This is also the way back from the tally."""
        if self.session and self.session.finished:
            self._phase = Phase.SUMMARY

    @property
    def way_from_summary(self) -> WayOn:
        """Where Confirm leads from the summary of the hand that has just ended."""
        assert self._match, "no hand has been played"
        if self._replay:
            return WayOn.BACK_TO_MATCH
        return WayOn.WATCH if self._match.people_are_out else WayOn.after(self._match.game)

    @property
    def ways_on(self) -> tuple[WayOn, ...]:
        """What anybody at the table may choose now."""
        if self._phase is Phase.SUMMARY:
            way = self.way_from_summary
            return (way, WayOn.SKIP_TO_END) if way is WayOn.WATCH else (way,)
        if self._phase is Phase.TALLY:
            return (WayOn.SAME_PARTNERS, WayOn.CHANGE_PARTNERS) if self.seating.is_classic else (WayOn.DEAL_AGAIN,)
        return ()

    def go_on(self, way: WayOn) -> None:
        """Take one of the `ways_on`. Raises Denied for any other."""
        self._require_not_paused()
        if way not in self.ways_on or self._match is None:
            raise Denied(Turned.NOT_YET)
        if way is WayOn.BACK_TO_MATCH:
            self.end_replay()
        elif way is WayOn.SKIP_TO_END:
            self.skip_to_end()
        elif way in (WayOn.NEXT_HAND, WayOn.NEXT_GAME, WayOn.WATCH):
            self.requests.seat_latecomers()
            self._next_hand(self._match)
        elif way is WayOn.PLAY_AGAIN and len(self._match.people) > 1:
            self._open_tally()
        else:
            self.requests.seat_latecomers()
            self._play_again(self._match, change_partners=way is WayOn.CHANGE_PARTNERS)

    def skip_to_end(self) -> None:
        """Once every person has been knocked out, go at once to the summary of the match's last hand."""
        if self._match and self._match.people_are_out:
            self._phase = Phase.SUMMARY
            self._match.skip_to_end()

    def begin_replay(self, store: SaveStore) -> None:
        """Play the last hand again, with the same seats, and leave the match as it is. Its result goes to `store`."""
        assert self._match, "there is no hand to replay"
        self._replay = Session(replay_last_hand(self._match.classic), self._thinker, store)
        self._start(self._replay, host_events.ReplayBegan(self._replay))

    def end_replay(self) -> None:
        assert self._match, "there is no match to go back to"
        self._replay = None
        self._enter(Phase.SUMMARY)
        self.seating.follow(self._match, fixed=False)
        self._emit(host_events.ReplayEnded(self._match))

    def leave(self) -> bool:
        """The people leave on purpose, so a match that is over is forgotten, with its tally. Returns whether it was."""
        is_over = self._match is not None and bool(self._match.game.winners)
        if is_over:
            self._store.discard()
        return is_over

    def _cast(self) -> list[Player]:
        return lobby_cast(self._settings.table_for(self.rules))

    def _lay_table(self) -> None:
        """Anybody for whom this game has no seat is told so, and so is the screen."""
        people = [player for player in self.seating.players if player.is_person]
        self.seating.change_table(self._cast(), is_classic=isinstance(self.rules, Rules))
        for person in people:
            if person not in self.seating.players:
                self._emit(Announced(partial(AtPhones.SEAT_GONE, name=person.shown_name or People.GUEST())))
                if person.phone:
                    self._emit(RequestRefused(person.phone, Turned.SEAT_GONE))

    def _enter(self, phase: Phase) -> None:
        self._phase = phase
        self.paused = False
        self.awaited = None

    def _next_hand(self, match: Session) -> None:
        if match.people:
            match.submit(match.main_seat, NextHand())
        else:
            match.step()

    def _open_tally(self) -> None:
        self._phase = Phase.TALLY
        self._emit(host_events.TallyOpened())

    def _play_again(self, match: Session, *, change_partners: bool) -> None:
        again, former_seats = next_match.match_after(match.save, change_partners=change_partners)
        self._begin(replace(again, seed=self.new_code()), former_seats)
        if match.is_classic and match.classic.imported == ():
            self._emit(host_events.Announced(Importing.RAN_OUT, screen_only=True))

    def _begin(self, save: AnySave, former_seats: tuple[int, ...] | None = None) -> None:
        players = self._profiles.seat(save.players)
        save = replace(save.with_each_player(self._profiles.labelled), players=players)
        self._replay = None
        self._match = Session(save, self._thinker, self._store)
        self._start(self._match, host_events.MatchBegan(self._match, former_seats))

    def _start(self, session: Session, event: HostEvent) -> None:
        self._enter(Phase.PLAYING)
        self.seating.follow(session, fixed=session is self._replay)
        self._emit(event)
        session.listen(self._on_session_events)  # after the listeners' own, so that they are told of a change last
        session.start()

    def _on_session_events(self, events: tuple[Happening, ...]) -> None:
        if Skipped() in events:
            return
        for event in events:
            if isinstance(event, TurnCame):
                self.awaited = event.seat
            elif isinstance(event, EndOfTurn):
                self.awaited = None
            if isinstance(event, Dealt | HandDealt):
                self._phase = Phase.PLAYING
            elif isinstance(event, Reseated):
                self._emit(host_events.SeatsChanged())

    def _require_not_paused(self) -> None:
        if self.paused:
            raise Denied(Turned.PAUSED)

    def _emit(self, event: HostEvent) -> None:
        for listener in self._listeners:
            listener(event)
