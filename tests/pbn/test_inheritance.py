import pytest

from tests.pbn.samples import DEAL, PLAIN, PLAIN_DEAL, WHIST, read
from whist.pbn import Fault

FIRST = PLAIN + "H2 H8 H5 HA\n*\n"
SECOND = '[Declarer "S"]\n[Contract "6S"]\n[Play "W"]\nD2 D7 D4 DA\n*\n'
OTHER = '[Board "2"]\n' + WHIST


def leads(*records, gap="\n"):
    return [str(each if isinstance(each, Fault) else each.hand.plays[0]) for each in read(gap.join(records))]


@pytest.mark.parametrize("gap", ["\n", ""])
@pytest.mark.parametrize("tags", ["", '[Board "1"]\n', '[Board "#"]\n', '[Board "01"]\n[Dealer "north"]\n'])
def test_a_second_table_and_a_third_play_the_deal_of_the_first(tags, gap):
    assert leads(FIRST, tags + SECOND, tags + SECOND, FIRST, gap=gap) == ["H2", "D2", "D2", "H2"]


def test_a_board_is_found_by_its_number_further_back():
    assert leads(FIRST, OTHER, '[Board "1"]\n[Deal "?"]\n' + SECOND) == ["H2", "S4", "D2"]


def test_a_second_table_at_whist_has_the_same_dealer_and_turn_up():
    first, second = read(WHIST + '\n[North "Jane"]\n' + WHIST[WHIST.index("[Play") :])
    assert (second.hand, second.names[0]) == (first.hand, "Jane")


def test_a_second_table_with_another_contract_has_its_own_trumps():
    _, second = read(WHIST + '\n[Declarer "N"]\n[Contract "2H"]')
    assert (second.hand.deal.dealer.letter, second.hand.deal.trump, second.hand.deal.turn_up) == ("N", "H", None)


@pytest.mark.parametrize(
    "records",
    [
        [FIRST, '[Board "2"]\n' + SECOND],
        [FIRST, '[Board "2"]\n' + SECOND, SECOND],
        [FIRST, '[Dealer "E"]\n' + SECOND],
        [FIRST, f'[Dael "{DEAL}"]\n' + SECOND],
        [FIRST, '[Event "Nothing was played"]'],
        ['[Event "Monday"]\n' + FIRST, '[Event "Friday"]\n[Board "1"]\n[Declarer "S"]\n[Contract "6S"]'],
        [FIRST, FIRST.replace(PLAIN_DEAL, DEAL), OTHER, '[Board "1"]\n' + SECOND],
    ],
    ids=["number", "after another number", "dealer", "misspelt", "no table", "event", "two deals of one number"],
)
def test_a_record_that_may_be_of_another_board_has_no_deal(records):
    assert leads(*records)[-1].endswith(": the record has no Deal")


def test_a_fault_at_the_second_table_says_whose_deal_it_was_judged_by():
    assert leads(FIRST, SECOND.replace("D7", "DK"))[1] == (
        "line 13: trick 1: North cannot play DK: North does not hold it"
        " (the record has no Deal, so that of line 3 was used)"
    )


@pytest.mark.parametrize(
    ("values", "names"),
    [
        (["##Jane", None, "Emma", None, "#"], ["Jane", "Jane", "Emma", "Emma", "Emma"]),
        (["##Jane", "", None], ["Jane", "", ""]),
        (["Jane", None, "#"], ["Jane", "", "Jane"]),
        (["Jane", "##", "Emma", None], ["Jane", "", "Emma", "Emma"]),
    ],
)
def test_after_two_hashes_the_latest_value_stands(values, names):
    records = [FIRST if value is None else f'[North "{value}"]\n{FIRST}' for value in values]
    assert [record.names[0] for record in read("\n".join(records))] == names


def test_a_header_of_standing_values_is_no_record():
    (record,) = read(f'[Event "##Tuesday"]\n[North "##Jane"]\n[WhistTarget "##7"]\n\n{FIRST}')
    assert (record.names[0], record.rules.target) == ("Jane", 7)
