from types import SimpleNamespace

import pytest

from whist.features.kiosk.matches import is_played_out


@pytest.mark.parametrize(
    ("kind", "winners", "is_out", "expected"),
    [("hand", (), False, True), ("game", (), False, False), ("game", (1,), False, True), ("game", (), True, True)],
)
def test_a_visit_of_a_whole_game_is_finished_by_a_win_or_by_being_knocked_out(kind, winners, is_out, expected):
    session = SimpleNamespace(game=SimpleNamespace(winners=winners), people_are_out=is_out)
    assert is_played_out(kind, session) is expected
