"""The command line: its help, its complaints, and what the commands print."""

from whist.words.phrase import Phrase


class Help(Phrase):
    """The text of `whist --help`."""

    WHIST = "Regency Whist: classic partnership whist on one screen."
    WINDOW = "the window (flags hold for one run and change no setting)"
    FULLSCREEN = "fill the screen"
    WINDOWED = "play in a window"
    SIZE = "the size of the window"
    SPEED = "the pace of the cards"
    MUTE = "play in silence"
    DATA_DIR = "keep saves and settings here"
    TRACE = "append a line of JSON for all that happens"
    RULES = "the rules"
    PRESET = "a preset, which the next flags can alter"
    TARGET = "the points that win a game"
    HONOURS = "how honours score"
    TRUMPS = "turn up a card, or take hearts, clubs, diamonds and spades in turn, with or without a hand of no trumps"
    RUBBER = "play the best of three games"
    SINGLE = "play one game"
    MATCH = "the match"
    DAILY = "open on today's deals"
    SEASON = "open on the Season"
    LANGUAGE = "the language: {codes}"
    SPEAK = "read everything out"
    VISIT = "how long a visit is: a few tricks, one hand or a game"
    KIOSK_USE = "the kiosk's use by day, as CSV"
    CHECK_KIOSK = "check the kiosk's own file, kiosk.toml"
    GAME = "play this kind of whist"
    PLAYERS = "how many play, in a game that allows a choice"
    SEED = "play the deals of this code"
    DEALS = "play the deals in this file"
    OPPONENTS = "how well the opponents play"
    PARTNER = "how well your partner plays"
    PHONE_FLAGS = "phones"
    PHONES = "open on the lobby, where phones join"
    LISTEN = "serve the phones here; port 0 takes a free one"
    KIOSK_FLAGS = "the kiosk"
    KIOSK = "run unattended, with a demo"
    IDLE = 'wait before "Still there?" (default 60)'
    DEMO_SOUND = "let the demo be heard"
    CLEAR_BOARD = "start with the day's board empty"
    COMMANDS = "commands"
    BOT = "play by the bot protocol on stdin and stdout"
    LEVEL = "how well it plays"
    CHARACTER = "play as this character, in place of a level"
    REPLAY = "give an account of the hands in a PBN file"
    SCORE = "the score before each hand (default: the record's own, or 0-0)"
    RECORDS_AS_JSON = "print a line of JSON for each record"
    REVIEW = "judge each card of this seat: N, E, S or W"
    WATCH = "open the hands in the review"
    STATISTICS = "print the results that are on record"
    PROFILE = "only those of this profile"
    PROFILES_AS_JSON = "print a line of JSON for each profile"


class BadFlag(Phrase):
    """On the terminal: what is wrong with the arguments."""

    NEEDS_GAME = "--players needs --game"
    NOT_FOR_GAME = "with --game {game}, {flag} takes {choices}"
    NOT_TOGETHER = "{one} cannot be used with {other}"
    NO_LANGUAGE = "there is no language {text}, only {codes}"
    KIOSK_ONLY = "--visit, --idle, --demo-sound and --clear-board go with --kiosk"
    NOT_WITH_WATCH = "--review does not go with --watch, where any seat can be chosen"
    NOT_A_SEAT = "{text} is not a seat: write N, E, S or W"
    NOT_WITH_KIOSK = "--watch does not go with --kiosk"
    NO_PHONES = "--phones does not go with {flag}"
    PHONES_ONLY = "--listen goes with --phones"
    SCORE_HAS_WON = "--score {score} has already won a game to {target}"
    NOTHING_TO_WATCH = "no record can be shown. {fault}"
    NOT_LIKE = "{text} should look like {example}"
    SIZE = "each side of {text} must be from 320 to 8192 pixels"
    SECONDS = "{text} should be a number of seconds above 0"
    EMPTY_SEED = "a seed cannot be empty"
    LONG_SEED = "a seed may have at most {most} characters"
    NO_PROFILE = "there is no profile called {name}, only {names}"


class CannotRun(Phrase):
    """On the terminal: why the window or a command cannot start or go on."""

    TRACE = "cannot write the trace {file}: {cause}"
    NO_READER = "it is a pipe that nothing is reading"
    NO_DISPLAY = "cannot open a window: no display was found"
    WINDOW = "cannot open a window: {cause}"
    DISPLAY_LOST = "the display has gone, so the game has closed"
    NO_INPUT = "the bot's input is closed, so it can get no request"
    NO_OUTPUT = "the output is closed"
    ENDLESS = "a request has run to {most} MB with no end of line, so the bot has stopped"
    NO_EXPERT = "the expert could not be loaded, so it plays by the book ({cause})"
    NO_REVIEW = "the expert could not be loaded, so no card can be judged ({cause})"


class Account(Phrase):
    """What `whist replay` prints of each hand record."""

    RECORD = "Record {number}, line {line}"
    FAULTY = "Record {number} cannot be replayed: {fault}"
    TURNS_UP = "{seat} deals and turns up the {card}. {trumps}."
    DEALS = "{seat} deals. {trumps}."
    BRIDGE = "A bridge record: {seat}, the declarer, stands for the dealer. {trumps}."
    COLUMNS = "  Trick  Lead    N   E   S   W   Won by"
    STAND_INS = (
        "{cards} stands in for an unknown card. Any that fits gives the same tricks.",
        "{cards} stand in for unknown cards. Any that fit give the same tricks.",
    )
    TRICKS = "Tricks: {tricks}."
    UNFINISHED = "No score: the hand is unfinished."
    UNPLAYED = "No score: no play is recorded."
    ODD_TRICKS = "Odd tricks: {side} score {points}."
    SLAM = "Odd tricks: {side} score {points}. A slam!"
    SCORE = "Score: {score}, from {before} ({rules})."
    GAME = "{side} win the game, {value}."
    GAME_AND_LURCH = "{side} win the game, {value}. {losers} are lurched."


class HonoursAccount(Phrase):
    """What `whist replay` prints of a hand's honours."""

    NO_TRUMPS = "Honours: none, as there were no trumps."
    DIVIDED = "Honours: two each, so neither side scores them."
    COUNTED = "Honours: {side} held {held} and score {points}."
    CAPPED = "Honours: {side} held {held} and score {points}, as honours must leave a side short of game."
    CAPPED_TO_NOTHING = "Honours: {side} held {held} and score nothing, as honours must leave a side short of game."
    TRICKS_FIRST = "Honours: {side} held {held} and score nothing, as the tricks had already won the game."
    ONE_SHORT = "Honours: {side} held {held} and score nothing, as they began the hand one point from game."
