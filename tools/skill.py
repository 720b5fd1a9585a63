"""Measure the computer players as the game measures a person: python -m tools.skill POOL [PLAYER ...] [--hands N]

Each sits South among book players, and its hands are judged once and added to the folder POOL, so a run may be stopped
and taken up. The figures go to the skill page. With `novice` and `book` in the pool, it also draws groups of hands from
it, to see how often the measure puts them in the right order. Another --seed, in a POOL of its own, checks that on
fresh deals, and leaves the page's figures alone.
"""

import argparse
import json
import os
from pathlib import Path
from random import Random
from statistics import correlation

from tests.support.stand_ins import InlineThinker
from whist.ai import Level, decide
from whist.ai.expert import ONE_THREAD
from whist.ai.situations import Situation, strength
from whist.engine import PRESETS, Deal, Hand, Seat, SeatView, numbered_deal
from whist.features.coach.judge import judged_hand, judging
from whist.features.coach.past import JudgedHand
from whist.features.coach.skill import YARDSTICKS, Measure, counted
from whist.model.cast import CHARACTERS
from whist.thinking.jobs import finish

PLAYERS = ("novice", "book", *CHARACTERS)
RULES = PRESETS["short"]
SAMPLES, GROUP = 200, 20
SEED = "skill"


def deal_of(seed: str, player: str, number: int) -> Deal:
    """Each player has deals of its own, as two people would."""
    return numbered_deal(f"{seed} {player}", number)


def play_and_judge(player: str, deal: Deal) -> JudgedHand:
    hand = Hand.start(deal)
    while not hand.over:
        view = SeatView.of(hand, hand.turn, (0, 0), RULES)
        hand = hand.play(decide(view, player if hand.turn is Seat.SOUTH else Level.BOOK).card)
    cards = finish(judging(InlineThinker(), hand, Seat.SOUTH, (0, 0), RULES))
    assert cards is not None, "the expert could not be loaded"
    return judged_hand(cards, hand.deal, Seat.SOUTH)


def read_pool(file: Path, seed: str) -> list[JudgedHand]:
    lines = map(json.loads, file.read_bytes().splitlines() if file.exists() else ())
    costs = ({Situation(name): cost for name, cost in line.items()} for line in lines)
    return [JudgedHand("", each, strength(deal_of(seed, file.stem, n), Seat.SOUTH)) for n, each in enumerate(costs)]


def times_in_order(worse: list[JudgedHand], better: list[JudgedHand]) -> int:
    """Of SAMPLES pairs of groups, drawn with replacement."""
    random = Random(0)

    def group(pool: list[JudgedHand]) -> float:
        return Measure.of(random.choices(pool, k=GROUP)).overall.mean

    return sum(group(worse) > group(better) for _ in range(SAMPLES))


def pull_of_luck(pools: dict[str, list[JudgedHand]]) -> float:
    """The correlation of a hand's strength with how far what it counts for is from its player's mean."""
    hands = [(hand, mean) for pool in pools.values() for mean in [Measure.of(pool).overall.mean] for hand in pool]
    return correlation(
        [hand.strength for hand, _ in hands], [sum(counted(hand).values()) - mean for hand, mean in hands]
    )


def write_yardsticks(measures: dict[str, Measure]) -> None:
    """Those who were not measured keep their figures."""
    plain = json.loads(YARDSTICKS.read_bytes()) if YARDSTICKS.exists() else {}
    for key, measure in measures.items():
        estimates = {"overall": measure.overall, **{str(each): cost for each, cost in measure.situations.items()}}
        plain[key] = {"hands": measure.hands} | {name: [round(n, 2) for n in pair] for name, pair in estimates.items()}
    lines = ",\n".join(f"  {json.dumps(key)}: {json.dumps(plain[key])}" for key in PLAYERS if key in plain)
    YARDSTICKS.write_text(f"{{\n{lines}\n}}\n", encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pool", type=Path)
    parser.add_argument("players", nargs="*", default=PLAYERS, help=f"any of {', '.join(PLAYERS)}")
    parser.add_argument("--hands", type=int, default=100)
    parser.add_argument("--seed", default=SEED)
    flags = parser.parse_args()
    os.environ.update(ONE_THREAD)
    flags.pool.mkdir(parents=True, exist_ok=True)
    files = {player: flags.pool / f"{player}.jsonl" for player in PLAYERS}
    for number in range(flags.hands):
        for player in flags.players:
            if len(read_pool(files[player], flags.seed)) == number:
                with files[player].open("a", encoding="utf-8") as file:
                    print(json.dumps(play_and_judge(player, deal_of(flags.seed, player, number)).costs), file=file)
    pools = {player: read_pool(file, flags.seed) for player, file in files.items()}
    pools = {player: pool for player, pool in pools.items() if len(pool) > 1}
    measures = {player: Measure.of(pool) for player, pool in pools.items()}
    if flags.seed == SEED:
        write_yardsticks(measures)
    for player, (hands, (mean, margin), _) in measures.items():
        print(f"{player:<16}{mean:.2f} ± {margin:.2f} over {hands} hands")
    print(f"correlation with the strength of the cards: {pull_of_luck(pools):+.2f}")
    if {"novice", "book"} <= pools.keys():
        print(f"novice below book in {times_in_order(pools['novice'], pools['book'])} of {SAMPLES} groups of {GROUP}")


if __name__ == "__main__":
    main()
