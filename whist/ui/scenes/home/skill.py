"""How much a person gives away against the expert: beside the characters, over time, and by kind of decision."""

from collections.abc import Callable
from functools import partial

from whist.ai.situations import Situation
from whist.session.judge import Judge
from whist.session.skill import FEWEST, LATEST, Measure, Period, periods, trend, weakest, yardsticks
from whist.store.company import CHARACTERS, Profile
from whist.store.history import History
from whist.store.past import JudgedHand
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Picture, Row, Words, aside
from whist.ui.menu.whiskers import Bar, draw_bars, draw_periods, figures
from whist.ui.paint.canvas import CENTRE
from whist.ui.paint.theme import NAVY
from whist.ui.shell.stage import Stage
from whist.words.names import LevelName
from whist.words.past import SituationName, Skill, SkillTab, WorkOn
from whist.words.speech import headed
from whist.words.statistics import Results


class SkillPage(Page):
    name = "skill"
    tabs = tuple(SkillTab)
    width = 960
    least_height = 760

    def __init__(
        self, stage: Stage, history: History, whose: Profile, judge: Judge, practice: Callable[[Situation], list[Row]]
    ) -> None:
        """`practice` gives the ways to get better at one kind of decision."""
        super().__init__(stage, lambda: Skill.WHOSE(name=whose.name) if whose.name else Skill.HEADING())
        self._history, self._who, self._judge, self._practice = history, whose.who, judge, practice
        self._waiting = 0  # hands that are still to be judged
        self._hands: int | None = None
        self.measure: Measure | None = None
        self.tab = None  # until there is a measure, every tab would show the same
        self._periods: list[Period] = []
        self._read_at = judge.judged
        self._load()

    @property
    def lively(self) -> bool:
        return super().lively or self._hands is None or self._judge.is_at_work

    def update(self) -> None:
        super().update()
        if self._read_at != self._judge.judged:
            self._read_at = self._judge.judged
            self._load()

    def body(self) -> list[Line]:
        if self._hands is None:
            return [aside(Results.ADDING_UP())]
        judging = self._about_waiting_hands()
        if not (measure := self.measure):
            waiting = Words(judging or Skill.TOO_FEW(FEWEST - self._hands), 20, NAVY, CENTRE)
            return [waiting, Picture(340, partial(draw_bars, _company())), aside(Skill.WHAT())]
        headline, said = Skill.YOURS(measure.hands, **figures(measure.overall)), None
        if self.tab is SkillTab.COMPANY:
            you = Bar(Skill.YOU(), measure.overall, stands_out=True)
            chart, key = partial(draw_bars, _company(you)), Skill.COMPANY_KEY()
        elif self.tab is SkillTab.OVER_TIME:
            levels = {LevelName[level.upper()](): yardsticks()[level].overall.mean for level in ("novice", "book")}
            chart, key = partial(draw_periods, self._periods, levels), Skill.TIME_KEY(self._periods[-1].hands)
            each_period = (Skill.FIGURE(1, **figures(period.estimate)) for period in self._periods)
            said = headed((until[:10] for until, *_ in self._periods), each_period)
            if self._periods[1:]:
                headline = {-1: Skill.BETTER, 0: Skill.SAME, 1: Skill.WORSE}[trend(self._periods)]()
        else:
            book, worst = yardsticks()["book"].situations, weakest(measure)
            bars = [
                Bar(SituationName[each.name](), estimate, each is worst, book[each].mean)
                for each, estimate in measure.situations.items()
            ]
            chart, key = partial(draw_bars, bars), Skill.DECISIONS_KEY()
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
        return (Skill.BEING_JUDGED if self._judge.is_at_work else Skill.WAITING)(self._waiting)

    def _load(self) -> None:
        self._history.waiting_hands(self._who, self._note_waiting)
        self._history.judged_hands(self._who, self._show)

    def _note_waiting(self, hands: int) -> None:
        self._waiting = hands

    def _show(self, hands: list[JudgedHand]) -> None:
        self._hands, self._periods = len(hands), periods(hands)
        self.measure = Measure.of(hands[-LATEST:]) if len(hands) >= FEWEST else None
        self.tab = (self.tab or SkillTab.COMPANY) if self.measure else None


def _company(*people: Bar) -> list[Bar]:
    characters = [Bar(player.shown_name, yardsticks()[key].overall) for key, player in CHARACTERS.items()]
    return sorted([*people, *characters], key=lambda bar: bar.estimate.mean)
