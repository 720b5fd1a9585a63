"""What needs no window: how resuming, saving and the statistics grow, and how fast a session can be simulated."""

from __future__ import annotations

import json
import time
from contextlib import closing
from dataclasses import replace
from itertools import count
from pathlib import Path
from statistics import median

from tests.support.stand_ins import InlineExecutor
from tools.simulation import play_match
from whist.engine import Hand, Rules, numbered_deal, score_hand
from whist.model.cast import CHARACTERS, seat_players
from whist.model.save import SavedHand
from whist.model.settings import Settings
from whist.store.callbacks import ignore
from whist.store.folder import DataFolder
from whist.store.records import Records
from whist.store.result import RULES, ResultRow
from whist.table.deals import new_match
from whist.table.session import Session
from whist.thinking.thinker import Thinker


def resume_and_save(folder: Path) -> list[list[float]]:
    """Median seconds for each, at the usual size and at ten times it. They take turns, as a machine's pace drifts."""
    folders = [folder / "usual", folder / "tenfold"]
    for each, times in zip(folders, (1, 10), strict=True):
        _write_journal(each, 1000 * times)
        _write_match(each, 3 * times)
    rounds = [[_once(each) for each in folders] for _ in range(21)]
    return [[median(each[size][what] for each in rounds) for size in (0, 1)] for what in (0, 1)]


def open_statistics(folder: Path, hands: int) -> tuple[float, float, float]:
    """Seconds to move that many hands in from version 1, to check them at a start, and the median to open them."""
    _write_journal(folder, hands)
    first_start = Records(folder, print)
    next_start = Records(folder, print)
    seconds = []
    for records in (first_start, *[next_start] * 22):
        began = time.perf_counter()
        [(_, tally)] = records.all_totals()
        seconds.append(time.perf_counter() - began)
        assert tally.of().hands + tally.of(helped=True).hands == hands
    return seconds[0], seconds[1], median(seconds[2:])


def hands_a_second() -> float:
    players = [CHARACTERS["anne"].plainly()] * 4
    began = time.perf_counter()
    hands = sum(len(play_match(Rules(10, rubber=True), players, f"SPEED {n}").sheet) for n in range(40))
    return hands / (time.perf_counter() - began)


def _once(path: Path) -> tuple[float, float]:
    began = time.perf_counter()
    folder = DataFolder(path, print, InlineExecutor())
    with closing(folder.disk):
        assert folder.settings and folder.match.save
        session = Session(folder.match.save, Thinker(print), folder.match)
        resume = time.perf_counter() - began
        session.save_now()
        began = time.perf_counter()
        session.save_now()
        return resume, time.perf_counter() - began


def _write_journal(folder: Path, hands: int) -> None:
    """Under every rule and level, which gives the most totals."""
    folder.mkdir(exist_ok=True)
    rules = [each.title for each in RULES.values()]
    levels = ("novice", "book", "expert", "people")
    with (folder / "statistics.jsonl").open("w", encoding="utf-8") as file:
        for n in range(hands):
            entry = ResultRow(
                f"M{n // 5}",
                n % 5,
                "",
                "1813-01-28",
                rules[n % 24],
                levels[n // 24 % 4],
                n % 7 == 0,
                n % 13,
                3,
                1,
                False,
                True,
            )
            print(json.dumps({"version": 1, **entry._asdict()}), file=file)


def _write_match(path: Path, hands: int) -> None:
    """A rubber lasts this long only on hands that score a single point, so other deals are passed over."""
    save = new_match(Rules(10, rubber=True), seat_players(Settings().company), "SIZES")
    numbers = count()
    while len(save.hands) < hands:
        hand = Hand.start(numbered_deal("SIZES", next(numbers)))
        while not hand.over:
            hand = hand.play(hand.legal[0])
        before = save.match.score if max(save.match.score) < 10 else (0, 0)
        result = score_hand(save.rules, before, hand.won, hand.deal.honours)
        longer = replace(save, hands=(*save.hands, SavedHand(hand.deal, hand.plays, result=result)))
        if not longer.match.over and max(hand.won) == 7 and not any(result.honours):
            save = longer
    folder = DataFolder(path, print)
    with closing(folder.disk):
        folder.match.write(save, ignore)
