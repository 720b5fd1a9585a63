import os
from pathlib import Path

import pytest

from tests.pbn.samples import BRIDGE, DEAL, WHIST
from tests.support.table_talk import shared
from whist.engine import Seat
from whist.pbn import PbnError, Record, deals_in, load
from whist.pbn.files import MAX_BYTES

either_reader = pytest.mark.parametrize("reader", [load, deals_in])


@pytest.fixture
def saved(tmp_path):
    def save(*records):
        (tmp_path / "hands.pbn").write_text("\n".join(records), encoding="utf-8")
        return tmp_path / "hands.pbn"

    return save


@either_reader
def test_a_file_of_no_use_is_refused_in_one_line_that_names_it(reader, tmp_path, saved):
    causes = {
        tmp_path / "lost.pbn": "lost.pbn: no such file",
        tmp_path / "lost\n.pbn": f"lost .pbn: {'it is not a possible' if os.name == 'nt' else 'no such'} file",
        tmp_path: "it is a folder",
        saved("% only a comment\nand some prose"): "hands.pbn: it holds no hand records",
        Path("nul\0"): "not a possible file name",
    }
    for path, cause in causes.items():
        with pytest.raises(PbnError, match=cause):
            reader(path)


@either_reader
def test_a_file_over_twenty_megabytes_is_refused(reader, saved):
    path = saved(WHIST)
    os.truncate(path, MAX_BYTES + 1)
    with pytest.raises(PbnError, match="over 20 MB"):
        reader(path)


@pytest.mark.skipif(not Path("/dev/zero").exists(), reason="this system has no endless device")
def test_an_endless_device_is_refused():
    with pytest.raises(PbnError, match="over 20 MB"):
        load(Path("/dev/zero"))


def test_a_whist_deal_is_played_afresh_with_its_own_turn_up_even_if_its_play_is_faulty(saved):
    deal = load(saved(WHIST))[0].hand.deal
    assert deals_in(saved(WHIST.replace("S4 S5", "S4 H3"))) == ([deal], [])


def test_a_bridge_deal_keeps_its_dealer_and_always_turns_the_same_card(saved):
    deals, faults = deals_in(saved(*(BRIDGE.replace("1D", contract) for contract in ("1D", "3NT", "Pass", ""))))
    assert [(deal.dealer, str(deal.turn_up)) for deal in deals] == [(Seat.SOUTH, "DA")] * 4
    assert faults == []


def test_a_bare_deal_is_dealt_by_the_seat_that_it_names(saved):
    (deal,), _ = deals_in(saved(f'[Deal "{DEAL}"]'))
    assert deal.dealer is Seat.NORTH


def test_faulty_deals_are_listed_apart_and_refused_only_if_there_is_no_other(saved):
    short = WHIST.replace("KT742", "KT74")
    deals, faults = deals_in(saved(short, WHIST))
    assert (len(deals), [fault.line for fault in faults]) == (1, [5])
    with pytest.raises(PbnError, match=r"no deal that can be played \(line 5: North has 12 cards"):
        deals_in(saved(short))


@pytest.mark.parametrize(
    ("name", "records", "tricks", "deals"),
    [
        ("endplay_example1", 2, [(0, 3), (3, 1)], 2),
        ("endplay_sample", 2, [(5, 3)], 2),
        ("three_records_crlf", 3, [], 3),
        ("verifier_correct_10", 31, [(6, 0)], 7),
    ],
)
def test_files_from_bridge_software_are_read(name, records, tricks, deals):
    path = shared(f"data/pbn/{name}.pbn")
    assert len(load(path)) == records
    assert [record.hand.won for record in load(path) if isinstance(record, Record)] == tricks
    assert len(deals_in(path)[0]) == deals


def test_a_second_table_is_neither_a_fault_nor_the_same_deal_again(saved):
    deals, faults = deals_in(saved(BRIDGE, '[Declarer "N"]\n[Contract "2H"]'))
    assert (len(deals), faults) == (1, [])
