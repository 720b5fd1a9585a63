"""Several games at one table: each player's tally, and the change of partners."""

from collections.abc import Sequence
from dataclasses import replace

from whist.engine import Seat
from whist.engine.scoring import score_game
from whist.session.deals import rematch
from whist.session.narrator import narrator_of
from whist.store.company import EMBLEMS, Player, host_of
from whist.store.saves import Save, Standing
from whist.words.people import People


def standings(save: Save) -> tuple[Standing, ...]:
    """The evening so far, the best first. A game counts for those who sat at the table when it ended."""
    found = {who(line.player): line for line in save.evening}
    for number, result in enumerate(save.sheet):
        if game := score_game(save.rules, result.after):
            for seat, player in zip(Seat, told_apart(save.players_of(number)), strict=True):
                line = found.get(who(player), Standing(player))
                won, points = line.won + (game.winner is seat.side), line.points + result.after[seat.side]
                found[who(player)] = Standing(player, line.games + 1, won, points)
    return tuple(sorted(found.values(), key=lambda line: (-line.won, -line.points)))


def tally(save: Save) -> list[tuple[str, int, int, int]]:
    """The standings, each under the name by which the table knows them."""
    players = told_apart(save.players)
    names = {who(players[seat]): narrator_of(players).name(seat) for seat in Seat}
    return [
        (names.get(who(player)) or player.shown_name or People.GUEST(), games, won, points)
        for player, games, won, points in standings(save)
    ]


def next_game(save: Save, *, change_partners: bool = False) -> Save:
    """Another match, which carries on the tally."""
    players = told_apart(save.players)
    moved = tuple(players[seat] for seat in came_from(players)) if change_partners else players
    return replace(rematch(save), players=moved, evening=standings(save))


def came_from(players: Sequence[Player]) -> tuple[Seat, ...]:
    """Where each seat's next player now sits. One stays and three go round, so three games give every pairing."""
    host = host_of(players)
    before = {host: host, host.left: host.right, host.partner: host.left, host.right: host.partner}
    return tuple(before[seat] for seat in Seat)


def told_apart(players: Sequence[Player]) -> tuple[Player, ...]:
    """People with no name go by their seats, so each takes an emblem by which to be known when they move."""
    spare = (emblem for emblem in EMBLEMS if emblem not in [player.cameo for player in players])
    return tuple(
        player._replace(cameo=next(spare)) if player.is_person and not player.name and not player.cameo else player
        for player in players
    )


def who(player: Player) -> Player:
    """What stays the same of a player all evening."""
    return player._replace(name=player.name.casefold(), cameo="", phone="") if player.name else player
