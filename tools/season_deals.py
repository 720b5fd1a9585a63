"""Choose the deals of the evenings that have `chances`, and write them to whist/features/season/chosen_deals.json.

A deal is kept if the evening's maxims fall due that often for a book player, and if each thoughtless player breaks one.
"""

import json
import os
from collections.abc import Callable
from itertools import count
from pathlib import Path

from tools.season import PLAYERS
from whist.ai import decide
from whist.ai.expert import ONE_THREAD
from whist.engine import Card, Deal, Hand, Seat, SeatView
from whist.features.season import chosen_deals
from whist.features.season.evenings import NEWCOMER, Evening, evenings
from whist.features.season.maxims import maxim_due

FOR_EACH_DEALER = 30


def chances_and_slips(evening: Evening, deal: Deal, choose: Callable[[SeatView], Card]) -> tuple[int, int]:
    """How often a maxim is due, and is broken, when `choose` plays the newcomer's cards in the evening's company."""
    company = dict(zip((Seat.NORTH, Seat.EAST, Seat.WEST), evening.company, strict=True))
    hand = Hand.start(deal)
    chances = slips = 0
    while not hand.over:
        view = SeatView.of(hand, hand.turn, evening.score, evening.rules)
        card = choose(view) if hand.turn is NEWCOMER else decide(view, company[hand.turn]).card
        due = maxim_due(view, evening.maxims) if hand.turn is NEWCOMER else None
        if due:
            chances += 1
            if card not in due.cards:
                slips += 1
        hand = hand.play(card)
    return chances, slips


def teaches(evening: Evening, deal: Deal) -> bool:
    chances, _ = chances_and_slips(evening, deal, PLAYERS["book"])
    if chances < evening.chances:
        return False
    return all(chances_and_slips(evening, deal, PLAYERS[player])[1] for player in ("first", "enter"))


def choose_for(evening: Evening) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {seat.letter: [] for seat in Seat}
    candidates = count()
    while any(len(numbers) < FOR_EACH_DEALER for numbers in found.values()):
        number = next(candidates)
        deal = chosen_deals.candidate(evening.key, number)
        numbers = found[deal.dealer.letter]
        if len(numbers) < FOR_EACH_DEALER and teaches(evening, deal):
            numbers.append(number)
    return found


def main() -> None:
    os.environ.update(ONE_THREAD)
    lines = [f'"{evening.key}": {json.dumps(choose_for(evening))}' for evening in evenings() if evening.chances]
    text = "{\n" + ",\n".join(lines) + "\n}\n"
    Path(chosen_deals.__file__).with_name(chosen_deals.FILE).write_text(text, encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
