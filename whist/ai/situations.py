"""The kinds of decision that a player meets. The kind is the position's, whatever card is then chosen."""

from enum import StrEnum, auto

from whist.engine import SeatView


class Situation(StrEnum):
    LEAD = auto()
    SECOND_HAND = auto()
    THIRD_HAND = auto()
    FOURTH_HAND = auto()
    RUFF = auto()  # out of the suit led, and holding a trump: whether to ruff, and with what
    DISCARD = auto()

    @classmethod
    def of(cls, view: SeatView) -> "Situation":
        suits = {card.suit for card in view.hand}
        if view.trick.led is None or view.trick.led in suits:
            return (cls.LEAD, cls.SECOND_HAND, cls.THIRD_HAND, cls.FOURTH_HAND)[len(view.trick.cards)]
        return cls.RUFF if view.trump in suits else cls.DISCARD
