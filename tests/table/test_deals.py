from datetime import date

import pytest

from tests.table.tables import ANNE, KIT, Ears, finish, sit, step
from whist.engine import Hand, numbered_deal
from whist.pbn import PbnError, write
from whist.table.deals import CODE_LETTERS, fresh_code, read_deals
from whist.table.events import DealsRanOut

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
    monkeypatch.setattr("whist.table.deals.MOST_DEALS", 2)
    assert read(RECORDS) == (DEALS[:2], ("club.pbn holds 3 deals. The first 2 will be played.",))


def test_a_file_with_no_usable_deal_is_refused(read):
    with pytest.raises(PbnError, match="no deal that can be played"):
        read(SHORT)


def test_a_numbered_deal_is_the_same_for_everybody_whatever_the_rules_the_levels_the_score_or_the_play():
    one = finish(sit(rules="regency"))
    other = finish(sit(rules="american", seed="pember-ley", players=(KIT, ANNE, KIT, KIT)))
    assert one.match.sheet[:2] != other.match.sheet[:2]
    for session in (one, other):
        deals = [hand.deal for hand in session.save.hands]
        assert deals == [numbered_deal("PEMBERLEY", number) for number in range(len(deals))]


def test_a_fresh_code_is_ten_letters_that_cannot_be_misread():
    codes = {fresh_code() for _ in range(200)}
    assert len(codes) == 200 and {len(code) for code in codes} == {10}
    assert set("".join(codes)) == set(CODE_LETTERS) and len(set(CODE_LETTERS) - set("0O1I")) == 32


@pytest.mark.parametrize("last_dealer", range(4))
def test_a_files_deals_keep_their_dealers_and_then_the_deal_passes_left_with_fresh_cards(last_dealer):
    deals = [numbered_deal("FILE", 7), numbered_deal("FILE", last_dealer)]
    session, ran_out = sit(rules="regency", deals=deals, start=False), []
    ears = Ears(session)
    for _ in range(4):
        step(session, 53)
        ran_out.append(ears.events.count(DealsRanOut()))
    dealt = [hand.deal for hand in session.save.hands]
    assert dealt[:2] == deals and ran_out == [0, 0, 1, 1]
    assert [deal.dealer for deal in dealt[2:]] == [deals[1].dealer.left, deals[1].dealer.partner]
    assert len(set(dealt)) == 4
