"""What the other games say to programs. It stays in English, as the engine's errors do."""


class BadRequest:
    """Why `whist bot` refuses a request."""

    GAME = "game must be classic, german or nomination, not {game!r}"
    TURN_UP = "the turn-up {card} is not a trump"
    TOO_MANY_BIDS = "there are more bids than players"
    BID = "the bid {bid} is not allowed"
    PLAYED_EARLY = "cards are played before everybody has bid"
    TOO_MANY_PLAYS = "more cards are played than were dealt"
    REVOKE = "seat {seat} played {card} but could follow suit"
    SHOWN = "shown has {given} cards, but {turned} have been turned up"
    FIRST_SHOWN = "the first card shown, {card}, is not a trump"
    DRAWN = "drawn has {given} cards, but this seat has drawn {lost} unseen"
    ON_STOCK = "{card} is still on the stock"
    TAKEN = "this seat took {card} from the stock, but neither holds it nor has played it"
    FACE_UP = "{card} cannot have been face up on the stock at trick {trick}"
    SEAT = "{field} must be from 0 to {last}, not {seat}"
    OVER = "the hand is over"
    TURN = "it is the turn of seat {turn}, not of seat {seat}"
    HAND = "hand has {given} cards, but should have {held}"
    TRUMP = "trump must be a suit's letter, not {letter!r}"
    TWICE = "{card} appears more than once"


class Misuse:
    """The errors of a caller that breaks a game's rules."""

    OUT_OF_TURN = "it is not the turn of seat {seat}"
    NO_PLAYERS = "{game} whist has no computer players"
    NOT_DEALT = "seat {seat} has nothing to see: no hand has been dealt"
    PACK = "a pack must have each of the 52 cards once"
    NO_HAND = "{move} is not allowed: no hand is being played"
    MOVE = "{move} is not allowed: seat {seat} has only {legal}"
    NO_CLASSIC_HAND = "cannot play {move}: no hand is being played"
    NOT_A_CARD = "{move} is not allowed: classic whist has no move but a card"
    OPTION = "in {game} whist, {option} must be one of {listed}, not {value!r}"
    SEATS = "these rules are for {seats} players, not {given}"
    MATCH_IS_OVER = "cannot deal: the match is over"
    MID_HAND = "cannot deal: the hand is not finished"
