"""What is only ever heard, and how signs and key caps are read out."""

import re
from collections.abc import Collection, Iterable

from whist.engine import PACK, Card, Suit
from whist.words.names import SIGNS, card_name, card_sign, rank_name, suits
from whist.words.phrase import Phrase


class Speaking(Phrase):
    """What is said when speech comes on, and the notices when it cannot."""

    ON = "Speech is on. {off} turns it off."
    KEYS = (
        "At the table, {hand} reads your hand, 1 to 4 its spades, hearts, diamonds and clubs, {trick} the trick, and"
        " {score} the score. {again} repeats the last thing said."
    )
    BUTTONS = (
        "At the table, the left trigger reads your hand, the shoulder buttons a suit, and the right trigger the trick."
        " Press the left stick for the score, and the right stick to repeat the last thing said."
    )
    NO_LIBRARY = 'Speech needs one more package. In the game\'s folder, run: pip install ".[speech]"'
    NO_VOICE = "No screen reader or voice answers. Start yours, or on Linux install speech-dispatcher and espeak-ng."


class Aloud(Phrase):
    """What speech says of the cards, the score and the controls. It is never drawn."""

    YOUR_HAND = "Your hand: {suits}"
    HAND_OF = "The hand of {name}: {suits}"
    SUIT = "{suits}: {ranks}."
    VOID = "No {suits}."
    PRIVATE = "The cards of {name} are on the screen. They are read out only if you ask, with {key}."
    PRIVATE_BY_PAD = "The cards of {name} are on the screen. They are read out only if you ask, with the left trigger."
    NO_HAND = "No hand is on show."
    UNPLAYABLE = "{card}, which cannot be played"
    NO_TRICK = "No card has been led to this trick."
    WINNING = "The best card so far is the {card}."
    SIDE = "{side}: {count} trick, and a score of {score}.", "{side}: {count} tricks, and a score of {score}."
    TARGET = "{count} point wins the game.", "{count} points win the game."
    TRICKS = "{side}: {count} trick.", "{side}: {count} tricks."
    SEAL_WON = "{goal}: won"
    UNDONE = "Taken back."
    SAYS = "{name} says: {line}"
    IS_ON = "{label}, on"
    IS_OFF = "{label}, off"
    UNAVAILABLE = "{label}, not available now"
    LEFT_AND_RIGHT = "{label}: {value}. Left and right change it."
    TAB = "{name}, tab {number} of {count}. Left and right change it."


class IconName(Phrase):
    """What speech calls the keys and buttons that are drawn as icons."""

    LEFT = "left"
    RIGHT = "right"
    UP = "up"
    DOWN = "down"
    D_PAD = "the direction pad"
    PAD_SOUTH = "the bottom button"
    PAD_EAST = "the right button"
    PAD_WEST = "the left button"
    PAD_NORTH = "the top button"


def key_aloud(label: str) -> str:
    """A key's cap as it is spoken, with a pause after it."""
    icon = IconName.__members__.get(label.upper().replace("-", "_")) if label.islower() else None
    return f" {icon() if icon else label.removeprefix('xbox-')}, "


def signs_aloud(text: str) -> str:
    """`text` with each card's or suit's sign put into words, as a voice would spell it out or pass over it."""
    if any(sign in text for sign in SIGNS.values()):
        for card in sorted(PACK, key=lambda card: -len(card_sign(card))):
            text = text.replace(card_sign(card), card_name(card))
        for suit, sign in SIGNS.items():
            after_its_name = rf"(?i)({suits(suit).rstrip('sx')}[sx]?) {sign}"  # as a lesson has it: "a diamond ♦"
            text = re.sub(after_its_name, r"\1", text).replace(sign, f" {suits(suit)} ")
    return " ".join(text.split())


def headed(headings: Iterable[object], cells: Iterable[object]) -> str:
    """Figures that the eye would take from a column or a chart, each after its heading."""
    pairs = zip(map(str, headings), map(str, cells), strict=True)
    return ", ".join(f"{heading}: {cell}" if heading else cell for heading, cell in pairs if cell)


def holding(cards: Collection[Card], of: Collection[Suit] = tuple(Suit)) -> str:
    """The `cards` in words, suit by suit from the top."""
    held = {suit: sorted((card for card in cards if card.suit == suit), reverse=True) for suit in of}
    return " ".join(
        Aloud.SUIT(suits=suits(suit), ranks=", ".join(map(rank_name, each))) if each else Aloud.VOID(suits=suits(suit))
        for suit, each in held.items()
    )
