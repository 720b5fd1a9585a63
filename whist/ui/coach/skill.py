"""How much a person gives away against the expert: beside the characters, over time, and by kind of decision."""

from collections.abc import Callable
from functools import partial

from whist.ai.situations import Situation
from whist.features.coach.history import History
from whist.features.coach.judge import Judge
from whist.features.coach.past import JudgedHand
from whist.features.coach.skill import FEWEST, LATEST, Measure, Period, periods, trend, weakest, yardsticks
from whist.model.cast import CHARACTERS
from whist.model.profile import Profile
from whist.ui.coach.estimate_charts import EstimateBar, draw_bars, draw_periods, figures
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Picture, Row, Words, aside
from whist.ui.paint.canvas import CENTRE
from whist.ui.paint.theme import NAVY
from whist.ui.shell.stage import Stage
from whist.words.coach.past import SituationName, SkillTab, SkillWords, WorkOn
from whist.words.names import LevelName
from whist.words.speech import headed
from whist.words.statistics import Results


class SkillPage(Page):
    """The page of a profile's skill, with a lesson and puzzles to try next. It updates as hands are judged."""

    name = "skill"
    tabs = tuple(SkillTab)
    width = 960
    least_height = 760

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
        self.tab = None  # until there is a measure, every tab would show the same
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
        judging = self._about_waiting_hands()
        measure = self.measure
        if not measure:
            waiting = Words(judging or SkillWords.TOO_FEW(FEWEST - self._hands), 20, NAVY, CENTRE)
            return [waiting, Picture(340, partial(draw_bars, _company())), aside(SkillWords.WHAT())]
        headline = SkillWords.YOURS(measure.hands, **figures(measure.overall))
        said = None
        if self.tab is SkillTab.COMPANY:
            you = EstimateBar(SkillWords.YOU(), measure.overall, stands_out=True)
            chart = partial(draw_bars, _company(you))
            key = SkillWords.COMPANY_KEY()
        elif self.tab is SkillTab.OVER_TIME:
            levels = {LevelName[level.upper()](): yardsticks()[level].overall.mean for level in ("novice", "book")}
            chart = partial(draw_periods, self._periods, levels)
            key = SkillWords.TIME_KEY(self._periods[-1].hands)
            each_period = (SkillWords.FIGURE(1, **figures(period.estimate)) for period in self._periods)
            said = headed((until[:10] for until, *_ in self._periods), each_period)
            if self._periods[1:]:
                headline = {-1: SkillWords.BETTER, 0: SkillWords.SAME, 1: SkillWords.WORSE}[trend(self._periods)]()
        else:
            book = yardsticks()["book"].situations
            worst = weakest(measure)
            bars = [
                EstimateBar(SituationName[each.name](), estimate, each is worst, book[each].mean)
                for each, estimate in measure.situations.items()
            ]
            chart = partial(draw_bars, bars)
            key = SkillWords.DECISIONS_KEY()
        return [
            Words(headline, 19, NAVY, CENTRE),
            Picture(340, chart, said),
            aside(judging or key, 16),
            Words(WorkOn[weakest(measure).name](), 19, align=CENTRE),
            self._practice(weakest(measure)),
        ]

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
        self.tab = (self.tab or SkillTab.COMPANY) if self.measure else None


def _company(*people: EstimateBar) -> list[EstimateBar]:
    characters = [EstimateBar(player.shown_name, yardsticks()[key].overall) for key, player in CHARACTERS.items()]
    return sorted([*people, *characters], key=lambda bar: bar.estimate.mean)
