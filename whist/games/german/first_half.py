"""Many imagined first halves of German whist, played side by side with numpy, and the worth of how each ends.

The worth is a formula of 26 terms, which `python -m tools.german_figures` fits to 2,400 endings solved exactly. It is
out by 0.8 tricks (standard deviation), where the endings vary by 2.5.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from whist.engine import Card, Suit
from whist.games.computer.batch import CODES, Array, code, suit_code
from whist.games.german.worth import GermanStyle

# The tricks that each of `features` is worth. They come from `python -m tools.german_figures`.
WEIGHTS = np.array(
    [
        0.393,
        0.173,
        0.024,
        -0.003,
        -0.026,
        -0.002,
        0.374,
        0.163,
        0.066,
        -0.037,
        -0.015,
        -0.046,
        0.25,
        0.28,
        0.328,
        0.103,
        0.062,
        0.069,
        -0.03,
        -0.038,
        0.091,
        -1.082,
        -0.058,
        0.094,
        0.071,
        0.042,
    ],
    np.float32,
)
_PLACES = 6  # of a suit's highest cards, each has a weight of its own


class FirstHalves:
    """Copies of a first half, in which each player follows a `GermanStyle`. The chances wanted are player 0's."""

    def __init__(self, trump: Suit, heights: Mapping[Card, float], styles: Sequence[GermanStyle]) -> None:
        self._trump = suit_code(trump)
        tables = np.zeros((7, len(styles), CODES), np.float32)
        for player, style in enumerate(styles):
            for card, height in heights.items():
                facts = height, card.suit == trump
                figures = style.worth(*facts), style.gain(*facts), style.lead_wins(height), style.lead_cost(*facts)
                lengths = (0, 0, 0) if card.suit == trump else (style.length, style.lead_length, style.prize_length)
                tables[:, player, code(card)] = *figures, *lengths
        self._worth, self._gain, self._lead_wins, self._lead_cost = tables[:4].reshape(4, -1)
        self._length, self._lead_length, self._prize_length = tables[4:].reshape(3, -1)

    def values(self, hands: Array, stock: Array, leads: bool, set_places: Sequence[Array] = ()) -> Array:
        """The tricks above 6.5 that player 0 can expect at the end of each copy."""
        leader, other, has_lead = self.play(hands, stock, leads, set_places)
        values: Array = (WEIGHTS[:, None] * features(leader, other, self._trump)).sum(0) * np.where(has_lead, 1, -1)
        return values

    def play(
        self, hands: Array, stock: Array, leads: bool, set_places: Sequence[Array] = ()
    ) -> tuple[Array, Array, Array]:
        """The last thirteen cards of whoever is then on lead, those of the other, and whether the first is player 0.

        `hands` is by player, place and copy, and `stock` by depth and copy. `leads` says whether player 0 is on lead
        now. The first cards played are those at `set_places`, if any are given.
        """
        copies = np.arange(hands.shape[2])
        leader, other = hands.copy() if leads else hands[::-1].copy()
        offset = np.full(len(copies), 0 if leads else CODES, np.int8)  # of the leader's part of each table
        places = list(set_places)
        for face_up, face_down in zip(stock[::2], stock[1::2], strict=True):
            lead_place = places.pop(0) if places else self._lead(leader, face_up, offset)
            lead = leader[lead_place, copies]
            follows = (other >> 4) == (lead >> 4)
            wins = np.where(follows, other > lead, (other >> 4) == self._trump)
            legal = follows | ~follows.any(0)
            offset_other = CODES - offset
            worth = self._worth.take(other + offset_other) + self._length.take(other + offset_other) * _lengths(other)
            scores = wins * self._gain_of(other, face_up, offset_other) - worth
            reply_place = places.pop(0) if places else (scores + 100 * legal.view(np.int8)).argmax(0)
            lost = wins[reply_place, copies]
            leader[lead_place, copies] = np.where(lost, face_down, face_up)
            other[reply_place, copies] = np.where(lost, face_up, face_down)
            exchange = (leader ^ other) * lost
            leader ^= exchange
            other ^= exchange
            offset = np.where(lost, offset_other, offset)
        return leader, other, offset == 0

    def _lead(self, cards: Array, face_up: Array, offset: Array) -> Array:
        rows = cards + offset
        cost = self._lead_cost.take(rows) + self._lead_length.take(rows) * _lengths(cards)
        places: Array = (self._lead_wins.take(rows) * self._gain_of(cards, face_up, offset) - cost).argmax(0)
        return places

    def _gain_of(self, cards: Array, face_up: Array, offset: Array) -> Array:
        length = (cards >> 4 == face_up >> 4).sum(0, np.int8)
        gain: Array = self._gain.take(face_up + offset) + self._prize_length.take(face_up + offset) * length
        return gain


def _lengths(cards: Array) -> Array:
    """For each card, how many of its suit the hand has. The four counts are summed in one number, four bits to each."""
    shifts = (cards >> 4).astype(np.uint16) * np.uint16(4)
    lengths: Array = (np.uint16(1) << shifts).sum(0, np.uint16) >> shifts & np.uint16(15)
    return lengths


def features(leader: Array, other: Array, trump: int) -> Array:
    """By feature and copy, what foretells the leader's tricks above 6.5."""
    copies = np.arange(leader.shape[1])
    owners = np.zeros((CODES, len(copies)), np.int8)
    owners[leader, copies] = 1
    owners[other, copies] = -1
    owners = owners.reshape(4, 16, -1)[np.roll(np.arange(4), -trump)]  # by suit, with trumps first, and rank
    margin, ours, theirs, seen = np.zeros((4, 4, len(copies)), np.int8)
    highest = np.zeros((_PLACES, 4, len(copies)), np.int8)  # who has each of a suit's highest cards
    places = np.arange(_PLACES, dtype=np.int8)[:, None, None]
    for rank in range(14, 1, -1):
        owner = owners[:, rank]
        highest += (seen == places) * owner
        seen += owner * owner
        margin += owner
        np.maximum(ours, margin, out=ours)  # the most by which the leader is ever ahead, counting from the top
        np.maximum(theirs, -margin, out=theirs)
    sure = ours + theirs
    one = np.ones(len(copies), np.int8)
    sided = [*highest[:, 0], *highest[:, 1:].sum(1), margin[0], ours[0] - theirs[0], (ours - theirs)[1:].sum(0), one]
    # These favour whoever has more trumps, who can use a long suit and stop the other's.
    even = np.array([one, sure[0], seen[0], sure[1:].sum(0), abs(margin[1:]).sum(0)])
    return np.vstack([sided, even * margin[0].clip(-1, 1), even * margin[0].clip(-3, 3)])
