"""What the player is told of files and the disk, and when they or the expert fail."""

from whist.words.phrase import Phrase


class Trouble(Phrase):
    """The notices when something cannot be saved or read, or the expert does not answer."""

    SAVE = "The game cannot be saved in {folder} ({cause}). Play goes on."
    SETTINGS = "The settings cannot be saved ({cause})."
    COUNT = "The statistics cannot be saved ({cause})."
    BACKUP = "The backup of the records cannot be saved ({cause})."
    PROGRESS = "Your progress cannot be saved ({cause}). Play goes on."
    READ_PROGRESS = "Your progress cannot be read ({cause})."
    PROFILES = "The profiles cannot be saved ({cause})."
    PUZZLES = "The puzzles that you have solved cannot be saved ({cause})."
    READ_STATISTICS = "The statistics cannot be read ({cause})."
    RESET = "The statistics cannot be reset ({cause})."
    EXPORT = "The record cannot be written ({cause})."
    EXPORTED = "Written to {file}"
    SECOND_COPY = "Another copy of Regency Whist is open, so this one will save nothing."
    SECOND_COPY_RESET = "Only the copy of the game that was opened first can reset the statistics."
    NO_WEIGHTS = "The expert's training cannot be loaded. It plays by the book at your table, and all judging waits."
    NO_WORKER = "The expert has stopped answering. For now it plays by the book at your table, and all judging waits."
    SLOW_WORKER = "The expert is slow to answer, as this computer is busy. It is still thinking."
    EXPERT_IS_BACK = "The expert is answering again."
    ERROR = "Something went wrong."
    SAVED = "Your game is saved."
    LOGGED = "The details are in {file}"
    NOT_LOGGED = "No log could be written."


class Unreadable(Phrase):
    """The notices when a stored file is damaged, or is another version's."""

    DAMAGED_SAVE = "The saved game is damaged ({cause})."
    NEWER_SAVE = "The saved game is from a newer version of Regency Whist."
    SAVE = "The saved game cannot be read ({cause})."
    BACKUP_OPENED = "The backup was opened instead."
    DAMAGED_PROGRESS = "Some of your progress is damaged ({cause}), and that part begins again."
    DAMAGED_RECORDS = "The records of play are damaged ({cause})."
    NEWER_RECORDS = "The records of play are from a newer version of Regency Whist."
    EARLIER_RECORDS = "An earlier version of Regency Whist began the records afresh."
    MISSING_RECORDS = "The records of play are missing."
    DAMAGED_BACKUP = "The backup of the records was damaged, and has been made afresh."
    LATER_BACKUP = "The backup is newer than the records of play."
    JOURNAL = "The earlier statistics in {file} cannot be read ({cause})."
    JOURNAL_LINES = (
        "{count} line of {file} is from a newer version of Regency Whist, and was left out.",
        "{count} lines of {file} are from a newer version of Regency Whist, and were left out.",
    )
    SETTINGS = "{file} is damaged, so the settings are those of its backup."
    BOARD = "The kiosk's record cannot be used ({cause})."
    SET_ASIDE = "The file is kept as {file}."
    LEFT = "The file has been left where it is."
    NOT_CHANGED = "No file has been changed."


class Recovered(Phrase):
    """The notice of what came back after the records were damaged."""

    BACKUP = "Recovered from the backup of {when}: {what}."
    BOTH = "Recovered from the backup of {when} and from what could still be read: {what}."
    REMAINS = "There was no sound backup. Recovered from what could still be read: {what}."
    NOTHING = "There was no sound backup, and nothing could be read from them."
    PROFILES = ("{count} profile", "{count} profiles")
    HANDS = ("{count} hand", "{count} hands")
    SEALS = ("{count} seal", "{count} seals")
    PUZZLES = ("{count} puzzle", "{count} puzzles")
    DAYS = ("{count} day of deals", "{count} days of deals")
    JOURNAL = ("{count} earlier hand was read again from {file}.", "{count} earlier hands were read again from {file}.")
    NO_OWNER = "That file names no player, so its results are under the profile “{name}”."
    NAMELESS = "Profile {number}"


class Cause(Phrase):
    """Why a file cannot be used, for the `cause` of a notice."""

    FILE_FOR_FOLDER = "a file is in the place of the folder"
    NOT_TEXT = "it is not text: save it as UTF-8"
    NOT_A_FILE = "it is not an ordinary file"
    TOO_BIG = "it is over the limit of {most} kB"
    TOO_DEEP = "it is nested deeper than the limit of {most}"
    TOO_LONG = "it has a number or a name longer than the limit of {most} characters"
    EMPTY = "the file is empty"
    GARBLED = "it is cut short or garbled"
    ALTERED = "a value has changed on the disk"
    NOT_PLAIN = "it holds more than plain values"
    VERSION = "it is of format version {version}"
    MISSING = "{key} is missing"
    INVALID = "it does not fit its format: {detail}"
    IMPOSSIBLE = "it holds an impossible value"
    AGAINST_RULES = "its cards break the rules"
    SEATS = "the seats are wrong"
    HAND_MISSING = "a hand is missing"
    SCORES = "the scores do not add up"
    PAST_THE_END = "it goes on after the end of the match"
    RESULT = "a result does not fit its cards"


class BadSetting(Phrase):
    """In a notice or on the terminal: the mistakes in settings.toml or kiosk.toml."""

    SOME = "In {file}, {mistakes}."
    MANY = (
        "In {file}, {mistakes}. There is {count} more mistake.",
        "In {file}, {mistakes}. There are {count} more mistakes.",
    )
    UNREADABLE = "the file cannot be read ({cause})"
    NEWER = "the version is not {version}, so only what this game knows is read"
    UNKNOWN = "there is no setting called {name}"
    VALUE = "{name} cannot be {value} (it takes {takes}), so its default holds"
    TWICE = "{name} is set twice, so the later line holds"
    NOT_A_SETTING = "line {line} is not of the form name = value"
    PAST_LIMIT = "line {line} is not read, as {cause}"


class Takes(Phrase):
    """The comments in settings.toml on what each setting takes, which are also used in its mistakes."""

    HEADING = "Regency Whist. Edit this file while the game is closed."
    SWITCH = "true or false"
    ONE_OF = "one of {choices}"
    VOLUME = "0 to 10"
    COMPANY = "four seats from North, clockwise: person at least once, or {choices}"
    NAMES = "four names of up to {choices} letters"
    GAME_OPTIONS = "a list of the other games’ options, such as nomination.players=5"
    TABLE_COMPANY = "seven seats for the other games, clockwise: person at least once, or {choices}"
    TABLE_NAMES = "seven names of up to {choices} letters"
    PROFILES = "the id of each name’s profile, which the game fills in"
    LESSONS = "a list of lessons"
    SERVER = "the address of the server on which tables by a link are made, or nothing"
    BUTTONS = "a button number for each of {choices}"
