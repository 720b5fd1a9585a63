"""The match that is saved: one game or a rubber."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from whist import clock
from whist.engine import Deal, Seat
from whist.features.coach.analysis import Subject
from whist.model.cast import without_namesakes
from whist.model.player import Player, same_player
from whist.model.save import Save
from whist.store.exports import Exports
from whist.store.match_file import MatchFile
from whist.store.statistics import Statistics
from whist.table.deals import new_match, rematch, replay_last_hand
from whist.table.session import Session
from whist.table.tally import came_from, next_game
from whist.ui.coach.review_board import prepare_board
from whist.ui.coach.review_flow import review_of
from whist.ui.match.change_seats import ChangeSeats
from whist.ui.match.replay import ReplayTable
from whist.ui.match.tally import TallyPage
from whist.ui.menu.page import QuestionPage
from whist.ui.menu.rows import Button
from whist.ui.people.flow import PeopleFlow
from whist.ui.table.flow import TableFlow
from whist.ui.table.parts import TableParts
from whist.words.hand_records import Importing
from whist.words.names import show_code
from whist.words.new_game import Afresh
from whist.words.people import Reseating
from whist.words.table import Paused, Summary, Tools


@dataclass
class MatchFlow:
    """Begins a match or takes one up, and saves it on leaving."""

    parts: TableParts
    file: MatchFile
    statistics: Statistics
    exports: Exports
    people: PeopleFlow
    home: Callable[[], None]
    session: Session | None = None
    # While phones are on, they say who plays and in what mode.
    gathered: Callable[[Save], Save] | None = None
    mode: Callable[[Session], MatchTable] | None = None
    has_played: bool = False  # since the game was opened

    def resume(self) -> None:
        if self.file.save:
            self.sit_down(self.file.save).start_and_ask_for_pads()

    def offer(self, seed: str = "", deals: Sequence[Deal] = (), choices: Mapping[str, Any] = {}) -> None:
        """Start a match as the settings and these `choices` say, after asking if that would lose an unfinished one."""

        def start() -> None:
            self.parts.settings.change(**choices)
            now = self.parts.settings.now
            save = new_match(now.rules, now.players, seed, deals, open_hands=now.open_hands)
            if self.gathered:
                save = self.gathered(save)
            save = replace(save, players=without_namesakes(save.players))
            self.sit_down(save).start_and_ask_for_pads()

        if self.file.save and not self.file.save.match.over:
            answers = {Afresh.KEEP(): None, Afresh.START(): start}
            self.parts.stack.open(QuestionPage(self.parts.stage, Afresh.HEADING(), Afresh.WARNING(), answers))
        else:
            start()

    def sit_down(self, save: Save) -> MatchTable:
        profiles = self.people.profiles
        save = replace(save.with_each_player(profiles.labelled), players=profiles.seat(save.players))
        self.hold(session := Session(save, self.parts.thinker, self.file))
        return self.mode(session) if self.mode else MatchTable(session, self)

    def hold(self, session: Session) -> None:
        """It is saved on leaving, wherever its store is."""
        self.leave()
        self.session, self.has_played = session, True

    def leave(self) -> bool:
        """Returns whether there was a match, and it is being saved."""
        session, self.session = self.session, None
        if session:
            session.save_now()
        return bool(session) and self.file.is_saving

    def export(self, session: Session, event: str, *, whole: bool) -> None:
        """The hand in play is never exported, as the file would show everybody's cards."""
        from whist.table.export import exported  # slow to load, and seldom needed

        hands = [hand for hand in session.save.hands if hand.result]
        data = exported(hands if whole else hands[-1:], session.players, session.save.rules, event, clock.today())
        self.exports.add(f"whist-{clock.today()}-{'match' if whole else f'hand-{len(hands)}'}", data)


class MatchTable(TableFlow):
    def __init__(self, session: Session, matches: MatchFlow) -> None:
        super().__init__(matches.parts, session)
        self._matches = matches
        self.export = lambda whole: matches.export(session, self.table.heading, whole=whole)

    @property
    def code_line(self) -> str:
        """The code gives away every hand, so once people have had secrets it waits for the end of the match."""
        save = self.session.save
        if save.imported is not None or ((save.has_secrets or save.had_secrets) and not self.session.match.over):
            return ""
        return Paused.CODE(code=show_code(save.seed))

    def start_and_ask_for_pads(self) -> None:
        self.start()
        self._ask_for_pads()

    def played_out(self) -> None:
        super().played_out()
        prepare_board(self.stage.canvas)  # for the review

    def next_steps(self) -> list[Button]:
        return [
            self.onward(self._between_games),
            Button(Summary.REVIEW(), partial(self._review, self.session)),
            Button(Tools.SCORES(), self.show_scores),
            Button(Summary.LEAVE(), self._leave),
        ]

    def pages(self) -> list[Button]:
        return [*super().pages(), Button(Reseating.HEADING(), self._change_seats)]

    def ways_out(self) -> list[Button]:
        return [Button(Paused.TO_TITLE(), self._leave), *super().ways_out()]

    def remarks(self) -> list[str]:
        return [self.code_line, Paused.SAVED() * self._matches.file.is_saving]

    def replay_of(self, session: Session, review: Callable[[], object]) -> ReplayTable:
        return ReplayTable(self, session, review)

    def _review(self, session: Session) -> None:
        self.stack.open(review_of(self.parts, [Subject.of_session(session)], replay=self._replay))

    def _replay(self) -> None:
        session = Session(replay_last_hand(self.session.save), self.parts.thinker, self._matches.statistics)
        replay = self.replay_of(session, partial(self._review, session))
        replay.export = lambda whole: self._matches.export(session, replay.table.heading, whole=whole)
        replay.start()

    def _ask_for_pads(self) -> None:
        if len(self.session.at_screen) > 1 and self.stage.input.pads.plugged:
            self.ask_for_seats()

    def _change_seats(self) -> None:
        players = self.session.players

        def give(seat: Seat, player: Player) -> None:
            if same_player(player, players[seat]):
                return  # they sit there already, and keep their pad or phone
            self.claims.devices.pop(seat, None)
            self.session.reseat(self._matches.people.profiles.seat([*players[:seat], player, *players[seat + 1 :]]))
            if player.is_person:
                self._ask_for_pads()

        def choose(seat: Seat) -> None:
            self._matches.people.fill_seat(seat, players, partial(give, seat))

        self.stack.open(ChangeSeats(self.stage, players, choose, in_play=not self.session.finished))

    def _between_games(self) -> None:
        if len(self.session.people) > 1:
            self.stack.open(TallyPage(self.stage, self.session.save, self._play_again))
        else:
            self._play_again()

    def _play_again(self, change_partners: bool = False) -> None:
        save, claimed = self.session.save, self.claims.devices
        together = len(self.session.people) > 1 or save.tally
        again = self._matches.sit_down(next_game(save, change_partners=change_partners) if together else rematch(save))
        before = came_from(save.players) if change_partners else tuple(Seat)
        again.claims.devices = {seat: claimed[before[seat]] for seat in Seat if before[seat] in claimed}
        again.start()
        if self.session.save.imported == ():
            self.stage.notices.post(Importing.RAN_OUT())

    def _leave(self) -> None:
        if self.table.sight.match.over:
            self._matches.session = None
            self._matches.file.discard()
        self._matches.home()
