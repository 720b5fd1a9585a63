"""The title, and the words that every screen shares. The first frame needs no others."""

from whist.words.phrase import Phrase


class Masthead(Phrase):
    """The game's name, on the title and on the window."""

    WINDOW = "Regency Whist"
    REGENCY = "Regency"
    WHIST = "WHIST"


class TitleEntry(Phrase):
    """The entries of the title's menu, which are also the headings of their pages."""

    CONTINUE = "Continue"
    PLAY = "Play"
    NEWCOMER = "I have never played"
    NEW_GAME = "New game"
    LEARN = "Learn"
    STATISTICS = "Statistics"
    SETTINGS = "Settings"
    QUIT = "Quit"


class TitleNote(Phrase):
    """The note for each entry of the title's menu."""

    CONTINUE = "{rules}, hand {number}, at {score}"
    CONTINUE_OTHER_GAME = "{rules}, hand {number}"
    PLAY_FILE = "{rules}, {count} deal from your file", "{rules}, {count} deals from your file"
    PLAY_CODE = "{rules}, code {code}"
    NEW_GAME = "Your own rules and company, phones, or a drive"
    LEARN = "Five-minute lessons, the rules, and puzzles"
    STATISTICS = "Your results, and your luck"
    SETTINGS = "Cards, speed, screen and sound"
    QUIT = "Until the next evening"
    NEWCOMER = "Three short lessons, and then your first evening"
    NEW_TO_WHIST = "New to whist?"


class Continuing(Phrase):
    """The note of the title's Continue, under the key of the feature that was played last."""

    SEASON = "The Season, evening {number}"
    DRIVE = "The drive"
    DAILY = "Today's deals, deal {number}"
    LESSONS = "Lesson {number}"
    PUZZLES = "The puzzles"


class Common(Phrase):
    """The buttons and notices that many screens share."""

    BACK = "Back"
    DONE = "Done"
    CANCEL = "Cancel"
    UNSHOWN = "The game has Latin, Greek and Cyrillic letters. A question mark stands for any that it lacks."
    SOUND_ON = "Sound on"
    SOUND_OFF = "Sound off"


class KeyName(Phrase):
    """The keys and pad buttons that prompts give by name."""

    ENTER = "Enter"
    ESCAPE = "Esc"
    TAB = "Tab"
    SELECT = "Select"
    START = "Start"
