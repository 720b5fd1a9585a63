"""Cutting the pack, to choose among any number of seats."""

from collections.abc import Sequence
from typing import NamedTuple

from whist.engine import Card
from whist.engine.deals import shuffled_pack


class PackCut(NamedTuple):
    """A cut of the pack. There is a further round for those who tie, and none at all if only one seat cut."""

    rounds: tuple[tuple[tuple[int, Card], ...], ...]
    winner: int


def cut_pack(seats: Sequence[int], purpose: str, seed: str, *, highest: bool) -> PackCut:
    """The cut that `seed` gives for one `purpose`. The highest wins, ace high, or else the lowest, ace low."""
    rounds: list[tuple[tuple[int, Card], ...]] = []
    while len(seats) > 1:
        cards = tuple(zip(seats, shuffled_pack(f"{purpose}/{len(rounds)}", seed), strict=False))
        rounds.append(cards)
        worth = {seat: card.rank if highest else -((card.rank - 1) % 13) for seat, card in cards}
        seats = [seat for seat in seats if worth[seat] == max(worth.values())]
    return PackCut(tuple(rounds), seats[0])
