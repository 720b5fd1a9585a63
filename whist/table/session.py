"""One match being played, with no window and no clock."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from whist.ai import Level
from whist.ai.advice import Decision
from whist.engine import Card, DealHand, Hand, Match, PlayCard, Seat, SeatView, Side, apply
from whist.engine.seats import Pair
from whist.model.player import Player, are_opposed, at_the_screen, main_seat_of, people_among
from whist.model.save import Save, SavedHand
from whist.table import events
from whist.table.actions import Action, Finish, Hint, NextHand, Play, Undo
from whist.table.claims import finishing_card
from whist.table.deals import next_deal, with_deal
from whist.table.handover import hand_over
from whist.table.permissions import Permissions
from whist.table.saving import SaveStore, SaveWriter
from whist.table.script import Script
from whist.table.sight import Sight
from whist.table.undo import last_choice
from whist.table.watchers import Watcher, Watchers
from whist.table.worth import advice, weigh_if_possible
from whist.thinking.thinker import Thinker
from whist.words.refusals import Refusal, Refuse


@dataclass(frozen=True)
class SessionOptions:
    """The ways in which a session may differ from an ordinary match. They are not saved with it."""

    gives_help: bool = True  # hints, undo, claims, and an only card that plays itself
    earlier_games: tuple[Pair, ...] = ()  # the final scores of the games that others played first in this rubber


class Session:
    """A match in progress: it takes people's actions, plays the computer's cards, saves, and tells its watchers.

    It does nothing by itself, so whoever calls `step` sets the pace. No call blocks, and a refused action changes
    nothing. `save`, `match` and `hand` hold every card: show a player only a `sight`.
    """

    def __init__(
        self,
        save: Save,
        thinker: Thinker,
        store: SaveStore | None = None,
        options: SessionOptions | None = None,
        script: Script | None = None,
    ) -> None:
        self.save = save
        self.thinker = thinker
        self.options = options or SessionOptions()
        self.match = self._saved_match()
        self.curtained = save.opens_curtained  # a hand at the screen is hidden until its owner asks to see it
        self.plays_only_card = False
        self.hint_is_wanted = False
        self.claimant: Seat | None = None  # whose claim is being played out
        self.script = script
        self._writer = SaveWriter(store)
        self._watchers = Watchers()
        self._stand_ins: Mapping[Seat, Player] = {}
        self._card_to_weigh: Card | None = None
        self._turn_is_announced = False
        self._read_seats()

    @property
    def hand(self) -> Hand:
        assert self.match.hand, "no hand has been dealt"
        return self.match.hand

    @property
    def finished(self) -> bool:
        """Whether there is no card to play."""
        return self.script.is_over() if self.script else not self.match.in_play

    def watch(self, watcher: Watcher, seats: Collection[Seat] = ()) -> None:
        """From now on, tell `watcher` of all that happens, as far as one who sees the cards of `seats` may know."""
        self._watchers.add(watcher, seats)

    def sight(self, seats: Collection[Seat] = ()) -> Sight:
        return Sight.of(self.match, seats, for_tricks=self.save.for_tricks)

    def start(self) -> None:
        """Deal the first hand, or take up the one that has been begun."""
        if self.match.hand:
            self._notify(events.Resumed())
        else:
            self._deal()

    def reseat(self, players: Sequence[Player]) -> None:
        """Give any seats to other people or characters, at any point. Cards stay with those who played them."""
        if tuple(players) == self.players:
            return
        if not self.finished:
            self._update_hand(hand_over(self._saved_hand, self.players, players))
        curtain_stays = self.curtained and not self.finished  # whoever has got up may only be changing seats
        self.save = self.save.reseated(tuple(players))
        self._read_seats()
        self.curtained = self.save.is_curtained or (curtain_stays and bool(self.at_screen))
        self._announce_seats()

    def show_hands(self, *, open_hands: bool, others_elsewhere: bool) -> None:
        """Change how the hands at the screen are shown, at any point."""
        self.save = replace(self.save, open_hands=open_hands, others_elsewhere=others_elsewhere)
        self.curtained = self.save.is_curtained
        self._announce_seats()

    def let_stand_in(self, characters: Mapping[Seat, Player]) -> None:
        """From now on these characters, and no others, play for the people at their seats, who keep them."""
        if not self.finished and self.hand.turn in characters:
            self._reset_turn()
        self._stand_ins = characters

    def refusal(self, seat: Seat, action: Action) -> Refusal | None:
        """Why `seat` may not do that now, or None if it may."""
        permissions = Permissions(self.match, self.players, self.finished, self.options.gives_help, self._busy_with())
        usual = permissions.refusal(seat, action)
        return self.script.refusal(seat, action, usual) if self.script else usual

    def submit(self, seat: Seat, action: Action) -> Refusal | None:
        """Do what the person at `seat` asks, or change nothing and say why."""
        if refusal := self.refusal(seat, action):
            suggestion = self.script.suggestion(seat, action) if self.script else None
            self._notify(events.Refused(seat, action, refusal, suggestion))
            return refusal
        match action:
            case Play(card):
                self._play(card)
            case Hint(card):
                self.hint_is_wanted = True
                self._card_to_weigh = card
            case Undo():
                self._undo()
            case Finish():
                self.claimant = seat
                self.hint_is_wanted = False
                self._notify(events.Claimed(seat))
            case NextHand():
                self._deal()
        return None

    def think(self) -> Decision | None:
        """Have the computer player on turn think, or else the script, without playing."""
        if self.script:
            self.script.think()
            return None
        return self._computer_decision()

    def step(self) -> None:
        """Do the next thing that needs no person, if it is ready. With no people at all, that includes dealing."""
        if self.finished:
            if not self.people and not self.match.over:
                self._deal()
            return
        if self.script:
            self.script.think()
            if not self.script.is_ready():
                return
        if self._waits_for_store():
            self.think()
        elif card := self._forced_card():
            self._play(card)
        elif decision := self.think():
            self._play_for_computer(decision)
        elif self._player_on_turn.is_person and not self._turn_is_announced:
            self._turn_is_announced = True
            self._notify(events.TurnCame(self.hand.turn))
        else:
            self._give_hint()

    def rewind(self, cards: int) -> None:
        """Go back to where only so many cards of this hand had been played."""
        self._update_hand(self._saved_hand.rewound(cards))
        self.match = self._saved_match()
        self.claimant = None
        self._reset_turn()
        self.save_now()
        self._notify(events.Undone())

    def save_now(self) -> None:
        """Save the match on this very card, and announce it. The session saves by itself after every change."""
        if self.match.hand:
            saved = events.Saved(len(self.hand.plays))
            self._writer.write(self.save, lambda: self._notify(saved))

    def _saved_match(self) -> Match:
        return replace(self.save.match, earlier_games=self.options.earlier_games)

    def _read_seats(self) -> None:
        self.players = self.save.players
        self.people = people_among(self.players)
        self.main_seat = main_seat_of(self.players)
        self.people_are_opposed = are_opposed(self.players)
        self.at_screen = at_the_screen(self.players)  # the other people have phones
        self._must_start_expert = any(player.level == Level.EXPERT for player in self.players)

    def _announce_seats(self) -> None:
        self._reset_turn()
        self.save_now()
        self._notify(events.Reseated())

    def _reset_turn(self) -> None:
        self.hint_is_wanted = False
        self._turn_is_announced = False

    @property
    def _saved_hand(self) -> SavedHand:
        return self.save.hands[-1]

    @property
    def _player_on_turn(self) -> Player:
        return self._stand_ins.get(self.hand.turn, self.players[self.hand.turn])

    @property
    def _view(self) -> SeatView:
        return self.match.view(self.hand.turn)

    def _waits_for_store(self) -> bool:
        """Each trick waits for the last to be saved. Where undo is forbidden each card does, or a kill would be one."""
        if not self._writer.is_busy or self._turn_is_announced:
            return False
        return not self.hand.trick.cards or self.people_are_opposed or not self.options.gives_help

    def _busy_with(self) -> Refuse | None:
        """Why even the person on turn must wait, if they must."""
        if self.claimant is not None:
            return Refuse.PLAYING_OUT
        if self._waits_for_store() and not self.hand.trick.cards:
            return Refuse.SAVING
        return None

    def _computer_decision(self) -> Decision | None:
        if self._must_start_expert:  # so that it is ready by its first card
            self._must_start_expert = False
            self.thinker.start()
        if self.finished or self.claimant is not None or not self._player_on_turn.manner:
            return None
        # A table with nobody at it is played for its result, and so waits for the very players that it names.
        ask = self.thinker.decision_or_book if self.people else self.thinker.decision
        return ask(self._view, self._player_on_turn.manner)

    def _forced_card(self) -> Card | None:
        """The card for the seat on turn, if nobody has to choose it."""
        if self.script and (card := self.script.next_card()):
            return card
        if self.claimant is not None:
            return finishing_card(self._view, self.claimant)
        if self.curtained and len(self.hand.tricks) == 12 and self.hand.turn in self.at_screen:
            return self.hand.legal[0]  # everybody knows that it is the only one, so it is not worth a curtain
        if self.save.has_secrets:
            return None  # a card that played itself would tell the others that it was the only one
        plays_itself = self.plays_only_card and self.options.gives_help and self.hand.turn in self.people
        return self.hand.legal[0] if plays_itself and len(self.hand.legal) == 1 else None

    def _give_hint(self) -> None:
        hint = self.script.hint(asked=self.hint_is_wanted) if self.script else self._experts_hint()
        if not hint:
            return
        self.hint_is_wanted = False
        helped = self._saved_hand.with_help("hint", [self.hand.turn.side])
        if helped != self._saved_hand:
            self._update_hand(helped)
            self.save_now()
        self._notify(hint)

    def _experts_hint(self) -> events.Private | None:
        """None unless one is wanted, and the expert has answered."""
        if not self.hint_is_wanted:
            return None
        if self._card_to_weigh:
            worth = weigh_if_possible(self.thinker, self._view, self._card_to_weigh)
            return events.Weighed(self.hand.turn, worth) if worth else None
        reason = advice(self.thinker, self._view)
        return events.Hinted(self.hand.turn, reason) if reason else None

    def _deal(self) -> None:
        file_has_run_out = self.save.imported == ()
        self.match, happened = apply(self.match, DealHand(next_deal(self.save)))
        self.save = with_deal(self.save, self.hand.deal)
        self.curtained = self.save.is_curtained
        self.claimant = None
        self.save_now()
        self._notify(*happened)
        if file_has_run_out:
            self._notify(events.DealsRanOut())

    def _play_for_computer(self, decision: Decision) -> None:
        seat = self.hand.turn
        if seat in self._stand_ins:
            self._update_hand(self._saved_hand.with_stand_in(seat, self._stand_ins[seat]))
        if decision.is_stand_in:  # the book played for the expert, so this is no result against the expert
            self._update_hand(self._saved_hand.with_help("seats", list(Side)))
        self._play(decision.card, events.Reasoned(seat, decision.reason))

    def _play(self, card: Card, *first: events.Happening) -> None:
        if self.script:
            self.script.before_card(card)
        self.match, happened = apply(self.match, PlayCard(self.hand.turn, card))
        result = self.match.sheet[-1] if self.hand.over else None
        self._update_hand(replace(self._saved_hand, plays=self.hand.plays, result=result))
        self._reset_turn()
        if self.hand.trick.cards:
            self._writer.write(self.save)  # a card that has been seen stays played, but only a trick is announced
        else:
            self.save_now()
        self._notify(*first, *happened)

    def _undo(self) -> None:
        if self.script:
            self.script.undo()
            return
        cards = last_choice(self.hand, self.people)
        assert cards is not None
        self._update_hand(self._saved_hand.with_help("undo", [seat.side for seat in self.people]))
        self.rewind(cards)

    def _update_hand(self, hand: SavedHand) -> None:
        self.save = replace(self.save, hands=(*self.save.hands[:-1], hand))

    def _notify(self, *happened: events.Happening) -> None:
        if self.match.hand:  # before the deal there is nothing to see
            self._watchers.notify(happened, self.sight)
