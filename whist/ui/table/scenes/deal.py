"""The scene of the deal."""

from whist.ui.paint.canvas import Canvas
from whist.ui.table.painter import draw_ribbon
from whist.ui.table.scenes.at_table import AtTable


class DealScene(AtTable):
    """The scene that shows the cut, the shuffle, the deal and the turn-up, and reports when they are over."""

    name = "deal"

    @property
    def animating(self) -> bool:
        return True

    def update(self) -> None:
        self.director.update()
        if not self.stage.canvas.painter.pending:  # the table's pictures have the first call on a spare core
            self.session.think()  # the opening lead is thought out meanwhile
        if not self.director.busy:
            self.flow.dealt()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self.table.banner:
            draw_ribbon(canvas, self.table.layout, self.flow.caption(on_turn=False))
