"""What one person has been shown of classic whist, to tell whether the server ever goes back on it."""

from collections.abc import Sequence

from whist.net.table_data import EventData, SightData


class Ledger:
    """Counts the cards that were shown and are later missing, and those that are shown as played twice."""

    def __init__(self) -> None:
        self.lost = 0
        self.twice = 0
        self._deal: frozenset[str] = frozenset()  # a hand is known by this seat's thirteen cards
        self._past_deals: set[int] = set()  # their hashes
        self._plays: list[str] = []

    def note(self, seat: int, sight: SightData, events: Sequence[EventData]) -> None:
        plays = [play for trick in (*sight.tricks, sight.trick) for play in trick.plays]
        deal = frozenset([*sight.hand, *(play.card for play in plays if play.seat == seat)])
        cards = [play.card for play in plays]
        if deal != self._deal:
            if hash(deal) in self._past_deals:
                self.lost += 1 + len(self._plays)  # the deal too
            self._past_deals.add(hash(deal))
            self._deal = deal
            self._plays = []
        kept = set(enumerate(cards))
        self.lost += sum(play not in kept for play in enumerate(self._plays))
        self.twice += sum(event.kind == "played" and event.card in self._plays for event in events)
        self.twice += len(cards) - len(set(cards))
        self._plays = cards
