"""Playing with phones: what the screen says of them, and all that their page says."""

from whist.words.phrase import Phrase


class InLobby(Phrase):
    HEADING = "Take your seats"
    SCAN = "Point your phone’s camera here, or type"
    SAME_NETWORK = "Phones and this computer must be on the same network."
    HELP = (
        "Nobody yet? Put the phone on this computer’s Wi-Fi, and not a guest network. "
        "Turn off any VPN, and let the game through the firewall."
    )
    OTHER_ADDRESS = "Other address"
    OTHER_ADDRESS_NOTE = "This one is on {network}. Try another if no phone can reach it"
    DEAL = "Deal"
    DEAL_NOTE = "{rules}. Characters take the free seats"
    DEAL_ALONE_NOTE = "{rules}. With nobody seated, you play South at the screen"
    GO_ON = "Back to the table"
    GO_ON_NOTE = "A phone that has a seat finds it again by itself"
    NEW_MATCH = "New match"
    NEW_MATCH_NOTE = "Begin again with these seats"
    RULES = "Change the rules"
    FREE_NOTE = "Play this seat at the screen, with a pad or the keyboard"
    SCREEN_NOTE = "Free this seat for a phone"
    PHONE_NOTE = "Free this seat, or have it played another way"


class SeatIs(Phrase):
    FREE = "Free"
    OR_CHARACTER = "or {name}"
    CHARACTER = "A phone may take over"
    AT_SCREEN = "At the screen"
    ON_PHONE = "On a phone"
    AWAY = "Phone away"
    STOOD_IN = "{name} stands in"
    FREED = "Free for any phone"
    YOURS = "Your seat"


class AboutSeat(Phrase):
    HEADING = "{name}, {seat}"
    KEEP = "Leave it as it is"
    FREE = "Free the seat"
    TO_SCREEN = "Play it at the screen"
    STAND_IN = "Let {character} stand in"
    STAND_DOWN = "Wait for {name} again"
    NOTE = "Once the seat is free, any phone may take it."


class AtPhones(Phrase):
    MENU = "Phones"
    WAITING = "Waiting for {name}"
    AWAY = "Waiting for {name}, whose phone is away"
    FREED = "Waiting for a phone to take {seat}"
    STAND_IN = "{key} Let {character} stand in"
    TAP_TO_STAND_IN = "Tap here to let {character} stand in"
    STANDING_IN = "{character} is standing in for {name}"
    TOOK_OVER = "{name} has taken over from {before}"


class NoServer(Phrase):
    HEADING = "Phones cannot join yet"
    NO_NETWORK = "This computer is not on a network. Connect it to the Wi-Fi that the phones use, and try again."
    IN_USE = "Port {port} is in use. Close the other program, or choose another port with --listen {host}:0."
    NOT_HERE = "Cannot listen on {host}:{port} ({cause}). Give --listen an address of this computer and a free port."
    AGAIN = "Try again"


class Turned(Phrase):
    """Away: the answer to a request or a message that is refused."""

    ADDRESS = "There is no table at this address. Scan the code on the screen, or type the whole address under it."
    STRANGER = "This table answers only its own page, at the address on the screen."
    GARBLED = "The table did not understand that message"
    TOKEN = "That seat is no longer yours. Choose a seat"
    NO_NAME = "Give your name first"
    LONG_NAME = "A name may have {count} letter at most", "A name may have {count} letters at most"
    LETTER = "The screen cannot show “{letter}”. Spell your name without it"
    SAME_NAME = "Somebody at the table is already called {name}"
    TAKEN = "That seat is taken"
    SEATS_FIXED = "Seats cannot be changed just now"
    NO_SEAT = "Take a seat first"
    STALE = "The table had moved on, so nothing was played"
    PAUSED = "The game is paused at the screen"
    NOT_YET = "One moment: the table is not ready"
    STOOD_IN = "Take your cards back first"
    NOT_AWAY = "That player is here, and needs no stand-in"


class PageLabel(Phrase):
    """The page is sent every one of these when it connects."""

    LANGUAGE = "en"
    NAME = "Your name"
    SEATS = "Choose a seat"
    PARTNERS = "Partners sit opposite each other"
    LEAVE = "Give up my seat"
    HAND = "Your cards"
    TABLE = "The table"
    SCORE = "The score"
    CLOSE = "Close"
    AGAIN = "Tap the card again to play it"
    TURN = "Your turn"
    OFFLINE = "Looking for the table…"
    OFFLINE_LONG = "Still looking. Is the game running, and this phone on its Wi-Fi? If so, scan the code again."
    NO_SCRIPT = "This page needs JavaScript."


class OnPhone(Phrase):
    SEATED = "You are {seat}. Deal at the screen when everyone is seated"
    FULL = "Every seat is taken. One can be freed at the screen"
    SEAT = "{seat}: {who}. {state}"
    FREE_SEAT = "{seat}: free"
    DEALING = "The cards are being dealt"
    TO_PLAY = "{name} to play"
    STANDING_IN = "{character} is playing your cards"
    RETURN = "Take my cards back"
    FINISH = "Claim the rest"
    TRICKS_TAKEN = "Tricks"
    WINNING = "{name}: {card}, winning"
    PLAYED = "{name}: {card}"
    TURNED = "Turned up: {card}"
    TRICKS = "{count} trick", "{count} tricks"
    SIDE = "{side}: {score} of {target}, and {count} trick", "{side}: {score} of {target}, and {count} tricks"
