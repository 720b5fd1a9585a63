"""The scene in which the tricks are played."""

from collections.abc import Sequence
from functools import partial

from whist.engine import Card, CardPlayed
from whist.games.events import Moved
from whist.table.actions import Action, Finish, Hint, Play, Undo
from whist.table.events import Claimed, Happening, Hinted, Refused, TurnCame, Undone, Weighed
from whist.ui.input.intents import JUMPS, Do, Intent
from whist.ui.paint.canvas import Canvas
from whist.ui.paint.theme import CRIMSON, IVORY, NIGHT
from whist.ui.paint.transcript import transcribe
from whist.ui.paint.tween import Tween
from whist.ui.shell.speech import Reading
from whist.ui.shell.stage import Stage
from whist.ui.table import cursor
from whist.ui.table.aloud import ASKS_FOR_CARDS, focused_card
from whist.ui.table.bar import Tool
from whist.ui.table.curtain import draw_curtain
from whist.ui.table.painter import draw_ribbon
from whist.ui.table.press_guard import CURTAIN, TURN, UNVEILED, PressGuard
from whist.ui.table.prompts import with_keys
from whist.ui.table.scenes.at_table import AtTable, SceneFlow
from whist.words.names import card_sign
from whist.words.phrase import Wording
from whist.words.speech import Aloud
from whist.words.table import OnTable, Tools

BEAT = 12  # ticks before a computer player's card, so that the eye can follow
GLANCE = 90  # ticks in which to see one's only card
_FOR_ANYBODY = Do.BACK, Do.MENU, Do.SCORES, Do.LAST_TRICK, Do.SIGNALS  # whoever's turn it is


