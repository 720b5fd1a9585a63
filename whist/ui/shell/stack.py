"""The scenes on show. Only the loop and the flows hold the stack."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from whist.ui.shell.scene import Scene

T = TypeVar("T")


class SceneStack:
    """The scenes that are open, from the undermost. Only the top one hears input."""

    def __init__(self, on_arrival: Callable[[], object]) -> None:
        self.scenes: list[Scene] = []
        self.changed = True  # since the last drawing
        self.running = True
        self._on_arrival = on_arrival

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def visible(self) -> list[Scene]:
        return self.scenes[max(index for index, scene in enumerate(self.scenes) if not index or not scene.overlay) :]

    def show(self, scene: Scene) -> None:
        """Make `scene` the only one."""
        self.scenes = [scene]
        self.changed = True
        self._on_arrival()

    def open(self, scene: Scene) -> None:
        """Lay `scene` over the others, until it calls its `close`."""
        self.top.covering()
        if self.top.on_covered:
            self.top.on_covered(True)
        self.top.covered = True
        scene.over_an_overlay = any(each.overlay for each in self.scenes)
        scene.close = partial(self._close, scene)
        self.scenes = [*self.scenes, scene]
        self.changed = True
        self._on_arrival()

    def restore(self, scenes: list[Scene]) -> None:
        """Go back to what `scenes` held before another was shown in their place."""
        self.scenes = scenes
        self.changed = True
        self._on_arrival()

    def unless_moved_on(self, callback: Callable[[T], object]) -> Callable[[T], None]:
        """`callback`, for an answer that comes later. It is dropped if another scene is on top by then."""
        asked_from = self.top

        def answered(answer: T) -> None:
            if self.top is asked_from:
                callback(answer)

        return answered

    def quit(self) -> None:
        self.running = False

    def _close(self, scene: Scene) -> None:
        if scene is self.top:
            self.scenes = self.scenes[:-1]
            self.changed = True
            self.top.covered = False
            self.top.uncovered()
            if self.top.on_covered:
                self.top.on_covered(False)
