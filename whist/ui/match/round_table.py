"""The table of a saved match of German, knock-out or nomination whist."""

from whist.ui.input.intents import Do
from whist.ui.match.saved_match import SavedMatchFlow
from whist.ui.menu.rows import Button
from whist.ui.round_table.flow import RoundFlow
from whist.ui.table.bar import Tool
from whist.words.games.narration import OnRoundTable
from whist.words.table import Summary, Tools


class RoundMatchTable(SavedMatchFlow, RoundFlow):
    """The flow at a round table in an ordinary match. Once every person is out, they may watch or skip to the end."""

    def next_steps(self) -> list[Button]:
        skip = [Button(OnRoundTable.SKIP(), self.host.skip_to_end)] if self._only_watching else []
        scores = Button(Tools.SCORES(), self.show_scores)
        return [self.go_on_button(), *skip, scores, Button(Summary.LEAVE(), self._links.leave)]

    def offers(self) -> list[Tool]:
        if self._only_watching and not self.session.finished:
            return [Tool(OnRoundTable.SKIP(), Do.FINISH, self.host.skip_to_end, offer=True)]
        return []

    @property
    def _only_watching(self) -> bool:
        return self.session.people_are_out and not self.session.game.winners
