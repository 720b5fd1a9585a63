"""Finished hands as a PBN file, with all that a review of them needs: the rules, the score and the players."""

from collections.abc import Sequence
from datetime import date

from whist import pbn
from whist.engine import Rules, Seat
from whist.model.cast import PERSON
from whist.model.player import Player
from whist.model.save import SavedHand
from whist.table.narrator import narrator_of


def exported(hands: Sequence[SavedHand], players: Sequence[Player], rules: Rules, event: str, day: date) -> bytes:
    """`players` are those of any hand with none of its own. A hand in play is left out: it would show every card."""
    played, scores, names, manners = [], [], [], []
    for hand in hands:
        if hand.result:
            table = hand.players or players
            played.append(hand.replayed())
            scores.append(hand.result.before)
            names.append([narrator_of(table).name(seat) for seat in Seat])
            manners.append([player.manner or PERSON for player in table])
    return pbn.write(played, names, event=event, date=day, rules=rules, scores=scores, players=manners)
