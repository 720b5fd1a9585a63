"""The ways to learn, each with its picture."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from pygame import FRect

from whist.engine import Card, Suit
from whist.features.lessons.collection import lessons
from whist.model.player import CHARACTERS
from whist.ui.menu.page import Line, Page
from whist.ui.menu.tiles import Tile, in_lines
from whist.ui.paint.cameo import draw_face
from whist.ui.paint.canvas import Canvas, Pose, around
from whist.ui.paint.theme import IVORY
from whist.ui.reference.examples import draw_fan, examples, illustrate
from whist.ui.shell.stage import Stage
from whist.words.glossary import Term
from whist.words.learn import Learning, LearningNote, Progress
from whist.words.title import TitleEntry


class Way(NamedTuple):
    enter: Callable[[], object]
    progress: Callable[[], str] = str


class Learn(Page):
    name = "learn"
    has_notes = True

    def __init__(self, stage: Stage, ways: Mapping[Learning, Way], first: Learning = Learning.LESSONS) -> None:
        super().__init__(stage, TitleEntry.LEARN)
        self._ways = ways
        self.width = 124 + 300 * self._across
        self.focus = divmod(list(ways).index(first), self._across)

    @property
    def _across(self) -> int:
        return 2 if self.stage.canvas.upright or len(self._ways) in (2, 4) else 3 if len(self._ways) <= 6 else 4

    def body(self) -> list[Line]:
        tiles = [
            Tile(entry(), way.enter, LearningNote[entry.name](), 23, paint=_PICTURES[entry], value=way.progress())
            for entry, way in self._ways.items()
        ]
        return in_lines(tiles, self._across)


def lessons_progress(finished: Collection[str]) -> str:
    done = sum(lesson.key in finished for lesson in lessons())
    return Progress.DONE(done, total=len(lessons())) if done else Progress.START_HERE()


def _draw_trick(canvas: Canvas, box: FRect) -> None:
    illustrate(canvas, around((box.centerx, box.centery + 6), box.width, box.width * 0.32), examples(Suit.HEARTS)[1])


def _draw_ending(canvas: Canvas, box: FRect) -> None:
    """A finesse, in four hands."""
    tall = box.height * 0.44
    for names, across, down in (("SA SQ", 0, -1), ("SK S9", -1, 0), ("S6 S5", 1, 0), ("S3 S2", 0, 1)):
        for place, name in enumerate(names.split()):
            x, y = box.centerx + across * box.width * 0.33, box.centery + down * box.height * 0.24
            canvas.card(Card.parse(name), Pose(x + (place - 0.5) * tall * 0.4, y, tall))


def _draw_tenace(canvas: Canvas, box: FRect) -> None:
    draw_fan(canvas, FRect(box.topleft, (box.width, box.height - 28)), "DA DQ")
    canvas.text(Term.TENACE(), FRect(box.left, box.bottom - 38, box.width, 32), 21, IVORY, italic=True)


def _draw_steps(canvas: Canvas, box: FRect) -> None:
    """Cards that climb."""
    for place, name in enumerate(("D4", "C8", "HJ", "SA")):
        x, y = box.centerx + (place - 1.5) * box.width * 0.2, box.centery + (1.5 - place) * box.height * 0.12
        canvas.card(Card.parse(name), Pose(x, y, box.height * 0.52))


def _draw_gathered(canvas: Canvas, box: FRect) -> None:
    """Tricks that have been put by, and one turned up again."""
    for place, card in enumerate((None, None, None, None, Card.parse("HQ"))):
        x = box.centerx + (place - 2) * box.width * 0.13
        canvas.card(card, Pose(x, box.centery, box.height * 0.66, -8 if card else 0))


def _draw_partners(canvas: Canvas, box: FRect) -> None:
    for key, side in ("anne", -1), ("wentworth", 1):
        frame = around((box.centerx + side * 54, box.centery), 92, 115)
        draw_face(canvas, CHARACTERS[key], "", frame, turned=side > 0)


_PICTURES: dict[Learning, Callable[[Canvas, FRect], object]] = {
    Learning.LESSONS: lambda canvas, box: draw_fan(canvas, box, "SA HK CQ DJ"),
    Learning.HOW_TO_PLAY: _draw_trick,
    Learning.PUZZLES: _draw_ending,
    Learning.CONVENTIONS: _draw_partners,
    Learning.GLOSSARY: _draw_tenace,
    Learning.SKILL: _draw_steps,
    Learning.PAST_HANDS: _draw_gathered,
}
