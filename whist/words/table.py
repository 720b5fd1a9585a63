"""What is written at the table, and on the pages that lie over it."""

from whist.words.phrase import Phrase


class Tools(Phrase):
    """The buttons in the drawer at the table. Some are on the phones too."""

    HINT_AND_MORE = "Hint and more"
    MENU_AND_MORE = "Menu and more"
    MENU = "Menu"
    LAST_TRICK = "Last trick"
    SCORES = "Scores"
    HINT = "Hint"
    UNDO = "Undo"
    CARDS_PLAYED = "Cards played"
    SIGNALS = "Signals"
    FINISH = "The rest are yours: finish the hand"


class SpeedTool(Phrase):
    """The label of the speed's button in the drawer at the table."""

    SLOW = "Speed: slow"
    NORMAL = "Speed: normal"
    FAST = "Speed: fast"


class OnTable(Phrase):
    """What is written on the table itself: the score boards, the prompts and the curtain."""

    GAMES = "{count} game", "{count} games"
    OF_TARGET = "of {target}"
    GAME = "game"
    BOOK = "book"
    TRICKS = "trick", "tricks"
    TRUMPS_TO_COME = "Trumps to come"
    PARTNER = "Partner"
    DEALER = "Dealer"
    THINKING = "Thinking…"
    CHOOSE = "{keys} Choose"
    PLAY = "{key} Play"
    HINT = "{key} Hint"
    NOT_YOUR_PAD = "Only {name} can play now."
    PAD_IS_GONE = "The pad of {name} is unplugged. Plug it in, use the keyboard, or choose Seats and pads in the menu."
    CURTAIN = "{name}’s turn"
    YOUR_TURN = "Your turn"
    LOOK_AWAY = "Others, look away. {key} shows your cards."
    LOOK_AWAY_AND_TAP = "Others, look away. Tap to see your cards."


class CardsPlayed(Phrase):
    """The Cards played panel at the table."""

    HEADING = "Cards played"
    NONE_YET = "No cards have been played yet"
    TRUMPS_OUT = "{count} trump out", "{count} trumps out"
    TURN_UP = "{seat} has the {card}"
    VOID = "No {suit}: {seats}"
    YOURS = "Yours are outlined"


class Paused(Phrase):
    """The pause menu."""

    HEADING = "Paused"
    PAD_LOST = "A pad was unplugged"
    WHOSE_PAD = "The pad of {name} is unplugged. Plug it in, or choose Seats and pads."
    RESUME = "Resume"
    SEATS = "Seats and pads"
    TO_TITLE = "Back to the title"
    LEAVE_TABLE = "Leave the table"
    QUIT = "Quit the game"
    SAVED = "Your game is saved whenever you leave"
    CODE = "The code for these deals is {code}"


class LastTrickPage(Phrase):
    """The page of the last trick, on the screen and on the phones."""

    HEADING = "The last trick"
    NONE_YET = "No trick has been played yet in this hand."
    LED = "led"
    WON = "won"
    LED_AND_WON = "led and won"


class ClaimingSeats(Phrase):
    """The page on which people claim their seats with a pad or the keyboard."""

    HEADING = "Take your seats"
    ASK = "{name}, press {button} on your own pad, or {key} for the keyboard and mouse."
    SHARE = "To share a pad, each of you presses the same one."
    MINE = "This is mine"
    PAD = "Pad {number}"
    KEYBOARD = "Keyboard"


class Summary(Phrase):
    """The summary after each hand, on the screen and on the phones."""

    TRICKS = "Tricks"
    TRICK_POINTS = "Points for tricks over six"
    HONOURS = "Honours held"
    HONOUR_POINTS = "Points for honours"
    NO_HONOURS = "none"
    SCORE = "Score"
    TARGET = "{count} point wins the game", "{count} points win the game"
    NEXT_HAND = "Next hand"
    NEXT_GAME = "Next game"
    PLAY_AGAIN = "Play again"
    WATCH = "Watch the rest"
    SKIP_TO_END = "Skip to the end"
    REVIEW = "Review"
    LEAVE = "Leave"


class Sheet(Phrase):
    """The score sheet."""

    HEADING = "Score sheet"
    HAND = "Hand"
    DEALER = "Dealer"
    TRUMPS = "Trumps"
    TRICKS = "Tricks"
    HONOURS = "Honours"
    IN_PLAY = "in play"
    EXPORT_HAND = "Export last hand"
    EXPORT_MATCH = "Export match"


class Replaying(Phrase):
    """The table at which a hand is replayed."""

    TITLE = "A replay"
    FIRST_TIME = "A replay. The first time, your side took {count} of the tricks."
    TO_MATCH = "Back to the match"
