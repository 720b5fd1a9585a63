"""The statistics, as running totals of the records' results."""

from dataclasses import dataclass, field

from whist.engine import Trumps
from whist.games.catalogue import VARIANTS
from whist.store.result import STAKES, ResultRow

CHART_POINTS = 240


@dataclass
class Totals:
    """The sums of some of a profile's results, such as those played unaided under one set of rules."""

    hands: int = 0
    odd_tricks_won: int = 0
    odd_tricks_lost: int = 0
    slams_won: int = 0
    slams_lost: int = 0
    games_won: int = 0
    games_lost: int = 0
    lurches_won: int = 0
    lurches_lost: int = 0
    rubbers_won: int = 0
    rubbers_lost: int = 0
    streak: int = 0
    best_streak: int = 0
    chart: list[int] = field(default_factory=list)  # odd tricks won less lost, after every `stride` hands
    stride: int = 1
    since: str = ""

    @property
    def lead(self) -> int:
        return self.odd_tricks_won - self.odd_tricks_lost

    def count_hand(self, result: ResultRow) -> None:
        self.since = self.since or result.date
        self.hands += 1
        self.odd_tricks_won += max(0, result.tricks - 6)
        self.odd_tricks_lost += max(0, 7 - result.tricks)
        self.slams_won += result.tricks == 13
        self.slams_lost += result.tricks == 0
        if self.hands % self.stride == 0:
            self.chart.append(self.lead)
        if len(self.chart) == CHART_POINTS:
            self.chart = self.chart[1::2]
            self.stride *= 2

    def count_game(self, result: ResultRow) -> None:
        self.games_won += result.game > 0
        self.games_lost += result.game < 0
        self.lurches_won += result.lurch > 0
        self.lurches_lost += result.lurch < 0
        self.streak = self.streak + 1 if result.game > 0 else 0
        self.best_streak = max(self.best_streak, self.streak)

    def count_rubber(self, result: ResultRow) -> None:
        self.rubbers_won += result.rubber > 0
        self.rubbers_lost += result.rubber < 0


@dataclass
class VariantTotals:
    """The sums of a profile's results in one game, with help or without."""

    hands: int = 0
    tricks: int = 0
    points: int = 0
    bids: int = 0
    exact_bids: int = 0
    matches_won: int = 0
    matches_lost: int = 0
    streak: int = 0
    best_streak: int = 0


@dataclass
class ProfileTotals:
    """All of a profile's statistics: `Totals` by rules, level and help, and the counts for the fairness page."""

    totals: dict[str, Totals] = field(default_factory=dict)
    trumps: list[int] = field(default_factory=lambda: [0] * 14)  # hands by the number dealt
    honours: list[int] = field(default_factory=lambda: [0] * 5)
    as_dealer: float = 0  # of those hands, how many had the turn-up
    other_games: dict[str, VariantTotals] = field(default_factory=dict)

    def of(self, rules: str = "", level: str = "", helped: bool = False) -> Totals:
        """The totals under those rules and at that level; an empty one means all."""
        return self.totals.get(heading(rules, level, helped), Totals())

    def of_game(self, game: str, level: str = "", helped: bool = False) -> VariantTotals:
        """The same for German, knock-out or nomination whist."""
        return self.other_games.get(heading(game, level, helped), VariantTotals())

    @property
    def games(self) -> list[str]:
        """Those of the other games that have been played."""
        return [game for game in VARIANTS if self.of_game(game).hands or self.of_game(game, helped=True).hands]

    @property
    def rules(self) -> list[str]:
        return sorted({key.split("|")[0] for key in self.totals} - {""})

    def count(self, result: ResultRow) -> None:
        for totals in self._under(result, result.helped):
            totals.count_hand(result)
        if result.game:
            for totals in self._under(result, result.game_helped):
                totals.count_game(result)
        if result.rubber:
            for totals in self._under(result, result.rubber_helped):
                totals.count_rubber(result)
        if result.chance:
            self.trumps[result.trumps] += 1
            self.honours[result.honours] += 1
            rotating = result.rules in STAKES and STAKES[result.rules].trumps is not Trumps.TURNED
            # A suit named beforehand is as lucky as that of any card in the pack, and a seat holds a quarter of those.
            self.as_dealer += 0.25 if rotating else result.dealer

    def _under(self, result: ResultRow, helped: bool) -> list[Totals]:
        headings = [heading(rules, level, helped) for rules in ("", result.rules) for level in ("", result.level)]
        return [self.totals.get(each) or self.totals.setdefault(each, Totals()) for each in headings]


def heading(rules: str, level: str, helped: bool) -> str:
    return f"{rules}|{level}|{'helped' if helped else 'alone'}"
