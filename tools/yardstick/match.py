"""Play one duplicate match between any two players, and print A's margin.

The fixed players:
  random      any legal move, in any game
  tips        classic: leads its long suit, or trumps from five; second hand low, third hand high
  sampler:N   classic: solves N possible deals exactly (it needs endplay); nomination: plays each move out in N layouts
  oracle      classic: cheats, by solving the real deal (it needs endplay)
  steady      German: tries for a face-up trump or honour; nomination: bids its high cards, wins them, and then ducks
  exact       German: steady while there is a stock, and then perfect
  ismcts:N    nomination: OpenSpiel's, which knows the undealt cards (uv run --with open_spiel)
"""

import argparse
import signal
import statistics
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from tools.yardstick import classic, german, nomination, program

GAMES = ("classic", "german", "nomination")
PROGRESS = 50  # deals between two lines of it


class Match(NamedTuple):
    """Who plays whom, at what. A player is a fixed player's name, or a command."""

    a: str
    b: str
    deals: int
    game: str = "classic"
    partner: str | None = None  # in classic whist, who sits opposite both A and B
    no_trumps: bool = False  # in classic whist
    players: int = 4  # in nomination whist


class Result(NamedTuple):
    """What came of one deal."""

    margin: float
    seconds: list[float]  # that each of A's moves took, if it is a program


def play_deal(match: Match, seed: str, number: int) -> Result:
    program.seconds.clear()
    if match.game == "german":
        margin = german.margin(match.a, match.b, seed, number)
    elif match.game == "nomination":
        margin = nomination.margin(match.a, match.b, seed, number, match.players)
    else:
        side_a, side_b = (match.a, match.partner or match.a), (match.b, match.partner or match.b)
        margin = classic.margin(side_a, side_b, seed, number, match.no_trumps)
    return Result(margin, [round(each, 4) for each in program.seconds[match.a]])


@contextmanager
def workers(jobs: int) -> Iterator[Executor]:
    """Processes to play in. They and their players ignore Ctrl+C, and stop after the deals that they have begun."""
    pool = ProcessPoolExecutor(jobs, initializer=partial(signal.signal, signal.SIGINT, signal.SIG_IGN))
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def play(pool: Executor, match: Match, seed: str, title: str, first: int = 0) -> Iterator[Result]:
    """The result of each deal from `first` on, in order, with the progress on stderr."""
    numbers = range(first, match.deals)
    for number, result in zip(numbers, pool.map(partial(play_deal, match, seed), numbers), strict=True):
        yield result
        if (number + 1) % PROGRESS == 0:
            print(f"{title}: {number + 1:,} of {match.deals:,} deals", file=sys.stderr, flush=True)


def interval(margins: Sequence[float]) -> str:
    """The mean and its 95% interval."""
    error = 1.96 * statistics.stdev(margins) / len(margins) ** 0.5
    return f"{statistics.fmean(margins):+.3f} ± {error:.3f}"


def timing(results: Sequence[Result]) -> str:
    """A's time for a move, or nothing if A is no program."""
    seconds = [each for result in results for each in result.seconds]
    if len(seconds) < 2:
        return ""
    slow = statistics.quantiles(seconds, n=100, method="inclusive")[98]
    return f"{1000 * statistics.fmean(seconds):.0f} ms a move, and {1000 * slow:.0f} ms at the 99th percentile"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m tools.yardstick.match",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("a", help="a fixed player, such as tips, or a command that speaks the bot protocol")
    parser.add_argument("b", help="the same")
    parser.add_argument("--game", choices=GAMES, default="classic")
    parser.add_argument("--partner", help="in classic whist, seat this player opposite both A and B")
    parser.add_argument("--no-trumps", action="store_true", help="in classic whist, play every deal without trumps")
    parser.add_argument("--players", type=int, default=4, choices=range(3, 8), help="in nomination whist")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=1, help="deals played at once")
    parser.add_argument("--seed", default="public")
    parser.add_argument("--at-least", type=float, help="exit with status 1 if the margin is lower")
    given = parser.parse_args(arguments)
    if given.deals < 2 or given.jobs < 1:
        parser.error("--deals must be 2 or more, and --jobs 1 or more")
    if given.game != "classic" and (given.partner or given.no_trumps):
        parser.error("--partner and --no-trumps are for classic whist")
    match = Match(given.a, given.b, given.deals, given.game, given.partner, given.no_trumps, given.players)
    title = f"{match.a} against {match.b}"
    try:
        with workers(given.jobs) as pool:
            results = list(play(pool, match, given.seed, title))
    except program.Foul as foul:
        parser.exit(2, f"{foul}\n")
    except KeyboardInterrupt:
        parser.exit(1, "Stopped.\n")
    margins, unit = [result.margin for result in results], "points" if match.game == "nomination" else "tricks"
    print(f"{title}: {interval(margins)} {unit} a hand (95%, {match.deals:,} deals)")
    if taken := timing(results):
        print(f"A takes {taken}")
    return int(given.at_least is not None and statistics.fmean(margins) < given.at_least)


if __name__ == "__main__":
    sys.exit(main())
