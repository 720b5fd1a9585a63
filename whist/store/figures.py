"""A profile's totals as text, for the Results page and for `whist statistics`."""

from whist.store.totals import Totals
from whist.words.phrase import numeral
from whist.words.statistics import Figure, Results


def figures_of(totals: Totals) -> dict[Figure, str]:
    return {
        Figure.HANDS: numeral(totals.hands),
        Figure.GAMES: f"{numeral(totals.games_won)} – {numeral(totals.games_lost)}",
        Figure.RUBBERS: f"{numeral(totals.rubbers_won)} – {numeral(totals.rubbers_lost)}",
        Figure.STREAK: Results.STREAK(totals.streak, best=numeral(totals.best_streak)),
        Figure.ODD_TRICKS: f"{numeral(totals.odd_tricks_won)} – {numeral(totals.odd_tricks_lost)}",
        Figure.SLAMS: f"{numeral(totals.slams_won)} – {numeral(totals.slams_lost)}",
        Figure.LURCHES: f"{numeral(totals.lurches_won)} – {numeral(totals.lurches_lost)}",
    }
