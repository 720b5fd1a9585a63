"""The row for a character's remark."""

from dataclasses import dataclass

from pygame import FRect

from whist.model.player import Player
from whist.ui.menu.rows import Row
from whist.ui.paint.cameo import draw_face
from whist.ui.paint.canvas import LEFT, Canvas, around
from whist.ui.paint.theme import CRIMSON, INK, PARCHMENT, RULE
from whist.words.speech import Aloud

_SIZE = 17
_BESIDE = 150  # the width of the cameo and the name


@dataclass
class SpeechRow(Row):
    """Something that a character says, in a bubble beside their cameo."""

    speaker: Player
    text: str
    mood: str = ""

    def height(self, canvas: Canvas, width: float) -> float:
        return max(58, canvas.measure(self.text, _SIZE, width - _BESIDE - 28, italic=True)[1] + 8)

    def aloud(self, canvas: Canvas) -> str:
        return Aloud.SAYS(name=self.speaker.shown_name, line=self.text)

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        draw_face(canvas, self.speaker, "", around((box.left + 24, box.centery), 46, 58), self.mood)
        canvas.text(self.speaker.shown_name, FRect(box.left + 52, box.top, 94, box.height), 14, CRIMSON, LEFT)
        bubble = FRect(box.left + _BESIDE, box.top, box.width - _BESIDE, box.height)
        canvas.plate(bubble, PARCHMENT, RULE, radius=14, line=1)
        canvas.text(self.text, bubble.inflate(-28, -4), _SIZE, INK, LEFT, italic=True)
