"""Reading the contract and declarer from the auction, for a bridge record that does not state them."""

import re
from dataclasses import replace

from whist.engine import Seat
from whist.pbn.boards import Board
from whist.pbn.notation import plain, read_seat
from whist.pbn.tags import Tag

_ASIDES = re.compile(r"=\d+=|\$\d+|\^I|[!?,*]")
_BID = re.compile(r"[1-7]([SHDCN])T?")
_PASSES = ("P", "PASS")
_OTHER_CALLS = (*_PASSES, "X", "XX", "DBL", "RDBL", "-", "^S")  # the last two fill the place of a seat


def with_contract(board: Board) -> Board:
    """The board with the Contract and Declarer that it lacks, if its auction is finished and clear."""
    if not board.value("auction") or (board.value("contract") and (board.value("declarer") or board.value("play"))):
        return board
    auction = board.tags["auction"]
    calls = [plain(call) for line in auction.section for call in _ASIDES.sub(" ", line.text.upper()).split()]
    try:
        outcome = _outcome(read_seat(auction.value), calls)
    except ValueError:
        return board
    found = {name: Tag(auction.line, name, value) for name, value in outcome.items() if not board.value(name)}
    return replace(board, tags=board.tags | found)


def _outcome(first: Seat, calls: list[str]) -> dict[str, str]:
    if calls[-1:] == ["AP"]:
        calls = [*calls[:-1], *["PASS"] * 4]
    bids = [(first.after(turn), bid) for turn, call in enumerate(calls) if (bid := _BID.fullmatch(call))]
    clear = len(bids) + sum(call in _OTHER_CALLS for call in calls) == len(calls)
    if not clear or len(calls) < 4 or any(call not in _PASSES for call in calls[-3:]):
        return {}
    if not bids:
        return {"contract": "Pass"}
    last_bidder, contract = bids[-1]
    declarer = next(seat for seat, bid in bids if seat.side == last_bidder.side and bid[1] == contract[1])
    return {"contract": contract[0], "declarer": declarer.letter}
