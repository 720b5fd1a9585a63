"""Who sits where, before the deal and after it. A seat belongs to a token, whose digest goes with its `Player`."""

import secrets
import unicodedata
from collections.abc import Callable, Sequence
from hashlib import sha256

from whist.engine import Seat
from whist.phones.game import Game
from whist.phones.messages import Refused
from whist.store.company import CHARACTERS, NAME_LENGTH, Player
from whist.words.phones import SeatIs, Turned

GRACE = 3  # seconds without a connection before a phone is said to be away, so that a reload goes unremarked
_FREED = "free:"  # in place of a digest


def new_token() -> str:
    return secrets.token_hex(16)


def digest_of(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()[:32]


class Seats:
    def __init__(
        self,
        cast: Sequence[Player],
        person: Callable[[str], Player],
        can_show: Callable[[str], bool],
        clock: Callable[[], float],
    ) -> None:
        """The `cast` plays the seats that nobody takes. `person` says who is meant by a name."""
        self.game: Game | None = None
        self._cast = self._gathered = tuple(cast)
        self._person, self._can_show, self._clock = person, can_show, clock
        # These hold digests, so that each follows its person from seat to seat.
        self._connected: set[str] = set()
        self._last_seen: dict[str, float] = {}
        self._stood_in: set[str] = set()
        self.unlocked: set[str] = set()

    @property
    def players(self) -> tuple[Player, ...]:
        return self.game.session.players if self.game else self._gathered

    @property
    def state(self) -> object:
        """Differs whenever anybody might be shown something else."""
        return self.players, [(self.is_away(seat), self.is_open(seat), self.stand_in(seat)) for seat in Seat]

    def seat_of(self, digest: str) -> Seat | None:
        return next((seat for seat in Seat if digest and self.players[seat].phone == digest), None)

    def is_connected(self, seat: Seat) -> bool:
        return self.players[seat].phone in self._connected

    def is_away(self, seat: Seat) -> bool:
        digest = self.players[seat].phone
        gone = self._clock() - self._last_seen[digest] >= GRACE if digest in self._last_seen else bool(digest)
        return gone and digest not in self._connected

    def is_open(self, seat: Seat) -> bool:
        """Whether any phone may take it."""
        player = self.players[seat]
        free = not player.is_person or player.phone.startswith(_FREED) or player.phone in self.unlocked
        return free and not (self.game and self.game.seats_fixed)

    def stand_in(self, seat: Seat) -> Player | None:
        return self.understudy(seat) if self.players[seat].phone in self._stood_in else None

    def understudy(self, seat: Seat) -> Player:
        """A character who is not at the table, and no other seat's understudy. Those who play by the book go first."""
        seated = {player.character for player in self.players}
        spare = [each for each in CHARACTERS.values() if each.character not in seated]
        before = sum(bool(player.phone) for player in self.players[:seat])
        return sorted(spare, key=lambda each: (each.level != "book", each.level != "expert"))[before]

    def describe(self, seat: Seat) -> str:
        player = self.players[seat]
        if not player.phone:
            return SeatIs.AT_SCREEN() if player.is_person else SeatIs.CHARACTER()
        if stand_in := self.stand_in(seat):
            return SeatIs.STOOD_IN(name=stand_in.shown_name)
        return SeatIs.FREED() if self.is_open(seat) else SeatIs.AWAY() if self.is_away(seat) else SeatIs.ON_PHONE()

    def sit(self, seat: Seat, name: str, digest: str) -> None:
        """Before the deal, a phone that has a seat may move to another. Raises Refused."""
        before = self.seat_of(digest)
        if self.game and (before is not None or self.game.seats_fixed):
            raise Refused(Turned.SEATS_FIXED)
        if seat is not before and not self.is_open(seat):
            raise Refused(Turned.TAKEN)
        player = self._person(self._checked(name, seat, before))._replace(phone=digest)
        if before is not None:
            self.free(before)
        self.give(seat, player)

    def give(self, seat: Seat, player: Player) -> None:
        players = (*self.players[:seat], player, *self.players[seat + 1 :])
        if self.game:
            self.game.session.reseat(players)
        else:
            self._gathered = players

    def free(self, seat: Seat) -> None:
        """Its token is worthless from now on. In a match, its cards stay hidden until somebody takes it."""
        self.give(seat, self.players[seat]._replace(phone=_FREED + new_token()) if self.game else self._cast[seat])

    def gather_again(self, cast: Sequence[Player]) -> None:
        """Leave the match. Those who are at the screen, or whose phones are here, keep their seats."""
        players, self.game, self._cast = self.players, None, tuple(cast)
        stay = [player.is_person and (not player.phone or player.phone in self._connected) for player in players]
        self._gathered = tuple(players[seat] if stay[seat] else cast[seat] for seat in Seat)
        self._stood_in = set()

    def unlock(self) -> None:
        """At a new address a browser will not have its token, so each seat is open until it is taken or returned to."""
        self.unlocked = {player.phone for player in self.players if player.phone} - self._connected

    def let_stand_in(self, seat: Seat, wanted: bool = True) -> None:
        (self._stood_in.add if wanted else self._stood_in.discard)(self.players[seat].phone)
        self.update(self._connected)

    def update(self, connected: set[str]) -> None:
        """A phone that returns has its seat back from whoever was standing in."""
        seated = {player.phone for player in self.players if player.phone}
        self._stood_in &= seated - (connected - self._connected)
        self.unlocked &= seated - connected
        self._last_seen = {digest: then for digest, then in self._last_seen.items() if digest in seated}
        self._last_seen |= dict.fromkeys(connected, self._clock())
        self._connected = connected
        if self.game:
            self.game.session.let_stand_in({seat: player for seat in Seat if (player := self.stand_in(seat))})

    def _checked(self, typed: str, *own: Seat | None) -> str:
        name = " ".join(unicodedata.normalize("NFC", typed).split())
        if not name:
            raise Refused(Turned.NO_NAME)
        if len(name) > NAME_LENGTH:
            raise Refused(Turned.LONG_NAME, NAME_LENGTH)
        if letter := next((each for each in name if not each.isprintable() or not self._can_show(each)), ""):
            raise Refused(Turned.LETTER, letter=letter if letter.isprintable() else ascii(letter)[1:-1])
        others = [self.players[seat] for seat in Seat if seat not in own]
        if any(other.is_person and other.name.casefold() == name.casefold() for other in others):
            raise Refused(Turned.SAME_NAME, name=name)
        return name
