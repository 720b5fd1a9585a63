"""The Season and the drive. Each evening's own words are in its file in `evenings/`."""

from whist.words.phrase import Phrase


class DriveTile(Phrase):
    """The button of a drive, on New game."""

    LABEL = "A drive"
    NOTE = "Three tables, six rounds, and a new partner in each"


class SeasonTile(Phrase):
    """The title's line for the Season."""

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

    WIN_CHEAPLY = "Last to play, win with the lowest card that will do."
    SPARE_PARTNER = "When partner’s card is the best, neither beat it nor trump it."
    LOSE_CHEAPLY = "When you cannot win, keep your high cards."
    SECOND_LOW = "Second to play on a small card, go low and keep your high one."
    THIRD_HIGH = "Third to play, go high, unless partner’s card is high already."
    LONG_SUIT = "Open for your side with a fresh suit of four or more, not trumps."
    RETURN_SUIT = "With no strong suit of your own, first lead back partner’s."
    LEAD_TRUMPS = "Begin with a trump if you have five, or partner has led or called for them."
    LEAD_HIGH = "From a sure winner, or from touching high cards, lead high."


class Whisper(Phrase):
    """Elizabeth's whisper when a maxim is due. `card` is winning the trick, and `top` is the newcomer's best."""

    WIN_CHEAPLY = "The last word is yours. Beat the {card}, and pay no more for it than you must."
    TRUMP_CHEAPLY = "You cannot follow suit, so you may trump the {card}. The least trump that wins will do."
    SPARE_PARTNER = "That {card} is your partner’s, and wants no help. It would be uncivil to beat it."
    LOSE_CHEAPLY = "Even your {top} cannot win this one. Let something humbler go to the sacrifice."
    SECOND_LOW = "The {card} is hardly worth your {top}. Play low, and let your partner have a say."
    THIRD_HIGH = "Your side will not speak again, so this is no time for modesty. Go well above the {card}."
    LONG_SUIT = "You are well provided with {suits}. Lead one, and your partner will take the hint."
    RETURN_SUIT = "Your partner opened with {suits}. It is only good manners to lead one back."
    LEAD_TRUMPS = "Such a number of trumps should not sit at home. Lead one."
    PARTNERS_TRUMPS = "Your partner wishes for trumps, and is too proud to ask twice. Lead one."
    LEAD_HIGH = "If you lead {suits}, send in the {top}, and not one of its poor relations."


class Noticed(Phrase):
    """Elizabeth's whisper just after the newcomer has `played` a card that breaks a maxim."""

    LET_IT_GO = "How generous! Your {better} would have won that trick."
    WIN_CHEAPLY = "Handsomely won, but the {better} would have done, and you might have kept the {played}."
    SPARE_PARTNER = "Your partner was winning already. The {better} would have been kinder than the {played}."
    LOSE_CHEAPLY = "Poor {played}, it never had a chance. The {better} could have gone in its place."
    SECOND_LOW = "So eager! With two still to play, the {better} would have saved your {played} for later."
    THIRD_HIGH = "Too modest! The {played} sells the trick cheaply. Your {better} would have made a fight of it."
    LONG_SUIT = "Your partner will think that is your long suit. I should have begun with {suits}."
    RETURN_SUIT = "Your partner was hoping to see {suits} again, and is bearing it very well."
    LEAD_TRUMPS = "That was the moment for a trump, before theirs could do you any mischief."
    LEAD_HIGH = "The {played} may lose to almost anything. The {better} was the card to lead."


class Basic(Phrase):
    """Elizabeth's whisper to somebody who has never played. `card` is winning, and `yours` is the newcomer's."""

    LEAD_ACE = "You begin this trick, with any card. Your {yours} will seldom be contradicted."
    LEAD_LONG = "You begin this trick, with any card. I should try {suits}, as you have so many."
    LEAD = "You begin this trick, with any card you please. Enjoy it while it lasts."
    PARTNERS = "Your partner’s {card} is winning, and you share everything. The {yours} is all you need give."
    CAN_BEAT = "You must play the same suit. Your {yours} would beat the {card}, for the present."
    CANNOT_BEAT = "There is no beating the {card}. Part with the {yours}: you will miss it least."
    TRUMPED = "The {card} is a trump, and outranks every other suit. Part with the {yours}."
    MAY_TRUMP = "You have none of the suit led, so you may trump. Even your {yours} would beat the {card}."


class SeasonAdvice(Phrase):
    """The advice on the closing page of a lost evening. `name` is the rival."""

    MAXIM = "For next time: {maxim}"
    LAST_TRICK = "For next time: count the trumps, and keep your last one until the end."
    EVERY_TRICK = "For next time: every trick counts, so play a lost hand as carefully as a won one."
    THE_CARDS = "Change nothing: {name} would have done no better with those cards."
    WORST_HAND = (
        "{name} would have taken {count} trick more in hand {number}. Review it in Past hands, under Learn.",
        "{name} would have taken {count} tricks more in hand {number}. Review it in Past hands, under Learn.",
    )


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
    MAXIMS = "Keep the maxims every time, and at least {count} times"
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
    TOO_MANY_SLIPS = "Not with three maxims broken"
    CLOSED_EARLY = "Not played to the end"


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
    MASTERY = "Mastery counts even if you lose, but not after a hint, an undo or three broken maxims."
    DEAL = "Deal"
    MAXIMS = "The maxims"
    GOALS = "The evening’s goals"
    HAND = "Hand {number} of {count}"
    ROUND = "Round {number} of {count}"
    WHISPER = "“{words}”"
    CHOSEN_DEALS = "The deals are chosen to bring up this evening’s lesson."
    SAME_DEAL = "The same deal again: you hold what East held."
    TRICKS = "Tricks"
    RIVAL = "With {name} in your chair"
    SLIP = "At trick {number} you forgot: “{maxim}”"
    COSTLY = "Your card to trick {number} was costly. The review shows a better."
    HELD_UP = "The expert is not answering. This hand will be reckoned when it does, now or on another visit."
    RECKONING = "The reckoning is being made…"
    FAREWELL = "Close the evening"
    FOR_MASTERY_PLAY_ON = "Play on for mastery"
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
