"""One try at an evening of the Season, or one drive: its hands in turn, and the marks that each earns.

An evening for tricks alone is a run of matches of one hand each, as the seats may change between them.
"""

from __future__ import annotations

from collections.abc import Generator, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from whist.ai import Level
from whist.engine import Card, Deal, Hand, Seat, SeatView
from whist.engine.seats import Pair
from whist.features.season.basics import explained
from whist.features.season.drive import Drive
from whist.features.season.evenings import NEWCOMER, Evening
from whist.features.season.goals import Aim, Marks
from whist.features.season.maxims import maxim_for
from whist.model.cast import EVERYBODY, PERSON
from whist.model.player import Player
from whist.model.save import Save, SavedHand
from whist.table.actions import NextHand
from whist.table.claims import rest_is_certain
from whist.table.deals import new_match
from whist.table.saving import SaveStore
from whist.table.session import Session, SessionOptions
from whist.table.tally import came_from
from whist.thinking.thinker import Thinker
from whist.words.season import Maxim
from whist.words.troubles import Cause

COSTLY = 0.5  # tricks


class Attempt:
    """One try at an evening. Start its `session` and play, call `work` until the hand is `marked`, and then `go_on`.

    `work` may be called during the hand too: it then plays a card of the rival's, or at a drive's other tables.
    """

    def __init__(
        self,
        evening: Evening,
        seed: str,
        newcomer: Player,
        thinker: Thinker,
        store: SaveStore | None = None,
    ) -> None:
        self.evening, self.seed, self.marks = evening, seed, tuple[Marks, ...]()
        self.number = 0  # of the hand at the table
        self._newcomer, self._thinker, self._store = newcomer, thinker, store
        self._sit_down(self._next_save())

    @property
    def state(self) -> dict[str, Any]:
        """What must be kept beside the session's save, as JSON."""
        return {"seed": self.seed, "number": self.number, "marks": [marks._asdict() for marks in self.marks]}

    def take_up(self, state: Mapping[str, Any], save: Save) -> None:
        """Go back to where a try was left. Raises ValueError if the two are not of one try at this evening."""
        evening, (seed, number, marks) = self.evening, map(state.get, ("seed", "number", "marks"))
        if not (type(seed) is str and type(number) is int and type(marks) is list):
            raise ValueError(Cause.IMPOSSIBLE())
        noted = tuple(map(Marks.read, marks))
        self.seed, self.number, self.marks, latest = seed, number, noted[:number], noted[number:]
        if evening.hands:
            fits = 0 <= number < evening.hands and [hand.deal for hand in save.hands] == [evening.deal(seed, number)]
        else:
            fits = len(save.hands) == number + 1
        tables = {len(each.tables) for each in noted} <= {len(self.drawn.tables) * evening.is_drive}
        counted = len(self.marks) == number and len(latest) <= bool(save.hands[-1].result)
        if not (fits and tables and counted and save.rules == evening.rules):
            raise ValueError(Cause.IMPOSSIBLE())
        self._sit_down(replace(save, players=self.next_players()))
        self.marks += latest

    @property
    def marked(self) -> bool:
        return len(self.marks) > self.number

    @property
    def is_held_up(self) -> bool:
        """Whether the marks wait for an expert who is unavailable."""
        return not self.marked and self._thinker.is_unavailable

    @property
    def is_played_out(self) -> bool:
        return self.session.match.over or (self.number + 1 == self.evening.hands and bool(self.session.match.sheet))

    @property
    def over(self) -> bool:
        return self.marked and self.is_played_out

    @property
    def met(self) -> tuple[bool, ...]:
        return tuple(goal.is_met(self.marks) for goal in self.evening.goals)

    @property
    def is_passed(self) -> bool:
        """Whether the first goal is met, which opens the next evening."""
        return self.met[0]

    @property
    def outcome(self) -> str:
        if not self.is_passed:
            return "lost"
        has_goals_for_mastery = len(self.met) > 1
        return "mastered" if has_goals_for_mastery and all(self.met) else "won"

    @property
    def may_be_left(self) -> bool:
        """After its last card an evening is left only by closing it, which gives the seals, unless it cannot close."""
        return not self.is_played_out or self.is_held_up

    @property
    def drive(self) -> Drive:
        """As it stands after the rounds that are marked."""
        drive = self.drawn
        for marks in self.marks:
            drive = drive.after(marks.tables)
        return drive

    @property
    def drawn(self) -> Drive:
        return Drive.drawn((PERSON, *EVERYBODY), self.seed)

    def maxim_due(self, view: SeatView) -> tuple[Maxim, list[Card]] | None:
        """None counts once the rest is certain, as the cards may then play themselves."""
        return None if rest_is_certain(view) else maxim_for(view, self.evening.maxims)

    def whisper(self, view: SeatView) -> str:
        """What the evening's coach, if it has one, says of the newcomer's turn."""
        if self.evening.coach and (due := self.maxim_due(view)):
            return due[0]()
        has_a_choice = len(view.legal) > 1 and not rest_is_certain(view)
        return explained(view) if self.number < self.evening.basics and has_a_choice else ""

    def player(self, key: str) -> Player:
        return self._newcomer if key == PERSON else EVERYBODY[key]

    def work(self) -> None:
        """Do a little towards the marks of this hand. Never blocks."""
        if self.session.match.hand and not self.marked:
            next(self._marking)

    def go_on(self) -> None:
        """To the next hand. If that needs a new `session`, it is not yet started."""
        assert self.marked and not self.over
        self.number += 1
        if self.evening.hands:
            self._sit_down(self._next_save())
        else:
            self._marking = self._mark()
            self.session.submit(NEWCOMER, NextHand())

    def next_players(self) -> tuple[Player, ...]:
        """Who sits down to the first hand that is not marked. The newcomer is always shown as South."""
        if self.evening.is_drive:
            drive = self.drive
            table, seat = drive.tables[drive.table_of(PERSON)], drive.seat_of(PERSON)
            return tuple(self.player(table[seat.after(each - NEWCOMER)]) for each in Seat)
        partner, east, west = self.evening.company
        players = tuple(map(self.player, (partner, east, PERSON, west)))
        for _ in self.marks if self.evening.change_partners else ():
            players = tuple(players[seat] for seat in came_from(players))
        return players

    def _sit_down(self, save: Save) -> None:
        options = SessionOptions(not self.evening.unaided, self.evening.games)
        self.session: Session = Session(save, self._thinker, self._store, options)
        self._marking = self._mark()

    def _next_save(self) -> Save:
        evening, number = self.evening, len(self.marks)
        save = replace(new_match(evening.rules, self.next_players(), self.seed), opening_score=evening.score)
        if not evening.hands:
            return save
        deal = SavedHand(evening.deal(self.seed, number), shuffled=not evening.repeats_a_deal(number))
        return replace(save, imported=(deal,))

    def _mark(self) -> Iterator[None]:
        evening, session, par, tables = self.evening, self.session, 0, list[int]()
        deal, score = session.hand.deal, session.match.sheet[-1].before if session.finished else session.match.score
        if evening.asks(Aim.PAR, Aim.STEADY):
            players = [EVERYBODY[evening.rival] if seat is NEWCOMER else session.players[seat] for seat in Seat]
            par = yield from self._played(deal, players, score)
        drive = self.drive if evening.is_drive else None
        for number, table in enumerate(drive.tables if drive else ()):
            if PERSON not in table:
                theirs = evening.deal(f"{self.seed}/table{number}", self.number)
                tables.append((yield from self._played(theirs, list(map(self.player, table)))))
        while not session.finished:
            yield

        hand, tricks = session.hand, session.hand.won[NEWCOMER.side]
        marks = Marks(tricks, hand.tricks[-1].winner.side is NEWCOMER.side, session.match.winner is NEWCOMER.side)
        marks = marks._replace(helped=bool(session.save.hands[-1].help), par=par)
        for turn in range(13):
            marks = yield from self._judged(marks, hand, turn, score)
        if drive:
            tables.insert(drive.table_of(PERSON), 13 - tricks if drive.seat_of(PERSON).side else tricks)
            marks = marks._replace(tables=tuple(tables), place=drive.after(tables).place_of(PERSON))
        self.marks = (*self.marks, marks)
        session.save_now()
        yield

    def _played(self, deal: Deal, players: Sequence[Player], score: Pair = (0, 0)) -> Generator[None, None, int]:
        """North-South's tricks, when the computer plays all four hands. A card at a time."""
        table = Session(
            replace(new_match(self.evening.rules, players, deals=[deal]), opening_score=score), self._thinker
        )
        table.start()
        while not table.finished:
            table.step()
            yield
        return table.hand.won[0]

    def _judged(self, marks: Marks, hand: Hand, turn: int, score: Pair) -> Generator[None, None, Marks]:
        """`marks`, with what the newcomer's card to that trick adds to them."""
        index = 4 * turn + (NEWCOMER - hand.tricks[turn].leader) % 4
        played, deal = hand.plays[index], hand.deal
        held = tuple(set(deal.hands[NEWCOMER]) - set(hand.plays[:index]))
        view = SeatView(
            NEWCOMER, deal.dealer, deal.trump, deal.turn_up, held, hand.plays[:index], score, self.evening.rules
        )
        if due := self.maxim_due(view):
            slips = ((turn + 1, due[0].name),) * (played not in due[1])
            marks = marks._replace(chances=marks.chances + 1, slips=marks.slips + slips)
        if self.evening.asks(Aim.CAREFUL) and not rest_is_certain(view):
            while not (opinion := self._thinker.decision(view, Level.EXPERT, played)):
                yield
            if (
                opinion.values
                and not opinion.as_good
                and opinion.values[0].tricks - opinion.values[1].tricks > max(opinion.values[1].error, COSTLY)
            ):
                marks = marks._replace(costly=(*marks.costly, turn + 1))
        yield
        return marks
