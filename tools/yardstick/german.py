"""German whist: its referee, its fixed players, and the margin of one deal."""

import random
from collections.abc import Sequence
from functools import partial

from tools.yardstick.cards import PACK, SUITS, best, legal, power, rank
from tools.yardstick.program import Foul, Player, Request, program


def play_out(pack: Sequence[str], dealer: int, players: Sequence[Player]) -> int:
    """Seat 0's share of the last thirteen tricks."""
    hands, stock = [list(pack[:13]), list(pack[13:26])], list(pack[26:])
    table: Request = {"game": "german", "dealer": dealer, "trump": stock[0][0], "plays": [], "shown": []}
    drawn: list[list[str]] = [[], []]
    leader, won = 1 - dealer, 0
    for _ in range(26):
        table["shown"] += stock[:1]
        trick: list[str] = []
        for seat in (leader, 1 - leader):
            card = players[seat](
                table | {"seat": seat, "hand": sorted(hands[seat], key=PACK.index), "drawn": drawn[seat]}
            )
            if card not in legal(hands[seat], trick):
                raise Foul(f"seat {seat} played {card!r}; legal cards were {legal(hands[seat], trick)}")
            hands[seat].remove(card)
            trick.append(card)
            table["plays"].append(card)
        leader = (leader + best(trick, table["trump"])) % 2
        if stock:
            hands[leader].append(stock.pop(0))
            hands[1 - leader].append(stock[0])
            drawn[1 - leader].append(stock.pop(0))
        else:
            won += leader == 0
    return won


def on_the_table(request: Request) -> list[str]:
    return list(request["plays"][len(request["plays"]) // 2 * 2 :])


def at_random(request: Request) -> str:
    return random.Random(str(request)).choice(legal(request["hand"], on_the_table(request)))


def steady(request: Request) -> str:
    """A sensible casual player. It tries for a face-up trump or honour, and later takes every trick that it can."""
    trump, trick, drawing = request["trump"], on_the_table(request), len(request["plays"]) < 26
    strength = partial(power, trump=trump)
    cards = sorted(legal(request["hand"], trick), key=strength)
    prize = strength(request["shown"][-1])
    wants = not drawing or prize >= (False, 9)
    if trick:
        winners = [card for card in cards if best([*trick, card], trump) and (not drawing or strength(card) <= prize)]
        return winners[0] if wants and winners else cards[0]
    if drawing:
        affordable = [card for card in cards if card[0] != trump and strength(card) < prize]
        return affordable[-1] if wants and affordable else cards[0]
    out = [card for card in PACK if card not in request["plays"] and card not in cards]
    masters = [card for card in cards if all(other[0] != card[0] or rank(other) < rank(card) for other in out)]
    length = [card[0] for card in cards].count
    return masters[-1] if masters else max(cards, key=lambda card: (card[0] != trump, length(card[0]), -rank(card)))


# The exact ending. A suit is a string from its highest card down, with "a" for the leader's and "b" for the other's.
# Trumps come first.
Suits = tuple[str, ...]
_SWAP = str.maketrans("ab", "ba")
_bounds: dict[Suits, tuple[int, int]] = {}


def _runs(suit: str, owner: str) -> list[int]:
    return [n for n, holder in enumerate(suit) if holder == owner and suit[n - 1 : n] != owner]


def _answers(suits: Suits, led: int, place: int) -> list[tuple[int, int]]:
    if "b" in suits[led]:
        return sorted(((led, n) for n in _runs(suits[led], "b")), key=lambda answer: (answer[1] > place, -answer[1]))
    return [(suit, n) for suit in range(4) for n in reversed(_runs(suits[suit], "b"))]


def _holds(suits: Suits, lead: tuple[int, int], answer: tuple[int, int], target: int) -> bool:
    """Whether the leader makes `target` tricks after that lead and answer."""
    rest = list(suits)
    for suit, place in sorted((lead, answer), reverse=True):
        rest[suit] = rest[suit][:place] + rest[suit][place + 1 :]
    if answer[1] < lead[1] if answer[0] == lead[0] else answer[0] == 0:
        return not _makes(tuple(suit.translate(_SWAP) for suit in rest), sum(map(len, rest)) // 2 - target + 1)
    return _makes(tuple(rest), target - 1)


def _makes(suits: Suits, target: int) -> bool:
    suits = (suits[0], *sorted(suits[1:]))
    low, high = _bounds.get(suits) or (len(suits[0]) - len(suits[0].lstrip("a")), sum(map(len, suits)) // 2)
    if not low < target <= high:
        return target <= low
    leads = sorted(((suit, n) for suit in range(4) for n in _runs(suits[suit], "a")), key=lambda lead: lead[1])
    made = any(all(_holds(suits, lead, answer, target) for answer in _answers(suits, *lead)) for lead in leads)
    _bounds[suits] = (target, high) if made else (low, target - 1)
    return made


def exact(request: Request) -> str:
    """`steady` while there is a stock. Then the other hand is known, and it plays perfectly."""
    if len(request["plays"]) < 26:
        return steady(request)
    if len(_bounds) > 2_000_000:
        _bounds.clear()
    trick, hand = on_the_table(request), request["hand"]
    order = sorted(SUITS, key=lambda suit: suit != request["trump"])
    live = [card for card in reversed(PACK) if card in trick or card not in request["plays"]]
    left = [[card for card in live if card[0] == suit] for suit in order]
    suits = tuple("".join("ab"[(card in hand) == bool(trick)] for card in suit) for suit in left)
    where = {card: (n, place) for n, suit in enumerate(left) for place, card in enumerate(suit)}
    cards = sorted(legal(hand, trick), key=partial(power, trump=request["trump"]))
    if trick:
        return next(
            card for target in range(1, 15) for card in cards if not _holds(suits, where[trick[0]], where[card], target)
        )
    most = next(target for target in range(14) if not _makes(suits, target + 1))
    return next(
        card
        for card in cards
        if all(_holds(suits, where[card], answer, most) for answer in _answers(suits, *where[card]))
    )


def named(name: str) -> Player:
    """`random`, `steady`, `exact`, or else a command that speaks the bot protocol."""
    fixed: dict[str, Player] = {"random": at_random, "steady": steady, "exact": exact}
    return fixed.get(name) or program(name)


def margin(a: str, b: str, seed: str, number: int) -> float:
    """A's share of the last thirteen tricks, less 6.5. The deal is played twice with the seats swapped."""
    pack, players = random.Random(f"{seed}/{number}").sample(PACK, 52), [named(a), named(b)]
    return (play_out(pack, number % 2, players) - play_out(pack, number % 2, players[::-1])) / 2
