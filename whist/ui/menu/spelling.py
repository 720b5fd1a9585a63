"""The pages for entering a name or a code."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from whist.model.profile import NAME_LENGTH
from whist.ui.input.intents import Do, Intent
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Picture, Row, cycle
from whist.ui.paint.canvas import Canvas
from whist.ui.paint.fonts import can_show
from whist.ui.paint.theme import BRASS, INK, PARCHMENT
from whist.ui.shell import clipboard
from whist.ui.shell.stage import Stage
from whist.words.alphabets import ACCENTS, ALPHABETS, CODE_LENGTH, plain_code, plain_letters
from whist.words.spelling import spelt
from whist.words.text_entry import Typing
from whist.words.title import Common

SHOWN = 32  # letters of a long code or link, from its end


class Spelling(Page):
    """A page for entering a line of text, which is typed, or picked letter by letter with a pad or a finger."""

    name = "spelling"
    takes_text = True
    keys: tuple[str, ...] = ()
    longest = 0

    def __init__(self, stage: Stage, heading: str, text: str, done: Callable[[str], object]) -> None:
        super().__init__(stage, lambda: heading)
        self.text = text
        self._done = done
        self.focus = (1, 0) if stage.input.device >= 0 else (-1, 0)

    @property
    def shown(self) -> str:
        """The text as it is drawn."""
        return self.text

    def handle(self, intent: Intent) -> None:
        if intent.do in (Do.TYPE, Do.PASTE):
            self.add(clipboard.paste() if intent.do is Do.PASTE else intent.text)
            self.focus = -1, 0  # so that Enter finishes
        elif intent.do in (Do.ERASE, Do.LAST_TRICK):
            self._erase()
        elif intent.do is Do.MENU:
            self._finish()
        else:
            super().handle(intent)

    def add(self, letters: str) -> None:
        self.edited()
        text = plain_letters(self.text + letters).lstrip()
        self.text = "".join(filter(can_show, text))[: self.longest]
        if self.text != text:
            self.stage.audio.play("refusal")
            full = len(text) > self.longest
            self.stage.notices.show_only(Typing.FULL(self.longest) if full else Typing.NO_SUCH_LETTER())

    @property
    def spoken(self) -> str:
        return self.text

    def pick(self, letter: str) -> None:
        self.add(letter)

    def extras(self) -> list[Row]:
        """The line of buttons below the letters."""
        return [Button(Typing.ERASE(), self._erase)]

    def body(self) -> list[Line]:
        keys: list[Line] = [
            [Button(letter, partial(self.pick, letter), said=spelt(letter)) for letter in line] for line in self.keys
        ]
        return [Picture(68, self._draw_text, self.spoken), *keys, self.extras()]

    def foot(self) -> list[Row]:
        return [Button(Common.DONE(), self._finish), Button(Common.CANCEL(), self.back)]

    def _erase(self) -> None:
        self.text = self.text[:-1]

    def _finish(self) -> None:
        self.back()
        self._done(self.text.strip())

    def _draw_text(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box.inflate(0, -6), PARCHMENT, BRASS)
        canvas.text(f"{self.shown}_", box.inflate(-24, -12), 30, INK)


class NameSpelling(Spelling):
    """A `Spelling` page for a person's name, with accents and three alphabets."""

    keys = ALPHABETS[0]
    longest = NAME_LENGTH

    def pick(self, letter: str) -> None:
        self.add(letter.lower() if self.text[-1:].isalpha() else letter)

    def extras(self) -> list[Row]:
        return [
            Button(Typing.SPACE(), lambda: self.add(" ")),
            Button(Typing.CASE(), self._swap_case),
            Button(Typing.ACCENT(), self._accent),
            Button(self._next_alphabet[0][:3], self._change_alphabet),
            *super().extras(),
        ]

    @property
    def _next_alphabet(self) -> tuple[str, ...]:
        return cycle(ALPHABETS, self.keys, 1)

    def _change_alphabet(self) -> None:
        self.keys = self._next_alphabet

    def _swap_case(self) -> None:
        self._replace_last(self.text[-1:].swapcase())

    def _accent(self) -> None:
        """Give the last letter its next accent."""
        last = self.text[-1:]
        family = next((family for family in ACCENTS if last and last.lower() in family), "")
        if family:
            in_its_case = dict.fromkeys(each.upper() if last.isupper() else each for each in family)
            letters = [each for each in in_its_case if len(each) == 1 and can_show(each)]
            self._replace_last(cycle(letters, last, 1))

    def _replace_last(self, letter: str) -> None:
        if len(letter) == 1 and can_show(letter):
            self.text = self.text[:-1] + letter


class CodeSpelling(Spelling):
    """A `Spelling` page for any code that `--seed` takes. No letter is dropped, as that would change the deals."""

    keys = ("1234567890", "ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ-.'!")

    @property
    def shown(self) -> str:
        return self.text.upper() if len(self.text) <= SHOWN else f"…{self.text[-SHOWN:].upper()}"

    @property
    def spoken(self) -> str:
        return spelt(self.text)

    def add(self, letters: str) -> None:
        self.edited()
        text = plain_code(self.text + letters).lstrip()
        if len(text) > CODE_LENGTH:
            self.stage.audio.play("refusal")
            self.stage.notices.show_only(Typing.FULL(CODE_LENGTH))
        else:
            self.text = text
