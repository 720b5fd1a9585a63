"""A lesson, played at the real table."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from whist.ai.company import PERSON, seat_players
from whist.engine import Card, Rules
from whist.lessons import LEARNER, Lesson, lessons
from whist.session.sitting import Sitting, new_match
from whist.store.saves import SavedHand
from whist.ui.input.intents import Do
from whist.ui.menu.page import Answer, Question
from whist.ui.menu.rows import Button
from whist.ui.occasions.match import offer_match
from whist.ui.occasions.occasion import Occasion
from whist.ui.paint.lettering import key

if TYPE_CHECKING:
    from whist.ui.app import App

_COMPANY = ("anne", "wentworth", PERSON, "emma")
_READING = 2.2  # ticks for each letter of praise


class LessonInPlay(Occasion):
    gives_help = False

    def __init__(self, app: App, lesson: Lesson, leave: Callable[[], None]) -> None:
        save = new_match(Rules(), seat_players(_COMPANY, [""] * 4))
        super().__init__(app, Sitting(replace(save, hands=(SavedHand(lesson.deal, lesson.opening),)), app.trace))
        self.lesson, self._leave = lesson, leave
        self.sides.title = f"Lesson {lessons().index(lesson) + 1}: {lesson.title}"
        self._praise = ""

    def begin(self) -> None:
        self.lay_out(0)
        cap = self.app.input.cap(Do.CONFIRM)
        how = (
            f"Choose a card with {key('left')}{key('right')}, and play it with {cap}"
            if cap
            else "Tap a card to play it."
        )
        self.app.open(Question(self.app, self.sides.title, f"{self.lesson.intro}\n\n{how}", {"Begin": None}))

    @property
    def finished(self) -> bool:
        return self.lesson.finished(self.hand)

    def computer_card(self) -> Card | None:
        return self.lesson.script_card(self.hand)

    def objection(self, card: Card) -> str:
        step = self.lesson.step_at(self.hand)
        return step.objection(card) if step and card not in step.right else ""

    def right_card(self) -> Card | None:
        step = self.lesson.step_at(self.hand)
        return step.right[0] if step else None

    def playing(self, card: Card) -> None:
        if step := self.lesson.step_at(self.hand):
            self._praise = step.praise
        if len(self.hand.trick.cards) == 3:  # the trick lies still while it is talked about
            self.director.linger = _READING * len(self._praise) * (1 if self.hand.turn is LEARNER else 0.6)

    def caption(self, *, on_turn: bool) -> str:
        step = self.lesson.step_at(self.hand)
        return step.prompt if step and on_turn else self._praise

    def sum_up(self) -> None:
        done = self.app.settings.lessons_done
        self.app.bureau.change(lessons_done=done if self.lesson.key in done else (*done, self.lesson.key))
        if self.hand.over:
            super().sum_up()
        else:
            self.app.audio.play("hand")
            self._moral()

    def next_steps(self) -> list[Button]:
        return [Button("Go on", self._moral)]

    def ways_out(self) -> list[Button]:
        return [Button("Leave the lesson", self._leave), Button("Quit the game", self.app.quit)]

    def _moral(self) -> None:
        later = lessons()[lessons().index(self.lesson) + 1 :]
        answers: dict[str, Answer] = {"Play a game": self._play_a_game, "All lessons": self._leave}
        if later:
            answers = {"Next lesson": lambda: LessonInPlay(self.app, later[0], self._leave).begin(), **answers}
        self.app.open(Question(self.app, "Well played", self.lesson.moral, answers, on_back=self._leave))

    def _play_a_game(self) -> None:
        self.app.home()
        offer_match(self.app)
