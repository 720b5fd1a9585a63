"""The demo hand: four computer players with their cards face up, who say why they play as they do."""

from __future__ import annotations

from collections import deque
from typing import TYPE_CHECKING

from pygame import FRect

from whist.ai.company import CHARACTERS
from whist.engine import Card, Seat, numbered_deal
from whist.session.sitting import Sitting, fresh_code, new_match
from whist.ui.kiosk.commentary import AIM, PARTNERS, Play, Remark, play_out, verdict
from whist.ui.menu.rows import Button
from whist.ui.occasions.occasion import Occasion
from whist.ui.paint.canvas import LEFT, Canvas, around
from whist.ui.paint.theme import CRIMSON, GOLD, INK, IVORY, NAVY, PALE_GOLD
from whist.ui.paint.tween import ease_out
from whist.ui.table.director import PACE
from whist.ui.table.painter import draw_cameo

if TYPE_CHECKING:
    from whist.ui.app import App

COMPANY = tuple(CHARACTERS[key] for key in ("darcy", "wentworth", "elizabeth", "emma"))
_FADE = 10  # ticks


class Demo(Occasion):
    gives_help = False
    has_buttons = False

    def __init__(self, app: App) -> None:
        # Never the seed's own deals, which would show a visitor every card of the hand that they are about to play.
        deal = numbered_deal(f"{app.options.seed or fresh_code()}/demo/{app.tick}", 0)
        super().__init__(app, Sitting(new_match(app.settings.rules, COMPANY, deals=[deal]), app.trace))
        self.table.open_seats = frozenset(Seat)
        self._plays: list[Play] = []
        self._remarks: deque[tuple[Remark, int]] = deque(maxlen=2)  # each with the tick at which it appears
        self._read_by = 0
        self._about = 0  # the trick of the last remark

    def deal(self) -> None:
        super().deal()
        self._plays = play_out(self.sitting.match, COMPANY)
        self.director.briskness = min(1, 1 / PACE[self.app.settings.speed])  # or the first remark would flash past
        self._say(PARTNERS)

    def play(self) -> None:
        self.director.briskness = 1
        self._say(AIM)
        super().play()

    def computer_card(self) -> Card | None:
        """A card waits until all that has been said can have been read."""
        return self._plays[len(self.hand.plays)].card if self.app.tick >= self._read_by else None

    def playing(self, card: Card) -> None:
        if remark := self._plays[len(self.hand.plays)].remark:
            self._say(remark)
        if len(self.hand.trick.cards) == 3:
            if rule := verdict(self.hand.play(card), COMPANY):
                self._say(rule)
            # The trick lies still while it is talked about.
            self.director.linger = max(0, self._read_by - self.app.tick - 50) * PACE[self.app.settings.speed]

    def next_steps(self) -> list[Button]:
        return []

    @property
    def remark(self) -> tuple[Remark, int] | None:
        """What is being said, and for how many ticks it has shown. It stays until its trick is gathered."""
        now, table = self.app.tick, self.table
        turning_up = table.trump and table.trick is None
        if table.banner or turning_up or (now >= self._read_by and sum(table.won) > self._about):
            return None
        return next((remark, now - since) for remark, since in reversed(self._remarks) if since <= now)

    def adorn(self, canvas: Canvas) -> None:
        if self.remark:
            remark, age = self.remark
            arrived = 1 if self.app.settings.reduced_motion else ease_out(min(1, (age + 1) / _FADE))
            with canvas.faded(arrived, 8 * (1 - arrived)):
                self._draw_remark(canvas, remark)

    def _say(self, remark: Remark) -> None:
        since = max(self.app.tick, self._read_by)
        self._remarks.append((remark, since))
        self._read_by = since + remark.ticks
        self._about = len(self.hand.tricks)
        self.app.trace("caption", text=f"{remark.heading}. {remark.words}")

    def _draw_remark(self, canvas: Canvas, remark: Remark) -> None:
        ribbon = self.table.layout.ribbon
        box = FRect(ribbon.left, ribbon.top + 2, ribbon.width, 80)
        words = FRect(box.left + 92, box.top + 28, box.width - 108, 50)
        medal = around((box.left + 48, box.centery), 54, 67)
        if remark.speaker is None:
            canvas.plate(box, NAVY, GOLD, radius=16, line=2)
            canvas.sprite("star", medal.scale_by(0.6), PALE_GOLD)
            colours = PALE_GOLD, IVORY
        else:
            canvas.plate(box, IVORY, GOLD, radius=16, line=2)
            draw_cameo(canvas, COMPANY[remark.speaker], medal)
            colours = CRIMSON, INK
        canvas.text(remark.heading, FRect(words.left, box.top + 5, words.width, 26), 18, colours[0], LEFT, italic=True)
        canvas.text(remark.words, words, 23, colours[1], LEFT)
