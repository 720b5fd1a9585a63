"""The deals that are chosen to bring up an evening's lesson. `python -m tools.season_deals` finds them."""

import json
from functools import cache
from hashlib import blake2b
from importlib.resources import files

from whist.engine import Deal, Seat, numbered_deal
from whist.engine.deals import first_dealer

FILE = "chosen_deals.json"  # for each evening's key and each dealer, the numbers of its deals


def candidate(key: str, number: int) -> Deal:
    """One of the shuffled deals from which that evening's are chosen."""
    return numbered_deal(f"lesson {key}", number)


def chosen_deal(key: str, seed: str, number: int) -> Deal:
    """Deal `number` of the attempt with that seed. The deal passes to the left, and none comes twice."""
    dealer = first_dealer(seed).after(number)
    in_order = sorted(numbers(key, dealer), key=lambda each: blake2b(f"{seed}/{each}".encode()).digest())
    return candidate(key, in_order[number // 4])


def numbers(key: str, dealer: Seat) -> list[int]:
    return _all()[key][dealer.letter]


@cache
def _all() -> dict[str, dict[str, list[int]]]:
    chosen: dict[str, dict[str, list[int]]] = json.loads((files("whist.features.season") / FILE).read_bytes())
    return chosen
