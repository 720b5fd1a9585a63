"""Print the figures of docs/performance.md. It needs Xvfb, openbox, xdotool and xprop, and compares with lskat."""

from __future__ import annotations

import argparse
import os
import shutil
from collections.abc import Iterator
from operator import itemgetter
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tools.benchmark import coaching, outside, sizes
from tools.benchmark.beside import compare
from tools.benchmark.outside import HD, figures_of
from tools.desktop import NEEDS, ROOT, desktop

UHD = 3840, 2160
STARTS = 9
HAS_LSKAT = bool(shutil.which("lskat", path=f"{os.environ['PATH']}:/usr/games"))


def start(folder: Path) -> Iterator[str]:
    with desktop(*HD, pixels_in=folder) as env:
        starts = outside.Starts(ROOT, folder / "start", env, folder / "Xvfb_screen0")
        yield f"Start until the title takes a key: {median(starts.to_first_key() for _ in range(STARTS)):.3f} s"
        yield f"Start until Enter has led to the table: {median(starts.to_table() for _ in range(STARTS)):.3f} s"
        if HAS_LSKAT:
            yield f"LSkat's first window: {median(outside.lskat_start(folder, env) for _ in range(STARTS)):.3f} s"


def table(folder: Path) -> Iterator[str]:
    with desktop(*HD) as env:
        for pad, program in (("", "main"), (" and with a pad", "tools.benchmark.with_pad")):
            for sound, flags in (("With music", ()), ("Muted", ("--mute",))):
                memory, processor = outside.our_table(folder / f"{sound}{pad}", env, *flags, program=program)
                yield f"{sound}{pad} at a dealt table: {memory:.1f} MiB, {processor:.2%} of a core"
        if HAS_LSKAT:
            memory, processor = outside.lskat_table(folder, env)
            yield f"LSkat at a dealt table: {memory:.1f} MiB, {processor:.2%} of a core"


def kiosk(folder: Path) -> Iterator[str]:
    with desktop(*HD) as env:
        yield f"The kiosk's demo: {outside.demo(folder / 'kiosk', env):.1%} of a core"


def long_match(folder: Path) -> Iterator[str]:
    with desktop(*HD) as env:
        yield "Memory after 5 hands: {early:.1f} MiB, after 30: {late:.1f} MiB".format(
            **figures_of(env, "inside", "long_match")
        )


def season(folder: Path) -> Iterator[str]:
    with desktop(*HD) as env:
        sizes = figures_of(env, "inside", "season").values()
    yield f"Memory at each evening of the Season: {', '.join(f'{size:.0f}' for size in sizes)} MiB"


def frames(folder: Path) -> Iterator[str]:
    for size in (HD, UHD):
        with desktop(*size) as env:
            found = figures_of(env, "frames", "2", "0", "--opponents", "expert", *_flags(folder / str(size[0])))
        costs = ", ".join(f"{kind} {found[kind] * 1000:.1f} ms" for kind in ("drawn", "deal", "play"))
        yield f"Frames at {size[0]}x{size[1]}, 99th percentile: {costs}; one blit is {found['blit'] * 1000:.2f} ms"
        yield f"The dearest: {found['dearest'] * 1000:.0f} ms; frames that waited for an expert: {found['held_up']}"


def entries(folder: Path) -> Iterator[str]:
    from tools.tours import TOURS

    with desktop(*HD) as env:
        found = [entry for tour in TOURS for entry in figures_of(env, "entries", tour).items()]
    dearest = dict(sorted(found, key=itemgetter(1)))
    yield f"Dearest frame on entering a scene, the median of {len(dearest)}: {median(dearest.values()) * 1000:.0f} ms"
    yield "Over 33 ms: " + ", ".join(f"{name} {cost * 1000:.0f}" for name, cost in dearest.items() if cost > 0.033)


def answers(folder: Path) -> Iterator[str]:
    with desktop(*HD) as env:
        found = figures_of(env, "inside", "answers")
    yield f"Input to frame, after idling: {found['median'] * 1000:.1f} ms, at worst {found['worst'] * 1000:.1f} ms"
    yield f"Frames drawn while waiting: {found['idle_frames']:.0f}"


def saving(folder: Path) -> Iterator[str]:
    with desktop(*HD) as env:
        dearest = figures_of(env, "frames", "1", "0.2", *_flags(folder / "slow"))["saving"]
    yield f"Dearest frame during a save, with fsync at 200 ms: {dearest * 1000:.1f} ms"
    for what, (small, big) in zip(("Resume", "Save"), sizes.resume_and_save(folder), strict=True):
        yield f"{what}: {small * 1000:.1f} ms, and {big * 1000:.1f} ms at ten times the size ({big / small:.1f} times)"


def records(folder: Path) -> Iterator[str]:
    moving, checking, opening = sizes.open_statistics(folder, 100_000)
    yield f"Statistics of 100,000 hands: {opening * 1000:.1f} ms to open, after {moving:.1f} s to move them in"
    yield f"Their check at each start, on the disk's thread: {checking:.2f} s"


def review(folder: Path) -> Iterator[str]:
    for what, took in zip(("marks a seat's cards", "answers for any other"), coaching.review(), strict=True):
        yield f"The review {what} in {took.clock:.1f} s, with {took.processor:.1f} s of the worker's processor"


def past_hands(folder: Path) -> Iterator[str]:
    times = ", ".join(f"{name} {took * 1000:.1f} ms" for name, took in coaching.past_hands(folder, 100_000).items())
    yield f"With 100,000 past hands: {times}"


def simulation(folder: Path) -> Iterator[str]:
    yield f"A session of four book players: {sizes.hands_a_second():.0f} hands a second"


def phones(folder: Path) -> Iterator[str]:
    from tools.benchmark.phones import arrival, table  # only this part needs Playwright and Chromium

    with desktop(*HD) as env:
        found = figures_of(env, "phones")
        yield f"A tap to the card moving: {found['median'] * 1000:.0f} ms, at worst {found['worst'] * 1000:.0f} ms"
        seconds, size = arrival(folder, env)
        yield f"Start to the first card, with four pages joining: {seconds:.1f} s; the page is {size / 1000:.0f} kB"
        for name, seats in (("off", ""), ("on", "NEW")):
            memory, processor = table(folder, env, seats)
            yield f"At a dealt table with phones {name}: {memory:.1f} MiB, {processor:.2%} of a core"


def _flags(folder: Path) -> list[str]:
    return ["--data-dir", str(folder), "--seed", "BENCHMARK"]


def main() -> None:
    in_a_window = start, table, kiosk, long_match, season, frames, entries, answers, saving, phones
    parts = {part.__name__: part for part in (*in_a_window, records, review, past_hands, simulation)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT", help="instead, compare this checkout with that one")
    parser.add_argument("--quick", action="store_true", help="with --beside: about three minutes, not fifteen")
    flags = parser.parse_args()
    missing = [tool for tool in NEEDS if not shutil.which(tool)]
    if HAS_LSKAT and not shutil.which("xprop"):
        missing.append("xprop")
    if missing:
        parser.error(f"please install {', '.join(missing)}")
    if flags.beside:
        if not (flags.beside / "tools/benchmark/frames.py").is_file():
            parser.error(f"{flags.beside} is not a checkout of the game that has this benchmark")
        for line in compare(flags.beside.resolve(), quick=flags.quick):
            print(line, flush=True)
        return
    for name in flags.only:
        with TemporaryDirectory() as folder:
            for line in parts[name](Path(folder)):
                print(line, flush=True)


if __name__ == "__main__":
    main()
