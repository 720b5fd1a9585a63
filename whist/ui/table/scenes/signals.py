"""The Signals page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from whist.engine import Seat
from whist.model.player import Player
from whist.table.narrator import listener_of
from whist.ui.input.intents import Do
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Row, Words, aside
from whist.ui.paint.canvas import LEFT, Canvas, around
from whist.ui.paint.theme import CRIMSON, GOLD, INK, PARCHMENT
from whist.ui.shell.stage import Stage
from whist.ui.table.painter import draw_cameo
from whist.words.coach.signals import CERTAIN, TERM_OF, Signal, Signals
from whist.words.conventions import OnCard
from whist.words.glossary import Glossary, Meaning


@dataclass(kw_only=True)
class SignalRow(Button):
    """One signal, beside the cameo of whoever gave it."""

    players: Sequence[Player]
    seat: Seat

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        canvas.plate(box, GOLD if focused else PARCHMENT, INK if focused else "", radius=8, line=2)
        draw_cameo(canvas, self.players, self.seat, around((box.left + 28, box.centery), 34, 42))
        canvas.text(self.label, FRect(box.left + 56, box.top, box.width - 64, box.height), 20, INK, LEFT)


class SignalsPage(Page):
    """A page of what the played cards have shown. The term in the line with the focus is explained at the foot."""

    name = "signals"
    width = 1060
    has_notes = True
    closes_on = Do.SIGNALS

    def __init__(
        self,
        stage: Stage,
        signals: Sequence[Signal],
        players: Sequence[Player],
        explain: Callable[[list[str]], object],
        conventions: Callable[[], object] | None,
    ) -> None:
        """`explain` opens the glossary on the terms of some sentences."""
        super().__init__(stage, Signals.HEADING)
        self.signals = signals
        self._players = players
        self._listener = listener_of(players)
        self._explain = explain
        self._conventions = conventions
        self.focus = -1, 0

    def body(self) -> list[Line]:
        lines: list[Line] = []
        for heading, certain in (Signals.BY_CONVENTION, False), (Signals.CERTAIN, True):
            if rows := [self._row(each) for each in self.signals if (each.kind in CERTAIN) == certain]:
                lines += [Words(heading(), 21, CRIMSON, italic=True), *rows]
        return lines or [aside(Signals.NOTHING_YET(), 20)]

    def foot(self) -> list[Row]:
        cards = [Button(OnCard.HEADING(), self._conventions)] if self._conventions else []
        said = [each.say(self._listener) for each in self.signals]
        return [*super().foot(), *cards, Button(Glossary.HEADING(), partial(self._explain, said))]

    def _row(self, signal: Signal) -> Row:
        words = signal.say(self._listener)
        term = TERM_OF[signal.kind]
        explain = partial(self._explain, [term(), words])
        return SignalRow(words, explain, Meaning[term.name](), players=self._players, seat=signal.seat)
