"""One try at an evening of the Season, or one drive: its hands in turn, and the marks that each earns.

An evening for tricks alone is a run of matches of one hand each, as the seats may change between them.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from whist.engine import Deal, Seat, Side
from whist.features.season.chosen_deals import chosen_deal
from whist.features.season.drive import Drive
from whist.features.season.evenings import NEWCOMER, Evening
from whist.features.season.goals import MASTERY, Marks
from whist.features.season.marking import mark_hand, play_out
from whist.model.cast import EVERYBODY, PERSON
from whist.model.player import Player
from whist.model.save import Save
from whist.table.actions import NextHand
from whist.table.deals import new_match
from whist.table.saving import SaveStore
from whist.table.session import Session, SessionOptions
from whist.table.tally import came_from
from whist.thinking.jobs import Work
from whist.thinking.thinker import Thinker
from whist.words.troubles import Cause

_LONGEST_GAME = 16  # hands: each scores at least a point, and no game with chosen deals is to more than 7
# With the person they fill three tables. A kept drive is drawn again from these, so a new character is not added.
_AT_THE_DRIVE = (
    *("harriet", "collins", "mrs-bennet", "miss-bates"),
    *("anne", "wentworth", "emma", "tilney"),
    *("elizabeth", "darcy", "lady-catherine"),
)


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
        self.evening = evening
        self.seed = seed
        self.marks = tuple[Marks, ...]()
        self.number = 0  # of the hand at the table
        self._has_chosen_deals = bool(evening.chances)
        self._newcomer = newcomer
        self._thinker = thinker
        self._store = store
        self._sit_down(self._next_save())

    @property
    def state(self) -> dict[str, Any]:
        """What must be kept beside the session's save, as JSON."""
        marks = [each._asdict() for each in self.marks]
        return {"seed": self.seed, "number": self.number, "marks": marks, "chosen": self._has_chosen_deals}

    def take_up(self, state: Mapping[str, Any], save: Save) -> None:
        """Go back to where an attempt was left. Raises ValueError if the two are not of one attempt at this evening."""
        seed = state.get("seed")
        number = state.get("number")
        stored_marks = state.get("marks")
        if type(seed) is not str or type(number) is not int or type(stored_marks) is not list:
            raise ValueError(Cause.IMPOSSIBLE())
        marks = tuple(map(Marks.read, stored_marks))
        self.seed = seed
        self.number = number
        self._has_chosen_deals = self._has_chosen_deals and state.get("chosen") is True
        if not self._agrees_with(save, marks):
            raise ValueError(Cause.IMPOSSIBLE())
        self.marks = marks[:number]  # the seats follow from the earlier hands alone
        self._sit_down(replace(save, players=self.next_players()))
        self.marks = marks

    def _agrees_with(self, save: Save, marks: Sequence[Marks]) -> bool:
        """Whether a save and its marks could have come from this evening, with this seed, at this hand."""
        evening = self.evening
        if evening.hands:
            is_in_range = 0 <= self.number < evening.hands
            is_this_hand = is_in_range and [hand.deal for hand in save.hands] == [self._deal(self.number)]
        else:
            is_this_hand = len(save.hands) == self.number + 1
        if not is_this_hand or save.stakes != evening.stakes:
            return False
        most_marks = self.number + 1 if save.hands[-1].result else self.number
        tables = len(self.drawn.tables) if evening.is_drive else 0
        return self.number <= len(marks) <= most_marks and all(len(each.tables) == tables for each in marks)

    @property
    def marked(self) -> bool:
        """Whether the hand at the table has its marks."""
        return len(self.marks) > self.number

    @property
    def is_held_up(self) -> bool:
        """Whether the marks wait for an expert who is unavailable."""
        return not self.marked and self._thinker.is_unavailable

    @property
    def is_played_out(self) -> bool:
        """Whether its last card has been played."""
        is_last_hand = self.number + 1 == self.evening.hands
        return self.session.match.over or (is_last_hand and bool(self.session.match.sheet))

    @property
    def over(self) -> bool:
        return self.marked and self.is_played_out

    @property
    def met(self) -> tuple[bool, ...]:
        """For each goal, whether closing the evening now would meet it. Mastery needs every hand to be played."""
        return tuple(
            goal.is_met(self.marks) and (self.is_played_out or goal.aim not in MASTERY) for goal in self.evening.goals
        )

    @property
    def may_be_closed(self) -> bool:
        """Whether it is over, or is between two hands with its first goal already safe."""
        return self.over or (self.marked and self.evening.goals[0].is_secured(self.marks))

    @property
    def mastery_is_in_reach(self) -> bool:
        return any(goal.aim in MASTERY and not goal.is_missed(self.marks) for goal in self.evening.goals)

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
        """The drive as it stands after the rounds that are marked."""
        drive = self.drawn
        for marks in self.marks:
            drive = drive.after(marks.tables)
        return drive

    @property
    def drawn(self) -> Drive:
        """The drive before its first round."""
        return Drive.drawn((PERSON, *_AT_THE_DRIVE), self.seed)

    def player(self, key: str) -> Player:
        return self._newcomer if key == PERSON else EVERYBODY[key]

    def work(self) -> None:
        """Do a little towards the marks of this hand. Never blocks."""
        if self.session.match.hand and not self.marked:
            next(self._marking)

    def go_on(self) -> None:
        """Go on to the next hand. If that needs a new `session`, it is not yet started."""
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
            table = drive.tables[drive.table_of(PERSON)]
            seat = drive.seat_of(PERSON)
            return tuple(self.player(table[seat.after(each - NEWCOMER)]) for each in Seat)
        partner, east, west = self.evening.company
        players = tuple(map(self.player, (partner, east, PERSON, west)))
        if self.evening.change_partners:
            for _ in self.marks:
                players = tuple(players[seat] for seat in came_from(players))
        return players

    def _sit_down(self, save: Save) -> None:
        save = replace(save, occasion=self.evening.key)
        options = SessionOptions(not self.evening.unaided, self.evening.games)
        self.session: Session = Session(save, self._thinker, self._store, options)
        self._marking = self._mark()

    def _deal(self, number: int) -> Deal:
        if self._has_chosen_deals:
            return chosen_deal(self.evening.key, self.seed, number)
        return self.evening.deal(self.seed, number)

    def _next_save(self) -> Save:
        evening = self.evening
        number = len(self.marks)
        deals = []  # a game then has its seed's own
        if evening.hands:
            deals = [self._deal(number)]
        elif self._has_chosen_deals:
            deals = [self._deal(each) for each in range(_LONGEST_GAME)]
        is_by_chance = not self._has_chosen_deals and not evening.repeats_a_deal(number)  # for the fairness page
        players = self.next_players()
        return new_match(evening.stakes, players, self.seed, deals, score=evening.score, shuffled=is_by_chance)

    def _mark(self) -> Work[None]:
        """Work out the marks of the hand at the table. What does not depend on its play is done while that goes on."""
        evening = self.evening
        session = self.session
        score = session.match.sheet[-1].before if session.finished else session.match.score
        par = 0
        if evening.has_a_rival:
            players = [EVERYBODY[evening.rival] if seat is NEWCOMER else session.players[seat] for seat in Seat]
            par = yield from play_out(session.hand.deal, players, evening.stakes, score, self._thinker)
        other_tables = yield from self._play_the_other_tables()
        while not session.finished:
            yield

        marks = yield from mark_hand(evening, session.hand, score, self._thinker)
        marks = marks._replace(
            won_match=session.match.winner is NEWCOMER.side, helped=bool(session.save.hands[-1].help), par=par
        )
        if evening.is_drive:
            marks = self._with_place(marks, other_tables)
        self.marks = (*self.marks, marks)
        session.save_now()
        yield

    def _play_the_other_tables(self) -> Work[list[int]]:
        """North-South's tricks at each of a drive's other tables, which have deals of their own."""
        tricks = []
        tables = self.drive.tables if self.evening.is_drive else ()
        for number, table in enumerate(tables):
            if PERSON not in table:
                deal = self.evening.deal(f"{self.seed}/table{number}", self.number)
                players = [self.player(key) for key in table]
                taken = yield from play_out(deal, players, self.evening.stakes, (0, 0), self._thinker)
                tricks.append(taken)
        return tricks

    def _with_place(self, marks: Marks, other_tables: Sequence[int]) -> Marks:
        """`marks`, with every table's tricks and the newcomer's place in the drive."""
        drive = self.drive
        sits_north_south = drive.seat_of(PERSON).side is Side.NORTH_SOUTH
        tables = list(other_tables)
        tables.insert(drive.table_of(PERSON), marks.tricks if sits_north_south else 13 - marks.tricks)
        return marks._replace(tables=tuple(tables), place=drive.after(tables).place_of(PERSON))
