"""What the wire needs of any game."""

from typing import NamedTuple, Protocol, Self

from whist.net.replies import GuideTopic, ScoreBoard, SheetView
from whist.net.table_data import MovesData, SightData


class WireGame(Protocol):
    """One seat's view of a match, or a watcher's. It is made from that seat's sight, and so holds no hidden card.

    Its texts are in the language that is being spoken.
    """

    def sight(self) -> SightData: ...

    def moves(self) -> MovesData:
        """What the seat may do, given that the table is waiting for it."""

    def prompt(self) -> str:
        """What is asked of it then."""

    def why_not(self) -> str:
        """Why its other cards may not be played then."""

    def last_move(self) -> str: ...

    def trick_won(self) -> str:
        """Who won the last trick."""

    def trumps(self) -> str: ...

    def boards(self) -> list[ScoreBoard]: ...

    def caption(self) -> str: ...

    def tags(self) -> list[str]: ...

    def summary(self) -> SheetView:
        """Of the hand that has just ended."""

    def score_sheet(self) -> SheetView: ...

    def guide(self) -> list[GuideTopic]:
        """The aim, the seat's partner, trumps and the scoring, for somebody who has never played."""


class ShownGame(NamedTuple):
    """A `WireGame`, with the parts that every `table` has. They are worked out once for each move and language."""

    game: WireGame
    sight: SightData
    last_move: str
    caption: str
    boards: list[ScoreBoard]
    tags: list[str]
    trumps: str

    @classmethod
    def of(cls, game: WireGame) -> Self:
        return cls(game, game.sight(), game.last_move(), game.caption(), game.boards(), game.tags(), game.trumps())
