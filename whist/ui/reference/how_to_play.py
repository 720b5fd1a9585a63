"""The rules, the scoring, the controls, four tips and some questions."""

from pygame import FRect

from whist.engine import Side, Suit
from whist.ui.input.intents import KEYBOARD, POINTER, Do
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Cells, Picture, Row, TopicRow, cycle
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.counters import draw_counters
from whist.ui.paint.lettering import key
from whist.ui.paint.theme import BAIZE, BRASS, SEPIA
from whist.ui.reference.examples import examples, illustrate
from whist.ui.shell.stage import Stage
from whist.words.how_to_play import (
    Aside,
    ByPointer,
    Control,
    HelpTab,
    QuestionsTopics,
    RulesTopics,
    ScoringTopics,
    TipsTopics,
    topics,
)
from whist.words.learn import Learning
from whist.words.phrase import Phrase
from whist.words.title import KeyName

_TOPICS: dict[object, type[Phrase]] = {
    HelpTab.RULES: RulesTopics,
    HelpTab.SCORING: ScoringTopics,
    HelpTab.TIPS: TipsTopics,
    HelpTab.QUESTIONS: QuestionsTopics,
}
_JOBS = (Do.CONFIRM, Do.BACK, Do.LAST_TRICK, Do.SCORES, Do.HINT)


class HowToPlay(Page):
    name = "how-to-play"
    tabs = tuple(HelpTab)
    width = 1000
    least_height = 764

    def __init__(self, stage: Stage, *, kiosk: bool = False) -> None:
        super().__init__(stage, Learning.HOW_TO_PLAY)
        self._kiosk = kiosk

    def body(self) -> list[Line]:
        if self.tab is HelpTab.CONTROLS:
            return [Cells([job(), how], (3, 2)) for job, how in self._controls()]
        answers: dict[Phrase, Phrase] = {QuestionsTopics.SAVED: Aside.NOT_SAVED_IN_KIOSK} if self._kiosk else {}
        lines = [TopicRow(heading(), answers.get(heading, text)()) for heading, text in topics(_TOPICS[self.tab])]
        pictures: dict[object, list[Line]] = {
            HelpTab.RULES: [Picture(118, _draw_examples)],
            HelpTab.SCORING: [Picture(78, _draw_scores)],
        }
        return [*lines, *pictures.get(self.tab, [])]

    def foot(self) -> list[Row]:
        """The tabs are too high for somebody who has lowered the controls."""
        following = cycle(self.tabs, self.tab or HelpTab.RULES, 1)
        onward = Button(following(), lambda: self._choose_tab(following))
        return [*[onward] * self.stage.settings.lowered, *super().foot()]

    def _controls(self) -> list[tuple[Phrase, str]]:
        device, cap, label = self.stage.input.device, self.stage.input.cap, self.stage.input.keys.label
        if device == POINTER:
            return [(job, how()) for job, how in topics(ByPointer)]
        jobs, buttons = [(Control[do.name], cap(do)) for do in _JOBS], (Control.BUTTONS, key("up"))
        if device != KEYBOARD:
            jump = [(Control.JUMP, Control.JUMP_BY_PAD())] * (not self.stage.input.pads.is_encoder(device))
            return [(Control.CHOOSE, Control.CHOOSE_BY_PAD(pad=key("d-pad"))), *jump, *jobs, buttons]
        return [
            (Control.CHOOSE, Control.CHOOSE_BY_KEY(arrows=f"{key('left')} {key('right')}", tab=key(KeyName.TAB()))),
            *jobs,
            (Control.UNDO_AND_PANEL, f"{cap(Do.UNDO)}  {cap(Do.CARDS_PLAYED)}"),
            *[(Control.GLOSSARY, f"{cap(Do.SIGNALS)}  {cap(Do.GLOSSARY)}")] * (not self._kiosk),
            (Control.SPEED, f"{key(label(Do.FASTER))}  {key(label(Do.SLOWER))}"),
            buttons,
            *[(Control.SCREEN_AND_SOUND, f"{key('F11')}  {cap(Do.MUTE)}")] * (not self._kiosk),
        ]


def _draw_examples(canvas: Canvas, box: FRect) -> None:
    captions = Aside.FOLLOWED(), Aside.TRUMPED(), Aside.SEVEN()
    for number, (trick, caption) in enumerate(zip(examples(Suit.SPADES), captions, strict=True)):
        x = box.left + box.width * (number + 0.5) / 3
        illustrate(canvas, around((x, box.top + 54), box.width / 3, min(76, box.width / 9)), trick)
        canvas.text(caption, around((x, box.bottom - 12), box.width / 3, 24), 16, SEPIA, italic=True)


def _draw_scores(canvas: Canvas, box: FRect) -> None:
    canvas.plate(box, BAIZE, BRASS)
    scores = (2, 6, 7, 9) if canvas.upright else (2, 5, 6, 7, 9)
    for number, score in enumerate(scores):
        x = box.left + box.width * (number + 0.5) / len(scores)
        canvas.text(str(score), around((x - 62, box.centery), 26, 44), 26)
        draw_counters(canvas, (x + 12, box.centery), Side.NORTH_SOUTH, score)
