"""Past hands, and the measure of skill."""

from whist.words.phrase import Phrase


class PastHandsTile(Phrase):
    """The tile of past hands, under Learn."""

    LABEL = "Past hands"
    NOTE = "Every hand that you have finished, to review or play again."


class SkillTile(Phrase):
    """The tile of the measure of skill, under Learn."""

    LABEL = "Your skill"
    NOTE = "How well you play, whatever the cards, and what to practise next."


class PastTab(Phrase):
    """The tabs of Past hands."""

    NEWEST = "By date"
    COSTLIEST = "By cost"
    MARKED = "Marked"


class NonePast(Phrase):
    """What each tab of Past hands says while it is empty."""

    NEWEST = "Each hand that you finish is kept here, to review, replay or export."
    COSTLIEST = "Once the expert has been through your hands, the costliest come first here."
    MARKED = "Open a hand and mark it, to find it again here."


class Newer(Phrase):
    """The buttons that go up the list of Past hands."""

    MONTH = "{key} Month"
    DAY = "{key} Day"
    PAGE = "{key} Page"


class Older(Phrase):
    """The buttons that go down the list of Past hands."""

    PAGE = "Page {key}"
    DAY = "Day {key}"
    MONTH = "Month {key}"


class Past(Phrase):
    """The list of Past hands, and the page of one of them."""

    HEADING = "Past hands"
    WHOSE = "Past hands: {name}"
    DATE = "Date"
    TRUMPS = "Trumps"
    PARTNER = "Partner"
    TRICKS = "Tricks"
    COST = "Given away"
    NO_CARDS = "no cards kept"
    WHY_NO_CARDS = "This hand counts in your statistics, but its cards were not kept, so it cannot be opened."
    SHOWING = "Hands {first} to {last} of {count}"
    HELPED = "With help: {rules}"
    ONE = "The hand of {date}"
    TOOK = (
        "You sat {seat} with {partner}, and your side took {count} trick.",
        "You sat {seat} with {partner}, and your side took {count} tricks.",
    )
    GAVE_AWAY = "Against the expert's choices, you gave away {tricks} tricks."
    NOT_JUDGED = "The expert has not been through it yet."
    REVIEW = "Review"
    REPLAY = "Replay"
    MARK = "Mark"
    UNMARK = "Unmark"
    EXPORT = "Export"


class SkillTab(Phrase):
    """The tabs of Your skill."""

    COMPANY = "In company"
    OVER_TIME = "Over time"
    DECISIONS = "By decision"


class SkillWords(Phrase):
    """The page Your skill, and its charts."""

    HEADING = "Your skill"
    WHOSE = "The skill of {name}"
    TOO_FEW = (
        "Play {count} more hand without help, and this page will measure your play.",
        "Play {count} more hands without help, and this page will measure your play.",
    )
    WHAT = (
        "The measure is the tricks that you give away in a hand, beside what the expert would play with your cards and "
        "knowing what you knew. It allows for good cards and bad, and fewer is better."
    )
    BEING_JUDGED = (
        "{count} hand of yours waits to be judged, and the expert is at work on it…",
        "{count} hands of yours wait to be judged, and the expert is going through them…",
    )
    WAITING = (
        "{count} hand of yours waits to be judged, and is not counted here yet.",
        "{count} hands of yours wait to be judged, and are not counted here yet.",
    )
    YOURS = (
        "You give away {mean} ± {margin} tricks a hand, over your last {count} unaided hand.",
        "You give away {mean} ± {margin} tricks a hand, over your last {count} unaided hands.",
    )
    FIGURE = "{mean} ± {margin}"
    YOU = "You"
    COMPANY_KEY = "Tricks given away a hand against the expert: fewer is better. The whiskers are 95% margins."
    TIME_KEY = (
        "Each point is {count} hand, up to the date below it.",
        "Each point is {count} hands, up to the date below it.",
    )
    DECISIONS_KEY = "Tricks given away a hand in each. The crimson marks are those of a player by the book."
    BETTER = "You give away less than you did, by more than chance would explain."
    WORSE = "You give away more than you did, by more than chance would explain."
    SAME = "So far, any change is within what chance would explain."
    LESSON = "Lesson: {title}"
    PUZZLES = "Puzzles: {theme}"


class SituationName(Phrase):
    """The kinds of decision, in a chart of Your skill."""

    LEAD = "Leads"
    SECOND_HAND = "Second hand"
    THIRD_HAND = "Third hand"
    FOURTH_HAND = "Fourth hand"
    RUFF = "Ruffs"
    DISCARD = "Discards"


class WorkOn(Phrase):
    """The advice in Your skill, for the weakest kind of decision."""

    LEAD = "You have most to gain in your leads. Try these next."
    SECOND_HAND = "You have most to gain when you play second to a trick. Try these next."
    THIRD_HAND = "You have most to gain when you play third to a trick. Try these next."
    FOURTH_HAND = "You have most to gain when you play last to a trick. Try these next."
    RUFF = "You have most to gain in choosing when and how to ruff. Try these next."
    DISCARD = "You have most to gain in your discards. Try these next."
