"""Who may be offered a seat at a table."""

from collections.abc import Sequence

from whist.model.cast import CHARACTERS
from whist.model.player import GUEST, Player, first_person_of, main_seat_of, namesake, same_player
from whist.model.profile import Profile


def candidates(
    seat: int, players: Sequence[Player], profiles: Sequence[Profile], *, characters: bool, is_classic: bool = True
) -> list[Player]:
    """Everybody who could take `seat`, and does not sit elsewhere: the profiles, a guest, and perhaps the characters.

    A first profile with no name may take only the main seat, and is offered there in place of a guest.
    """
    first_is_seated = any(other.is_counted and not other.name for other in _others(seat, players))
    with_a_person_there = [*players[:seat], Player(), *players[seat + 1 :]]
    main_seat = main_seat_of(with_a_person_there) if is_classic else first_person_of(with_a_person_there)
    is_for_the_first = main_seat == seat and not first_is_seated
    found = [profile.player for profile in profiles if profile.name or is_for_the_first]
    if not is_for_the_first:
        found.append(GUEST)
    if characters:
        found += CHARACTERS.values()
    return [player for player in found if not sits_elsewhere(player, seat, players)]


def sits_elsewhere(player: Player, seat: int, players: Sequence[Player]) -> bool:
    """Whether they are at another seat already, or would be mistaken for somebody who is.

    Two people are told apart by their profiles, as an old folder may have two whose names are alike.
    """
    if not player.name:
        return False
    for other in _others(seat, players):
        if player.is_person and other.is_person:
            if other.name and same_player(player, other):
                return True
        elif namesake(player.name, [other]):
            return True
    return False


def _others(seat: int, players: Sequence[Player]) -> list[Player]:
    return [*players[:seat], *players[seat + 1 :]]
