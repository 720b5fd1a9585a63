"""Print the figures of docs/performance.md. It needs Xvfb, openbox, xdotool and xprop, and compares with lskat."""

from __future__ import annotations

import argparse
import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from tools.benchmark import coaching, outside, sizes
from tools.benchmark.beside import Comparison
from tools.benchmark.outside import HAS_LSKAT, HD, figures_of
from tools.desktop import NEEDS, desktop


def waiting(folder: Path) -> Iterator[str]:
    with desktop(*HD) as env:
        for pad, program in (("", "main"), (" and with a pad", "tools.benchmark.with_pad")):
            for sound, flags in (("With music", ()), ("Muted", ("--mute",))):
                memory, processor = outside.our_table(folder / f"{sound}{pad}", env, *flags, program=program)
                yield f"{sound}{pad} at a dealt table: {memory:.1f} MiB, {processor:.2%} of a core"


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
    compared = Comparison.start, Comparison.table, Comparison.frames, Comparison.entries
    chief = {part.__name__: part for part in compared}
    in_a_window = waiting, kiosk, long_match, season, answers, saving, phones
    others = {part.__name__: part for part in (*in_a_window, records, review, past_hands, simulation)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=[*chief, *others])
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT", help="only the chief figures, with that one's too")
    flags = parser.parse_args()
    missing = [tool for tool in NEEDS if not shutil.which(tool)]
    if HAS_LSKAT and not shutil.which("xprop"):
        missing.append("xprop")
    if missing:
        parser.error(f"please install {', '.join(missing)}")
    if flags.beside and not (flags.beside / "tools/benchmark/frames.py").is_file():
        parser.error(f"{flags.beside} is not a checkout of the game that has this benchmark")
    names = flags.only or (list(chief) if flags.beside else [*chief, *others])
    with TemporaryDirectory() as folder:
        comparison = Comparison(flags.beside and flags.beside.resolve(), Path(folder))
        if chief.keys() & names:
            print(comparison.heading(), flush=True)
        for name in names:
            lines = chief[name](comparison) if name in chief else others[name](Path(mkdtemp(dir=folder)))
            for line in lines:
                print(line, flush=True)


if __name__ == "__main__":
    main()
