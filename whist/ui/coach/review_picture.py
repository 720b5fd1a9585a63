"""Drawing a review: the cards with their marks, the chart, the panel and the result."""

from whist.features.coach.study import Study
from whist.ui.coach.choices import draw_chips, draw_panel
from whist.ui.coach.commentary import Comment
from whist.ui.coach.playback import Frame
from whist.ui.coach.review_board import ReviewBoard
from whist.ui.coach.verdict import draw_line, draw_verdict
from whist.ui.paint.canvas import Canvas


def draw_review(
    canvas: Canvas, board: ReviewBoard, study: Study, frame: Frame | None, chosen: int | None, comment: Comment
) -> None:
    """`frame` is that of any line being played, and `chosen` is the place of any alternative that has the focus."""
    worth = study.worth
    choices = None if frame else study.alternatives
    board.starred = worth.best.card if worth and worth.is_known and not worth.is_equal else None
    board.lit = choices.choices[chosen] if choices and chosen is not None else ()
    marked = [] if frame else study.analysis.costly.values()
    board.costly = [each.card for each in (*marked, worth) if each and each.is_costly]
    if frame and frame.is_best:
        board.costly = []
    board.draw(canvas)
    draw_line(canvas, board.regions.line, study.analysis, study.trick)
    has_chips = choices is not None and len(choices.choices) > 1
    draw_panel(canvas, board.regions.panel, *comment, has_chips=has_chips)
    if choices and has_chips:
        place = choices.place_of(choices.played) if chosen is None else chosen
        draw_chips(canvas, board.regions.panel, choices, place)


def draw_result(canvas: Canvas, board: ReviewBoard, study: Study, *, of_par: bool) -> None:
    """Draw par beside the tricks taken. In the hand in which par was made, those are one figure."""
    hand = study.subject.hand
    taken = hand.won[study.seat.side] if hand.over else None
    if of_par:
        draw_verdict(canvas, board.regions.verdict, study.analysis, taken, None)
    else:
        draw_verdict(canvas, board.regions.verdict, study.analysis, study.analysis.par, taken)
