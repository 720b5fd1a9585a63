"""The tiles of the reference pages, under Learn."""

from collections.abc import Callable

from pygame import FRect

from whist.engine import Suit
from whist.model.cast import CHARACTERS
from whist.ui.menu.feature import Feature
from whist.ui.paint.cameo import draw_face
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.theme import IVORY
from whist.ui.reference.convention_card import ConventionCard
from whist.ui.reference.examples import draw_fan, examples, illustrate
from whist.ui.reference.glossary import GlossaryPage
from whist.ui.reference.how_to_play import HowToPlay
from whist.ui.shell.scene import Scene
from whist.ui.shell.stage import Stage
from whist.words.glossary import Term
from whist.words.learn import Learning, LearningNote
from whist.words.title import TitleEntry


class ReferenceFeature(Feature):
    """A feature that is a single page to read."""

    menu = TitleEntry.LEARN

    def __init__(self, stage: Stage, open_page: Callable[[Scene], object]) -> None:
        self._stage = stage
        self._open_page = open_page


class HowToPlayFeature(ReferenceFeature):
    """The tile of the rules and controls."""

    label = Learning.HOW_TO_PLAY
    note = LearningNote.HOW_TO_PLAY

    def draw_picture(self, canvas: Canvas, box: FRect) -> None:
        frame = around((box.centerx, box.centery + 6), box.width, box.width * 0.32)
        illustrate(canvas, frame, examples(Suit.HEARTS)[1])

    def open(self) -> None:
        self._open_page(HowToPlay(self._stage))


class ConventionsFeature(ReferenceFeature):
    """The tile of the characters' convention cards."""

    label = Learning.CONVENTIONS
    note = LearningNote.CONVENTIONS

    def draw_picture(self, canvas: Canvas, box: FRect) -> None:
        for key, side in ("anne", -1), ("wentworth", 1):
            frame = around((box.centerx + side * 54, box.centery), 92, 115)
            draw_face(canvas, CHARACTERS[key], "", frame, turned=side > 0)

    def open(self) -> None:
        self._open_page(ConventionCard(self._stage, list(CHARACTERS.values())))


class GlossaryFeature(ReferenceFeature):
    """The tile of the glossary."""

    label = Learning.GLOSSARY
    note = LearningNote.GLOSSARY

    def draw_picture(self, canvas: Canvas, box: FRect) -> None:
        draw_fan(canvas, FRect(box.topleft, (box.width, box.height - 28)), "DA DQ")
        canvas.text(Term.TENACE(), FRect(box.left, box.bottom - 38, box.width, 32), 21, IVORY, italic=True)

    def open(self) -> None:
        self._open_page(GlossaryPage(self._stage))
