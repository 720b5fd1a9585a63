"""A profile's totals as text, for the Results page and for `whist statistics`."""

from whist.store.totals import ProfileTotals, Totals, VariantTotals
from whist.words.phrase import Phrase, numeral
from whist.words.statistics import Figure, GameFigure, Results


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


def game_figures(totals: ProfileTotals, game: str, level: str = "") -> list[tuple[str, str, str]]:
    """The rows for one of the other games: a label, the figure unaided, and the figure with help."""
    both = [totals.of_game(game, level, helped) for helped in (False, True)]
    alone, helped = map(_game_figures, both)
    if all(each.points == each.tricks for each in both):  # as in knock-out, which has no points
        del alone[GameFigure.POINTS]
    if not any(each.bids for each in both):
        del alone[GameFigure.EXACT_BIDS]
    return [(label(), figure, helped[label]) for label, figure in alone.items()]


def _game_figures(totals: VariantTotals) -> dict[Phrase, str]:
    return {
        Figure.HANDS: numeral(totals.hands),
        Figure.GAMES: f"{numeral(totals.matches_won)} – {numeral(totals.matches_lost)}",
        Figure.STREAK: Results.STREAK(totals.streak, best=numeral(totals.best_streak)),
        GameFigure.TRICKS: numeral(totals.tricks),
        GameFigure.POINTS: numeral(totals.points),
        GameFigure.EXACT_BIDS: GameFigure.SOME_OF(some=numeral(totals.exact_bids), all=numeral(totals.bids)),
    }
