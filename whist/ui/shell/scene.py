"""What the loop asks of a scene."""

from collections.abc import Callable
from typing import Any

from pygame import FRect

from whist.thinking.jobs import Job
from whist.ui.input.intents import Intent
from whist.ui.paint.canvas import Canvas
from whist.ui.paint.transcript import transcribe
from whist.ui.shell.speech import Reading
from whist.ui.shell.stage import Stage

Report = Callable[[], object]


class Scene:
    """One screen of the game, or a page over one. Scenes sit on a stack, and only the top one hears input and moves."""

    name = ""  # in the trace
    overlay = False  # whether the scene beneath shows through
    takes_text = False
    shows_a_secret = False  # its words may be for one person alone, so they are carried to no other page
    offers_speech = False  # a pad's Select turns it on and off here
    needs_the_expert = False  # while it is on the stack, the worker is given nothing else to do

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.on_covered: Callable[[bool], object] | None = None  # told when a scene is laid over it, or taken away
        # The stack keeps these.
        self.announced = False  # in the trace, once its first frame is shown
        self.covered = False
        self.over_an_overlay = False
        self.close: Report = lambda: None

    @property
    def animating(self) -> bool:
        """Whether it may change with no input. While it does not, the loop rests."""
        return False

    def handle(self, intent: Intent) -> None:
        """Act on what a player meant."""

    def watched_job(self) -> Job[Any] | None:
        """The background job that the player is waiting for here. It runs first while this scene is on top."""
        return None

    def update(self) -> None:
        """Move on by one tick."""

    def covering(self) -> None:
        """A scene is being laid over this one."""

    def uncovered(self) -> None:
        """The scene above has closed."""

    def reading(self) -> Reading:
        """The scene in words, for speech: by default, all that it draws."""
        return Reading(transcribe(self.stage.canvas, self.draw))

    def notice_room(self, canvas: Canvas) -> FRect:
        """Where a notice hides least."""
        return FRect(0, 22, min(956, canvas.box.width - 64), 324).move_to(centerx=canvas.box.centerx)

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError
