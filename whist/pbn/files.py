"""Reading a file of records, and saying why when it is of no use at all."""

import os
from pathlib import Path

from whist.engine import Deal
from whist.pbn.faults import Fault
from whist.pbn.records import Record, parse, parse_deals
from whist.words.text import printable

MAX_BYTES = 20 * 2**20
_NO_RECORDS = 'it holds no hand records: a PBN file has tags such as [Deal "N:..."]'
_TOO_BIG = "it is over 20 MB, the limit for a file of hand records"


class PbnError(ValueError):
    """A file that cannot be used at all. The message is one line, with the path and the cause."""


def load(path: Path) -> list[Record | Fault]:
    """Every record of the file, replayed or refused. There is at least one."""
    records = parse(_read(path))
    if not records:
        raise _unusable(path, _NO_RECORDS)
    return records


def deals_in(path: Path) -> tuple[list[Deal], list[Fault]]:
    """The deals to play afresh, at least one, and the records that have none. Their play is not read."""
    found = parse_deals(_read(path))
    deals = [deal for deal in found if isinstance(deal, Deal)]
    faults = [fault for fault in found if isinstance(fault, Fault)]
    if not deals:
        raise _unusable(path, f"it has no deal that can be played ({faults[0]})" if faults else _NO_RECORDS)
    return deals, faults


def _read(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise _unusable(path, "it is a folder, not a file")
        with path.open("rb") as file:
            if os.fstat(file.fileno()).st_size > MAX_BYTES:
                raise _unusable(path, _TOO_BIG)
            data = file.read(MAX_BYTES + 1)  # a pipe or a device has no size, and may have no end
    except PbnError:
        raise
    except OSError as error:
        raise _unusable(path, (error.strerror or "it cannot be read").lower()) from error
    except ValueError as error:
        raise _unusable(path, "it is not a possible file name") from error
    if len(data) > MAX_BYTES:
        raise _unusable(path, _TOO_BIG)
    return data


def _unusable(path: Path, cause: str) -> PbnError:
    return PbnError(f"{printable(str(path))}: {cause}")
