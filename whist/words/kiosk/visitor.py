"""What the kiosk says to a passer-by and a visitor."""

from whist.words.phrase import Phrase


class Attract(Phrase):
    """The kiosk's invitation and posters, while nobody is playing."""

    INVITATION = "Press any button to play"
    TOUCH = "Touch to play"
    SLOGAN = "The card game of\nJane Austen’s England"
    PROMISE = "Learn it in a single hand"


class Commentary(Phrase):
    """The captions of the kiosk's demonstration game."""

    TEAMS = "Four players, in two teams"
    PARTNERS = "Partners sit opposite each other."
    AIM = "The aim is to win tricks"
    FOLLOW_SUIT = "Each plays one card, and must follow suit if they can."
    TRUMPS_WIN = "{trumps}: even the lowest beats every other suit."
    HIGHEST_WINS = "The highest card of the suit led wins, and its player leads next."
    SEVENTH = "That is seven for {side}. Every trick after six scores a point."


class Greeting(Phrase):
    """The kiosk's welcome to a visitor, and its question whether they are still there."""

    PARTNER = "Your partner is"
    AGAINST = "against {left} and {right}"
    DEAL = "Deal the cards"
    WELCOME = "Welcome to the card table"
    TWO = "The two of you"
    PARTNERS = "play as partners"
    AGAINST_ALL = "against {names}"
    FIRST_TAP = "{prompt}. Tap a card, or Hint for advice."
    STILL_THERE = "Still there?"
    KEEP_SEAT = "Press any button to keep your seat."
    TOUCH_TO_KEEP_SEAT = "Touch the screen to keep your seat."


class Offer(Phrase):
    """What a visitor may switch on, on the kiosk's welcome page."""

    LARGER_TEXT = "Larger text"
    FOUR_COLOURS = "Four colours"
    SLOWER = "Slower"
    SPEECH = "Speech"
    LOWER = "Lower controls"
    TWO = "Two players"
    EASIER = "Easier to see or hear"


class ShortVisitTip(Phrase):
    """The captions at the table during a kiosk's short visit."""

    JOIN = "You join with four tricks left, and need three of them. Hearts are trumps."
    FOLLOW = "Follow suit: you must play {suits}. The highest wins."
    TRUMP = "You have no {suits}, so you may play one of your {trumps}. They are trumps."
    DISCARD = "You have no {suits}, so play any card."
    LEAD = "You begin this trick, with any card."
    WANTED = "Your side needs {count} more trick to win.", "Your side needs {count} more tricks to win."
    GOT = "Your side has its seven tricks."
    TITLE = "The last four tricks"
    SEVEN_WIN = "Seven tricks win"
    ANOTHER = "Another short deal"
    WHOLE_HAND = "Play a whole hand"


class Closing(Phrase):
    """The page on which a short visit ends."""

    WON = "You won"
    SO_CLOSE = "So close"
    WELL_TRIED = "Well tried"
    TRICKS = "Your side took {count} of the thirteen tricks, and seven win."
    THANKS = "Thank you for playing."


class Primer(Phrase):
    """The page of three rules for a newcomer, in the kiosk and the Season."""

    HEADING = "How to play"
    RANKS = "In play, aces are high: {ranks}"
    PLAY = "Play"
    FOLLOW = "Follow suit"
    FOLLOW_TEXT = "All play a card of the suit led. The highest wins the trick."
    TRUMPS = "Trumps beat all"
    TRUMPS_TEXT = "None of that suit? Then even a small trump wins."
    SEVEN = "Take seven tricks"
    SEVEN_TEXT = "Your partner sits opposite. Your tricks count together."


class BestHands(Phrase):
    """The kiosk's board of best hands, and the page for signing it."""

    HEADING = "Today’s best hands"
    TRICKS = "{count} trick", "{count} tricks"
    PLAYED = "{count} hand played today", "{count} hands played today"
    EMPTY = "The first place could be yours"
    SIGN = "Sign the board"
    SET_DEALS_ONLY = "The board is for the first game’s set deals, played with no card taken back."
    ONE_OF_THE_BEST = "{count} trick: one of today’s best", "{count} tricks: one of today’s best"
    CHOOSE = "Choose your three initials."
    TOO_FEW = "The board takes three letters."
    NOT_LATIN = "The board takes only the letters below."
    RUDE = "Not in polite company! Choose others."
    DECLINE = "No, thank you"
