from datetime import date

import pytest

from whist.engine import Hand, numbered_deal
from whist.pbn import PbnError, write
from whist.session import imported
from whist.session.imported import read_deals

DEALS = tuple(numbered_deal("FILE", number) for number in (2, 0, 7))
RECORDS = write([Hand.start(deal) for deal in DEALS], "NESW", event="Test", date=date(2026, 3, 1))
SHORT = b'\r\n[Dealer "N"]\r\n[Deal "N:A... K... Q... J..."]\r\n'


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "club.pbn").write_bytes(data)
        return read_deals(tmp_path / "club.pbn")

    return read


def test_a_files_deals_come_in_order_with_their_own_dealers(read):
    assert read(RECORDS) == (DEALS, ())


def test_faulty_records_are_left_out_with_a_notice_that_gives_the_first_ones_line(read):
    deals, [notice] = read(RECORDS + SHORT * 3)
    assert deals == DEALS
    assert f"club.pbn was left out (line {len(RECORDS.splitlines()) + 3}" in notice and "2 more" in notice


def test_only_the_first_deals_of_a_huge_file_are_taken_and_a_notice_says_so(read, monkeypatch):
    monkeypatch.setattr(imported, "MOST_DEALS", 2)
    assert read(RECORDS) == (DEALS[:2], ("club.pbn holds 3 deals. The first 2 will be played.",))


def test_a_file_with_no_usable_deal_is_refused(read):
    with pytest.raises(PbnError, match="no deal that can be played"):
        read(SHORT)
