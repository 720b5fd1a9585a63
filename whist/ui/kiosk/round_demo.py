"""The demo hand of German, knock-out or nomination whist, played face up by characters who say why."""

from functools import partial

from whist.features.kiosk.commentary import Remark
from whist.features.kiosk.matches import round_demo_match
from whist.games.sight import GameSight
from whist.games.variant import Variant
from whist.table.events import Happening, MoveReasoned
from whist.table.session import Session
from whist.ui.paint.tween import TICKS
from whist.ui.round_table.flow import RoundFlow
from whist.ui.table.parts import TableParts
from whist.words.games.names import variant_title
from whist.words.games.options import game_note
from whist.words.phrase import Wording

_MOVES_A_REMARK = 3


class RoundDemoTable(RoundFlow):
    """The table of that demo. It holds each move back until the last remark can have been read."""

    has_buttons = False

    def __init__(self, parts: TableParts, rules: Variant, seed: str) -> None:
        session = Session(round_demo_match(rules, seed, parts.stage.tick), parts.thinker)
        super().__init__(parts, session, frozenset(range(rules.players)))
        self.table.exhibit()
        self._read_by = 0
        self._say(partial(variant_title, rules.name), partial(game_note, rules.name))

    @property
    def may_go_on(self) -> bool:
        return self.stage.tick >= self._read_by

    def see(self, events: tuple[Happening, ...], sight: GameSight) -> None:
        for event in events:
            if isinstance(event, MoveReasoned) and len(sight.public.moves) % _MOVES_A_REMARK == 1:
                self._say(partial(self.table.narrator.moved, event.seat, event.move), event.reason)
        super().see(events, sight)

    def caption(self, *, on_turn: bool) -> str:
        return "" if self.may_go_on or self.table.banner else f"{self._heading()}\n{self._words()}"

    def _say(self, heading: Wording, words: Wording) -> None:
        self._heading = heading
        self._words = words
        remark = Remark(heading(), words())
        self._read_by = self.stage.tick + round(remark.seconds * TICKS)
        self.parts.trace("caption", text=f"{remark.heading}. {remark.words}")
