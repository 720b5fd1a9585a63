"""The player's own screen reader or the system's voice, through prismatoid, on a thread that holds up no frame."""

from __future__ import annotations

from collections import deque
from contextlib import suppress
from itertools import count
from queue import SimpleQueue
from threading import Event, Thread
from typing import TYPE_CHECKING

from whist.ui.shell.language import system_language
from whist.words.speech import Speaking
from whist.words.text import printable

if TYPE_CHECKING:
    from prism import Backend

WORDS_A_SECOND = 3.5  # where a screen reader does not tell when it has finished
GLANCE = 0.08  # seconds between looks at one that does
RETRIES = (0, 0.25, 1, 2, 4)  # seconds after each failure in a row, and then the last over and over
MOST_MISSED = 8  # sentences that are kept for a voice that has gone


class Voice:
    """After an error it connects afresh and goes on from the same words, for as long as they are wanted."""

    def __init__(self) -> None:
        self.trouble: Speaking | None = None
        self._waiting: SimpleQueue[tuple[str, str, Event] | None] = SimpleQueue()
        self._unfinished: deque[Event] = deque()  # each is set once its words have been said, or are not wanted
        self._is_lost = False  # and so nothing waits for it
        self._thread = Thread(target=self._run, args=[system_language()], name="voice", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        while self._unfinished and self._unfinished[0].is_set():
            self._unfinished.popleft()
        return bool(self._unfinished) and not self._is_lost and self._thread.is_alive()

    def say(self, text: str, language: str) -> None:
        while self._is_lost and len(self._unfinished) >= MOST_MISSED:
            self._unfinished.popleft().set()
        if self._thread.is_alive():
            self._unfinished.append(over := Event())
            self._waiting.put((printable(text), language, over))  # a byte of a file's name could end the voice

    def hush(self) -> None:
        while self._unfinished:
            self._unfinished.pop().set()

    def close(self, patience: float = 0) -> None:
        """Its thread ends by itself. Only a program that is ending has `patience`, in seconds, to wait for silence."""
        self.hush()
        self._waiting.put(None)
        self._thread.join(patience)

    def _run(self, system: str) -> None:
        try:
            import prism
        except (ImportError, OSError):
            self.trouble = Speaking.NO_LIBRARY
            return
        backend, spoken_in = None, system
        for text, language, over in iter(self._waiting.get, None):
            for failures in count():
                if over.is_set():
                    break
                try:
                    if not backend:
                        context = prism.Context()
                        backend, spoken_in = context.create_best(), system
                    if language != spoken_in:
                        with suppress(prism.PrismError):  # a screen reader keeps the voice that its user chose
                            _choose_voice(backend, spoken_in := language)
                    self._speak(backend, text, over)
                except (prism.PrismError, ValueError):  # the second is prismatoid's word for having no backend
                    if failures and not self._is_lost:
                        self._is_lost, self.trouble = True, Speaking.NO_VOICE
                    if failures and backend:  # it answers, but will not say these words
                        over.set()
                    backend = None
                    over.wait(RETRIES[min(failures, len(RETRIES) - 1)])

    def _speak(self, backend: Backend, text: str, over: Event) -> None:
        features, seconds = backend.features, len(text.split()) / WORDS_A_SECOND
        (backend.output if features.supports_output else backend.speak)(text)  # output reaches a braille display too
        self._is_lost = False
        if features.supports_is_speaking:
            for _ in range(round((2 + 3 * seconds) / GLANCE)):  # a voice that never ends must not stop the game
                if over.wait(GLANCE) or not backend.speaking:
                    break
        else:
            over.wait(seconds)
        if over.is_set() and features.supports_stop:
            backend.stop()
        over.set()


def _choose_voice(backend: Backend, language: str) -> None:
    """Such as fr-FR before fr-BE."""
    tags = [backend.get_voice_language(number).lower() for number in range(backend.voices_count)]
    if fitting := [tag for tag in tags if tag.startswith(language)]:
        backend.voice = tags.index(
            min(fitting, key=lambda tag: tag not in (language, f"{language}-{language}", "en-gb"))
        )
