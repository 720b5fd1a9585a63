"""What every scene shows itself with. Anything else that a scene needs, it is given by name."""

from dataclasses import dataclass, field

from whist.model.settings import Settings
from whist.thinking.jobs import Jobs
from whist.ui.input.mapper import Mapper
from whist.ui.paint.canvas import Canvas
from whist.ui.shell.audio import Audio
from whist.ui.shell.notices import Notices
from whist.ui.shell.speech import Speech


@dataclass
class Stage:
    """The canvas, sound, input and notices that every scene is given."""

    canvas: Canvas
    audio: Audio
    input: Mapper  # for the prompts of the device in use
    notices: Notices
    speech: Speech
    jobs: Jobs = field(default_factory=Jobs)
    tick: int = 0

    @property
    def settings(self) -> Settings:
        return self.canvas.settings()
