"""The page Your skill: a rank among the characters, and one piece of advice."""

from collections.abc import Callable

from pygame import FRect

from whist.ai.situations import Situation
from whist.features.coach.history import History
from whist.features.coach.judge import Judge
from whist.features.coach.past import JudgedHand
from whist.features.coach.skill import (
    FEWEST,
    LATEST,
    Measure,
    Period,
    ladder,
    peer,
    periods,
    rung,
    trend,
    weakest,
)
from whist.model.cast import CHARACTERS
from whist.model.profile import Profile
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Picture, Row, Words, aside
from whist.ui.paint.cameo import draw_face
from whist.ui.paint.canvas import CENTRE, Canvas, around
from whist.ui.paint.theme import INK, NAVY, PALE_GOLD
from whist.ui.shell.stage import Stage
from whist.words.coach.past import SkillWords, WorkOn
from whist.words.statistics import Results


class SkillPage(Page):
    """The page of a profile's skill, with a lesson and puzzles to try next. It updates as hands are judged."""

    name = "skill"
    width = 960

    def __init__(
        self, stage: Stage, history: History, whose: Profile, judge: Judge, practice: Callable[[Situation], list[Row]]
    ) -> None:
        """`practice` gives the ways to get better at one kind of decision."""
        super().__init__(stage, lambda: SkillWords.WHOSE(name=whose.name) if whose.name else SkillWords.HEADING())
        self._history = history
        self._who = whose.who
        self._judge = judge
        self._practice = practice
        self._waiting = 0  # hands that are still to be judged
        self._hands: int | None = None
        self.measure: Measure | None = None
        self._player = whose.player
        self._periods: list[Period] = []
        self._read_at = judge.judged
        self._load()

    @property
    def animating(self) -> bool:
        return super().animating or self._hands is None or self._judge.is_at_work

    def update(self) -> None:
        super().update()
        if self._read_at != self._judge.judged:
            self._read_at = self._judge.judged
            self._load()

    def body(self) -> list[Line]:
        if self._hands is None:
            return [aside(Results.ADDING_UP())]
        waiting = self._about_waiting_hands()
        measure = self.measure
        stair = Picture(280 if self.stage.canvas.upright else 170, self._draw_ladder)
        if not measure:
            headline = waiting or SkillWords.TOO_FEW(FEWEST - self._hands)
            return [Words(headline, 20, NAVY, CENTRE), stair, aside(SkillWords.WHAT())]
        key = peer(measure)
        phrase = SkillWords.YOURS if key else SkillWords.BEGINNER
        headline = phrase(measure.hands, name=CHARACTERS[key or ladder()[0]].shown_name)
        if len(self._periods) > 1 and trend(self._periods) < 0:
            headline = f"{headline} {SkillWords.BETTER()}"
        lines: list[Line] = [Words(headline, 21, NAVY, CENTRE), stair]
        if waiting:
            lines.append(aside(waiting, 16))
        return [*lines, Words(WorkOn[weakest(measure).name](), 20, align=CENTRE), self._practice(weakest(measure))]

    def _draw_ladder(self, canvas: Canvas, box: FRect) -> None:
        """The characters as a stair that climbs to the right, with the player on a step among them.

        An upright screen has it in two flights, the better players above.
        """
        players = [CHARACTERS[key] for key in ladder()]
        if self.measure:
            players.insert(rung(self.measure), self._player)
        abreast = (len(players) + 1) // 2 if canvas.upright else len(players)
        step = box.width / abreast
        for place, player in enumerate(players):
            flight, along = divmod(place, abreast)
            column = FRect(box.left + step * along, box.bottom - 122 - 132 * flight - 5 * along, step, 120)
            name = player.shown_name or SkillWords.YOU()
            if player.is_person:
                canvas.plate(column, PALE_GOLD, radius=10)
            draw_face(canvas, player, player.name[:1], around((column.centerx, column.top + 40), 56, 70))
            canvas.text(name, FRect(column.left + 2, column.top + 78, step - 4, 40), 14, INK)

    def _about_waiting_hands(self) -> str:
        if not self._waiting:
            return ""
        if self._judge.is_at_work:
            return SkillWords.BEING_JUDGED(self._waiting)
        return SkillWords.WAITING(self._waiting)

    def _load(self) -> None:
        self._history.waiting_hands(self._who, self._note_waiting)
        self._history.judged_hands(self._who, self._show)

    def _note_waiting(self, hands: int) -> None:
        self._waiting = hands

    def _show(self, hands: list[JudgedHand]) -> None:
        self._hands = len(hands)
        self._periods = periods(hands)
        self.measure = Measure.of(hands[-LATEST:]) if len(hands) >= FEWEST else None
