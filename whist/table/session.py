"""One match being played. It holds every rule of the table, and leaves the pace to whoever calls `step`."""

from collections import deque
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any, Protocol

from whist.ai import Level
from whist.ai.advice import Decision
from whist.engine import Card, DealHand, Hand, IllegalAction, PlayCard, Seat, SeatView, Side, apply
from whist.features.coach.analysis import Subject
from whist.model.player import Player, at_the_screen, main_seat_of, people_among, same_player
from whist.model.save import Save, SavedHand
from whist.table.actions import Action, Finish, Hint, NextHand, Play, Undo
from whist.table.deals import next_deal
from whist.table.events import (
    Claimed,
    DealsRanOut,
    Happening,
    Hinted,
    Reasoned,
    Refused,
    Reseated,
    Resumed,
    Saved,
    TurnCame,
    Undone,
    Weighed,
)
from whist.table.memory import finishing_card, last_choice, rest_is_certain
from whist.table.sight import Sight, seen
from whist.table.worth import advice, weigh_if_possible
from whist.thinking.thinker import Thinker
from whist.words.refusals import Refusal, Refuse

Watcher = Callable[[tuple[Happening, ...], Sight], object]


class Store(Protocol):
    def keep(self, save: Save, done: Callable[[bool], object]) -> None:
        """Tell `done`, sooner or later, whether `save` is safe on disk."""


