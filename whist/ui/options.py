"""The options of one run of the window, from the command line."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from whist.engine import Deal
from whist.games.kinds import CLASSIC

if TYPE_CHECKING:
    from whist.pbn import Record


@dataclass(frozen=True)
class Options:
    """The flags of one run, as the window needs them."""

    settings: dict[str, Any] = field(default_factory=dict)  # these hold for the run and are not saved
    game_options: dict[str, Any] = field(default_factory=dict)  # the same, of the game in `settings`
    size: tuple[int, int] | None = None
    data_dir: Path | None = None
    trace: Path | None = None
    opponents: str | None = None
    partner: str | None = None
    seed: str = ""
    deals: tuple[Deal, ...] = ()
    afresh: bool = False  # a particular match was asked for, so the title opens on Play
    daily: bool = False
    season: bool = False
    notices: tuple[str, ...] = ()
    phones: bool = False
    listen: tuple[str, int] | None = None
    join: str = ""  # a table's link
    kiosk: bool = False
    visit: str = ""
    idle: float = 60
    demo_sound: bool = False
    clear_board: bool = False
    records: tuple[Record, ...] = ()  # to be watched in the review

    @property
    def game(self) -> str:
        """The game that Play deals: classic whist, unless `--game` asked for another."""
        return str(self.settings.get("game", CLASSIC))

    @property
    def feature_flag(self) -> str:
        """The flag that asks for a feature of the title, if one was given."""
        given = {"daily": self.daily, "season": self.season, "phones": self.phones, "join": bool(self.join)}
        return next((flag for flag in given if given[flag]), "")
