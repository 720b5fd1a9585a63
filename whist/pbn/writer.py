"""Writing hands in PBN's export format, with a contract and a declarer so that bridge software can read them."""

import datetime
from collections.abc import Sequence

from whist.engine import Hand, Rules, Seat, Trick
from whist.engine.seats import Pair
from whist.pbn.hands import write_hands
from whist.pbn.stakes import player_tags, rule_tags, score_tags
from whist.words.text import printable

_HEADER = "% PBN 2.1\n% EXPORT\n%Content-type: text/x-pbn; charset=UTF-8\n"


def write(
    hands: Sequence[Hand],
    names: Sequence[str] | Sequence[Sequence[str]],
    *,
    event: str,
    date: datetime.date,
    rules: Rules | None = None,
    scores: Sequence[Pair] | None = None,
    players: Sequence[Sequence[str]] | None = None,
) -> bytes:
    """A record for each hand, finished or not, in UTF-8.

    `names` are North, East, South and West, or four such for each hand. The `rules`, the `scores` from before each hand
    and each hand's `players`, as in `Record.players`, are written if they are given.
    """
    unknown = [None] * len(hands)
    details = zip(hands, unknown if scores is None else scores, unknown if players is None else players, strict=True)
    records = []
    for number, (hand, score, manners) in enumerate(details):
        extras = rule_tags(rules) if rules else {}
        if score is not None:
            extras |= score_tags(score)
        if manners is not None:
            extras |= player_tags(manners)
        seated = list(map(str, names)) if isinstance(names[0], str) else names[number]
        records.append(_record(number + 1, hand, seated, event, date, extras))
    return (_HEADER + "\n".join(records)).replace("\n", "\r\n").encode()  # the standard's line end


def _record(
    board: int, hand: Hand, names: Sequence[str], event: str, date: datetime.date, extras: dict[str, str]
) -> str:
    """The standard's own tags in its order, then the others by name, and last the play (PBN 2.1, section 3.4)."""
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
        "Contract": f"1{deal.trump or 'NT'}",
        "Result": str(hand.won[deal.dealer.side]) if hand.over else "",
    }
    if deal.turn_up:
        extras = extras | {"TurnUp": str(deal.turn_up)}
    tags |= sorted(extras.items())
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
