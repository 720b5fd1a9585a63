"""The page of an arcade encoder's buttons."""

from collections.abc import Callable

from whist.model.settings import ENCODER_JOBS, Settings
from whist.ui.input.intents import Do, Intent
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, ListRow, Row, aside
from whist.ui.shell.stage import Stage
from whist.words.settings import Encoder, EncoderJob, SettingName


class EncoderButtons(Page):
    """A page on which a job is given to an arcade encoder's button by pressing that button."""

    name = "arcade-buttons"
    width = 860

    def __init__(self, stage: Stage, change: Callable[..., object]) -> None:
        super().__init__(stage, SettingName.ENCODER_BUTTONS)
        self._change = change
        self.listening: int | None = None  # the job that the next button will take

    def handle(self, intent: Intent) -> None:
        if self.listening is None:
            super().handle(intent)
        elif intent.button is not None:
            self._assign(self.listening, intent.button)
        elif intent.do in (Do.BACK, Do.MENU, Do.CONFIRM, Do.UP, Do.DOWN, Do.LEFT, Do.RIGHT):
            self.listening = None

    def head(self) -> list[Line]:
        pads = self.stage.input.pads
        return [aside(Encoder.HOW() if any(map(pads.is_encoder, pads.plugged)) else Encoder.NONE(), 18)]

    def body(self) -> list[Line]:
        entries = [self._entry(job) for job in range(len(ENCODER_JOBS))]
        return [entries[first : first + 2] for first in range(0, len(entries), 2)]

    def foot(self) -> list[Row]:
        usual = Settings().encoder_buttons
        return [*super().foot(), Button(Encoder.RESTORE(), lambda: self._change(encoder_buttons=usual))]

    def _entry(self, job: int) -> Row:
        def listen() -> None:
            self.listening = job

        button = Encoder.BUTTON(number=self.stage.settings.encoder_buttons[job] + 1)
        value = Encoder.LISTENING() if job == self.listening else button
        return ListRow(EncoderJob[Do(ENCODER_JOBS[job]).name](), listen, value=value)

    def _assign(self, job: int, button: int) -> None:
        """A button that had another job swaps with this one, so that no job is ever left without."""
        buttons = self.stage.settings.encoder_buttons
        swapped = [buttons[job] if each == button else each for each in buttons]
        swapped[job] = button
        self._change(encoder_buttons=tuple(swapped))
        self.listening = None
