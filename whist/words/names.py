"""What suits, cards, seats, players and rules are called."""

from collections.abc import Sequence
from dataclasses import replace

from whist.engine import Card, Rules, Seat, Side, Suit, Trumps
from whist.words.phrase import Phrase
from whist.words.spelling import spelt_if_spoken

SIGNS = dict(zip(Suit, "♠♥♦♣", strict=True))
LONGEST_CODE = 40  # letters shown


class Suits(Phrase):
    """A suit in the plural, for the `suits` of any sentence."""

    SPADES = "spades"
    HEARTS = "hearts"
    DIAMONDS = "diamonds"
    CLUBS = "clubs"


class OneOfSuit(Phrase):
    """A suit in the singular, for the `suit` of any sentence."""

    SPADES = "spade"
    HEARTS = "heart"
    DIAMONDS = "diamond"
    CLUBS = "club"


class Rank(Phrase):
    """A card's rank in words, for any sentence."""

    TWO = "two"
    THREE = "three"
    FOUR = "four"
    FIVE = "five"
    SIX = "six"
    SEVEN = "seven"
    EIGHT = "eight"
    NINE = "nine"
    TEN = "ten"
    KNAVE = "knave"
    QUEEN = "queen"
    KING = "king"
    ACE = "ace"


class RankLetter(Phrase):
    """The letters in the corners of the cards, and in a card's sign such as Q♠."""

    KNAVE = "J"
    QUEEN = "Q"
    KING = "K"
    ACE = "A"


class SeatName(Phrase):
    """The seats, at the table and in any sentence."""

    NORTH = "North"
    EAST = "East"
    SOUTH = "South"
    WEST = "West"


class SeatLetter(Phrase):
    """The seats' initials, in the Cards played panel."""

    NORTH = "N"
    EAST = "E"
    SOUTH = "S"
    WEST = "W"


class SideName(Phrase):
    """The sides, on the score boards and in any sentence."""

    NORTH_SOUTH = "North-South"
    EAST_WEST = "East-West"


class CharacterName(Phrase):
    """The characters' names, wherever they are shown."""

    HARRIET = "Harriet Smith"
    COLLINS = "Mr Collins"
    MRS_BENNET = "Mrs Bennet"
    ANNE = "Anne Elliot"
    WENTWORTH = "Captain Wentworth"
    EMMA = "Emma Woodhouse"
    ELIZABETH = "Elizabeth Bennet"
    DARCY = "Mr Darcy"
    LADY_CATHERINE = "Lady Catherine"
    MISS_BATES = "Miss Bates"
    TILNEY = "Mr Tilney"
    # These sit at today's deals, and have no manner or lines of their own.
    MISS_TILNEY = "Miss Tilney"
    WESTON = "Mr Weston"
    MRS_CROFT = "Mrs Croft"


class LevelName(Phrase):
    """The computer's levels, in New game, the statistics and Your skill."""

    NOVICE = "Novice"
    BOOK = "By the book"
    EXPERT = "Expert"
    MIXED = "Mixed"
    PEOPLE = "People"


class Preset(Phrase):
    """The name of each preset of rules, at the table and on the title."""

    SHORT = "Short whist"
    AMERICAN = "Long game (American)"
    CLUB = "Club whist, 1864"
    REGENCY = "Regency whist"


class PresetInFull(Phrase):
    """Each preset with its rules, on the score sheet and in the lobby."""

    SHORT = "Short whist: game to 5, capped honours"
    AMERICAN = "Long game (American): game to 7, no honours"
    CLUB = "Club whist, 1864: rubber of games to 5, full honours"
    REGENCY = "Regency whist: rubber of games to 10, full honours"


class GameRules(Phrase):
    """The rules of a single game that are no preset's, wherever rules are named."""

    OFF = "Game to {target}, no honours"
    CAPPED = "Game to {target}, capped honours"
    FULL = "Game to {target}, full honours"


class RubberRules(Phrase):
    """The rules of a rubber that are no preset's, wherever rules are named."""

    OFF = "Rubber of games to {target}, no honours"
    CAPPED = "Rubber of games to {target}, capped honours"
    FULL = "Rubber of games to {target}, full honours"


class RulesWithTrumps(Phrase):
    """How trumps are chosen, added to the name of the rules wherever they are named."""

    TURNED = "{rules}"
    ROTATING = "{rules}, rotating trumps"
    ROTATING_WITH_NONE = "{rules}, rotating trumps and no-trumps"


class Name(Phrase):
    """Other names and joining words, for any sentence."""

    YOU = "You"
    CARD = "{rank} of {suits}"
    NO_TRUMPS = "None"
    FOR_TRICKS = "For tricks alone"
    LIST = "{some} and {last}"


_RANKS = dict(enumerate(Rank, 2))
_LETTERS = dict(enumerate(RankLetter, 11))


def suits(suit: Suit) -> str:
    return Suits[suit.name]()


def rank_name(card: Card) -> str:
    return _RANKS[card.rank]()


def card_name(card: Card) -> str:
    return Name.CARD(rank=rank_name(card), suits=suits(card.suit))


def rank_sign(card: Card) -> str:
    return _LETTERS[card.rank]() if card.rank in _LETTERS else str(card.rank)


def card_sign(card: Card) -> str:
    return rank_sign(card) + SIGNS[card.suit]


def trump_sign(trump: Suit | None) -> str:
    return SIGNS[trump] if trump else Name.NO_TRUMPS()


def seat_name(seat: Seat) -> str:
    return SeatName[seat.name]()


def side_name(side: Side) -> str:
    return SideName[side.name]()


def seat_list(seats: Sequence[Seat]) -> str:
    """Two seats or more, as in "North, East and West"."""
    return Name.LIST(some=", ".join(map(seat_name, seats[:-1])), last=seat_name(seats[-1]))


def rules_summary(rules: Rules) -> str:
    family = RubberRules if rules.rubber else GameRules
    scoring = family[rules.honours.name](target=rules.target)
    return RulesWithTrumps[rules.trumps.name](rules=scoring)


def rules_title(rules: Rules) -> str:
    return _by_preset(rules, Preset)


def rules_in_full(rules: Rules) -> str:
    return _by_preset(rules, PresetInFull)


def _by_preset(rules: Rules, names: type[Phrase]) -> str:
    """A preset keeps its name whatever the trumps."""
    preset = replace(rules, trumps=Trumps.TURNED).preset
    return RulesWithTrumps[rules.trumps.name](rules=names[preset.upper()]()) if preset else rules_summary(rules)


def show_code(seed: str) -> str:
    """A seed as it is shown, a fresh one in two halves. A voice is given it letter by letter."""
    if len(seed) > LONGEST_CODE:
        return f"{spelt_if_spoken(seed[:LONGEST_CODE])}…"
    is_fresh = len(seed) == 10 and seed.isalnum() and seed.isupper()
    return spelt_if_spoken(f"{seed[:5]}-{seed[5:]}" if is_fresh else seed)
