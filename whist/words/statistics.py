"""The statistics, on their page and from the command line."""

from whist.words.phrase import Phrase


class StatisticsTab(Phrase):
    """The tabs of the statistics."""

    RESULTS = "Results"
    OVER_TIME = "Over time"
    FAIRNESS = "Fairness"


class Figure(Phrase):
    """The names of the totals, in the statistics and in `whist statistics`."""

    HANDS = "Hands"
    GAMES = "Games won – lost"
    RUBBERS = "Rubbers won – lost"
    STREAK = "Games won running"
    ODD_TRICKS = "Odd tricks for – against"
    SLAMS = "Slams for – against"
    LURCHES = "Lurches for – against"


class GameFigure(Phrase):
    """The totals that only German, knock-out and nomination whist have, in the same places."""

    TRICKS = "Tricks taken"
    POINTS = "Points"
    EXACT_BIDS = "Bids made exactly"
    SOME_OF = "{some} of {all}"


class Trophy(Phrase):
    """The captions of the trophies in the statistics."""

    GAMES = "game won", "games won"
    RUBBERS = "rubber won", "rubbers won"
    SLAMS = "slam made", "slams made"
    HANDS = "hand played", "hands played"
    TRICKS = "trick taken", "tricks taken"


class Results(Phrase):
    """The statistics' page of results, its chart, and the question before a reset."""

    RULES = "Rules"
    ALL_RULES = "All rules"
    OPPONENTS = "Opponents"
    ANY_LEVEL = "Any level"
    ONLY_CLASSIC = "This page is only for classic whist."
    ADDING_UP = "Adding up…"
    UNAIDED = "Unaided"
    HELPED = "With help"
    WHAT_IS_HELP = "A hint, an undo or a replay counts as help."
    STREAK = "{count} (best {best})"
    NO_CHART = "Play a hand without help, and its result will be charted here."
    CHART = (
        "Odd tricks won minus lost, over {count} unaided hand since {date}",
        "Odd tricks won minus lost, over {count} unaided hands since {date}",
    )
    EVEN = "even"
    RESET = "Reset"
    ASK_RESET = "Reset the statistics?"
    RESET_WARNING = "Every result will be forgotten. Your saved match and your settings will stay."
    KEEP = "Keep them"


class Fairness(Phrase):
    """The statistics' tab on the fairness of the deals."""

    NO_HANDS = "Once you have played a hand, this page sets your cards beside what chance predicts."
    AVERAGE = "On average, in {count} hand", "On average, in {count} hands"
    DEALT = "You were dealt"
    CHANCE = "Chance gives"
    KEY = "The bars are your hands. The crimson marks are what chance predicts."


class TrumpLuck(Phrase):
    """What the statistics' tab on fairness says of trumps."""

    NAME = "Trumps"
    CHART = "Trumps in your hand"
    ORDINARY = "Your luck with trumps is ordinary."
    GOOD = "Your luck with trumps is unusually good."
    POOR = "Your luck with trumps is unusually poor."


class HonourLuck(Phrase):
    """What the statistics' tab on fairness says of honours."""

    NAME = "Honours"
    CHART = "Honours in your hand"
    ORDINARY = "Your luck with honours is ordinary."
    GOOD = "Your luck with honours is unusually good."
    POOR = "Your luck with honours is unusually poor."