class PlayScene(AtTable):
    """A scene that takes a person's card, and lets the game go on whenever the table is still."""

    name = "play"

    def __init__(self, stage: Stage, flow: SceneFlow) -> None:
        super().__init__(stage, flow)
        self.awaited: int | None = None  # the person whose card the table is waiting for
        self.awaited_phone: int | None = None  # in place of that, if their cards are not on the screen
        self._message: Wording | None = None  # a refusal or a hint
        self._hint: Wording | None = None  # while there is one, any other card with the focus is weighed against it
        self.curtain = Tween()
        self._turns = 0
        self._listens_since: dict[int, int] = {}  # the turn in which each seat first asked to hear its cards
        self._guard = PressGuard()
        self._refused = self._can_finish = False
        self.table.arrange_hands()

    @property
    def message(self) -> str:
        """The refusal or the hint that is on show."""
        return self._message() if self._message else ""

    @property
    def curtain_is_down(self) -> bool:
        return self.awaited is not None and self.table.viewer != self.awaited

    @property
    def can_play(self) -> bool:
        return self.awaited is not None and self.table.viewer == self.awaited

    @property
    def animating(self) -> bool:
        waiting = self.awaited is not None or self.awaited_phone is not None
        under_way = self.session.hint_is_wanted or self._only_card_is_on_show
        return not waiting or under_way or self.table.moving or not self.curtain.done

    @property
    def _only_card_is_on_show(self) -> bool:
        """Behind a curtain it plays itself only once it has been seen, so that nobody can tell that it did."""
        wanted = self.session.curtained and self.session.plays_only_card and not self.session.hint_is_wanted
        return wanted and self.can_play and len(self.table.playable or ()) == 1

    @property
    def _can_say_cards(self) -> bool:
        """Others can hear speech, so a hand from behind the curtain is read only once its owner has asked."""
        return not self.session.curtained or self.table.viewer in self._listens_since

    def offers(self) -> list[Tool]:
        if self._can_finish and self.can_play and not self._message:
            return [Tool(Tools.FINISH(), Do.FINISH, lambda: self._ask(Finish()), offer=True)]
        return []

    def handle(self, intent: Intent) -> None:
        anybody = self.bar.job_of(intent) in _FOR_ANYBODY or not intent.is_a_person
        if self.awaited is None or anybody or self.flow.claims.allows(self.awaited, intent.device):
            if intent.do in ASKS_FOR_CARDS and self.awaited is not None and self.can_play:
                self._listens_since.setdefault(self.awaited, self._turns)
            super().handle(intent)
        elif intent.do is Do.CONFIRM:
            why = OnTable.PAD_IS_GONE if self.flow.claims.is_lost(self.awaited) else OnTable.NOT_YOUR_PAD
            self.stage.notices.show_only(why(name=self.table.name(self.awaited)))

    def at_cards(self, intent: Intent) -> None:
        if intent.do is not Do.CONFIRM:
            self._move_focus(intent)
            if intent.do in JUMPS and self.table.focus and self._can_say_cards:
                self.stage.speech.say(self.flow.hand_aloud(self.table.focus.suit))
        elif self.awaited_phone is not None:
            self.flow.hurry_phone(self.awaited_phone, intent.at)
        elif self.awaited is None:
            self.flow.hurry()
        elif not intent.hasty and not self._guard.ignores(intent.gap, self.stage.tick):
            self.flow.claims.used(self.awaited, intent.device)
            if self.curtain_is_down and not intent.slid:
                self._guard.begin(UNVEILED, self.stage.tick)
                self._show_cards(self.awaited)
            else:
                self._confirm(intent)

    def _move_focus(self, intent: Intent) -> None:
        self._focus(cursor.moved(self.table, intent))

    def _confirm(self, intent: Intent) -> None:
        """The person on turn, whose cards are on show, has pressed Confirm or clicked."""
        card = intent.target(self.table.card_at) if intent.at else self.table.focus
        if card:
            self._ask(Play(card))

    def update(self) -> None:
        self.director.update()
        self.curtain.advance()
        self.session.plays_only_card = self.stage.settings.play_only_card
        if self.director.busy or self.stage.speech.busy or (not self.flow.may_go_on and not self.session.finished):
            self.session.think()  # so that thinking overlaps the animation
        elif self.session.finished:
            self.director.briskness = 1
            self.flow.played_out()
        elif self._only_card_is_on_show:
            if self.stage.tick - self._guard.since > GLANCE:
                self._guard.note_automatic_card(self.stage.tick)
                self._ask(Play((self.table.playable or ())[0]))
        else:
            self.flow.step()

    def consume(self, events: Sequence[Happening]) -> None:
        super().consume(events)
        for event in events:
            match event:
                case TurnCame(seat) if self.session.players[seat].phone:
                    self.awaited_phone = seat
                    self.flow.awaits(seat, curtained=False)
                case TurnCame(seat):
                    self._await(seat)
                case CardPlayed() | Moved():
                    self._end_turn()
                    if not self.session.finished and self.session.game.turn not in self.session.people:
                        self.director.pause(BEAT)
                case Refused(_, Play(card), refusal, instead):
                    self._show_refusal(card, refusal.say, instead if isinstance(instead, Card) else None)
                case Hinted(_, reason):
                    self._message = self._hint = _about(reason.card, partial(reason.say, self.flow.listener))
                    self._refused = False
                    self.table.marked = reason.card
                    self.table.set_focus(reason.card)
                case Weighed(_, worth) if self._hint and worth.card == self.table.focus:
                    self._message = worth.say
                case Claimed():
                    self._end_turn()
                    self.director.briskness = 3
                case Undone():
                    self._end_turn()
                    self.director.take_back()
        if any(isinstance(event, Refused | Hinted) for event in events):
            self.stage.speech.renew(self.message)

    def covering(self) -> None:
        if self.session.curtained and self.can_play:  # everybody is about to look at the screen
            self.session.hint_is_wanted = False
            self._message = self._hint or self._message
            self.flow.show_cards_of(None)

    def uncovered(self) -> None:
        self.table.arrange_hands()
        if self.curtain_is_down:
            self._guard.begin(CURTAIN, self.stage.tick)
        if self.awaited is not None:
            self.flow.awaits(self.awaited, curtained=self.curtain_is_down)
        elif self.awaited_phone is not None:
            self.flow.awaits(self.awaited_phone, curtained=False)

    def hint(self) -> None:
        self._ask(Hint())

    def undo(self) -> None:
        self.session.submit(self.session.main_seat if self.awaited is None else self.awaited, Undo())

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._draw_words(canvas)

    def reading(self) -> Reading:
        lines, tool = super().reading()
        if self.awaited is not None and self.can_play and not self._can_say_cards:
            return Reading([*lines, self._how_to_hear(self.awaited)], tool)
        hand = self.flow.hand_aloud() if self._hand_is_unheard else ()
        lines = [*lines, *hand, *transcribe(self.stage.canvas, self._draw_words)]
        lines += [f"{self.stage.input.cap(offer.do)} {offer.label}" for offer in self.offers() if offer.do]
        if self.can_play and self._turns == 1 and not self.bar.is_open:
            lines.append(self.bar.tab_label)
        return Reading(lines, tool or focused_card(self.table))

    @property
    def _hand_is_unheard(self) -> bool:
        """An open hand is read at its first turn, and a curtained one at each turn after its owner has asked."""
        if self.awaited is None or not self.can_play:
            return False
        if self.session.curtained:
            return self._listens_since[self.awaited] < self._turns
        return self._turns == 1

    def _how_to_hear(self, seat: int) -> str:
        words = Aloud.PRIVATE_BY_PAD if self.stage.input.device >= 0 else Aloud.PRIVATE
        return words(name=self.table.name(seat), key=self.stage.input.keys.label(Do.SAY_HAND))

    def _draw_words(self, canvas: Canvas) -> None:
        layout = self.table.layout
        cap = self.stage.input.cap(Do.CONFIRM)
        if self.awaited is not None and self.curtain_is_down:
            is_alone = len(self.session.people) == 1
            heading = OnTable.YOUR_TURN() if is_alone else OnTable.CURTAIN(name=self.table.name(self.awaited))
            draw_curtain(canvas, layout, heading, cap, self.curtain.share)
        elif words := self.message or self.flow.caption(on_turn=self.can_play):
            ground = IVORY if self.can_play else NIGHT
            if self._refused and self.table.marked is None:
                ground = CRIMSON
            draw_ribbon(canvas, layout, words, ground)
        elif self.awaited is not None and self.can_play and not self._can_finish:
            draw_ribbon(canvas, layout, self._prompt(self.awaited, cap))

    def _prompt(self, seat: int, cap: str) -> str:
        words = OnTable.THINKING() if self.session.hint_is_wanted else self.flow.prompt(seat)
        return with_keys(words, cap, first=not self.table.has_tricks)

    def _ask(self, action: Action) -> None:
        if self.awaited is not None and self.can_play:
            self.session.submit(self.awaited, action)

    def _await(self, seat: int) -> None:
        self.awaited = seat
        self._turns += 1
        self.stage.input.forget_click()
        self._guard.begin(CURTAIN if self.session.curtained else TURN, self.stage.tick)
        if self.session.curtained:
            self.curtain = Tween(0 if self.stage.settings.reduced_motion else 14)
            self.flow.awaits(seat, curtained=True)
        else:
            self._show_cards(seat)

    def _show_cards(self, seat: int) -> None:
        if self.table.viewer != seat:
            self.stage.audio.play("flip")
            self.flow.show_cards_of(seat)
        self.table.playable = self.table.legal_cards(seat)
        self.table.set_focus(cursor.resting(self.table))
        self._can_finish = not self.session.refusal(seat, Finish())
        self.flow.awaits(seat, curtained=False)

    def _show_refusal(self, card: Card, words: Wording, instead: Card | None) -> None:
        self._message = words
        self._hint = None
        self._refused = True
        self.table.marked = instead
        self.table.shake([card], 22)
        self.table.set_focus(instead or cursor.resting(self.table))
        self.stage.audio.play("refusal")

    def _end_turn(self) -> None:
        self.awaited = self.awaited_phone = None
        self._message = self._hint = None
        self._refused = self._can_finish = False
        self.table.playable = self.table.marked = None
        self.table.set_focus(None)
        if self.session.curtained and self.table.viewer is not None:
            self.flow.show_cards_of(None)

    def _focus(self, card: Card | None) -> None:
        if card != self.table.focus:
            self.table.set_focus(card)
            self.stage.audio.play("tick")
            if self._hint:
                self._weigh(card)

    def _weigh(self, card: Card | None) -> None:
        self._message = self._hint
        if card and card != self.table.marked and card in (self.table.playable or ()):
            self._message = _about(card, OnTable.THINKING)
            self._ask(Hint(card))


def _about(card: Card, words: Wording) -> Wording:
    return lambda: f"{card_sign(card)}  {words()}"
