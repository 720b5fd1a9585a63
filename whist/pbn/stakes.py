"""The game's own tags for the rules that a hand was played by, the score before it, and how each seat was played."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from whist.engine import Honours, Rules, Trumps
from whist.engine.seats import Pair
from whist.pbn.boards import Board
from whist.pbn.faults import RecordFault
from whist.pbn.notation import quoted
from whist.words.hand_records import BadRecord

# The words of WhistPlayers: a person, a level, or a character's key.
PLAYERS = frozenset({"person", "novice", "book", "expert"}).union(
    {"harriet", "collins", "mrs-bennet", "emma", "wentworth", "anne", "lady-catherine", "darcy", "elizabeth"},
    {"miss-bates", "tilney"},
)
_LENGTHS = ("game", "rubber")
_SCORE = re.compile(r"(?:ns *)?([0-9]{1,2}) *(?:[-–—:,/ ]|ew)(?: *ew)? *([0-9]{1,2})")
_RULE_TAGS: dict[str, tuple[str, Callable[[str], Any], BadRecord]] = {
    "WhistTarget": ("target", int, BadRecord.NOT_A_TARGET),
    "WhistHonours": ("honours", Honours, BadRecord.NOT_HONOURS),
    "WhistLength": ("rubber", lambda text: bool(_LENGTHS.index(text)), BadRecord.NOT_A_LENGTH),
    "WhistTrumps": ("trumps", Trumps, BadRecord.NOT_TRUMPS),
}


def rule_tags(rules: Rules) -> dict[str, str]:
    """The tags that `read_rules` reads."""
    values = rules.target, rules.honours, _LENGTHS[rules.rubber], rules.trumps
    return dict(zip(_RULE_TAGS, map(str, values), strict=True))


def score_tags(score: Pair) -> dict[str, str]:
    """The tag that `read_score` reads."""
    return {"WhistScore": "NS {} EW {}".format(*score)}


def player_tags(players: Sequence[str]) -> dict[str, str]:
    """The tag that `read_players` reads."""
    return {"WhistPlayers": " ".join(players)}


def read_players(board: Board) -> tuple[str, ...]:
    """A word for each seat from North, or none if the record does not say."""
    text = board.value("whistplayers")
    players = tuple(text.lower().replace(",", " ").split())
    if text and (len(players) != 4 or not PLAYERS.issuperset(players)):
        raise RecordFault(board.tags["whistplayers"].line, BadRecord.NOT_PLAYERS(text=quoted(text)))
    return players


def read_rules(board: Board) -> Rules:
    """The record's rules. Any that it leaves out is as in Short whist."""
    rules = Rules()
    for title, (field, read, complaint) in _RULE_TAGS.items():
        if text := board.value(title.lower()):
            try:
                rules = replace(rules, **{field: read(text.lower())})
            except ValueError:
                raise RecordFault(board.tags[title.lower()].line, complaint(text=quoted(text))) from None
    return rules


def read_score(board: Board, rules: Rules) -> Pair:
    """The score before the hand: 0-0, unless the record has a WhistScore."""
    if not (text := board.value("whistscore")):
        return 0, 0
    line = board.tags["whistscore"].line
    found = _SCORE.fullmatch(" ".join(text.lower().split()))
    if not found:
        raise RecordFault(line, BadRecord.NOT_A_SCORE(text=quoted(text)))
    score = int(found[1]), int(found[2])
    if max(score) >= rules.target:
        raise RecordFault(line, BadRecord.SCORE_HAS_WON(text=quoted(text), target=rules.target))
    return score
