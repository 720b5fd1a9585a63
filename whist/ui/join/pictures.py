"""A served table as it is shown to those at this screen, who may have any of its seats."""

from whist.engine import Seat
from whist.model.player import Player, at_the_screen
from whist.ui.paint.canvas import Canvas
from whist.ui.round_table.picture import RoundPicture
from whist.ui.table.table import TablePicture
from whist.words.narration import Narrator


class JoinedPicture(TablePicture):
    """A `TablePicture` in which "we" are those at this screen. One who is alone there sees it from their own chair."""

    def __init__(self, canvas: Canvas, players: tuple[Player, ...], viewer: Seat | None) -> None:
        super().__init__(canvas, players, viewer)
        at_screen = [Seat(seat) for seat in at_the_screen(players)]
        self.narrator = Narrator(self.narrator.name, at_screen, self.narrator.you)
        if len(at_screen) == 1:
            self.nearest = at_screen[0]
            self.partner = self.nearest.partner


class JoinedRoundPicture(RoundPicture):
    """A `RoundPicture` that cheers only for those at this screen."""

    def __init__(self, canvas: Canvas, players: tuple[Player, ...], viewer: int | None) -> None:
        super().__init__(canvas, players, viewer)
        self.narrator.people = list(at_the_screen(players))
