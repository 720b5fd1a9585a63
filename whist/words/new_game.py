"""The New game page."""

from whist.words.phrase import Phrase


class Setup(Phrase):
    """The New game page."""

    GAME = "Game"
    PLAYERS = "Players"
    DEAL = "Deal"
    DEAL_NOTE = "{rules}."
    RULES = "Rules"
    OWN_RULES = "Your own"
    TARGET = "Points to win"
    TARGET_NOTE = "The score that wins a game."
    HONOURS = "Honours"
    LENGTH = "Length"
    LENGTH_NOTE = "A rubber is the best of three games."
    RUBBER = "A rubber"
    ONE_GAME = "One game"
    TRUMPS = "Trumps"
    OPPONENTS = "Opponents"
    PARTNER = "Partner"
    SAVED_GAME = "Saved game"
    SAVED_GAME_NOTE = "Go back to the game that you left."
    FROM_FILE = "{count} deal from your file", "{count} deals from your file"
    CODE = "Code"
    CODE_NOTE = "A friend's code gives you their deals."
    NO_CODE = "None"
    ASK_CODE = "The code for the deals"
    PERSON = "A person"
    OWN_MANNERS = "Each plays in a manner of their own, which Players describes."
    PERSON_NOTE = "Any seat can be a person."
    NAME = "Name {seat}"
    NAME_NOTE = "Shown at the table."
    ASK_NAME = "Who sits {seat}?"
    ASK_NAME_BY_NUMBER = "Who sits in seat {number}?"
    HANDS = "People's hands"
    HANDS_NOTE = "Open hands lie face up, for partners or for teaching."
    OPEN = "Open"
    CURTAINED = "Behind a curtain"
    NOBODY = "Somebody has to play: seat a person elsewhere first."
    PARTNERS_SEAT = "{seat}, partner"
    OPPONENTS_SEAT = "{seat}, opponent"


class Afresh(Phrase):
    """The question before a new match replaces an unfinished one."""

    HEADING = "Start afresh?"
    WARNING = "You have an unfinished match: {rules}, hand {number}. Starting a new one will put an end to it."
    KEEP = "Keep it"
    START = "Start afresh"


class PresetNote(Phrase):
    """The note for each preset of rules in New game."""

    SHORT = "One quick game: the best way to begin."
    AMERICAN = "A longer game, in which only tricks count."
    CLUB = "As the London clubs played it in 1864."
    REGENCY = "The long rubber of Jane Austen's day."


class LevelNote(Phrase):
    """The note for each level in New game."""

    NOVICE = "A forgetful beginner, easy to beat."
    BOOK = "Plays the conventions, and counts the cards."
    EXPERT = "The strongest player, who sees only their own cards."


class HonoursName(Phrase):
    """The choices for honours in New game."""

    OFF = "Off"
    CAPPED = "Capped"
    FULL = "Full"


class HonoursNote(Phrase):
    """The note for each choice of honours in New game."""

    OFF = "Only tricks score."
    CAPPED = "Three or four of the top trumps score, but cannot win the game."
    FULL = "Three or four of the top trumps score, and can win the game."


class TrumpsName(Phrase):
    """The choices for trumps in New game."""

    TURNED = "Turned up"
    ROTATING = "Rotating"
    ROTATING_WITH_NONE = "Rotating, with no-trumps"


class TrumpsNote(Phrase):
    """The note for each choice of trumps in New game."""

    TURNED = "The dealer's last card makes trumps."
    ROTATING = "Hearts, clubs, diamonds and spades in turn, as at a whist drive."
    ROTATING_WITH_NONE = "Hearts, clubs, diamonds, spades, and then a hand with no trumps."
