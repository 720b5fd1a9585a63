"""What speech says when a player asks for their hand, the trick or the score."""

from collections.abc import Iterable

from whist.engine import Seat, Side, Suit
from whist.table.sight import Sight
from whist.table.spoken import the_hands, the_score, the_trick
from whist.ui.input.intents import Do
from whist.ui.table.picture import CardPicture
from whist.ui.table.table import TablePicture
from whist.words.names import card_name
from whist.words.narration import Narrator
from whist.words.speech import Aloud

SUIT_KEYS = dict(zip((Do.SAY_SPADES, Do.SAY_HEARTS, Do.SAY_DIAMONDS, Do.SAY_CLUBS), Suit, strict=True))
ASKS_FOR_CARDS = (Do.SAY_HAND, *SUIT_KEYS)


def asked_of(table: TablePicture, do: Do) -> Iterable[str]:
    """The answer to `do` at this table. It is empty if `do` asks for nothing."""
    return score_of(table) if do is Do.SAY_SCORE else answer(do, table.sight, table.narrator, table.viewer)


def score_of(table: TablePicture) -> list[str]:
    """The trumps, and then the score, or whatever the table shows in its place."""
    trumps, *points = the_score(table.sight, table.narrator)
    if not table.in_place_of_points:
        return [trumps, *points]
    tricks = (Aloud.TRICKS(table.sight.won[side], side=table.narrator.side(side)) for side in Side)
    standing = [] if table.sight.over else [line() for line in table.in_place_of_points]
    return [trumps, *tricks, *standing]


def answer(do: Do, sight: Sight, narrator: Narrator, seat: Seat | None) -> Iterable[str]:
    """The answer to `do`, from what `seat` may see. It is empty if `do` asks for nothing."""
    if do in ASKS_FOR_CARDS:
        return the_hands(sight, narrator, seat, SUIT_KEYS.get(do))
    if do is Do.SAY_TRICK:
        return the_trick(sight, narrator)
    if do is Do.SAY_SCORE:
        return the_score(sight, narrator)
    return ()


def focused_card(table: CardPicture) -> str:
    """The name of the card with the focus, and whether it cannot be played."""
    if not table.focus:
        return ""
    if table.playable and table.focus not in table.playable:
        return Aloud.UNPLAYABLE(card=card_name(table.focus))
    return card_name(table.focus)
