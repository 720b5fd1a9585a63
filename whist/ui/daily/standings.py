"""The standings of a day of today's deals."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from whist.features.daily.day import DEALS, RIVALS, YOU, Placing
from whist.features.daily.diary import Diary
from whist.model.cast import CHARACTERS
from whist.model.player import Player
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Cells, Picture, Row, Words, aside
from whist.ui.paint.cameo import draw_face
from whist.ui.paint.canvas import CENTRE, Canvas, around
from whist.ui.paint.theme import NAVY
from whist.ui.shell.stage import Stage
from whist.words.daily import Daily, date_in_words
from whist.words.names import Name

_COLUMNS = (2.9, *[1] * DEALS, 1)


@dataclass
class _PlacingRow(Cells):
    """One player's row of the standings, with their cameo in the margin."""

    player: Player = field(default_factory=Player)

    def draw(self, canvas: Canvas, box: FRect, focused: bool) -> None:
        super().draw(canvas, box, focused)
        draw_face(canvas, self.player, self.player.name[:1], around((box.left - 16, box.centery), 30, 37))


class Standings(Page):
    """The page that ranks the person among the nine rivals. Before the first deal it explains the game."""

    name = "daily"
    width = 900

    def __init__(
        self,
        stage: Stage,
        diary: Diary,
        person: Player,
        buttons: Callable[[], list[Button]],
        compare: Callable[[int], object],
    ) -> None:
        day = diary.day
        super().__init__(stage, lambda: Daily.OF_DAY(date=date_in_words(day.date)))
        self._diary = diary
        self._day = day
        self._person = person
        self._buttons = buttons
        self._compare = compare
        self.focus = -1, 0

    @property
    def animating(self) -> bool:
        return super().animating or not (self._day.is_ranked or self._day.is_held_up)

    def body(self) -> list[Line]:
        day = self._day
        streak = Daily.STREAK(self._diary.streak) if self._diary.streak else ""
        if not day.done or not day.is_ranked:
            waiting = Daily.HELD_UP if day.is_held_up else Daily.WORKING
            words = waiting() if day.done else Daily.ABOUT()
            return [Picture(120, self._draw_rivals), Words(words, 21, align=CENTRE), aside(streak, 19)]
        phrase = Daily.FINAL if day.done == DEALS else Daily.SO_FAR
        verdict = phrase(day.done, place=day.place, field=len(RIVALS) + 1)
        deals = [Daily.DEAL(number=number + 1) for number in range(DEALS)]
        return [
            Words(f"{verdict} {streak}", 21, NAVY, CENTRE),
            Cells([Daily.PLAYER(), *deals, Daily.TOTAL()], _COLUMNS, heading=True),
            *map(self._line, day.ranking(range(day.done))),
            list(map(self._deal_button, range(day.done))),
        ]

    def foot(self) -> list[Row]:
        return list(self._buttons())

    def _deal_button(self, number: int) -> Row:
        label = Daily.DEAL_PLACED(number=number + 1, place=self._day.place_in_deal(number))
        return Button(label, partial(self._compare, number), size=19)

    def _line(self, placing: Placing) -> Cells:
        player = self._person if placing.key == YOU else CHARACTERS[placing.key]
        name = Daily.PLACED(place=placing.place, name=player.shown_name or Name.YOU())
        played = [str(tricks) for tricks in placing.tricks]
        unplayed = [""] * (DEALS - len(played))
        return _PlacingRow(
            [name, *played, *unplayed, str(sum(placing.tricks))], _COLUMNS, band=placing.key == YOU, player=player
        )

    def _draw_rivals(self, canvas: Canvas, box: FRect) -> None:
        step = box.width / len(RIVALS)
        for number, key in enumerate(RIVALS):
            face = around((box.left + step * (number + 0.5), box.centery), step - 6, (step - 6) * 1.25)
            draw_face(canvas, CHARACTERS[key], "", face)
