"""Reading a file of records, and saying why when it is of no use at all."""

import errno
import os
import select
import sys
from pathlib import Path

from whist.engine import Deal
from whist.pbn.faults import Fault
from whist.pbn.records import Record, parse, parse_deals
from whist.words.hand_records import BadFile
from whist.words.text import decode, printable

MAX_BYTES = 20 * 2**20
PIPE_WAIT = 1  # seconds for a writer to come to a named pipe


class PbnError(ValueError):
    """A file that cannot be used at all. The message is one line, with the path and the cause."""


def load(path: Path) -> list[Record | Fault]:
    """Every record of the file, as `parse` gives them. There is at least one."""
    data = _read(path)
    records = parse(data)
    if not records:
        raise _unusable(path, _why_empty(data))
    return records


def deals_in(path: Path) -> tuple[list[Deal], list[Fault]]:
    """The deals to play afresh, at least one, and the records that have none. Their play is not read."""
    data = _read(path)
    found = parse_deals(data)
    deals = [deal for deal in found if isinstance(deal, Deal)]
    faults = [fault for fault in found if isinstance(fault, Fault)]
    if not deals:
        raise _unusable(path, BadFile.NO_DEALS(fault=faults[0]) if faults else _why_empty(data))
    return deals, faults


def _why_empty(data: bytes) -> str:
    return BadFile.NOT_TEXT() if decode(data) is None else BadFile.NO_RECORDS()


def _read(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise _unusable(path, BadFile.FOLDER())
        with open(path, "rb", opener=_open) as file:
            if os.fstat(file.fileno()).st_size > MAX_BYTES:
                raise _unusable(path, BadFile.TOO_BIG())
            data = file.read(MAX_BYTES + 1)  # a pipe or a device has no size, and may have no end
    except PbnError:
        raise
    except OSError as error:
        if error.errno == errno.EINVAL:  # on Windows, a name with ? or * in it
            raise _unusable(path, BadFile.IMPOSSIBLE_NAME()) from error
        raise _unusable(path, error.strerror.lower() if error.strerror else BadFile.UNREADABLE()) from error
    except ValueError as error:
        raise _unusable(path, BadFile.IMPOSSIBLE_NAME()) from error
    if len(data) > MAX_BYTES:
        raise _unusable(path, BadFile.TOO_BIG())
    return data


def _open(path: str, flags: int) -> int:
    """A plain opening would wait for ever on a pipe with no writer. This way it reads as empty."""
    if sys.platform == "win32":
        return os.open(path, flags)
    file = os.open(path, flags | os.O_NONBLOCK)
    select.select([file], [], [], PIPE_WAIT)
    os.set_blocking(file, True)
    return file


def _unusable(path: Path, cause: str) -> PbnError:
    return PbnError(f"{printable(str(path))}: {cause}")
