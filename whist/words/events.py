"""The sentences of the narration. A verb agrees with its subject, so each kind of subject has its own."""

from whist.words.phrase import Phrase


class Happened(Phrase):
    """In banners, summaries and the score sheet: the narration that has no subject."""

    ACE_IS_LOW = "An ace is low only in the cut. In play it is the highest card."
    TIE = "A tie for the lowest card"
    TIE_OF_ACES = "A tie: aces are low in the cut"
    CUT_AGAIN = "To cut again: {names}"
    TURNED = "The {card} is turned up"
    SLAM = "A slam!"
    LURCHED = "Lurched!"
    GAME_COUNTS = "In the rubber, this game is {value}."
    VALUED = "{entry}: {value}"
    POINTS = "{count} point", "{count} points"
    RUBBER = (
        "The rubber is worth {count} point:\n{won} for the games, and 2 for the rubber.",
        "The rubber is worth {count} points:\n{won} for the games, and 2 for the rubber.",
    )
    RUBBER_LESS = (
        "The rubber is worth {count} point:\n{won} for the games, and 2 for the rubber, less {lost} for the game lost.",
        "The rubber is worth {count} points:\n"
        "{won} for the games, and 2 for the rubber, less {lost} for the game lost.",
    )


class TrumpsAre(Phrase):
    """What trumps are, in the banner of the turn-up and under the badge at the table."""

    SPADES = "Spades are trumps"
    HEARTS = "Hearts are trumps"
    DIAMONDS = "Diamonds are trumps"
    CLUBS = "Clubs are trumps"
    NONE = "No trumps"


class GameValue(Phrase):
    """What a game is worth in a rubber, for the `value` of the narration."""

    SINGLE = "a single"
    DOUBLE = "a double"
    TREBLE = "a treble"


class HonoursHeld(Phrase):
    """How many honours a side held, for the `held` of the narration."""

    THREE = "three"
    FOUR = "four"


class You(Phrase):
    """In prompts, banners and speech: the narration of the one person who is spoken to."""

    CUT_LOWEST = "You cut the lowest card, and deal"
    DEAL = "You deal"
    TAKE_UP = "You take up the {card}"
    PLAY = "You play the {card}"
    LEAD = "You lead the {card}"
    SECOND = "You play second: the {card}"
    THIRD = "You play third: the {card}"
    LAST = "You play last: the {card}"
    WIN_TRICK = "You win the trick"
    LEAD_AND_YOU_WIN = "You lead, and win"
    LEAD_AND_ONE_WINS = "You lead, and {winner} wins"
    TO_LEAD = "Your lead"
    TO_FOLLOW = "Follow {suits}"
    TO_DISCARD = "You have no {suits}: play any card"


class Someone(Phrase):
    """In prompts, banners and speech: the narration of a player by name."""

    CUT_LOWEST = "{name} cuts the lowest card, and deals"
    DEAL = "{name} deals"
    TAKE_UP = "{name} takes up the {card}"
    PLAY = "{name} plays the {card}"
    LEAD = "{name} leads the {card}"
    SECOND = "{name} plays second: the {card}"
    THIRD = "{name} plays third: the {card}"
    LAST = "{name} plays last: the {card}"
    WIN_TRICK = "{name} wins the trick"
    LEAD_AND_YOU_WIN = "{name} leads, and you win"
    LEAD_AND_ONE_WINS = "{name} leads, and {winner} wins"
    TO_LEAD = "{name}, your lead"
    TO_FOLLOW = "{name}, follow {suits}"
    TO_DISCARD = "{name}, you have no {suits}: play any card"


class We(Phrase):
    """In banners, summaries and the score sheet: the narration of the side on which all the people sit."""

    NAME = "We"
    ODD_TRICKS = "We take {count} odd trick", "We take {count} odd tricks"
    SLAM = "We take every trick: a slam"
    TOOK_ALL = "We took all thirteen tricks."
    HONOURS = "We held {held} honours, which score {points}."
    HONOURS_CUT = "We held {held} honours, worth {worth} but cut down to {points}: only tricks can win the game."
    HONOURS_CUT_TO_NOTHING = (
        "We held {held} honours, worth {worth} but cut down to nothing: only tricks can win the game."
    )
    HONOURS_TOO_LATE = "We held {held} honours, but tricks count first and had already won the game."
    HONOURS_ONE_SHORT = "We held {held} honours, but a side that begins a hand one point from game cannot score them."
    WIN_GAME = "We win the game"
    LURCHED = "We lost without scoring five."
    WIN_RUBBER = "We win the rubber"
    GAME_ENTRY = "We win the game, {score}"
    LURCH_ENTRY = "We win the game, {score}, with a lurch"
    RUBBER_ENTRY = "We win a rubber of {count} point", "We win a rubber of {count} points"


class They(Phrase):
    """In banners, summaries and the score sheet: the narration of the side that opposes all the people."""

    NAME = "They"
    ODD_TRICKS = "They take {count} odd trick", "They take {count} odd tricks"
    SLAM = "They take every trick: a slam"
    TOOK_ALL = "They took all thirteen tricks."
    HONOURS = "They held {held} honours, which score {points}."
    HONOURS_CUT = "They held {held} honours, worth {worth} but cut down to {points}: only tricks can win the game."
    HONOURS_CUT_TO_NOTHING = (
        "They held {held} honours, worth {worth} but cut down to nothing: only tricks can win the game."
    )
    HONOURS_TOO_LATE = "They held {held} honours, but tricks count first and had already won the game."
    HONOURS_ONE_SHORT = "They held {held} honours, but a side that begins a hand one point from game cannot score them."
    WIN_GAME = "They win the game"
    LURCHED = "They lost without scoring five."
    WIN_RUBBER = "They win the rubber"
    GAME_ENTRY = "They win the game, {score}"
    LURCH_ENTRY = "They win the game, {score}, with a lurch"
    RUBBER_ENTRY = "They win a rubber of {count} point", "They win a rubber of {count} points"


class Pair(Phrase):
    """In banners, summaries and the score sheet: the narration of a side by name, where neither is "we"."""

    NAME = "{side}"
    ODD_TRICKS = "{side} take {count} odd trick", "{side} take {count} odd tricks"
    SLAM = "{side} take every trick: a slam"
    TOOK_ALL = "{side} took all thirteen tricks."
    HONOURS = "{side} held {held} honours, which score {points}."
    HONOURS_CUT = "{side} held {held} honours, worth {worth} but cut down to {points}: only tricks can win the game."
    HONOURS_CUT_TO_NOTHING = (
        "{side} held {held} honours, worth {worth} but cut down to nothing: only tricks can win the game."
    )
    HONOURS_TOO_LATE = "{side} held {held} honours, but tricks count first and had already won the game."
    HONOURS_ONE_SHORT = (
        "{side} held {held} honours, but a side that begins a hand one point from game cannot score them."
    )
    WIN_GAME = "{side} win the game"
    LURCHED = "{side} lost without scoring five."
    WIN_RUBBER = "{side} win the rubber"
    GAME_ENTRY = "{side} win the game, {score}"
    LURCH_ENTRY = "{side} win the game, {score}, with a lurch"
    RUBBER_ENTRY = "{side} win a rubber of {count} point", "{side} win a rubber of {count} points"
