"""Deals brought from a file, made ready for a match."""

from pathlib import Path

from whist.engine import Deal
from whist.pbn import deals_in

MOST_DEALS = 1000  # those still to come are written with every save


def read_deals(path: Path) -> tuple[tuple[Deal, ...], tuple[str, ...]]:
    """The file's deals, and what the player should hear of those left out. Raises PbnError if none is usable."""
    deals, faults = deals_in(path)
    notices = []
    if faults:
        others = f" So were {len(faults) - 1} more; whist replay lists them." if faults[1:] else ""
        notices.append(f"A record in {path.name} was left out ({faults[0]}).{others}")
    if len(deals) > MOST_DEALS:
        notices.append(f"{path.name} holds {len(deals):,} deals. The first {MOST_DEALS:,} will be played.")
    return tuple(deals[:MOST_DEALS]), tuple(notices)
