import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.pbn.samples import BRIDGE, WHIST, seeded
from whist.engine import Deal, Hand
from whist.pbn import Fault, parse
from whist.pbn.records import parse_deals

thorough = settings(seeded, max_examples=100)
SAMPLE = f"{WHIST}\n{BRIDGE}"
PIECES = [
    *'[]{}";%\\\n\r *-#.:^=$?\0',
    "\n\n",
    "##",
    "^L",
    "10",
    "SA",
    '[Deal "',
    '[Play "E"]',
    "[TurnUp ",
    '[WhistScore "',
    '[Auction "N"]',
    " - ",
    "“",
    "ß",
    "²",
]
splices = st.tuples(st.integers(0, len(SAMPLE)), st.integers(0, 12), st.sampled_from(PIECES) | st.text(max_size=3))


def check(data):
    for record in parse(data):
        assert record.line >= 1
        if isinstance(record, Fault):
            assert len(str(record).splitlines()) == 1 and len(record.cause) < 300
        else:
            assert record.hand == Hand.start(record.hand.deal, record.hand.plays)
    assert all(isinstance(deal, Fault | Deal) for deal in parse_deals(data))


@thorough
@given(st.sampled_from([b"", b"\xff\xfe", b"\xfe\xff", b"\xff\xfe\0\0", b'[Deal "N:']), st.binary())
def test_any_bytes_give_records_or_faults(start, data):
    check(start + data)


@thorough
@given(st.lists(splices, min_size=1, max_size=5))
def test_damaged_records_give_records_or_faults(damage):
    text = SAMPLE
    for place, length, piece in damage:
        text = text[:place] + piece + text[place + length :]
    check(text.encode())


def test_a_file_cut_short_anywhere_gives_a_fault_or_the_play_so_far():
    plays = parse(WHIST.encode())[0].hand.plays
    for length in range(len(WHIST)):
        for record in parse(WHIST[:length].encode()):
            assert isinstance(record, Fault) or record.hand.plays == plays[: len(record.hand.plays)]


@pytest.mark.parametrize(
    "piece", ["{", "[", " ", "\r", '"', "\\", '[a "', '[a "\\"', "[Deal ", "A", "=1", "\u0301", "] ", "{}", "S:"]
)
@pytest.mark.parametrize("start", ['[Deal "N:', WHIST[: WHIST.index("S4 S5")]], ids=["deal", "play"])
def test_a_long_run_of_one_thing_is_read_to_the_end(start, piece):
    check((start + piece * (20_000 // len(piece))).encode())