class Session:
    """One match at one table: whose turn it is, what they may do, who is told of it, and when it is saved."""

    gives_help = True  # hints, undo, and playing by itself
    curtained: bool  # whether a hand at the screen is hidden until its owner asks to see it

    def __init__(self, save: Save, thinker: Thinker, store: Store | None = None) -> None:
        """With no `store` nothing is kept. `save` and `match` hold every card, and are not for a watcher's eyes."""
        self.save, self.match = save, save.match
        self._expert_sleeps = False
        self._take_seats()
        self.plays_only_card = False
        self.hint_is_wanted = False
        self._hint_about: Card | None = None
        self._stand_ins: Mapping[Seat, Player] = {}
        self._thinker, self._store = thinker, store
        self._watchers: dict[Watcher, frozenset[Seat]] = {}
        self._untold: deque[tuple[Watcher, tuple[Happening, ...], Sight]] = deque()
        self._claimant: Seat | None = None  # whose certain tricks are being played out
        self._turn_is_told = False
        self._saves_under_way = 0
        self._have_left: list[Player] = []  # those who have given up a seat in this hand, and so have seen its cards

    @property
    def hand(self) -> Hand:
        assert self.match.hand, "no hand has been dealt"
        return self.match.hand

    @property
    def finished(self) -> bool:
        """Whether there is no card to play."""
        return not self.match.in_play

    def watch(self, watcher: Watcher, seats: Collection[Seat] = ()) -> None:
        """From now on, tell `watcher` of all that happens, as far as one who sees the cards of `seats` may know."""
        self._watchers[watcher] = frozenset(seats)

    def sight(self, seats: Collection[Seat] = ()) -> Sight:
        return Sight.of(self.match, seats)

    def start(self) -> None:
        """Deal the first hand, or take up the saved one."""
        if self.match.hand:
            self._tell(Resumed())
        else:
            self._deal()

    def reseat(self, players: Sequence[Player]) -> None:
        """Give any seats to other people or characters, at any point. Cards stay with those who played them."""
        if tuple(players) == self.players:
            return
        if not self.finished:
            self._hand_over(players)
        curtain_stays = self.curtained and not self.finished  # whoever has got up may only be changing seats
        self.save = self.save.reseated(tuple(players))
        self._take_seats()
        self.curtained = self.curtained or (curtain_stays and bool(self.at_screen))
        self.hint_is_wanted = self._turn_is_told = False
        self.keep()
        self._tell(Reseated())

    def show_hands(self, *, open_hands: bool, others_elsewhere: bool) -> None:
        """Change how the hands at the screen are shown, at any point."""
        self.save = replace(self.save, open_hands=open_hands, others_elsewhere=others_elsewhere)
        self.curtained = self.save.is_curtained
        self.hint_is_wanted = self._turn_is_told = False
        self.keep()
        self._tell(Reseated())

    def let_stand_in(self, characters: Mapping[Seat, Player]) -> None:
        """From now on these characters, and no others, play for the people at their seats, who keep them."""
        if not self.finished and self.hand.turn in characters:
            self.hint_is_wanted = self._turn_is_told = False
        self._stand_ins = characters

    def refusal(self, seat: Seat, action: Action) -> Refusal | None:
        """Why `seat` may not do that now, if it may not."""
        if seat not in self.people:
            return Refusal(Refuse.NOT_A_PERSON)
        if isinstance(action, NextHand):
            return Refusal(Refuse.MATCH_OVER) if self.match.over else _unless(not self.match.in_play, Refuse.UNFINISHED)
        if self.finished:
            return Refusal(Refuse.NO_HAND)
        if not isinstance(action, Play) and not self.gives_help:
            return Refusal(Refuse.NO_HELP)
        if isinstance(action, Undo):
            can_go_back = last_choice(self.hand, self.people) is not None
            return _unless(not self.people_are_opposed, Refuse.UNDO_OPPOSED) or _unless(
                can_go_back, Refuse.NOTHING_TO_UNDO
            )
        if waiting := _unless(seat == self.hand.turn, Refuse.OUT_OF_TURN) or self._hold_up():
            return waiting
        if isinstance(action, Finish):
            return _unless(len(self._view.hand) > 1 and rest_is_certain(self._view), Refuse.NOT_CERTAIN)
        return self._objection(action.card) if isinstance(action, Play | Hint) and action.card else None

    def submit(self, seat: Seat, action: Action) -> Refusal | None:
        """Do what the person at `seat` asks, or change nothing and say why."""
        if refusal := self.refusal(seat, action):
            self._refuse(seat, action, refusal)
            return refusal
        match action:
            case Play(card):
                self._play(card)
            case Hint(card):
                self.hint_is_wanted, self._hint_about = True, card
            case Undo():
                self._undo()
            case Finish():
                self._claimant, self.hint_is_wanted = seat, False
                self._tell(Claimed(seat))
            case NextHand():
                self._deal()
        return None

    def think(self) -> Decision | None:
        """Have the computer player on turn think, without playing. Never blocks."""
        if self._expert_sleeps:  # so that it is ready by its first card
            self._expert_sleeps = False
            self._thinker.start()
        manner = None if self.finished or self._claimant is not None else self._on_turn.manner
        # A table with nobody at it is played for its result, and so waits for the very players that it names.
        ask = self._thinker.decision_or_book if self.people else self._thinker.decision
        return ask(self._view, manner) if manner else None

    def step(self) -> None:
        """Do the next thing that needs no person, if it is ready. With no people at all, that includes dealing."""
        if self.finished:
            if not (self.people or self.match.over or self.match.in_play):
                self._deal()
        elif self._saves_under_way and not self._turn_is_told:  # so that a kill can take back no more than it must
            self.think()
        elif card := self._forced_card():
            self._play(card)
        elif decision := self.think():
            if stand_in := self._stand_ins.get(self.hand.turn):
                self._amend(others=(*self.save.hands[-1].others, (len(self.hand.plays), stand_in)))
                self._note_help("seats", [self.hand.turn.side])
            if decision.is_stand_in:
                self._note_help("seats", list(Side))  # so that it is no result against the expert
            self._play(decision.card, Reasoned(self.hand.turn, decision.reason))
        elif self._on_turn.is_person and not self._turn_is_told:
            self._turn_is_told = True
            self._tell(TurnCame(self.hand.turn))
        elif self.hint_is_wanted and (hint := self._answer_to_hint()):
            self.hint_is_wanted = False
            if self._note_help("hint", [self.hand.turn.side]):
                self.keep()
            self._tell(hint)

    def keep(self) -> None:
        """Save the match on this very card. The session does so itself after the deal and every card."""
        self._keep(announced=True)

    def _keep(self, *, announced: bool) -> None:
        if self._store and self.save.hands:
            cards = len(self.hand.plays)

            def done(safe: bool) -> None:
                self._saves_under_way -= 1
                if safe and announced:
                    self._tell(Saved(cards))

            self._saves_under_way += 1
            self._store.keep(self.save, done)

    def review(self) -> Subject:
        """The hand just finished, with every card open. Raises IllegalAction while it is being played."""
        if self.match.in_play or not self.match.sheet:
            raise IllegalAction(Refuse.UNFINISHED())
        seats = tuple(sorted(self.people, key=lambda seat: seat is not self.host))
        players = self.save.players_of(-1)
        return Subject(self.hand, players, self.match.rules, self.match.sheet[-1].before, seats, self._thinker)

    def _take_seats(self) -> None:
        self.players = self.save.players
        self.people, self.host = people_among(self.players), main_seat_of(self.players)
        self.people_are_opposed = len({seat.side for seat in self.people}) == 2
        self.at_screen = at_the_screen(self.players)  # the other people have phones
        self.curtained = self.save.is_curtained
        self._expert_sleeps = any(player.level == Level.EXPERT for player in self.players)

    @property
    def _on_turn(self) -> Player:
        return self._stand_ins.get(self.hand.turn, self.players[self.hand.turn])

    @property
    def _view(self) -> SeatView:
        return self.match.view(self.hand.turn)

    @property
    def _awaits_the_disk(self) -> bool:
        """A trick begins only once the last is safe on disk, or has been refused."""
        return bool(self._saves_under_way) and not self.hand.trick.cards and not self._turn_is_told

    def _answer_to_hint(self) -> Hinted | Weighed | None:
        if self._hint_about:
            worth = weigh_if_possible(self._thinker, self._view, self._hint_about)
            return worth and Weighed(self.hand.turn, worth)
        reason = advice(self._thinker, self._view)
        return reason and Hinted(self.hand.turn, reason)

    def _hold_up(self) -> Refusal | None:
        return _unless(self._claimant is None, Refuse.PLAYING_OUT) or _unless(not self._awaits_the_disk, Refuse.SAVING)

    def _objection(self, card: Card) -> Refusal | None:
        if card not in self._view.hand:
            return Refusal(Refuse.NOT_HELD)
        return None if card in self.hand.legal else Refusal(Refuse.REVOKE, self.hand.trick.led)

    def _refuse(self, seat: Seat, action: Action, refusal: Refusal) -> None:
        self._tell(Refused(seat, action, refusal))

    def _forced_card(self) -> Card | None:
        """The card for the seat on turn, if nobody has to choose it."""
        if self._claimant is not None:
            return finishing_card(self._view, self._claimant)
        if self.curtained and len(self.hand.tricks) == 12 and self.hand.turn in self.at_screen:
            return self.hand.legal[0]  # everybody knows that it is the only one, so it is not worth a curtain
        # Where people cannot see each other's cards, one that played itself would tell that it was the only one.
        plays_itself = (
            self.plays_only_card and self.gives_help and not self.save.has_secrets and self.hand.turn in self.people
        )
        return self.hand.legal[0] if plays_itself and len(self.hand.legal) == 1 else None

    def _deal(self) -> None:
        imported = self.save.imported
        self.curtained = self.save.is_curtained
        self._have_left = []
        self.match, events = apply(self.match, DealHand(next_deal(self.save)))
        hands = (*self.save.hands, SavedHand(self.hand.deal, shuffled=not imported or imported[0].shuffled))
        self.save, self._claimant = replace(self.save, hands=hands, imported=imported[1:] if imported else None), None
        self.keep()
        self._tell(*events)
        if imported == ():
            self._tell(DealsRanOut())

    def _play(self, card: Card, *before: Happening) -> None:
        self.match, events = apply(self.match, PlayCard(self.hand.turn, card))
        self.hint_is_wanted = self._turn_is_told = False
        result = self.match.sheet[-1] if self.hand.over else None
        self._amend(plays=self.hand.plays, result=result)
        self._keep(announced=not self.hand.trick.cards)  # a card that has been seen stays played, even after a kill
        self._tell(*before, *events)

    def _undo(self) -> None:
        plays = self.hand.plays[: last_choice(self.hand, self.people)]
        others = tuple((play, player) for play, player in self.save.hands[-1].others if play < len(plays))
        self._amend(plays=plays, others=others)
        self.match = replace(self.match, hand=self.save.hands[-1].replayed())
        self._claimant, self.hint_is_wanted, self._turn_is_told = None, False, False
        self._note_help("undo", [seat.side for seat in self.people])
        self.keep()
        self._tell(Undone())

    def _hand_over(self, players: Sequence[Player]) -> None:
        """Note in the hand in play that seats are about to go to `players`."""
        changed = [seat for seat in Seat if not same_player(self.players[seat], players[seat])]
        self._have_left += [self.players[seat] for seat in changed]
        for seat in changed:
            if sides := self._sides_helped(seat, players[seat]):
                self._note_help("seats", sides)
            self._replace_hand(self.save.hands[-1].given_up(seat, self.players))

    def _sides_helped(self, seat: Seat, newcomer: Player) -> list[Side]:
        """Those whose hand counts as helped, if `newcomer` takes `seat` now."""
        has_played = len(self.hand.held(seat)) < len(self.hand.deal.hands[seat])
        has_seen_more = any(same_player(newcomer, each) for each in self._have_left)
        if self.players[seat].is_person and newcomer.is_person and not has_played and not has_seen_more:
            return []  # they play the whole hand themselves
        if not self.people_are_opposed and not newcomer.phone:
            return list(Side)  # one side has the table to itself, and could pick its opponents or see their cards
        return [seat.side]

    def _note_help(self, kind: str, sides: Collection[Side]) -> bool:
        """Count the hand as helped for those sides. Returns whether that changes the save."""
        before = self.save.hands[-1]
        self._replace_hand(before.with_help(kind, sides))
        return self.save.hands[-1] != before

    def _amend(self, **changes: Any) -> None:
        self._replace_hand(replace(self.save.hands[-1], **changes))

    def _replace_hand(self, hand: SavedHand) -> None:
        self.save = replace(self.save, hands=(*self.save.hands[:-1], hand))

    def _tell(self, *events: Happening) -> None:
        """A watcher may act on what it hears. What follows from that waits its turn, so all hear the same order."""
        telling = bool(self._untold)
        for watcher, seats in self._watchers.items() if self.match.hand else ():
            if visible := seen(events, seats):
                self._untold.append((watcher, visible, self.sight(seats)))
        try:
            while self._untold and not telling:
                watcher, visible, sight = self._untold[0]
                watcher(visible, sight)
                self._untold.popleft()
        except BaseException:
            self._untold.clear()
            raise


def _unless(allowed: bool, kind: Refuse) -> Refusal | None:
    return None if allowed else Refusal(kind)
