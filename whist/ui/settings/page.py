"""The settings page."""

from collections.abc import Callable, Mapping
from typing import Any

from pygame import FRect

from whist.engine import Card, Suit
from whist.model.hand_order import hand_order
from whist.model.looks import Locked
from whist.model.settings import SPEEDS, SYSTEM
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Choice, ListRow, Picture, cycle
from whist.ui.paint.canvas import Canvas, Pose
from whist.ui.paint.cloth import draw_swatch
from whist.ui.paint.theme import PALE_GOLD
from whist.ui.paint.tween import PACE, Tween, ease_out, mix
from whist.ui.settings.furnishings import furnishings
from whist.ui.shell.scene import Report
from whist.ui.shell.stage import Stage
from whist.words.join import LinkPage
from whist.words.languages import LANGUAGES
from whist.words.settings import SettingName, SettingNote, SettingsTab, SettingValue
from whist.words.title import TitleEntry

_SAMPLE = tuple(map(Card.parse, ("SA", "S7", "HQ", "H4", "CJ", "C9", "DK", "DT")))
_SWITCH = {False: SettingValue.OFF, True: SettingValue.ON}
_VALUES: dict[str, Mapping[Any, SettingValue]] = {
    "speed": {speed: SettingValue[speed.upper()] for speed in SPEEDS},
    "ascending": {False: SettingValue.DESCENDING, True: SettingValue.ASCENDING},
}
_SHOWN: dict[object, tuple[str, ...]] = {
    SettingsTab.PLAY: ("speed", "ascending", "trumps_first", "play_only_card", "cards_played", "talk"),
    SettingsTab.LOOK: ("four_colours", "large_indices", "larger_text", "reduced_motion"),
}


class SettingsPage(Page):
    """A page of the settings, in tabs. Each change is made, and shown, at once."""

    name = "settings"
    tabs = tuple(SettingsTab)
    width = 860
    least_height = 784
    margin = 8
    has_notes = True

    def __init__(
        self,
        stage: Stage,
        change: Callable[..., object],
        arcade_buttons: Report,
        locked: Callable[[], Locked],
        ask_for_server: Report,
    ) -> None:
        super().__init__(stage, TitleEntry.SETTINGS)
        self._change = change
        self._arcade_buttons = arcade_buttons
        self._locked = locked
        self._ask_for_server = ask_for_server
        self._dealing = Tween()

    @property
    def animating(self) -> bool:
        return super().animating or not self._dealing.done

    def update(self) -> None:
        super().update()
        self._dealing.advance(PACE[self.stage.settings.speed])

    def head(self) -> list[Line]:
        return [Picture(156, self._draw_sample, said="")] if self.tab in _SHOWN else []

    def body(self) -> list[Line]:
        if self.tab is SettingsTab.FURNISHINGS:
            return furnishings(self.stage, self._locked(), self._change)
        if self.tab in _SHOWN:
            return [self._choice(setting) for setting in _SHOWN[self.tab]]
        server = self.stage.settings.server or LinkPage.NO_SERVER()
        return [
            self._language(),
            self._choice("fullscreen"),
            self._loudness("volume"),
            self._loudness("music"),
            self._choice("mute"),
            self._choice("speak"),
            ListRow(SettingName.ENCODER_BUTTONS(), self._arcade_buttons, SettingNote.ENCODER_BUTTONS()),
            ListRow(LinkPage.SERVER(), self._ask_for_server, LinkPage.SERVER_NOTE(), value=server),
        ]

    def _choice(self, setting: str) -> Choice:
        value = getattr(self.stage.settings, setting)
        values = _VALUES.get(setting, _SWITCH)

        def step(by: int) -> None:
            self._change(**{setting: cycle(list(values), value, by)})
            if setting in ("speed", "reduced_motion"):
                self._dealing = Tween(48)

        return Choice(SettingName[setting.upper()](), values[value](), step, SettingNote[setting.upper()]())

    def _language(self) -> Choice:
        code = self.stage.settings.language

        def step(by: int) -> None:
            self._change(language=cycle((SYSTEM, *LANGUAGES), code, by))

        return Choice(
            SettingName.LANGUAGE(), LANGUAGES.get(code) or SettingValue.SYSTEM_LANGUAGE(), step, SettingNote.LANGUAGE()
        )

    def _loudness(self, setting: str) -> Choice:
        value = getattr(self.stage.settings, setting)
        note = "" if self.stage.audio.is_open else SettingNote.NO_SOUND()

        def step(by: int) -> None:
            self._change(**{setting: min(10, max(0, value + by))})
            if setting == "volume":
                self.stage.audio.play("card")

        return Choice(SettingName[setting.upper()](), SettingValue.VOLUME(value), step, note)

    def _draw_sample(self, canvas: Canvas, box: FRect) -> None:
        settings = self.stage.settings
        draw_swatch(canvas, canvas.looks.table, box)
        pack = Pose(box.left + 72, box.centery, 120)
        canvas.card(None, pack)
        canvas.text(SettingNote.SAMPLE(), FRect(box.right - 112, box.top, 96, box.height), 17, PALE_GOLD, italic=True)
        for order, card in enumerate(hand_order(_SAMPLE, Suit.DIAMONDS, settings)):
            share = min(1, max(0, self._dealing.share * 2.4 - order / 5))
            x = mix(box.left + 186, box.right - 166, order / (len(_SAMPLE) - 1))
            if settings.reduced_motion:
                with canvas.faded(share):
                    canvas.card(card, pack._replace(x=x))
            else:
                with canvas.faded(1 if share > 0 else 0):
                    canvas.card(card, pack._replace(x=mix(pack.x, x, ease_out(share))))
