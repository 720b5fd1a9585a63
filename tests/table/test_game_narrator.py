"""What is said aloud of German, knock-out and nomination whist."""

import pytest

from whist.games.german.rules import GermanRules
from whist.games.knock_out.rules import KnockOutRules
from whist.games.match import VariantMatch
from whist.games.sight import GameSight
from whist.model.player import Player
from whist.table.game_narrator import GameNarrator


@pytest.mark.parametrize(
    ("rules", "standing"), [(GermanRules(), "Kit: 0 tricks, and a score of 0."), (KnockOutRules(2), "Kit: 0 tricks.")]
)
def test_a_score_is_spoken_of_only_in_a_game_that_has_one(rules, standing):
    match, _ = VariantMatch(rules, "BATH").deal()
    assert standing in GameNarrator([Player("Kit"), Player("Jo")]).the_score(GameSight.of(match, ()))
