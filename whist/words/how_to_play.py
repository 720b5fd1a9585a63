"""How to play. A class of topics is a tab of the page: each heading is followed by its text."""

from whist.words.phrase import Phrase


class HelpTab(Phrase):
    """The tabs of How to play."""

    RULES = "Rules"
    SCORING = "Scoring"
    CONTROLS = "Controls"
    TIPS = "Tips"
    QUESTIONS = "Questions"
    GLOSSARY = "Glossary"
    CONVENTIONS = "Partners"
    OTHER_GAMES = "Other games"


class RulesTopics(Phrase):
    """The Rules tab of How to play: each heading, and then its text."""

    SIDES = "Two against two"
    SIDES_TEXT = (
        "You and the player opposite are partners. Everybody gets thirteen cards, and the aim is to win more tricks "
        "than the other pair."
    )
    TRUMPS = "Trumps"
    TRUMPS_TEXT = (
        "The dealer's last card is turned face up. Its suit is trumps for the hand, and the dealer takes the card up "
        "during the first trick. Or trumps may rotate: see Questions."
    )
    TRICK = "A trick"
    TRICK_TEXT = (
        "The player to the dealer's left leads any card, and the others play one each, clockwise. You must follow the "
        "suit led if you can. If you cannot, play anything."
    )
    WINNER = "Who wins it"
    WINNER_TEXT = (
        "The highest trump, or if there is none the highest card of the suit led. Aces are high. The winner leads to "
        "the next trick."
    )


class ScoringTopics(Phrase):
    """The Scoring tab of How to play: each heading, and then its text."""

    BOOK = "Book and odd tricks"
    BOOK_TEXT = (
        "A side's first six tricks are its book, and score nothing. Each trick after that is an odd trick, and scores "
        "a point."
    )
    HONOURS = "Honours"
    HONOURS_TEXT = (
        "The ace, king, queen and knave of trumps. Three score 2 points, and all four score 4. Tricks count first. "
        "Full honours can win the game; capped ones stop a point short."
    )
    GAME = "Game and rubber"
    GAME_TEXT = (
        "A game is to 5, 7, 9 or 10 points. To 5, it is a treble if the losers have nothing, and a double if they "
        "have 1 or 2. In a longer game, losers without 5 are lurched, which makes it a double. A rubber is the best "
        "of three games."
    )
    COUNTERS = "The counters"
    COUNTERS_TEXT = (
        "Up to four lie in a row. One below a row counts three, one above it counts five, and an upright line is nine."
    )


class TipsTopics(Phrase):
    """The Tips tab of How to play: each heading, and then its text."""

    LONG_SUIT = "Lead your longest plain suit"
    LONG_SUIT_TEXT = "Once the other hands have run out of it, even your small cards win tricks."
    PLACES = "Second hand low, third hand high"
    PLACES_TEXT = (
        "Playing second, keep your high cards: your partner plays last. Playing third, you are your side's last "
        "chance, so play high."
    )
    TRUMPS = "Lead trumps from five"
    TRUMPS_TEXT = "With five or more, draw the opponents' trumps, so that they cannot trump your winners."
    MEMORY = "Remember the cards played"
    MEMORY_TEXT = (
        "Count the trumps first, then notice when a king has become the best card left. The Cards played panel will "
        "do it for you while you learn."
    )


class QuestionsTopics(Phrase):
    """The Questions tab of How to play: each question, and then its answer."""

    BRIDGE = "How does whist differ from bridge?"
    BRIDGE_TEXT = (
        "There is no bidding and no dummy. Chance picks the trumps, all four hands stay hidden, and every trick past "
        "the sixth scores."
    )
    ROTATING = "What are rotating trumps?"
    ROTATING_TEXT = (
        "As at a whist drive, no card is turned: hearts, clubs, diamonds and spades take turns. Every fifth hand may "
        "have no trumps, and so no honours: the highest card of the suit led always wins."
    )
    SAVED = "Is my game saved?"
    SAVED_TEXT = "Yes: after every trick, and whenever you leave. Continue takes it up on the same card."
    PEEKING = "Can the computer see my cards?"
    PEEKING_TEXT = (
        "No. Each player knows its own cards, the turn-up, the cards played and the score. The deals come from the "
        "match's code alone, however well or badly you are doing."
    )
    REVOKE = "Why can I not play this card?"
    REVOKE_TEXT = "You hold a card of the suit that was led, and must play one of those."


class Aside(Phrase):
    """In How to play: the pictures' captions, and an answer that differs in a kiosk."""

    NOT_SAVED_IN_KIOSK = "Not at this table: it is cleared for the next visitor when you leave."
    FOLLOWED = "The highest heart wins"
    TRUMPED = "Spades are trumps"
    SEVEN = "Seven tricks score a point"


class Control(Phrase):
    """The Controls tab of How to play, for a keyboard or a pad."""

    CONFIRM = "Play the card, or hurry the table"
    BACK = "Go back, or pause"
    LAST_TRICK = "See the last trick"
    SCORES = "See the score sheet"
    HINT = "Ask for a hint"
    CHOOSE = "Choose a card"
    CHOOSE_BY_KEY = "{arrows} or {tab}"
    CHOOSE_BY_PAD = "{pad} or the stick"
    JUMP = "Jump a suit"
    JUMP_BY_PAD = "Either shoulder"
    BUTTONS = "Open the drawer of tools"
    UNDO_AND_PANEL = "Undo, or show the cards played"
    GLOSSARY = "Signals, or explain the words on the screen"
    SPEED = "Faster, slower"
    SCREEN_AND_SOUND = "Fullscreen, mute"


class ByPointer(Phrase):
    """The Controls tab of How to play, for a pointer: each job, and then how it is done."""

    PLAY = "Play a card"
    PLAY_TEXT = "Click or tap it"
    HURRY = "Hurry the table"
    HURRY_TEXT = "Click or tap the cloth"
    TOOLS = "Last trick, scores, hint and undo"
    TOOLS_TEXT = "The tab at the top"
    PAUSE = "Pause"
    PAUSE_TEXT = "Menu, or the right button"
    SCROLL = "Scroll a page"
    SCROLL_TEXT = "The wheel, or its arrows"


def topics(family: type[Phrase]) -> list[tuple[Phrase, Phrase]]:
    """Each heading of a tab with its text."""
    phrases = list(family)
    return list(zip(phrases[::2], phrases[1::2], strict=True))
