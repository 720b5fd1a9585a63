"""The Season and the drive. Each evening's own words are in its file in `evenings/`."""

from whist.words.phrase import Phrase


class DriveTile(Phrase):
    """The tile of a drive, under More to play."""

    LABEL = "A drive"
    NOTE = "Three tables, six rounds, and a new partner in each"


class SeasonTile(Phrase):
    """The tile of the Season, under More to play."""

    LABEL = "The Season"
    NOTE = "Twelve evenings in society, from Meryton to Rosings"


class Place(Phrase):
    """The places on the Season's map."""

    MERYTON = "Meryton"
    HIGHBURY = "Highbury"
    BATH = "Bath"
    ROSINGS = "Rosings"


class Maxim(Phrase):
    """The maxims that some evenings ask a player to keep, on their page and in a hand's summary."""

    WIN_CHEAPLY = "Last to play, win with the lowest card that will do, even a trump."
    SPARE_PARTNER = "When partner’s card is the best, neither beat it nor trump it."
    SECOND_LOW = "Second to play on a small card, go low and keep your high one."
    THIRD_HIGH = "Third to play on partner’s small card, go as high as you can."
    LONG_SUIT = "Open for your side with a fresh suit of four or more, not trumps."
    RETURN_SUIT = "With no strong suit of your own, first lead back partner’s."
    LEAD_TRUMPS = "Begin with a trump if you have five, or partner has led or called for them."


class Basic(Phrase):
    """The tips at the table for somebody who has never played. `card` is the one that is winning, such as 9♦."""

    LEAD_ACE = "You begin this trick, with any card. An ace usually wins."
    LEAD = "You begin this trick, with any card. Try your longest suit."
    PARTNERS = "Your partner’s {card} is winning, and you share tricks. Play low."
    CAN_BEAT = "Play the suit that was led. A higher card than the {card} may win."
    CANNOT_BEAT = "You cannot beat the {card}, so give up a small card."
    TRUMPED = "The {card} is a trump, and beats any other suit. Play low."
    MAY_TRUMP = "You have none of the suit led, so a trump ({trump}) can beat the {card}."


class Asked(Phrase):
    """An evening's goals, on its terms. `name` is the rival, who plays the same cards from the same chair."""

    MATCH = "Win the game"
    RUBBER = "Win the game, and so the rubber"
    HANDS = "Win {count} hand of the {total}", "Win {count} hands of the {total}"
    TRICKS = "Take {count} trick of the {total}", "Take {count} tricks of the {total}"
    LAST_TRICKS = (
        "Win the last trick in {count} hand of the {total}",
        "Win the last trick in {count} hands of the {total}",
    )
    PLACE = "Finish in the first {count} of the twelve"
    FIRST = "Finish first of the twelve"
    MAXIMS = "Keep the evening’s {count} maxim at every chance", "Keep the evening’s {count} maxims at every chance"
    PAR = (
        "Take {count} trick more than {name} would with your cards",
        "Take {count} tricks more than {name} would with your cards",
    )
    MORE = "Take more tricks than {name} would with your cards"
    LEVEL = "Take as many tricks as {name} would with your cards"
    STEADY = "In no hand take fewer tricks than {name} would"
    CAREFUL = "Play no card that the review says cost half a trick"


class SoFar(Phrase):
    """How a goal stands, in a few words, at the table and between hands."""

    MATCH = "Score: {ours}–{theirs}"
    HANDS = "Hands won: {measure}\nWanted: {count}"
    TRICKS = "Tricks: {measure}\nWanted: {count}"
    LAST_TRICKS = "Last tricks: {measure}\nWanted: {count}"
    PLACE = "Your place: {measure}"
    MAXIMS = "Maxims kept: {kept} of {chances}"
    AHEAD = "{count} trick ahead of {name}", "{count} tricks ahead of {name}"
    BEHIND = "{count} trick behind {name}", "{count} tricks behind {name}"
    LEVEL = "Level with {name}"
    STEADY = "Hands worse than {name}: {measure}"
    CAREFUL = "Costly cards: {measure}"
    FORFEIT = "Not with a hint or an undo"


