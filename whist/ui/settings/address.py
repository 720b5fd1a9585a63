"""The page for entering a server's address or a table's link."""

from collections.abc import Callable
from contextlib import suppress

from whist.model.link import parse_server
from whist.model.settings import LINK_LENGTH
from whist.ui.menu.rows import Button, Row
from whist.ui.menu.spelling import SHOWN, Spelling
from whist.ui.shell import clipboard
from whist.ui.shell.stage import Stage
from whist.words.join import LinkPage
from whist.words.spelling import spelt
from whist.words.text_entry import Typing


class AddressSpelling(Spelling):
    """A `Spelling` page for an address, in both cases. It stays open, and says why, until `parse` takes the text."""

    keys = ("1234567890", "abcdefghijk", "lmnopqrstuv", "wxyz.:/#-_~")
    longest = LINK_LENGTH

    def __init__(
        self, stage: Stage, heading: str, text: str, parse: Callable[[str], object], done: Callable[[str], object]
    ) -> None:
        """`parse` raises ValueError. `done` is given the text as it writes it."""
        super().__init__(stage, heading, text, lambda typed: done(str(parse(typed))))
        self._parse = parse

    @property
    def shown(self) -> str:
        return self.text if len(self.text) <= SHOWN else f"…{self.text[-SHOWN:]}"

    @property
    def spoken(self) -> str:
        """A link's key is a secret, and whatever is spoken is also traced."""
        address, _, key = self.text.partition("#")
        return f"{spelt(address)}, {LinkPage.KEY(len(key))}" if key else spelt(self.text)

    def add(self, letters: str) -> None:
        if "://" in letters or "/table#" in letters:  # a whole address has been pasted
            self.text = ""
            with suppress(ValueError):  # Done will say what is wrong
                letters = str(self._parse(letters))
        super().add(letters)

    def extras(self) -> list[Row]:
        return [Button(Typing.CASE(), self._swap_case), Button(LinkPage.PASTE(), self._paste), *super().extras()]

    def _swap_case(self) -> None:
        self.text = self.text[:-1] + self.text[-1:].swapcase()

    def _paste(self) -> None:
        self.add(clipboard.paste())

    def _finish(self) -> None:
        try:
            self._parse(self.text.strip())
        except ValueError as error:
            self.stage.audio.play("refusal")
            self.stage.notices.show_only(str(error))
        else:
            super()._finish()


def server_spelling(stage: Stage, done: Callable[[str], object]) -> AddressSpelling:
    """The page for the setting `server`, which may also be left empty."""

    def parse(text: str) -> str:
        return parse_server(text) if text else ""

    return AddressSpelling(stage, LinkPage.ASK_SERVER(), stage.settings.server, parse, done)
