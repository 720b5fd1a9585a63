"""Hand records in Portable Bridge Notation. A faulty record spoils no other.

A record with only one meaning is read. That takes in:

- Layout: any line ends, indents, tabs and hard spaces; double spacing; no blank line between records, or a stray one
  within a record; titles, signatures and ">" quoting.
- Tags: any order and case; curly, single or missing quotes; a missing "]". Of a repeated tag, the first counts.
- Cards: lower case, 10 for T, the rank first, suit signs, commas, trick numbers, and the annotations !, ?, =1= and $9.
- Tricks: the four cards in any order, as each has one holder; a seat before each card, or above the columns.
- Deals: suits marked by letter, sign or name; a seat before each hand; spaces, commas or slashes between suits or
  hands; a dot after each hand; no Dealer or no first seat, if the turn-up shows it; "-" for a void or one unknown hand.
- Comments: a "{" inside a comment, closed or not. A comment that is never closed hides only the rest of its line.
"""

from whist.pbn.faults import Fault
from whist.pbn.files import PbnError, deals_in, load
from whist.pbn.records import Record, parse
from whist.pbn.writer import write

__all__ = ["Fault", "PbnError", "Record", "deals_in", "load", "parse", "write"]
