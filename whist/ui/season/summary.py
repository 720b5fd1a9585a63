"""The pages between the hands of an evening: a hand's summary, and the standings of a drive."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from whist.engine import HandResult, Seat
from whist.features.season.attempt import Attempt
from whist.features.season.drive import DriveStanding
from whist.features.season.goals import Goal
from whist.model.cast import PERSON
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Cells, Picture, Row, Words, aside
from whist.ui.menu.speech import SpeechRow
from whist.ui.paint.cameo import draw_face
from whist.ui.paint.canvas import CENTRE, LEFT, RIGHT, Canvas, around
from whist.ui.paint.theme import CRIMSON, GOLD, INK, NAVY, PARCHMENT, SEPIA
from whist.ui.season.goals import draw_seal, rival_name, so_far
from whist.ui.shell.scene import Report
from whist.ui.shell.speech import Reading
from whist.ui.shell.stage import Stage
from whist.ui.table.scenes.hand_summary import COLUMNS, HandSummary
from whist.ui.table.table import TablePicture
from whist.words.names import Name
from whist.words.season import AtDrive, Maxim, Story

_REMARKS = 2  # the most slips and costly cards that a summary names


class EveningSummary(HandSummary):
    """A hand's summary, with the goals. Its marks appear once the hand is marked."""

    def __init__(
        self,
        stage: Stage,
        table: TablePicture,
        next_steps: Callable[[], list[Button]],
        pause: Report,
        scores: Report,
        *,
        attempt: Attempt,
        on_tick: Report,
    ) -> None:
        super().__init__(stage, table, next_steps, pause, scores)
        self._attempt = attempt
        self._on_tick = on_tick

    @property
    def animating(self) -> bool:
        return super().animating or not (self._attempt.marked or self._attempt.is_held_up)

    def update(self) -> None:
        super().update()
        self._on_tick()

    def body(self) -> list[Line]:
        """The talk comes last, as it may have to be scrolled to."""
        talk: list[Line] = [line for line in self.lines if isinstance(line, SpeechRow)]
        return [*self.lines[: len(self.lines) - len(talk)], *self._marks(), *talk]

    def _marks(self) -> list[Line]:
        attempt = self._attempt
        evening = self._attempt.evening
        if not attempt.marked:
            return [aside(Story.HELD_UP() if attempt.is_held_up else Story.RECKONING())]
        marks = attempt.marks[-1]
        rival = Cells([Story.RIVAL(name=rival_name(evening)), str(marks.par), str(13 - marks.par)], COLUMNS)
        remarks = [
            *(Story.SLIP(number=trick, maxim=Maxim[name]()) for trick, name in marks.slips),
            *(Story.COSTLY(number=trick) for trick in marks.costly),
        ]
        shows_rival = evening.hands and evening.has_a_rival
        return [
            *([rival] if shows_rival else []),
            *(Words(remark, 16, CRIMSON, CENTRE, italic=True) for remark in remarks[:_REMARKS]),
            [Picture(60, partial(self._draw_goal, goal)) for goal in evening.goals],
        ]

    def reading(self) -> Reading:
        summary = super().reading()
        canvas = self.stage.canvas
        added = (row for line in self._marks() for row in (line if isinstance(line, list) else [line]))
        return summary._replace(lines=[*summary.lines, *(row.aloud(canvas) for row in added)])

    def sums(self, result: HandResult, account: str) -> list[Line]:
        return self.tricks_alone(result) if self._attempt.evening.hands else super().sums(result, account)

    def _draw_goal(self, goal: Goal, canvas: Canvas, box: FRect) -> None:
        """Draw a goal, with its seal faint while that may yet be lost."""
        attempt = self._attempt
        canvas.plate(box, PARCHMENT, radius=8)
        met = goal.is_met(attempt.marks)
        with canvas.faded(0.5 if met and not attempt.over else 1):
            draw_seal(canvas, around((box.left + 26, box.centery), 38, 38), goal, met)
        canvas.text(
            so_far(attempt, goal), FRect(box.left + 52, box.top + 2, box.width - 58, box.height - 4), 16, INK, LEFT
        )


class DriveStandings(Page):
    """The page that ranks the twelve players of a drive."""

    name = "standings"
    width = 980

    def __init__(self, stage: Stage, attempt: Attempt, buttons: Callable[[], list[Button]] = list) -> None:
        rounds = attempt.evening.hands
        after = partial(AtDrive.AFTER, rounds, number=len(attempt.marks)) if attempt.marks else AtDrive.STANDINGS
        super().__init__(stage, AtDrive.FINAL if attempt.over else after)
        self._attempt = attempt
        self._drive = attempt.drive
        self._buttons = buttons

    def body(self) -> list[Line]:
        rows: list[Row] = [Picture(62, partial(self._draw_line, line)) for line in self._drive.standings]
        half = len(rows) // 2
        lines: list[Line] = list(rows)
        if not self.stage.canvas.upright:
            lines = [[left, right] for left, right in zip(rows[:half], rows[half:], strict=True)]
        if self._is_between_rounds:
            lines.append(Words(self._next_table_in_words(), 20, NAVY, CENTRE, italic=True))
        return lines

    def foot(self) -> list[Row]:
        return [*self._buttons(), *super().foot()]

    def reading(self) -> Reading:
        """The standings from the top, though the page may be in two columns."""
        attempt = self._attempt
        lines = [
            f"{line.place}. {attempt.player(line.who).shown_name or Name.YOU()}, {Story.TRICKS()}: {line.total}"
            for line in self._drive.standings
        ]
        if self._is_between_rounds:
            lines.append(self._next_table_in_words())
        return Reading([self.heading(), *lines], self.focus_aloud())

    @property
    def _is_between_rounds(self) -> bool:
        return self._attempt.marked and not self._attempt.over

    def _next_table_in_words(self) -> str:
        attempt = self._attempt
        phrase = AtDrive.STAY if attempt.marks[-1].won_hand else AtDrive.MOVE
        return phrase(table=self._drive.table_of(PERSON) + 1, name=attempt.next_players()[Seat.NORTH].shown_name)

    def _draw_line(self, line: DriveStanding, canvas: Canvas, box: FRect) -> None:
        player = self._attempt.player(line.who)
        ours = line.who == PERSON
        quiet = INK if ours else SEPIA
        canvas.plate(box, GOLD if ours else PARCHMENT, INK if ours else "", radius=8, line=2)
        canvas.text(
            str(line.place), FRect(box.left + 4, box.top, 42, box.height), 22, INK if ours else CRIMSON, italic=True
        )
        draw_face(canvas, player, player.name[:1], around((box.left + 72, box.centery), 44, 55))
        name = FRect(box.left + 104, box.top + 4, box.width - 220, box.height - 8 if self._attempt.over else 32)
        canvas.text(player.shown_name or Name.YOU(), name, 19, INK, LEFT)
        if not self._attempt.over:
            table = AtDrive.TABLE(number=self._drive.table_of(line.who) + 1)
            canvas.text(table, FRect(name.bottomleft, (name.width, 22)), 14, quiet, LEFT, italic=True)
        latest = AtDrive.LATEST(line.latest) if self._attempt.marks else ""
        canvas.text(latest, FRect(box.right - 114, box.top, 50, box.height), 16, quiet, RIGHT, italic=True)
        canvas.text(str(line.total), FRect(box.right - 62, box.top, 50, box.height), 26, INK, RIGHT)
