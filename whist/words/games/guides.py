"""How to play the games in which each plays alone."""

from whist.words.phrase import Phrase


class GermanGuide(Phrase):
    """How to play German whist: each heading, and then its text."""

    DEAL = "Two players and a stock"
    DEAL_TEXT = (
        "Each has thirteen cards. The rest are the stock. Its top card lies face up, and that first card's suit is "
        "trumps for the whole hand. The dealer's opponent leads."
    )
    DRAW = "First, play for cards"
    DRAW_TEXT = (
        "A trick's winner takes the face-up card, and the loser takes the next, unseen. Another is turned up. These "
        "thirteen tricks do not count."
    )
    SCORE = "Then, play for tricks"
    SCORE_TEXT = "When the stock is gone, play thirteen more. Each that you take above six scores a point. {target}"
    TIP = "A tip"
    TIP_TEXT = "Try for the trick when the face-up card is a trump or a high card. Otherwise lose it with a low one."


class KnockOutGuide(Phrase):
    """How to play knock-out whist: each heading, and then its text."""

    DEAL = "The hands get smaller"
    DEAL_TEXT = (
        "Each plays alone, with seven cards in the first hand and one fewer in each after it. The player to the "
        "dealer's left leads."
    )
    OUT = "Take a trick, or you are out"
    OUT_TEXT = "The last player left wins, or else the winner of the one-card hand. {dogs_life}"
    TRUMPS = "Naming trumps"
    TRUMPS_TEXT = (
        "In the first hand a card is turned. After that, whoever took most tricks looks at their new cards and names "
        "trumps. Those who tie cut for it."
    )
    TIP = "A tip"
    TIP_TEXT = "Make sure of one trick first. When you name trumps, choose your longest suit."


class NominationGuide(Phrase):
    """How to play nomination whist: each heading, and then its text."""

    DEAL = "Each plays alone"
    DEAL_TEXT = "{up_again} {trumps} The player to the dealer's left bids first, and leads."
    BID = "Bid your tricks"
    BID_TEXT = "Look at your cards, and say how many tricks you will take. You may say none. {dealer_restricted}"
    SCORE = "Take just that many"
    SCORE_TEXT = (
        "An exact bid scores a point for each trick, and ten more. {misses_score} The highest total after the last "
        "hand wins."
    )
    TIP = "A tip"
    TIP_TEXT = "Count your aces and high trumps. Once you have your tricks, play your highest card that will lose."


class EveryGuide(Phrase):
    """In How to play, for each of the games in which each plays alone."""

    TRICK_TEXT = (
        "Follow the suit led if you can, or else play anything. The highest trump wins, or else the highest card of "
        "the suit led. Aces are high. The winner leads next."
    )


class OptionRule(Phrase):
    """In How to play, the sentence for each value of an option. It fills the place named after the option."""

    ONE_HAND = "A match is one hand."
    TARGET = "The first to {count} points wins."
    DOGS_LIFE_ON = (
        "The first to take no trick get a dog's life: one card in the next hand. At each trick they play it, or knock"
        " to wait. If it wins, they are back in with a full hand."
    )
    DOGS_LIFE_OFF = "There is no second chance."
    UP_AGAIN_ON = "The hands go from seven cards down to one, and up again."
    UP_AGAIN_OFF = "The hands go from seven cards down to one."
    TRUMPS_TURNED = "The next card of the pack is turned for trumps."
    TRUMPS_ROTATING = "The suits take turns as trumps."
    TRUMPS_ROTATING_WITH_NONE = "The suits take turns as trumps, and every fifth hand has none."
    DEALER_RESTRICTED_ON = (
        "The dealer bids last, and may not make the bids add up to the tricks, so somebody must miss."
    )
    DEALER_RESTRICTED_OFF = "The bids may add up to any number."
    MISSES_SCORE_ON = "A missed bid scores only its tricks."
    MISSES_SCORE_OFF = "A missed bid scores nothing."


class GuideCaption(Phrase):
    """Under the pictures in How to play, for the games in which each plays alone."""

    WINNER_DRAWS = "The winner takes this"
    LOSER_DRAWS = "The loser takes the next"
    ONE_FEWER = "One card fewer each hand"
    NAME_LONGEST = "Name your longest suit"
    ONE_TRICK = "One trick keeps you in"
    BID_TWO = "Bid two"
    TAKE_TWO = "Take two, and score 12"
    TAKE_THREE = "Take three, and score {count}"


GUIDES: dict[str, type[Phrase]] = {"german": GermanGuide, "knock-out": KnockOutGuide, "nomination": NominationGuide}
