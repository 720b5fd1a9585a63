"""What the scenes at the table share, and what they ask when one occasion differs from another."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from whist.ai import Level
from whist.engine import Card, CutForDeal, Hand, Side
from whist.session.sitting import Sitting
from whist.ui.input.claims import Claims
from whist.ui.menu.rows import Button
from whist.ui.paint.canvas import Canvas
from whist.ui.paint.tween import Tween
from whist.ui.scenes.deal import DealScene
from whist.ui.scenes.hand_summary import HandSummary
from whist.ui.scenes.play import PlayScene
from whist.ui.shell.heap import give_back_holes
from whist.ui.table.director import Director
from whist.ui.table.table import Table
from whist.ui.words import Sides

if TYPE_CHECKING:
    from whist.ui.app import App

RAN_OUT = "The file's deals have run out. From now on the pack is shuffled."


class Occasion:
    code_line = ""  # how to get the same deals, if anybody can
    gives_help = True  # hints, undo, and finishing the hand
    has_buttons = True  # the row above the table

    def __init__(self, app: App, sitting: Sitting) -> None:
        self.app, self.sitting = app, sitting
        self.curtained = len(sitting.people) > 1 and not sitting.save.open_hands
        self.claims = Claims(app.input.pads)
        self.sides = Sides(sitting.players, sitting.match.rules)
        self.table = Table(app, sitting.players, None if self.curtained else sitting.host)
        self.table.open_seats = frozenset(() if self.curtained else sitting.people)
        self.table.has_panel = app.settings.cards_played
        self.director = Director(self.table, self.sides)
        if any(player.level == Level.EXPERT for player in sitting.players):
            app.thinker.start()

    @property
    def hand(self) -> Hand:
        return self.sitting.hand

    def deal(self) -> None:
        events = self.sitting.deal()
        self._show_score()
        scene = DealScene(self)
        self.app.show(scene)
        cuts = [cut for event in events if isinstance(event, CutForDeal) for cut in event.cuts]
        self.table.prepare(self.hand.deal, [card for cut in cuts for _, card in cut])
        for event in events:
            scene.consume(event)
        if self.sitting.ran_out:
            self.app.notify(RAN_OUT)

    def lay_out(self, ticks: float = 20) -> None:
        """Take up a hand that is already dealt."""
        self._show_score()
        self.table.prepare(self.hand.deal)
        self.table.show_hand(self.hand, 0 if self.hand.over else ticks)
        if self.hand.over:
            self.sum_up()
        else:
            self.director.pause(32)
            self.play()

    def play(self) -> None:
        give_back_holes()
        self.app.show(PlayScene(self))

    def sum_up(self) -> None:
        give_back_holes()
        scene = HandSummary(self)
        for event in self.sitting.match.outcome:
            scene.consume(event)
        self.app.show(scene)

    @property
    def finished(self) -> bool:
        """Whether there are no more cards to play."""
        return self.hand.over

    def computer_card(self) -> Card | None:
        """The card of the computer player on turn, once it has been chosen."""
        level = self.sitting.players[self.hand.turn].level
        advice = self.app.thinker.decision(self.sitting.view, Level(level)) if level else None
        return advice.card if advice else None

    def objection(self, card: Card) -> str:
        """Why a person may not play this legal card, if they may not."""
        return ""

    def right_card(self) -> Card | None:
        """The card to point out to a person who keeps being refused."""
        return None

    def playing(self, card: Card) -> None:
        """`card` is about to be played by the seat on turn."""

    def caption(self, *, on_turn: bool) -> str:
        """Words above the hand, in place of the usual prompt."""
        return ""

    def adorn(self, canvas: Canvas) -> None:
        """Draw whatever else lies on the table."""

    def next_steps(self) -> list[Button]:
        """What the summary offers. Confirm takes the first."""
        raise NotImplementedError

    def onward(self, play_again: Callable[[], object]) -> Button:
        """The way to the next deal, or with the match over to `play_again`."""
        match = self.sitting.match
        if match.over:
            return Button("Play again", play_again)
        return Button("Next game" if max(match.score) >= match.rules.target else "Next hand", self.deal)

    def ways_out(self) -> list[Button]:
        """The end of the pause menu."""
        return [Button("Leave the table", self.app.home), Button("Quit the game", self.app.quit)]

    def _show_score(self) -> None:
        table, match = self.table, self.sitting.match
        table.score_before, table.score = table.score, match.score
        table.counting = Tween(0 if self.hand.over else 34)
        ours = sum(game.winner is Side.NORTH_SOUTH for game in match.games)
        table.games = ours, len(match.games) - ours
