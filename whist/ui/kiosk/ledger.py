"""The kiosk's record as it stands today. Every change is written at once, where the disk allows."""

from __future__ import annotations

from datetime import date

from whist.store.board import Best
from whist.store.bureau import Bureau


def today() -> str:
    return date.today().isoformat()


class Ledger:
    def __init__(self, bureau: Bureau) -> None:
        self._bureau = bureau
        self._board = bureau.load_board()

    @property
    def best(self) -> list[Best]:
        return self._board.best_of(today())

    @property
    def hands_played(self) -> int:
        return self._board.hands_played.get(today(), 0)

    def has_room_for(self, tricks: int) -> bool:
        return self._board.has_room_for(tricks, today())

    def enter(self, best: Best) -> int:
        """Returns its place, counting from 0."""
        place = sum(other.tricks >= best.tricks for other in self.best)
        self._board.enter(best, today())
        self._bureau.keep_board(self._board)
        return place

    def count_hand(self) -> None:
        self._board.count_hand(today())
        self._bureau.keep_board(self._board)

    def clear(self) -> None:
        """The count of hands played stays."""
        self._board.best = []
        self._bureau.keep_board(self._board)
