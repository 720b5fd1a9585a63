"""Playing with phones: what the screen says of them, and all that their page says."""

from whist.words.phrase import Phrase


class PhonesTile(Phrase):
    """The button of play with phones, on New game."""

    LABEL = "With phones"
    NOTE = "Everyone holds their own cards, on a phone"


class InLobby(Phrase):
    """The lobby, on the screen."""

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
    HANDS = "Hands at the screen"
    HANDS_NOTE = "Choose who may see a hand that is played at the screen"
    HANDS_WARNING = "Without the curtain, that hand lies face up on everybody’s turn."


class ScreenHands(Phrase):
    """In the lobby: the ways to show a hand at the screen, where other people are playing too."""

    CURTAINED = "Behind a curtain"
    OTHERS_ELSEWHERE = "The others are in another room"
    OPEN = "Open hands"


class Asking(Phrase):
    """On the screen: the notices and questions about a phone that asks for a seat."""

    NOTICE = "{name} asks for {seat}. Answer from the menu"
    CHAIR = "{name} is asking"
    ANSWER = "Answer {name}"
    ANSWER_NOTE = "No card is shown to that phone until you agree"
    HEADING = "Is this {name}?"
    OWN_SEAT = "Another phone asks for {seat}, where {name} sits."
    OTHERS_SEAT = "{name} asks to take over {seat} from {holder}."
    CHECK = "That phone shows the number {number}. If you agree, it will see that seat’s cards."
    OR_NEXT_DEAL = "Unless you refuse, it joins at the next deal."
    LATER = "Not now"
    AGREE = "Give the seat"
    REFUSE = "Refuse"
    REFUSE_ALL = "Refuse all"
    LAPSED = "{name} is no longer asking for that seat"


class SeatIs(Phrase):
    """The state of each seat, in the lobby and on a phone."""

    FREE = "Free"
    OR_CHARACTER = "or {name}"
    CHARACTER = "A phone may take over"
    AT_SCREEN = "At the screen"
    ON_PHONE = "On a phone"
    AWAY = "Phone away"
    STOOD_IN = "{name} stands in"
    FREED = "Free for any phone"
    YOURS = "Your seat"
    ASKED_FOR = "You have asked"
    # On the page, which may be on any device.
    COMPUTER = "A character"
    HERE = "Here"
    DROPPED = "Connection lost"
    LEFT = "Has left"
    VACANT = "Free to ask for"


class AboutSeat(Phrase):
    """The page of what may be done about one seat, which opens from the lobby."""

    HEADING = "{name}, {seat}"
    KEEP = "Leave it as it is"
    FREE = "Free the seat"
    TO_SCREEN = "Play it at the screen"
    STAND_IN = "Let {character} stand in"
    STAND_DOWN = "Wait for {name} again"
    NOTE = "Once the cards are dealt, a phone gets a seat only if you agree, or a character’s at the next deal."


class AtPhones(Phrase):
    """The captions and notices at a table with phones, on the screen and on the phones."""

    MENU = "Phones"
    WAITING = "Waiting for {name}"
    AWAY = "Waiting for {name}, whose phone is away"
    FREED = "Waiting for a phone to take {seat}"
    STAND_IN = "{key} Let {character} stand in"
    TAP_TO_STAND_IN = "Tap here to let {character} stand in"
    STANDING_IN = "{character} is standing in for {name}"
    TOOK_OVER = "{name} has taken over from {before}"
    NEW_PHONE = "{name} is back, on another phone"
    SEAT_GONE = "This game has no seat for {name}"
    GAVE_BACK = "{seat} was the wrong seat, and has been given back"


class NoServer(Phrase):
    """In the lobby: why phones cannot join."""

    HEADING = "Phones cannot join yet"
    NO_NETWORK = "This computer is not on a network. Connect it to the Wi-Fi that the phones use, and try again."
    IN_USE = "Port {port} is in use. Close the other program, or choose another port with --listen {host}:0."
    NOT_HERE = "Cannot listen on {host}:{port} ({cause}). Give --listen an address of this computer and a free port."
    AGAIN = "Try again"


