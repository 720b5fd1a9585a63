from typing import get_args

import pytest

from tests.table.tables import ALONE, ANNE, KIT, Ears, finish, sit
from whist.engine import (
    PRESETS,
    Card,
    CardPlayed,
    Event,
    GameResult,
    GameWon,
    HandScored,
    Match,
    Rules,
    Seat,
    Side,
    score_hand,
)
from whist.model.player import Player
from whist.table.narrator import narrator_of


def account(event, rules):
    return narrator_of(ALONE).account(event, Match(rules))


def test_every_kind_of_event_is_told():
    session = sit(rules="club", start=False)
    ears = Ears(session)
    session.start()
    finish(session)
    events = [event for event in ears.events if isinstance(event, Event)]
    assert {type(event) for event in events} == set(get_args(Event))
    assert all(narrator_of(ALONE).tell(event).headline for event in events)


@pytest.mark.parametrize(
    ("players", "card", "game"),
    [
        ((ANNE, ANNE, Player(), ANNE), "You lead the Q♦", "We win the game"),
        ((ANNE, KIT, ANNE, ANNE), "Anne Elliot leads the Q♦", "They win the game"),
        ((ANNE, ANNE, Player(), KIT), "South leads the Q♦", "North-South win the game"),
    ],
)
def test_the_verb_agrees_with_whoever_is_spoken_of(players, card, game):
    narrator = narrator_of(players)
    assert narrator.tell(CardPlayed(Seat.SOUTH, Card.parse("DQ")), 0).headline == card
    assert narrator.tell(GameWon(GameResult(Side.NORTH_SOUTH, (5, 0), 3, False))) == (game, "5–0")


@pytest.mark.parametrize(
    ("rules", "before", "tricks", "held", "words"),
    [
        (Rules(), (0, 0), (7, 6), (3, 1), "We held three honours, which score 2."),
        (Rules(), (0, 0), (7, 6), (4, 0), "We held four honours, worth 4 but cut down to 3"),
        (Rules(), (0, 4), (7, 6), (1, 3), "They held three honours, worth 2 but cut down to nothing"),
        (Rules(), (4, 0), (7, 6), (0, 4), "They held four honours, but tricks count first"),
        (Rules(5, "full"), (4, 0), (6, 7), (3, 1), "We held three honours, but a side that begins a hand one point"),
    ],
)
def test_the_account_of_a_hand_says_why_the_honours_scored_as_they_did(rules, before, tricks, held, words):
    assert words in account(HandScored(score_hand(rules, before, tricks, held)), rules)


@pytest.mark.parametrize(("rules", "held"), [(Rules(), (2, 2)), (Rules(7, "off"), (4, 0))])
def test_honours_that_nobody_could_score_go_unmentioned(rules, held):
    assert account(HandScored(score_hand(rules, (0, 0), (7, 6), held)), rules) == ""


@pytest.mark.parametrize(
    ("rules", "summary", "entry"),
    [
        ("american", "", "We win the game, 5–0"),
        ("club", "In the rubber, this game is a treble.", "We win the game, 5–0: a treble"),
    ],
)
def test_a_game_has_a_value_only_in_a_rubber(rules, summary, entry):
    won = GameWon(GameResult(Side.NORTH_SOUTH, (5, 0), 3, False))
    assert account(won, PRESETS[rules]) == summary
    assert narrator_of(ALONE).entry(won, PRESETS[rules]) == entry
