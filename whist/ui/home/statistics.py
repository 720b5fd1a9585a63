"""The statistics page."""

from functools import partial

from pygame import FRect

from whist.games.catalogue import VARIANTS
from whist.model.player import LEVELS, Player
from whist.model.stakes import stakes_title
from whist.store import fairness
from whist.store.figures import figures_of, game_figures
from whist.store.result import STAKES
from whist.store.totals import ProfileTotals
from whist.ui.home.trophies import classic_trophies, draw_trophies, game_trophies
from whist.ui.menu.charts import draw_bars, draw_lead
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Cells, Choice, Picture, Row, Words, aside, cycle
from whist.ui.paint.canvas import CENTRE, Canvas
from whist.ui.paint.theme import NAVY
from whist.ui.shell.scene import Report
from whist.ui.shell.stage import Stage
from whist.words.games.names import GameTitle, variant_title
from whist.words.names import LevelName
from whist.words.people import People
from whist.words.phrase import numeral
from whist.words.speech import headed
from whist.words.statistics import Fairness, Figure, HonourLuck, Results, StatisticsTab, TrumpLuck
from whist.words.title import TitleEntry

_COLUMNS = (1.4, 1, 1)


class StatisticsPage(Page):
    """The page of a profile's results by rules and level, with a chart and a check of the deals' fairness."""

    name = "statistics"
    tabs = tuple(StatisticsTab)
    width = 1220
    least_height = 700
    has_frontispiece = True

    def __init__(self, stage: Stage, reset: Report, people: Report) -> None:
        super().__init__(stage, lambda: People.STATISTICS(name=self.whose) if self.whose else TitleEntry.STATISTICS())
        self._reset = reset
        self._people = people
        self.player = Player()
        self.tally: ProfileTotals | None = None
        self.rules = self.level = ""

    @property
    def whose(self) -> str:
        return self.player.name

    @property
    def animating(self) -> bool:
        return super().animating or self.tally is None

    def show(self, tally: ProfileTotals | None) -> None:
        """Show these totals or, with None, that they are being added up."""
        self.tally = tally
        self.rules = tally.games[0] if tally and tally.games and not tally.rules else ""

    def draw_frontispiece(self, canvas: Canvas, box: FRect) -> None:
        tally = self.tally or ProfileTotals()
        if self.rules in VARIANTS:
            counts = game_trophies([tally.of_game(self.rules, self.level, helped) for helped in (False, True)])
        else:
            counts = classic_trophies([tally.of(self.rules, self.level, helped) for helped in (False, True)])
        draw_trophies(canvas, box, self.player, counts)

    def head(self) -> list[Line]:
        if not self.tally or self.tab is StatisticsTab.FAIRNESS:
            return []
        rules = ["", *sorted(self.tally.rules, key=_title), *self.tally.games]

        def step_rules(by: int) -> None:
            self.rules = cycle(rules, self.rules, by)

        def step_level(by: int) -> None:
            self.level = cycle(("", *LEVELS, "people"), self.level, by)

        title = GameTitle.CLASSIC() if self.tally.games and not self.rules else _title(self.rules)
        against = LevelName[self.level.upper()] if self.level else Results.ANY_LEVEL
        return [
            Choice(Results.RULES(), title, step_rules),
            Choice(Results.OPPONENTS(), against(), step_level),
        ]

    def body(self) -> list[Line]:
        if self.tally is None:
            return [aside(Results.ADDING_UP())]
        alone, helped = (self.tally.of(self.rules, self.level, helped) for helped in (False, True))
        if self.tab is StatisticsTab.FAIRNESS:
            return _fairness(self.tally)
        if self.tab is StatisticsTab.RESULTS and self.rules in VARIANTS:
            return _results(game_figures(self.tally, self.rules, self.level))
        if self.tab is StatisticsTab.RESULTS:
            return _results([(each(), figures_of(alone)[each], figures_of(helped)[each]) for each in Figure])
        if self.rules in VARIANTS:
            return [aside(Results.ONLY_CLASSIC())]
        if not alone.hands:
            return [aside(Results.NO_CHART())]
        sign = "+" if alone.lead > 0 else "−"
        lead = f"{sign}{numeral(abs(alone.lead))}" if alone.lead else Results.EVEN()
        chart = Picture(270, partial(draw_lead, [0, *alone.chart, alone.lead][: alone.hands + 1]), lead)
        return [chart, aside(Results.CHART(alone.hands, date=alone.since))]

    def foot(self) -> list[Row]:
        return [*super().foot(), Button(People.HEADING(), self._people), Button(Results.RESET(), self._reset)]


def _results(rows: list[tuple[str, str, str]]) -> list[Line]:
    return [
        Cells(["", Results.UNAIDED(), Results.HELPED()], _COLUMNS, heading=True),
        *(Cells(list(row), _COLUMNS) for row in rows),
        aside(Results.WHAT_IS_HELP()),
    ]


def _title(rules: str) -> str:
    if rules in VARIANTS:
        return variant_title(rules)
    if rules in STAKES:
        return stakes_title(STAKES[rules])
    return rules or Results.ALL_RULES()


def _fairness(tally: ProfileTotals) -> list[Line]:
    hands = sum(tally.trumps)
    if not hands:
        return [aside(Fairness.NO_HANDS())]
    charts: list[Row] = []
    averages = []
    verdicts = []
    for words, dealt, chance, columns in (
        (TrumpLuck, tally.trumps, fairness.trumps_expected(hands, tally.as_dealer), 8),
        (HonourLuck, tally.honours, fairness.honours_expected(hands, tally.as_dealer), 5),
    ):
        held = fairness.mean(dealt)
        expected = fairness.mean(chance)
        margin = fairness.margin(chance)
        said = f"{words.CHART()}\n{headed(range(len(dealt)), (count or '' for count in dealt))}"
        charts.append(Picture(236, partial(draw_bars, words.CHART(), dealt, chance, columns), said))
        averages.append(
            Cells([words.NAME(), numeral(held, 2), f"{numeral(expected, 2)} ± {numeral(margin, 2)}"], _COLUMNS)
        )
        luck = fairness.luck(dealt, chance)
        verdict = {0: words.ORDINARY, 1: words.GOOD, -1: words.POOR}[luck]
        verdicts.append(verdict())
    heading = Cells([Fairness.AVERAGE(hands), Fairness.DEALT(), Fairness.CHANCE()], _COLUMNS, heading=True)
    return [charts, heading, *averages, Words(" ".join(verdicts), 19, NAVY, CENTRE), aside(Fairness.KEY())]
