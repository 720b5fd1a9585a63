"""What the loop asks of a scene."""

from __future__ import annotations

from typing import TYPE_CHECKING

from whist.engine import Event
from whist.ui.input.intents import Intent
from whist.ui.paint.canvas import Canvas

if TYPE_CHECKING:
    from whist.ui.app import App


class Scene:
    """Scenes sit on a stack. Only the top one hears intents and moves."""

    name = ""  # in the trace
    overlay = False  # whether the scene beneath shows through
    takes_text = False

    def __init__(self, app: App) -> None:
        self.app = app
        self.announced = False  # in the trace, once its first frame is shown

    @property
    def lively(self) -> bool:
        """Whether it may change with no input. While it does not, the loop rests."""
        return False

    def handle(self, intent: Intent) -> None:
        """Act on what a player meant."""

    def consume(self, event: Event) -> None:
        """Show what the engine says has happened."""

    def update(self) -> None:
        """Move on by one tick."""

    def uncovered(self) -> None:
        """The scene above has closed."""

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError
