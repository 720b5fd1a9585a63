"""The scene in which a round table bids, names trumps and plays."""

from collections.abc import Sequence
from typing import Protocol

from pygame import FRect

from whist.engine import Card
from whist.games.moves import Bid, Knock, Move, NameTrumps
from whist.games.view import GameView
from whist.table.actions import Play
from whist.table.events import Happening, MoveHinted, Refused
from whist.table.game_narrator import barred_bid
from whist.ui.input.intents import JUMPS, STEPS, Intent
from whist.ui.paint.canvas import Canvas, Point, around
from whist.ui.paint.theme import GOLD, INK, IVORY, NAVY, NIGHT, UNAVAILABLE
from whist.ui.round_table.picture import RoundPicture
from whist.ui.shell.speech import Reading
from whist.ui.shell.stage import Stage
from whist.ui.table.bar import Tool
from whist.ui.table.cards import draw_token
from whist.ui.table.scenes.at_table import SceneFlow
from whist.ui.table.scenes.play import PlayScene
from whist.ui.table.trumps import draw_badge
from whist.words.games.narration import InGame, OnRoundTable
from whist.words.names import card_name, card_sign, suits
from whist.words.phrase import Wording
from whist.words.speech import Aloud


class RoundSceneFlow(SceneFlow, Protocol):
    """What this scene asks of its flow, besides what every table's does."""

    def offers(self) -> list[Tool]: ...


class RoundPlayScene(PlayScene):
    """A `PlayScene` that also has a button for each move that is not a card: a bid, a suit for trumps, or a knock."""

    table: RoundPicture
    flow: RoundSceneFlow

    def __init__(self, stage: Stage, flow: RoundSceneFlow) -> None:
        super().__init__(stage, flow)
        self.chosen: Move | None = None  # the button with the focus
        self._advised: Move | None = None  # by a hint

    @property
    def view(self) -> GameView | None:
        """That of the person on turn, once they can see their cards."""
        return self.table.sight.views[self.awaited] if self.awaited is not None and self.can_play else None

    @property
    def buttons(self) -> dict[Move, FRect]:
        """The moves that have a button, with its box. A bid that the dealer may not make keeps its place."""
        view, layout = self.view, self.table.layout
        if view is None:
            return {}
        if Knock() in view.legal:
            return {Knock(): layout.knock_button}
        moves: list[Move] = [move for move in view.legal if isinstance(move, NameTrumps)]
        if any(isinstance(move, Bid) for move in view.legal):
            moves = [Bid(tricks) for tricks in range(len(view.hand) + 1)]
        return dict(zip(moves, layout.buttons(len(moves)), strict=True)) if moves else {}

    def offers(self) -> list[Tool]:
        return self.flow.offers()

    def consume(self, events: Sequence[Happening]) -> None:
        super().consume(events)
        for event in events:
            if isinstance(event, MoveHinted):
                self._show_hint(event)
            elif isinstance(event, Refused) and isinstance(event.action, Bid | Knock | NameTrumps):
                self._refuse(event.refusal.say)
                if event.instead:
                    self._advised = event.instead
                    self._choose(event.instead)

    def reading(self) -> Reading:
        reading = super().reading()
        if self.view is None or self.chosen is None or self.bar.is_open:
            return reading
        label = _label(self.chosen, aloud=True)
        return reading._replace(focus=label if self.chosen in self.view.legal else Aloud.UNAVAILABLE(label=label))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for move, box in self.buttons.items():
            self._draw_button(canvas, move, box)

    def _draw_button(self, canvas: Canvas, move: Move, box: FRect) -> None:
        assert self.view
        focused = move == self.chosen
        ground, ink = (NAVY, IVORY) if move in self.view.legal else (NIGHT, UNAVAILABLE)
        if focused:
            ground, ink = GOLD, INK
            box = box.move(0, -6)
        canvas.enamel(box, ground, IVORY if focused else GOLD, radius=14, line=2)
        if isinstance(move, NameTrumps):
            draw_badge(canvas, box.inflate(-16, -16), move.suit)
        else:
            canvas.text(_label(move), box.inflate(-16, -8), 32 if isinstance(move, Bid) else 26, ink)
        if move == self._advised:
            draw_token(canvas, "star", around(box.move(-4, 4).topright, 28, 28), GOLD, INK)

    def _show_cards(self, seat: int) -> None:
        super()._show_cards(seat)
        if self.view and not self.table.playable:  # there is none if a page has opened, and the curtain has come back
            self.chosen = resting_move(self.view)

    def _end_turn(self) -> None:
        super()._end_turn()
        self.chosen = self._advised = None

    def _move_focus(self, intent: Intent) -> None:
        moves: list[Move] = [*(self.table.playable or ()), *self.buttons]
        step = (STEPS | JUMPS).get(intent.do)
        pointed = self._move_at(intent.at) if intent.at else None
        if not self.buttons:
            super()._move_focus(intent)
        elif pointed:
            self._choose(pointed)
        elif step:
            place = moves.index(self.chosen or self.table.focus or moves[0])
            self._choose(moves[(place + step) % len(moves)])

    def _confirm(self, intent: Intent) -> None:
        view = self.view
        if not self.buttons or view is None:
            super()._confirm(intent)
            return
        move = intent.target(self._move_at) if intent.at else self.chosen or self.table.focus
        barred = barred_bid(view)
        if barred is not None and move == Bid(barred):
            self._refuse(lambda: InGame.NO_BID_OF(barred, total=len(view.hand)))
        elif move:
            self._ask(Play(move) if isinstance(move, Card) else move)

    def _refuse(self, words: Wording) -> None:
        self._message = words
        self._refused = True
        self.stage.audio.play("refusal")
        self.stage.speech.renew(self.message)

    def _prompt(self, seat: int, cap: str) -> str:
        if not self.buttons or self.session.hint_is_wanted:
            return super()._prompt(seat, cap)
        return f"{self.flow.prompt(seat)}   {cap}".strip()

    def _move_at(self, point: Point) -> Move | None:
        for move, box in self.buttons.items():
            if box.inflate(8, 16).collidepoint(point):
                return move
        return self.table.card_at(point) if self.table.playable else None

    def _choose(self, move: Move) -> None:
        """Give the focus to a button, or to a card."""
        if move != (self.chosen or self.table.focus):
            self.stage.audio.play("tick")
        self.chosen = None if isinstance(move, Card) else move
        self.table.set_focus(move if isinstance(move, Card) else None)

    def _show_hint(self, hint: MoveHinted) -> None:
        self._message = lambda: f"{_label(hint.move)}   {hint.reason()}"
        self._refused = False
        self._advised = hint.move
        self.table.marked = hint.move if isinstance(hint.move, Card) else None
        self._choose(hint.move)
        self.stage.speech.renew(self.message)


def _label(move: Move, *, aloud: bool = False) -> str:
    if isinstance(move, Bid):
        return str(move.tricks)
    if isinstance(move, NameTrumps):
        return suits(move.suit).capitalize()
    if isinstance(move, Knock):
        return OnRoundTable.KNOCK()
    return card_name(move) if aloud else card_sign(move)


def resting_move(view: GameView) -> Move:
    """Where the focus begins: on the lowest bid, or on the longest suit."""

    def length(move: Move) -> int:
        return sum(card.suit == move.suit for card in view.hand) if isinstance(move, NameTrumps) else 0

    return max(view.legal, key=length)
