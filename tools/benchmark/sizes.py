"""How resuming and saving grow with the match and the statistics."""

from __future__ import annotations

import time
from dataclasses import replace
from pathlib import Path
from statistics import median

from whist.ai.company import seat_players
from whist.engine import Rules, numbered_deal
from whist.session.sitting import Sitting, new_match
from whist.store.bureau import Bureau
from whist.store.saves import SavedHand
from whist.store.scribe import Scribe
from whist.store.settings import Settings
from whist.store.tally import Entry
from whist.store.trace import Trace


def resume_and_save(folder: Path) -> list[list[float]]:
    """Median seconds for each, at the usual size and at ten times it. They take turns, as a machine's pace drifts."""
    folders = [folder / "usual", folder / "tenfold"]
    for each, times in zip(folders, (1, 10), strict=True):
        _fill(each, 3 * times, 1000 * times)
    rounds = [[_once(each) for each in folders] for _ in range(21)]
    return [[median(each[size][what] for each in rounds) for size in (0, 1)] for what in (0, 1)]


def _once(folder: Path) -> tuple[float, float]:
    began = time.perf_counter()
    bureau = Bureau(folder, Scribe(threaded=False))
    assert bureau.save, bureau.notices
    sitting = Sitting(bureau.save, Trace(), bureau)
    resume = time.perf_counter() - began
    sitting.keep()
    began = time.perf_counter()
    sitting.keep()
    save = time.perf_counter() - began
    bureau.close()
    return resume, save


def _fill(folder: Path, hands: int, counted: int) -> None:
    """A rubber lasts this long only on hands that score a single point, so other deals are passed over."""
    players = seat_players(Settings().company, Settings().names)
    sitting = Sitting(new_match(Rules(10, rubber=True), players, "SIZES"), Trace())
    number = 0
    while len(sitting.save.hands) < hands:
        number += 1
        trial = Sitting(replace(sitting.save, imported=(SavedHand(numbered_deal("SIZES", number)),)), Trace())
        trial.deal()
        while not trial.hand.over:
            trial.play(trial.hand.legal[0])
        if not trial.match.over and max(trial.hand.won) == 7 and not any(trial.match.sheet[-1].honours):
            sitting = trial
    bureau = Bureau(folder, Scribe(threaded=False))
    bureau.keep(sitting.save, lambda: None)
    for hand in range(counted):
        bureau.count(Entry("sizes", hand, "", "1813-01-28", "Short whist", "book", False, 7, 3, 1, False, True))
    bureau.close()
