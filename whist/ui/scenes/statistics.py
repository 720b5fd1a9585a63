"""Results by rules and level, and how the cards have fallen."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from whist.ai.company import LEVELS
from whist.store import fairness
from whist.store.tally import Tally, Totals
from whist.ui.menu.charts import draw_bars, draw_lead
from whist.ui.menu.page import Line, Page, Question
from whist.ui.menu.rows import Button, Cells, Choice, Picture, Row, Words, cycle
from whist.ui.paint.canvas import CENTRE
from whist.ui.paint.theme import NAVY, SEPIA
from whist.ui.words import count

if TYPE_CHECKING:
    from whist.ui.app import App

_FIGURES: dict[str, Callable[[Totals], str]] = {
    "Hands": lambda totals: f"{totals.hands:,}",
    "Games won – lost": lambda totals: f"{totals.games_won:,} – {totals.games_lost:,}",
    "Rubbers won – lost": lambda totals: f"{totals.rubbers_won:,} – {totals.rubbers_lost:,}",
    "Games won running": lambda totals: f"{totals.streak:,} (best {totals.best_streak:,})",
    "Odd tricks for – against": lambda totals: f"{totals.odd_tricks_won:,} – {totals.odd_tricks_lost:,}",
    "Slams for – against": lambda totals: f"{totals.slams_won:,} – {totals.slams_lost:,}",
    "Lurches for – against": lambda totals: f"{totals.lurches_won:,} – {totals.lurches_lost:,}",
}
_COLUMNS = (1.4, 1, 1)


class Statistics(Page):
    name = "statistics"
    heading = "Statistics"
    tabs = ("Results", "Over time", "Fairness")
    width = 900
    least_height = 680

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tally: Tally | None = None
        self.rules = self.level = ""
        app.bureau.tally(self._loaded)

    @property
    def lively(self) -> bool:
        return super().lively or self.tally is None

    def head(self) -> list[Line]:
        if not self.tally or self.tab == "Fairness":
            return []
        rules = ["", *self.tally.rules]

        def step_rules(by: int) -> None:
            self.rules = cycle(rules, self.rules, by)

        def step_level(by: int) -> None:
            self.level = cycle(("", *LEVELS, "people"), self.level, by)

        against = {"": "Any level", "book": "By the book"}.get(self.level, self.level.title())
        return [Choice("Rules", self.rules or "All rules", step_rules), Choice("Opponents", against, step_level)]

    def body(self) -> list[Line]:
        if self.tally is None:
            return [_remark("Adding up…")]
        alone, helped = (self.tally.of(self.rules, self.level, helped) for helped in (False, True))
        if self.tab == "Fairness":
            return _fairness(self.tally)
        if self.tab == "Results":
            return [
                Cells(["", "Unaided", "With help"], _COLUMNS, heading=True),
                *(Cells([label, figure(alone), figure(helped)], _COLUMNS) for label, figure in _FIGURES.items()),
                _remark("A hint, an undo or a replay counts as help."),
            ]
        if not alone.hands:
            return [_remark("Play a hand without help, and its result will be charted here.")]
        words = f"Odd tricks won minus lost, over {count(alone.hands, 'unaided hand')} since {alone.since}"
        return [Picture(270, partial(draw_lead, [0, *alone.chart, alone.lead][: alone.hands + 1])), _remark(words)]

    def foot(self) -> list[Row]:
        text = "Every result will be forgotten. Your saved match and your settings will stay."
        ask = Question(self.app, "Reset the statistics?", text, {"Keep them": None, "Reset": self._reset})
        return [*super().foot(), Button("Reset", lambda: self.app.open(ask))]

    def _loaded(self, tally: Tally) -> None:
        self.tally = tally

    def _reset(self) -> None:
        self.tally, self.rules = None, ""
        self.app.bureau.reset_statistics()
        self.app.bureau.tally(self._loaded)


def _fairness(tally: Tally) -> list[Line]:
    hands = sum(tally.trumps)
    if not hands:
        return [_remark("Once you have played a hand, this page sets your cards beside what chance predicts.")]
    trumps, honours = (
        chance(hands, tally.as_dealer) for chance in (fairness.trumps_expected, fairness.honours_expected)
    )
    return [
        [
            Picture(236, partial(draw_bars, "Trumps in your hand", tally.trumps, trumps, 8)),
            Picture(236, partial(draw_bars, "Honours in your hand", tally.honours, honours, 5)),
        ],
        Cells([f"On average, in {count(hands, 'hand')}", "You were dealt", "Chance gives"], _COLUMNS, heading=True),
        *(
            Cells(
                [label, f"{fairness.mean(dealt):.2f}", f"{fairness.mean(chance):.2f} ± {fairness.margin(chance):.2f}"],
                _COLUMNS,
            )
            for label, dealt, chance in (("Trumps", tally.trumps, trumps), ("Honours", tally.honours, honours))
        ),
        Words(
            _verdict(tally.trumps, trumps, "trumps") + " " + _verdict(tally.honours, honours, "honours"),
            19,
            NAVY,
            CENTRE,
        ),
        _remark("The bars are your hands. The crimson marks are what chance predicts."),
    ]


def _verdict(dealt: Sequence[float], chance: Sequence[float], what: str) -> str:
    """Ordinary luck is what a fair pack gives nineteen players in twenty."""
    excess = fairness.mean(dealt) - fairness.mean(chance)
    luck = (
        "ordinary" if abs(excess) <= fairness.margin(chance) else "unusually good" if excess > 0 else "unusually poor"
    )
    return f"Your luck with {what} is {luck}."


def _remark(words: str) -> Words:
    return Words(words, 17, SEPIA, CENTRE, italic=True)
