"""The demo hand: four computer players with their cards face up, who say why they play as they do."""

from collections import deque

from whist.engine import Card, CardPlayed, TrickWon
from whist.features.kiosk.commentary import Remark, rehearse, verdict
from whist.features.kiosk.matches import demo_match
from whist.table.events import Happening
from whist.table.session import Session
from whist.table.sight import EVERY_SEAT, Sight
from whist.ui.kiosk.exhibition import ExhibitionTable
from whist.ui.kiosk.remark import draw_remark
from whist.ui.paint.canvas import Canvas
from whist.ui.paint.tween import PACE, TICKS
from whist.ui.table.flow import TableFlow
from whist.ui.table.parts import TableParts
from whist.words.kiosk.visitor import Commentary


class DemoTable(TableFlow):
    """The table of the demo hand. It holds each card back until the last remark can have been read."""

    session: Session
    has_buttons = False
    table_kind = ExhibitionTable

    def __init__(self, parts: TableParts, seed: str) -> None:
        save = demo_match(parts.stage.settings.rules, seed, parts.stage.tick)
        super().__init__(parts, Session(save, parts.thinker), EVERY_SEAT)
        self._to_say: dict[Card, Remark] = {}
        self._remarks: deque[tuple[Remark, int]] = deque(maxlen=2)  # each with the tick at which it appears
        self._read_by = 0
        self._about = 0  # the trick of the last remark

    def start(self) -> None:
        super().start()
        self._to_say = rehearse(Session(self.session.save, self.parts.thinker), self.table.narrator)
        self.director.briskness = min(1, 1 / PACE[self.stage.settings.speed])  # or the first remark would flash past
        self._say(Remark(Commentary.TEAMS(), Commentary.PARTNERS()), 0)

    def dealt(self) -> None:
        self.director.briskness = 1
        self._say(Remark(Commentary.AIM(), Commentary.FOLLOW_SUIT()), 0)
        super().dealt()

    @property
    def may_go_on(self) -> bool:
        """A card waits until all that has been said can have been read."""
        return self.stage.tick >= self._read_by

    def see(self, events: tuple[Happening, ...], sight: Sight) -> None:
        for event in events:
            if isinstance(event, CardPlayed):
                self._say(self._to_say.get(event.card), (len(sight.plays) - 1) // 4)
            elif isinstance(event, TrickWon):
                self._say(verdict(sight, self.table.narrator), len(sight.tricks) - 1)
                # The trick lies still while it is talked about.
                self.director.acts.linger = (
                    max(0, self._read_by - self.stage.tick - 50) * PACE[self.stage.settings.speed]
                )
        super().see(events, sight)

    @property
    def remark(self) -> tuple[Remark, int] | None:
        """What is being said, and for how many ticks it has shown. It stays until its trick is gathered."""
        now = self.stage.tick
        table = self.table
        turning_up = table.trump and table.trick is None
        if table.banner or turning_up or (now >= self._read_by and sum(table.won) > self._about):
            return None
        return next((remark, now - since) for remark, since in reversed(self._remarks) if since <= now)

    def adorn(self, canvas: Canvas) -> None:
        if self.remark:
            draw_remark(canvas, self.table, *self.remark)

    def _say(self, remark: Remark | None, trick: int) -> None:
        if remark:
            since = max(self.stage.tick, self._read_by)
            self._remarks.append((remark, since))
            self._read_by = since + round(TICKS * remark.seconds)
            self._about = trick
            self.parts.trace("caption", text=f"{remark.heading}. {remark.words}")
