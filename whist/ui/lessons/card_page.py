"""The pages that come before a lesson's first trick."""

from pygame import FRect

from whist.features.lessons.lesson import Illustration
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Picture, Row, Words
from whist.ui.paint.canvas import CENTRE, Canvas, Pose
from whist.ui.paint.theme import BAIZE, BRASS
from whist.ui.shell.scene import Report
from whist.ui.shell.stage import Stage
from whist.words.lessons import InLesson
from whist.words.phrase import Wording


class CardPage(Page):
    """A page that shows a row of cards, and says one thing about them."""

    name = "lesson-page"
    width = 980

    def __init__(self, stage: Stage, heading: Wording, picture: Illustration, go_on: Report) -> None:
        super().__init__(stage, heading)
        self._picture = picture
        self._go_on = go_on

    def body(self) -> list[Line]:
        return [Picture(200, self._draw_cards), Words(self._picture.words(), 23, align=CENTRE)]

    def foot(self) -> list[Row]:
        return [Button(InLesson.GO_ON(), self.back)]

    def back(self) -> None:
        self.close()
        self._go_on()

    def _draw_cards(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box.inflate(0, -10), BAIZE, BRASS)
        cards = self._picture.cards
        step = min(140, (box.width - 150) / (len(cards) - 1))
        for place, card in enumerate(cards):
            canvas.card(card, Pose(box.centerx + step * (place - (len(cards) - 1) / 2), box.centery, 156))
