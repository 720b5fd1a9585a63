"""The thirteen tricks."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from whist.ai import Level
from whist.engine import Card, Seat
from whist.session.memory import finishing_card, rest_is_certain
from whist.ui.input.intents import Do, Intent
from whist.ui.paint.canvas import Canvas
from whist.ui.paint.lettering import card_sign, key
from whist.ui.paint.theme import CRIMSON, IVORY, NIGHT
from whist.ui.paint.tween import Tween
from whist.ui.scenes.at_table import AtTable
from whist.ui.table import cursor
from whist.ui.table.bar import Tool
from whist.ui.table.curtain import draw_curtain
from whist.ui.table.painter import draw_ribbon
from whist.ui.words import turn_prompt

if TYPE_CHECKING:
    from whist.ui.occasions.occasion import Occasion

BEAT = 12  # ticks before a computer player's card, so that the eye can follow


class Guard(NamedTuple):
    """Somebody tapping to hurry the table takes a while to stop. A press is ignored while they may still be at it."""

    gap: int  # ticks since their last press
    lasts: int  # ticks into the turn


TURN, CURTAIN, UNVEILED = Guard(30, 12), Guard(42, 120), Guard(30, 30)


class PlayScene(AtTable):
    name = "play"

    def __init__(self, occasion: Occasion) -> None:
        super().__init__(occasion)
        self.awaited: Seat | None = None  # the person whose card the table is waiting for
        self.message = ""  # a refusal or a hint
        self.curtain = Tween()
        self._guard, self._guarded_since = TURN, 0
        self._refusals = 0
        self._wants_hint = self._may_finish = False
        self._claimant: Seat | None = None  # whose certain tricks are being played out
        self._arrange_hands()

    @property
    def curtain_is_down(self) -> bool:
        return self.awaited is not None and self.table.viewer is not self.awaited

    @property
    def may_play(self) -> bool:
        return self.awaited is not None and self.table.viewer is self.awaited

    @property
    def may_hint(self) -> bool:
        return self.may_play

    @property
    def lively(self) -> bool:
        return self.awaited is None or self.table.moving or self._wants_hint or not self.curtain.done

    def tools(self) -> list[Tool]:
        offered = self._may_finish and self.may_play and not self.message
        return (
            super().tools()
            + [Tool("The rest are yours: finish the hand", Do.FINISH, self._finish, offer=True)] * offered
        )

    def handle(self, intent: Intent) -> None:
        anybody = self.bar.job_of(intent) in (Do.BACK, Do.MENU, Do.SCORES, Do.LAST_TRICK) or not intent.is_a_person
        if self.awaited is None or anybody or self.occasion.claims.allows(self.awaited, intent.device):
            super().handle(intent)
        elif intent.do is Do.CONFIRM:
            self.app.notices.show_only(f"Only {self.sitting.players[self.awaited].name} can play now.")

    def at_cards(self, intent: Intent) -> None:
        if intent.do is not Do.CONFIRM:
            self._focus(cursor.moved(self.table, intent))
        elif self.awaited is None:
            self.director.hurry()
        elif not intent.hasty and not self._guards_against(intent):
            self.occasion.claims.used(self.awaited, intent.device)
            if self.curtain_is_down:
                self._guard, self._guarded_since = UNVEILED, self.app.tick
                self._show_cards(self.awaited)
            elif card := self.table.card_at(intent.at) if intent.at else self.table.focus:
                self._attempt(card)

    def update(self) -> None:
        self.director.update()
        self.curtain.advance()
        hand = self.occasion.hand
        if self.awaited is not None:
            self._give_hint()
        elif self.occasion.finished:
            if not self.director.busy:
                self.director.briskness = 1
                self.occasion.sum_up()
        else:
            card = self._automatic_card()  # asked for now, so that thinking overlaps the animation
            if self.director.busy or (self.sitting.saving and not hand.trick.cards):
                return  # a trick begins only once the last is safe on disk
            if card:
                self._play(card)
            elif hand.turn in self.sitting.people:
                self._await(hand.turn)

    def uncovered(self) -> None:
        self._arrange_hands()
        if self.awaited is not None:
            self.app.trace("curtain" if self.curtain_is_down else "turn", seat=self.awaited.letter)

    def hint(self) -> None:
        self._wants_hint = self.may_hint

    def undo(self) -> None:
        if self.sitting.may_undo:
            self._end_turn()
            self._claimant, self.director.briskness = None, 1
            self.director.stop()
            self.sitting.undo()
            self.table.show_hand(self.occasion.hand, 18)
            self.app.audio.play("sweep")
            self.director.pause(20)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        hand, layout = self.occasion.hand, self.table.layout
        if self.awaited is not None and self.curtain_is_down:
            name = self.sitting.players[self.awaited].name
            draw_curtain(canvas, layout, name, self.app.input.cap(Do.CONFIRM), self.curtain.share)
        elif words := self.message or self.occasion.caption(on_turn=self.may_play):
            refused = self._refusals and self.table.marked is None
            draw_ribbon(canvas, layout, words, CRIMSON if refused else IVORY if self.may_play else NIGHT)
        elif self.may_play and not self._may_finish:
            cap = self.app.input.cap(Do.CONFIRM)
            prompt = "Thinking…" if self._wants_hint else turn_prompt(hand, self.sitting.players[hand.turn])
            choose = f"   {key('left')}{key('right')} Choose" * (not hand.tricks)
            draw_ribbon(canvas, layout, prompt + f"{choose}   {cap} Play" * bool(cap))

    def _guards_against(self, intent: Intent) -> bool:
        return intent.gap < self._guard.gap and self.app.tick - self._guarded_since < self._guard.lasts

    def _automatic_card(self) -> Card | None:
        hand = self.occasion.hand
        if self._claimant is not None:
            return finishing_card(self.sitting.view, self._claimant)
        if hand.turn not in self.sitting.people:
            return self.occasion.computer_card()
        # Behind a curtain, a card that played itself would tell everybody that it was the only one.
        plays_itself = self.app.settings.play_only_card and self.occasion.gives_help and not self.occasion.curtained
        return hand.legal[0] if plays_itself and len(hand.legal) == 1 else None

    def _await(self, seat: Seat) -> None:
        self.awaited = seat
        self._guard, self._guarded_since = CURTAIN if self.occasion.curtained else TURN, self.app.tick
        if self.occasion.curtained:
            self.curtain = Tween(0 if self.app.settings.reduced_motion else 14)
            self.app.trace("curtain", seat=seat.letter)
        else:
            self._show_cards(seat)

    def _show_cards(self, seat: Seat) -> None:
        if self.table.viewer is not seat:
            self.app.audio.play("flip")
            self.table.show_to(seat)
        view = self.sitting.view
        self.table.playable = view.legal
        self.table.set_focus(cursor.resting(self.table, view.legal))
        self._may_finish = self.occasion.gives_help and len(view.hand) > 1 and rest_is_certain(view)
        self.app.trace("turn", seat=seat.letter)

    def _end_turn(self) -> None:
        self.awaited, self.message, self._refusals = None, "", 0
        self._wants_hint = self._may_finish = False
        self.table.playable = self.table.marked = None
        self.table.set_focus(None)
        if self.occasion.curtained:
            self.table.show_to(None)

    def _focus(self, card: Card | None) -> None:
        if card != self.table.focus:
            self.table.set_focus(card)
            self.app.audio.play("tick")

    def _attempt(self, card: Card) -> None:
        hand = self.occasion.hand
        revoke = card not in hand.legal and hand.trick.led
        self.message = f"You must follow {revoke.plural}" if revoke else self.occasion.objection(card)
        if not self.message:
            self._end_turn()
            self._play(card)
            return
        self.table.shake([card], 22)
        self._refusals += 1
        self.table.marked = self.occasion.right_card() if self._refusals > 1 else None
        self.table.set_focus(self.table.marked or cursor.resting(self.table, hand.legal))
        self.app.audio.play("refusal")
        self.app.trace("refused", card=str(card), reason=self.message)

    def _play(self, card: Card) -> None:
        self.occasion.playing(card)
        for event in self.sitting.play(card):
            self.consume(event)
        if not self.occasion.finished and self.occasion.hand.turn not in self.sitting.people:
            self.director.pause(BEAT)

    def _give_hint(self) -> None:
        if self._wants_hint and (advice := self.app.thinker.decision(self.sitting.view, Level.EXPERT)):
            self._wants_hint = False
            self.message = f"{card_sign(advice.card)}  {advice.reason.say()}"
            self.table.marked = advice.card
            self.table.set_focus(advice.card)
            self.sitting.note_help("hint")
            self.app.trace("hint", card=str(advice.card), reason=advice.reason.say())

    def _finish(self) -> None:
        self._claimant, self.director.briskness = self.awaited, 3
        self._end_turn()

    def _arrange_hands(self) -> None:
        """The order of a hand is a setting, which may just have changed."""
        for seat in Seat:
            self.table.hold(seat, self.table.held_by(seat), 14)
