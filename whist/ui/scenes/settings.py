"""The settings, each of which shows its effect at once."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from pygame import FRect

from whist.engine import Card, Suit
from whist.store.settings import BACKS, SPEEDS
from whist.ui.menu.page import Line, Page
from whist.ui.menu.rows import Choice, Entry, Picture, cycle
from whist.ui.paint.canvas import Canvas, Pose
from whist.ui.paint.theme import BAIZE, BRASS, PALE_GOLD
from whist.ui.paint.tween import Tween, ease_out, mix
from whist.ui.scenes.encoder import EncoderButtons
from whist.ui.table.director import PACE
from whist.ui.table.order import hand_order

if TYPE_CHECKING:
    from whist.ui.app import App

_SAMPLE = tuple(map(Card.parse, ("SA", "S7", "HQ", "H4", "CJ", "C9", "DK", "DT")))
_SWITCH = {False: "Off", True: "On"}


class SettingsPage(Page):
    name = "settings"
    heading = "Settings"
    tabs = ("Play", "Look", "Screen and sound")
    width = 800
    least_height = 740
    has_notes = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._dealing = Tween()

    @property
    def lively(self) -> bool:
        return super().lively or not self._dealing.done

    def update(self) -> None:
        super().update()
        self._dealing.advance(PACE[self.app.settings.speed])

    def head(self) -> list[Line]:
        return [Picture(156, self._draw_sample)]

    def body(self) -> list[Line]:
        app, settings, choice = self.app, self.app.settings, self._choice
        if self.tab == "Play":
            return [
                choice("Speed", "speed", {speed: speed.title() for speed in SPEEDS}, "How quickly the cards move."),
                choice(
                    "Order of the hand", "ascending", {False: "High to low", True: "Low to high"}, "Within each suit."
                ),
                choice("Trumps first", "trumps_first", _SWITCH, "Hold the trumps at the left of the hand."),
                choice(
                    "Auto-play a forced card",
                    "play_only_card",
                    _SWITCH,
                    "When only one card is legal, it plays itself.",
                ),
                choice("Cards played", "cards_played", _SWITCH, "A panel of what a perfect memory would know."),
            ]
        if self.tab == "Look":
            return [
                choice("Card back", "card_back", {back: back.title() for back in BACKS}, "The engraving on the pack."),
                choice("Four-colour deck", "four_colours", _SWITCH, "Blue diamonds and green clubs."),
                choice("Large indices", "large_indices", _SWITCH, "Corners that can be read from across the room."),
                choice("Larger text", "larger_text", _SWITCH, "Wherever there is room for it."),
                choice("Reduced motion", "reduced_motion", _SWITCH, "Cards fade into place, and nothing flies."),
            ]
        fullscreen = app.screen.fullscreen
        return [
            Choice(
                "Fullscreen",
                _SWITCH[fullscreen],
                lambda _: app.set_fullscreen(not fullscreen),
                "Or a window of any size.",
            ),
            Choice(
                "Volume",
                f"{settings.volume} of 10",
                self._step_volume,
                "" if app.audio.is_open else "No sound device was found.",
            ),
            choice("Mute", "mute", _SWITCH, "Nothing in the game is told by sound alone."),
            Entry(
                "Arcade buttons", lambda: app.open(EncoderButtons(app)), "Reassign the buttons of an arcade encoder."
            ),
        ]

    def _choice(self, label: str, setting: str, values: Mapping[Any, str], note: str) -> Choice:
        value = getattr(self.app.settings, setting)

        def step(by: int) -> None:
            self.app.bureau.change(**{setting: cycle(list(values), value, by)})
            if setting in ("speed", "reduced_motion"):
                self._dealing = Tween(48)

        return Choice(label, values[value], step, note)

    def _step_volume(self, by: int) -> None:
        self.app.bureau.change(volume=min(10, max(0, self.app.settings.volume + by)))
        self.app.audio.play("card")

    def _draw_sample(self, canvas: Canvas, box: FRect) -> None:
        settings, height = self.app.settings, 126
        canvas.plate(box, BAIZE, BRASS)
        pack = Pose(box.left + 66, box.centery, height)
        canvas.card(None, pack)
        canvas.text("♦ are trumps", FRect(box.right - 104, box.top, 96, box.height), 17, PALE_GOLD, italic=True)
        for order, card in enumerate(hand_order(_SAMPLE, Suit.DIAMONDS, settings)):
            share = min(1, max(0, self._dealing.share * 2.4 - order / 5))
            x = mix(box.left + 186, box.right - 156, order / (len(_SAMPLE) - 1))
            with canvas.faded(share if settings.reduced_motion else share > 0):
                canvas.card(card, pack._replace(x=x if settings.reduced_motion else mix(pack.x, x, ease_out(share))))
