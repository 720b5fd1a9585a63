"""The How to play page."""

import sys
from collections.abc import Iterable
from functools import partial

from pygame import FRect

from whist.engine import Side, Suit
from whist.games.variant import Variant
from whist.model.cast import CHARACTERS
from whist.ui.input.intents import KEYBOARD, POINTER, Do
from whist.ui.menu.menu import Placed
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Button, Cells, Picture, Row, TopicRow, cycle
from whist.ui.paint.canvas import Canvas, around
from whist.ui.paint.counters import draw_counters
from whist.ui.paint.lettering import key
from whist.ui.paint.theme import BAIZE, BRASS, SEPIA
from whist.ui.reference.convention_card import ConventionCard
from whist.ui.reference.examples import examples, illustrate
from whist.ui.reference.game_guide import GameGuide
from whist.ui.reference.glossary import GlossaryPage
from whist.ui.shell.stage import Stage
from whist.words.games.names import variant_title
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
from whist.words.table import Tools
from whist.words.title import KeyName

_TOPICS: dict[object, type[Phrase]] = {
    HelpTab.RULES: RulesTopics,
    HelpTab.SCORING: ScoringTopics,
    HelpTab.TIPS: TipsTopics,
    HelpTab.QUESTIONS: QuestionsTopics,
}
_JOBS = (Do.CONFIRM, Do.BACK, Do.LAST_TRICK, Do.SCORES, Do.HINT)


class HowToPlay(Page):
    """The game's one reference. It has tabs for the rules and the rest, and for the glossary and the conventions.

    The glossary begins with the terms in `texts`. A kiosk has neither of those two tabs, nor that of the other games.
    At a table of one of those, whose `rules` are given, it has only that game's rules and the controls.
    """

    name = "how-to-play"
    least_height = 764

    def __init__(
        self, stage: Stage, texts: Iterable[str] = (), *, kiosk: bool = False, rules: Variant | None = None
    ) -> None:
        self._pages: dict[Phrase | None, Page] = {}  # those that can also be opened alone, by their tabs
        if rules:
            self._pages[HelpTab.RULES] = GameGuide(stage, rules)
        elif not kiosk:
            self._pages[HelpTab.OTHER_GAMES] = GameGuide(stage)
            self._pages[HelpTab.GLOSSARY] = GlossaryPage(stage, texts)
            self._pages[HelpTab.CONVENTIONS] = ConventionCard(stage, list(CHARACTERS.values()))
        for page in self._pages.values():
            page.close = self.back
        tabs = {HelpTab.CONTROLS, *self._pages, *(() if rules else _TOPICS)}
        self.tabs = [tab for tab in HelpTab if tab in tabs]
        self.width = 1000 if kiosk else 1200
        self._kiosk = kiosk
        self._is_classic = rules is None
        super().__init__(stage, partial(variant_title, rules.name) if rules else Learning.HOW_TO_PLAY)

    def head(self) -> list[Line]:
        return self._pages[self.tab].head() if self.tab in self._pages else []

    def draw_rows(self, canvas: Canvas, lines: list[list[Placed]]) -> None:
        page = self._pages.get(self.tab)
        if isinstance(page, GlossaryPage):
            page.explain(self.focused(lines))
        super().draw_rows(canvas, lines)

    def _choose_tab(self, tab: Phrase) -> None:
        super()._choose_tab(tab)
        self.has_notes = tab in self._pages and self._pages[tab].has_notes

    def body(self) -> list[Line]:
        if self.tab in self._pages:
            return self._pages[self.tab].body()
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
        """For somebody who has lowered the controls the tabs are too high, so a button leads to the next."""
        if not self.stage.settings.lowered:
            return super().foot()
        following = cycle(self.tabs, self.tab or HelpTab.RULES, 1)
        return [Button(following(), lambda: self._choose_tab(following)), *super().foot()]

    def _controls(self) -> list[tuple[Phrase, str]]:
        """Each job and how it is done, on the device in use."""
        device = self.stage.input.device
        if device == POINTER:
            return [(job, how()) for job, how in topics(ByPointer)]
        return self._keyboard_controls() if device == KEYBOARD else self._pad_controls()

    def _pad_controls(self) -> list[tuple[Phrase, str]]:
        mapper = self.stage.input
        controls: list[tuple[Phrase, str]] = [(Control.CHOOSE, Control.CHOOSE_BY_PAD(pad=key("d-pad")))]
        if not mapper.pads.is_encoder(mapper.device):
            controls.append((Control.JUMP, Control.JUMP_BY_PAD()))
        controls += [(Control[do.name], mapper.cap(do)) for do in _JOBS]
        controls.append((Control.BUTTONS, key("up")))
        return controls

    def _keyboard_controls(self) -> list[tuple[Phrase, str]]:
        cap = self.stage.input.cap
        label = self.stage.input.keys.label
        choose = Control.CHOOSE_BY_KEY(arrows=f"{key('left')} {key('right')}", tab=key(KeyName.TAB()))
        controls: list[tuple[Phrase, str]] = [(Control.CHOOSE, choose)]
        controls += [(Control[do.name], cap(do)) for do in _JOBS]
        if self._is_classic:
            controls.append((Control.UNDO_AND_PANEL, f"{cap(Do.UNDO)}  {cap(Do.CARDS_PLAYED)}"))
        else:
            controls.append((Tools.UNDO, cap(Do.UNDO)))
        if self._is_classic and not self._kiosk:
            controls.append((Control.GLOSSARY, f"{cap(Do.SIGNALS)}  {cap(Do.GLOSSARY)}"))
        controls.append((Control.SPEED, f"{key(label(Do.FASTER))}  {key(label(Do.SLOWER))}"))
        controls.append((Control.BUTTONS, key("up")))
        if not self._kiosk:
            fullscreen = key("Option") + key(KeyName.ENTER()) if sys.platform == "darwin" else key("F11")
            controls.append((Control.SCREEN_AND_SOUND, f"{fullscreen}  {cap(Do.MUTE)}"))
        return controls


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
