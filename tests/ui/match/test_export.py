from dataclasses import replace
from datetime import date

import pytest

from whist import pbn
from whist.engine import PRESETS, DealHand, Match, PlayCard, apply, score_hand
from whist.model.cast import seat_players
from whist.model.save import SavedHand
from whist.table.deals import new_match
from whist.table.export import export_file


def exported(save, whole):
    return export_file(save, "", date(2026, 1, 1), whole=whole)[1]


@pytest.fixture(scope="module")
def rubber():
    match, hands = Match(PRESETS["club"], seed="export"), []
    while not match.over:
        match, _ = apply(match, DealHand())
        while match.in_play:
            match, _ = apply(match, PlayCard(match.hand.turn, match.hand.legal[0]))
        hands.append(SavedHand(match.hand.deal, match.hand.plays, result=match.sheet[-1]))
    return replace(new_match(match.rules, seat_players(["anne", "emma", "person", "collins"])), hands=tuple(hands))


@pytest.mark.parametrize("whole", [True, False])
def test_an_export_is_scored_as_the_rubber_was(rubber, whole):
    data = exported(rubber, whole=whole)
    records = pbn.parse(data)
    sheet = tuple(score_hand(each.rules, each.score, each.hand.won, each.hand.deal.honours) for each in records)
    assert sheet == (rubber.sheet if whole else rubber.sheet[-1:])
    assert sheet[-1].before != (0, 0) and {each.rules for each in records} == {PRESETS["club"]}


def test_each_watched_record_shows_its_own_score(launcher, rubber, by_the_book):
    data = exported(rubber, whole=False)
    puppet = launcher.open(records=tuple(pbn.parse(data)), thinker=by_the_book)
    assert (puppet.scene.study.subject.rules, puppet.scene.study.subject.score) == (
        rubber.rules,
        rubber.sheet[-1].before,
    )
    assert puppet.reads("The score was {}–{}".format(*rubber.sheet[-1].before))
