"""What may be wrong with a file of hand records, and what is said on reading one."""

from whist.words.phrase import Phrase


class BadFile(Phrase):
    """In a notice or on the terminal: why a whole file of hand records cannot be used."""

    NO_RECORDS = 'it holds no hand records: a PBN file has tags such as [Deal "N:..."]'
    NOT_TEXT = "it holds no hand records that can be read as text: save it as UTF-8"
    NO_DEALS = "it has no deal that can be played ({fault})"
    TOO_BIG = "it is over 20 MB, the limit for a file of hand records"
    FOLDER = "it is a folder, not a file"
    UNREADABLE = "it cannot be read"
    IMPOSSIBLE_NAME = "it is not a possible file name"


class BadRecord(Phrase):
    """In a notice or on the terminal: what is wrong with one hand record."""

    AT_LINE = "line {line}: {cause}"
    IN_TRICK = "trick {trick}: {cause}"
    NO_TAG = "the record has no {tag}"
    WITH_ANOTHERS_DEAL = "{cause} (the record has no Deal, so that of line {line} was used)"
    NO_TRUMPS = "the record has no TurnUp and no Contract, so trumps are unknown"
    NOT_A_CARD = "{text} is not a card: write the suit and then the rank, as in SA or HT"
    NOT_A_SEAT = "{text} is not a seat: write N, E, S or W"
    NOT_A_CONTRACT = "{text} is not a contract: write the level and the suit, as in 1H"
    PASSED_OUT = "the board was passed out, so there are no trumps and no play"
    NO_FIRST_SEAT = "the deal does not say whose hand comes first: begin it with N:, E:, S: or W:"
    TWO_HANDS = "the deal gives {seat} two hands"
    NOT_FOUR_HANDS = "a deal has four hands, not {hands}"
    UNKNOWN_HANDS = "the hands of {seats} are unknown"
    NOT_FOUR_SUITS = "{seat}'s hand {text} is not four suits with dots between them"
    NOT_A_RANK = "{seat}'s hand has {text}, which is not one of AKQJT98765432"
    NOT_THIRTEEN = "{seat} has {count} card, not 13", "{seat} has {count} cards, not 13"
    DEALT_TWICE = "{card} is dealt twice"
    NOT_THE_DEALERS = "the turn-up {card} is not in the hand of the dealer, {seat}"
    STRAY_CARDS = 'these cards do not follow a Play tag, such as [Play "N"]'
    AFTER_THE_END = "{card} is played after the thirteenth trick"
    SEAT_MISSED = "{seat} plays no card, but a later seat does"
    LED_OUT_OF_TURN = "{seat}'s card is marked as led out of turn"
    SHORT_TRICK = "trick {trick} has {count} card, not 4", "trick {trick} has {count} cards, not 4"
    NO_CARD_FITS = "{seat}'s card is unknown, and every card that {seat} could play is played in another trick"
    TWO_CARDS_FIT = "{seat}'s unknown card may be {one} or {other}, and who wins the tricks depends on it"
    TOO_MANY_UNKNOWN = "too many cards are unknown to tell who wins the tricks"
    NOT_A_TARGET = "WhistTarget: {text} is not 5, 7, 9 or 10"
    NOT_HONOURS = "WhistHonours: {text} is not off, capped or full"
    NOT_A_LENGTH = "WhistLength: {text} is not game or rubber"
    NOT_TRUMPS = "WhistTrumps: {text} is not turned, rotating or rotating-with-none"
    NOT_PLAYERS = "WhistPlayers: {text} is not four known players from North, such as expert book person darcy"
    NOT_A_SCORE = "WhistScore: {text} is not a score such as NS 3 EW 2"
    SCORE_HAS_WON = "WhistScore: {text} has already won a game to {target}"


class Importing(Phrase):
    """The notices while deals are read from a file, and when they run out."""

    READING = "Reading the deals"
    ONE_AT_A_TIME = "One file at a time: {file} was left out."
    LEFT_OUT = "A record in {file} was left out ({fault})."
    OTHERS_LEFT_OUT = (
        "A record in {file} was left out ({fault}). So was {count} more; whist replay lists them.",
        "A record in {file} was left out ({fault}). So were {count} more; whist replay lists them.",
    )
    TOO_MANY = (
        "{file} holds {count} deal. The first {most} will be played.",
        "{file} holds {count} deals. The first {most} will be played.",
    )
    RAN_OUT = "The file's deals have run out. From now on the pack is shuffled."