class Turned(Phrase):
    """On a phone: why a request or a message is turned away."""

    ADDRESS = "There is no table at this address. Scan the code on the screen, or type the whole address under it."
    STRANGER = "This table answers only its own page, at the address on the screen."
    GARBLED = "The table did not understand that message"
    TOKEN = "That seat is no longer yours. Choose a seat"
    NO_NAME = "Give your name first"
    LONG_NAME = "A name may have {count} letter at most", "A name may have {count} letters at most"
    LETTER = "The screen cannot show “{letter}”. Spell your name without it"
    SAME_NAME = "Somebody at the table is already called {name}"
    CHARACTERS_NAME = "{name} is a character at this table. Give another name"
    KNOWN_NAME = "{name} has played here before. If that is not you, give another name"
    TAKEN = "That seat is taken"
    DECLINED = "The host has not agreed to that seat"
    SEATS_CHANGED = "That seat has changed hands. Choose again"
    SEAT_GONE = "The game chosen at the screen has too few seats, and yours has gone"
    TOO_MANY = "Too many phones are asking for seats. Try again in a moment"
    SEATS_FIXED = "Seats cannot be changed just now"
    NO_SEAT = "Take a seat first"
    STALE = "The table had moved on, so nothing was played"
    PAUSED = "The game is paused at the screen"
    NOT_YET = "One moment: the table is not ready"
    STOOD_IN = "Take your cards back first"
    NOT_AWAY = "That player is here, and needs no stand-in"
    ELSEWHERE = "Your seat is open in another tab"
    OLD_CLIENT = "This table needs a newer version of the game. Reload the page, or upgrade your copy"
    OLD_SERVER = "This table’s server is older than your game. Whoever runs it must upgrade it"
    # At a served table.
    NO_TABLE = "There is no table at this link. It may have been changed or have expired: ask for a new one"
    NO_PAGE = "There is no page at this address."
    WRONG_DOOR = "This server answers only its own page, at its public address."
    TOO_FAST = "Too many requests have come from your address. Try again in a moment."
    TOO_MANY_TABS = "Too many tables are open from your address. Close one, and try again."
    TOO_MANY_TABLES = "Too many tables have been made from your address today. Use one of those, or try later."
    SERVER_FULL = "This server is full. Try again later."
    TABLE_FULL = "Too many people are watching this table"
    NOT_STORED = "The server cannot save just now. Play goes on as soon as it can"
    NOT_READ = "The server cannot read this table. Tell whoever runs it"
    NOT_THE_MAKER = "Only the table’s host can do that"
    TOO_FEW_SEATS = "That has fewer seats than there are people seated."
    NOT_A_CHOICE = "That cannot be chosen just now"
    NOT_ASKING = "Nobody is asking for that seat now"
    NO_TALKING = "There is no talking until the hand is over"
    REMOVED = "The host has removed you from this table"


