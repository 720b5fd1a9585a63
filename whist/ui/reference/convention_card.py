"""The computer players' convention cards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from whist.ai.characters import UNDERSTOOD, Convention
from whist.features.coach.signals import conventions_of
from whist.model.player import Player
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Choice, Picture, Row, Words
from whist.ui.menu.tiles import in_lines
from whist.ui.paint.cameo import draw_face
from whist.ui.paint.canvas import LEFT, Canvas, Point, around
from whist.ui.paint.theme import CRIMSON, GOLD, INK, IVORY, NAVY, PARCHMENT, RULE, SEPIA
from whist.ui.shell.stage import Stage
from whist.words.characters import manner_of
from whist.words.conventions import ConventionName, ConventionNote, OnCard, PlainManner


@dataclass
class Mark(Row):
    """A row that names a convention, with Yes or No. It takes the focus so that its note can be read."""

    takes_focus = True
    label: str
    kept: bool
    leave: Callable[[], object]
    note: str = ""

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        if focused:
            canvas.plate(box, GOLD, INK, radius=8, line=2)
        elif self.kept:
            canvas.plate(box, PARCHMENT, "", radius=8, line=1)
        else:
            canvas.plate(box, IVORY, RULE, radius=8, line=1)
        seal = around((box.right - 38, box.centery), 58, 30)
        canvas.plate(seal, NAVY if self.kept else IVORY, "" if self.kept else CRIMSON, radius=15)
        answer = OnCard.YES() if self.kept else OnCard.NO()
        canvas.text(answer, seal.inflate(-10, 0), 16, IVORY if self.kept else CRIMSON)
        words = FRect(box.left + 12, box.top, box.width - 84, box.height)
        canvas.text(self.label, words, 18, INK if self.kept or focused else SEPIA, LEFT)

    def press(self, box: FRect, at: Point | None) -> None:
        if not at:
            self.leave()


class ConventionCard(Page):
    """A page of what each computer player plays and understands, made from the data by which it plays."""

    name = "convention-card"
    width = 1140
    has_notes = True

    def __init__(self, stage: Stage, players: Sequence[Player]) -> None:
        super().__init__(stage, OnCard.HEADING)
        self._players = players
        self._number = 0

    @property
    def player(self) -> Player:
        return self._players[self._number]

    def head(self) -> list[Line]:
        return [Choice("", self.player.shown_name, self._turn), Picture(108, self._draw_player)]

    def body(self) -> list[Line]:
        kept = conventions_of(self.player)
        lines: list[Line] = []
        for heading, understood in (OnCard.PLAYS, False), (OnCard.UNDERSTANDS, True):
            marks: list[Row] = [
                Mark(ConventionName[each.name](), each in kept, self.back, ConventionNote[each.name]())
                for each in Convention
                if (each in UNDERSTOOD) == understood
            ]
            lines += [
                Words(heading(), 21, CRIMSON, italic=True),
                *in_lines(marks, 2 if self.stage.canvas.upright else 3),
            ]
        return lines

    def _turn(self, by: int) -> None:
        self._number = (self._number + by) % len(self._players)

    def _draw_player(self, canvas: Canvas, box: FRect) -> None:
        player = self.player
        draw_face(canvas, player, player.name[:1], around((box.left + 48, box.centery), 80, 100))
        manner = manner_of(player.plays_as) if player.plays_as else PlainManner[str(player.level).upper()]()
        canvas.text(manner, FRect(box.left + 112, box.top, box.width - 112, box.height), 22, INK, LEFT, italic=True)
