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
    WHERE = "Where"
    DAILY = "Today's deals"
    PARTNER = "Partner"
    TRICKS = "Tricks"
    COST = "Given away"
    NO_CARDS = "no cards kept"
    WHY_NO_CARDS = "This hand counts in your statistics, but its cards were not kept, so it cannot be opened."
    SHOWING = "Hands {first} to {last} of {count}"
    HELPED = "You had help in this hand."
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


class SkillWords(Phrase):
    """The page Your skill."""

    HEADING = "Your skill"
    WHOSE = "The skill of {name}"
    TOO_FEW = (
        "Play {count} more hand without help, and this page will measure your play.",
        "Play {count} more hands without help, and this page will measure your play.",
    )
    WHAT = "The expert goes through your hands, and ranks your play among the characters, whatever your cards."
    BEING_JUDGED = (
        "{count} hand of yours waits to be judged, and the expert is at work on it…",
        "{count} hands of yours wait to be judged, and the expert is going through them…",
    )
    WAITING = (
        "{count} hand of yours waits to be judged, and is not counted here yet.",
        "{count} hands of yours wait to be judged, and are not counted here yet.",
    )
    YOURS = (
        "Over your last {count} hand without help, you play about as well as {name}.",
        "Over your last {count} hands without help, you play about as well as {name}.",
    )
    BEGINNER = "You are on the first step. The next is to play as well as {name}."
    YOU = "You"
    BETTER = "You play better than you did."
    LESSON = "Lesson: {title}"


class WorkOn(Phrase):
    """The advice in Your skill, for the weakest kind of decision."""

    LEAD = (
        "You lose most when you lead. "
        "Lead from a long suit, or from touching high cards, and not away from a lone king."
    )
    SECOND_HAND = "You lose most when you play second. Partner plays last, so a low card is usually right."
    THIRD_HAND = "You lose most when you play third. Unless partner has the trick, play high enough to fight for it."
    FOURTH_HAND = (
        "You lose most when you play last. If partner is not winning, take the trick with the lowest card that will."
    )
    RUFF = "You lose most when you could trump. Trump the opponents' winners, but not partner's."
    DISCARD = (
        "You lose most when you throw a card away. Keep your winners, and the small cards that protect a king or queen."
    )
