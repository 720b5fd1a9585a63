"""`whist statistics`: each profile's totals, as a table or as a line of JSON."""

import json
from pathlib import Path

from whist.commands.terminal import complain, show
from whist.model.naming import best_match
from whist.store.figures import figures_of, game_figures
from whist.store.folder import DataFolder
from whist.store.limits import cause_of
from whist.store.records import Records
from whist.store.totals import ProfileTotals
from whist.words.commands import BadFlag
from whist.words.games.names import variant_title
from whist.words.names import Name
from whist.words.statistics import Figure, Results
from whist.words.text import printable
from whist.words.troubles import Trouble

_GAME_SUMS = ("hands", "matches_won", "matches_lost", "tricks", "points", "exact_bids")
_SUMS = ("games_won", "games_lost", "rubbers_won", "rubbers_lost", "odd_tricks_won", "odd_tricks_lost")


def statistics(data_dir: Path | None, profile: str | None, as_json: bool) -> int:
    """Print the totals. It takes no lock and changes no file, so it may run beside the game."""
    folder = DataFolder(data_dir, complain)
    records = Records(folder.path, complain, lambda: False, folder.settings.now.first_name)
    try:
        records.catch_up(folder.match.save)
        profiles = records.all_totals()
    except OSError as error:
        complain(Trouble.READ_STATISTICS(cause=cause_of(error)))
        return 2
    finally:
        folder.disk.report()
    if profiles[1:] and profiles[0] == ("", ProfileTotals()):  # nobody has played without a name
        del profiles[0]
    profiles = [(printable(name) or Name.YOU(), totals) for name, totals in profiles]
    chosen = profiles
    if profile is not None:
        place = best_match(profile, [name for name, _ in profiles])
        chosen = [] if place is None else [profiles[place]]
    if not chosen:
        complain(BadFlag.NO_PROFILE(name=f"{profile!r:.40}", names=", ".join(name for name, _ in profiles)))
        return 2
    for name, totals in chosen:
        if as_json:
            show(json.dumps(_summary(name, totals)))
        else:
            show(*_table(name, totals))
    return 0


def _summary(name: str, totals: ProfileTotals) -> dict[str, object]:
    alone = totals.of()
    helped = totals.of(helped=True)
    sums = {figure: getattr(alone, figure) + getattr(helped, figure) for figure in _SUMS}
    summary: dict[str, object] = {
        "profile": name,
        "hands": alone.hands + helped.hands,
        "hands_helped": helped.hands,
        **sums,
    }
    if totals.games:
        summary["other_games"] = {game: _game_summary(totals, game) for game in totals.games}
    return summary


def _game_summary(totals: ProfileTotals, game: str) -> dict[str, int]:
    alone = totals.of_game(game)
    helped = totals.of_game(game, helped=True)
    sums = {figure: getattr(alone, figure) + getattr(helped, figure) for figure in _GAME_SUMS}
    return {**sums, "hands_helped": helped.hands}


def _table(name: str, totals: ProfileTotals) -> list[str]:
    alone = figures_of(totals.of())
    helped = figures_of(totals.of(helped=True))
    rows = [
        (name, Results.UNAIDED(), Results.HELPED()),
        *((figure(), alone[figure], helped[figure]) for figure in Figure),
    ]
    for game in totals.games:
        rows.append((variant_title(game), "", ""))
        rows += [(f"  {label}", left, right) for label, left, right in game_figures(totals, game)]
    first, second, third = (max(map(len, column)) for column in zip(*rows, strict=True))
    return [f"{label:<{first}}   {left:>{second}}   {right:>{third}}" for label, left, right in rows]
