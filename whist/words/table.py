"""What is written at the table, and on the pages that lie over it."""

from whist.words.phrase import Phrase


class Tools(Phrase):
    MENU = "Menu"
    LAST_TRICK = "Last trick"
    SCORES = "Scores"
    HINT = "Hint"
    UNDO = "Undo"
    CARDS_PLAYED = "Cards played"
    SIGNALS = "Signals"
    FINISH = "The rest are yours: finish the hand"


class SpeedTool(Phrase):
    SLOW = "Speed: slow"
    NORMAL = "Speed: normal"
    FAST = "Speed: fast"


class OnTable(Phrase):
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
    CURTAIN = "{name} to play"
    LOOK_AWAY = "Others, look away. {key} shows your cards."
    LOOK_AWAY_AND_TAP = "Others, look away. Tap to see your cards."


class CardsPlayed(Phrase):
    HEADING = "Cards played"
    NONE_YET = "No cards have been played yet"
    TRUMPS_OUT = "{count} trump out", "{count} trumps out"
    TURN_UP = "{seat} has the {card}"
    VOID = "No {suit}: {seats}"
    YOURS = "Yours are outlined"


class Paused(Phrase):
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
    HEADING = "The last trick"
    NONE_YET = "No trick has been played yet in this hand."
    LED = "led"
    WON = "won"
    LED_AND_WON = "led and won"


class Seating(Phrase):
    HEADING = "Take your seats"
    ASK = "{name}, press {button} on your own pad, or {key} for the keyboard and mouse."
    SHARE = "To share a pad, each of you presses the same one."
    MINE = "This is mine"
    PAD = "Pad {number}"
    KEYBOARD = "Keyboard"


class Summary(Phrase):
    TRICKS = "Tricks: book + odd"
    TRICK_POINTS = "Points for odd tricks"
    HONOURS = "Honours held"
    HONOUR_POINTS = "Points for honours"
    NO_HONOURS = "none"
    SCORE = "Score"
    TARGET = "{count} point wins the game", "{count} points win the game"
    NEXT_HAND = "Next hand"
    NEXT_GAME = "Next game"
    PLAY_AGAIN = "Play again"
    REVIEW = "Review"
    LEAVE = "Leave"


class Sheet(Phrase):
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
    TITLE = "A replay"
    FIRST_TIME = "A replay. The first time, your side took {count} of the tricks."
    TO_MATCH = "Back to the match"


class InLesson(Phrase):
    TITLE = "Lesson {number}: {title}"
    HOW = "Choose a card with {keys}, and play it with {key}"
    HOW_TO_TAP = "Tap a card to play it."
    BEGIN = "Begin"
    GO_ON = "Go on"
    LEAVE = "Leave the lesson"
    WELL_PLAYED = "Well played"
    NEXT = "Next lesson"
    PLAY_A_GAME = "Play a game"
    ALL = "All lessons"


class Reviewing(Phrase):
    EARLIER_TRICK = "{key} Trick"
    LATER_TRICK = "Trick {key}"
    NEXT_COSTLY = "Costly card"
    SEAT = "Seat: {seat}"
    EARLIER_HAND = "Earlier hand"
    LATER_HAND = "Later hand"
    REPLAY = "Replay the deal"
    LED = "Led"
    COSTLY = "Costly"
    COSTLY_LEAD = "Costly lead"
    AS_DEALT = "The hand, as it was dealt"
    ONE_AS_DEALT = "Hand {number} of {count}, as it was dealt"
    UNPLAYED = "{hand}. No play was recorded."
    RECORD_ENDS = "Trick {number}: the record ends here"
    TRICK = "Trick {number}: {what}"
    COST = "{played} cost about {tricks}. {better} was better. {reason}"
    COSTLY_CARDS = "Costly cards"
    COSTLY_LINE = "Trick {number}: {card} cost {tricks}"
    NONE_COSTLY = "None, on what could be known at the time."
    LOOKING = "The expert is looking…"
    PAR = "Par: {count} trick", "Par: {count} tricks"
    EXPERT_TAKES = "The expert in this seat takes {count} for the side."
    SO_DID_YOU = "The expert in this seat takes {count} for the side. So did you."
    YOU_TOOK = "The expert in this seat takes {count} for the side. You took {taken}."


class Cost(Phrase):
    TENTH = "a tenth of a trick"
    FIFTH = "a fifth of a trick"
    THIRD = "a third of a trick"
    HALF = "half a trick"
    THREE_QUARTERS = "three quarters of a trick"
    ONE = "a trick"
    SEVERAL = "{tricks} tricks"


def tricks_in_words(tricks: float) -> str:
    if tricks >= 1.25:
        return Cost.SEVERAL(tricks=f"{round(tricks * 2) / 2:g}")
    parts = {0.1: Cost.TENTH, 0.2: Cost.FIFTH, 1 / 3: Cost.THIRD, 0.5: Cost.HALF, 0.75: Cost.THREE_QUARTERS}
    return Cost.ONE() if tricks > 0.87 else parts[min(parts, key=lambda share: abs(share - tricks))]()