class PageLabel(Phrase):
    """The fixed labels of the phones' page, which is sent all of them when it connects."""

    LANGUAGE = "en"
    NAME = "Your name"
    PICK = "Played here before?"
    I_AM = "Yes, that is me"
    SEATS = "Choose a seat"
    PARTNERS = "Partners sit opposite each other"
    LEAVE = "Give up my seat"
    WITHDRAW = "Stop asking"
    HAND = "Your cards"
    TABLE = "The table"
    SCORE = "The score"
    RULES = "The rules"
    BIDS_KEY = "tricks/bid · score"
    NO_SCORES = "No hand has been scored yet."
    CLOSE = "Close"
    AGAIN = "Tap the card again to play it"
    CLICK_AGAIN = "Click the card again to play it"
    TURN = "Your turn"
    OFFLINE = "Looking for the table…"
    OFFLINE_LONG = "Still looking. Is the game running, and this phone on its Wi-Fi? If so, scan the code again."
    OFFLINE_LINK = "Still looking. Check your connection: the table keeps your seat."
    BLOCKED = "The table is there, but this browser cannot connect to it. Reload the page, or try another browser."
    COME_BACK = "Connect again"
    NOT_STARTED = "This page has not started. Reload it, or try a newer browser."
    NO_SCRIPT = "This page needs JavaScript."
    FREE = "Free"
    MENU = "Rules and score"
    SOUND = "Sounds"
    KEYS = "Keyboard: the arrows choose a card, and Enter plays it. H is a hint, L the last trick, and M this page."
    WINNING = "winning"
    TURNED = "Turned up"
    STOCK = "The stock"
    INVITE = "Send this link to those who are to play"
    COPY = "Copy the link"
    SHARE = "Send the link"
    CHANGE = "Change the game"
    CHARACTERS = "Who plays a seat that stays free"
    COPIED = "The link has been copied"
    DEAL = "Deal"
    WATCH = "Watch"
    JOIN = "Ask for a seat"
    SAY = "Say…"
    YES = "Yes"
    NO = "No"
    FAIR = "Fair deals"
    FAIR_TEXT = (
        "Every deal of a match comes from one secret. Its SHA-256 hash is shown before the deal, and the secret itself "
        "after the match. Given to whist --seed, it deals the same cards."
    )
    DEALS_HASH = "This match’s hash"
    NEXT_HASH = "The next match’s hash"
    SECRET = "The secret of the last match"


class Guide(Phrase):
    """On the page, under Rules and score."""

    YOU_ARE = "You sit {seat}, and {partner} is your partner: the two of you are We. {others} are They."
    PAIRS = "{one} play against {other}."
    AIM = "The aim"
    AIM_TEXT = "Win more tricks than the other pair. The first pair to {target} points wins the game."
    GERMAN = (
        "The winner of a trick takes the face-up card, and the loser the next one unseen. "
        "When the stock is gone, the last thirteen tricks count."
    )
    KNOCK_OUT = (
        "Each hand has one card fewer, and whoever took most tricks names trumps for the next. The last one left wins."
    )
    NOMINATION = (
        "Each trick scores a point, and an exact bid ten more. The highest total wins. "
        "Under each name are the tricks taken, the bid and the score."
    )


class OnPhone(Phrase):
    """On a phone: the status lines and the buttons."""

    SEATED = "You are {seat}. Deal at the screen when everyone is seated"
    NEW_NAME = "{name} is a new name here, and gets a new profile."
    RETURNING = "Welcome back, {name}. Results go to your profile."
    ASKED = "Ask the host to agree, at the screen. Your number is {number}"
    ASKED_OR_WAIT = "You join at the next deal, or sooner if the host agrees. Your number is {number}"
    ASK_FOR_ONE = "Choose a seat to ask for it"
    GIVE_BACK = "Not my seat"
    FULL = "Every seat is taken. One can be freed at the screen"
    WAITING = "Waiting for {name}"
    WAITING_AWAY = "Waiting for {name}, whose connection is lost"
    WAITING_VACANT = "Waiting for somebody to take over from {name}"
    BROUGHT_FORWARD = "Brought forward"
    HAND_NUMBER = "Hand {number}"
    RUBBER = "Games in this rubber: {one} {first}, {other} {second}"
    DEALING = "The cards are being dealt"
    WHOSE_TURN = "{name}’s turn"
    STANDING_IN = "{character} is playing your cards"
    RETURN = "Take my cards back"
    FINISH = "Claim the rest"
    TRICKS = "{count} trick", "{count} tricks"
    POINTS = "{count} point", "{count} points"
    SIDE = "{side}: {score} of {target}, and {count} trick", "{side}: {score} of {target}, and {count} tricks"
