"""Which of a visitor's hands may go on the kiosk's board."""

from dataclasses import dataclass

from whist.engine import Dealt
from whist.table.events import Happening, Undone
from whist.table.sight import Sight


@dataclass
class Contest:
    """A watcher of one match at the kiosk.

    Where the operator has set the deals, by a seed or a file, the board compares play of the same cards. So it admits
    no other deal, and no hand in which a card was taken back, as that shows what the others hold. A hint is
    allowed, as it draws only on what the visitor's own seat may see.
    """

    seed: str
    deals_in_file: int
    is_first_match: bool  # only the first of a visit has the set deals
    _hands_dealt: int = 0
    _card_taken_back: bool = False

    @property
    def admits_hand(self) -> bool:
        """Whether the hand that was last dealt may be signed."""
        if not self.seed and not self.deals_in_file:
            return True
        is_set_deal = bool(self.seed) or self._hands_dealt <= self.deals_in_file
        return self.is_first_match and is_set_deal and not self._card_taken_back

    def see(self, events: tuple[Happening, ...], sight: Sight) -> None:
        for event in events:
            if isinstance(event, Dealt):
                self._hands_dealt += 1
                self._card_taken_back = False
            elif isinstance(event, Undone):
                self._card_taken_back = True
