"""The puzzles: their themes, their pages, and what is said at the table."""

from whist.words.phrase import Phrase


class PuzzlesTile(Phrase):
    """The tile of the puzzles, under Learn."""

    LABEL = "Puzzles"
    NOTE = "Find the right card, in puzzles chosen for you."


class ThemeName(Phrase):
    """The puzzles' themes, on their pages and at the table."""

    DRAWING_TRUMPS = "Drawing trumps"
    RUFFING = "Ruffing"
    FINESSE = "The finesse"
    LONG_SUIT = "The long suit"
    DISCARDS = "Discards"
    CROSS_RUFF = "The cross-ruff"
    ENTRIES = "Entries"
    UNBLOCKING = "Unblocking"
    DUCKING = "Ducking"
    TRUMP_COUP = "Trump coups"
    THROW_IN = "The throw-in"
    SQUEEZE = "The squeeze"


class ThemeIdea(Phrase):
    """The idea of each theme, on the puzzles' pages and in a puzzle's first hint."""

    DRAWING_TRUMPS = "Lead trumps until they have none, and nobody can trump your winners."
    RUFFING = "Lead a loser when your other hand has none of the suit, and trump it there."
    FINESSE = "Lead through their high card, and win with a lower one while yours waits above it."
    LONG_SUIT = "Give up a round of your long suit, or trump one, and its small cards will win."
    DISCARDS = "When you cannot follow suit, the lowest card is not always the one to throw."
    CROSS_RUFF = "Make your trumps one by one: each hand trumps a suit that the other leads."
    ENTRIES = "A winner is of no use unless its hand can get the lead. Mind which hand wins."
    UNBLOCKING = "Throw away a high card that stands in the way of your other hand's suit."
    DUCKING = "Play low and lose a trick that you could win. Your high card does more later."
    TRUMP_COUP = "Lead a plain card through their trumps, and a lower trump behind them will make."
    THROW_IN = "Give them the lead just when anything that they lead will help you."
    SQUEEZE = "Play a winner that leaves one of them with nothing safe to throw."


class GradeName(Phrase):
    """The puzzles' grades, on their pages and at the table."""

    EASY = "Easy"
    MIDDLING = "Middling"
    HARD = "Hard"


class Number(Phrase):
    """Small numbers in words, for the sentences of a puzzle."""

    ONE = "one"
    TWO = "two"
    THREE = "three"
    FOUR = "four"
    FIVE = "five"
    SIX = "six"
    SEVEN = "seven"


class PuzzlePage(Phrase):
    """The pages from which a puzzle is chosen."""

    SOLVED = "{count} of {total} solved"
    UNTRIED = "{count} puzzle", "{count} puzzles"
    RATING = "Your rating: {rating}"
    ENDINGS = "Open hands"
    NOT_YET = "Take {goal} of the last {left}."
    WITH_HELP = "Take {goal} of the last {left}. Solved, though not unaided at the first try."
    UNAIDED = "Take {goal} of the last {left}. Solved unaided at the first try."


class InPuzzle(Phrase):
    """The title, the captions and the goal at a puzzle's table."""

    TITLE = "{theme}, no. {number}\n{grade}"
    MIXED_TITLE = "Puzzle"
    TASK = "{trumps}. Take {goal} of the last {left}."
    TASK_ALL = "{trumps}. Take all of the last {left}."
    BOTH_HANDS = "You play both South's cards and North's."
    TO_LEAD = "{seat} to lead."
    TO_PLAY = "{seat} to play."
    JUST_SO = "Just so."
    STILL_TO_TAKE = "{count} more trick to take.", "{count} more tricks to take."
    SLIPPED = "The {card} lets it slip. Play on to see why, or take it back."
    SLIPPING = "The {card} lets it slip."
    SHOWING = "This is the way."
    WE_NEED = "We need {count} trick", "We need {count} tricks"
    THEY_MAY = "They may take {count}"
    THEY_MAY_NOT = "They must take none"
    SOLUTION = "Solution"
    PLAY_OUT = "Play it out"
    START_AGAIN = "Start again"
    SKIP = "Another puzzle"
    LEAVE = "Leave the puzzle"


class Nudge(Phrase):
    """A puzzle's hints."""

    IDEA = "{idea} Ask again for the card."
    CARD = "Play the {card}."
    ANY_CARD = "Any card will do here."
    TOO_LATE = "It is too late now. Take back the {card}."


class Outcome(Phrase):
    """The page at the end of a puzzle."""

    SOLVED = "Solved"
    UNAIDED = "Solved at the first try"
    FAILED = "Not this time"
    SHOWN = "That is the way"
    THEME = "{theme}. {idea}"
    REFUTED = "Against the best defence, the {card} leaves you {most} of the last {left}. You need {goal}."
    REFUTED_WHOLLY = "Against the best defence, the {card} leaves you none of the last {left}. You need {goal}."
    THE_WAY = "The way"
    THE_OBVIOUS = "The obvious card"
    YOUR_CARD = "Your card"
    TAKES = "{count} trick", "{count} tricks"
    NEXT = "Next puzzle"
    TRY_AGAIN = "Try again"
    SEE_SOLUTION = "See the solution"
    ALL = "All puzzles"


class TopicQuestion(Phrase):
    """What a one-card puzzle asks."""

    LEAD = "What do you lead?"
    PARTNER = "What has partner told you? Choose your lead."
    SECOND_HAND = "You play second. High or low?"
    THIRD_HAND = "Partner has led. What do you play?"
    FOURTH_HAND = "You play last. Which card?"
    RUFF = "You cannot follow suit. Do you trump?"
    DISCARD = "What do you throw away?"


class OneCard(Phrase):
    """The pages before and after a one-card puzzle."""

    SO_FAR = "The tricks so far"
    BEST = "The best card"
    COST = "Tricks lost on average: {tricks}"
    AS_GOOD = "Just as good"


class BetterCard(Phrase):
    """The puzzles that are made from the player's own costly cards."""

    ENTRY = "Your own cards"
    WAITING = "{count} to put right", "{count} to put right"
    TITLE = "Find the better card"
    SO_FAR = "Your hand of {date} began like this."
    LED = "{card} led"
    TO_TABLE = "To the table"
    TASK = "Here you played the {card}. Find a better card."
    TASK_OF_TWO = "Here your card was costly. Find the better one."
    THEN = "Then"
    NOW = "Now"
    COST = "Tricks given away: {tricks}"
    NO_BETTER = "Little or no better"
    EXPERTS = "The expert's card"
    AS_GOOD = "As good as the expert's"
    FOUND = "That is better"
    MISSED = "On what you could see then, the expert finds a better card than that."
    SHOW = "Show me"


def in_words(number: int) -> str:
    """A number from one to seven, as a word."""
    return list(Number)[number - 1]()