class OnMap(Phrase):
    """The Season's map."""

    HEADING = "The Season"
    SEALS = "{count} seal of {total}", "{count} seals of {total}"
    EVENING = "Evening {number}: {title}"
    BEGIN = "Go to this evening"
    RESUME = "Return to the table"
    PRIZES = "Prizes"


class Story(Phrase):
    """An evening's pages: its invitation, its terms and its summaries."""

    WHERE = "{place}, evening {number}"
    ACCEPT = "Accept"
    SKIP = "Straight to the cards"
    GO_ON = "Go on"
    TERMS_OF_ART = (
        "A trick is one card from each player, and the first of them is the lead.\n"
        "The suits are ♠ ♥ ♦ ♣, and that of the dealer’s last card is trumps.\n"
        "A hand has thirteen tricks. Six make a book, and any more are odd tricks."
    )
    PARTNER = "Your partner"
    LEFT = "On your left"
    RIGHT = "On your right"
    HANDS = "{count} hand, for tricks alone", "{count} hands, for tricks alone"
    ROUNDS = "{count} round. You begin at table {table}", "{count} rounds. You begin at table {table}"
    TO_GO_ON = "To go on"
    FOR_MASTERY = "For mastery"
    MASTERY = "Mastery counts even if you lose, but not after a hint or an undo. Every try has new deals."
    DEAL = "Deal"
    MAXIMS = "The maxims"
    MAXIMS_NOTE = "A maxim counts only where the case is plain. From ace and queen, third hand may try the queen."
    GOALS = "The evening’s goals"
    HAND = "Hand {number} of {count}"
    ROUND = "Round {number} of {count}"
    WHISPER = "{name} whispers: “{maxim}”"
    SAME_DEAL = "The same deal again: you hold what East held."
    TRICKS = "Tricks"
    RIVAL = "With {name} in your chair"
    SLIP = "At trick {number} you forgot: “{maxim}”"
    COSTLY = "Your card to trick {number} was costly. The review shows a better."
    HELD_UP = "The expert is not answering. This hand will be reckoned when it does, now or on another visit."
    RECKONING = "The reckoning is being made…"
    FAREWELL = "Close the evening"
    AFRESH = "Begin afresh"
    NOT_SAVING = (
        "An unfinished evening can go on only while the game can save."
        " Either another copy of the game was opened first, or the disk cannot be written."
    )
    ASK_AFRESH = "Give up this try, and begin again with new deals? Your seals are kept."
    PLAY_ON = "Play on"
    TO_MAP = "To the map"
    AGAIN = "Try again"


class HowItWent(Phrase):
    """The heading of an evening's closing page."""

    LOST = "Not this time"
    WON = "An evening well spent"
    MASTERED = "A triumph"


class Prize(Phrase):
    """The rooms, tables and cards that are won, on a closing page and in the settings."""

    CARD_BACK = "The {place} cards"
    TABLE = "The {place} table"
    ROOM = "The {place} room"
    WON = "Yours for any game, in Settings: {prize}"
    HELD = "Yours, in Settings"
    BY_EVENING = "Pass evening {number} of the Season"
    BY_MASTERY = "Win {count} seal for mastery at {place}", "Win {count} seals for mastery at {place}"


class AtDrive(Phrase):
    """The standings of a drive, and its captions at the table."""

    STANDINGS = "Standings"
    AFTER = "After round {number} of {count}"
    FINAL = "The final standings"
    NEXT = "Next round"
    LATEST = "+{count}"
    TABLE = "Table {number}"
    STAY = "You stay at table {table}, with {name} for your partner."
    MOVE = "You move to table {table}, with {name} for your partner."
    ANOTHER = "Another drive"
