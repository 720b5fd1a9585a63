"""The prompt above the hand of the person on turn."""

from whist.ui.paint.lettering import key
from whist.ui.table.table import TablePicture
from whist.words.table import OnTable


def prompt(table: TablePicture) -> str:
    """What is asked of the person on turn: to lead, to follow suit or to discard."""
    trick = table.sight.trick
    return table.narrator.prompt(trick, any(card.suit == trick.led for card in table.sight.held(trick.turn)))


def with_keys(words: str, confirm: str, *, first: bool) -> str:
    """`words`, and the key that plays a card and, in the `first` trick, those that choose one. A pointer has none."""
    if not confirm:
        return words
    parts = [words]
    if first:
        parts.append(OnTable.CHOOSE(keys=key("left") + key("right")))
    parts.append(OnTable.PLAY(key=confirm))
    return "   ".join(parts)
