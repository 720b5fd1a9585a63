"""Reassigning the buttons of an arcade encoder by pressing them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from whist.store.settings import ENCODER_JOBS, Settings
from whist.ui.input.intents import Do, Intent
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Entry, Row, Words
from whist.ui.paint.canvas import CENTRE
from whist.ui.paint.theme import SEPIA

if TYPE_CHECKING:
    from whist.ui.app import App


class EncoderButtons(Page):
    name = "arcade-buttons"
    heading = "Arcade buttons"
    width = 860

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.listening: int | None = None  # the job that the next button will take

    def handle(self, intent: Intent) -> None:
        if self.listening is None:
            super().handle(intent)
        elif intent.button is not None:
            self._assign(self.listening, intent.button)
        elif intent.do in (Do.BACK, Do.MENU, Do.CONFIRM, Do.UP, Do.DOWN, Do.LEFT, Do.RIGHT):
            self.listening = None

    def head(self) -> list[Line]:
        pads = self.app.input.pads
        if any(map(pads.is_encoder, pads.plugged)):
            words = "Choose a job, then press the button for it. A lever that is not wired as buttons needs nothing."
        else:
            words = "No encoder is plugged in. An ordinary gamepad needs nothing here."
        return [Words(words, 18, SEPIA, CENTRE, italic=True)]

    def body(self) -> list[Line]:
        entries = [self._entry(job) for job in range(len(ENCODER_JOBS))]
        return [entries[first : first + 2] for first in range(0, len(entries), 2)]

    def foot(self) -> list[Row]:
        usual = Settings().encoder_buttons
        return [*super().foot(), Button("Restore the usual", lambda: self.app.bureau.change(encoder_buttons=usual))]

    def _entry(self, job: int) -> Row:
        def listen() -> None:
            self.listening = job

        value = "Press it now" if job == self.listening else f"Button {self.app.settings.encoder_buttons[job] + 1}"
        return Entry(ENCODER_JOBS[job].replace("-", " ").capitalize(), listen, value=value)

    def _assign(self, job: int, button: int) -> None:
        """A button that had another job swaps with this one, so that no job is ever left without."""
        buttons = self.app.settings.encoder_buttons
        swapped = [buttons[job] if each == button else each for each in buttons]
        swapped[job] = button
        self.app.bureau.change(encoder_buttons=tuple(swapped))
        self.listening = None
