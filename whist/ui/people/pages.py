"""Choosing a player by their cameo, and one person's profile."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from whist.model.player import Player
from whist.model.profile import CAMEOS, Profile
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Choice, ListRow, Picture, Row, cycle
from whist.ui.menu.tiles import in_lines, player_tile
from whist.ui.paint.cameo import draw_face
from whist.ui.paint.canvas import Canvas, around
from whist.ui.shell.scene import Report
from whist.ui.shell.stage import Stage
from whist.words.names import Name
from whist.words.people import People
from whist.words.title import Common


class ChoosePlayerPage(Page):
    """A page of cameos, from which one player is chosen."""

    name = "people"
    width = 860

    def __init__(
        self,
        stage: Stage,
        heading: str,
        candidates: Callable[[], list[Player]],
        choose: Callable[[Player], object],
        buttons: Sequence[Button] = (),
        first: str | None = None,
    ) -> None:
        """The focus begins on the one named `first`."""
        super().__init__(stage, lambda: heading)
        self._candidates = candidates
        self._choose = choose
        self._buttons = buttons
        names = [player.name for player in candidates()]
        self.focus = divmod(names.index(first) if first in names else 0, self._across)
        self.reveal_focus()

    def body(self) -> list[Line]:
        tiles = [player_tile(each, _label(each), partial(self._choose, each)) for each in self._candidates()]
        return in_lines(tiles, self._across)

    def foot(self) -> list[Row]:
        return [*self._buttons, *super().foot()]

    @property
    def _across(self) -> int:
        return min(max(len(self._candidates()), 4), 5)


class ProfilePage(Page):
    """A page on which one person changes their cameo or name, or deletes their profile."""

    name = "profile"
    width = 680

    def __init__(
        self, stage: Stage, profile: Profile, set_cameo: Callable[[str], object], rename: Report, delete: Report
    ) -> None:
        super().__init__(stage, lambda: self.profile.name or People.WHOSE())
        self.profile = profile
        self._set_cameo = set_cameo
        self._rename = rename
        self._delete = delete

    def body(self) -> list[Line]:
        place = CAMEOS.index(self.profile.cameo) + 1
        return [
            Picture(210, self._draw_cameo),
            Choice(People.CAMEO(), People.CAMEO_NUMBER(len(CAMEOS), number=place), self._step_cameo),
            ListRow(People.NAME(), self._rename, value=self.profile.name or People.NO_NAME()),
        ]

    def foot(self) -> list[Row]:
        return [Button(Common.DONE(), self.back), Button(People.DELETE(), self._delete)]

    def _step_cameo(self, by: int) -> None:
        self._set_cameo(cycle(CAMEOS, self.profile.cameo, by))

    def _draw_cameo(self, canvas: Canvas, box: FRect) -> None:
        draw_face(canvas, self.profile.player, self.profile.name[:1], around(box.center, 160, 200))


def _label(player: Player) -> str:
    if player.guest:
        return People.GUEST()
    return player.shown_name or Name.YOU()
