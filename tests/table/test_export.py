"""An exported hand has the review that it had at the table."""

import json
from datetime import date

import pytest

from tests.support.stand_ins import InlineThinker
from whist import pbn
from whist.cli import main
from whist.engine import PRESETS, Seat
from whist.features.coach.analysis import Analysis, Subject
from whist.features.daily.day import table
from whist.model.cast import EVERYBODY, seat_players
from whist.model.player import Player
from whist.table.actions import NextHand, Play
from whist.table.deals import new_match
from whist.table.export import exported
from whist.table.session import Session
from whist.words.languages import translations
from whist.words.phrase import speaking

USUAL = seat_players(["anne", "emma", "person", "collins"])
TABLES = {
    "plain levels": seat_players(["anne", "emma", "person", "collins"], plain=list(Seat)),
    "guests": (EVERYBODY["miss-bates"], EVERYBODY["tilney"], Player(), EVERYBODY["wentworth"]),
    "today's deals": table(Player("Kit")),
    "a person with a character's name": (Player("Mr Darcy"), *USUAL[1:]),
}


def play_a_hand(session):
    while not session.finished:
        session.step()
        if not session.finished and session.hand.turn in session.people:
            session.submit(session.hand.turn, Play(session.hand.legal[0]))
    return session


def after_a_hand(players):
    session = Session(new_match(PRESETS["club"], players, "clubnight"), InlineThinker())
    session.start()
    return play_a_hand(session)


def export(session):
    return exported(session.save.hands, session.players, session.save.rules, "", date(1813, 1, 28))


def manners(players):
    return [player.manner for player in players]


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("players", TABLES.values(), ids=TABLES)
def test_the_file_says_how_each_seat_was_played(players, language):
    session = after_a_hand(players)
    with speaking(translations(language)):
        (record,) = pbn.parse(export(session))
    assert manners(Subject.of_record(record, None).players) == manners(players)


def test_each_hand_keeps_its_own_players_when_seats_change():
    session, later = after_a_hand(USUAL), TABLES["guests"]
    session.reseat(later)
    assert Subject.of_session(session).players == USUAL
    session.submit(Seat.SOUTH, NextHand())
    records = pbn.parse(export(play_a_hand(session)))
    assert [manners(Subject.of_record(each, None).players) for each in records] == [manners(USUAL), manners(later)]
    assert [each.names[Seat.NORTH] for each in records] == ["Anne Elliot", "Miss Bates"]


@pytest.mark.thorough
def test_the_command_gives_the_figures_of_the_window(tmp_path, capsys):
    session = after_a_hand(seat_players(["elizabeth", "darcy", "person", "lady-catherine"], plain=list(Seat)))
    analysis = Analysis(Subject.of_session(session), Seat.SOUTH)
    while not analysis.done:
        analysis.step()
    (tmp_path / "hand.pbn").write_bytes(export(session))
    assert main(["replay", str(tmp_path / "hand.pbn"), "--review", "S", "--json"]) == 0
    review = json.loads(capsys.readouterr().out)
    assert (review["par"], review["par_plays"]) == (analysis.par, list(map(str, analysis.par_hand.plays)))
    assert (review["line"], review["turned"]) == (list(analysis.line), analysis.turned_at)
    costs = [(worth.cost, worth.is_costly) for worth in analysis.worths.values()]
    assert [(card["cost"], card["costly"]) for card in review["cards"]] == costs
