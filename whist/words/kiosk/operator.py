"""What the kiosk's operator reads: the check of kiosk.toml, and the panel."""

from whist.words.phrase import Phrase


class BadHouse(Phrase):
    """What `whist check-kiosk` prints, and the kiosk logs, of the mistakes in kiosk.toml."""

    IN_FILE = "In {file}, {mistake}."
    AT_LINE = "line {line}: {mistake}"
    MORE = "there is {count} more mistake", "there are {count} more mistakes"
    UNCLOSED = "{name} is left out, as it does not end by closing its quotes or brackets"
    NOT_IN_PANEL = (
        "{name} is left out, as a [[panel]] has only heading, text and picture (the house's own lines go above it)"
    )
    ONLY_IN_PANEL = "{name} is left out, as it belongs below a line [[panel]]"
    AM_OR_PM = "{name} is left out, as {value} can be read in two ways (add am or pm to both times)"
    LINES = "{name} is left out, as it has more than {most} lines, counting the blank ones"
    LOCKED = "the PIN cannot be read, so no chord works until that is put right"
    DAMAGED = "it is damaged or cut short"
    PICTURE = "the picture {file} is left out ({cause})"
    NOT_A_PICTURE = "it is not a PNG, JPEG, WebP, AVIF, GIF, BMP or TIFF picture"
    PIXELS = "it is {width} by {height} pixels, and the limit is {most} million in all"
    LETTERS = "{name} is left out, as the game's type has no {letters}"
    PANELS = "only the first {count} panel is shown", "only the first {count} panels are shown"
    MISSING = "there is no file {file}, so the kiosk runs with its defaults"
    NO_LINE = "no line covers this day, so add one if this is not meant"
    SOUND = "{file} has no mistakes."


class HouseTakes(Phrase):
    """What each key of kiosk.toml takes, for the message about a wrong value."""

    WORDS = "text of up to {count} characters, or such a text for each of {codes}"
    PICTURE = "the name of a picture's file"
    PANEL = "up to {count} tables, each headed [[panel]]"
    LANGUAGES = "a list of {codes}"
    HOURS = '"closed" or times such as "10:00-13:00, 14:00-17:00", or a table of those by day'
    LOUDEST = "0 to 10"
    VISIT = "short, hand or game"
    PIN = "4 to 12 digits"


class Operating(Phrase):
    """The kiosk's PIN page and its operator's panel."""

    ASK_PIN = "The operator's PIN"
    WRONG_PIN = "That is not the PIN. Wait {count} second.", "That is not the PIN. Wait {count} seconds."
    ENTER = "Enter"
    HEADING = "The operator's panel"
    VISIT = "A visit"
    CHART = "Visits a day, over the last four weeks"
    USE = "Visits: {visits}. Finished (in blue): {finished}. Hands: {hands}. Minutes of play: {minutes}."
    CLEAR = "Clear the board"
    ASK_CLEAR = "Today's best hands will be wiped from the board."
    LEAVE = "Leave the kiosk"
    ASK_LEAVE = "The game will close, and will not start again by itself."


class VisitName(Phrase):
    """The lengths of a visit, on the operator's panel."""

    SHORT = "A few tricks"
    HAND = "One hand"
    GAME = "A whole game"
