"""The tally of several games at one table, and the change of partners between them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from whist.engine import Seat
from whist.engine.scoring import score_game
from whist.model.any_save import AnySave, Standing
from whist.model.player import Player, main_seat_of, same_player
from whist.model.profile import EMBLEMS, PORTRAITS
from whist.model.save import Save
from whist.table.deals import rematch
from whist.table.narrator import names_at_table
from whist.words.people import People


class GameEnd(NamedTuple):
    """The end of one game: the hand in which it ended, who won it, and each seat's points."""

    hand: int
    winners: Sequence[int]
    points: Sequence[int]


def standings(save: AnySave) -> tuple[Standing, ...]:
    """Each player's games so far, the best first. A game counts for those who sat at the table when it ended."""
    lines = list(save.tally)
    for outcome in _outcomes(save):
        for seat, player in enumerate(told_apart(save.players_of(outcome.hand))):
            place = _place_of(player, [line.player for line in lines])
            if place is None:
                place = len(lines)
                lines.append(Standing(player))
            _, games, won, points = lines[place]
            if seat in outcome.winners:
                won += 1
            lines[place] = Standing(player, games + 1, won, points + outcome.points[seat])
    return tuple(sorted(lines, key=lambda line: (-line.won, -line.points)))


def _outcomes(save: AnySave) -> Iterator[GameEnd]:
    """A rubber has several games. In the other kinds of whist, the match is one."""
    if isinstance(save, Save):
        for number, result in enumerate(save.sheet):
            if game := score_game(save.rules, result.after):
                winners = [seat for seat in Seat if seat.side is game.winner]
                yield GameEnd(number, winners, [result.after[seat.side] for seat in Seat])
    elif save.is_over:
        yield GameEnd(len(save.hands) - 1, save.game.winners, save.game.score)


def tally(save: AnySave) -> list[tuple[str, int, int, int]]:
    """The standings as rows of a name, games, wins and points. The name is the one by which the table knows them."""
    players = told_apart(save.players)
    names = names_at_table(players, is_classic=isinstance(save, Save))

    def name(player: Player) -> str:
        place = _place_of(player, players)
        if place is None:  # they have left the table
            return player.shown_name or People.GUEST()
        return names[place]

    return [(name(player), games, won, points) for player, games, won, points in standings(save)]


def next_game(save: AnySave, *, change_partners: bool = False) -> AnySave:
    """Another match, which carries on the tally."""
    players = told_apart(save.players)
    moved = tuple(players[seat] for seat in came_from(players)) if change_partners else players
    return replace(rematch(save), players=moved, tally=standings(save))


def came_from(players: Sequence[Player]) -> tuple[Seat, ...]:
    """For each seat, where its player after a change of partners sits now.

    The main seat stays and the other three go round, so three games give every pairing.
    """
    main = main_seat_of(players)
    before = {main: main, main.left: main.right, main.partner: main.left, main.right: main.partner}
    return tuple(before[seat] for seat in Seat)


def next_partner(players: Sequence[Player], seat: Seat) -> Seat:
    """Where the person sits now who would be that seat's partner after a change."""
    former_seats = came_from(players)
    new_seat = Seat(former_seats.index(seat))
    return former_seats[new_seat.partner]


def told_apart(players: Sequence[Player]) -> tuple[Player, ...]:
    """The same players, with a cameo for each person who has no name or cameo, to be known by if they move."""
    spare = [emblem for emblem in (*EMBLEMS, *PORTRAITS) if emblem not in [player.cameo for player in players]]
    marked = []
    for player in players:
        needs_emblem = player.is_person and not player.name and not player.cameo
        marked.append(player._replace(cameo=spare.pop(0)) if needs_emblem else player)
    return tuple(marked)


def _place_of(player: Player, players: Sequence[Player]) -> int | None:
    for place, other in enumerate(players):
        # People with no name and no profile are told apart by their cameos.
        if same_player(other, player) and (other.name or other.profile or other.cameo == player.cameo):
            return place
    return None
