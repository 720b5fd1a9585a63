import re

import pytest

from tests.pbn.samples import BRIDGE, DEAL, WHIST, read
from tests.support.table_talk import cards
from whist.engine import Seat, Suit
from whist.pbn import Fault, Record, parse

(RECORD,) = read(WHIST)
HAND = RECORD.hand


def test_a_whist_record_gives_its_names_its_deal_and_its_cards_in_the_order_played():
    assert (RECORD.line, RECORD.names) == (1, ("Zoë", "", "Mr Collins", ""))
    assert (HAND.deal.dealer, HAND.deal.trump, str(HAND.deal.turn_up)) == (Seat.WEST, Suit.DIAMONDS, "DT")
    assert HAND.plays[:8] == cards("S4 S5 S3 S8 SA S2 S6 D4")
    assert HAND.won == (8, 5)


@pytest.mark.parametrize("text", [BRIDGE, BRIDGE.replace('"1D"', '"5d xx"'), BRIDGE.replace('[Declarer "W"]', "%")])
def test_in_a_bridge_record_the_declarer_stands_for_the_dealer_and_no_card_is_turned(text):
    (record,) = read(text)
    assert (record.hand.deal.dealer, record.hand.deal.turn_up, record.hand.tricks) == (Seat.WEST, None, HAND.tricks)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "latin-1", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
)
def test_any_encoding_and_line_end_gives_the_same_records_on_the_same_lines(encoding, line_end):
    text = f"{WHIST}\n{WHIST}"
    assert parse(text.replace("\n", line_end).encode(encoding)) == [RECORD, Record(23, RECORD.names, HAND)]


def test_files_joined_from_two_encodings_keep_their_cards():
    data = WHIST.encode("cp1252") + WHIST.encode("utf-8-sig") + b"\x1a"
    assert [record.hand for record in parse(data)] == [HAND] * 2


def in_play(pattern, replacement):
    tags, play = WHIST.split('[Play "N"]\n')
    return tags + '[Play "N"]\n' + re.sub(pattern, replacement, play, flags=re.MULTILINE)


SPELLINGS = {
    "lower case": WHIST.lower(),
    "upper case": WHIST.upper(),
    "tens": re.sub(r"T(?![a-z])", "10", WHIST),
    "curly quotes": re.sub(r'"(.*)"', r"“\1”", WHIST),
    "single quotes": WHIST.replace('"', "'"),
    "no quotes": WHIST.replace('"', ""),
    "no closing brackets": WHIST.replace("]", ""),
    "unescaped quotes": WHIST.replace("Mr Collins", 'Mr "Odious" Collins\\'),
    "comment signs in a string": WHIST.replace("Zoë", "{ ; % ["),
    "terminal colours": WHIST.replace("HA H3", "\x1b[1;31mHA H3\x1b[0m"),
    "tabs": WHIST.replace(" ", "\t"),
    "hard spaces": WHIST.replace(" ", "\xa0"),
    "indents and trailing spaces": WHIST.replace("\n", "  \n  "),
    "double spacing": WHIST.replace("\n", "\n\n"),
    "doubled carriage returns": WHIST.replace("\n", "\r\r\n"),
    "one line": WHIST.replace("\n", " "),
    "tags split over lines": WHIST.replace(' "', '\n"'),
    "quoted in a letter": "> " + WHIST.replace("\n", "\n> "),
    "title and signature": f"Our hands [from memory]\n\n```\n{WHIST}```\n\nYours, as ever",
    "blank line before the play": WHIST.replace("[Play", "\n[Play"),
    "blank line between tricks": WHIST.replace("HA H3", "\nHA H3"),
    "seats in full": WHIST.replace('"W"', '"West"').replace('"N"', '"north"'),
    "deal from another seat": WHIST.replace(DEAL, f"E:{DEAL[19:]} {DEAL[2:18]}"),
    "deal wrapped over two lines": WHIST.replace(" 3.J72", "\n3.J72"),
    "one unknown hand": WHIST.replace("J965.K543.5.Q843", "-"),
    "play first": WHIST[WHIST.index("[Play") :] + WHIST[: WHIST.index("[Play")],
    "repeated tags": WHIST.replace("[Play", '[Dealer "N"]\n[Play').replace("[Con", f'[Deal "{DEAL}"]\n[Con'),
    "columns from another seat": in_play(r"^(..) (.*)", r"\2 \1").replace('[Play "N"]', '[Play "E"]'),
    "annotations": in_play(r"^(..) (..) (..) (..)", r"\1! \2 ?! \3=1= \4 $9 ; well"),
    "suit signs": in_play("[SHDC]", lambda suit: "♠♥♦♣"["SHDC".index(suit[0])]),
    "rank first": in_play(r"(\w)(\w)", r"\2\1"),
    "commas and trick numbers": in_play(r"^(..) ", r"1. \1, "),
    "a comment that holds a record": WHIST.replace("HA H3", f"HA {{\n\n{BRIDGE}\n}} H3"),
    "an escaped line": WHIST.replace("[Con", '% { [TurnUp "SA"]\n[Con'),
    "an unclosed comment": WHIST.replace('"DT"]', '"DT"] { a fine card'),
    "a brace in a comment": WHIST.replace("HA H3", "HA { the ace,\nSA S2 S3 S4\n\nor { else\n} H3"),
    "a brace in a comment that quotes tags": '{ Not\n\n[Dealer "S"]\n[Deal "?"]\nnor { this\n}\n' + WHIST,
    "a comment in a comment": WHIST.replace("HA H3", "HA { the ace {at last}\nis { well } led } H3"),
    "a brace after a semicolon": WHIST.replace("S3 S8", "S3 S8 ; {").replace("D7 C7", "D7 C7 ; }"),
    "blank line before the deal": WHIST.replace("[Deal ", "\n[Deal "),
    "blank line before the contract": WHIST.replace("[Con", "\n[Con"),
    "no dealer but for the turn-up": WHIST.replace('[Dealer "W"]', "%"),
    "no first seat but for the turn-up": WHIST.replace(DEAL, f"{DEAL[19:]} {DEAL[2:18]}"),
    "a hyphen in the turn-up": WHIST.replace("TurnUp", "Turn-up"),
    "spaces in cards": in_play(r"(\w)(\w)", r"\1 \2"),
    "cards run together": in_play(" ", ""),
    "cards joined by hyphens": in_play(" ", "-"),
    "seats before cards": in_play(r"^(..) (..) (..) (..)", r"Trick 1 N:\1 E:\2 S: \3 W:\4"),
    "seats above the columns": WHIST.replace("S4 S5", "N  E  S  W\nS4 S5"),
    "a star after the last trick": WHIST + "*\n",
}


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_a_record_is_read_as_people_really_write_it(text):
    assert [getattr(record, "hand", record) for record in read(text)] == [HAND]


