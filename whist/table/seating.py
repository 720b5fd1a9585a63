"""Who sits where, before the deal and after it."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

from whist.model.any_save import AnySave
from whist.model.cast import CHARACTERS, character_of
from whist.model.player import Player, at_the_screen, namesake, people_among, seat_numbers
from whist.table.guest_names import ProfileList, seated_as
from whist.table.narrator import seat_title
from whist.table.session import Session
from whist.words.phones import AtPhones, ScreenHands, SeatIs

SECONDS_UNTIL_AWAY = 3  # without a connection, so that a reload goes unremarked
_FREED = "free:"  # begins a phone id that no phone has


class Seating:
    """The seats of one table: who holds each, whose phone is away, who stands in, and how the screen shows a hand.

    A person on a phone is known by `Player.phone`, an id that goes with them from seat to seat and into the save.
    Before the deal the players are kept here. After it they are the session's.
    """

    def __init__(
        self, players: Sequence[Player], profiles: ProfileList, clock: Callable[[], float], *, open_hands: bool
    ) -> None:
        self.is_classic = True  # the seats are then the points of the compass
        self.fixed = False  # as in a replay, when no seat may change hands
        self.cast = tuple(players)  # who plays each seat that nobody takes before the deal
        self._lobby_players = tuple(players)
        self._lobby_hands = ScreenHands.OPEN if open_hands else ScreenHands.CURTAINED
        self._profiles = profiles
        self._clock = clock
        self._session: Session | None = None
        # These hold phone ids.
        self.connected: frozenset[str] = frozenset()  # whether or not they have a seat
        self._last_seen: dict[str, float] = {}
        self._stood_in_for: set[str] = set()

    @property
    def players(self) -> tuple[Player, ...]:
        return self._session.players if self._session else self._lobby_players

    @property
    def seats(self) -> tuple[int, ...]:
        return seat_numbers(len(self.players))

    def seat_title(self, seat: int) -> str:
        return seat_title(seat, is_classic=self.is_classic)

    @property
    def in_match(self) -> bool:
        return self._session is not None

    def follow(self, session: Session, *, fixed: bool) -> None:
        """From now on the seats are those of `session`."""
        self._session = session
        self.is_classic = session.is_classic
        self.fixed = fixed
        self._update_stand_ins()

    def seat_of(self, phone: str) -> int | None:
        for seat, player in zip(self.seats, self.players, strict=True):
            if phone and player.phone == phone:
                return seat
        return None

    def name_at(self, seat: int) -> str:
        """The player's name, or for somebody who has none the seat's."""
        return self.players[seat].shown_name or self.seat_title(seat)

    def is_free(self, seat: int) -> bool:
        """Whether any phone may take it without asking: it has neither a person nor any cards."""
        return not self.in_match and not self.players[seat].is_person

    def is_freed(self, seat: int) -> bool:
        """Whether its cards are waiting for a new phone."""
        return self.players[seat].phone.startswith(_FREED)

    def has_namesake(self, seat: int, person: Player) -> bool:
        """Whether somebody at another seat has that person's name."""
        others = [self.players[other] for other in self.seats if other != seat]
        return namesake(person.name, others) is not None

    def describe(self, seat: int) -> str:
        """How the seat is being played, in a few words."""
        player = self.players[seat]
        stand_in = self.stand_in(seat)
        if not player.is_person:
            return SeatIs.CHARACTER()
        if not player.phone:
            return SeatIs.AT_SCREEN()
        if stand_in:
            return SeatIs.STOOD_IN(name=stand_in.shown_name)
        if self.is_freed(seat):
            return SeatIs.FREED()
        return SeatIs.AWAY() if self.is_away(seat) else SeatIs.ON_PHONE()

    def waiting_for(self, seat: int) -> str:
        """What to say while the table waits for that seat's card."""
        if self.is_freed(seat):
            return AtPhones.FREED(seat=self.seat_title(seat))
        phrase = AtPhones.AWAY if self.is_away(seat) else AtPhones.WAITING
        return phrase(name=self.name_at(seat))

    # Changing seats.

    def give(self, seat: int, player: Player) -> None:
        players = (*self.players[:seat], player, *self.players[seat + 1 :])
        if self._session:
            self._session.reseat(self._profiles.seat(players))
        else:
            self._lobby_players = players  # a name may yet be changed, so no profile is begun
        self._update_stand_ins()

    def free(self, seat: int) -> None:
        """Take the seat from its person. In a match, its cards stay hidden until somebody is given it."""
        if self.in_match:
            self.give(seat, self.players[seat]._replace(phone=_FREED + secrets.token_hex(16)))
        else:
            self.give(seat, self.cast[seat])

    def move_to_screen(self, seat: int) -> None:
        """The same person plays on, without their phone."""
        self.give(seat, self.players[seat]._replace(phone=""))

    def open_lobby(self, cast: Sequence[Player], players: Sequence[Player | None]) -> None:
        """Leave any match, and seat the people among `players`. The `cast` has the other seats."""
        if self.in_match:
            self._lobby_hands = self.screen_hands
        self._session = None
        self.fixed = False
        self._stood_in_for = set()
        people = {seat: player for seat, player in enumerate(players) if player and player.is_person}
        self.cast = _without_namesakes_of(cast, list(people.values()))
        self._lobby_players = tuple(people.get(seat, character) for seat, character in enumerate(self.cast))

    def change_table(self, cast: Sequence[Player], *, is_classic: bool) -> None:
        """Before the deal, lay the table for another game or number. People keep their seats where they can.

        Anybody whose seat has gone takes a character's, and if there is none they must get up.
        """
        kept: list[Player | None] = [player if player.is_person else None for player in self.players[: len(cast)]]
        kept += [None] * (len(cast) - len(kept))
        for person in self.players[len(cast) :]:
            if person.is_person and None in kept:
                kept[kept.index(None)] = person
        self.is_classic = is_classic
        self.open_lobby(cast, kept)

    def present_people(self) -> list[Player | None]:
        """For each seat, its person if they are at the screen or their phone is here."""
        return [
            player if player.is_person and (not player.phone or player.phone in self.connected) else None
            for player in self.players
        ]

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
        """How they are shown. A choice that is not on offer is not in force, so that no hand is opened unawares."""
        if self._session is None:
            chosen = self._lobby_hands
        elif self._session.save.open_hands:
            chosen = ScreenHands.OPEN
        elif self._session.save.others_elsewhere:
            chosen = ScreenHands.OTHERS_ELSEWHERE
        else:
            chosen = ScreenHands.CURTAINED
        return chosen if chosen in self.screen_hands_choices else ScreenHands.CURTAINED

    def set_screen_hands(self, shown: ScreenHands) -> None:
        if self._session:
            elsewhere = shown is ScreenHands.OTHERS_ELSEWHERE
            self._session.show_hands(open_hands=shown is ScreenHands.OPEN, others_elsewhere=elsewhere)
        else:
            self._lobby_hands = shown

    def with_screen_hands(self, save: AnySave) -> AnySave:
        """A new match, in which the hands at the screen are shown as they are now."""
        shown = self.screen_hands
        elsewhere = shown is ScreenHands.OTHERS_ELSEWHERE
        return replace(save, open_hands=shown is ScreenHands.OPEN, others_elsewhere=elsewhere)

    # Phones that come and go.

    def set_connected(self, phones: frozenset[str]) -> None:
        """These phones are here now. One that has just returned has its cards back from any stand-in."""
        self._stood_in_for -= phones - self.connected
        last_seen = self._last_seen | dict.fromkeys(self.connected, self._clock())
        self.connected = phones
        seated = {player.phone for player in self.players}
        self._last_seen = {phone: when for phone, when in last_seen.items() if phone in seated}
        self._update_stand_ins()

    def is_connected(self, seat: int) -> bool:
        return self.players[seat].phone in self.connected

    @property
    def all_phones_are_here(self) -> bool:
        return all(self.is_connected(seat) for seat in self.seats if self.players[seat].phone)

    def is_away(self, seat: int) -> bool:
        phone = self.players[seat].phone
        if not phone or phone in self.connected:
            return False
        return phone not in self._last_seen or self._clock() - self._last_seen[phone] >= SECONDS_UNTIL_AWAY

    def stand_in(self, seat: int) -> Player | None:
        """The character who is playing for that seat's person, if any is."""
        return self.understudy(seat) if self.players[seat].phone in self._stood_in_for else None

    def understudy(self, seat: int) -> Player:
        """The character who would stand in: one who is not at the table, nor if possible another's understudy."""
        names = tuple(player.name for player in self.players)
        spare = _characters_not_called(names)
        phones_before = sum(bool(player.phone) for player in self.players[:seat])
        return spare[phones_before % len(spare)]

    def start_stand_in(self, seat: int) -> None:
        self._stood_in_for.add(self.players[seat].phone)
        self._update_stand_ins()

    def end_stand_in(self, seat: int) -> None:
        self._stood_in_for.discard(self.players[seat].phone)
        self._update_stand_ins()

    def _update_stand_ins(self) -> None:
        self._stood_in_for &= {player.phone for player in self.players if player.phone}
        if self._session:
            stood_in = [seat for seat in self.seats if self.players[seat].phone in self._stood_in_for]
            self._session.let_stand_in({seat: self.understudy(seat) for seat in stood_in})


