"""The ordinary game, which begins and ends at the title."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from whist import clock
from whist.model.player import CHARACTERS
from whist.store.folder import DataFolder
from whist.ui.home.title import Title, entries
from whist.ui.input.intents import Do, Intent
from whist.ui.options import Options
from whist.ui.shell.root_flow import RootFlow
from whist.ui.shell.stack import SceneStack
from whist.ui.shell.stage import Stage
from whist.ui.table.parts import TableParts
from whist.words.title import TitleEntry

if TYPE_CHECKING:
    from whist.ui.home.badge import Badge
    from whist.ui.home.menus import Menus


# What is loaded behind the title, a portion in each frame, so that no frame waits for it all.
_PORTIONS = (
    "words.why",
    "ai",
    "thinking.thinker",
    "table.events",
    "table.session",
    "features.coach.history",
    "ui.table.painter",
    "ui.menu.page",
    "ui.table.scenes.play",
    "ui.table.scenes.hand_summary",
    "ui.table.flow",
    "ui.match.flow",
    "ui.coach.flow",
    "ui.daily.flow",
    "ui.puzzles.flow",
    "ui.season.flow",
    "ui.home.menus",
)


def _loading() -> Iterator[object]:
    for portion in _PORTIONS:
        yield import_module(f"whist.{portion}")

    from whist.features.lessons.collection import lessons
    from whist.features.puzzles.collection import puzzles
    from whist.features.season.evenings import evenings
    from whist.words.lines import lines_of

    yield from map(lines_of, CHARACTERS)
    yield puzzles()
    yield lessons()
    yield evenings()


class HomeFlow(RootFlow):
    def __init__(
        self, stage: Stage, stack: SceneStack, parts: Callable[[], TableParts], folder: DataFolder, options: Options
    ) -> None:
        self._stage, self._stack, self._parts, self._folder, self._options = stage, stack, parts, folder, options
        self._menus: Menus | None = None
        self._loading = _loading()
        self._date = clock.today()
        flagged = {TitleEntry.DAILY: options.daily, TitleEntry.SEASON: options.season, TitleEntry.PLAY: options.afresh}
        self._asked_for = next(filter(flagged.get, flagged), None)  # the title opens on it until it has been played
        if options.records:
            self.menus().watch_records()
        else:
            self.home()

    def menus(self) -> Menus:
        """The rest of the game, which is not loaded until the title is up."""
        from whist.ui.home.menus import Menus

        self._menus = self._menus or Menus(self._parts(), self._folder, self._options, self.home)
        return self._menus

    def home(self) -> None:
        self.save()
        self._stage.canvas.place = ""
        stage, options, save = self._stage, self._options, self._folder.match.save
        asked_for = self._asked_for if not self._menus or not self._menus.matches.has_played else None
        first = asked_for or (TitleEntry.CONTINUE if save else TitleEntry.PLAY)
        notes = partial(entries, stage, save, first, options.seed, len(options.deals))
        self._stack.show(
            Title(stage, notes, first, lambda entry: self.menus().enter(entry), self._load_more, self._badge)
        )

    def _load_more(self) -> None:
        if next(self._loading, None) is None:
            self.menus()

    def _badge(self, pressed: Callable[[], object]) -> Badge | None:
        """Somebody who plays alone never sees it."""
        profiles = self._folder.profiles
        if not profiles.everyone[1:]:
            return None
        from whist.ui.home.badge import Badge

        def choose() -> None:
            pressed()
            self.menus().people.choose_player()

        return Badge.of(profiles.current.player, choose)

    def intercepts(self, intent: Intent) -> bool:
        """The glossary opens over any screen, on the terms that it shows."""
        if wanted := intent.do is Do.GLOSSARY and self._stack.top.name != "glossary":
            from whist.ui.reference.glossary import GlossaryPage

            words = [] if self._stack.top.shows_a_secret else self._stage.canvas.words
            self._stack.open(GlossaryPage(self._stage, words))
        return wanted

    def settle(self) -> None:
        self._folder.match.tidy()
        self._folder.profiles.load()

    def update(self) -> None:
        if self._date != clock.today():  # a page at rest may be showing yesterday's date
            self._date = clock.today()
            self._stack.changed = True
        if self._menus:
            self._menus.daily.update()
            busy = self._menus.daily.is_thinking or any(scene.needs_the_expert for scene in self._stack.scenes)
            judge = self._menus.coaching.judge
            judge.give_way() if busy else judge.step()
        if self._menus and self._menus.phones:
            self._menus.phones.update()

    def save(self) -> bool:
        return bool(self._menus and self._menus.leave())

    @property
    def lively(self) -> bool:
        return (
            bool(self._menus.phones and self._menus.phones.lively) if self._menus else self._stack.top.name == "title"
        )

    def open_lobby(self) -> str:
        """That of the saved match, if it had phones and no other was asked for. Returns any trouble with the server."""
        save, options, phones = self._folder.match.save, self._options, self.menus().turn_on_phones()
        is_later_game = bool(save and save.evening)  # which has a code of its own
        phones.open(continues=save is not None and (is_later_game or options.seed in ("", save.seed)))
        return phones.trouble

    def open_file(self, path: Path) -> None:
        self.menus().read_file(path)
