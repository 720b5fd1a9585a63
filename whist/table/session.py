"""One match being played, with no window and no clock."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from whist.ai import Level
from whist.engine import Card, Seat
from whist.engine.seats import Pair
from whist.games.moves import Bid, Knock, Move, NameTrumps
from whist.model.any_save import AnySave
from whist.model.player import Player
from whist.table import events, forced
from whist.table.actions import Action, Finish, Hint, NextHand, Play, Undo
from whist.table.claims import finishing_card
from whist.table.computer import ComputerMove, computer_move, experts_hint
from whist.table.deals import deal_next
from whist.table.handover import hand_over
from whist.table.match_in_play import MatchInPlay
from whist.table.permissions import Permissions
from whist.table.saving import SaveStore, SaveWriter
from whist.table.script import Script
from whist.table.skip import played_to_the_end
from whist.table.watchers import GameWatcher, Listener, Watcher, Watchers
from whist.thinking.thinker import Thinker
from whist.words.refusals import Refusal, Refuse


@dataclass(frozen=True)
class SessionOptions:
    """The ways in which a session may differ from an ordinary match. They are not saved with it."""

    gives_help: bool = True  # hints, undo, claims, and an only card that plays itself
    earlier_games: tuple[Pair, ...] = ()  # the final scores of the games that others played first in this rubber


class Session(MatchInPlay):
    """A match of any game: it takes people's actions, makes the computer's moves, saves, and tells its watchers.

    It does nothing by itself, so whoever calls `step` sets the pace. No call blocks, and a refused action changes
    nothing. `watch` is for classic whist, `watch_game` for the other games, and `listen` for any.
    """

    def __init__(
        self,
        save: AnySave,
        thinker: Thinker,
        store: SaveStore | None = None,
        options: SessionOptions | None = None,
        script: Script | None = None,
    ) -> None:
        self.options = options or SessionOptions()
        super().__init__(save, self.options.earlier_games)
        self.thinker = thinker
        self.curtained = save.opens_curtained  # a hand at the screen is hidden until its owner asks to see it
        self.plays_only_card = False
        self.hint_is_wanted = False
        self.claimant: int | None = None  # whose claim is being played out
        self.script = script
        self._writer = SaveWriter(store)
        self._watchers = Watchers()
        self._stand_ins: Mapping[int, Player] = {}
        self._card_to_weigh: Card | None = None
        self._turn_is_announced = False
        self._expert_is_started = False

    @property
    def finished(self) -> bool:
        """Whether there is no move to make."""
        return self.script.is_over() if self.script else self.game.turn is None

    @property
    def offers_undo(self) -> bool:
        return self.options.gives_help and not self.people_are_opposed

    def watch(self, watcher: Watcher, seats: Collection[int] = ()) -> None:
        """From now on, tell `watcher` of all that happens, as far as one who sees the cards of `seats` may know."""
        self._watchers.add(watcher, seats, self.sight)

    def watch_game(self, watcher: GameWatcher, seats: Collection[int] = ()) -> None:
        self._watchers.add(watcher, seats, self.game_sight)

    def listen(self, listener: Listener) -> None:
        """From now on, tell `listener` of the events that everybody may know of, in any game."""
        self._watchers.add(listener, (), None)

    def start(self) -> None:
        """Deal the first hand, or take up the one that has been begun."""
        if self.save.hands:
            self._notify(events.Resumed())
        else:
            self._deal()

    def reseat(self, players: Sequence[Player]) -> None:
        """Give any seats to other people or characters, at any point. Cards stay with those who played them."""
        if tuple(players) == self.players:
            return
        if not self.finished:
            self._update_hand(hand_over(self._saved_hand, self.game, self.players, players))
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

    def let_stand_in(self, characters: Mapping[int, Player]) -> None:
        """From now on these characters, and no others, play for the people at their seats, who keep them."""
        if not self.finished and self.game.turn in characters:
            self._reset_turn()
        self._stand_ins = characters

    def refusal(self, seat: int, action: Action) -> Refusal | None:
        """Why `seat` may not do that now, or None if it may."""
        permissions = Permissions(self.game, self.players, self.finished, self.options.gives_help, self._busy_with())
        usual = permissions.refusal(seat, action)
        return self.script.refusal(seat, action, usual) if self.script else usual

    def submit(self, seat: int, action: Action) -> Refusal | None:
        """Do what the person at `seat` asks, or change nothing and say why."""
        if refusal := self.refusal(seat, action):
            suggestion = self.script.suggestion(seat, action) if self.script else None
            self._notify(events.Refused(seat, action, refusal, suggestion))
            return refusal
        match action:
            case Play(card):
                self._play(card)
            case Bid() | Knock() | NameTrumps():
                self._play(action)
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

    def think(self) -> ComputerMove | None:
        """Have the computer player on turn think, or else the script, without playing."""
        if self.script:
            self.script.think()
            return None
        return self._computer_decision()

    def step(self) -> None:
        """Do the next thing that needs no person, if it is ready. With no people at all, that includes dealing."""
        if self.finished:
            if not self.people and not self.game.winners:
                self._deal()
            return
        if self.script:
            self.script.think()
            if not self.script.is_ready():
                return
        if self._waits_for_store():
            self.think()
        elif move := self._forced_move():
            self._play(move)
        elif decision := self.think():
            self._play_for_computer(decision)
        elif self._player_on_turn.is_person and not self._turn_is_announced:
            self._turn_is_announced = True
            self._notify(events.TurnCame(self._turn))
        else:
            self._give_hint()

    def skip_to_end(self) -> None:
        """Once the people are out, play the rest of the match at once."""
        if self.people_are_out:
            self.save, self.game, happened = played_to_the_end(self.save, self.game)
            self.save_now()
            self._notify(events.Skipped(), *happened)

    def rewind(self, moves: int) -> None:
        """Go back to where only so many moves of this hand had been made."""
        self._go_back(moves)
        self.claimant = None
        self._reset_turn()
        self.save_now()
        self._notify(events.Undone())

    def save_now(self) -> None:
        """Save the match on this very move, and announce it. The session saves by itself after every change."""
        saved = events.Saved(sum(isinstance(move, Card) for _, move in self.game.moves))
        self._writer.write(self.save, lambda: self._notify(saved))

    def _announce_seats(self) -> None:
        self._reset_turn()
        self.save_now()
        self._notify(events.Reseated())

    def _reset_turn(self) -> None:
        self.hint_is_wanted = False
        self._turn_is_announced = False

    @property
    def _player_on_turn(self) -> Player:
        return self._stand_ins.get(self._turn, self.players[self._turn])

    def _waits_for_store(self) -> bool:
        """Each trick waits for the last to be saved. Where undo is forbidden each move does, or a kill would be one."""
        if not self._writer.is_busy or self._turn_is_announced:
            return False
        return not self.game.is_mid_trick or self.people_are_opposed or not self.options.gives_help

    def _busy_with(self) -> Refuse | None:
        """Why even the person on turn must wait, if they must."""
        if self.claimant is not None:
            return Refuse.PLAYING_OUT
        if self._waits_for_store() and not self.game.is_mid_trick:
            return Refuse.SAVING
        return None

    def _computer_decision(self) -> ComputerMove | None:
        if not self._expert_is_started and any(player.level == Level.EXPERT for player in self.players):
            self._expert_is_started = True
            self.thinker.start()  # so that it is ready by its first card
        if self.finished or self.claimant is not None or not self._player_on_turn.manner:
            return None
        view = self.game.view(self._turn)
        return computer_move(self.thinker, view, self._player_on_turn.manner, people_wait=bool(self.people))

    def _forced_move(self) -> Move | None:
        """The move for the seat on turn, if nobody has to choose it."""
        if self.script and (move := self.script.next_move()):
            return move
        if self.claimant is not None:
            return finishing_card(self.match.view(self.hand.turn), Seat(self.claimant))
        if card := forced.unopposed_card(self.game):
            return card
        if self.curtained and self._turn in self.at_screen and (card := forced.last_card(self.game)):
            return card  # it is not worth a curtain
        if self.save.has_secrets:
            return None  # a card that played itself would tell the others that it was the only one
        plays_itself = self.plays_only_card and self.options.gives_help and self._turn in self.people
        return forced.only_card(self.game) if plays_itself else None

    def _give_hint(self) -> None:
        hint = None
        if self.script:
            hint = self.script.hint(asked=self.hint_is_wanted)
        elif self.hint_is_wanted:
            hint = experts_hint(self.thinker, self.game.view(self._turn), self._card_to_weigh)
        if not hint:
            return
        self.hint_is_wanted = False
        if self._note_help("hint", [self._turn]):
            self.save_now()
        self._notify(hint)

    def _deal(self) -> None:
        file_has_run_out = self.is_classic and self.classic.imported == ()
        self.save, self.game, happened = deal_next(self.save, self.game)
        self.curtained = self.save.is_curtained
        self.claimant = None
        self.save_now()
        self._notify(*happened)
        if file_has_run_out:
            self._notify(events.DealsRanOut())

    def _play_for_computer(self, decision: ComputerMove) -> None:
        if stand_in := self._stand_ins.get(self._turn):
            self._update_hand(self._saved_hand.with_stand_in(self.game.side_of(self._turn), stand_in))
        if decision.is_by_the_book:  # so this is no result against the expert
            self._note_help("seats", range(self.game.seats))
        self._play(decision.move, decision.reasoned)

    def _play(self, move: Move, *first: events.Happening) -> None:
        if self.script:
            self.script.before_move(move)
        happened = self._apply(move)
        self._reset_turn()
        if self.game.is_mid_trick:
            self._writer.write(self.save)  # a card that has been seen stays played, but only a trick is announced
        else:
            self.save_now()
        self._notify(*first, *happened)

    def _undo(self) -> None:
        if self.script:
            self.script.undo()
        else:
            self._note_help("undo", self.people)
            self.rewind(self._undo_point())

    def _notify(self, *happened: events.Happening) -> None:
        if self.save.hands:  # before the deal there is nothing to see
            self._watchers.notify(happened)
