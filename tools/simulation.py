"""Whole matches between computer players, through the session and with no window."""

from collections.abc import Sequence

from tests.support.stand_ins import InlineThinker
from whist.engine import Match, Rules
from whist.model.player import Player
from whist.table.deals import new_match
from whist.table.session import Session


def play_match(rules: Rules, players: Sequence[Player], seed: str) -> Match:
    session = Session(new_match(rules, players, seed), InlineThinker())
    while not session.match.over:
        session.step()
    return session.match
