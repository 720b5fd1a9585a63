import io
import json
from contextlib import redirect_stdout
from datetime import date

import pytest

from tests.pbn.samples import BRIDGE, PLAIN, WHIST, played
from whist.cli import main
from whist.engine import Rules, Trumps
from whist.pbn import write

REVOKE = WHIST.replace("S4 S5", "S4 H3")
REGENCY = WHIST.replace("[Play", '[WhistTarget "10"] [WhistHonours "full"] [WhistScore "NS 6 EW 3"]\n[Play')
UNFINISHED = WHIST[: WHIST.index("S2 S6")] + "- - - SA\n*\n"


@pytest.fixture
def run(tmp_path):
    def run(*records, flags="", as_json=False, encoding="utf-8"):
        (tmp_path / "hands.pbn").write_text("\n".join(records), encoding="utf-8")
        with redirect_stdout(io.TextIOWrapper(io.BytesIO(), encoding)) as out:
            status = main(["replay", str(tmp_path / "hands.pbn"), *flags.split(), *["--json"] * as_json])
        out.seek(0)
        return status, out.read()

    return run


def test_json_has_a_line_for_each_record_and_each_is_scored_from_the_same_score(run):
    status, out = run(WHIST, BRIDGE, flags="--rules club --score 1-2", as_json=True)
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
    assert words in run(WHIST, flags=f"--rules {preset} --score {score[0]}-{score[1]}")[1]


def test_a_terminal_that_has_only_ascii_still_gets_the_account(run):
    assert "Zo?" in run(WHIST, encoding="ascii")[1]


@pytest.mark.parametrize(
    ("flags", "score"),
    [
        ("", [10, 3]),
        ("--honours off", [8, 3]),
        ("--score 7-0", [11, 0]),
        ("--rules american", [8, 3]),
        ("--target 5", [4, 0]),
    ],
)
def test_a_record_is_scored_by_its_own_rules_and_score_but_for_what_the_flags_say(run, flags, score):
    assert json.loads(run(REGENCY, flags=flags, as_json=True)[1])["score"] == score


def test_a_score_that_has_won_by_the_rules_of_any_record_is_a_wrong_argument(run, capsys):
    with pytest.raises(SystemExit, match="2"):
        run(REGENCY, WHIST, flags="--score 7-0")
    assert "already won a game to 5" in capsys.readouterr().err


def test_the_account_says_which_card_stands_in_for_an_unknown_one(run):
    assert "H8 stands in for an unknown card." in run(PLAIN + "H2 - H5 HA")[1]


@pytest.mark.parametrize("contract", ["3NT", "3N", "1ntX", "6 SA", "NT"])
def test_a_record_of_no_trumps_is_replayed(run, contract):
    status, out = run(PLAIN.replace("4S", contract) + "H2 H8 H5 HA\n*", as_json=True)
    assert (status, json.loads(out)) == (0, {"dealer": "S", "trump": "N", "tricks": [1, 0], "score": None})


@pytest.mark.parametrize("flags", ["", "--rules club", "--trumps turned"])
def test_the_account_of_a_drive_turns_no_card_and_counts_no_honours_without_trumps(run, flags):
    rules = Rules(trumps=Trumps.ROTATING_WITH_NONE)
    hands = [played(number, trumps=rules.trumps) for number in (3, 4)]
    status, out = run(write(hands, "NESW", event="", date=date(1813, 1, 28), rules=rules).decode(), flags=flags)
    assert status == 0
    assert "deals. Spades are trumps." in out and "deals. No trumps." in out
    assert out.count("Honours: none, as there were no trumps.") == 1
