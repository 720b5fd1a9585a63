"""A hand for tricks alone is never taken for a game to 10 without honours, nor the other way round."""

import shutil
from pathlib import Path

import pytest

from tests.store.past_hands import answer
from tests.store.samples import opened, tally_of
from tests.table.tables import ANNE, KIT, resume, step
from whist.engine import Honours, Rules, Trumps
from whist.features.coach.analysis import Subject
from whist.features.coach.history import History
from whist.features.coach.past import SortOrder
from whist.model.stakes import ForTricks, stakes_title
from whist.store.save_format import decode, encode
from whist.table.deals import new_match
from whist.table.narrator import narrator_of
from whist.table.spoken import the_score


def past_hands(folder, who):
    lines = answer(folder, folder.shared(History).listing, who, SortOrder.NEWEST, 0, 99).lines
    return [line.hand for line in lines if line.hand]


@pytest.mark.parametrize(
    ("stakes", "key", "title"),
    [
        (ForTricks(), "tricks", "For tricks alone"),
        (ForTricks(Trumps.ROTATING), "tricks/rotating", "For tricks alone, rotating trumps"),
        (Rules(10, Honours.OFF), "10/off/single", "Game to 10, no honours"),
    ],
)
def test_the_stakes_reach_the_save_the_sight_the_review_and_the_records(folder, stakes, key, title):
    session = step(resume(new_match(stakes, [ANNE, ANNE, KIT, ANNE], "BATH"), folder), 53)
    [past] = past_hands(folder, "Kit")
    seen = decode(encode(session.save)), session.sight(), Subject.of_session(session), past
    assert [each.stakes for each in seen] == [stakes] * 4
    assert (tally_of(folder, "Kit").rules, stakes_title(stakes)) == ([key], title)
    spoken = " ".join(the_score(session.sight(), narrator_of(session.players)))
    assert ("10" in spoken) == isinstance(stakes, Rules)


def test_todays_deals_from_format_two_are_for_tricks_and_no_result_is_lost(tmp_path):
    with opened(shutil.copytree(Path(__file__).parents[1] / "saves" / "2", tmp_path / "data")) as folder:
        daily = [hand for hand in past_hands(folder, "Kit") if hand.players[0].name == "Miss Tilney"]
        assert daily and {hand.stakes for hand in daily} == {ForTricks()}
        assert tally_of(folder).of().hands == 10 and tally_of(folder).of("tricks").hands >= len(daily)
