"""A canvas that keeps the words and cards drawn on it, so that whatever can be drawn can be read out."""

from collections.abc import Callable, Hashable
from typing import Any

from whist.engine import Card
from whist.ui.paint.canvas import Canvas
from whist.words.names import card_name


class _Transcript(Canvas):
    """A canvas that draws nothing, and lists the words and cards that it is given."""

    def __init__(self, canvas: Canvas) -> None:
        vars(self).update(vars(canvas), strokes={})
        self.said: list[str] = []

    def text(self, words: str, *_: Any, **__: Any) -> None:
        if len(words) > 1 or words.isdigit():  # a lone letter is a cameo's initial
            self.said.append(words)

    def card(self, card: Card | None, *_: Any, **__: Any) -> None:
        if card:
            self.said.append(card_name(card))

    def layer(self, name: Hashable, state: object, draw: Callable[[], object]) -> None:
        draw()

    def _nothing(self, *_: Any, **__: Any) -> None:
        pass

    picture = plate = enamel = backdrop = halo = _nothing


def transcribe(canvas: Canvas, draw: Callable[[Canvas], object]) -> list[str]:
    transcript = _Transcript(canvas)
    draw(transcript)
    return transcript.said