@pytest.mark.parametrize("gap", ["", " \n", "\n\n\n", "% next\n", "\n{ between }\n\n", "\n{ never closed\n", "\f\n"])
def test_records_are_told_apart_with_or_without_a_blank_line(gap):
    records = read(gap.join([WHIST, BRIDGE.replace("[Deal ", "{ a note }\n[Deal "), WHIST]))
    assert [record.hand.deal.turn_up is None for record in records] == [False, True, False]
    assert all(record.hand.over for record in records)


def test_a_comment_left_open_does_not_reach_to_the_end_of_a_later_records_comment():
    left_open, closed = WHIST.replace('"DT"]', '"DT"] { fine {'), WHIST.replace("HA H3", "HA { at\nlast } H3")
    assert [record.hand for record in read(f"{left_open}\n{WHIST}\n{closed}")] == [HAND] * 3


@pytest.mark.parametrize("contract", ["D", "diamonds", "D5", "5 ♦ X", "5 Diamonds by West"])
def test_a_contract_need_only_show_its_suit(contract):
    assert read(BRIDGE.replace("1D", contract))[0].hand.deal.trump is Suit.DIAMONDS


def by_auction(calls):
    return BRIDGE.replace('[Contract "1D"]\n[Declarer "W"]', f'[Auction "S"]\n{calls}').split("[Play")[0]


@pytest.mark.parametrize("calls", ["Pass 1D =1= 1S 2D! X AP", "1d 2d p 3NT\np p x 4d p p p"])
def test_with_no_contract_the_declarer_is_the_first_of_the_side_to_bid_the_last_suit(calls):
    deal = read(by_auction(calls))[0].hand.deal
    assert (deal.dealer, deal.trump) == (Seat.WEST, Suit.DIAMONDS)


@pytest.mark.parametrize(
    ("calls", "cause"), [("1D Pass Pass *", "are unknown"), ("1D 2Z AP", "are unknown"), ("AP", "passed out")]
)
def test_an_auction_that_names_no_trumps_is_a_fault(calls, cause):
    assert cause in read(by_auction(calls))[0].cause


def test_a_hash_repeats_the_previous_value_and_two_hashes_hold_for_later_records():
    first = WHIST.replace("Zoë", "##Jane")
    second = WHIST.replace("Mr Collins", "#").replace(DEAL, "#").replace('[North "Zoë"]\n', "")
    assert [(r.names, r.hand) for r in read(f"{first}\n{second}")] == [(("Jane", "", "Mr Collins", ""), HAND)] * 2


