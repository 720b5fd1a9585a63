"""Several games at one table: each player's tally, and the change of partners."""

from collections.abc import Sequence
from dataclasses import replace

from whist.engine import Seat
from whist.engine.scoring import score_game
from whist.model.player import Player, main_seat_of, same_player
from whist.model.profile import EMBLEMS
from whist.model.save import Save, Standing
from whist.table.deals import rematch
from whist.table.narrator import narrator_of
from whist.words.people import People


def standings(save: Save) -> tuple[Standing, ...]:
    """The evening so far, the best first. A game counts for those who sat at the table when it ended."""
    lines = list(save.tally)
    for number, result in enumerate(save.sheet):
        if game := score_game(save.rules, result.after):
            for seat, player in zip(Seat, told_apart(save.players_of(number)), strict=True):
                place = _place_of(player, [line.player for line in lines])
                if place is None:
                    place = len(lines)
                    lines.append(Standing(player))
                _, games, won, points = lines[place]
                won += game.winner is seat.side
                lines[place] = Standing(player, games + 1, won, points + result.after[seat.side])
    return tuple(sorted(lines, key=lambda line: (-line.won, -line.points)))


def tally(save: Save) -> list[tuple[str, int, int, int]]:
    """The standings, each under the name by which the table knows them."""
    players = told_apart(save.players)

    def name(player: Player) -> str:
        place = _place_of(player, players)
        return (player.shown_name or People.GUEST()) if place is None else narrator_of(players).name(Seat(place))

    return [(name(player), games, won, points) for player, games, won, points in standings(save)]


def next_game(save: Save, *, change_partners: bool = False) -> Save:
    """Another match, which carries on the tally."""
    players = told_apart(save.players)
    moved = tuple(players[seat] for seat in came_from(players)) if change_partners else players
    return replace(rematch(save), players=moved, tally=standings(save))


def came_from(players: Sequence[Player]) -> tuple[Seat, ...]:
    """Where each seat's next player now sits. One stays and three go round, so three games give every pairing."""
    host = main_seat_of(players)
    before = {host: host, host.left: host.right, host.partner: host.left, host.right: host.partner}
    return tuple(before[seat] for seat in Seat)


def told_apart(players: Sequence[Player]) -> tuple[Player, ...]:
    """People with no name go by their seats, so each takes an emblem by which to be known when they move."""
    spare = (emblem for emblem in EMBLEMS if emblem not in [player.cameo for player in players])
    return tuple(
        player._replace(cameo=next(spare)) if player.is_person and not player.name and not player.cameo else player
        for player in players
    )


def _place_of(player: Player, players: Sequence[Player]) -> int | None:
    return next((place for place, each in enumerate(players) if _same_all_evening(each, player)), None)


def _same_all_evening(one: Player, other: Player) -> bool:
    """People with no name and no profile are told apart by their emblems."""
    return same_player(one, other) and (bool(one.name or one.profile) or one.cameo == other.cameo)
