"""What the loop asks of the flow that is in charge of the window."""

from pathlib import Path

from whist.ui.input.intents import Intent
from whist.ui.paint.canvas import Canvas


class RootFlow:
    """The flow that is in charge of the window: the ordinary game's, or the kiosk's."""

    unattended = False  # the window cannot be closed, and errors are not shown

    @property
    def animating(self) -> bool:
        return False

    @property
    def ticks_a_frame(self) -> int:
        return 1

    def home(self) -> None:
        """Show the first scene, as after an error."""
        raise NotImplementedError

    def settle(self) -> None:
        """The first frame is on show, so the player can now be told of things."""

    def save(self) -> bool:
        """Leave any match on this very card, and return whether one is being saved."""
        return False

    def intercepts(self, intent: Intent) -> bool:
        return False

    def open_file(self, path: Path) -> None:
        """It was dropped on the window."""

    def update(self) -> None:
        """Once a tick, before the scene's own."""

    def draw(self, canvas: Canvas) -> None:
        """Over every scene."""
