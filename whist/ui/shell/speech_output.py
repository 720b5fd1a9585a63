"""Where speech goes: the screen reader that is running, or else the system's voice. prismatoid finds which."""

from contextlib import suppress
from typing import Protocol

import prism

from whist.ui.shell.speech_dispatcher import SpeechDispatcher

FAILURES = prism.PrismError, ValueError, OSError  # the second is prismatoid's word for having no backend


class Output(Protocol):
    """A screen reader or a voice. Each call may raise one of `FAILURES`."""

    has_volume: bool  # a screen reader's is its user's affair
    tells_the_end: bool  # whether `is_speaking` can be asked

    def say(self, text: str, language: str, volume: float) -> None: ...
    def is_speaking(self) -> bool: ...
    def stop(self) -> None: ...
    def close(self) -> None: ...


def open_output() -> Output:
    """Connect to the best output that there is. Raises one of `FAILURES` if there is none."""
    context = prism.Context()
    if context.exists(prism.BackendId.SPEECH_DISPATCHER) and not _orca_answers(context):
        with suppress(OSError):
            return SpeechDispatcher()  # prismatoid would first spend seconds on listing its voices
    backend = context.create_best()  # this starts Speech Dispatcher, if it is not running
    if backend.name == "Speech Dispatcher":
        return SpeechDispatcher()
    return PrismOutput(context, backend)


def _orca_answers(context: prism.Context) -> bool:
    try:
        context.create(prism.BackendId.ORCA)
    except FAILURES:
        return False
    return True


class PrismOutput:
    """An `Output` that speaks through one of prismatoid's backends."""

    def __init__(self, context: prism.Context, backend: prism.Backend) -> None:
        self._context = context  # which must outlive its backend
        self._backend = backend
        self._features = backend.features
        self.has_volume = self._features.supports_set_volume
        self.tells_the_end = self._features.supports_is_speaking
        self._full_volume = backend.volume if self._features.supports_get_volume else 1.0
        self._language = ""
        self._users_voice: int | None = None
        with suppress(prism.PrismError):
            self._users_voice = backend.voice

    def say(self, text: str, language: str, volume: float) -> None:
        if language != self._language:
            self._language = language
            with suppress(prism.PrismError):  # a screen reader keeps the voice that its user chose
                self._choose_voice(language)
        if self.has_volume:
            self._backend.volume = self._full_volume * volume
        if self._features.supports_output:
            self._backend.output(text)  # which reaches a braille display too
        else:
            self._backend.speak(text)

    def is_speaking(self) -> bool:
        return self._backend.speaking

    def stop(self) -> None:
        if self._features.supports_stop:
            self._backend.stop()

    def close(self) -> None:
        """prismatoid frees a backend that is no longer used."""

    def _choose_voice(self, language: str) -> None:
        """The user's own if it speaks that language. Else such as fr-FR before fr-BE."""
        backend = self._backend
        tags = [backend.get_voice_language(number).lower().replace("_", "-") for number in range(backend.voices_count)]
        fitting = [number for number, tag in enumerate(tags) if tag.partition("-")[0] == language]
        usual = [number for number in fitting if tags[number] in (language, f"{language}-{language}", "en-gb")]
        if self._users_voice is not None and self._users_voice in fitting:
            backend.voice = self._users_voice
        elif fitting:
            backend.voice = (usual or fitting)[0]
