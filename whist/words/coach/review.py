"""The review of a hand, and what a card is worth."""

from whist.words.phrase import Phrase, numeral


class Reviewing(Phrase):
    """The review of a hand: its buttons, its captions and its verdict."""

    NEXT_COSTLY = "Next costly card"
    SHOW_LINES = "Show me"
    MORE = "More"
    PLAY_ON = "Play on"
    WATCH_PAR = "Watch par"
    SEAT = "Review {seat}"
    EARLIER_HAND = "Earlier hand"
    LATER_HAND = "Later hand"
    REPLAY = "Replay the deal"
    SEAT_AND_NAME = "{seat}: {name}"
    SEAT_OVER_NAME = "{seat}\n{name}"
    LED = "Led"
    COSTLY = "Costly"
    AS_DEALT = "The hand, as it was dealt"
    ONE_AS_DEALT = "Hand {number} of {count}, as it was dealt"
    WORST = "Your costliest card was the {card}, at trick {number}. Review shows why."
    THE_EXPERT = "The expert"
    PAR_AS_DEALT = "How par was made"
    PAR_IS = "The expert sits {seat}, and sees only those cards. Press anything to stop and look."
    UNPLAYED = "No play was recorded."
    HOW = "Choose any card to hear what the expert makes of it."
    SCORE = "The score was {score}."
    TRICK = "Trick {number}. {played}"
    RECORD_ENDS = "Trick {number}, where the record ends. {played}"
    PLAYED_LINE = "As played, with the {card}: trick {number}"
    BEST_LINE = "With the {card} instead: trick {number}"
    EXPERTS = "The expert plays {card}. {reason}"
    LOOKING = "The expert is looking…"
    NO_ANSWER = "The expert is not answering"
    JUDGED_SO_FAR = "Cards judged so far: {judged} of {count}. Costly among them: {costly}."
    COSTLY_CARDS = (
        "{count} costly card, which gives away {tricks} on average.",
        "{count} costly cards, which give away {tricks} on average.",
    )
    NONE_COSTLY = "No costly card, on what could be known."
    PAR = "Par: {count} trick", "Par: {count} tricks"
    PAR_AND_TAKEN = "Par: {count}. Tricks taken: {taken}"
    EXPERT_TAKES = "The expert as {seat} takes {count}."
    TOOK = "The expert as {seat} takes {count}. The side took {taken}."
    LINE = "Tricks to expect, with all the cards known"


class CardStanding(Phrase):
    """In a hint and in the review: how `card` compares with the expert's choice, `best`."""

    FORCED = "{card}: there was no other choice."
    UNKNOWN = "{card} cannot be valued without the expert."
    BEST = "{card} is the expert's choice."
    EQUAL = "{card} does just the same as {best}."
    AS_GOOD = "{card} is as good as {best}."
    CLOSE = "{card} and {best} are too close to call."
    COSTS = "{card} costs about {tricks}, beside {best}."
    SAFE = "{card} gives up about {tricks}, but is as good as {best} for winning the game."
    RISKY = "{card} costs no tricks on average, but {best} is the better chance of the game."
    BETTER = "On a longer look, {card} is better than {best} by about {tricks}."


class PlayingOn(Phrase):
    """The table at which a reviewed hand is played on from some card."""

    TITLE = "Playing on"
    FROM = "Playing on from trick {number}. Nothing here is counted."
    REVIEW = "Review this try"
    TO_REVIEW = "Back to the review"
    TO_PAST_HANDS = "Back to past hands"


class ReviewAccount(Phrase):
    """What `whist replay --review` prints. Cards are written as in a hand record."""

    HEADING = "Review of {seat}, on what {seat} could know at each card"
    CARD = "Trick {number}: {card}"
    COSTLY_CARD = "Trick {number}: {card}, a costly card"
    LINES = "As played: {played}. Instead: {best}."
    GIVEN_AWAY = "Given away against the expert's choices: {tricks} tricks."
    COSTLY = "Costly cards: {cards}."
    LINE = "Tricks that {side} could expect, seeing all the cards, from the deal on: {line}."
    TURNED = "The hand turned at trick {number}."
    PAR_PLAYERS = "The players for par, clockwise from North: {players}."
    PAR_LINE = "Par was made thus: {tricks}."


class Cost(Phrase):
    """What a card cost in words, for the review's sentences."""

    TENTH = "a tenth of a trick"
    FIFTH = "a fifth of a trick"
    THIRD = "a third of a trick"
    HALF = "half a trick"
    THREE_QUARTERS = "three quarters of a trick"
    ONE = "a trick"
    SEVERAL = "{tricks} tricks", "{tricks} tricks"  # French has the singular below two


def tricks_in_words(tricks: float) -> str:
    """A cost as people say it, such as "a third of a trick"."""
    halves = round(tricks * 2)
    if halves > 2:
        return Cost.SEVERAL(halves // 2, tricks=numeral(halves / 2, halves % 2))
    if tricks > 0.87:
        return Cost.ONE()
    parts = {0.1: Cost.TENTH, 0.2: Cost.FIFTH, 1 / 3: Cost.THIRD, 0.5: Cost.HALF, 0.75: Cost.THREE_QUARTERS}
    nearest = min(parts, key=lambda share: abs(share - tricks))
    return parts[nearest]()