def lobby_cast(players: Sequence[Player]) -> list[Player]:
    """The usual company, with a character in place of each person: one who plays by the book, if any is left."""
    seated = [character_of(player) for player in players]
    spare = sorted(CHARACTERS.keys() - seated, key=lambda key: (CHARACTERS[key].level != "book", key))
    return [CHARACTERS[spare.pop(0)] if player.is_person else player for player in players]


@lru_cache(maxsize=16)  # it is asked at every tick while a phone is away
def _characters_not_called(names: tuple[str, ...]) -> tuple[Player, ...]:
    """The characters who have none of those names: first those who play by the book, and last the novices."""
    spare = [each for each in CHARACTERS.values() if not any(seated_as(name, [each]) for name in names if name)]
    return tuple(sorted(spare, key=lambda character: (character.level != "book", character.level != "expert")))


def _without_namesakes_of(cast: Sequence[Player], people: Sequence[Player]) -> tuple[Player, ...]:
    """The `cast`, with another character in place of any whose name one of the `people` has, while any is left."""
    allowed = _characters_not_called(tuple(person.name for person in people))
    allowed_names = [character.name for character in allowed]
    cast_names = [character.name for character in cast]
    spare = [character for character in allowed if character.name not in cast_names]
    return tuple(spare.pop(0) if spare and character.name not in allowed_names else character for character in cast)
