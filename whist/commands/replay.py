"""`whist replay`: each record of a file as a readable account, or as a line of JSON."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from whist.commands.terminal import show
from whist.engine import HandResult, HonoursRuling, Rules, Seat, Side, Suit, Trick, Trumps, score_hand
from whist.engine.cards import NO_TRUMPS
from whist.engine.scoring import score_game
from whist.engine.seats import Pair
from whist.pbn import Fault, Record
from whist.pbn.hands import holdings
from whist.words.commands import Account, HonoursAccount
from whist.words.names import card_name, rules_title, seat_name, side_name
from whist.words.narration import game_value, trumps_are


def with_flags(record: Record, settings: Mapping[str, Any], score: Pair | None) -> Record:
    """The record under the flags' rules and score. If its own score has won a game by those rules, a new one begins.

    No flag changes the trumps, which were part of the play.
    """
    rules = replace(record.rules, **{**settings, "trumps": record.rules.trumps})
    own_score = (0, 0) if score_game(rules, record.score) else record.score
    return replace(record, rules=rules, score=score or own_score)


def replay(records: Sequence[Record | Fault], as_json: bool) -> int:
    """Print every record, each by its own rules and score. The status is 1 if any is faulty."""
    for number, record in enumerate(records, 1):
        if as_json:
            show(json.dumps(summary(record)))
        elif isinstance(record, Fault):
            show(Account.FAULTY(number=number, fault=record), "")
        else:
            show(Account.RECORD(number=number, line=record.line), *_account(record), "")
    return int(any(isinstance(record, Fault) for record in records))


def _result(record: Record) -> HandResult | None:
    hand = record.hand
    return score_hand(record.rules, record.score, hand.won, hand.deal.honours) if hand.over else None


def summary(record: Record | Fault) -> dict[str, object]:
    """The record's line of `--json`."""
    if isinstance(record, Fault):
        return {"error": str(record)}
    hand = record.hand
    result = _result(record)
    trump = hand.deal.trump or NO_TRUMPS
    after = result.after if result else None
    return {"dealer": hand.deal.dealer.letter, "trump": trump, "tricks": hand.won, "score": after}


def _account(record: Record) -> Iterator[str]:
    hand = record.hand
    deal = record.hand.deal
    trumps = trumps_are(deal.trump)
    if deal.turn_up:
        yield Account.TURNS_UP(seat=seat_name(deal.dealer), card=card_name(deal.turn_up), trumps=trumps)
    else:
        opening = Account.BRIDGE if record.rules.trumps is Trumps.TURNED else Account.DEALS
        yield opening(seat=seat_name(deal.dealer), trumps=trumps)
    yield ""
    for seat in Seat:
        suits = "  ".join(
            f"{suit} {ranks or '-'}" for suit, ranks in zip(Suit, holdings(deal.hands[seat]), strict=True)
        )
        yield f"  {seat_name(seat):<6} {suits:<30} {record.names[seat]}".rstrip()
    yield ""
    if hand.plays:
        yield Account.COLUMNS()
        tricks = (trick for trick in (*hand.tricks, hand.trick) if trick.cards)
        yield from (_trick(number, trick) for number, trick in enumerate(tricks, 1))
        yield ""
    if record.stand_ins:
        yield Account.STAND_INS(len(record.stand_ins), cards=", ".join(map(str, record.stand_ins)))
    yield Account.TRICKS(tricks=_by_side(hand.won))
    if result := _result(record):
        yield from _scoring(result, record.rules)
    else:
        yield Account.UNFINISHED() if hand.plays else Account.UNPLAYED()


def _trick(number: int, trick: Trick) -> str:
    played = dict(trick.plays)
    cards = "  ".join(str(played.get(seat, "- ")) for seat in Seat)
    winner = seat_name(trick.winner) if len(played) == 4 else ""
    return f"  {number:>5}  {seat_name(trick.leader):<6}  {cards}  {winner}".rstrip()


def _scoring(result: HandResult, rules: Rules) -> Iterator[str]:
    odd_tricks = Account.SLAM if result.slam else Account.ODD_TRICKS
    yield odd_tricks(side=side_name(result.winner), points=result.odd_tricks[result.winner])
    if result.ruling is not HonoursRuling.NOT_PLAYED:
        side = max(Side, key=lambda side: result.honours_held[side])
        held = result.honours_held[side]
        points = result.honours[side]
        honours = HonoursAccount[result.ruling.name]
        if honours is HonoursAccount.CAPPED and not points:
            honours = HonoursAccount.CAPPED_TO_NOTHING
        yield honours(side=side_name(side), held=held, points=points)
    yield Account.SCORE(score=_by_side(result.after), before="{}-{}".format(*result.before), rules=rules_title(rules))
    if game := score_game(rules, result.after):
        won = Account.GAME_AND_LURCH if game.lurched else Account.GAME
        yield won(side=side_name(game.winner), value=game_value(game), losers=side_name(game.winner.other))


def _by_side(pair: Pair) -> str:
    return ", ".join(f"{side_name(side)} {pair[side]}" for side in Side)
