"""The rule of thumb for the first half of German whist: what a card is worth, against what it may win.

The figures come from `python -m tools.german_figures`.
"""

from typing import NamedTuple


class GermanStyle(NamedTuple):
    """The figures of the rule. Worth is in tricks of the last thirteen. A height is 0 for a two and 1 for an ace."""

    any_trump: float = 0.72
    trump_height: float = 0.74
    trump_top: float = 0.64
    plain_height: float = -0.1
    plain_top: float = 1.13
    unseen: float = 0.41  # the worth of the card under the face-up one
    keenness: float = 2.12  # how much the difference between those two counts
    low_lead_wins: float = -0.26  # the chance, for a plain two
    high_lead_wins: float = 1.25  # how much more it is for a plain ace
    trump_lead: float = 0.86  # the worth of making the other part with a trump
    length: float = 0.0  # that of a plain card, for each card that is held of its suit
    lead_length: float = -0.03  # the same, in leading it
    prize_length: float = 0.03  # the same, for the face-up card

    def worth(self, height: float, is_trump: bool) -> float:
        if is_trump:
            return self.any_trump + self.trump_height * height + self.trump_top * height**4
        return self.plain_height * height + self.plain_top * height**4

    def gain(self, height: float, is_trump: bool) -> float:
        """From winning a trick with that card face up. It is negative where the unseen card is likely to be better."""
        return self.keenness * (self.worth(height, is_trump) - self.unseen)

    def lead_wins(self, height: float) -> float:
        return self.low_lead_wins + self.high_lead_wins * height**3

    def lead_cost(self, height: float, is_trump: bool) -> float:
        return self.worth(height, is_trump) - (self.trump_lead if is_trump else 0)


STYLE = GermanStyle()
CASUAL = GermanStyle(1, 0.5, 0, 0.4, 0.2, 0.3, 2, 0, 1.2, 0, 0, 0, 0)  # hoards its trumps, and tries for any honour
