from collections import Counter
from functools import cache
from string import Formatter

import pytest

from tests.table.tables import ANNE, KIT, finish, sit, step
from whist.engine import Seat
from whist.features.talk.past_games import PastGame, load_past_games
from whist.features.talk.talk import Talk, topics
from whist.model.cast import EVERYBODY, seat_players
from whist.words.talk import FOLDER, Topic, lines_of

PLAYERS = seat_players(("darcy", "collins", "person", "emma"))


@cache
def finished(count=40):
    return [step(sit(rules="regency", seed=str(seed), players=PLAYERS), 52).sight() for seed in range(count)]


@pytest.mark.parametrize("key", [file.stem for file in FOLDER.glob("*.toml")])
def test_each_character_has_forty_lines_on_every_topic_with_only_the_places_that_it_fills(key):
    lines = lines_of(key)
    assert len({line.english for line in lines}) == len(lines) >= 40 and {line.topic for line in lines} == set(Topic)
    for line in lines:
        places = {place for _, place, _, _ in Formatter().parse(line.english) if place}
        remembered = line.topic in (Topic.GOOD_PARTNERS, Topic.POOR_PARTNERS, Topic.BEATEN_BY_YOU, Topic.BEAT_YOU)
        assert places == ({"suits"} if line.topic is Topic.ACE_RUFFED else {"count"} if remembered else set())


def test_everybody_in_the_company_has_lines_and_no_two_share_one():
    said = Counter(line.english for key in EVERYBODY for line in lines_of(key))
    assert max(said.values()) == 1


def test_what_is_said_really_happened():
    met = set()
    for sight in finished():
        for seat in Seat:
            true, cards = topics(sight, seat), [dict(trick.plays)[seat] for trick in sight.tricks]
            ours = sum(trick.winner in (seat, seat.partner) for trick in sight.tricks)
            ruffed_aces = [
                card.suit
                for card, trick in zip(cards, sight.tricks, strict=True)
                if card.rank == 14 and card.suit == trick.led != trick.best.suit and trick.winner is not seat.partner
            ]
            assert (Topic.WON in true, Topic.LOST in true, Topic.NARROW_WIN in true) == (ours > 6, ours < 7, ours == 7)
            assert (Topic.NO_TRICK in true) == all(trick.best not in cards for trick in sight.tricks)
            assert [true[topic].suit for topic in true if topic is Topic.ACE_RUFFED] == ruffed_aces[:1]
            assert ours > 6 or Topic.PARTNER_SHONE not in true  # its lines are all happy ones
            met |= true.keys()
    assert len(met) >= 11


def test_nothing_is_said_twice_in_an_evening_and_a_summary_seen_again_says_the_same():
    talk = Talk()
    heard = [talk.about(sight, PLAYERS, Seat.SOUTH) for sight in finished()]
    lines = [said.line for each in heard for said in each]
    assert len(lines) == len(set(lines)) > 50 and all(heard[:20])
    assert talk.about(finished()[-1], PLAYERS, Seat.SOUTH) == heard[-1]
    assert all(
        said.line.topic in topics(sight, said.seat)
        for sight, each in zip(finished(), heard, strict=True)
        for said in each
    )


def test_they_remember_the_games_played_with_and_against_a_person(folder):
    games = [
        finish(sit(folder, seed=seed, players=(ANNE, EVERYBODY["emma"], KIT, KIT))).match.winner for seed in "ABCDE"
    ]
    found, won = [], games.count(Seat.SOUTH.side)
    load_past_games(folder.records, "Kit", found.append)  # one name in two seats counts for the last, who is West
    folder.disk.report(wait=True)
    assert +found[0] == +Counter({
        PastGame("emma", True, True): 5 - won, PastGame("emma", True, False): won,
        PastGame("anne", False, True): 5 - won, PastGame("anne", False, False): won,
    })  # fmt: skip


def test_and_bring_them_up():
    talk = Talk(lambda name, done: done(Counter({PastGame("darcy", True, True): 7, PastGame("emma", False, False): 3})))
    talk.remember(KIT)
    heard = " ".join(said.say() for sight in finished()[:12] for said in talk.about(sight, PLAYERS, Seat.SOUTH))
    assert "We have won 7 games together" in heard and "3 games I have won from you" in heard
