"""Deals brought from a file, made ready for a match."""

from pathlib import Path

from whist.engine import Deal
from whist.pbn import deals_in
from whist.words.hand_records import Importing

MOST_DEALS = 1000  # those still to come are written with every save


def read_deals(path: Path) -> tuple[tuple[Deal, ...], tuple[str, ...]]:
    """The file's deals, and what the player should hear of those left out. Raises PbnError if none is usable."""
    deals, faults = deals_in(path)
    notices = []
    if faults:
        left_out = Importing.OTHERS_LEFT_OUT if faults[1:] else Importing.LEFT_OUT
        notices.append(left_out(len(faults) - 1, file=path.name, fault=faults[0]))
    if len(deals) > MOST_DEALS:
        notices.append(Importing.TOO_MANY(len(deals), file=path.name, most=f"{MOST_DEALS:,}"))
    return tuple(deals[:MOST_DEALS]), tuple(notices)
