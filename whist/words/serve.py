"""Tables that are reached by a link: their pages, and what `whist serve` prints."""

from whist.words.phrase import Phrase


class FrontPage(Phrase):
    """The front page of `whist serve`."""

    PITCH = "Make a table, and send its link to your friends. Jane Austen’s characters take any seats that are left."
    NEW_TABLE = "Make a table"
    TERMS = "No account is needed. A table is kept for 30 days after its last card."
    YOUR_TABLES = "Your tables"
    NO_ANSWER = "The server did not answer. Try again in a moment."


class AtLink(Phrase):
    """On the page of a served table: its choices, its menu and its notices."""

    CLOCK = "Time for a turn"
    NO_CLOCK = "No clock"
    SECONDS = "{count} second", "{count} seconds"
    SEATED = "You are {seat}. The host deals when everyone is seated"
    SEATED_MAKER = "You are {seat}. Send the link, and deal when everyone is seated"
    ASKED = "The host has been asked. Your number is {number}"
    ASKED_OR_WAIT = "You join at the next deal, or sooner if the host agrees. Your number is {number}"
    FULL = "Every seat is taken, but you can watch"
    MAKER_IS = "{name} is the host"
    ASKS_FOR = "{name} asks to take over from {holder}, with the number {number}"
    ASKS_FOR_OWN = "Somebody asks for the seat of {name} from another browser, with the number {number}"
    LEAVE = "Leave the table"
    FREE = "Free the seat of {name}"
    ASK_FREE = "Take the seat from {name}? Anybody with the link can then ask for it."
    REMOVE = "Remove {name}"
    ASK_REMOVE = "Remove {name}? A character takes the seat, and the link changes to keep them out."
    NEW_LINK = "Change the link"
    ASK_NEW_LINK = "Change the link? Those who have seats stay, and the old link admits nobody else."
    ASK_NEW_MATCH = "Give up this match, and go back to choosing seats and rules?"
    HAS_LEFT = "{name} has left. A character plays on until they return"
    OUT_OF_TIME = "{name} is out of time. A character plays on until they return"
    UNSEATED = "The host took your seat from this browser, so somebody else may have seen your cards"
    REMOVED = "The host has removed {name}, and changed the link"
    FREED = "The host has freed the seat of {name}"


class SetPhrase(Phrase):
    """What a person may say at a served table, between hands."""

    WELL_PLAYED = "Well played"
    THANKS = "Thank you"
    BAD_LUCK = "Bad luck"
    SORRY = "My mistake"
    MOMENT = "One moment, please"
    LAST_GAME = "This is my last game"


class CannotServe(Phrase):
    """On the terminal: why `whist serve` does not start."""

    PLAIN_URL = "{url} would send cards and links over the internet unencrypted: give an https address, behind Caddy"
    PUBLIC_ADDRESS = (
        "{address} can be reached from outside, and this server speaks plain HTTP: listen on 127.0.0.1 behind Caddy, "
        "or give --proxy and an https --public-url"
    )
    FILE = "cannot use {file}: {cause}"
    SECOND_COPY = "another server is using it"
    NEWER_FILE = "a newer version of the game wrote its tables"


class ServerLog(Phrase):
    """On the terminal: what `whist serve` says while it runs. The first line must end with its address."""

    LISTENING = "Serving tables at {url}"
    PUBLIC = "The front page is at {url}"
    NO_PROXY = "no --proxy is named, so everybody who comes through one shares the limits of a single address"
    NOT_STORED = "table {table} cannot be stored, and waits until it can: {cause}"
    NOT_READ = "a table cannot be read: {cause}"
    FAILED = "table {table} failed, and will be read from the disk again: {report}"