@pytest.mark.parametrize(
    ("ending", "count"), [("", 4), ("*", 4), ("- - - -\n*", 4), ("- - - SA\n*", 5), ("S2 - - SA *\nS7", 6)]
)
def test_play_may_stop_anywhere(ending, count):
    (record,) = read(WHIST[: WHIST.index("S2 S6")] + ending)
    assert record.hand.plays == HAND.plays[:count]


def test_a_vast_value_is_cut_short_so_that_repeating_it_costs_little():
    assert len(read(WHIST.replace("Zoë", "Z" * 5000))[0].names[0]) == 1000


def test_a_name_cannot_command_the_terminal():
    assert read(WHIST.replace("Zoë", "\x1b[2J"))[0].names[0] == " [2J"


FAULTS = [
    (WHIST, "S4 S5", "S4 H3", 9, "trick 1: East cannot play H3: it is a revoke, as East must follow spades"),
    (WHIST, "S2 S6", "SQ S6", 10, "trick 2: North cannot play SQ: North does not hold it"),
    (WHIST, "S2 S6", "S4 S6", 10, "it has already been played"),
    (WHIST, "S2 S6", "S1 S6", 10, "'S1' is not a card"),
    (WHIST, "S2 S6", "S2 +", 10, "trick 2: East plays no card, but a later seat does"),
    (WHIST, "S2 S6", "S2", 10, "trick 2 has 3 cards, not 4"),
    (WHIST, "S2 S6", "S2 ^L S6", 10, "led out of turn"),
    (WHIST, "S2 S6 D4 SA", "SA S2", 10, "trick 2 has 2 cards, not 4"),
    (WHIST, "S2 S6 D4 SA", "SA S2 H4 D4", 10, "East cannot play H4: it is a revoke"),
    (WHIST, "S2 S6 D4 SA", "SA SQ S6 D4", 10, "North cannot play SQ: North does not hold it"),
    (WHIST, "[Play", '[WhistTarget "6"]\n[Play', 8, "'6' is not 5, 7, 9 or 10"),
    (WHIST, "[Play", '[WhistHonours "some"]\n[Play', 8, "'some' is not off, capped or full"),
    (WHIST, "[Play", '[WhistLength "long"]\n[Play', 8, "'long' is not game or rubber"),
    (WHIST, "[Play", '[WhistTrumps "cut"]\n[Play', 8, "'cut' is not turned, rotating or"),
    (WHIST, "[Play", '[WhistScore "3"]\n[Play', 8, "'3' is not a score"),
    (WHIST, "[Play", '[WhistScore "5-0"]\n[Play', 8, "'5-0' has already won a game to 5"),
    (WHIST, "D7 C7", "D7 C7 SA", 21, "SA is played after the thirteenth trick"),
    (WHIST, "[Play", "Play", 9, "do not follow a Play tag"),
    (WHIST, "KT742", "KT74A", 5, "SA is dealt twice"),
    (WHIST, "KT742", "KT74", 5, "North has 12 cards, not 13"),
    (WHIST, "KT742.A96.983.T9 J965.K543.5.Q843", "- J96.K543.5.Q843", 5, "East has 12 cards, not 13"),
    (WHIST, "KT742", "KTxxx", 5, "North's hand has 'X'"),
    (WHIST, "KT742.", "KT742", 5, "is not four suits"),
    (WHIST, " AQ8.QT8.KT2.AK75", "", 5, "four hands, not 3"),
    (WHIST, "KT742.A96.983.T9 J965.K543.5.Q843", "- -", 5, "the hands of North and East are unknown"),
    (BRIDGE, "N:", "", 5, "whose hand comes first"),
    (WHIST, DEAL, "", 1, "the record has no Deal"),
    (WHIST, " J965", " N:J965", 5, "the deal gives North two hands"),
    (WHIST, '"W"', '"X"', 4, "Dealer: 'X' is not a seat"),
    (WHIST, '"DT"', '"DA"', 7, "the turn-up DA is not in the hand of the dealer, West"),
    (BRIDGE, "1D", "Pass", 6, "passed out"),
    (BRIDGE, "1D", "9Z", 6, "'9Z' is not a contract"),
    (BRIDGE, "1D", "?", 1, "trumps are unknown"),
]


@pytest.mark.parametrize(("text", "old", "new", "line", "cause"), FAULTS, ids=[fault[-1] for fault in FAULTS])
def test_a_fault_gives_its_line_and_cause_and_spoils_no_other_record(text, old, new, line, cause):
    before, fault, after = read(f"{WHIST}\n{text.replace(old, new)}\n{WHIST}")
    assert before.hand == after.hand == HAND
    assert isinstance(fault, Fault)
    assert str(fault).startswith(f"line {22 + line}: ")
    assert cause in fault.cause
