"""The root flow of the ordinary game, which begins and ends at the title."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from whist import clock
from whist.store.folder import DataFolder
from whist.ui.home.badge import Badge
from whist.ui.home.title import Title
from whist.ui.home.title_lines import BY_FLAG, title_lines
from whist.ui.input.intents import Do, Intent
from whist.ui.options import Options
from whist.ui.shell.root_flow import RootFlow
from whist.ui.shell.stack import SceneStack
from whist.ui.shell.stage import Stage
from whist.words.phrase import Phrase

if TYPE_CHECKING:
    from whist.ui.home.menus import Menus


class HomeFlow(RootFlow):
    """The flow that shows the title, and hands everything else to `Menus`.

    The menus are built only when they are needed or have been loaded, so that the title waits for none of them.
    """

    def __init__(
        self,
        stage: Stage,
        stack: SceneStack,
        folder: DataFolder,
        options: Options,
        build_menus: Callable[[Callable[[], None]], Menus],
    ) -> None:
        """`build_menus` is given the way back to the title."""
        self._stage = stage
        self._stack = stack
        self._folder = folder
        self._options = options
        self._build_menus = build_menus
        self._menus: Menus | None = None
        self._date = clock.today()

    def start(self) -> None:
        """Show the title, or whatever else the command line asked for."""
        if self._options.records:
            self.menus().watch_records()
            return
        self.home()
        if self._options.feature_flag and self._options.feature_flag not in BY_FLAG:
            self.menus().flagged_feature.open_by_flag()

    def menus(self) -> Menus:
        if not self._menus:
            self._menus = self._build_menus(self.home)
        return self._menus

    def home(self) -> None:
        self.save()
        self._stage.canvas.place = ""
        has_played = self._menus is not None and self._menus.matches.has_played
        lines = partial(title_lines, self._folder, self._options, has_played=has_played)
        first = next(iter(lines()))
        if not has_played:
            first = BY_FLAG.get(self._options.feature_flag, first)
        self._stack.show(Title(self._stage, lines, first, self._enter, self._badge))

    def intercepts(self, intent: Intent) -> bool:
        """The glossary opens over any screen."""
        if intent.do is not Do.GLOSSARY or self._stack.top.name == "glossary":
            return False
        self.menus().open_glossary()
        return True

    def settle(self) -> None:
        self._folder.match.tidy()
        self._folder.profiles.load()

    def update(self) -> None:
        if self._date != clock.today():  # a page at rest may be showing yesterday's date
            self._date = clock.today()
            self._stack.changed = True
        if self._menus:
            self._menus.update()

    def save(self) -> bool:
        return self._menus is not None and self._menus.leave()

    @property
    def animating(self) -> bool:
        return self._menus is not None and self._menus.animating

    def open_file(self, path: Path) -> None:
        self.menus().read_file(path)

    def _enter(self, entry: Phrase) -> None:
        self.menus().enter(entry)

    def _badge(self, on_press: Callable[[], object]) -> Badge | None:
        """The button that shows who is playing. There is none while there is only one profile."""
        profiles = self._folder.profiles
        if len(profiles.everyone) < 2:
            return None

        def choose() -> None:
            on_press()
            self.menus().people.choose_player()

        return Badge.of(profiles.current.player, choose)
