"""The server's benchmark notices what it is there to notice, and its parts run."""

import asyncio
import sys

import pytest

from tools.benchmark.serve.ledger import Ledger
from whist.net.table_data import EventData, PlayData, SightData, TrickData

HAND, NEXT_HAND = ["SA", "SK"], ["HA", "HK"]


def show(ledger, dealt, *cards, played=""):
    """Seat 0 leads, and holds `dealt`."""
    trick = TrickData([PlayData(seat, card) for seat, card in enumerate(cards)], None)
    rest = {"dealer": 3, "turn": 0, "trump": None, "face_up": None, "counts": [], "won": [], "sides": [], "score": []}
    sight = SightData(hand=[card for card in dealt if card not in cards], trick=trick, tricks=[], **rest)
    ledger.note(0, sight, [EventData("played", card=played)] if played else [])
    return ledger.lost, ledger.twice


def test_the_ledger_counts_a_card_that_is_missing_changed_or_played_again_and_a_deal_that_is_taken_back():
    ledger = Ledger()
    assert show(ledger, HAND, "SA", "S2", played="S2") == show(ledger, HAND, "SA", "S2", "S3") == (0, 0)
    assert show(ledger, HAND, "SA", "S2") == (1, 0)
    assert show(ledger, HAND, "SA", "S4") == (2, 0)
    assert show(ledger, HAND, "SA", "S4", played="S4") == show(ledger, NEXT_HAND) == (2, 1)
    assert show(ledger, HAND, "SA", "S4") == (3, 1)


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform != "linux", reason="the benchmark needs Linux")
def test_two_kills_lose_nothing(tmp_path):
    from tools.benchmark.serve.load import kills

    async def lines():
        return [line async for line in kills(tmp_path, tables=10, kills=2)]

    (line,) = asyncio.run(lines())
    assert line.endswith(" 0 lost, 0 played twice") and "of 0 cards" not in line
