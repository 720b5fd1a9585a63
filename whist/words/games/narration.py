"""What happens in German, knock-out and nomination whist, in words. `table/game_narrator.py` chooses among them."""

from whist.words.phrase import Phrase


class YouInGame(Phrase):
    """In prompts, banners and speech: the narration of the one person who is spoken to."""

    CUT_HIGHEST = "You cut the highest card, and name trumps"
    BID = "You bid {count}"
    KNOCK = "You knock"
    NAME_TRUMPS = "You name {suits} as trumps"
    DRAW = "You take the {card}"
    EXACT = "You made your bid"
    MISSED = "You missed your bid"
    OUT = "You are knocked out"
    DOG = "You have a dog’s life"
    WIN_HAND = "You take {count} trick", "You take {count} tricks"
    WIN_MATCH = "You win!"
    TO_BID = "How many tricks will you take?"
    TO_NAME_TRUMPS = "Which suit is to be trumps?"
    TO_KNOCK = "Play your card, or knock to keep it"


class SomeoneInGame(Phrase):
    """In prompts, banners and speech: the narration of a player by name."""

    CUT_HIGHEST = "{name} cuts the highest card, and names trumps"
    BID = "{name} bids {count}"
    KNOCK = "{name} knocks"
    NAME_TRUMPS = "{name} names {suits} as trumps"
    DRAW = "{name} takes the {card}"
    EXACT = "{name} made the bid"
    MISSED = "{name} missed the bid"
    OUT = "{name} is knocked out"
    DOG = "{name} has a dog’s life"
    WIN_HAND = "{name} takes {count} trick", "{name} takes {count} tricks"
    WIN_MATCH = "{name} wins!"
    TO_BID = "{name}, how many tricks will you take?"
    TO_NAME_TRUMPS = "{name}, which suit is to be trumps?"
    TO_KNOCK = "{name}, play your card, or knock to keep it"


class InGame(Phrase):
    """In prompts, banners and speech: what has no one subject."""

    CUT_AGAIN = "A tie: {names} cut again"
    CARDS_EACH = "A hand of {count} card", "A hand of {count} cards"
    TURNED = "The {card} is turned up"
    DRAWN_UNSEEN = "The other card drawn is the {card}"
    NO_BID_OF = "The bids may not add up to {total}, so not {count}"
    STOCK_IS_GONE = "The stock is gone: tricks count from now"
    FOR_THE_CARD = "The winner takes the {card}"
    EXACT = "Exactly as bid: {names}"
    NOBODY_EXACT = "Nobody made their bid"
    OUT = "Knocked out: {names}"
    DOGS = "A dog’s life: {names}"
    DOGS_RULE = "One card, and one more chance"
    OUT_RULE = "No trick, no place"
    TEN_MORE = "Ten points more"
    MOST_TRICKS = "Most tricks: {names}"
    SHARED_WIN = "A shared win: {names}"
    STANDING = "{name}: {count} trick, and a score of {score}.", "{name}: {count} tricks, and a score of {score}."
    STANDING_IN_TRICKS = "{name}: {count} trick.", "{name}: {count} tricks."
    STANDING_WITH_BID = (
        "{name}: {count} trick of {bid} bid, and a score of {score}.",
        "{name}: {count} tricks of {bid} bid, and a score of {score}.",
    )


class OnRoundTable(Phrase):
    """What is written on the table itself, in the window and on the phones."""

    TRICKS = "Tricks"
    BID = "Bid"
    SCORE = "Score"
    POINTS = "Points"
    OUT = "Out"
    DOG = "Dog’s life"
    KNOCK = "Knock"
    KNOCKED = "Knocks"
    STOCK = "{count} to draw"
    NOT_COUNTED = "Tricks do not count yet"
    BIDS_SO_FAR = "Bid so far: {count} of {total}"
    WATCHING = "You are out, and may watch"
    SKIP = "Skip to the end"
    CARDS = "Cards"
    TOTAL = "Total"
    SHEET_KEY = "Tricks/bid, and the score so far"
