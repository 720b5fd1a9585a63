"""The window at a table that is reached by a link."""

from whist.words.phrase import Phrase


class LinkTile(Phrase):
    """The button of play at a served table, on New game and in the phones' lobby."""

    LABEL = "By a link"
    NOTE = "Play with people in other houses"


class LinkPage(Phrase):
    """The page from which a served table is joined or made, and the pages for typing a link or a server."""

    JOIN = "Join a table"
    JOIN_NOTE = "Paste or type the link that you were sent"
    LAST = "Back to the last table"
    MAKE = "Make a table"
    MAKE_NOTE = "On {server}. You get a link to send"
    NO_SERVER_NOTE = "You are asked for the server first"
    SERVER = "Server"
    SERVER_NOTE = "Where your tables by a link are made"
    NO_SERVER = "None"
    ASK_LINK = "The table’s link"
    ASK_SERVER = "The server’s address"
    PASTE = "Paste"
    KEY = "and a key of {count} letter", "and a key of {count} letters"
    MAKING = "Making a table…"
    NOT_MADE = "No table was made"


class BadLink(Phrase):
    """On the terminal or in a notice: why a link or a server's address cannot be used."""

    NOT_A_LINK = "That is not a table’s link. One looks like {example}"
    NOT_A_SERVER = "That is not a server’s address. One looks like {example}"
    PLAIN = "That would send your cards over the internet unencrypted. Ask for an address that begins with https"


class CannotJoin(Phrase):
    """In the lobby of a served table: why the window is not at it."""

    HEADING = "The table cannot be reached"
    NO_NAME = "{server} cannot be found. Check the link, and that this computer is online."
    NO_ANSWER = "{server} does not answer. Check that this computer is online. The server may be off."
    CERTIFICATE = "The certificate of {server} is not one that this computer trusts, so nothing was sent to it."
    NO_TLS = "No secure connection to {server} could be made. Check the link."
    BUSY = "{server} is full, or has had too many requests from this address."
    NOT_WHIST = "There is no whist server at this address on {server}. Check the link."
    GARBLED = "{server} sent something that this game cannot understand."
    OLD_GAME = "This table’s server is newer than your game. Upgrade your copy of the game."
    OLD_SERVER = "This table’s server is older than your game. Whoever runs it must upgrade it."
    ELSEWHERE = "Your seat is open in too many other windows."
    TRYING = "The game keeps trying."


class Joined(Phrase):
    """The lobby, the captions and the notices at a served table, in the window."""

    SCAN = "Send this link, or point a camera here"
    SIT = "Take a seat"
    SIT_NOTE = "Or choose one above. Several people can play at this screen"
    FREE_NOTE = "Play this seat at this screen"
    OWN_NOTE = "Change the name, or give up the seat"
    WAITING_NOTE = "{rules}. The host deals when everyone is seated"
    MORE = "More"
    MORE_NOTE = "The rules, the host’s choices, and the proof of fair deals"
    TABLE = "Link and seats"
    ANSWER = "Answer a request"
    NOT_COPIED = "The link could not be copied. Point a camera at its code"
    MOVE = "Move here"
    ANOTHER = "Seat another person here"
    RENAME = "Change the name"
    GUEST = "Guest"
    NAME_NOTE = "So that the others know who you are"
    CORRECT = "Correct the link"
    LOST = "The connection is lost. Looking for the table…"
    BACK = "Connected again"
    HURRY = "Your time is nearly up"
    TAKE_BACK = "{key} Take my cards back"
    PLAY_GOES_ON = "The others play on while this menu is open"
    KEPT = "Your seat is kept: see New game, By a link"
    SAID = "{name}: {remark}"
