"""The glossary's page."""

from collections.abc import Iterable
from dataclasses import dataclass

from pygame import FRect

from whist.ui.input.intents import Do
from whist.ui.menu.menu import Placed
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Picture, Row
from whist.ui.menu.tiles import in_lines
from whist.ui.paint.canvas import LEFT, RIGHT, Canvas, Point
from whist.ui.paint.theme import CRIMSON, GOLD, INK, IVORY, NAVY, PARCHMENT, SEPIA
from whist.ui.shell.stage import Stage
from whist.words.glossary import Glossary, Meaning, Term, terms_in
from whist.words.phrase import alphabetical


@dataclass(kw_only=True)
class TermButton(Button):
    """One term of the glossary. Pointing at it shows its meaning, so a click does no more. Confirm leaves."""

    term: Term
    in_use: bool

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        if focused:
            ground, ink = GOLD, INK
        elif self.in_use:
            ground, ink = NAVY, IVORY
        else:
            ground, ink = PARCHMENT, INK
        canvas.plate(box, ground, INK if focused else "", radius=8, line=2)
        canvas.text(self.label, box.inflate(-12, -4), 18, ink)

    def press(self, box: FRect, at: Point | None) -> None:
        if not at:
            self.action()


class GlossaryPage(Page):
    """A page of the terms of whist, with those just in use first. The one with the focus is explained above."""

    name = "glossary"
    width = 1240
    closes_on = Do.GLOSSARY

    def __init__(self, stage: Stage, texts: Iterable[str] = ()) -> None:
        """`texts` are what the player was reading, the likeliest to need explaining first."""
        super().__init__(stage, Glossary.HEADING)
        self.in_use = terms_in(texts)
        self._terms = [*self.in_use, *sorted(set(Term) - set(self.in_use), key=lambda term: alphabetical(term()))]
        self.shown = self._terms[0]

    def head(self) -> list[Line]:
        return [Picture(170 if self.stage.canvas.upright else 116, self._draw_meaning)]

    def body(self) -> list[Line]:
        terms: list[Row] = [
            TermButton(term(), self.back, term=term, in_use=term in self.in_use) for term in self._terms
        ]
        return in_lines(terms, 3 if self.stage.canvas.upright else 6)

    def draw_rows(self, canvas: Canvas, lines: list[list[Placed]]) -> None:
        self.explain(self.focused(lines))
        super().draw_rows(canvas, lines)

    def explain(self, focused: Placed | None) -> None:
        """Show the meaning of the term that has the focus, if one has."""
        if focused and isinstance(focused.row, TermButton):
            self.shown = focused.row.term

    def _draw_meaning(self, canvas: Canvas, box: FRect) -> None:
        title = FRect(box.topleft, (box.width * 0.4, 36))
        canvas.text(self.shown(), title, 26, CRIMSON, LEFT, italic=True)
        if self.in_use:
            legend = FRect(title.topright, (box.width - title.width, title.height))
            canvas.text(Glossary.IN_USE(), legend, 16, SEPIA, RIGHT, italic=True)
        canvas.text(Meaning[self.shown.name](), FRect(*title.bottomleft, box.width, box.height - 42), 22, INK, LEFT)
