"""The pages of an evening (its terms, its maxims and its closing), and the page of the Season's prizes."""

from collections.abc import Collection, Sequence
from functools import partial

from pygame import FRect

from whist.engine import Seat
from whist.features.season.advice import advice
from whist.features.season.attempt import Attempt
from whist.features.season.evenings import StoryLine
from whist.features.season.goals import MASTERY, Goal
from whist.features.season.progress import Reward, all_rewards
from whist.model.cast import EVERYBODY, PERSON
from whist.ui.menu.drawing_room import draw_room
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Picture, Row, Words, aside
from whist.ui.menu.tiles import in_lines
from whist.ui.paint.cameo import draw_face
from whist.ui.paint.canvas import CENTRE, LEFT, Canvas, around
from whist.ui.paint.theme import CRIMSON, GOLD, INK, NAVY, PARCHMENT, SEPIA
from whist.ui.season.goals import goal_lines, so_far
from whist.ui.season.story import draw_speech
from whist.ui.settings.furnishings import draw_look
from whist.ui.shell.scene import Report
from whist.ui.shell.stage import Stage
from whist.words.names import rules_in_full
from whist.words.phrase import Wording
from whist.words.season import HowItWent, Maxim, OnMap, Prize, SoFar, Story


class _EveningPage(Page):
    """A page about an attempt. With a way to `leave` it is shown over the evening's room, and else over the table."""

    width = 940

    def __init__(
        self, stage: Stage, heading: Wording, attempt: Attempt, buttons: Sequence[Button], leave: Report | None
    ) -> None:
        super().__init__(stage, heading)
        self._attempt = attempt
        self._buttons = buttons
        self._leave = leave
        self.focus = -1, 0

    def foot(self) -> list[Row]:
        return list(self._buttons) if self._leave else [*super().foot(), *self._buttons]

    def back(self) -> None:
        if self._leave:
            self._leave()
        else:
            self.close()

    def draw(self, canvas: Canvas) -> None:
        if self._leave:
            draw_room(canvas, self._attempt.evening.room)
        super().draw(canvas)


class Terms(_EveningPage):
    """The page of an evening's company, twist and goals, with the seals that are already `held`."""

    name = "terms"

    def __init__(
        self,
        stage: Stage,
        attempt: Attempt,
        held: Sequence[bool],
        buttons: Sequence[Button],
        leave: Report | None = None,
    ) -> None:
        super().__init__(stage, lambda: attempt.evening.title, attempt, buttons, leave)
        self._held = held

    def body(self) -> list[Line]:
        evening = self._attempt.evening
        lines: list[Line] = [
            Picture(150, self._draw_company),
            Words(self._rules(), 18, NAVY, CENTRE, italic=True),
            Words(evening.twist, 20, align=CENTRE),
            *goal_lines(self._attempt, [self._beside(goal) for goal in evening.goals], self._held),
        ]
        if evening.asks(*MASTERY):
            lines.append(aside(Story.MASTERY(), 16))
        return lines

    def _beside(self, goal: Goal) -> str:
        """How the goal stands or, before any hand is played, what it is for."""
        if self._attempt.marks:
            return so_far(self._attempt, goal)
        if not self._attempt.evening.is_in_the_story:
            return ""
        return Story.FOR_MASTERY() if goal.aim in MASTERY else Story.TO_GO_ON()

    def _rules(self) -> str:
        evening = self._attempt.evening
        if evening.is_drive:
            return Story.ROUNDS(evening.hands, table=self._attempt.drawn.table_of(PERSON) + 1)
        return Story.HANDS(evening.hands) if evening.hands else rules_in_full(evening.rules)

    def _draw_company(self, canvas: Canvas, box: FRect) -> None:
        step = min(230, box.width / 3)
        roles = {Seat.WEST: Story.LEFT, Seat.NORTH: Story.PARTNER, Seat.EAST: Story.RIGHT}
        for place, (seat, role) in enumerate(roles.items()):
            x = box.centerx + step * (place - 1)
            player = self._attempt.session.players[seat]
            if seat is Seat.NORTH:
                canvas.glow(around((x, box.top + 50), 170, 130), GOLD)
            draw_face(canvas, player, "", around((x, box.top + 50), 80, 100))
            canvas.text(player.shown_name, around((x, box.top + 115), step - 6, 26), 18, INK)
            canvas.text(role(), around((x, box.top + 138), step - 6, 22), 15, SEPIA, italic=True)


