import pytest

from tests.table.tables import ANNE, KIT, finish, resume, sit
from whist.engine import Seat
from whist.model.player import Player
from whist.store.save_format import decode, encode
from whist.table.tally import next_game, standings

TABLES = [[Player(name) for name in "ABCD"], [Player()] * 4, [KIT, Player(), ANNE, Player("Zoë")]]


def who(player):
    return player.name or player.cameo


@pytest.mark.parametrize("players", TABLES)
def test_three_games_give_every_pairing_and_each_keeps_their_own_tally(players):
    save, pairs, won = next_game(sit(players=players).save), set(), {}
    for _ in range(3):
        session = finish(resume(save))
        for seat in Seat:
            one = who(save.players[seat])
            pairs.add((one, who(save.players[seat.partner])))
            won[one] = won.get(one, 0) + (session.match.winner is seat.side)
        last = decode(encode(session.save))
        save = next_game(last, change_partners=True)
    assert len(pairs) == 4 * 3
    assert {who(line.player): (line.games, line.won) for line in standings(last)} == {
        one: (3, games) for one, games in won.items()
    }
    assert [line.won for line in standings(last)] == sorted(won.values(), reverse=True)


def test_a_game_stays_with_those_who_finished_it():
    session = finish(sit(players=TABLES[0]))
    session.reseat([KIT, *TABLES[0][1:]])
    assert {line.player.name for line in standings(session.save)} == set("ABCD")
