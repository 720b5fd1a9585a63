"""The keys and buttons that read the table out."""

from collections.abc import Iterable

from whist.engine import Seat, Suit
from whist.session.sight import Sight
from whist.session.spoken import the_hands, the_score, the_trick
from whist.ui.input.intents import Do
from whist.ui.table.table import Table
from whist.words.narration import Narrator

_SUITS = dict(zip((Do.SAY_SPADES, Do.SAY_HEARTS, Do.SAY_DIAMONDS, Do.SAY_CLUBS), Suit, strict=True))


def asked_of(table: Table, do: Do) -> Iterable[str]:
    return answer(do, table.sight, table.narrator, table.viewer)


def answer(do: Do, sight: Sight, narrator: Narrator, seat: Seat | None) -> Iterable[str]:
    """Nothing, if `do` is no such question."""
    if do is Do.SAY_HAND or do in _SUITS:
        return the_hands(sight, narrator, seat, _SUITS.get(do))
    tell = {Do.SAY_TRICK: the_trick, Do.SAY_SCORE: the_score}.get(do)
    return tell(sight, narrator) if tell else ()
