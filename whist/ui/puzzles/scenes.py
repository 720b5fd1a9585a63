"""The scenes of a puzzle: its play, and the page that ends it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from whist.engine import Card, Seat
from whist.features.puzzles.choosing import cursor_card
from whist.features.puzzles.script import Nudged, PuzzleScript
from whist.table.actions import Finish
from whist.table.events import Happening, TurnCame
from whist.table.session import Session
from whist.ui.input.intents import Do
from whist.ui.menu.page import Answer, Line, QuestionPage
from whist.ui.menu.rows import Picture
from whist.ui.paint.canvas import Canvas, Pose, around
from whist.ui.paint.theme import BAIZE, BRASS, IVORY, PALE_GOLD
from whist.ui.shell.stage import Stage
from whist.ui.table.bar import Tool
from whist.ui.table.scenes.at_table import SceneFlow
from whist.ui.table.scenes.play import PlayScene
from whist.words.puzzles import InPuzzle, Nudge

_TOOLS = Do.MENU, Do.HINT, Do.UNDO, Do.LAST_TRICK, Do.FASTER  # the tools that mean something here
_ONE_CARD_TOOLS = Do.MENU, Do.HINT, Do.LAST_TRICK, Do.SIGNALS


class NeutralScene(PlayScene):
    """A scene of play in which the cursor begins each turn on a card drawn by lot, and so gives nothing away."""

    session: Session

    def consume(self, events: Sequence[Happening]) -> None:
        super().consume(events)
        for event in events:
            if isinstance(event, TurnCame) and self.can_play and self.table.marked is None:
                self.table.set_focus(cursor_card(self.session.match.view(Seat(event.seat))))


class OneCardScene(NeutralScene):
    """The play of a puzzle in which one card is chosen, with the other hands hidden."""

    def tools(self) -> list[Tool]:
        return [tool for tool in super().tools() if tool.do in _ONE_CARD_TOOLS]


class PuzzleScene(NeutralScene):
    """The play of an ending. It has fewer tools than a match, a way to the solution, and hints of its own."""

    def __init__(self, stage: Stage, flow: SceneFlow, script: PuzzleScript) -> None:
        self._script = script
        super().__init__(stage, flow)

    def tools(self) -> list[Tool]:
        *tools, speed = (tool for tool in super().tools() if tool.do in _TOOLS)
        label = InPuzzle.PLAY_OUT if self._script.slip else InPuzzle.SOLUTION
        return [*tools, Tool(label(), Do.FINISH, lambda: self._ask(Finish()), self.can_play), speed]

    def offers(self) -> list[Tool]:
        return []

    def consume(self, events: Sequence[Happening]) -> None:
        super().consume(events)
        self.director.briskness = 1  # when the solver plays, it is there to be watched
        if self._script.slip:
            self._refused = True  # so that the caption is crimson
        if self.session.finished:
            self.director.pause(24)  # for the last trick to reach its place
        for event in events:
            if isinstance(event, Nudged):
                self._message = event.say
                self._refused = False
                self.stage.speech.renew(self.message)
                if event.kind is Nudge.CARD:
                    self.table.marked = event.card
                    self.table.set_focus(event.card)


class Exhibit(NamedTuple):
    """A card to show when a puzzle is over, with two lines about it."""

    card: Card
    heading: str
    worth: str
    good: bool = False


class PuzzleOver(QuestionPage):
    """The page that ends a puzzle: the cards on which it turned, a few words, and the ways on."""

    name = "puzzle-over"

    def __init__(
        self, stage: Stage, heading: str, text: str, cards: Sequence[Exhibit], answers: Mapping[str, Answer]
    ) -> None:
        """Back gives the last answer."""
        super().__init__(stage, heading, text, answers, on_back=list(answers.values())[-1])
        self.cards = cards
        self.width = 820

    def body(self) -> list[Line]:
        return [Picture(250, self._draw_cards), *super().body()]

    def _draw_cards(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box.move_to(height=box.height - 8), BAIZE, BRASS)
        for place, (card, heading, worth, good) in enumerate(self.cards):
            pose = Pose(box.centerx + 260 * (place - (len(self.cards) - 1) / 2), box.top + 96, 154)
            if good:
                canvas.halo(pose)
            canvas.card(card, pose, dim=not good)
            canvas.text(heading, around((pose.x, box.top + 196), 250, 28), 19, IVORY)
            canvas.text(worth, around((pose.x, box.top + 222), 250, 24), 17, PALE_GOLD, italic=True)
