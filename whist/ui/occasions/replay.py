"""A second try at the last deal. It leaves the match as it was."""

from __future__ import annotations

from whist.ui.menu.rows import Button
from whist.ui.occasions.occasion import Occasion
from whist.ui.scenes.review import Review, Subject


class Replay(Occasion):
    def __init__(self, match: Occasion) -> None:
        super().__init__(match.app, match.sitting.replay())
        self._match, self.claims = match, match.claims
        self.sides.title = "A replay"

    def next_steps(self) -> list[Button]:
        return [
            Button("Back to the match", self._match.sum_up),
            Button("Review", lambda: self.app.open(Review(self.app, [Subject.of(self.sitting)], self._again))),
        ]

    def caption(self, *, on_turn: bool) -> str:
        if self.hand.plays or on_turn:
            return ""
        return f"A replay. The first time, your side took {self._match.hand.won[self.sitting.host.side]} of the tricks."

    def ways_out(self) -> list[Button]:
        return [Button("Back to the match", self._match.sum_up), Button("Quit the game", self.app.quit)]

    def _again(self) -> None:
        Replay(self._match).deal()
