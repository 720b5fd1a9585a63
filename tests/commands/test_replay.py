import io
import json
from contextlib import redirect_stdout

import pytest

from tests.pbn.samples import BRIDGE, WHIST
from whist.commands.replay import replay
from whist.engine import PRESETS
from whist.pbn import PbnError

REVOKE = WHIST.replace("S4 S5", "S4 H3")
UNFINISHED = WHIST[: WHIST.index("S2 S6")] + "- - - SA\n*\n"


@pytest.fixture
def run(tmp_path):
    def run(*records, preset="short", score=(0, 0), as_json=False, encoding="utf-8"):
        (tmp_path / "hands.pbn").write_text("\n".join(records), encoding="utf-8")
        with redirect_stdout(io.TextIOWrapper(io.BytesIO(), encoding)) as out:
            status = replay(tmp_path / "hands.pbn", PRESETS[preset], score, as_json)
        out.seek(0)
        return status, out.read()

    return run


def test_json_has_a_line_for_each_record_and_each_is_scored_from_the_same_score(run):
    status, out = run(WHIST, BRIDGE, preset="club", score=(1, 2), as_json=True)
    assert (status, out) == (0, '{"dealer": "W", "trump": "D", "tricks": [8, 5], "score": [5, 2]}\n' * 2)


def test_an_unfinished_hand_counts_its_finished_tricks_and_has_no_score(run):
    assert json.loads(run(UNFINISHED, as_json=True)[1]) == {
        "dealer": "W",
        "trump": "D",
        "tricks": [0, 1],
        "score": None,
    }
    assert "No score: the hand is unfinished." in run(UNFINISHED)[1]


def test_a_faulty_record_gives_an_error_and_status_one_and_the_rest_are_still_read(run):
    status, out = run(REVOKE, WHIST, as_json=True)
    error, record = map(json.loads, out.splitlines())
    assert status == 1
    assert error == {"error": "line 9: trick 1: East cannot play H3: it is a revoke, as East must follow spades"}
    assert record["score"] == [4, 0]
    assert run(REVOKE)[1].startswith("Record 1 cannot be replayed: line 9: ")


def test_the_account_gives_the_deal_each_trick_and_the_score(run):
    lines = [" ".join(line.split()) for line in run(WHIST)[1].splitlines()]
    assert {
        "West deals and turns up the ten of diamonds. Diamonds are trumps.",
        "North S KT742 H A96 D 983 C T9 Zoë",
        "2 West S2 S6 D4 SA South",
        "Odd tricks: North-South score 2.",
        "Honours: North-South held 3 and score 2.",
        "Score: North-South 4, East-West 0, from 0-0 (Short whist).",
    } <= set(lines)


@pytest.mark.parametrize(
    ("preset", "score", "words"),
    [
        ("short", (1, 0), "score 1, as honours must leave a side short of game"),
        ("short", (3, 0), "score nothing, as the tricks had already won the game"),
        ("club", (1, 1), "North-South win the game, a double."),
        ("american", (5, 4), "East-West are lurched."),
    ],
)
def test_the_account_explains_honours_and_games(run, preset, score, words):
    assert words in run(WHIST, preset=preset, score=score)[1]


def test_a_terminal_that_has_only_ascii_still_gets_the_account(run):
    assert "Zo?" in run(WHIST, encoding="ascii")[1]


def test_a_file_with_no_records_is_left_to_the_caller(run):
    with pytest.raises(PbnError):
        run("")
