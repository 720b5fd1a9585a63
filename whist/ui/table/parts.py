"""The parts of the game that every flow at the table uses."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, NamedTuple

from whist.model.looks import Locked
from whist.store.settings_file import SettingsFile
from whist.store.trace import Trace
from whist.ui.shell.stack import SceneStack
from whist.ui.shell.stage import Stage
from whist.words.glossary import Term

if TYPE_CHECKING:
    from whist.features.talk.talk import Talk
    from whist.thinking.thinker import Thinker


class TableParts(NamedTuple):
    """What every flow at the table is given. One that needs anything else is given that by name."""

    stage: Stage
    stack: SceneStack
    settings: SettingsFile
    thinker: Thinker
    trace: Trace
    talk: Talk
    locked: Callable[[], Locked]  # the looks that the profile in use has still to win
    terms: Callable[[], Collection[Term]]  # the terms of whist that it has learnt
