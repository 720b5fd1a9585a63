"""Hand records in Portable Bridge Notation. A faulty record spoils no other."""

from whist.pbn.faults import Fault
from whist.pbn.files import PbnError, deals_in, load
from whist.pbn.records import Record, parse
from whist.pbn.writer import write

__all__ = ["Fault", "PbnError", "Record", "deals_in", "load", "parse", "write"]
