"""Speech: what is new on the screen is read out, with whatever a flow adds. While it is off, it costs nothing."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

import pygame

from whist.store.trace import Trace
from whist.ui.paint.lettering import without_caps
from whist.words.phrase import language, language_code
from whist.words.speech import key_aloud, signs_aloud

if TYPE_CHECKING:
    from whist.ui.shell.voice import Voice


class Reading(NamedTuple):
    """A scene in words: its lines, and what has the focus. Each is said when it first appears."""

    lines: Iterable[str] = ()
    focus: str = ""


class Speech:
    """Turns scenes, notices and events into sentences for the voice, and remembers what has been said."""

    def __init__(self, trace: Trace, notify: Callable[[str], object], make: Callable[[], Voice] | None = None) -> None:
        self.voice: Voice | None = None
        self._trace = trace
        self._notify = notify
        self._make_voice = make
        self._scene: object = None
        self._language = language()
        self._read = Reading()
        self._last = self._notice = ""
        self._volume = 1.0
        self._key_unanswered = False  # a key was pressed, and may have changed nothing

    @property
    def busy(self) -> bool:
        return bool(self.voice and self.voice.busy)

    def follow(self, wanted: bool, volume: float = 1) -> bool:
        """One tick. Returns whether speech has just come on, or begins again in another language."""
        self._volume = volume
        if self.voice and self.voice.trouble:
            self._notify(self.voice.trouble())
            self.voice.trouble = None
        if not wanted:
            self.close(patience=0)
            return False
        if self.voice and self._language is language():
            return False
        from whist.ui.shell.voice import Voice

        if not self.voice:
            self.voice = self._make_voice() if self._make_voice else Voice()
        self._scene = None
        self._language = language()
        return True

    def say(self, lines: Iterable[str]) -> None:
        """Queue `lines` to be spoken. A generator of them is not even run while speech is off."""
        if not self.voice:
            return
        parts = (part for line in lines for part in re.split(r"\n|  +", line))  # a gap on the screen is a pause
        sentences = [signs_aloud(without_caps(part, key_aloud)).strip(", ") for part in parts]
        text = " ".join(_with_full_stop(each) for each in sentences if each)
        if text:
            self._last = text
            self._key_unanswered = False
            self._trace("spoken", text=text)
            self.voice.say(text, language_code(), self._volume)

    def repeat(self) -> None:
        self.say([self._last])

    def hush(self) -> None:
        if self.voice:
            self.voice.hush()

    def renew(self, line: str) -> None:
        """Have a line of the scene, or the notice, said again though it has not changed."""
        self._read = self._read._replace(lines=[each for each in self._read.lines if each != line])
        if line == self._notice:
            self._notice = ""

    def answer_key(self) -> None:
        """If this tick brings nothing new to say, what has the focus is said again."""
        self._key_unanswered = True

    def read(self, scene: object, reading: Reading, notice: str) -> None:
        """Say what is new since the last reading."""
        before = self._read if scene is self._scene else Reading()
        lines = list(reading.lines)
        new = [line for line in lines if line not in before.lines]
        if notice != self._notice:
            new.insert(0, notice)
        if reading.focus != before.focus or (self._key_unanswered and not any(new)):
            new.append(reading.focus)
        self.say(new)
        self._key_unanswered = False
        self._scene = scene
        self._read = Reading(lines, reading.focus)
        self._notice = notice

    def close(self, patience: float = 1) -> None:
        if self.voice:
            self.voice.close(patience, meanwhile=pygame.event.pump)
        self.voice = None


def _with_full_stop(sentence: str) -> str:
    return sentence if sentence[-1] in ".!?…:" else f"{sentence}."
