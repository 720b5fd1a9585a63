"""The coach's tiles, under Learn."""

from pygame import FRect

from whist.engine import Card
from whist.ui.coach.flow import CoachFlow
from whist.ui.menu.feature import Feature
from whist.ui.paint.canvas import Canvas, Pose
from whist.words.coach.past import PastHandsTile, SkillTile
from whist.words.title import TitleEntry


class CoachFeature(Feature):
    """A feature that opens one of the coach's pages."""

    menu = TitleEntry.LEARN

    def __init__(self, coach: CoachFlow) -> None:
        self.coach = coach


class SkillFeature(CoachFeature):
    """The tile of the measure of skill."""

    label = SkillTile.LABEL
    note = SkillTile.NOTE

    def draw_picture(self, canvas: Canvas, box: FRect) -> None:
        """Cards that climb."""
        for place, name in enumerate(("D4", "C8", "HJ", "SA")):
            x = box.centerx + (place - 1.5) * box.width * 0.2
            y = box.centery + (1.5 - place) * box.height * 0.12
            canvas.card(Card.parse(name), Pose(x, y, box.height * 0.52))

    def open(self) -> None:
        self.coach.open_skill()


class PastHandsFeature(CoachFeature):
    """The tile of the list of finished hands."""

    label = PastHandsTile.LABEL
    note = PastHandsTile.NOTE

    def draw_picture(self, canvas: Canvas, box: FRect) -> None:
        """Tricks that have been put by, and one turned up again."""
        for place, card in enumerate((None, None, None, None, Card.parse("HQ"))):
            x = box.centerx + (place - 2) * box.width * 0.13
            canvas.card(card, Pose(x, box.centery, box.height * 0.66, -8 if card else 0))

    def open(self) -> None:
        self.coach.open_past_hands()
