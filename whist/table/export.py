"""Finished hands as a PBN file, with all that a review of them needs: the rules, the score and the players."""

from collections.abc import Sequence
from datetime import date

from whist import pbn
from whist.engine import Rules, Seat
from whist.model.cast import PERSON
from whist.model.player import Player
from whist.model.save import Save, SavedHand
from whist.table.narrator import narrator_of


def export_file(save: Save, event: str, day: date, *, whole: bool) -> tuple[str, bytes]:
    """A name and the bytes for the last finished hand of a match, or with `whole` for all of them."""
    hands = [hand for hand in save.hands if hand.result]
    name = f"whist-{day}-match" if whole else f"whist-{day}-hand-{len(hands)}"
    return name, exported(hands if whole else hands[-1:], save.players, save.rules, event, day)


def exported(hands: Sequence[SavedHand], players: Sequence[Player], rules: Rules, event: str, day: date) -> bytes:
    """The PBN file of those hands. One that is in play is left out, as the file would show every card.

    `players` are those of any hand that names none of its own.
    """
    finished = [hand for hand in hands if hand.result]
    tables = [hand.players or players for hand in finished]
    played = [hand.replayed() for hand in finished]
    scores = [hand.result.before for hand in finished if hand.result]
    names = [[narrator_of(table).name(seat) for seat in Seat] for table in tables]
    manners = [[player.manner or PERSON for player in table] for table in tables]
    return pbn.write(played, names, event=event, date=day, rules=rules, scores=scores, players=manners)
