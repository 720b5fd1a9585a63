"""Whole matches between computer players, through the session and with no window."""

from collections.abc import Sequence

from tools.stand_ins import InlineThinker
from whist.engine import Match, Rules
from whist.session.deals import new_match
from whist.session.session import Session
from whist.store.company import Player


def play_match(rules: Rules, players: Sequence[Player], seed: str) -> Match:
    session = Session(new_match(rules, players, seed), InlineThinker())
    while not session.match.over:
        session.step()
    return session.match
