"""`whist replay`: each record of a file as a readable account, or as a line of JSON."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from whist.engine import Hand, HandResult, HonoursRuling, Rules, Seat, Side, Suit, Trick, score_hand
from whist.engine.scoring import score_game
from whist.engine.seats import Pair
from whist.pbn import Fault, Record, load
from whist.pbn.notation import holdings

_RULINGS = {
    HonoursRuling.COUNTED: "",
    HonoursRuling.TRICKS_FIRST: ", as the tricks had already won the game",
    HonoursRuling.CAPPED: ", as honours must leave a side short of game",
    HonoursRuling.ONE_SHORT: ", as they began the hand one point from game",
}
_VALUES = {1: "a single", 2: "a double", 3: "a treble"}


def replay(path: Path, rules: Rules, score: Pair, as_json: bool) -> int:
    """Print every record, each scored from `score`. The status is 1 if any is faulty. Raises PbnError."""
    records = load(path)
    for number, record in enumerate(records, 1):
        if as_json:
            _say(json.dumps(_summary(record, rules, score)))
        elif isinstance(record, Fault):
            _say(f"Record {number} cannot be replayed: {record}\n")
        else:
            _say("\n".join((f"Record {number}, line {record.line}", *_account(record, rules, score), "")))
    return int(any(isinstance(record, Fault) for record in records))


def _say(text: str) -> None:
    """A name that the terminal cannot show loses its letters, and not the account."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding))


def _result(hand: Hand, rules: Rules, score: Pair) -> HandResult | None:
    return score_hand(rules, score, hand.won, hand.deal.honours) if hand.over else None


def _summary(record: Record | Fault, rules: Rules, score: Pair) -> dict[str, object]:
    if isinstance(record, Fault):
        return {"error": str(record)}
    hand, result = record.hand, _result(record.hand, rules, score)
    after = result.after if result else None
    return {"dealer": hand.deal.dealer.letter, "trump": hand.deal.trump, "tricks": hand.won, "score": after}


def _account(record: Record, rules: Rules, score: Pair) -> Iterator[str]:
    hand, deal = record.hand, record.hand.deal
    trumps = f"{deal.trump.plural.title()} are trumps."
    if deal.turn_up:
        yield f"{deal.dealer.label} deals and turns up the {deal.turn_up.name}. {trumps}"
    else:
        yield f"A bridge record: {deal.dealer.label}, the declarer, stands for the dealer. {trumps}"
    yield ""
    for seat in Seat:
        suits = "  ".join(
            f"{suit} {ranks or '-'}" for suit, ranks in zip(Suit, holdings(deal.hands[seat]), strict=True)
        )
        yield f"  {seat.label:<6} {suits:<30} {record.names[seat]}".rstrip()
    yield ""
    if hand.plays:
        yield "  Trick  Lead    N   E   S   W   Won by"
        tricks = (trick for trick in (*hand.tricks, hand.trick) if trick.cards)
        yield from (_trick(number, trick) for number, trick in enumerate(tricks, 1))
        yield ""
    yield f"Tricks: {_by_side(hand.won)}."
    if result := _result(hand, rules, score):
        yield from _scoring(result, rules)
    else:
        yield f"No score: {'the hand is unfinished' if hand.plays else 'no play is recorded'}."


def _trick(number: int, trick: Trick) -> str:
    played = dict(trick.plays)
    cards = "  ".join(str(played.get(seat, "- ")) for seat in Seat)
    return f"  {number:>5}  {trick.leader.label:<6}  {cards}  {trick.winner.label if len(played) == 4 else ''}".rstrip()


def _scoring(result: HandResult, rules: Rules) -> Iterator[str]:
    slam = " A slam!" if result.slam else ""
    yield f"Odd tricks: {result.winner.label} score {result.odd_tricks[result.winner]}.{slam}"
    if result.ruling is HonoursRuling.DIVIDED:
        yield "Honours: two each, so neither side scores them."
    elif result.ruling is not HonoursRuling.NOT_PLAYED:
        side = max(Side, key=lambda side: result.honours_held[side])
        held, points = result.honours_held[side], result.honours[side]
        yield f"Honours: {side.label} held {held} and score {points or 'nothing'}{_RULINGS[result.ruling]}."
    yield f"Score: {_by_side(result.after)}, from {result.before[0]}-{result.before[1]} ({rules.title})."
    if game := score_game(rules, result.after):
        lurch = f" {game.winner.other.label} are lurched." if game.lurched else ""
        yield f"{game.winner.label} win the game, {_VALUES[game.value]}.{lurch}"


def _by_side(pair: Pair) -> str:
    return ", ".join(f"{side.label} {pair[side]}" for side in Side)
