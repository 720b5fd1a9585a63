"""Three initials for the board: picked with a stick, a pad or a finger, or typed."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase

from pygame import FRect

from whist.features.kiosk.initials import LETTERS, can_be_signed, is_rude, latin_capitals
from whist.ui.input.intents import Do, Intent
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Picture, Row
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.lettering import key
from whist.ui.paint.theme import BRASS, CRIMSON, INK, PARCHMENT, SEPIA
from whist.ui.shell.stage import Stage
from whist.words.kiosk.visitor import BestHands
from whist.words.spelling import spelt
from whist.words.text_entry import Typing
from whist.words.title import Common

ACROSS = 9
_FIRST_LETTER = (1, 0)
_DONE = (-1, 0)


class Initials(Page):
    """The page on which a visitor signs the board."""

    name = "initials"
    takes_text = True
    width = 780

    def __init__(self, stage: Stage, tricks: int, text: str, done: Callable[[str], object]) -> None:
        super().__init__(stage, partial(BestHands.ONE_OF_THE_BEST, tricks))
        self.text = text
        self._done = done
        self.focus = _DONE if text else _FIRST_LETTER
        self._objection = ""
        self._offered = text  # the last ones signed, which a first letter replaces

    def handle(self, intent: Intent) -> None:
        if intent.do is Do.TYPE and intent.text == " ":  # a cabinet's button may be wired as the space bar
            super().handle(Intent(Do.CONFIRM))
        elif intent.do is Do.TYPE:
            self._add(intent.text)
        elif intent.do is Do.ERASE or (intent.do is Do.BACK and self.text):
            self._erase()
        else:
            super().handle(intent)

    def sign_if_whole(self) -> None:
        """For somebody who has walked away. Initials that were only offered to them are not theirs."""
        if can_be_signed(self.text) and self.text != self._offered:
            text = self.text
            self.text = ""
            self._done(text)

    def body(self) -> list[Line]:
        keys: list[Row] = [Button(letter, partial(self._add, letter), size=24) for letter in ascii_uppercase]
        keys.append(Button(key("left"), self._erase, size=24, said=Typing.ERASE()))
        slots = Picture(156, self._draw_slots, self._objection or spelt(self.text) or BestHands.CHOOSE())
        return [slots, *(keys[at : at + ACROSS] for at in range(0, len(keys), ACROSS))]

    def foot(self) -> list[Row]:
        return [Button(Common.DONE(), self._finish), Button(BestHands.DECLINE(), self.back)]

    def _add(self, typed: str) -> None:
        letters = latin_capitals(typed)
        if not letters and typed.isalpha():
            self._refuse(BestHands.NOT_LATIN())
            return
        if letters and self.text == self._offered:
            self.text = self._offered = ""
        self.text = (self.text + letters)[:LETTERS]
        self._objection = ""
        if len(self.text) == LETTERS:
            self.focus = _DONE

    def _erase(self) -> None:
        self.text = self.text[:-1]
        self._objection = ""
        if self.focus[0] == _DONE[0]:
            self.focus = _FIRST_LETTER

    def _finish(self) -> None:
        if len(self.text) < LETTERS:
            self._refuse(BestHands.TOO_FEW())
        elif is_rude(self.text):
            self.text = ""
            self._refuse(BestHands.RUDE())
        else:
            self.back()
            self._done(self.text)

    def _refuse(self, objection: str) -> None:
        self._objection = objection
        self.focus = _FIRST_LETTER
        self.stage.speech.renew(objection)
        self.stage.audio.play("refusal")

    def _draw_slots(self, canvas: Canvas, box: FRect) -> None:
        for place in range(LETTERS):
            slot = around((box.centerx + 104 * (place - 1), box.top + 58), 90, 104)
            next_up = place == len(self.text)
            canvas.plate(slot, PARCHMENT, CRIMSON if next_up else BRASS, line=4 if next_up else 1.5)
            letter = "_" if next_up else self.text[place : place + 1]
            canvas.text(letter, slot.inflate(-10, -10), 60, INK)
        words = self._objection or BestHands.CHOOSE()
        colour = CRIMSON if self._objection else SEPIA
        canvas.text(words, FRect(box.left, box.bottom - 40, box.width, 36), 20, colour, italic=True)
