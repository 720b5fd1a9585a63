"""The choice of a game and its options, in New game and the lobby."""

from whist.words.phrase import Phrase


class ChoosingGame(Phrase):
    """The tab of New game, and the page of the lobby, on which a kind of whist is chosen."""

    KIND = "Kind of whist"
    SEAT = "Seat"
    SEAT_NOTE = "Choose a seat here, and below who sits in it."
    PLAYERS = "For {count}"
    PLAYERS_FROM = "For {fewest} to {count}"
    ONE_HAND = "One hand"
    GAME_TO = "Game to {count}"


class GameNote(Phrase):
    """Under the focus, on the picture of each kind of whist."""

    CLASSIC = "Two pairs of partners. Take more than six of the thirteen tricks."
    GERMAN = "Win cards from the stock to build your hand, then play it out."
    KNOCK_OUT = "The hands get smaller. Take no trick and you are out."
    NOMINATION = "Say how many tricks you will take, and take just that many. Also called Oh Hell."


class OptionName(Phrase):
    """The label of each option's row. A member is named after the option."""

    PLAYERS = "Number of players"
    TARGET = "Length"
    DOGS_LIFE = "Dog’s life"
    UP_AGAIN = "Hands"
    TRUMPS = "Trumps"
    DEALER_RESTRICTED = "Dealer’s bid"
    MISSES_SCORE = "A missed bid"


class OptionNote(Phrase):
    """Under the focus, on each option's row."""

    PLAYERS = "Each plays alone. Choose who they are under Players."
    TARGET = "Each trick above six, of the last thirteen, scores a point."
    DOGS_LIFE = "The first to take no trick stay in for one more hand, with a single card."
    UP_AGAIN = "The first hand has seven cards, and each later one has one fewer."
    TRUMPS = "Turn up the next card of the pack, or take the suits in turn."
    DEALER_RESTRICTED = "If the bids may not add up to the tricks, somebody must fail in every hand."
    MISSES_SCORE = "An exact bid always scores its tricks and ten more."


class OptionValue(Phrase):
    """The two values of each option that is on or off."""

    DOGS_LIFE_ON = "One more chance"
    DOGS_LIFE_OFF = "None"
    UP_AGAIN_ON = "Down and up again"
    UP_AGAIN_OFF = "Seven down to one"
    DEALER_RESTRICTED_ON = "May not add up"
    DEALER_RESTRICTED_OFF = "Free"
    MISSES_SCORE_ON = "Scores its tricks"
    MISSES_SCORE_OFF = "Scores nothing"


def game_note(game: str) -> str:
    """The aim of the game that `--game` calls by that name."""
    return GameNote[game.upper().replace("-", "_")]()
