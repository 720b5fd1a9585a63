"""Hands in PBN's export format, dressed as bridge so that bridge software can read them."""

import datetime
from collections.abc import Sequence

from whist.engine import Hand, Seat, Trick
from whist.pbn.notation import write_hands
from whist.words.text import printable

_HEADER = "% PBN 2.1\n% EXPORT\n%Content-type: text/x-pbn; charset=UTF-8\n"


def write(hands: Sequence[Hand], names: Sequence[str], *, event: str, date: datetime.date) -> bytes:
    """A record for each hand, finished or not, in UTF-8. `names` are North, East, South and West."""
    records = (_record(board, hand, names, event, date) for board, hand in enumerate(hands, 1))
    return (_HEADER + "\n".join(records)).replace("\n", "\r\n").encode()  # the standard's line end


def _record(board: int, hand: Hand, names: Sequence[str], event: str, date: datetime.date) -> str:
    deal = hand.deal
    tags = {
        "Event": event,
        "Site": "",
        "Date": date.isoformat()[:10].replace("-", "."),
        "Board": str(board),
        **{seat.label: names[seat] for seat in (Seat.WEST, Seat.NORTH, Seat.EAST, Seat.SOUTH)},
        "Dealer": deal.dealer.letter,
        "Vulnerable": "None",
        "Deal": write_hands(deal.hands, deal.dealer),
        "Scoring": "",
        "Declarer": deal.dealer.letter,
        "Contract": f"1{deal.trump}",
        "Result": str(hand.won[deal.dealer.side]) if hand.over else "",
    }
    if deal.turn_up:
        tags["TurnUp"] = str(deal.turn_up)
    lines = [f'[{name} "{_escaped(value)}"]' for name, value in tags.items()]
    if hand.plays:
        lines.append(f'[Play "{deal.dealer.left.letter}"]')
        lines += [_row(trick, deal.dealer.left) for trick in (*hand.tricks, hand.trick) if trick.cards]
        if not hand.over:
            lines.append("*")
    return "\n".join(lines) + "\n"


def _row(trick: Trick, first_column: Seat) -> str:
    played = dict(trick.plays)
    return " ".join(str(played.get(first_column.after(column), "-")) for column in range(4))


def _escaped(value: str) -> str:
    value = printable(value).strip().replace("\\", "\\\\").replace('"', '\\"') or "?"
    return f" {value}" if value == "#" or value.startswith("##") else value  # else it would mean "as before"
