"""The how-to card. It lies over a newcomer's first turn until they have done with it."""

from collections.abc import Callable

from whist.engine import Suit
from whist.ui.input.intents import Do, Intent
from whist.ui.menu.rows import Button, Row
from whist.ui.reference.first_rules import FirstRules
from whist.ui.shell.stage import Stage
from whist.words.kiosk.visitor import Primer


class PrimerPage(FirstRules):
    """A page of the first rules, which any key closes."""

    def __init__(
        self, stage: Stage, trump: Suit, aim: str, then: Callable[[Intent], object], *, pairs: bool = True
    ) -> None:
        """Its pictures are true of this hand. Any key closes it, and unless Confirm or Back goes on to `then`."""
        super().__init__(stage, trump, aim, pairs=pairs)
        self._then = then
        self._opened = stage.tick

    def handle(self, intent: Intent) -> None:
        tapping = intent.gap < 30 and self.stage.tick - self._opened < 60  # to hurry the deal
        if intent.is_a_person and intent.do is not Do.HOVER and not tapping:
            self.close()
            if intent.do not in (Do.CONFIRM, Do.BACK):
                self._then(intent)

    def foot(self) -> list[Row]:
        return [Button(Primer.PLAY(), self.back)]
