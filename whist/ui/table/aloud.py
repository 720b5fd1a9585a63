"""The keys and buttons that read the table out."""

from collections.abc import Iterable

from whist.engine import Seat, Side, Suit
from whist.table.sight import Sight
from whist.table.spoken import the_hands, the_score, the_trick
from whist.ui.input.intents import Do
from whist.ui.table.table import TablePicture
from whist.words.narration import Narrator
from whist.words.speech import Aloud

_SUITS = dict(zip((Do.SAY_SPADES, Do.SAY_HEARTS, Do.SAY_DIAMONDS, Do.SAY_CLUBS), Suit, strict=True))
ASKS_FOR_CARDS = (Do.SAY_HAND, *_SUITS)


def asked_of(table: TablePicture, do: Do) -> Iterable[str]:
    return score_of(table) if do is Do.SAY_SCORE else answer(do, table.sight, table.narrator, table.viewer)


def score_of(table: TablePicture) -> list[str]:
    """Beginning with the trumps."""
    trumps, *points = the_score(table.sight, table.narrator)
    if not table.in_place_of_points:
        return [trumps, *points]
    tricks = (Aloud.TRICKS(table.sight.won[side], side=table.narrator.side(side)) for side in Side)
    standing = [] if table.sight.over else [line() for line in table.in_place_of_points]
    return [trumps, *tricks, *standing]


def answer(do: Do, sight: Sight, narrator: Narrator, seat: Seat | None) -> Iterable[str]:
    """Nothing, if `do` is no such question."""
    if do in ASKS_FOR_CARDS:
        return the_hands(sight, narrator, seat, _SUITS.get(do))
    tell = {Do.SAY_TRICK: the_trick, Do.SAY_SCORE: the_score}.get(do)
    return tell(sight, narrator) if tell else ()