class Maxims(Page):
    """The page that lists an evening's maxims."""

    name = "maxims"
    width = 900

    def __init__(self, stage: Stage, maxims: Sequence[Maxim]) -> None:
        super().__init__(stage, Story.MAXIMS)
        self._maxims = maxims

    def body(self) -> list[Line]:
        return [Picture(54, partial(self._draw, maxim)) for maxim in self._maxims]

    def _draw(self, maxim: Maxim, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box, PARCHMENT, radius=8)
        canvas.sprite("star", around((box.left + 24, box.centery), 16, 16), CRIMSON)
        canvas.text(maxim(), FRect(box.left + 46, box.top, box.width - 54, box.height), 19, INK, LEFT)


class EveningEndPage(_EveningPage):
    """The page that ends an evening, with a farewell, the seals and any new prizes. A lost one has some advice."""

    name = "closing"

    def __init__(
        self, stage: Stage, attempt: Attempt, prizes: Sequence[Reward], buttons: Sequence[Button], leave: Report
    ) -> None:
        super().__init__(stage, HowItWent[attempt.outcome.upper()], attempt, buttons, leave)
        self._prizes = prizes

    def body(self) -> list[Line]:
        attempt = self._attempt
        lines: list[Line] = [
            Picture(190, partial(_draw_farewell, attempt.evening.closings[attempt.outcome])),
            *goal_lines(attempt, [self._beside(goal) for goal in attempt.evening.goals], attempt.met),
            *(Picture(72, partial(_draw_won, prize)) for prize in self._prizes),
        ]
        if not attempt.is_passed:
            lines.append(Words(advice(attempt.evening, attempt.marks), 20, NAVY, CENTRE))
        return lines

    def _beside(self, goal: Goal) -> str:
        if goal.aim in MASTERY and not self._attempt.is_played_out:
            return SoFar.CLOSED_EARLY()
        return so_far(self._attempt, goal)


class Prizes(Page):
    """The page of every prize, and how each is won."""

    name = "prizes"
    width = 1060

    def __init__(self, stage: Stage, won: Collection[Reward]) -> None:
        super().__init__(stage, OnMap.PRIZES)
        self._won = won

    def body(self) -> list[Line]:
        pictures = [Picture(124, partial(self._draw, prize)) for prize in all_rewards()]
        return in_lines(pictures, 2 if self.stage.canvas.upright else 3)

    def _draw(self, prize: Reward, canvas: Canvas, box: FRect) -> None:
        won = prize in self._won
        canvas.plate(box, PARCHMENT, GOLD if won else "", radius=8, line=3)
        picture = FRect(box.left + 10, box.top + 10, box.width * 0.38, box.height - 20)
        with canvas.faded(1 if won else 0.35):
            draw_look(canvas, prize.setting, prize.place, picture)
        words = FRect(picture.right + 6, box.top + 6, box.right - picture.right - 12, box.height / 2 - 4)
        canvas.text(prize.name, words, 18, INK)
        status = Prize.HELD() if won else prize.how_to_win
        canvas.text(status, words.move(0, words.height), 15, NAVY if won else SEPIA, italic=True)


def _draw_farewell(speech: StoryLine, canvas: Canvas, box: FRect) -> None:
    draw_face(canvas, EVERYBODY[speech.who], "", around((box.left + 70, box.centery - 2), 140, 175))
    draw_speech(canvas, FRect(box.left + 166, box.top + 6, box.width - 166, box.height - 10), speech, 21)


def _draw_won(prize: Reward, canvas: Canvas, box: FRect) -> None:
    canvas.enamel(box, GOLD, INK, radius=8)
    draw_look(canvas, prize.setting, prize.place, FRect(box.left + 10, box.top + 6, 100, box.height - 12))
    words = FRect(box.left + 124, box.top, box.width - 134, box.height)
    canvas.text(Prize.WON(prize=prize.name), words, 20, INK, LEFT)
