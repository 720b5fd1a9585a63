"""A served table's match, shown at the window's own pace."""

from collections.abc import Collection, Sequence

from whist.engine import Card
from whist.games.moves import Bid, Knock, NameTrumps
from whist.games.sight import GameSight
from whist.model.player import at_the_screen, people_among
from whist.net import messages
from whist.net.join.known_hand import KnownHand, SeenGame
from whist.net.join.place import Place
from whist.net.join.seen_classic import DealHeading, SeenClassic
from whist.net.join.seen_variant import SeenVariant
from whist.net.join.table import RemoteTable
from whist.table import events
from whist.table.actions import Action, Finish, Hint, Play
from whist.table.company import Company
from whist.table.computer import experts_hint
from whist.table.permissions import Permissions
from whist.table.session import SessionOptions
from whist.table.sight import Sight
from whist.table.watchers import GameWatcher, Watcher, Watchers
from whist.thinking.thinker import Thinker
from whist.words.refusals import Refusal

MOST_BEHIND = 16  # moves that are acted out to catch up. Past that the table is laid as it now stands


class RemoteSession:
    """A `WatchedSession` whose moves are made on a server. Each `step` shows the next one that is known.

    A person's move is checked here, sent, and shown only when it comes back. Hints are thought out here, from the
    seat's own view. Its players never change: when they do, it `is_adrift`, and another takes its place.
    """

    offers_undo = False

    def __init__(self, table: RemoteTable, hand: KnownHand, thinker: Thinker, *, from_the_deal: bool) -> None:
        self.players = hand.players
        self.people = people_among(self.players)
        self.at_screen = at_the_screen(self.players)
        self.is_classic = isinstance(hand.positions[0].game, SeenClassic)
        self.main_seat = Company(self.players, self.is_classic).main_seat
        self.options = SessionOptions(gives_help=hand.gives_help)
        self.curtained = len(self.at_screen) > 1
        self.plays_only_card = False
        self.hint_is_wanted = False
        self.key = hand.key
        self._table = table
        self._thinker = thinker
        self._watchers = Watchers()
        self._from_the_deal = from_the_deal
        self._shown = 0 if from_the_deal else hand.moves  # moves
        self._position = hand.positions[self._shown]
        self._card_to_weigh: Card | None = None
        self._turn_is_announced = False

    @property
    def game(self) -> SeenGame:
        return self._position.game

    @property
    def finished(self) -> bool:
        return self.game.turn is None

    @property
    def finished_deals(self) -> Sequence[DealHeading]:
        assert isinstance(self.game, SeenClassic), "this is not classic whist"
        return self.game.finished_deals

    @property
    def moves_behind(self) -> int:
        hand = self._table.hands.get(self.key)
        return hand.moves - self._shown if hand else 0

    @property
    def is_adrift(self) -> bool:
        """Whether what is on show does not lead to the table as it now is, in a few moves."""
        hand = self._table.hands.get(self.key)
        if hand is None or hand.players != self.players or self.moves_behind > MOST_BEHIND:
            return True
        if self.moves_behind < 0 or hand.positions[self._shown].game != self.game:
            return True
        return hand is not self._table.hand and hand.positions[-1].game.turn is not None

    def sight(self, seats: Collection[int] = ()) -> Sight:
        assert isinstance(self.game, SeenClassic), "this is not classic whist"
        return self.game.sight(seats)

    def game_sight(self, seats: Collection[int] = ()) -> GameSight:
        assert isinstance(self.game, SeenVariant), "this is classic whist"
        return self.game.sight(seats)

    def watch(self, watcher: Watcher, seats: Collection[int] = ()) -> None:
        self._watchers.add(watcher, seats, self.sight)

    def watch_game(self, watcher: GameWatcher, seats: Collection[int] = ()) -> None:
        self._watchers.add(watcher, seats, self.game_sight)

    def start(self) -> None:
        self._watchers.notify(self._position.events if self._from_the_deal else [events.Resumed()])

    def can_deal(self, hand: KnownHand) -> bool:
        """Whether that hand comes next, with the same players, and has only just begun."""
        is_next = hand.key == (self.key[0], self.key[1] + 1) and hand.positions[0].game.name == self.game.name
        return is_next and hand.players == self.players and hand.moves <= MOST_BEHIND

    def deal(self, hand: KnownHand) -> None:
        self.key = hand.key
        self._show(hand, 0)

    def think(self) -> None:
        """The computer players think on the server."""

    def step(self) -> None:
        """Show the next move, or say whose turn it is, or give a hint. Only while it is not adrift."""
        turn = self.game.turn
        state = self._table.state
        if self.moves_behind:
            self._show(self._table.hands[self.key], self._shown + 1)
        elif turn is None or state is None:
            return
        elif self._turn_is_announced:
            self._give_hint(turn)
        elif turn in self.at_screen:
            self._begin_own_turn(turn)
        elif state.awaited == turn:
            self._announce_turn(turn)

    def refusal(self, seat: int, action: Action) -> Refusal | None:
        return Permissions(self.game, self.players, self.finished, self.options.gives_help, None).refusal(seat, action)

    def submit(self, seat: int, action: Action) -> Refusal | None:
        """A move is dropped while the table cannot be reached, or another is on its way."""
        if refusal := self.refusal(seat, action):
            self._watchers.notify([events.Refused(seat, action, refusal)])
            return refusal
        place = self._ready_place(seat)
        if isinstance(action, Hint):
            self.hint_is_wanted = True
            self._card_to_weigh = action.card
        elif place and place.table:
            place.send(_message_for(action, place.table.n))
        return None

    def _ready_place(self, seat: int) -> Place | None:
        """That of the seat, if the table is waiting for its move in the very position that is on show."""
        place = self._table.place_at(seat)
        if not place or not place.may_move or not place.table or not place.table.record:
            return None
        record = place.table.record
        is_on_show = (record.match, record.number) == self.key and len(record.moves) == self._shown
        is_stood_in = place.table.seats[seat].character is not None
        return place if is_on_show and place.table.awaited == seat and not is_stood_in else None

    def _begin_own_turn(self, seat: int) -> None:
        if not self._ready_place(seat):
            return
        held = self.game.held(seat)
        if self.curtained and len(held) == 1 and self.game.legal == held:
            self.submit(seat, Play(held[0]))  # it is not worth a curtain
        else:
            self._announce_turn(seat)

    def _announce_turn(self, seat: int) -> None:
        self._turn_is_announced = True
        self._watchers.notify([events.TurnCame(seat)])

    def _give_hint(self, seat: int) -> None:
        if self.hint_is_wanted and (hint := experts_hint(self._thinker, self.game.view(seat), self._card_to_weigh)):
            self.hint_is_wanted = False
            self._watchers.notify([hint])

    def _show(self, hand: KnownHand, moves: int) -> None:
        self._shown = moves
        self._position = hand.positions[moves]
        self._turn_is_announced = False
        self.hint_is_wanted = False
        self._watchers.notify(self._position.events)


def _message_for(action: Action, state: int) -> messages.FromClient:
    match action:
        case Play(card):
            return messages.PlayMessage(state, str(card))
        case Bid(tricks):
            return messages.BidMessage(state, tricks)
        case NameTrumps(suit):
            return messages.TrumpsMessage(state, suit.value)
        case Knock():
            return messages.KnockMessage(state)
    assert isinstance(action, Finish), "the wire has no other action"
    return messages.FinishMessage(state)
