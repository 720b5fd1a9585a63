"""A voice for tests and tours, which speaks to nobody."""

from whist.ui.shell.voice import Voice


class RecordingVoice(Voice):
    """Keeps what it is given, and is busy until it is hushed or told that it has `finished`."""

    def __init__(self) -> None:
        self.trouble, self.finished, self.is_instant = None, True, True
        self.heard: list[str] = []
        self.language, self.volume = "", 1.0  # of the last utterance

    @property
    def busy(self) -> bool:
        return not self.finished

    def say(self, text: str, language: str, volume: float = 1) -> None:
        self.language, self.volume = language, volume
        self.heard.append(text)
        self.finished = self.is_instant

    def hush(self) -> None:
        self.finished = True

    def close(self, patience: float = 0, meanwhile: object = None) -> None:
        self.hush()
