"""The tile of How to play, under Learn."""

from collections.abc import Callable

from pygame import FRect

from whist.engine import Suit
from whist.ui.menu.feature import Feature
from whist.ui.paint.canvas import Canvas, around
from whist.ui.reference.examples import examples, illustrate
from whist.ui.reference.how_to_play import HowToPlay
from whist.ui.shell.scene import Scene
from whist.ui.shell.stage import Stage
from whist.words.learn import Learning
from whist.words.title import TitleEntry


class HowToPlayFeature(Feature):
    """The tile of the game's one reference."""

    menu = TitleEntry.LEARN
    label = Learning.HOW_TO_PLAY
    note = Learning.NOTE

    def __init__(self, stage: Stage, open_page: Callable[[Scene], object]) -> None:
        self._stage = stage
        self._open_page = open_page

    def draw_picture(self, canvas: Canvas, box: FRect) -> None:
        frame = around((box.centerx, box.centery + 6), box.width, box.width * 0.32)
        illustrate(canvas, frame, examples(Suit.HEARTS)[1])

    def open(self) -> None:
        self._open_page(HowToPlay(self._stage))
