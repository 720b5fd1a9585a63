"""`whist replay --review`."""

import json
from datetime import date

import pytest

from tests.support.table_talk import cards, hand
from whist import cli, pbn
from whist.engine import Card, Deal, Hand, Seat, Suit

HOLDINGS = "J96 K72 QT85 J64", "AQT2 J95 K73 T92", "K73 Q83 A62 K875", "854 AT64 J94 AQ3"
KING_THROWN = Hand.start(Deal(tuple(map(hand, HOLDINGS)), Seat.NORTH, Suit.HEARTS, Card.parse("H2")), cards("SA SK"))


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "hands.pbn"
    path.write_bytes(pbn.write([KING_THROWN], [""] * 4, event="", date=date(1813, 1, 28)) + b'\r\n[Deal "N:x"]\r\n')
    return str(path)


def test_the_json_has_every_alternative_and_a_faulty_record_has_its_line(file, capsys):
    assert cli.main(["replay", file, "--review", "south", "--json"]) == 1
    review, fault = map(json.loads, capsys.readouterr().out.splitlines())
    [card] = review["cards"]
    assert (card["played"], card["best"], card["costly"], card["situation"]) == ("SK", "S3", True, "second_hand")
    best, *others = card["alternatives"]
    assert [each["card"] for each in card["alternatives"]] == ["S3", "S7", "SK"]
    assert best["tricks"] - others[-1]["tricks"] == pytest.approx(card["cost"]) == review["cost"]
    assert Hand.start(KING_THROWN.deal, map(Card.parse, review["par_plays"])).won[0] == review["par"]
    assert card["lesson"].startswith("The K♠ is thrown away under East's A♠, where the 3♠ would have done.")
    for name, line in card["continuations"].items():
        assert line[0] == card[name] and not Hand.start(KING_THROWN.deal, cards(f"SA {' '.join(line)}")).trick.cards
    assert "error" in fault


def test_the_account_names_the_costly_card(file, capsys):
    cli.main(["replay", file, "--review", "S"])
    said = capsys.readouterr().out
    assert "Trick 1: SK, a costly card" in said and "S3 is the expert's choice." in said


@pytest.mark.parametrize(("flags", "why"), [(["X"], "'X' is not a seat"), (["S", "--watch"], "does not go with")])
def test_a_bad_flag_gives_one_line(file, capsys, flags, why):
    with pytest.raises(SystemExit, match="2"):
        cli.main(["replay", file, "--review", *flags])
    [line] = capsys.readouterr().err.splitlines()
    assert why in line
