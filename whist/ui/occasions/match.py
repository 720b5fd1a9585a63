"""The match that is saved: one game or a rubber."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from whist.ai.company import seat_players
from whist.engine import PACK, Deal
from whist.session.sitting import Sitting, match_of, new_match
from whist.store.saves import Save
from whist.ui.menu.page import Question
from whist.ui.menu.rows import Button
from whist.ui.occasions.occasion import RAN_OUT, Occasion
from whist.ui.occasions.replay import Replay
from whist.ui.scenes.review import Review, Subject
from whist.ui.scenes.score_sheet import ScoreSheet
from whist.ui.scenes.seats import Seats
from whist.ui.table.layout import OPEN
from whist.ui.words import show_code

if TYPE_CHECKING:
    from whist.ui.app import App


class MatchInPlay(Occasion):
    def __init__(self, app: App, save: Save) -> None:
        app.leave_table()
        app.sitting = Sitting(save, app.trace, app.bureau)
        super().__init__(app, app.sitting)
        if save.imported is None:
            self.code_line = f"The code for these deals is {show_code(save.seed)}"

    def sum_up(self) -> None:
        super().sum_up()
        self.app.canvas.prepare((card, OPEN) for card in PACK)  # for the review

    def next_steps(self) -> list[Button]:
        return [
            self.onward(self._play_again),
            Button("Review", lambda: self.app.open(Review(self.app, [Subject.of(self.sitting)], self._replay))),
            Button("Scores", lambda: self.app.open(ScoreSheet(self))),
            Button("Leave", self._leave),
        ]

    def ways_out(self) -> list[Button]:
        return [Button("Back to the title", self._leave), Button("Quit the game", self.app.quit)]

    def ask_for_pads(self) -> None:
        if len(self.sitting.people) > 1 and self.app.input.pads.plugged:
            self.app.open(Seats(self))

    def _replay(self) -> None:
        Replay(self).deal()

    def _play_again(self) -> None:
        save = self.sitting.save
        deals = [hand.deal for hand in save.imported or ()]
        again = MatchInPlay(self.app, new_match(save.rules, save.players, deals=deals, open_hands=save.open_hands))
        again.claims = self.claims
        again.deal()
        if save.imported == ():
            self.app.notify(RAN_OUT)

    def _leave(self) -> None:
        if self.sitting.match.over:
            self.app.sitting = None
            self.app.bureau.discard_save()
        self.app.home()


def continue_match(app: App, save: Save) -> None:
    match = MatchInPlay(app, save)
    match.sitting.resume()
    match.lay_out()
    match.ask_for_pads()


def offer_match(
    app: App, seed: str = "", deals: Sequence[Deal] = (), first: Callable[[], object] | None = None
) -> None:
    """Start a match as the settings say, after asking if that would lose an unfinished one."""

    def start() -> None:
        if first:
            first()
        settings = app.settings
        players = seat_players(settings.company, settings.names)
        match = MatchInPlay(app, new_match(settings.rules, players, seed, deals, open_hands=settings.open_hands))
        match.deal()
        match.ask_for_pads()

    if app.bureau.save and not match_of(app.bureau.save).over:
        text = "You have an unfinished match. Starting a new one will put an end to it."
        question = Question(app, "Start afresh?", text, {"Keep it": None, "Start afresh": start})
        app.open(question)
    else:
        start()
