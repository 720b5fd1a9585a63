"""Who sits where, before the deal and after it. A seat belongs to a token, whose digest goes with its `Player`."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from hashlib import sha256

from whist.engine import Seat
from whist.model.cast import CHARACTERS
from whist.model.naming import same_name
from whist.model.player import Player, at_the_screen, namesake, people_among
from whist.model.save import Save
from whist.net.game import Game
from whist.net.messages import MessageRefused
from whist.net.names import Names, seated_as
from whist.words.phones import ScreenHands, SeatIs, Turned

GRACE = 3  # seconds without a connection before a phone is said to be away, so that a reload goes unremarked
_FREED = "free:"  # in place of a digest


def new_token() -> str:
    return secrets.token_hex(16)


def digest_of(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()[:32]


class Seats:
    """The four seats at a table with phones: who holds each, who is away, and who stands in."""

    def __init__(
        self, cast: Sequence[Player], names: Names, clock: Callable[[], float], *, open_hands: bool = False
    ) -> None:
        """The `cast` plays the seats that nobody takes."""
        self.game: Game | None = None
        self.names, self.clock = names, clock
        self._cast = self._gathered = tuple(cast)
        self._screen_hands = ScreenHands.OPEN if open_hands else ScreenHands.CURTAINED  # until the deal
        # These hold digests, so that each follows its person from seat to seat.
        self._connected: set[str] = set()
        self._last_seen: dict[str, float] = {}
        self._stood_in: set[str] = set()
        self._taken_from: dict[str, Player] = {}  # who had a seat that can still be given back

    @property
    def players(self) -> tuple[Player, ...]:
        return self.game.session.players if self.game else self._gathered

    @property
    def state(self) -> object:
        """Differs whenever anybody might be shown something else."""
        return self.players, [(self.is_away(seat), self.stand_in(seat), self.may_give_back(seat)) for seat in Seat]

    @property
    def are_fixed(self) -> bool:
        return bool(self.game and self.game.seats_fixed)

    def seat_of(self, digest: str) -> Seat | None:
        return next((seat for seat in Seat if digest and self.players[seat].phone == digest), None)

    def is_connected(self, seat: Seat) -> bool:
        return self.players[seat].phone in self._connected

    def is_away(self, seat: Seat) -> bool:
        digest = self.players[seat].phone
        gone = self.clock() - self._last_seen[digest] >= GRACE if digest in self._last_seen else bool(digest)
        return gone and digest not in self._connected

    def is_free(self, seat: Seat) -> bool:
        """Whether any phone may take it without asking: it has neither a person nor any cards."""
        return not self.game and not self.players[seat].is_person

    def is_freed(self, seat: Seat) -> bool:
        """Whether its cards are waiting for a new phone."""
        return self.players[seat].phone.startswith(_FREED)

    def may_be_asked_for(self, seat: Seat) -> bool:
        """It may unless somebody is playing it, at the screen or on a phone that is here."""
        return not self.players[seat].is_person or self.is_away(seat)

    def stand_in(self, seat: Seat) -> Player | None:
        return self.understudy(seat) if self.players[seat].phone in self._stood_in else None

    def understudy(self, seat: Seat) -> Player:
        """A character who is not at the table, and no other seat's understudy. Those who play by the book go first."""
        names = {player.name for player in self.players}
        spare = [each for each in CHARACTERS.values() if each.name not in names]
        before = sum(bool(player.phone) for player in self.players[:seat])
        return sorted(spare, key=lambda each: (each.level != "book", each.level != "expert"))[before]

    def describe(self, seat: Seat) -> str:
        player = self.players[seat]
        if not player.phone:
            return SeatIs.AT_SCREEN() if player.is_person else SeatIs.CHARACTER()
        if stand_in := self.stand_in(seat):
            return SeatIs.STOOD_IN(name=stand_in.shown_name)
        if self.is_freed(seat):
            return SeatIs.FREED()
        return SeatIs.AWAY() if self.is_away(seat) else SeatIs.ON_PHONE()

    # Changing seats.

    def applicant(self, seat: Seat, name: str, digest: str) -> Player:
        """Who would sit at `seat`, if the phone with that digest had it under `name`. Raises Refused.

        A phone that asks for a person's seat, with their name or with none, is saying that it is that person's.
        """
        own, holder = self.seat_of(digest), self.players[seat]
        if self.game and (own is not None or self.are_fixed):
            raise MessageRefused(Turned.SEATS_FIXED)
        if seat is not own and not self.is_free(seat):
            if own is not None or not self.may_be_asked_for(seat):
                raise MessageRefused(Turned.TAKEN)
            if holder.is_person and holder.name and (not name.strip() or same_name(name, holder.name)):
                return holder._replace(phone=digest)
        others = [self.players[each] for each in Seat if each not in (seat, own) or not self.players[each].is_person]
        if not self.game:
            others += self._cast  # any of them comes back if somebody gets up
        return self.names.person(name, others)._replace(phone=digest)

    def has_namesake(self, seat: Seat, person: Player) -> bool:
        """Whether somebody at another seat has that person's name."""
        return bool(namesake(person.name, [self.players[each] for each in Seat if each is not seat]))

    def sit(self, seat: Seat, person: Player) -> None:
        """Seat somebody with a phone. Before the deal, they get up from any other seat."""
        before = self.seat_of(person.phone)
        if before is not None:
            self.free(before)
        self.give(seat, person)

    def take_over(self, seat: Seat, person: Player) -> None:
        """Seat somebody on the host's word. Until they play a card, they can give the seat back."""
        if self.game:
            self._taken_from[person.phone] = self.players[seat]
        self.give(seat, person)

    def may_give_back(self, seat: Seat) -> bool:
        return self.players[seat].phone in self._taken_from and not self.are_fixed

    def give_back(self, seat: Seat) -> None:
        """Return the seat to whoever had it, whose token is then good again."""
        holder = self._taken_from.pop(self.players[seat].phone)
        if holder.name and self.has_namesake(seat, holder):  # they have been given another seat meanwhile
            self.free(seat)
        else:
            self.give(seat, holder)

    def settle(self, seat: Seat) -> None:
        """Whoever sits there has played, so the seat is theirs for good."""
        self._taken_from.pop(self.players[seat].phone, None)

    def give(self, seat: Seat, player: Player) -> None:
        players = (*self.players[:seat], player, *self.players[seat + 1 :])
        if self.game:
            self.game.session.reseat(self.names.profiles.seat(players))
        else:
            self._gathered = players  # a name may yet be changed, so no profile is begun

    def free(self, seat: Seat) -> None:
        """Its token is worthless from now on. In a match, its cards stay hidden until somebody is given it."""
        self.give(seat, self.players[seat]._replace(phone=_FREED + new_token()) if self.game else self._cast[seat])

    def gather_again(self, cast: Sequence[Player]) -> None:
        """Leave the match. Those who are at the screen, or whose phones are here, keep their seats."""
        players, self._screen_hands = self.players, self.screen_hands
        here = [player.is_person and (not player.phone or player.phone in self._connected) for player in players]
        self.game, self._cast = None, tuple(cast)
        self._stood_in, self._taken_from = set(), {}
        self.gather([players[seat] if here[seat] else cast[seat] for seat in Seat])

    def gather(self, players: Sequence[Player]) -> None:
        """Before the deal, seat the people among `players`. The cast has the other seats."""
        people = [player for player in players if player.is_person]
        spare = [each for each in CHARACTERS.values() if each.name not in [player.name for player in self._cast]]
        spare = [each for each in spare if not _is_named_after(each, people)]
        self._cast = tuple(spare.pop() if _is_named_after(each, people) else each for each in self._cast)
        self._gathered = tuple(players[seat] if players[seat].is_person else self._cast[seat] for seat in Seat)

    def at_this_table(self, save: Save) -> Save:
        """A new match, with those who have gathered and their choice of how hands are shown."""
        shown = self.screen_hands
        elsewhere = shown is ScreenHands.OTHERS_ELSEWHERE
        return replace(save, players=self.players, open_hands=shown is ScreenHands.OPEN, others_elsewhere=elsewhere)

    # The hands at the screen.

    @property
    def screen_hands_choices(self) -> list[ScreenHands]:
        """The ways in which they could be shown: none, unless there is somebody to hide them from."""
        at_screen = at_the_screen(self.players)
        if not at_screen or len(people_among(self.players)) == 1:
            return []
        if len(at_screen) > 1:
            return [ScreenHands.CURTAINED, ScreenHands.OPEN]
        return [ScreenHands.CURTAINED, ScreenHands.OTHERS_ELSEWHERE, ScreenHands.OPEN]

    @property
    def screen_hands(self) -> ScreenHands:
        if not self.game:
            chosen = self._screen_hands
        elif self.game.session.save.open_hands:
            chosen = ScreenHands.OPEN
        elif self.game.session.save.others_elsewhere:
            chosen = ScreenHands.OTHERS_ELSEWHERE
        else:
            chosen = ScreenHands.CURTAINED
        # A choice that the lobby does not show is not in force, so that no hand is opened unawares.
        return chosen if chosen in self.screen_hands_choices else ScreenHands.CURTAINED

    def show_screen_hands(self, shown: ScreenHands) -> None:
        if self.game:
            elsewhere = shown is ScreenHands.OTHERS_ELSEWHERE
            self.game.session.show_hands(open_hands=shown is ScreenHands.OPEN, others_elsewhere=elsewhere)
        else:
            self._screen_hands = shown

    # Phones that come and go.

    def let_stand_in(self, seat: Seat, wanted: bool = True) -> None:
        if wanted:
            self._stood_in.add(self.players[seat].phone)
        else:
            self._stood_in.discard(self.players[seat].phone)
        self.update(self._connected)

    def update(self, connected: set[str]) -> None:
        """A phone that returns has its seat back from whoever was standing in."""
        seated = {player.phone for player in self.players if player.phone}
        self._stood_in &= seated - (connected - self._connected)
        self._last_seen = {digest: then for digest, then in self._last_seen.items() if digest in seated}
        self._last_seen |= dict.fromkeys(connected, self.clock())
        self._connected = connected
        if self.game:
            self.game.session.let_stand_in({seat: player for seat in Seat if (player := self.stand_in(seat))})


def _is_named_after(character: Player, people: Sequence[Player]) -> bool:
    return any(seated_as(person.name, [character]) for person in people if person.name)
